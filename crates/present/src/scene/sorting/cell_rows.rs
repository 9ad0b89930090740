//! An array in memory as a row of cells, with its name and its indices.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;

use super::chip::Chip;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{label_stride, mono_width, text_width};
use crate::scene::token::{ACT, ACT_WASH, INK, INK_2, INK_3, SUNKEN};
use crate::scene::{Layer, Scene};

const CELL_RADIUS: f64 = 4.0;
const CELL_WIDTH_PER_OUTLINE: f64 = 14.0;
const THICKEST_OUTLINE: f64 = 2.0;

const NAME_TEXT: f64 = 12.5;
const NAME_GAP: f64 = 4.0;

/// A number fills no more than these shares of its cell.
const NUMBER_HEIGHT_SHARE: f64 = 0.6;
const NUMBER_WIDTH_SHARE: f64 = 0.92;
const SMALLEST_NUMBER_TEXT: f64 = 7.0;
const LARGEST_NUMBER_TEXT: f64 = 18.0;

const INDEX_TEXT: f64 = 11.0;
const INDEX_ROOM_EMS: f64 = 1.6;

/// In the column `labels`, level with `row`.
pub(super) fn draw_row_label(
    scene: &mut Scene,
    view: &ViewedFrame,
    labels: Rect,
    row: Rect,
    text: &str,
) {
    let fitting = (labels.width - NAME_GAP) / mono_width(text, 1.0);
    let size = view.em(NAME_TEXT).min(fitting);
    let at = point(labels.x, row.centre().y);

    scene
        .on(Layer::Tags)
        .text(at, text, size, INK_2)
        .mono()
        .start();
}

/// The cells of an array of keys.
pub(super) fn draw_key_row(
    scene: &mut Scene,
    view: &ViewedFrame,
    row: Rect,
    register: Register,
    chip: impl Fn(Key) -> Chip,
) {
    for index in 0..view.key_count() {
        let cell = row.column(index, view.key_count()).spaced();
        scene
            .on(Layer::Backdrop)
            .rect(cell, CELL_RADIUS)
            .fill(SUNKEN);

        if let Some(key) = view.memory().get(register, index).key() {
            chip(key).draw(scene, view, cell);
        }
    }
}

/// The cells of an array of numbers, with those written in this step marked.
pub(super) fn draw_number_row(
    scene: &mut Scene,
    view: &ViewedFrame,
    row: Rect,
    register: Register,
) {
    let n = view.key_count();
    let widest_ems = text_width(&n.to_string(), 1.0);
    let size = (NUMBER_HEIGHT_SHARE * row.height)
        .min(row.width / n as f64 * NUMBER_WIDTH_SHARE / widest_ems)
        .min(view.em(LARGEST_NUMBER_TEXT));

    let writes = view.frame.step.writes.iter();
    let written: Vec<_> = writes
        .filter(|write| write.register == register)
        .map(|write| write.index)
        .collect();

    let item = scene.on(Layer::Nodes);
    for index in 0..n {
        let cell = row.column(index, n).spaced();
        let is_written = written.contains(&index);

        let mark = item.rect(cell, CELL_RADIUS);
        if is_written {
            let outline = (cell.width / CELL_WIDTH_PER_OUTLINE).min(THICKEST_OUTLINE);
            mark.fill(ACT_WASH).stroke(ACT, outline);
        } else {
            mark.fill(SUNKEN);
        }

        if size >= SMALLEST_NUMBER_TEXT {
            let value = view.memory().get(register, index).index();
            let text = value.map_or("–".into(), |number| number.to_string());
            let ink = match value {
                None => INK_3,
                Some(_) if is_written => ACT,
                Some(_) => INK,
            };
            item.text(cell.centre(), text, size, ink)
                .bold_if(is_written);
        }
    }
}

pub(super) fn draw_index_row(scene: &mut Scene, view: &ViewedFrame, row: Rect) {
    let n = view.key_count();
    let size = view.em(INDEX_TEXT);
    let stride = label_stride(INDEX_ROOM_EMS * size, row.width / n as f64);

    let item = scene.on(Layer::Tags);
    for index in (0..n).step_by(stride) {
        let at = row.column(index, n).centre();
        item.text(at, index.to_string(), size, INK_3).mono();
    }
}
