//! One processor's array, as bars over cells, with its pointers beneath.

use lockstep_sorting::memory::Register;
use lockstep_sorting::step::Step;
use lockstep_sorting::variable::Role;

use super::chip::{Chip, Tint};
use super::legend;
use super::sizes::HIGHLIGHT_RADIUS;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Rect, point};
use crate::scene::mark::{label_stride, text_width};
use crate::scene::token::{ACT, INK, INK_2, INK_3, SUNKEN};
use crate::scene::{Layer, Scene};
use crate::text::sorting::figures as words;

const WIDEST_COLUMN: f64 = 96.0;
const TALLEST_FIGURE: f64 = 520.0;

const BAR_MARGIN_SHARE: f64 = 0.1;
const BAR_END_MARGIN: f64 = 3.0;

/// The row of cells is drawn if a column is this wide for each em of a label, up to a limit.
const CELL_WIDTH_PER_EM: f64 = 14.0;
const MOST_EMS_NEEDING_ROOM: f64 = 2.0;
const SHORTEST_CELL: f64 = 26.0;
const TALLEST_CELL: f64 = 58.0;

const RANGE_OVERHANG: f64 = 2.0;
const OUT_OF_RANGE_OPACITY: f64 = 0.5;

const INDICES_HEIGHT: f64 = 20.0;
const INDEX_TEXT: f64 = 11.5;
const INDEX_ROOM: f64 = 17.0;

const CAPTION_HEIGHT: f64 = 24.0;
const CAPTION_TEXT: f64 = 14.0;
const CAPTION_MARGIN: f64 = 2.0;

const POINTERS_HEIGHT: f64 = 58.0;
const POINTER_TEXT: f64 = 15.0;
const POINTER_GAP: f64 = 3.0;
const POINTER_WIDTH_EMS: f64 = 0.75;
const POINTER_HEAD_EMS: f64 = 0.6;
const FIRST_LETTER_DROP_EMS: f64 = 1.15;
const LETTER_PITCH_EMS: f64 = 1.05;
const DEEPEST_LETTER: usize = 2;

/// The figure's rows, from the top.
struct ArrayStrips {
    bars: Rect,
    /// Without height when the columns are too narrow for cells.
    cells: Rect,
    indices: Rect,
    pointers: Rect,
    /// The width of a column.
    pitch: f64,
}

impl ArrayStrips {
    fn new(view: &ViewedFrame, area: Rect) -> ArrayStrips {
        let n = view.key_count() as f64;
        let largest = point(n * view.em(WIDEST_COLUMN), view.em(TALLEST_FIGURE));
        let mut area = area.at_most(largest);
        let pitch = area.width / n;

        let label_ems = view.looks.widest.clamp(1.0, MOST_EMS_NEEDING_ROOM);
        let cell_height = if pitch >= CELL_WIDTH_PER_EM * label_ems {
            pitch.clamp(SHORTEST_CELL, view.em(TALLEST_CELL))
        } else {
            0.0
        };

        let pointers = area.cut_bottom(view.gutter(POINTERS_HEIGHT));
        let indices = area.cut_bottom(view.gutter(INDICES_HEIGHT));
        let cells = area.cut_bottom(cell_height);
        area.cut_top(view.gutter(CAPTION_HEIGHT));

        ArrayStrips {
            bars: area,
            cells,
            indices,
            pointers,
            pitch,
        }
    }

    fn has_cells(&self) -> bool {
        self.cells.height > 0.0
    }
}

/// The cells that are being partitioned.
#[derive(Clone, Copy)]
struct Partition {
    first: usize,
    last: usize,
}

impl Partition {
    fn of(view: &ViewedFrame) -> Option<Partition> {
        if view.frame.is_last() {
            return None;
        }
        Some(Partition {
            first: view.frame.step.in_role(Role::RangeFirst)?,
            last: view.frame.step.in_role(Role::RangeLast)?,
        })
    }

    fn contains(self, index: usize) -> bool {
        (self.first..=self.last).contains(&index)
    }

    /// The pivot, the low part and the high part.
    fn tint(self, step: &Step, index: usize) -> Tint {
        let Some(low_part_last) = step.in_role(Role::LowPartLast) else {
            let is_pivot = step.in_role(Role::ChosenPivot).is_some() && index == self.first;
            return if is_pivot { Tint::Pivot } else { Tint::Rank };
        };

        // The pivot waits in the first cell during the scan, and then moves between the parts.
        let scanned = step.in_role(Role::Scanned);
        let pivot = if scanned.is_some() {
            self.first
        } else {
            low_part_last
        };
        let swept = self.first..=scanned.unwrap_or(self.last);

        if index == pivot {
            Tint::Pivot
        } else if swept.contains(&index) {
            Tint::of_side(index > low_part_last)
        } else {
            Tint::Rank
        }
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let step = view.frame.step;
    let is_partitioning = step.in_role(Role::RangeFirst).is_some() && !view.frame.is_last();
    let entries = if is_partitioning {
        legend::sides(view)
    } else {
        vec![legend::shades(view)]
    };
    legend::footer(scene, view, &mut area, &entries);

    let strips = ArrayStrips::new(view, area);
    let partition = Partition::of(view);
    if let Some(partition) = partition {
        draw_range(scene, view, &strips, partition);
    }

    let mut captions = Vec::new();
    for index in 0..view.key_count() {
        let Some(key) = view.memory().get(Register::Keys, index).key() else {
            continue;
        };
        let tint = partition.map_or(Tint::Rank, |partition| partition.tint(step, index));
        let is_active = view.is_compared(key) && tint != Tint::Pivot && !view.frame.is_last();
        let chip = Chip::of(key).tinted(tint).active_if(is_active);

        let is_in_range = partition.is_none_or(|partition| partition.contains(index));
        let opacity = if is_in_range {
            1.0
        } else {
            OUT_OF_RANGE_OPACITY
        };
        draw_key(scene, view, &strips, index, chip, opacity);
        draw_index(scene, view, &strips, index);

        // Without cells, only the caption gives the values that are being compared.
        let name = view.looks.name(key);
        if tint == Tint::Pivot {
            captions.push(format!("{} {name}", view.say(words::PIVOT)));
        } else if view.is_compared(key) && !strips.has_cells() {
            captions.push(name.to_string());
        }
    }

    let focus = match partition {
        Some(partition) => partition.first,
        None => step.in_role(Role::Cursor).unwrap_or(0),
    };
    draw_caption(scene, view, strips.bars, focus, captions.join(" · "));
    draw_pointers(scene, view, strips.pointers);
}

fn draw_range(scene: &mut Scene, view: &ViewedFrame, strips: &ArrayStrips, partition: Partition) {
    let whole = strips.bars.union(strips.indices);
    let first = whole.column(partition.first, view.key_count());
    let last = whole.column(partition.last, view.key_count());
    let wash = first.union(last).inset(0.0, -RANGE_OVERHANG);

    scene
        .on(Layer::Backdrop)
        .rect(wash, HIGHLIGHT_RADIUS)
        .fill(SUNKEN);
}

fn draw_key(
    scene: &mut Scene,
    view: &ViewedFrame,
    strips: &ArrayStrips,
    index: usize,
    chip: Chip,
    opacity: f64,
) {
    // Animation follows one original: the cell if there is one, and otherwise the bar.
    let mut bar = chip;
    if strips.has_cells() {
        let cell = strips.cells.column(index, view.key_count()).spaced();
        chip.draw(scene, view, cell).opacity = opacity;
        bar = chip.moving_copy("bar");
    }

    let column = strips.bars.column(index, view.key_count());
    let column = column.inset(BAR_MARGIN_SHARE * strips.pitch, BAR_END_MARGIN);
    bar.draw_bar(scene, view, column).opacity = opacity;
}

fn draw_index(scene: &mut Scene, view: &ViewedFrame, strips: &ArrayStrips, index: usize) {
    let stride = label_stride(view.em(INDEX_ROOM), strips.pitch);
    if index.is_multiple_of(stride) {
        let at = strips.indices.column(index, view.key_count()).centre();
        let item = scene.on(Layer::Tags);
        item.text(at, index.to_string(), view.em(INDEX_TEXT), INK_3)
            .mono();
    }
}

/// Over the bar at `focus`, or as near as the figure's edges allow.
fn draw_caption(scene: &mut Scene, view: &ViewedFrame, bars: Rect, focus: usize, caption: String) {
    let size = view.em(CAPTION_TEXT);
    let half_width = text_width(&caption, size) / 2.0;
    let leftmost = half_width + CAPTION_MARGIN;
    let rightmost = scene.size.x - half_width - CAPTION_MARGIN;

    // Not `clamp`, which panics when the caption is wider than the figure.
    let wanted = bars.column(focus, view.key_count()).centre().x;
    let x = wanted.min(rightmost).max(leftmost);

    let at = point(x, bars.y - size);
    scene.on(Layer::Tags).text(at, caption, size, INK).bold();
}

/// Pointers that would collide are written one under the other.
fn draw_pointers(scene: &mut Scene, view: &ViewedFrame, strip: Rect) {
    let size = view.em(POINTER_TEXT);
    let mut placed: Vec<f64> = Vec::new();

    for &(variable, index) in &view.frame.step.variables {
        let column = strip.column(index, view.key_count());
        let tip = column.at(0.5, 0.0) + point(0.0, POINTER_GAP);

        let collides = |x: f64| (x - tip.x).abs() < POINTER_WIDTH_EMS * size;
        let collisions = placed.iter().filter(|&&x| collides(x)).count();
        let depth = collisions.min(DEEPEST_LETTER) as f64;
        let drop = size * (FIRST_LETTER_DROP_EMS + LETTER_PITCH_EMS * depth);
        placed.push(tip.x);

        let colour = match variable.role {
            Some(Role::RangeFirst | Role::RangeLast) => INK_2,
            _ => ACT,
        };
        let item = scene.moving(Layer::Tags, ("pointer", variable.letter as usize), tip);
        item.arrowhead(point(0.0, 1.0), ORIGIN, POINTER_HEAD_EMS * size, colour);
        item.text(point(0.0, drop), variable.letter, size, colour)
            .mono()
            .bold();
    }
}
