//! A row for each coflow, most urgent first: released, waiting, served, done.

use super::layout::Layout;
use super::view::View;
use crate::scene::geometry::{Point, point};
use crate::scene::token::{ACT, IDLE_FILL, INK, INK_2, LINK, STAGE};
use crate::scene::{Item, Layer, Scene};

/// The line from release to completion is this many times thinner than the row's bars.
const BARS_PER_LINE: f64 = 3.0;
const THINNEST_LINE: f64 = 0.4;
pub(super) const THICKEST_LINE: f64 = 1.5;
const LEAST_SERVED_WIDTH: f64 = 2.0;
const LEAST_SELECTED_WIDTH: f64 = 3.0;
const LEAST_HEIGHT_FOR_DISCS: f64 = 4.0;
pub(super) const LARGEST_DISC_RADIUS: f64 = 4.0;

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let timeline = view.timeline;
    let item = scene.on(Layer::Nodes);

    for row in layout.visible_rows() {
        let coflow = timeline.order[row] as usize;
        let release = timeline.workload.coflows[coflow].release;
        let done = timeline.completions[coflow];
        if done < view.window.from || release > view.window.to {
            continue;
        }

        let life = layout.bar_of(row, release, done);
        let thickness = (life.height / BARS_PER_LINE).clamp(THINNEST_LINE, THICKEST_LINE);
        let line = life.at_most(point(life.width, thickness));
        item.rect(line, 0.0).fill(LINK);

        draw_served(item, view, layout, row, coflow);

        if life.height >= LEAST_HEIGHT_FOR_DISCS {
            let radius = (life.height / 2.0).min(LARGEST_DISC_RADIUS);
            if layout.shows(release) {
                release_mark(item, life.at(0.0, 0.5), radius);
            }
            if layout.shows(done) {
                item.disc(life.at(1.0, 0.5), radius).fill(INK);
            }
        }
    }
}

/// The stretches in which the coflow has a circuit on any core.
fn draw_served(item: &mut Item, view: &View, layout: &Layout, row: usize, coflow: usize) {
    let timeline = view.timeline;
    let colour = view.colour_or(coflow, IDLE_FILL);
    let least_width = if colour == ACT {
        LEAST_SELECTED_WIDTH
    } else {
        LEAST_SERVED_WIDTH
    };

    let circuits = timeline.by_coflow.row(coflow);
    let reach = &timeline.reach[timeline.by_coflow.places(coflow)];
    for (from, to) in layout.stretches(timeline, circuits, |place| reach[place]) {
        let served = layout.crisp(layout.bar_of(row, from, to), point(least_width, 0.0));
        item.rect(served, 0.0).fill(colour);
    }
}

pub(super) fn release_mark(item: &mut Item, centre: Point, radius: f64) {
    item.disc(centre, radius).fill(STAGE).stroke(INK_2, 1.0);
}
