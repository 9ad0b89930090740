//! Shearsort by the 0-1 principle: light and dark cells along the snake, whose mixed rows halve.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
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

/// The mesh, with each key as a zero or a one.
struct Board<'v> {
    view: &'v ViewedFrame<'v>,
    threshold: Key,
    rows: usize,
    columns: usize,
}

impl Board<'_> {
    fn is_dark(&self, key: Key) -> bool {
        key.is_padding() || key.value >= self.threshold.value
    }

    fn is_mixed(&self, memory: &Memory, row: usize) -> bool {
        let labels = row * self.columns..(row + 1) * self.columns;
        let keys = || labels.clone().flat_map(|label| memory.block(label));
        keys().any(|&key| self.is_dark(key)) && keys().any(|&key| !self.is_dark(key))
    }

    /// Before the first pass, and after each that is over.
    fn mixed_rows_by_pass(&self) -> Vec<usize> {
        let run = self.view.frame.run;
        let pass_of = |step: &Step| step.comparators().next().and(step.in_role(Role::Pass));
        let is_boundary = |&index: &usize| {
            pass_of(&run.steps[index]) != run.steps.get(index + 1).and_then(pass_of)
        };
        let count_after = |index: usize| {
            let memory = run.frame(index).after;
            (0..self.rows)
                .filter(|&row| self.is_mixed(&memory, row))
                .count()
        };
        let finished = 0..=self.view.last_finished_step();
        finished.filter(is_boundary).map(count_after).collect()
    }
}

pub(in crate::scene::sorting) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let run = view.frame.run;
    // The least key above the lower median, so that on zeros and ones it is a one.
    let median = run.output[(run.output.len() - 1) / 2];
    let above = run.output.iter().find(|key| key.value > median.value);
    let board = Board {
        view,
        threshold: *above.unwrap_or(&median),
        rows: run.topology.rows(),
        columns: run.topology.columns,
    };

    legend::note(scene, view, &mut area, view.say(words::ROWS_HALVE));
    let dark = words::dark_from(&key_value(board.threshold), view.lang);
    let title = match &board.mixed_rows_by_pass()[..] {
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
    for row in 0..board.rows {
        draw_row(scene, &board, row, cells.row(row, board.rows));
        let label = labels.row(row, board.rows);
        if board.is_mixed(view.memory(), row) && label.height >= SMALLEST_TEXT {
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
            let shade = shade_of_bit(board.is_dark(key));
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
