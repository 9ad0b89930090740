//! A lane for each of a few coflows, most urgent first, with its slowdown and the cause in words.

use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::{shortened, text_width};
use crate::scene::schedule::frame::{LABEL_MARGIN, LABEL_SIZE};
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::view::View;
use crate::scene::token::{ACT, IDLE_FILL, INK, INK_2, LINK, STAGE};
use crate::scene::{Item, Layer, Scene, pill_size};
use crate::text::coflow::findings::cause_in_brief;
use crate::text::number::times;

/// The heaviest coflow is this share of its lane thick.
const THICKEST_SHARE: f64 = 0.72;
const LEAST_SIZE: f64 = 2.0;
const NOTE_GAP: f64 = 6.0;

fn lane_of(view: &View, layout: &Layout, coflow: usize) -> Rect {
    let timeline = view.timeline;
    layout
        .track
        .row(timeline.rank[coflow] as usize, timeline.order.len())
}

pub(super) fn coflow_at(view: &View, layout: &Layout, y: f64) -> usize {
    let order = &view.timeline.order;
    let place = (y - layout.track.y) / layout.track.height * order.len() as f64;
    order[(place as usize).min(order.len() - 1)] as usize
}

pub(super) fn mark_of(view: &View, layout: &Layout, coflow: usize) -> Rect {
    let coflows = &view.timeline.workload.coflows;
    let heaviest = coflows
        .iter()
        .map(|coflow| coflow.weight)
        .fold(0.0, f64::max);
    let lane = lane_of(view, layout, coflow);
    let thickness = THICKEST_SHARE * lane.height * coflows[coflow].weight / heaviest;

    let life = &view.encoding.lives[coflow];
    let left = layout.x_of_position(life.start);
    let width = layout.x_of_position(life.end) - left;
    let exact = rect(left, lane.centre().y - thickness / 2.0, width, thickness);
    layout.crisp(exact, point(LEAST_SIZE, LEAST_SIZE))
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    for coflow in 0..view.timeline.order.len() {
        let lane = lane_of(view, layout, coflow);
        let size = (LABEL_SIZE * view.scale).min(lane.height);
        let colour = view.colour_or(coflow, IDLE_FILL);

        let label = view.timeline.label_of(coflow);
        let label = shortened(label, size, layout.track.x - LABEL_MARGIN);
        let ink = if colour == ACT { ACT } else { INK };
        scene
            .on(Layer::Outlines)
            .text(point(0.0, lane.centre().y), label, size, ink)
            .bold()
            .start();

        if layout.shows_any_of(&view.encoding.lives[coflow]) {
            let mark = mark_of(view, layout, coflow);
            scene.on(Layer::Nodes).rect(mark, 0.0).fill(colour);
            draw_note(scene.on(Layer::Outlines), view, coflow, lane, mark, size);
        }
    }
}

/// After the mark, or before it, or else on it. The slowest coflow's is bold.
fn draw_note(item: &mut Item, view: &View, coflow: usize, lane: Rect, mark: Rect, size: f64) {
    let timeline = view.timeline;
    let sufferers = &view.encoding.sufferers;
    let Some(place) = sufferers.iter().position(|known| known.coflow == coflow) else {
        return;
    };
    let slowdown = times(timeline.accounts[coflow].slowdown(), view.lang);
    let cause = cause_in_brief(&sufferers[place], timeline, view.lang);
    let is_slowest = place == 0;
    let ink = if is_slowest { INK } else { INK_2 };
    let y = lane.centre().y;

    // Only the slowest keeps its cause even where that has to cover its mark.
    let full = format!("{slowdown}, {cause}");
    let has_room_on_mark = pill_size(&full, size).x + 2.0 * NOTE_GAP <= mark.width;
    let last_resort = if is_slowest && has_room_on_mark {
        &full
    } else {
        &slowdown
    };

    for note in [&full, last_resort] {
        let room = text_width(note, size) + NOTE_GAP;
        if mark.right() + room <= lane.right() {
            let at = point(mark.right() + NOTE_GAP, y);
            item.text(at, note, size, ink).bold_if(is_slowest).start();
            return;
        }
        if mark.x - room >= lane.x {
            let at = point(mark.x - NOTE_GAP, y);
            item.text(at, note, size, ink).bold_if(is_slowest).end();
            return;
        }
    }

    let plate = point(pill_size(last_resort, size).x, size + 2.0);
    let centre = point(mark.centre().x, y);
    item.rect(Rect::around(centre, plate), size)
        .fill(STAGE)
        .stroke(LINK, 1.0);
    item.text(centre, last_resort, size, ink)
        .bold_if(is_slowest);
}
