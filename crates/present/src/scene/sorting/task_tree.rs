//! Quicksort's tasks, one row for each level, each spread over the processors where its keys will
//! end.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};

use super::chip::{Chip, Tint};
use super::legend::{self, LegendEntry, Swatch};
use super::pen::Pen;
use super::sizes::NARROW_FIGURE;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{label_stride, mono_width, text_width};
use crate::scene::token::{ACT, ACT_WASH, INK_2, INK_3, LINK, NODE_EDGE, STAGE, SUNKEN};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::figures as words;

const WIDEST_COLUMN: f64 = 110.0;

const LABELS_WIDTH: f64 = 66.0;
const NARROW_LABELS_WIDTH: f64 = 44.0;
const LABEL_TEXT: f64 = 12.0;
const LEVEL_NAME_EMS: f64 = 5.3;
const LEVEL_NAME_LIFT_EMS: f64 = 0.6;
const BUSY_COUNT_DROP_EMS: f64 = 0.65;
const BUSY_COUNT_GAP: f64 = 5.0;

const FEWEST_LEVELS: usize = 2;
const LEAST_PITCH: f64 = 48.0;
const GREATEST_PITCH: f64 = 130.0;
/// Shares of the pitch: a level's keys, and the margin under them. The rest is for arrows.
const KEYS_HEIGHT_SHARE: f64 = 0.56;
const BOTTOM_MARGIN_SHARE: f64 = 0.12;
const TALLEST_KEYS: f64 = 50.0;

/// How far a task's outline reaches over and under its strip, and keeps from its neighbours.
const TASK_OVERHANG: f64 = 2.0;
const TASK_MARGIN: f64 = 0.5;
const TASK_RADIUS: f64 = 7.0;
const WORKING_OUTLINE: Pen = Pen::new(ACT, 2.0);
const RESTING_OUTLINE: Pen = Pen::new(NODE_EDGE, 1.0);
const SENT_ARROW: Pen = Pen::new(ACT, 2.2);
const PLAIN_ARROW: Pen = Pen::new(LINK, 1.2);

const KEY_MARGIN_SHARE: f64 = 0.08;
const WIDEST_KEY_MARGIN: f64 = 5.0;
const KEY_END_MARGIN: f64 = 2.0;

const PROCESSORS_HEIGHT: f64 = 26.0;
const PROCESSOR_NAME_GAP: f64 = 3.0;
const PROCESSOR_NAME_SHARE: f64 = 0.62;
const PROCESSOR_RADIUS: f64 = 5.0;
const BUSY_PROCESSOR_STROKE: f64 = 1.6;

/// The keys that one processor holds at one level.
#[derive(Clone, Copy)]
struct TaskNode<'m> {
    level: usize,
    label: usize,
    keys: &'m [Key],
}

/// The levels so far, and where the latest few are drawn.
struct Levels {
    /// The memory at the end of each level's partitions, and last the memory now.
    memories: Vec<Memory>,
    area: Rect,
    columns: usize,
    first_shown: usize,
    pitch: f64,
    keys_height: f64,
}

impl Levels {
    fn new(view: &ViewedFrame, area: Rect) -> Levels {
        let memories = memory_by_level(view);

        // Spaced for the whole run, so that rows keep their size as levels are added.
        let steps = view.frame.run.steps.iter();
        let total = steps.filter(|step| !step.messages.is_empty()).count() + 1;
        let fitting = (area.height / view.em(LEAST_PITCH)) as usize;
        let shown = total.min(fitting.max(FEWEST_LEVELS));
        let pitch = (area.height / shown as f64).min(view.em(GREATEST_PITCH));

        Levels {
            first_shown: memories.len().saturating_sub(shown),
            memories,
            area,
            columns: view.key_count(),
            pitch,
            keys_height: (KEYS_HEIGHT_SHARE * pitch).min(view.em(TALLEST_KEYS)),
        }
    }

    fn is_current(&self, level: usize) -> bool {
        level + 1 == self.memories.len()
    }

    fn task(&self, level: usize, label: usize) -> Option<TaskNode<'_>> {
        let keys = self.memories[level].block(label);
        (!keys.is_empty()).then_some(TaskNode { level, label, keys })
    }

    fn tasks(&self, level: usize) -> impl Iterator<Item = TaskNode<'_>> {
        (0..self.columns).filter_map(move |label| self.task(level, label))
    }

    /// The task that this one came from: the nearest at or before its column, one level up.
    fn source(&self, task: TaskNode) -> Option<TaskNode<'_>> {
        let above = task.level.checked_sub(1)?;
        (0..=task.label)
            .rev()
            .find_map(|label| self.task(above, label))
    }

    fn strip(&self, level: usize) -> Rect {
        let top = self.area.y + (level - self.first_shown) as f64 * self.pitch;
        let y = top + self.pitch - BOTTOM_MARGIN_SHARE * self.pitch - self.keys_height;

        Rect {
            y,
            height: self.keys_height,
            ..self.area
        }
    }

    fn span(&self, task: TaskNode) -> Rect {
        let strip = self.strip(task.level);
        let first = strip.column(task.label, self.columns);
        let last = strip.column(task.label + task.keys.len() - 1, self.columns);
        first.union(last)
    }

    fn first_cell(&self, task: TaskNode) -> Rect {
        self.span(task).column(0, task.keys.len())
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let mut entries = legend::sides(view);
    entries.extend([
        LegendEntry::new(view, Swatch::Patch(ACT_WASH), words::PARTITIONING),
        LegendEntry::new(view, Swatch::Patch(SUNKEN), words::IDLE),
    ]);
    legend::footer(scene, view, &mut area, &entries);

    let labels_width = if area.width < NARROW_FIGURE {
        NARROW_LABELS_WIDTH
    } else {
        LABELS_WIDTH
    };
    let mut labels = area.cut_left(view.gutter(labels_width));
    let widest = view.key_count() as f64 * view.em(WIDEST_COLUMN);
    let mut area = area.at_most(point(widest, area.height));

    // The labels follow the columns when those are centred.
    labels.x = labels.x.max(area.x - labels.width);

    draw_processors(scene, view, area.cut_top(view.gutter(PROCESSORS_HEIGHT)));

    let levels = Levels::new(view, area);
    for level in levels.first_shown..levels.memories.len() {
        draw_level_label(scene, view, &levels, level, labels);
        draw_level(scene, view, &levels, level);
    }
}

fn memory_by_level(view: &ViewedFrame) -> Vec<Memory> {
    let mut memory = Memory::default();
    let mut levels = Vec::new();

    for step in &view.frame.run.steps[..=view.last_finished_step()] {
        // Handing parts on to other processors starts a level.
        if !step.messages.is_empty() {
            levels.push(memory.clone());
        }
        step.apply(&mut memory);
    }

    levels.push(memory);
    levels
}

fn draw_level_label(
    scene: &mut Scene,
    view: &ViewedFrame,
    levels: &Levels,
    level: usize,
    labels: Rect,
) {
    let size = view.em(LABEL_TEXT).min(labels.width / LEVEL_NAME_EMS);
    let middle = point(labels.x, levels.strip(level).centre().y);
    let item = scene.on(Layer::Tags);

    let name = format!("{} {}", view.say(words::LEVEL), level + 1);
    let colour = if levels.is_current(level) { ACT } else { INK_2 };
    let at = middle - point(0.0, LEVEL_NAME_LIFT_EMS * size);
    item.text(at, name, size, colour).bold().start();

    let busy = levels
        .tasks(level)
        .filter(|task| task.keys.len() > 1)
        .count();
    let count = format!("{busy}/{} {}", levels.columns, view.say(words::BUSY));
    let fitting = (labels.width - BUSY_COUNT_GAP) / text_width(&count, 1.0);
    let at = middle + point(0.0, BUSY_COUNT_DROP_EMS * size);
    item.text(at, count, size.min(fitting), INK_3).start();
}

fn draw_level(scene: &mut Scene, view: &ViewedFrame, levels: &Levels, level: usize) {
    for task in levels.tasks(level) {
        let source = levels.source(task);

        // A key that is already in its place is repeated only in the current level.
        let was_settled = task.keys.len() == 1 && source.is_some_and(|from| from.keys.len() == 1);
        if was_settled && !levels.is_current(level) {
            continue;
        }

        if let Some(source) = source
            && source.keys.len() > 1
            && level > levels.first_shown
        {
            draw_arrow(scene, view, levels, source, task);
        }
        draw_task(scene, view, levels, task);
    }
}

fn draw_arrow(
    scene: &mut Scene,
    view: &ViewedFrame,
    levels: &Levels,
    from: TaskNode,
    to: TaskNode,
) {
    let has_messages = !view.frame.step.messages.is_empty();
    let is_sent = has_messages && levels.is_current(to.level) && from.label != to.label;
    let pen = if is_sent { SENT_ARROW } else { PLAIN_ARROW };

    let start = levels.first_cell(from).at(0.5, 1.0) + point(0.0, TASK_OVERHANG);
    let end = levels.first_cell(to).at(0.5, 0.0) - point(0.0, TASK_OVERHANG);
    scene
        .on(Layer::Links)
        .arrow(&[start, end], pen.colour, pen.width);
}

fn draw_task(scene: &mut Scene, view: &ViewedFrame, levels: &Levels, task: TaskNode) {
    let span = levels.span(task);
    let is_current = levels.is_current(task.level);
    let pivot = levels.memories[task.level]
        .get(Register::Pivot, task.label)
        .key();

    if task.keys.len() > 1 {
        let is_working = is_current && pivot.is_some();
        let fill = if is_working { ACT_WASH } else { STAGE };
        let pen = if is_working {
            WORKING_OUTLINE
        } else {
            RESTING_OUTLINE
        };

        let outline = span.inset(TASK_MARGIN, -TASK_OVERHANG);
        let item = scene.on(Layer::Nodes);
        item.rect(outline, TASK_RADIUS)
            .fill(fill)
            .stroke(pen.colour, pen.width);
    }

    for (index, &key) in task.keys.iter().enumerate() {
        let tint = match pivot {
            None => Tint::Rank,
            Some(pivot) if pivot == key => Tint::Pivot,
            Some(pivot) => Tint::of_side(key.value > pivot.value),
        };
        let chip = if is_current {
            Chip::of(key)
        } else {
            Chip::copy_of(key)
        };

        let column = span.column(index, task.keys.len());
        let margin = (KEY_MARGIN_SHARE * column.width).min(WIDEST_KEY_MARGIN);
        chip.tinted(tint)
            .draw(scene, view, column.inset(margin, KEY_END_MARGIN));
    }
}

fn draw_processors(scene: &mut Scene, view: &ViewedFrame, row: Rect) {
    let n = view.key_count();
    let size = view.em(LABEL_TEXT);
    let widest_name = mono_width(&format!("P{}", n - 1), size);
    let stride = label_stride(widest_name + PROCESSOR_NAME_GAP, row.width / n as f64);

    for label in 0..n {
        let activity = view.frame.step.activity(label);
        let is_busy = activity.is_some_and(|by| by.computing + by.sending > 0.0);

        // Names that are wider than their cells stand over them.
        let mut cell = row.column(label, n).spaced();
        let name_space = if stride == 1 {
            cell
        } else {
            cell.cut_top(PROCESSOR_NAME_SHARE * cell.height)
        };

        let item = scene.on(Layer::Nodes);
        item.target = Some(Target::Processor(label));
        let mark = item.rect(cell, PROCESSOR_RADIUS);
        if is_busy {
            mark.fill(ACT_WASH).stroke(ACT, BUSY_PROCESSOR_STROKE);
        } else {
            mark.fill(SUNKEN);
        }

        if label % stride == 0 {
            let colour = if is_busy { ACT } else { INK_3 };
            item.text(name_space.centre(), format!("P{label}"), size, colour)
                .mono()
                .bold_if(is_busy);
        }
    }
}
