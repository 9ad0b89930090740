//! What stands round any chart's plot.

use super::axis::TICK_LABEL_SIZE;
use crate::scene::geometry::{Point, Rect};
use crate::scene::mark::{Mark, text_width};
use crate::scene::token::{INK, INK_2, INK_3};
use crate::scene::{Layer, Scene};

const MARGIN: f64 = 2.0;
const TITLE_HEIGHT: f64 = 20.0;
const TITLE_SIZE: f64 = 13.0;
/// How far down its strip the title is centred, as a share.
const TITLE_LEVEL: f64 = 0.45;
const X_LABEL_HEIGHT: f64 = 15.0;
const X_LABEL_SIZE: f64 = 11.5;
pub(super) const X_TICKS_HEIGHT: f64 = 20.0;
/// Between a tick's label and the next, or the plot.
pub(super) const TICK_GAP: f64 = 6.0;

/// Returns the room that is left under the title.
pub(super) fn titled(scene: &mut Scene, title: &str) -> Rect {
    let mut area = Rect::of_size(scene.size).inset(MARGIN, MARGIN);
    let size = (area.width / text_width(title, 1.0)).min(TITLE_SIZE);
    let at = area.cut_top(TITLE_HEIGHT).at(0.0, TITLE_LEVEL);
    scene
        .on(Layer::Tags)
        .text(at, title, size, INK)
        .bold()
        .start();
    area
}

/// Takes a strip off the bottom of `area`.
pub(super) fn x_label(scene: &mut Scene, label: &str, area: &mut Rect) {
    let at = area.cut_bottom(X_LABEL_HEIGHT).centre();
    scene.on(Layer::Tags).text(at, label, X_LABEL_SIZE, INK_2);
}

pub(super) fn tick_label<'a>(scene: &'a mut Scene, at: Point, label: &str) -> &'a mut Mark {
    scene
        .on(Layer::Tags)
        .text(at, label, TICK_LABEL_SIZE, INK_3)
}

pub(super) fn widest(labels: &[String]) -> f64 {
    let widths = labels
        .iter()
        .map(|label| text_width(label, TICK_LABEL_SIZE));
    widths.fold(0.0, f64::max)
}

/// Under columns of equal width: as many of the `labels` as fit, counting from the last.
pub(super) fn column_labels(scene: &mut Scene, labels: &[String], strip: Rect) {
    let pitch = strip.width / labels.len() as f64;
    let stride = ((widest(labels) + TICK_GAP) / pitch).ceil().max(1.0) as usize;
    for (column, label) in labels.iter().enumerate().rev().step_by(stride) {
        tick_label(scene, strip.column(column, labels.len()).centre(), label);
    }
}
