//! A block of keys inside an outline: cells while they can be read, and bars after that.

use super::key_look::{KeyLooks, SMALLEST_TEXT};
use super::prelude::*;

/// A cell for each of `count` keys in `space`. `usual` keys set the cell size, so that blocks grow and shrink visibly.
pub(super) fn cells(view: &View, space: Rect, count: usize, usual: usize) -> Vec<Rect> {
    let room = count.max(usual).max(1);
    let cell_of = |rows: usize| {
        point(
            space.width / room.div_ceil(rows) as f64,
            space.height / rows as f64,
        )
    };
    let text_size = |rows: usize| KeyLooks::text_size(view.looks.widest, cell_of(rows) * 0.86);
    let rows = (1..=room.min(16))
        .rev()
        .max_by(|&a, &b| text_size(a).total_cmp(&text_size(b)))
        .unwrap_or(1);
    if text_size(rows) < SMALLEST_TEXT {
        return (0..count)
            .map(|index| {
                space
                    .column(index, room)
                    .inset(space.width / room as f64 * 0.06, 0.0)
            })
            .collect();
    }
    let (columns, cell) = (room.div_ceil(rows), cell_of(rows));
    let used = rect(
        space.x,
        space.y,
        space.width,
        rows as f64 * cell.y.min(1.15 * cell.x),
    );
    let used = Rect::around(space.centre(), used.size());
    (0..count)
        .map(|index| {
            used.row(index / columns, rows)
                .column(index % columns, columns)
                .spaced()
        })
        .collect()
}

/// A line before each cell that starts a new sub-block.
pub(super) fn dividers(item: &mut Item, cells: &[Rect], parts: &[i64]) {
    let ends = parts.iter().scan(0, |end, &size| {
        *end += size as usize;
        Some(*end)
    });
    for end in ends.filter(|&end| end > 0 && end < cells.len() && cells[end].width > 4.0) {
        let (cell, x) = (
            cells[end],
            cells[end].x - (cells[end].width * 0.08).min(2.0),
        );
        item.line(
            [point(x, cell.y - 2.0), point(x, cell.bottom() + 2.0)],
            INK,
            (cell.width / 8.0).min(2.5),
        );
    }
}
