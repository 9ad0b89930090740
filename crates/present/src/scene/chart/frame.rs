//! What stands round any chart's plot.

use super::axis::TICK_LABEL_SIZE;
use crate::scene::caption::wrap;
use crate::scene::geometry::{Point, Rect};
use crate::scene::mark::{Mark, text_width};
use crate::scene::token::{INK, INK_2, INK_3};
use crate::scene::{Layer, Scene};

const MARGIN: f64 = 2.0;
const TITLE_HEIGHT: f64 = 20.0;
const TITLE_SIZE: f64 = 13.0;
/// How far down its strip the title is centred, as a share.
const TITLE_LEVEL: f64 = 0.45;
const LABEL_HEIGHT: f64 = 15.0;
const LABEL_SIZE: f64 = 11.5;
pub(super) const X_TICKS_HEIGHT: f64 = 20.0;
/// Between a tick's label and the next, or the plot.
pub(super) const TICK_GAP: f64 = 6.0;

/// Returns the room that is left under the title. A long one shrinks a little, and then wraps.
pub(super) fn titled(scene: &mut Scene, title: &str) -> Rect {
    let mut area = Rect::of_size(scene.size).inset(MARGIN, MARGIN);
    let size = (area.width / text_width(title, 1.0)).clamp(TICK_LABEL_SIZE, TITLE_SIZE);
    for (nth, line) in lines_of(title, size, area.width).enumerate() {
        let height = if nth == 0 { TITLE_HEIGHT } else { LABEL_HEIGHT };
        let at = area.cut_top(height).at(0.0, TITLE_LEVEL);
        scene
            .on(Layer::Tags)
            .text(at, line, size, INK)
            .bold()
            .start();
    }
    area
}

/// Each of these three takes the strips that it needs off its side of `area`.
pub(super) fn note(scene: &mut Scene, note: &str, area: &mut Rect) {
    for line in lines_of(note, TICK_LABEL_SIZE, area.width) {
        let at = area.cut_top(LABEL_HEIGHT).at(0.0, TITLE_LEVEL);
        tick_label(scene, at, &line).start();
    }
}

pub(super) fn x_label(scene: &mut Scene, label: &str, area: &mut Rect) {
    for line in lines_of(label, LABEL_SIZE, area.width).rev() {
        let at = area.cut_bottom(LABEL_HEIGHT).centre();
        scene.on(Layer::Tags).text(at, line, LABEL_SIZE, INK_2);
    }
}

pub(super) fn y_label(scene: &mut Scene, label: &str, area: &mut Rect) {
    for line in lines_of(label, LABEL_SIZE, area.height) {
        let mut strip = area.cut_left(LABEL_HEIGHT);
        strip.cut_bottom(X_TICKS_HEIGHT / 2.0);
        let item = scene.on(Layer::Tags);
        item.text(strip.centre(), line, LABEL_SIZE, INK_2).turned();
    }
}

/// None for an empty text.
pub(super) fn lines_of(
    text: &str,
    size: f64,
    room: f64,
) -> impl DoubleEndedIterator<Item = String> + use<> {
    /// A text that was sized to fill the room may pass it by rounding.
    const ROUNDING: f64 = 0.01;

    let lines = wrap(text, size, room + ROUNDING).into_iter();
    lines.filter(|line| !line.is_empty())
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
