//! The arrays behind the pivot tree, and the writes that processors aim at their cells.

use lockstep_sorting::memory::Register;
use lockstep_sorting::step::{CONTESTED, Write};

use super::cell_rows::{draw_index_row, draw_key_row, draw_number_row, draw_row_label};
use super::chip::Chip;
use super::legend::{self, LegendEntry, Swatch};
use super::pen::Pen;
use super::sizes::NARROW_FIGURE;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{Dash, text_width};
use crate::scene::token::{ACT, INK_2, INK_3, LINK_FAINT, STAGE};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::figures as words;
use crate::text::sorting::names::{machine_name, register_name};

/// In less height than this, only the keys are shown.
const LEAST_HEIGHT_FOR_ALL_ARRAYS: f64 = 200.0;
const LEAST_GUTTER_FOR_FULL_NAMES: f64 = 70.0;
const INDICES_HEIGHT: f64 = 15.0;

/// The height is shared by four arrays and the processors, whose room is mostly margin for arrows.
const ALL_ROWS: f64 = 7.0;
const PROCESSOR_ROWS: f64 = 3.0;
const ARROW_ROWS: f64 = 1.05;

const PROCESSOR_MARGIN_SHARE: f64 = 0.05;
const PROCESSOR_TEXT: f64 = 12.0;
const PROCESSOR_PADDING: f64 = 4.0;
const NARROWEST_DASHED_PROCESSOR: f64 = 16.0;
const WINNER_OUTLINE: Pen = Pen::new(ACT, 2.0);
const LOSER_OUTLINE: Pen = Pen::new(INK_3, 1.0);
const IDLE_OUTLINE: Pen = Pen::new(LINK_FAINT, 1.0);

/// With more keys, only the writes that land are drawn, and thinly.
const MOST_KEYS_WITH_LOST_WRITES: usize = 24;
const LANDING_WRITE: Pen = Pen::new(ACT, 2.0);
const THIN_LANDING_WRITE: Pen = Pen::new(ACT, 1.2);
const LOST_WRITE: Pen = Pen::new(INK_3, 1.1);
const LOST_WRITE_SWATCH: Swatch = Swatch::Line(Pen::new(INK_3, 1.3), Dash::Dashed);

/// The lanes take this share of the way from the processors to the cells.
const LANES_SHARE: f64 = 0.72;
const DEPTH_IN_LANE_SHARE: f64 = 0.7;
/// How far across its cell an arrow ends.
const LANDING_ACROSS_SHARE: f64 = 0.38;
const LOST_ACROSS_SHARE: f64 = 0.66;

/// The room that is left for rows, and the column for their names.
struct MemoryTable {
    rest: Rect,
    labels: Rect,
    pitch: f64,
    has_full_names: bool,
}

impl MemoryTable {
    /// Draws an array of numbers in the next row, and returns that row.
    fn add_array(&mut self, scene: &mut Scene, view: &ViewedFrame, register: Register) -> Rect {
        let row = self.rest.cut_top(self.pitch);
        draw_number_row(scene, view, row, register);

        let name = view.say(register_name(register));
        let name = if self.has_full_names {
            format!("{name}[i]")
        } else {
            name.into()
        };
        draw_row_label(scene, view, self.labels, row, &name);
        row
    }
}

/// The child pointers while the tree grows, and sizes and ranks afterwards.
pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect, gutter: f64) {
    let is_brief = area.height < LEAST_HEIGHT_FOR_ALL_ARRAYS;
    draw_heading(scene, view, &mut area, is_brief);

    let labels = area.cut_left(gutter);
    draw_index_row(scene, view, area.cut_top(view.em(INDICES_HEIGHT)));

    let pitch = if is_brief {
        area.height
    } else {
        area.height / ALL_ROWS
    };
    let keys = area.cut_top(pitch);
    draw_key_row(scene, view, keys, Register::Keys, |key| {
        Chip::of(key).moving_copy("cell")
    });
    draw_row_label(scene, view, labels, keys, "A[i]");
    if is_brief {
        return;
    }

    let mut table = MemoryTable {
        rest: area,
        labels,
        pitch,
        has_full_names: gutter >= LEAST_GUTTER_FOR_FULL_NAMES,
    };
    table.add_array(scene, view, Register::Parent);

    if view.memory().holds(Register::Size) {
        for register in [
            Register::LeftChild,
            Register::RightChild,
            Register::Size,
            Register::Rank,
        ] {
            table.add_array(scene, view, register);
        }
    } else {
        draw_contested_arrays(scene, view, table);
    }
}

fn draw_heading(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect, is_brief: bool) {
    let machine = view.say(machine_name(view.frame.run.topology.kind));
    let title = if area.width < NARROW_FIGURE {
        machine.into()
    } else {
        format!("{} · {machine}", view.say(words::SHARED_MEMORY))
    };

    let entries = [
        LegendEntry::new(
            view,
            Swatch::Line(LANDING_WRITE, Dash::Solid),
            words::WRITE_LANDS,
        ),
        LegendEntry::new(view, LOST_WRITE_SWATCH, words::WRITE_LOST),
    ];
    let shown: &[_] = if is_brief { &[] } else { &entries };
    legend::heading(scene, view, area, &title, shown);
}

/// The processors stand between the two arrays that they write to.
fn draw_contested_arrays(scene: &mut Scene, view: &ViewedFrame, mut table: MemoryTable) {
    let left = table.add_array(scene, view, Register::LeftChild);
    let between = table.rest.cut_top(PROCESSOR_ROWS * table.pitch);
    let right = table.add_array(scene, view, Register::RightChild);

    let processors = between.inset(0.0, ARROW_ROWS * table.pitch);
    let name = if table.has_full_names {
        view.say(words::PROCESSORS)
    } else {
        "P"
    };
    draw_row_label(scene, view, table.labels, processors, name);
    for label in 0..view.key_count() {
        draw_processor(
            scene,
            view,
            processors.column(label, view.key_count()),
            label,
        );
    }

    draw_writes(scene, view, processors, left, Register::LeftChild);
    draw_writes(scene, view, processors, right, Register::RightChild);
}

fn draw_processor(scene: &mut Scene, view: &ViewedFrame, column: Rect, label: usize) {
    let is_its_bid =
        |write: &&Write| write.processor == label && CONTESTED.contains(&write.register);
    let bid = view.frame.step.writes.iter().find(is_its_bid);
    let has_won = bid.is_some_and(|write| write.lands);
    let has_lost = bid.is_some_and(|write| !write.lands);

    let (state, ink, pen) = match bid {
        Some(_) if has_won => (view.say(words::WINS), ACT, WINNER_OUTLINE),
        Some(_) => (view.say(words::LOSES), INK_2, LOSER_OUTLINE),
        None if view.frame.index == 0 => ("", INK_3, IDLE_OUTLINE),
        None => (view.say(words::DONE), INK_3, IDLE_OUTLINE),
    };
    let description = format!("P{label} {state}");

    let cell = column.inset(PROCESSOR_MARGIN_SHARE * column.width, 0.0);
    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Processor(label));
    item.tooltip = Some(description.as_str().into());
    item.rect(cell, cell.height / 2.0)
        .fill(STAGE)
        .stroke(pen.colour, pen.width)
        .dashed_if(has_lost && cell.width > NARROWEST_DASHED_PROCESSOR);

    let size = view.em(PROCESSOR_TEXT);
    let forms = [description, format!("P{label}"), label.to_string()];
    let fits = |text: &String| text_width(text, size) + PROCESSOR_PADDING < cell.width;
    if let Some(text) = forms.into_iter().find(fits) {
        item.text(cell.centre(), text, size, ink).bold_if(has_won);
    }
}

/// Two lanes for each cell written, with the losers' writes nearer the cell than the winner's.
fn draw_writes(
    scene: &mut Scene,
    view: &ViewedFrame,
    processors: Rect,
    cells: Rect,
    register: Register,
) {
    let n = view.key_count();
    let is_crowded = n > MOST_KEYS_WITH_LOST_WRITES;
    let contests = view.frame.step.writes_by_cell(&[register]);
    let lanes = 2 * contests.len();

    let goes_up = cells.y < processors.y;
    let start_y = if goes_up {
        processors.y
    } else {
        processors.bottom()
    };
    let end_y = if goes_up { cells.bottom() } else { cells.y };

    let item = scene.on(Layer::Links);
    for (nth, contest) in contests.iter().enumerate() {
        for write in contest {
            let pen = match (write.lands, is_crowded) {
                (true, false) => LANDING_WRITE,
                (true, true) => THIN_LANDING_WRITE,
                (false, false) => LOST_WRITE,
                (false, true) => continue,
            };

            let lane = 2 * nth + usize::from(!write.lands);
            let depth = lane as f64 + DEPTH_IN_LANE_SHARE;
            let lane_y = start_y + (end_y - start_y) * LANES_SHARE * depth / lanes as f64;

            let across = if write.lands {
                LANDING_ACROSS_SHARE
            } else {
                LOST_ACROSS_SHARE
            };
            let start_x = processors.column(write.processor, n).centre().x;
            let end_x = cells.column(write.index, n).at(across, 0.0).x;

            let path = [
                point(start_x, start_y),
                point(start_x, lane_y),
                point(end_x, lane_y),
                point(end_x, end_y),
            ];
            item.arrow(&path, pen.colour, pen.width)
                .dashed_if(!write.lands);
        }
    }
}
