//! One decision of the scheduler: the coflows' demand matrices above, and below them whatever is
//! being weighed.

use lockstep_coflow::explore::{Side, Timeline};
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::{Event, PortLoad};

use super::bar_chart::{BarChart, WeighedBar};
use super::bars::{self, Bar};
use super::encoding::Encoding;
use super::layout::Layout;
use super::moment::{DecisionMoment, Known};
use super::view::View;
use super::{coflow_cards, frame, labels};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::{ACT, INK, LINK, STAGE};
use crate::scene::{Item, Layer, Scene};
use crate::text::coflow::decisions::order_value;
use crate::text::page::{coflows as words, explain as explain_words};
use crate::text::{Lang, number};

const MARGIN: f64 = 2.0;
/// The cards' share of whatever height there is to spare.
const CARDS_SHARE_OF_SPARE: f64 = 0.36;
/// What a row of circuits needs for their names, and what the axis and each core's title take.
const LEAST_ROW_PITCH: f64 = 12.0;
const AXIS_AND_MARGIN: f64 = 28.0;
const CORE_TITLE: f64 = 22.0;
const GAP_UNDER_CARDS: f64 = 8.0;

/// The ring goes round each circuit that the step has decided.
const RING_GAP: f64 = 1.0;
const RING_RADIUS: f64 = 2.0;
const RING_WIDTH: f64 = 2.5;
/// The size of a circuit's name, as a share of the bar's height.
const NAME_SHARE: f64 = 0.9;
const LARGEST_NAME: f64 = 12.0;
const LEAST_NAME_SIZE: f64 = 7.0;
const NAME_PADDING: Point = point(3.0, 3.0);

/// The height in which every flow's core and every circuit's name can be read, at this width.
pub fn least_height(decisions: &Decisions, width: f64) -> f64 {
    let [cards, circuits] = least_heights(decisions.timeline(), width - 2.0 * MARGIN);
    (cards + GAP_UNDER_CARDS + circuits + 2.0 * MARGIN).ceil()
}

/// Of the cards, and of the circuits under them.
fn least_heights(timeline: &Timeline, width: f64) -> [f64; 2] {
    let rows = timeline.ports(Side::Ingress).len() as f64;
    let for_each_core = CORE_TITLE + rows * LEAST_ROW_PITCH;
    let circuits = AXIS_AND_MARGIN + timeline.network.cores() as f64 * for_each_core;
    [coflow_cards::least_height(timeline, width), circuits]
}

pub fn draw(decisions: &Decisions, step: usize, scale: f64, lang: Lang, size: Point) -> Scene {
    let encoding = Encoding::plain(&decisions.explored);
    let view = View {
        scale,
        ..View::whole(decisions.timeline(), &encoding, lang)
    };
    let chart = match decisions.event(step) {
        Some(Event::Loads { coflow, ports }) => Some(loads(&view, *coflow, ports)),
        Some(Event::Ordered { order, values }) => Some(priorities(decisions, &view, order, values)),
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
    compose(moment, chart, view, size)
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
    let encoding = Encoding::plain(&decisions.explored);
    let view = View {
        scale,
        ..View::whole(decisions.timeline(), &encoding, lang)
    };
    compose(moment, chart, view, size)
}

/// The cards, over `chart` or else over the circuits so far.
fn compose(moment: DecisionMoment, chart: Option<BarChart>, view: View, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let mut area = Rect::of_size(size).inset(MARGIN, MARGIN);
    let view = View {
        cursor: moment.dispatch_time(),
        ..view
    };

    let [cards, circuits] = least_heights(view.timeline, area.width);
    let spare = area.height - GAP_UNDER_CARDS - (cards + circuits);
    let share_of_spare = if spare > 0.0 {
        CARDS_SHARE_OF_SPARE
    } else {
        cards / (cards + circuits)
    };
    let for_cards = area.cut_top(cards + share_of_spare * spare);
    coflow_cards::draw(&mut scene, moment, &view, for_cards);
    area.cut_top(GAP_UNDER_CARDS);

    match chart {
        Some(chart) => chart.draw(&mut scene, area, view.scale),
        None => {
            let circuits = circuits_so_far(moment, &view, area.size());
            scene.place(circuits, area.at(0.0, 0.0));
        }
    }
    scene
}

fn loads(view: &View, coflow: u32, ports: &[PortLoad]) -> BarChart {
    let View { timeline, lang, .. } = *view;
    let network = &timeline.network;
    let colour = view.encoding.colour_of(coflow as usize);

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

fn priorities(decisions: &Decisions, view: &View, order: &[u32], values: &[f64]) -> BarChart {
    let lang = view.lang;
    let bar = |coflow: usize| WeighedBar {
        name: decisions.timeline().label_of(coflow).into(),
        solid: values[coflow],
        striped: 0.0,
        colour: view.encoding.colour_of(coflow),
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

    let mut by_core = vec![0; timeline.network.cores()];
    for circuit in (0..timeline.len()).filter(|&circuit| decided_at[circuit] <= step) {
        by_core[usize::from(timeline.core[circuit])] += 1;
        let coflow = timeline.coflow[circuit] as usize;
        let bar = Bar::of(
            view,
            &layout,
            timeline.row_of(Side::Ingress, circuit),
            circuit,
        );
        bars::paint(
            scene.on(Layer::Nodes),
            &[bar],
            view.encoding.colour_of(coflow),
        );
        if decided_at[circuit] == step {
            let ring = bar.whole.inset(-RING_GAP, -RING_GAP);
            scene
                .on(Layer::Keys)
                .rect(ring, RING_RADIUS)
                .stroke(ACT, RING_WIDTH);
        }

        let full_name = labels::circuit_name(timeline, Side::Ingress, circuit);
        let names = [full_name.as_str(), timeline.label_of(coflow)];
        draw_name(scene.on(Layer::Keys), names, bar.whole, name_size);
    }
    frame::draw(&mut scene, view, &layout, &by_core, None);
    scene
}

/// The first of `names` that fits, on a plate that reads in either theme.
fn draw_name(item: &mut Item, names: [&str; 2], bar: Rect, size: f64) {
    let plate_of = |name: &str| {
        let extent = point(text_width(name, size), size) + NAME_PADDING;
        Rect::around(bar.centre(), point(extent.x, extent.y.min(bar.height)))
    };
    let fits = |name: &&str| plate_of(name).width < bar.width;

    if let Some(name) = names
        .into_iter()
        .find(fits)
        .filter(|_| size >= LEAST_NAME_SIZE)
    {
        item.rect(plate_of(name), RING_RADIUS).fill(STAGE);
        item.text(bar.centre(), name, size, INK).bold();
    }
}
