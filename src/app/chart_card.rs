//! A chart, with buttons to save it and to read it as a table.

use lockstep_present::scene::Scene;
use lockstep_present::scene::chart::Chart;
use lockstep_present::scene::geometry::{Point, point};

use super::figure::{FigureBox, drawing};
use super::prelude::*;
use super::saving::{SaveButtons, Saveable};

const PRESENTED_SCALE: f64 = 1.7;
const SAVED_SIZE: Point = point(520.0, 360.0);

#[derive(Properties, PartialEq)]
pub(crate) struct ChartCardProps {
    pub chart: Chart,
    /// The name that it is saved under.
    pub name: AttrValue,
}

#[component]
pub(crate) fn ChartCard(ChartCardProps { chart, name }: &ChartCardProps) -> Html {
    let lang = chart.lang;
    let shows_table = use_store(|| false);
    let open_table = shows_table.action(|shows| *shows = true);
    let close_table = shows_table.action(|shows| *shows = false);

    let factor = if use_shell().mode.is_presenting {
        PRESENTED_SCALE
    } else {
        1.0
    };
    let shown = chart.clone();
    let saved = chart.clone();
    html! {
        <div class="chart" data-testid="chart">
            <FigureBox
                drawing={drawing(move |_, size| Scene::enlarged(size, factor, |size| shown.draw(size)))}
                label={format!("{}; {}", chart.title, chart.x_label)}
            />
            <span class="chart-buttons">
                <button class="quiet small" onclick={open_table}>{ common::TABLE.of(lang) }</button>
                <SaveButtons figure={Saveable::still(name, move || saved.draw(SAVED_SIZE))} />
            </span>
            if shows_table.get() {
                <Dialog title={chart.title.clone()} on_close={close_table}>{ table(chart) }</Dialog>
            }
        </div>
    }
}

fn table(chart: &Chart) -> Html {
    let mut rows = Vec::new();
    for series in &chart.series {
        for &(x, y) in &series.points {
            rows.push(html! {
                <tr>
                    <th scope="row">{ &series.name }</th>
                    <td>{ number::brief(x, chart.lang) }</td>
                    <td>{ number::brief(y, chart.lang) }</td>
                </tr>
            });
        }
    }

    html! {
        <table class="data">
            <tr><td /><th>{ &chart.x_label }</th><th>{ &chart.title }</th></tr>
            { for rows }
        </table>
    }
}
