//! A chart, with buttons to save it and to read it as a table.

use super::download::picture_buttons;
use super::figure::{Figure, drawing};
use super::prelude::*;
use crate::scene::chart::Chart;
use crate::scene::geometry::point;

#[derive(Properties, PartialEq)]
pub(crate) struct ChartProps {
    pub chart: Chart,
    /// The name that it is saved under.
    pub name: AttrValue,
}

#[component]
pub(crate) fn ChartCard(ChartProps { chart, name }: &ChartProps) -> Html {
    let (shown, saved, lang, is_tabled) = (chart.clone(), chart.clone(), chart.lang, use_store(|| false));
    let row = |name: &str, &(x, y): &(f64, f64)| {
        html! {
            <tr><th scope="row">{ name }</th><td>{ number::brief(x, lang) }</td><td>{ number::brief(y, lang) }</td></tr>
        }
    };
    html! {
        <div class="chart" data-testid="chart">
            <Figure
                drawing={drawing(move |_, size| shown.draw(size))}
                label={format!("{}; {}", chart.title, chart.x_label)}
            />
            <span class="chart-buttons">
                <button class="quiet small" onclick={is_tabled.on(|is, _| *is = true)}>
                    { common::TABLE.of(lang) }
                </button>
                { picture_buttons(name.to_string(), move || saved.draw(point(520.0, 360.0)), lang) }
            </span>
            if is_tabled.get() {
                <Dialog title={chart.title.clone()} on_close={is_tabled.on(|is, ()| *is = false)}>
                    <table class="data">
                        <tr><td /><th>{ &chart.x_label }</th><th>{ &chart.title }</th></tr>
                        { for chart.series.iter().flat_map(|series| series.points.iter().map(|point| row(&series.name, point))) }
                    </table>
                </Dialog>
            }
        </div>
    }
}
