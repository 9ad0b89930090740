//! One decision of the scheduler: the coflows' demand matrices above, and below them whatever is
//! being weighed.

use lockstep_coflow::explore::{Side, Timeline};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Event, PortLoad};

use super::bar_chart::{BarChart, WeighedBar};
use super::layout::Layout;
use super::moment::{DecisionMoment, Known};
use super::view::{View, colour_of};
use super::{bars, coflow_cards, frame};
use crate::scene::geometry::{Point, Rect};
use crate::scene::token::{ACT, INK, LINK, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::coflow::decisions::order_value;
use crate::text::page::{coflows as words, explain as explain_words};
use crate::text::{Lang, number};

const MARGIN: f64 = 2.0;
/// The share of the height that the cards take, which is larger if there are more than a few.
const FEW_CARDS: usize = 4;
const FEW_CARDS_SHARE: f64 = 0.36;
const MANY_CARDS_SHARE: f64 = 0.44;
const GAP_UNDER_CARDS: f64 = 8.0;

/// The ring goes round each circuit that the step has decided.
const RING_GAP: f64 = 1.0;
const RING_RADIUS: f64 = 2.0;
const RING_WIDTH: f64 = 2.5;
/// The size of a circuit's name, as a share of the bar's height.
const NAME_SHARE: f64 = 0.6;
const LARGEST_NAME: f64 = 12.0;
const LEAST_NAME_SIZE: f64 = 7.5;

pub fn draw(decisions: &Decisions, step: usize, scale: f64, lang: Lang, size: Point) -> Scene {
    let timeline = decisions.timeline();
    let chart = match decisions.event(step) {
        Some(Event::Loads { coflow, ports }) => Some(loads(timeline, *coflow, ports, lang)),
        Some(Event::Ordered { order, values }) => Some(priorities(decisions, order, values, lang)),
        Some(Event::Assigned {
            core,
            bounds_before,
            bounds_with_flow,
            ..
        }) => Some(bounds_compared(
            *core,
            bounds_before,
            bounds_with_flow,
            lang,
        )),
        _ => None,
    };

    let moment = DecisionMoment {
        decisions,
        step,
        known: Known::After,
    };
    compose(moment, chart, scale, lang, size)
}

/// The state in which the decision of `step` is taken, with its possible answers as targets.
pub(crate) fn draw_undecided(
    decisions: &Decisions,
    step: usize,
    scale: f64,
    lang: Lang,
    size: Point,
) -> Scene {
    let chart = match decisions.event(step) {
        Some(Event::Assigned { bounds_before, .. }) => {
            Some(bounds_so_far(decisions.timeline(), bounds_before, lang))
        }
        _ => None,
    };

    let moment = DecisionMoment {
        decisions,
        step,
        known: Known::Before,
    };
    compose(moment, chart, scale, lang, size)
}

/// The cards, over `chart` or else over the circuits so far.
fn compose(
    moment: DecisionMoment,
    chart: Option<BarChart>,
    scale: f64,
    lang: Lang,
    size: Point,
) -> Scene {
    let mut scene = Scene::new(size);
    let mut area = Rect::of_size(size).inset(MARGIN, MARGIN);
    let view = View {
        scale,
        cursor: moment.dispatch_time(),
        ..View::whole(moment.decisions.timeline(), lang)
    };

    let share = if view.timeline.order.len() > FEW_CARDS {
        MANY_CARDS_SHARE
    } else {
        FEW_CARDS_SHARE
    };
    coflow_cards::draw(&mut scene, moment, &view, area.cut_top(area.height * share));
    area.cut_top(GAP_UNDER_CARDS);

    match chart {
        Some(chart) => chart.draw(&mut scene, area, scale),
        None => {
            let circuits = circuits_so_far(moment, &view, area.size());
            scene.place(circuits, area.at(0.0, 0.0));
        }
    }
    scene
}

fn loads(timeline: &Timeline, coflow: u32, ports: &[PortLoad], lang: Lang) -> BarChart {
    let network = &timeline.network;
    let colour = colour_of(coflow as usize);

    let mut bars = Vec::new();
    for load in ports {
        let volume = load.volume / network.total_rate();
        let setups = f64::from(load.flows) * network.delta / network.cores() as f64;
        // Two bars and not one stacked, because the LP never adds them.
        bars.push(WeighedBar {
            name: loaded_port_name(timeline, load, lang),
            solid: volume,
            striped: 0.0,
            colour,
            note: number::brief(volume, lang),
        });
        bars.push(WeighedBar {
            name: String::new(),
            solid: 0.0,
            striped: setups,
            colour,
            note: number::brief(setups, lang),
        });
    }
    BarChart {
        title: explain_words::LOADS_TITLE.of(lang).into(),
        bars,
    }
}

fn loaded_port_name(timeline: &Timeline, load: &PortLoad, lang: Lang) -> String {
    // The egress ports are numbered on from the ingress ports.
    let number = usize::from(load.port);
    let (side, port) = match number.checked_sub(timeline.ports(Side::Ingress).len()) {
        None => (Side::Ingress, number),
        Some(port) => (Side::Egress, port),
    };
    words::port_name(side, &timeline.ports(side)[port], lang)
}

fn priorities(decisions: &Decisions, order: &[u32], values: &[f64], lang: Lang) -> BarChart {
    let bar = |coflow: usize| WeighedBar {
        name: decisions.timeline().label_of(coflow).into(),
        solid: values[coflow],
        striped: 0.0,
        colour: colour_of(coflow),
        note: number::brief(values[coflow], lang),
    };
    BarChart {
        title: order_value(decisions.order_rule(), lang).into(),
        bars: order.iter().map(|&coflow| bar(coflow as usize)).collect(),
    }
}

fn bounds_compared(chosen: u8, before: &[f64], with_flow: &[f64], lang: Lang) -> BarChart {
    let mut bars = Vec::new();
    for (core, (&before, &after)) in before.iter().zip(with_flow).enumerate() {
        let is_chosen = core == usize::from(chosen);
        let from = number::brief(before, lang);
        let to = number::brief(after, lang);
        let tick = if is_chosen { " ✓" } else { "" };
        bars.push(WeighedBar {
            name: words::core_name(core, lang),
            solid: before,
            striped: after - before,
            colour: if is_chosen { ACT } else { LINK },
            note: format!("{from} → {to}{tick}"),
        });
    }
    BarChart {
        title: explain_words::BOUNDS_TITLE.of(lang).into(),
        bars,
    }
}

fn bounds_so_far(timeline: &Timeline, bounds: &[f64], lang: Lang) -> BarChart {
    let mut bars = Vec::new();
    for (core, (&bound, &rate)) in bounds.iter().zip(&timeline.network.rates).enumerate() {
        let time = number::brief(bound, lang);
        let rate = number::brief(rate, lang);
        bars.push(WeighedBar {
            name: words::core_name(core, lang),
            solid: bound,
            striped: 0.0,
            colour: LINK,
            note: format!("{time} · {rate} MB/ms"),
        });
    }
    BarChart {
        title: explain_words::bounds_so_far(timeline.network.delta, lang),
        bars,
    }
}

fn circuits_so_far(moment: DecisionMoment, view: &View, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let timeline = view.timeline;
    let layout = Layout::new(view, size);
    let name_size = (NAME_SHARE * layout.bar).min(LARGEST_NAME * view.scale);
    let step = moment.last_known_step();
    let decided_at = &moment.decisions.decided_at;

    for circuit in (0..timeline.len()).filter(|&circuit| decided_at[circuit] <= step) {
        let item = scene.on(Layer::Nodes);
        let row = timeline.row_of(Side::Ingress, circuit);
        let colour = colour_of(timeline.coflow[circuit] as usize);
        let bar = bars::draw_circuit(item, timeline, &layout, row, circuit, colour);
        if decided_at[circuit] == step {
            let ring = bar.inset(-RING_GAP, -RING_GAP);
            item.rect(ring, RING_RADIUS).stroke(ACT, RING_WIDTH);
        }

        let name = bars::circuit_name(timeline, Side::Ingress, circuit);
        if name_size >= LEAST_NAME_SIZE && pill_size(&name, name_size).x < bar.width {
            item.pill(bar.centre(), &name, name_size, INK).fill(STAGE);
        }
    }
    frame::draw(&mut scene, view, &layout);
    scene
}
