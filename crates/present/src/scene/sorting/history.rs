//! The sequence after each of the last few steps, one row for each, as textbooks print a sort.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::step::Step;

use super::chip::Chip;
use super::pen::Pen;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point, rect};
use crate::scene::mark::text_width;
use crate::scene::token::{ACT, INK_3, LINK};
use crate::scene::{Layer, Scene};
use crate::text::sorting::figures as words;

const WIDEST_CELL: f64 = 88.0;

const LABELS_WIDTH: f64 = 54.0;
const LABEL_TEXT: f64 = 11.5;
const LABEL_GAP: f64 = 3.0;

/// One processor's rows are spaced as if there were this many.
const SEQUENTIAL_ROWS: usize = 99;
const LEAST_PITCH: f64 = 26.0;
/// For rows of many cells, and for presenting.
const LEAST_TALL_PITCH: f64 = 32.0;
const MOST_CELLS_IN_SHORT_ROW: usize = 32;
const GREATEST_PITCH: f64 = 48.0;
/// Keeps rounding from costing a row when the rows fill the height exactly.
const ROW_COUNT_SLACK: f64 = 0.01;

/// Shares of the pitch: the room over a row's cells, the cells, and a bracket.
const HEADROOM_SHARE: f64 = 0.27;
const CELL_HEIGHT_SHARE: f64 = 0.7;
const BRACKET_HEIGHT_SHARE: f64 = 0.15;

const BLOCK_MARGIN_SHARE: f64 = 0.05;
const WIDEST_BLOCK_MARGIN: f64 = 5.0;
const WIDEST_LONE_KEY_MARGIN: f64 = 8.0;

const CURRENT_BRACKET: Pen = Pen::new(ACT, 2.0);
const EARLIER_BRACKET: Pen = Pen::new(LINK, 1.2);

/// The sequence after one step.
struct HistoryRow {
    step: usize,
    /// By position.
    blocks: Vec<Vec<Key>>,
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let run = view.frame.run;
    let labels = area.cut_left(view.gutter(LABELS_WIDTH));
    let cells = if run.topology.kind.is_network() {
        view.processors() * view.even_load()
    } else {
        view.key_count()
    };
    let area = area.at_most(point(cells as f64 * view.em(WIDEST_CELL), area.height));

    // The labels follow the cells when those are centred.
    let labels = Rect {
        x: labels.x.max(area.x - labels.width),
        ..labels
    };

    let pitch = row_pitch(view, area, cells);
    let fitting = (area.height / pitch + ROW_COUNT_SLACK) as usize;
    let rows = latest_rows(view, fitting.max(1));

    for (nth, row) in rows.iter().enumerate() {
        let is_current = nth + 1 == rows.len();
        let top = area.y + nth as f64 * pitch + HEADROOM_SHARE * pitch;
        let strip = rect(area.x, top, area.width, CELL_HEIGHT_SHARE * pitch);

        draw_label(scene, view, labels, strip, row.step, is_current);
        let outlines = draw_blocks(scene, view, strip, &row.blocks);

        let pen = if is_current {
            CURRENT_BRACKET
        } else {
            EARLIER_BRACKET
        };
        let lift = point(0.0, -BRACKET_HEIGHT_SHARE * pitch);
        let item = scene.on(Layer::Links);
        for (low, high) in run.steps[row.step].comparators() {
            let from = outlines[run.position_of(low)].at(0.5, 0.0);
            let to = outlines[run.position_of(high)].at(0.5, 0.0);
            item.line([from, from + lift, to + lift, to], pen.colour, pen.width);
        }
    }
}

fn row_pitch(view: &ViewedFrame, area: Rect, cells: usize) -> f64 {
    let run = view.frame.run;
    let wanted_rows = if run.topology.kind.is_network() {
        run.steps.len()
    } else {
        SEQUENTIAL_ROWS
    };
    let least = if cells > MOST_CELLS_IN_SHORT_ROW || view.is_presented() {
        LEAST_TALL_PITCH
    } else {
        LEAST_PITCH
    };

    (area.height / wanted_rows as f64).clamp(view.em(least), view.em(GREATEST_PITCH))
}

fn draw_label(
    scene: &mut Scene,
    view: &ViewedFrame,
    labels: Rect,
    strip: Rect,
    step: usize,
    is_current: bool,
) {
    let name = match step {
        0 => view.say(words::INPUT).into(),
        _ => format!("{} {step}", view.say(words::STEP)),
    };
    let fitting = (labels.width - LABEL_GAP) / text_width(&name, 1.0);
    let size = view.em(LABEL_TEXT).min(fitting);
    let colour = if is_current { ACT } else { INK_3 };

    let at = point(labels.x, strip.centre().y);
    let item = scene.on(Layer::Tags);
    item.text(at, name, size, colour)
        .bold_if(is_current)
        .start();
}

/// Returns the outline of each block.
fn draw_blocks(
    scene: &mut Scene,
    view: &ViewedFrame,
    strip: Rect,
    blocks: &[Vec<Key>],
) -> Vec<Rect> {
    let columns: usize = blocks.iter().map(Vec::len).sum();
    let mut next_column = 0;
    let mut outlines = Vec::new();

    for block in blocks {
        let first = strip.column(next_column, columns);
        let last = strip.column(next_column + block.len().max(1) - 1, columns);
        let span = first.union(last);
        next_column += block.len();

        let widest_margin = if block.len() > 1 {
            WIDEST_BLOCK_MARGIN
        } else {
            WIDEST_LONE_KEY_MARGIN
        };
        let outline = span.inset((BLOCK_MARGIN_SHARE * span.width).min(widest_margin), 0.0);
        outlines.push(outline);

        for (index, &key) in block.iter().enumerate() {
            let cell = outline.column(index, block.len()).spaced();
            Chip::copy_of(key).draw(scene, view, cell);
        }
    }
    outlines
}

/// The latest `most` states, oldest first. A single processor's steps that move no key are left
/// out.
fn latest_rows(view: &ViewedFrame, most: usize) -> Vec<HistoryRow> {
    let run = view.frame.run;
    let last = view.last_finished_step();
    let has_row = |&index: &usize| run.topology.kind.is_network() || moves_keys(&run.steps[index]);
    let shown: Vec<_> = (0..=last).rev().filter(has_row).take(most).collect();
    let first = shown.last().copied().unwrap_or(0);

    let mut memory = run.frame(first).before;
    let mut rows = Vec::new();
    for step in first..=last {
        run.steps[step].apply(&mut memory);

        if shown.contains(&step) {
            let blocks = run.order.iter().map(|&label| memory.block(label).to_vec());
            rows.push(HistoryRow {
                step,
                blocks: blocks.collect(),
            });
        }
    }
    rows
}

fn moves_keys(step: &Step) -> bool {
    step.changes
        .iter()
        .any(|change| change.register == Register::Keys)
}
