//! A still figure with buttons to save it, and a chart that can also be read as a table.

use std::rc::Rc;

use lockstep_present::scene::chart::Chart;
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::{Picked, Scene};

use super::figure::{FigureBox, drawing};
use super::prelude::*;
use super::saving::{SaveButtons, Saveable};

const PRESENTED_SCALE: f64 = 1.7;
/// Its words are enlarged only as far as leaves it this wide.
const NARROWEST_ENLARGED: f64 = 370.0;
const SAVED_SIZE: Point = point(520.0, 360.0);

#[derive(Properties, PartialEq)]
pub(crate) struct FigureCardProps {
    /// At any size.
    pub draw: Shared<dyn Fn(Point) -> Scene>,
    pub label: AttrValue,
    /// The name that it is saved under.
    pub name: AttrValue,
    #[prop_or_default]
    pub on_pick: Callback<Picked>,
    /// The same without its title, if it can do without one.
    #[prop_or_default]
    pub draw_bare: Option<Shared<dyn Fn(Point) -> Scene>>,
    /// More buttons.
    #[prop_or_default]
    pub children: Html,
}

pub(crate) fn at_any_size(
    draw: impl Fn(Point) -> Scene + 'static,
) -> Shared<dyn Fn(Point) -> Scene> {
    Shared(Rc::new(draw))
}

#[component]
pub(crate) fn FigureCard(props: &FigureCardProps) -> Html {
    let most = if use_shell().mode.is_presenting {
        PRESENTED_SCALE
    } else {
        1.0
    };
    let factor = move |size: Point| (size.x / NARROWEST_ENLARGED).clamp(1.0, most);
    let shown = props.draw.clone();
    let titled = props.draw.clone();
    let bare = props.draw_bare.clone().unwrap_or(titled.clone());
    let saved = Saveable::still(&Vec::from_iter(props.name.split('-')), move |wanted| {
        let draw = if wanted.has_caption { &titled } else { &bare };
        draw(wanted.size.unwrap_or(SAVED_SIZE))
    });
    html! {
        <div class="chart" data-testid="chart">
            <FigureBox
                drawing={drawing(move |_, size| Scene::enlarged(size, factor(size), &*shown))}
                label={&props.label}
                on_pick={&props.on_pick}
            />
            <span class="chart-buttons">
                { props.children.clone() }
                <SaveButtons figure={saved} />
            </span>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ChartCardProps {
    pub chart: Chart,
    /// The name that it is saved under.
    pub name: AttrValue,
}

#[component]
pub(crate) fn ChartCard(ChartCardProps { chart, name }: &ChartCardProps) -> Html {
    let shows_table = use_store(|| false);
    let open_table = shows_table.action(|shows| *shows = true);
    let close_table = shows_table.action(|shows| *shows = false);

    let drawn = chart.clone();
    let draw = at_any_size(move |size| drawn.draw(size));
    let bare = chart.without_title();
    let draw_bare = at_any_size(move |size| bare.draw(size));
    html! {
        <>
            <FigureCard {draw} {draw_bare} label={format!("{}; {}", chart.title, chart.x_label)} {name}>
                <button class="quiet small" onclick={open_table}>{ common::TABLE.of(chart.lang) }</button>
            </FigureCard>
            if shows_table.get() {
                <Dialog title={chart.title.clone()} on_close={close_table}>{ table(chart) }</Dialog>
            }
        </>
    }
}

fn table(chart: &Chart) -> Html {
    let mut rows = Vec::new();
    for series in &chart.series {
        for (nth, &(x, y)) in series.points.iter().enumerate() {
            let bar = series.spread.get(nth).filter(|(low, high)| low < high);
            let ends =
                bar.map(|&(low, high)| [low, high].map(|end| number::brief(end, chart.lang)));
            rows.push(html! {
                <tr>
                    <th scope="row">{ &series.name }</th>
                    <td>{ chart.x_words(x) }</td>
                    <td>
                        { number::brief(y, chart.lang) }
                        if let Some([low, high]) = ends { <small>{ format!(" ({low} – {high})") }</small> }
                    </td>
                </tr>
            });
        }
    }

    html! {
        <table class="data">
            <tr><td /><th>{ &chart.x_label }</th><th>{ chart.y_name() }</th></tr>
            { for rows }
        </table>
    }
}
