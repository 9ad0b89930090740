//! The n × n comparisons of a rank sort, the column sums that they feed, and the array.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::topology::Kind;

use super::adder;
use super::cell_rows::{draw_index_row, draw_key_row, draw_number_row, draw_row_label};
use super::chip::{Chip, Tint};
use super::legend::{self, LegendEntry, Swatch};
use super::sizes::{LANE_LABEL_ROOM, LANE_LABEL_TEXT};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::label_stride;
use crate::scene::token::{ACT, BLOCK, BLOCK_WASH, INK_3, LINK, LINK_FAINT, STAGE, SUNKEN};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::figures as words;
use crate::text::sorting::names::machine_name;

/// With more keys, the legend shows a 1 as dark.
const MOST_KEYS_WITH_PALE_SWATCH: usize = 32;

/// The adder stands beside the grid if the figure's width over its height is more than this.
const LEAST_ASPECT_FOR_ADDER: f64 = 1.1;
const ADDER_WIDTH_SHARE: f64 = 0.32;
const ADDER_HEIGHT_SHARE: f64 = 0.33;
const ADDER_MARGIN: f64 = 8.0;

const WIDEST_COLUMN: f64 = 84.0;
const COLUMN_WIDTH_PER_EM: f64 = 14.0;
const TALLEST_ROW: f64 = 54.0;
/// The most rows' worth of height that the figure has besides the grid's.
const MOST_OTHER_ROWS: usize = 5;
/// The header, the sums and the keys.
const ARRAYS_WITHOUT_OUTPUT: usize = 3;
/// An array keeps this height as the grid's rows thin, unless the figure is short.
const SHORTEST_ARRAY: f64 = 24.0;
const HEIGHT_PER_SHORTEST_ARRAY: f64 = 12.0;
const INDICES_HEIGHT: f64 = 17.0;
const GRID_MARGIN: f64 = 2.0;

const NAMES_WIDTH: f64 = 34.0;
const NAMES_OFFSET: f64 = 32.0;
const ROW_KEY_GAP: f64 = 3.0;
/// A shorter row is labelled with its index rather than its key.
const SHORTEST_ROW_WITH_KEY: f64 = 11.5;

/// The arrows from the columns to their sums.
const FEED_HEIGHT_SHARE: f64 = 0.45;
const TALLEST_FEED: f64 = 20.0;
const COLUMN_WIDTH_PER_FEED_STROKE: f64 = 12.0;
const THICKEST_FEED_STROKE: f64 = 2.0;

const ANSWER_HEIGHT_SHARE: f64 = 0.66;
const ANSWER_WIDTH_SHARE: f64 = 0.9;
const SMALLEST_ANSWER_TEXT: f64 = 8.0;
const LARGEST_ANSWER_TEXT: f64 = 22.0;
const CELL_HEIGHT_PER_RADIUS: f64 = 6.0;
const LARGEST_CELL_RADIUS: f64 = 4.0;
const DENSE_GRID_RADIUS: f64 = 2.0;
const CELL_HEIGHT_PER_NEW_OUTLINE: f64 = 7.0;
const THINNEST_NEW_OUTLINE: f64 = 1.5;
const THICKEST_NEW_OUTLINE: f64 = 3.0;

/// A column of labels, and the rows beside it from the top.
struct GridStrips {
    labels: Rect,
    header: Rect,
    grid: Rect,
    feed: Rect,
    sums: Rect,
    indices: Rect,
    keys: Rect,
    output: Option<Rect>,
}

impl GridStrips {
    fn new(view: &ViewedFrame, area: Rect) -> GridStrips {
        let n = view.key_count();
        let columns = (n + 1) as f64;
        let widest_column = view
            .em(WIDEST_COLUMN)
            .max(view.looks.widest * COLUMN_WIDTH_PER_EM);
        let tallest = (n + MOST_OTHER_ROWS) as f64 * view.em(TALLEST_ROW);
        let mut area = area.at_most(point(columns * widest_column, tallest));

        // The feed and the indices count as one more row.
        let has_output = view.frame.run.uses(Register::Output);
        let rows = n + ARRAYS_WITHOUT_OUTPUT + usize::from(has_output) + 1;
        let least_pitch = view
            .em(SHORTEST_ARRAY)
            .min(area.height / HEIGHT_PER_SHORTEST_ARRAY);
        let pitch = (area.height / rows as f64).max(least_pitch);

        let labels = area.cut_left((area.width / columns).max(view.gutter(NAMES_WIDTH)));
        let header = area.cut_top(pitch);
        let output = has_output.then(|| area.cut_bottom(pitch));
        let keys = area.cut_bottom(pitch);
        let indices = area.cut_bottom(view.gutter(INDICES_HEIGHT));
        let sums = area.cut_bottom(pitch);
        let feed = area.cut_bottom((FEED_HEIGHT_SHARE * pitch).min(TALLEST_FEED));
        let grid = area.inset(0.0, GRID_MARGIN);

        GridStrips {
            labels,
            header,
            grid,
            feed,
            sums,
            indices,
            keys,
            output,
        }
    }
}

/// The latest comparison of a row's key with a column's.
#[derive(Clone, Copy)]
struct CellComparison {
    holds: bool,
    is_new: bool,
    processor: usize,
}

/// What all the cells of the grid have in common.
struct CellStyle {
    text_size: f64,
    radius: f64,
    /// There is no room to write in a cell.
    is_dense: bool,
}

impl CellStyle {
    fn new(view: &ViewedFrame, cell: Rect) -> CellStyle {
        let text_size = (ANSWER_HEIGHT_SHARE * cell.height)
            .min(ANSWER_WIDTH_SHARE * cell.width)
            .min(view.em(LARGEST_ANSWER_TEXT));

        CellStyle {
            text_size,
            radius: (cell.height / CELL_HEIGHT_PER_RADIUS).min(LARGEST_CELL_RADIUS),
            is_dense: text_size < SMALLEST_ANSWER_TEXT,
        }
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    draw_heading(scene, view, &mut area);

    let is_wide = area.width > LEAST_ASPECT_FOR_ADDER * area.height;
    if is_wide && view.frame.run.uses(Register::Adder) {
        let space = area.cut_right(ADDER_WIDTH_SHARE * area.width);
        adder::draw(scene, view, space.inset(ADDER_MARGIN, 0.0));
    } else if view.frame.run.uses(Register::Adder) {
        let space = area.cut_bottom(ADDER_HEIGHT_SHARE * area.height);
        adder::draw(scene, view, space.inset(ADDER_MARGIN, 0.0));
    }

    let strips = GridStrips::new(view, area);
    for index in 0..view.key_count() {
        draw_axis_keys(scene, view, &strips, index);
        draw_feed(scene, view, strips.feed, index);
    }
    draw_cells(scene, view, strips.grid);
    draw_arrays(scene, view, &strips);
}

fn draw_heading(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect) {
    let title = match view.frame.run.topology.kind {
        Kind::Single => "",
        kind => view.say(machine_name(kind)),
    };
    let fill = if view.key_count() > MOST_KEYS_WITH_PALE_SWATCH {
        BLOCK
    } else {
        BLOCK_WASH
    };

    let entry = LegendEntry::new(view, Swatch::Patch(fill), words::GRID_ONE);
    legend::heading(scene, view, area, title, &[entry]);
}

/// A key of the input, over its column and beside its row.
fn draw_axis_keys(scene: &mut Scene, view: &ViewedFrame, strips: &GridStrips, index: usize) {
    let n = view.key_count();
    let key = view.frame.run.input[index];
    let only_comparison = match view.frame.step.comparisons[..] {
        [only] => Some(only),
        _ => None,
    };

    let is_column_compared = only_comparison.is_some_and(|made| made.second == key);
    let over = strips.header.column(index, n).spaced();
    Chip::copy_of(key)
        .active_if(is_column_compared)
        .draw(scene, view, over);

    let beside = Rect {
        x: strips.labels.x,
        width: strips.labels.width - ROW_KEY_GAP,
        ..strips.grid.row(index, n)
    };
    if beside.height >= SHORTEST_ROW_WITH_KEY {
        let is_row_compared = only_comparison.is_some_and(|made| made.first == key);
        Chip::copy_of(key)
            .active_if(is_row_compared)
            .draw(scene, view, beside.spaced());
    } else if index.is_multiple_of(label_stride(LANE_LABEL_ROOM, beside.height)) {
        let item = scene.on(Layer::Tags);
        item.text(
            beside.at(1.0, 0.5),
            index.to_string(),
            LANE_LABEL_TEXT,
            INK_3,
        )
        .mono()
        .end();
    }
}

fn draw_feed(scene: &mut Scene, view: &ViewedFrame, strip: Rect, index: usize) {
    let column = strip.column(index, view.key_count());
    let colour = if view.is_written(Register::Rank, index) {
        ACT
    } else {
        LINK_FAINT
    };
    let width = (column.width / COLUMN_WIDTH_PER_FEED_STROKE).min(THICKEST_FEED_STROKE);

    let ends = [column.at(0.5, 0.0), column.at(0.5, 1.0)];
    scene.on(Layer::Links).arrow(&ends, colour, width);
}

fn draw_arrays(scene: &mut Scene, view: &ViewedFrame, strips: &GridStrips) {
    let output = view.memory().row(Register::Output);
    let input_chip = |key: Key| {
        if output.contains(&key.into()) {
            Chip::copy_of(key).tinted(Tint::Ghost)
        } else {
            Chip::of(key)
        }
    };
    draw_number_row(scene, view, strips.sums, Register::Rank);
    draw_index_row(scene, view, strips.indices);
    draw_key_row(scene, view, strips.keys, Register::Keys, input_chip);

    let names = Rect {
        x: strips.labels.right() - view.em(NAMES_OFFSET),
        width: view.em(NAMES_WIDTH),
        ..strips.labels
    };
    draw_row_label(scene, view, names, strips.sums, "C");
    draw_row_label(scene, view, names, strips.keys, "A");

    if let Some(row) = strips.output {
        draw_key_row(scene, view, row, Register::Output, Chip::of);
        draw_row_label(scene, view, names, row, "B");
    }
}

/// Row by row.
fn answers_so_far(view: &ViewedFrame) -> Vec<Option<CellComparison>> {
    let n = view.key_count();
    let frame = view.frame;
    let mut answers = vec![None; n * n];

    for (index, step) in frame.run.steps[..=frame.index].iter().enumerate() {
        for made in &step.comparisons {
            let place = made.first.index() * n + made.second.index();
            answers[place] = Some(CellComparison {
                holds: made.holds,
                is_new: index == frame.index,
                processor: made.processor,
            });
        }
    }
    answers
}

fn draw_cells(scene: &mut Scene, view: &ViewedFrame, grid: Rect) {
    let n = view.key_count();
    let cell_at = |row: usize, column: usize| grid.row(row, n).column(column, n).spaced();
    let style = CellStyle::new(view, cell_at(0, 0));

    // One outline stands in for the empty cells.
    if style.is_dense {
        let item = scene.on(Layer::Backdrop);
        item.rect(grid, DENSE_GRID_RADIUS).stroke(LINK_FAINT, 1.0);
    }

    for (place, answer) in answers_so_far(view).into_iter().enumerate() {
        let row = place / n;
        let column = place % n;
        let cell = cell_at(row, column);

        let item = scene.on(Layer::Nodes);
        if let Some(answer) = answer {
            draw_answer(item, view, &style, cell, answer);
        } else if !style.is_dense && row != column {
            item.rect(cell, style.radius).fill(SUNKEN);
        }
    }
}

fn draw_answer(
    item: &mut Item,
    view: &ViewedFrame,
    style: &CellStyle,
    cell: Rect,
    answer: CellComparison,
) {
    // Pale, so that a 1 is not taken for a key; dark where there is no room to write it.
    let fill = if !answer.holds {
        STAGE
    } else if style.is_dense || view.is_thumbnail() {
        BLOCK
    } else {
        BLOCK_WASH
    };
    let mark = item.rect(cell, style.radius).fill(fill);

    // When a step fills more than a row's worth of cells, only its legible 1s are outlined.
    let are_few_new = view.frame.step.comparisons.len() <= view.key_count();
    let is_legible_one = answer.holds && !style.is_dense;
    if answer.is_new && (are_few_new || is_legible_one) {
        let width = cell.height / CELL_HEIGHT_PER_NEW_OUTLINE;
        mark.stroke(ACT, width.clamp(THINNEST_NEW_OUTLINE, THICKEST_NEW_OUTLINE));
    } else if !style.is_dense {
        mark.stroke(if answer.holds { BLOCK } else { LINK }, 1.0);
    }

    if !style.is_dense {
        let text = if answer.holds { "1" } else { "0" };
        let ink = if answer.holds { BLOCK } else { INK_3 };
        item.text(cell.centre(), text, style.text_size, ink)
            .bold_if(answer.holds);
        item.target = Some(Target::Processor(answer.processor));
    }
}
