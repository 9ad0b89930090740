//! The key to a chart's lines or bars.

use super::axis::TICK_LABEL_SIZE;
use super::frame::lines_of;
use super::series::Series;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::{INK_2, Token};
use crate::scene::{Item, Layer, Scene};

const ROW_HEIGHT: f64 = 16.0;
const SAMPLE_LENGTH: f64 = 20.0;
const SAMPLE_THICKNESS: f64 = 11.0;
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
    for (place, series) in all_series.iter().enumerate() {
        // Formulas of one name, each in the colour of its own line, have one entry at the end.
        let is_its_like = |other: &Series| series.is_reference() && other.name == series.name;
        if series.name.is_empty() || all_series[place + 1..].iter().any(is_its_like) {
            continue;
        }
        let stands_for_several = all_series[..place].iter().any(is_its_like);
        let colour = if stands_for_several {
            INK_2
        } else {
            series.colour()
        };

        let item = scene.on(Layer::Tags);
        let start = entry(item, &series.name, &mut row, area);

        let sample = [start, start + point(SAMPLE_LENGTH, 0.0)];
        item.line(sample, colour, series.line_width())
            .dash(series.dash);
        if !series.is_reference() {
            series.draw_marker(item, start + point(SAMPLE_LENGTH / 2.0, 0.0));
        }
    }
}

/// The same for bars, each as its name, its colour, and its share of a full bar's thickness.
pub(super) fn of_bars(scene: &mut Scene, bars: &[(&str, Token, f64)], area: &mut Rect) {
    let mut row = Rect::default();
    for &(name, colour, thickness) in bars {
        let item = scene.on(Layer::Tags);
        let centre = entry(item, name, &mut row, area) + point(SAMPLE_LENGTH / 2.0, 0.0);
        let size = point(SAMPLE_LENGTH, thickness * SAMPLE_THICKNESS);
        item.rect(Rect::around(centre, size), 0.0).fill(colour);
    }
}

/// Writes a name in `row`, or else in a new one. Returns where its sample starts.
fn entry(item: &mut Item, name: &str, row: &mut Rect, area: &mut Rect) -> Point {
    let room = area.width - KEPT_FROM_NAME;
    let size = (room / text_width(name, 1.0)).clamp(TICK_LABEL_SIZE, NAME_SIZE);
    let width = ENTRY_PADDING + text_width(name, size);
    if row.width < width - OVERHANG {
        *row = area.cut_top(ROW_HEIGHT);
    }

    let start = row.cut_left(width).at(0.0, 0.5);
    let mut at = start + point(NAME_INDENT, 0.0);
    for (nth, line) in lines_of(name, size, room).enumerate() {
        if nth > 0 {
            at.y = area.cut_top(ROW_HEIGHT).centre().y;
        }
        item.text(at, line, size, INK_2).start();
    }
    start
}
