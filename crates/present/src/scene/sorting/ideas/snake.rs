//! Shearsort by the 0-1 principle: light and dark cells along the snake, whose mixed rows halve.

use std::cmp::Reverse;

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::run::Run;
use lockstep_sorting::step::Step;
use lockstep_sorting::variable::Role;

use crate::scene::geometry::{ORIGIN, Point, Rect, point};
use crate::scene::sorting::chip::ink_on;
use crate::scene::sorting::key_look::{KeyLooks, shade_of_bit};
use crate::scene::sorting::legend;
use crate::scene::sorting::links::ORDER_PEN;
use crate::scene::sorting::sizes::{HAIRLINE, SMALLEST_TEXT};
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, INK, INK_2, NODE_EDGE};
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::ideas as words;
use crate::text::sorting::wording::key_value;

const WIDEST_CELL: Point = point(110.0, 80.0);
/// On each side of the rows, for the snake's turns.
const TURN_WIDTH: f64 = 20.0;
const LABELS_WIDTH: f64 = 46.0;
const LABEL_TEXT: f64 = 12.0;
const COLUMN_ARROWS_HEIGHT: f64 = 16.0;
const CELL_MARGIN_SHARE: Point = point(0.12, 0.12);
const STROKE: f64 = 2.0;

/// The least and the greatest key of each row.
type RowRanges = Vec<(i32, i32)>;

fn row_ranges(run: &Run, memory: &Memory) -> RowRanges {
    let columns = run.topology.columns;
    let range_of = |row: usize| {
        let keys = (row * columns..(row + 1) * columns).flat_map(|label| memory.block(label));
        let values = keys.map(|key| key.value);
        (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    };
    (0..run.topology.rows()).map(range_of).collect()
}

fn is_mixed((least, greatest): (i32, i32), threshold: Key) -> bool {
    least < threshold.value && threshold.value <= greatest
}

fn count_mixed(rows: &RowRanges, threshold: Key) -> usize {
    rows.iter().filter(|&&row| is_mixed(row, threshold)).count()
}

/// Before the first pass and after each, with the step that it is after.
fn rows_by_pass(run: &Run) -> Vec<(usize, RowRanges)> {
    let pass_of = |step: &Step| step.comparators().next().and(step.in_role(Role::Pass));
    let is_boundary =
        |&index: &usize| pass_of(&run.steps[index]) != run.steps.get(index + 1).and_then(pass_of);
    let boundaries = (0..run.steps.len()).filter(is_boundary);
    boundaries
        .map(|index| (index, row_ranges(run, &run.frame(index).after)))
        .collect()
}

/// Any threshold shows the principle. The one that keeps the most rows mixed shows it best.
fn telling_threshold(run: &Run, passes: &[(usize, RowRanges)]) -> Key {
    let mixed_in_all = |&(place, key): &(usize, &Key)| {
        let mixed: usize = passes.iter().map(|(_, rows)| count_mixed(rows, *key)).sum();
        (mixed, Reverse(place.abs_diff(run.output.len() / 2)))
    };
    let best = run.output.iter().enumerate().max_by_key(mixed_in_all);
    best.map_or(run.output[0], |(_, &key)| key)
}

/// The mesh, with each key as a zero or a one.
struct Board<'v> {
    view: &'v ViewedFrame<'v>,
    threshold: Key,
    rows: usize,
    columns: usize,
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let run = view.frame.run;
    let passes = rows_by_pass(run);
    let threshold = telling_threshold(run, &passes);
    let board = Board {
        view,
        threshold,
        rows: run.topology.rows(),
        columns: run.topology.columns,
    };
    let finished = passes
        .iter()
        .filter(|&&(step, _)| step <= view.last_finished_step());
    let counts: Vec<_> = finished
        .map(|(_, rows)| count_mixed(rows, threshold))
        .collect();
    let ranges = row_ranges(run, view.memory());

    legend::note(scene, view, &mut area, view.say(words::ROWS_HALVE));
    let dark = words::dark_from(&key_value(board.threshold), view.lang);
    let title = match &counts[..] {
        [] => dark,
        counts => format!("{dark} · {}", words::mixed_rows(counts, view.lang)),
    };
    legend::title(scene, &mut area, &title, INK);

    let width = board.columns as f64 * WIDEST_CELL.x + 2.0 * TURN_WIDTH + LABELS_WIDTH;
    let mut area = area.at_most(point(width, board.rows as f64 * WIDEST_CELL.y));
    let above = area.cut_top(COLUMN_ARROWS_HEIGHT);
    let labels = area.cut_right(LABELS_WIDTH);
    let cells = area.inset(TURN_WIDTH, 0.0);

    let mut comparators = view.frame.step.comparators();
    let sorts_rows = comparators
        .next()
        .map(|(low, high)| low / board.columns == high / board.columns);
    draw_snake(
        scene.on(Layer::Links),
        &board,
        area,
        sorts_rows == Some(true),
    );
    if sorts_rows == Some(false) {
        draw_column_arrows(
            scene.on(Layer::Links),
            &board,
            Rect {
                x: cells.x,
                width: cells.width,
                ..above
            },
        );
    }
    for (row, &range) in ranges.iter().enumerate() {
        draw_row(scene, &board, row, cells.row(row, board.rows));
        let label = labels.row(row, board.rows);
        if is_mixed(range, threshold) && label.height >= SMALLEST_TEXT {
            let size = LABEL_TEXT.min(label.height);
            let item = scene.on(Layer::Tags);
            item.text(label.at(0.1, 0.5), view.say(words::MIXED), size, INK_2)
                .bold()
                .start();
        }
    }
}

/// Each row ends in an arrowhead, on the side where its large keys go.
fn draw_snake(item: &mut Item, board: &Board, area: Rect, is_active: bool) {
    let colour = if is_active { ACT } else { ORDER_PEN.colour };
    let mut path = Vec::new();
    for row in 0..board.rows {
        let space = area.row(row, board.rows).inset(STROKE, 0.0);
        let sides = if row.is_multiple_of(2) {
            [0.0, 1.0]
        } else {
            [1.0, 0.0]
        };
        let [start, end] = sides.map(|side| space.at(side, 0.5));
        item.arrowhead(start, end, (0.6 * TURN_WIDTH).min(space.height), colour);
        path.extend([start, end]);
    }
    item.line(
        path,
        colour,
        STROKE.min(area.height / board.rows as f64 / 5.0),
    );
}

fn draw_column_arrows(item: &mut Item, board: &Board, strip: Rect) {
    for column in 0..board.columns {
        let space = strip.column(column, board.columns);
        item.arrow(&[space.at(0.5, 0.0), space.at(0.5, 1.0)], ACT, STROKE);
    }
}

fn draw_row(scene: &mut Scene, board: &Board, row: usize, space: Rect) {
    let view = board.view;
    for column in 0..board.columns {
        let cell = space.column(column, board.columns);
        let cell = cell.inset(
            CELL_MARGIN_SHARE.x * cell.width,
            CELL_MARGIN_SHARE.y * cell.height,
        );
        let block = view.memory().block(row * board.columns + column);

        for (index, &key) in block.iter().enumerate() {
            // A block follows the snake too.
            let place = if row.is_multiple_of(2) {
                index
            } else {
                block.len() - 1 - index
            };
            let part = cell.column(place, block.len());
            let shade = shade_of_bit(key.value >= board.threshold.value);
            let item = scene.moving(Layer::Keys, ("cell", key.index()), part.centre());
            item.rect(Rect::around(ORIGIN, part.size()), 2.0)
                .fill(shade)
                .stroke(NODE_EDGE, HAIRLINE);

            let size = KeyLooks::text_size(view.looks.widest, part.size());
            if size >= SMALLEST_TEXT {
                item.text_in_pieces(ORIGIN, view.looks.label(key), size, ink_on(shade))
                    .bold();
            }
        }
    }
}
