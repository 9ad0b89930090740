//! The memory of a user's program on a PRAM or on one processor: A, the shared arrays, and between
//! them whoever is at work.

use lockstep_sorting::memory::{Register, Value};

use super::cell_rows::draw_row_label;
use super::chip::Chip;
use super::legend::{self, LegendEntry, Swatch};
use super::viewed_frame::ViewedFrame;
use super::{blame, writers};
use crate::scene::geometry::{ORIGIN, Rect, point};
use crate::scene::mark::{label_stride, shortened, text_width};
use crate::scene::token::{ACT, ACT_WASH, ERROR, INK, INK_3, SUNKEN};
use crate::scene::{Layer, Scene};
use crate::text::sorting::figures as words;
use crate::text::sorting::wording::signed;

const LABELS_WIDTH: f64 = 46.0;
const WIDEST_COLUMN: f64 = 84.0;
const TALLEST_ROW: f64 = 44.0;
const TALLEST_BARS: f64 = 190.0;
const SHORTEST_BARS: f64 = 30.0;
/// In rows of cells: the least that the bars get, and a gap between two arrays.
const BARS_ROWS: f64 = 1.5;
const GAP_ROWS: f64 = 0.3;
const WRITERS_HEIGHT: f64 = 104.0;
const WRITERS_HEIGHT_SHARE: f64 = 0.28;
const BAR_MARGIN_SHARE: f64 = 0.1;

/// Cells past these many rows of one array, and arrays past these many, are left out.
const MOST_ROWS: usize = 64;
const MOST_ARRAYS: usize = 12;

const INDICES_HEIGHT: f64 = 16.0;
const INDEX_TEXT: f64 = 11.0;
const INDEX_ROOM: f64 = 20.0;

const CELL_RADIUS: f64 = 4.0;
const CELL_OUTLINE: f64 = 2.0;
const CELL_WIDTH_PER_OUTLINE: f64 = 10.0;
const NUMBER_HEIGHT_SHARE: f64 = 0.6;
const NUMBER_WIDTH_SHARE: f64 = 0.9;
const SMALLEST_NUMBER_TEXT: f64 = 7.0;
const LARGEST_NUMBER_TEXT: f64 = 18.0;

const POINTERS_HEIGHT: f64 = 44.0;
const POINTER_TEXT: f64 = 14.0;
const POINTER_HEAD_EMS: f64 = 0.6;
const FIRST_NAME_DROP_EMS: f64 = 1.15;
const NAME_PITCH_EMS: f64 = 1.0;
const MOST_NAMES_AT_A_CELL: usize = 2;

/// An array, and where its cells are.
struct Table {
    register: Register,
    name: String,
    length: usize,
    columns: usize,
    rows: usize,
    area: Rect,
}

impl Table {
    /// One of up to twice the length of A is one row. A longer one is folded at that length.
    fn new(register: Register, name: &str, length: usize, n: usize) -> Table {
        let columns = if length <= 2 * n { length.max(n) } else { n };
        Table {
            register,
            name: name.into(),
            length,
            columns,
            rows: length.div_ceil(columns).clamp(1, MOST_ROWS),
            area: Rect::of_size(ORIGIN),
        }
    }

    /// None for one that is left out.
    fn cell(&self, index: usize) -> Option<Rect> {
        let row = index / self.columns;
        let is_drawn = index < self.length && row < self.rows;
        is_drawn.then(|| {
            self.area
                .row(row, self.rows)
                .column(index % self.columns, self.columns)
                .spaced()
        })
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    legend::footer(scene, view, &mut area, &legend_entries(view));
    blame::draw_missing_keys(scene, view, &mut area);

    let n = view.key_count();
    let mut keys = Table::new(Register::Keys, "A", n, n);
    let mut shared = shared_tables(view);

    let widest = view.gutter(LABELS_WIDTH) + n as f64 * view.em(WIDEST_COLUMN);
    let mut area = area.at_most(point(widest.max(area.width / 2.0), area.height));
    let labels = area.cut_left(view.gutter(LABELS_WIDTH));

    let is_pram = view.frame.run.topology.kind.is_pram();
    let writers_height = view
        .em(WRITERS_HEIGHT)
        .min(WRITERS_HEIGHT_SHARE * area.height);
    let for_rows = area.height - writers_height - view.gutter(INDICES_HEIGHT);
    let shared_rows: f64 = shared
        .iter()
        .map(|table| table.rows as f64 + GAP_ROWS)
        .sum();
    // A keeps a readable height, however many rows the others have.
    let keys_height =
        (for_rows / (BARS_ROWS + 1.0 + shared.len() as f64)).min(view.em(TALLEST_ROW));
    let row_height =
        ((for_rows - (BARS_ROWS + 1.0) * keys_height) / shared_rows.max(1.0)).min(keys_height);
    let bars_height =
        (for_rows - keys_height - shared_rows * row_height).min(view.em(TALLEST_BARS));

    let used = bars_height + keys_height + shared_rows * row_height + area.height - for_rows;
    let mut area = area.at_most(point(area.width, used));
    let bars = area.cut_top(bars_height);
    let indices = area.cut_top(view.gutter(INDICES_HEIGHT));
    keys.area = area.cut_top(keys_height);
    let mut between = area.cut_top(writers_height);
    for table in &mut shared {
        table.area = area.cut_top(table.rows as f64 * row_height);
        area.cut_top(GAP_ROWS * row_height);
    }

    draw_bars(scene, view, bars);
    draw_indices(scene, view, indices);
    shared.insert(0, keys);
    for table in &shared {
        draw_table(scene, view, table, labels);
    }

    if is_pram {
        let cell_of = |register, index| {
            shared
                .iter()
                .find(|table| table.register == register)?
                .cell(index)
        };
        writers::draw_processors(scene, view, between, &cell_of);
    } else {
        draw_pointers(
            scene,
            view,
            between.cut_top(view.em(POINTERS_HEIGHT).min(between.height / 2.0)),
        );
        writers::draw_variables(scene, view, between);
    }
}

fn shared_tables(view: &ViewedFrame) -> Vec<Table> {
    let names = view
        .frame
        .run
        .written
        .iter()
        .flat_map(|written| written.names());
    let tables = names.filter_map(|(register, name)| {
        Some(Table::new(
            register,
            &name.text,
            name.cells?,
            view.key_count(),
        ))
    });
    tables.take(MOST_ARRAYS).collect()
}

fn legend_entries(view: &ViewedFrame) -> Vec<LegendEntry> {
    let step = view.frame.step;
    let mut entries = Vec::from_iter(blame::legend_entry(view));
    entries.extend(writers::legend_entries(view));

    if is_serial(view) && !step.comparisons.is_empty() {
        entries.push(LegendEntry::new(
            view,
            Swatch::Outline(ACT),
            words::COMPARED,
        ));
    } else if view.failure().is_none() && !step.writes.is_empty() {
        entries.push(LegendEntry::new(view, Swatch::Outline(ACT), words::WRITTEN));
    }
    entries.push(legend::shades(view));
    entries
}

fn is_serial(view: &ViewedFrame) -> bool {
    view.frame.step.activities.len() == 1
}

/// What a lone processor compares, or else what is written.
fn is_active(view: &ViewedFrame, register: Register, index: usize) -> bool {
    let is_comparing = is_serial(view) && !view.frame.step.comparisons.is_empty();
    match view.memory().get(register, index).key() {
        Some(key) if is_comparing && register == Register::Keys => view.is_compared(key),
        _ => view.failure().is_none() && view.is_written(register, index),
    }
}

fn draw_bars(scene: &mut Scene, view: &ViewedFrame, area: Rect) {
    if area.height < SHORTEST_BARS {
        return;
    }
    for index in 0..view.key_count() {
        let column = area.column(index, view.key_count());
        if let Some(key) = view.memory().get(Register::Keys, index).key() {
            let bar =
                Chip::of(key)
                    .moving_copy("bar")
                    .active_if(is_active(view, Register::Keys, index));
            bar.draw_bar(
                scene,
                view,
                column.inset(BAR_MARGIN_SHARE * column.width, 0.0),
            );
        }
    }
}

fn draw_indices(scene: &mut Scene, view: &ViewedFrame, row: Rect) {
    let n = view.key_count();
    let stride = label_stride(view.em(INDEX_ROOM), row.width / n as f64);

    let item = scene.on(Layer::Tags);
    for index in (0..n).step_by(stride) {
        item.text(
            row.column(index, n).centre(),
            index.to_string(),
            view.em(INDEX_TEXT),
            INK_3,
        )
        .mono();
    }
}

fn draw_table(scene: &mut Scene, view: &ViewedFrame, table: &Table, labels: Rect) {
    let is_cut_short = table.rows * table.columns < table.length;
    let name = shortened(&table.name, SMALLEST_NUMBER_TEXT, labels.width);
    let name = if is_cut_short {
        format!("{name}…")
    } else {
        name
    };
    draw_row_label(scene, view, labels, table.area, &name);

    for (index, cell) in (0..table.length).map_while(|index| Some((index, table.cell(index)?))) {
        let is_active = is_active(view, table.register, index);
        match view.memory().get(table.register, index) {
            Value::Key(key) => {
                let chip = if table.register == Register::Keys {
                    Chip::of(*key)
                } else {
                    Chip::copy_of(*key)
                };
                chip.active_if(is_active).draw(scene, view, cell);
            }
            value => draw_number(scene, view, cell, value, is_active),
        }

        if view.failure().is_some() && view.is_written(table.register, index) {
            scene
                .on(Layer::Outlines)
                .rect(cell, CELL_RADIUS)
                .stroke(ERROR, 2.0 * CELL_OUTLINE);
        }
    }
}

fn draw_number(scene: &mut Scene, view: &ViewedFrame, cell: Rect, value: &Value, is_written: bool) {
    let item = scene.on(Layer::Nodes);
    let mark = item.rect(cell, CELL_RADIUS.min(cell.height / 2.0));
    if is_written {
        mark.fill(ACT_WASH)
            .stroke(ACT, CELL_OUTLINE.min(cell.width / CELL_WIDTH_PER_OUTLINE));
    } else {
        mark.fill(SUNKEN);
    }

    let text = signed(value.number());
    let size = (NUMBER_HEIGHT_SHARE * cell.height)
        .min(NUMBER_WIDTH_SHARE * cell.width / text_width(&text, 1.0))
        .min(view.em(LARGEST_NUMBER_TEXT));
    let ink = match value {
        _ if is_written => ACT,
        Value::Empty => INK_3,
        _ => INK,
    };

    if size >= SMALLEST_NUMBER_TEXT {
        item.text(cell.centre(), text, size, ink)
            .bold_if(is_written);
    } else {
        item.tooltip = Some(text.into());
    }
}

/// The variables that the program indexes A with, under their cells.
fn draw_pointers(scene: &mut Scene, view: &ViewedFrame, strip: Rect) {
    let size = view
        .em(POINTER_TEXT)
        .min(strip.height / (FIRST_NAME_DROP_EMS + 2.0 * NAME_PITCH_EMS));
    let variables = view
        .frame
        .run
        .written
        .iter()
        .flat_map(|written| written.variables());
    let mut pointed_at = Vec::new();

    for (nth, (register, name)) in variables
        .enumerate()
        .filter(|(_, (_, name))| name.is_pointer)
    {
        let Value::Number(index) = *view.memory().get(register, 0) else {
            continue;
        };
        let Some(index) = usize::try_from(index)
            .ok()
            .filter(|&index| index < view.key_count())
        else {
            continue;
        };
        let above = pointed_at.iter().filter(|&&other| other == index).count();
        pointed_at.push(index);
        if above >= MOST_NAMES_AT_A_CELL {
            continue;
        }

        let column = strip.column(index, view.key_count());
        let drop = size * (FIRST_NAME_DROP_EMS + NAME_PITCH_EMS * above as f64);
        let item = scene.moving(Layer::Tags, ("pointer", nth), column.at(0.5, 0.0));
        item.arrowhead(point(0.0, 1.0), ORIGIN, POINTER_HEAD_EMS * size, ACT);
        let text = shortened(&name.text, size, column.width.max(2.0 * size));
        item.text(point(0.0, drop), text, size, ACT).mono().bold();
    }
}
