//! Circuits as shapes, for when there are few enough in view.

use lockstep_coflow::explore::{Lanes, Side, Timeline};

use super::layout::Layout;
use super::view::{View, colour_of};
use super::window::Window;
use crate::scene::geometry::{Rect, rect};
use crate::scene::mark::text_width;
use crate::scene::token::{IDLE_FILL, STAGE, Token};
use crate::scene::{Item, Layer, Scene};
use crate::text::page::coflows as words;

/// Keeps neighbours of one colour apart, where a bar is wide enough to spare it.
const HAIRLINE: f64 = 0.8;
const LEAST_WIDTH_FOR_HAIRLINE: f64 = 4.0;
/// However little a circuit sends, this much of its bar is solid, or else half of it.
const LEAST_SENDING_WIDTH: f64 = 1.2;

/// The size of a name, as a share of the bar's height.
const NAME_SHARE: f64 = 0.62;
const LARGEST_NAME: f64 = 12.0;
/// A name that would be smaller than this is left out.
const LEAST_NAME_SIZE: f64 = 7.4;
/// Any other is drawn at least this large.
const LEGIBLE_NAME_SIZE: f64 = 9.0;
const NAME_PADDING: f64 = 6.0;

/// Stripes while it reconfigures, and then solid while it sends. Returns the whole bar.
pub(super) fn draw_circuit(
    item: &mut Item,
    timeline: &Timeline,
    layout: &Layout,
    row: usize,
    circuit: usize,
    colour: Token,
) -> Rect {
    let end = timeline.end[circuit];
    let mut whole = layout.bar_of(row, timeline.start[circuit], end);
    let mut least_sending = 0.0;
    if layout.shows(end) {
        if whole.width > LEAST_WIDTH_FOR_HAIRLINE {
            whole.width -= HAIRLINE;
        }
        least_sending = LEAST_SENDING_WIDTH.min(0.5 * whole.width);
    }

    let until_ready = layout.x(timeline.ready(circuit)) - whole.x;
    let mut sending = whole;
    let reconfiguring = sending.cut_left(until_ready.min(whole.width - least_sending));
    if reconfiguring.width > 0.0 {
        item.hatch(reconfiguring, colour);
    }
    if sending.width > 0.0 {
        item.rect(sending, 0.0).fill(colour);
    }
    whole
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let timeline = view.timeline;
    let item = scene.on(Layer::Nodes);
    let size = (NAME_SHARE * layout.bar).min(LARGEST_NAME * view.scale);
    let has_names = size >= LEAST_NAME_SIZE && view.selection.is_none();

    for (row, circuit) in in_view(view, layout, &timeline.lanes[side as usize]) {
        let coflow = timeline.coflow[circuit] as usize;
        let colour = match view.selection {
            Some(_) => IDLE_FILL,
            None => colour_of(coflow),
        };
        let whole = draw_circuit(item, timeline, layout, row, circuit, colour);

        let has_full_height = whole.height >= layout.bar;
        if has_names && has_full_height {
            let ready = layout.x(timeline.ready(circuit));
            let sending = rect(ready, whole.y, whole.right() - ready, whole.height);
            let full_name = circuit_name(timeline, side, circuit);
            let names = [&full_name, timeline.label_of(coflow)];
            let fits = |name: &&str| text_width(name, size) + NAME_PADDING < sending.width;
            if let Some(name) = names.into_iter().find(fits) {
                let size = size.max(LEGIBLE_NAME_SIZE);
                item.text(sending.centre(), name, size, STAGE).bold();
            }
        }
    }
}

/// Its coflow, and its other port as seen from a row of `side`.
pub(super) fn circuit_name(timeline: &Timeline, side: Side, circuit: usize) -> String {
    let coflow = timeline.label_of(timeline.coflow[circuit] as usize);
    let far_port = timeline.port_label(opposite(side), circuit);
    format!("{coflow} {}", words::towards(side, far_port))
}

pub(super) fn opposite(side: Side) -> Side {
    match side {
        Side::Ingress => Side::Egress,
        Side::Egress => Side::Ingress,
    }
}

/// The circuits of `lanes` that can be seen, each as its row and its index.
pub(super) fn in_view<'a>(
    view: &'a View,
    layout: &'a Layout,
    lanes: &'a Lanes,
) -> impl Iterator<Item = (usize, usize)> {
    let Window { from, to } = view.window;
    layout.visible_rows().flat_map(move |row| {
        let circuits = view.timeline.within(lanes.row(row), from, to);
        circuits.iter().map(move |&circuit| (row, circuit as usize))
    })
}
