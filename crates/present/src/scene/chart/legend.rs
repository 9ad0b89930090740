//! The key to a chart's lines.

use super::series::Series;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::INK_2;
use crate::scene::{Layer, Scene};

const ROW_HEIGHT: f64 = 16.0;
const SAMPLE_LENGTH: f64 = 20.0;
const NAME_INDENT: f64 = 25.0;
const NAME_SIZE: f64 = 11.5;
/// The part of a row that even the longest name leaves free.
const KEPT_FROM_NAME: f64 = 30.0;
/// An entry's width without its name, but with the gap that follows it.
const ENTRY_PADDING: f64 = 34.0;
/// How much of that gap may hang over the end of a row.
const OVERHANG: f64 = 8.0;

/// Takes as many rows as it needs off the top of `area`.
pub(super) fn draw(scene: &mut Scene, all_series: &[Series], area: &mut Rect) {
    let mut row = Rect::default();
    for series in all_series.iter().filter(|series| !series.name.is_empty()) {
        let fitting_size = (area.width - KEPT_FROM_NAME) / text_width(&series.name, 1.0);
        let size = fitting_size.clamp(1.0, NAME_SIZE);
        let width = ENTRY_PADDING + text_width(&series.name, size);
        if row.width < width - OVERHANG {
            row = area.cut_top(ROW_HEIGHT);
        }
        let start = row.cut_left(width).at(0.0, 0.5);

        let item = scene.on(Layer::Tags);
        let sample = [start, start + point(SAMPLE_LENGTH, 0.0)];
        item.line(sample, series.colour(), series.line_width())
            .dash(series.dash());
        if !series.is_reference {
            series.draw_marker(item, start + point(SAMPLE_LENGTH / 2.0, 0.0));
        }
        item.text(start + point(NAME_INDENT, 0.0), &series.name, size, INK_2)
            .start();
    }
}
