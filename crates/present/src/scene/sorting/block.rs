//! A block of keys inside an outline: cells while they can be read, and bars after that.

use super::key_look::KeyLooks;
use super::sizes::SMALLEST_TEXT;
use super::viewed_frame::ViewedFrame;
use crate::scene::Item;
use crate::scene::geometry::{Rect, point};
use crate::scene::token::INK;

/// What is left of a cell once it is spaced from its neighbours.
pub(super) const SPACED_CELL_SHARE: f64 = 0.86;
const MOST_ROWS: usize = 16;
/// A cell's height over its width, at most.
const TALLEST_CELL_ASPECT: f64 = 1.15;
const BAR_MARGIN_SHARE: f64 = 0.06;

const NARROWEST_DIVIDED_CELL: f64 = 4.0;
const DIVIDER_GAP_SHARE: f64 = 0.08;
const WIDEST_DIVIDER_GAP: f64 = 2.0;
const DIVIDER_OVERHANG: f64 = 2.0;
const CELL_WIDTH_PER_DIVIDER: f64 = 8.0;
const THICKEST_DIVIDER: f64 = 2.5;

/// A cell for each of `count` keys in `space`. `usual` keys set the cell size, so that blocks grow
/// and shrink visibly.
pub(super) fn cells(view: &ViewedFrame, space: Rect, count: usize, usual: usize) -> Vec<Rect> {
    let capacity = count.max(usual).max(1);
    let cell_size = |rows: usize| {
        let columns = capacity.div_ceil(rows);
        point(space.width / columns as f64, space.height / rows as f64)
    };
    let text_size =
        |rows: usize| KeyLooks::text_size(view.looks.widest, cell_size(rows) * SPACED_CELL_SHARE);

    // Reversed, so that the fewest rows win a tie.
    let rows = (1..=capacity.min(MOST_ROWS))
        .rev()
        .max_by(|&a, &b| text_size(a).total_cmp(&text_size(b)))
        .unwrap_or(1);
    if text_size(rows) < SMALLEST_TEXT {
        return bar_cells(space, count, capacity);
    }

    let columns = capacity.div_ceil(rows);
    let cell = cell_size(rows);
    let row_height = cell.y.min(TALLEST_CELL_ASPECT * cell.x);
    let table = Rect::around(space.centre(), point(space.width, rows as f64 * row_height));

    let cell_at = |index: usize| {
        let row = table.row(index / columns, rows);
        row.column(index % columns, columns).spaced()
    };
    (0..count).map(cell_at).collect()
}

fn bar_cells(space: Rect, count: usize, capacity: usize) -> Vec<Rect> {
    let margin = space.width / capacity as f64 * BAR_MARGIN_SHARE;
    (0..count)
        .map(|index| space.column(index, capacity).inset(margin, 0.0))
        .collect()
}

/// A line before each cell that starts a new sub-block.
pub(super) fn draw_dividers(item: &mut Item, cells: &[Rect], part_sizes: &[i64]) {
    let mut next_start = 0;
    for &size in part_sizes {
        next_start += size as usize;

        if next_start > 0
            && let Some(&cell) = cells.get(next_start)
            && cell.width > NARROWEST_DIVIDED_CELL
        {
            draw_divider_before(item, cell);
        }
    }
}

fn draw_divider_before(item: &mut Item, cell: Rect) {
    let x = cell.x - (cell.width * DIVIDER_GAP_SHARE).min(WIDEST_DIVIDER_GAP);
    let top = point(x, cell.y - DIVIDER_OVERHANG);
    let bottom = point(x, cell.bottom() + DIVIDER_OVERHANG);
    let width = (cell.width / CELL_WIDTH_PER_DIVIDER).min(THICKEST_DIVIDER);

    item.line([top, bottom], INK, width);
}
