//! Many coflows one on another, most urgent first. Each runs from its release to its end and is as
//! thick as its weight, so on a linear axis their area is Σ w·(T − a).

use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::schedule::frame::LABEL_SIZE;
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::view::View;
use crate::scene::token::{ACT, IDLE_FILL, INK_3};
use crate::scene::{Layer, Scene};
use crate::text::page::chart as words;

const LEAST_WIDTH: f64 = 2.0;
/// A coflow that is named or selected is at least this large.
const LEAST_NAMED: Point = point(3.0, 2.0);

pub(super) fn coflow_at(view: &View, layout: &Layout, y: f64) -> usize {
    let order = &view.timeline.order;
    let share = (y - layout.track.y) / layout.track.height;
    let begun = view
        .encoding
        .weight_before
        .partition_point(|&before| before <= share);
    order[begun.clamp(1, order.len()) - 1] as usize
}

fn between(view: &View, layout: &Layout, coflow: usize, top: f64, height: f64) -> Rect {
    let life = &view.encoding.lives[coflow];
    let left = layout.x_of_position(life.start);
    rect(left, top, layout.x_of_position(life.end) - left, height)
}

pub(super) fn mark_of(view: &View, layout: &Layout, coflow: usize) -> Rect {
    let place = view.timeline.rank[coflow] as usize;
    let [top, bottom] = [place, place + 1].map(|edge| {
        let share = view.encoding.weight_before[edge];
        layout.track.at(0.0, share).y
    });
    layout.crisp(
        between(view, layout, coflow, top, bottom - top),
        LEAST_NAMED,
    )
}

/// Each line of pixels shows the coflow at its middle, so the work does not grow with the coflows.
pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let track = layout.track;
    let pixel = view.pixel();
    let lines = (track.height / pixel).round() as usize;
    let coflow_on = |line: usize| coflow_at(view, layout, track.y + (line as f64 + 0.5) * pixel);
    let by_line: Vec<usize> = (0..lines).map(coflow_on).collect();

    let item = scene.on(Layer::Nodes);
    let mut top = track.y;
    for lines in by_line.chunk_by(|a, b| a == b) {
        let coflow = lines[0];
        let height = lines.len() as f64 * pixel;
        if layout.shows_any_of(&view.encoding.lives[coflow]) {
            let span = between(view, layout, coflow, top, height);
            item.rect(layout.crisp(span, point(LEAST_WIDTH, 0.0)), 0.0)
                .fill(view.colour_or(coflow, IDLE_FILL));
        }
        top += height;
    }

    if let Some(selection) = view.selection
        && layout.shows_any_of(&view.encoding.lives[selection.coflow])
    {
        item.rect(mark_of(view, layout, selection.coflow), 0.0)
            .fill(ACT);
    }

    let size = LABEL_SIZE * view.scale;
    let ends = [
        (words::FIRST, track.y + size / 2.0),
        (words::LAST, track.bottom() - size / 2.0),
    ];
    for (word, y) in ends {
        item.text(point(0.0, y), word.of(view.lang), size, INK_3)
            .start();
    }
}
