//! Whoever is at work on the arrays of a user's program: a PRAM's processors with their writes, or
//! one processor with its variables.

use lockstep_common::CompactSort;
use lockstep_sorting::memory::Register;
use lockstep_sorting::step::Write;

use super::blame;
use super::legend::{LegendEntry, Swatch};
use super::pen::Pen;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{Dash, mono_width, text_width};
use crate::scene::token::{ACT, ERROR, INK, INK_2, INK_3, LINK_FAINT, STAGE};
use crate::scene::{Layer, Scene, Target};
use crate::text::sorting::figures as words;
use crate::text::sorting::wording::{FrameWords, PROCESSORS};

/// Of a larger PRAM, only those at work are drawn; and if they are more than this, none.
const MOST_DRAWN_WHILE_IDLE: usize = 32;
const MOST_DRAWN: usize = 256;
/// Of more writes, only the inspected processor's have arrows.
const MOST_ARROWS: usize = 40;

const PROCESSOR_HEIGHT: f64 = 26.0;
const WIDEST_PROCESSOR: f64 = 84.0;
const PROCESSOR_MARGIN_SHARE: f64 = 0.08;
const PROCESSOR_TEXT: f64 = 12.0;
const PROCESSOR_PADDING: f64 = 3.0;
const LONE_PROCESSOR_WIDTH: f64 = 40.0;
const VARIABLES_TEXT: f64 = 14.0;
const SMALLEST_VARIABLES_TEXT: f64 = 9.5;
const VARIABLES_GAP: f64 = 10.0;

const LANDING_WRITE: Pen = Pen::new(ACT, 1.6);
const LOST_WRITE: Pen = Pen::new(INK_3, 1.1);
const CLASHING_WRITE: Pen = Pen::new(ERROR, 2.6);
const BUSY_OUTLINE: Pen = Pen::new(ACT, 1.5);
const IDLE_OUTLINE: Pen = Pen::new(LINK_FAINT, 1.0);
const INSPECTED_OUTLINE: Pen = Pen::new(ACT, 3.0);

pub(super) fn legend_entries(view: &ViewedFrame) -> Vec<LegendEntry> {
    let writes = &view.frame.step.writes;
    let entry = |swatch, label| LegendEntry::new(view, swatch, label);
    let mut entries = Vec::new();
    if !view.frame.run.topology.kind.is_pram() || writes.is_empty() {
        return entries;
    }

    if view.failure().is_some() {
        entries.push(entry(Swatch::Arrow(CLASHING_WRITE), words::WRITES_CLASH));
    } else if writes.len() <= MOST_ARROWS {
        entries.push(entry(Swatch::Arrow(LANDING_WRITE), words::WRITE));
        if writes.iter().any(|write| !write.lands) {
            entries.push(entry(
                Swatch::Line(LOST_WRITE, Dash::Dashed),
                words::WRITE_LOST,
            ));
        }
    }
    entries
}

/// Those that work in this step, or that its verdict blames.
fn involved(view: &ViewedFrame) -> Vec<usize> {
    let mut labels = match view.failure() {
        Some(verdict) => verdict.processors.clone(),
        None => view
            .frame
            .step
            .activities
            .iter()
            .map(|busy| busy.processor)
            .collect(),
    };
    labels.dedup();
    labels
}

pub(super) fn draw_processors(
    scene: &mut Scene,
    view: &ViewedFrame,
    area: Rect,
    cell_of: &dyn Fn(Register, usize) -> Option<Rect>,
) {
    let involved = involved(view);
    let drawn = match view.processors() {
        count @ ..=MOST_DRAWN_WHILE_IDLE => (0..count).collect(),
        _ => involved.clone(),
    };
    if drawn.len() > MOST_DRAWN {
        let count = PROCESSORS.counted(drawn.len(), view.lang);
        scene
            .on(Layer::Tags)
            .text(area.centre(), count, view.em(VARIABLES_TEXT), ACT)
            .bold();
        return;
    }

    let height = view.em(PROCESSOR_HEIGHT).min(area.height / 3.0);
    let row = area.at_most(point(
        drawn.len() as f64 * view.em(WIDEST_PROCESSOR),
        height,
    ));
    let writes = &view.frame.step.writes;
    for (nth, &label) in drawn.iter().enumerate() {
        let column = row.column(nth, drawn.len());
        let card = column.inset(PROCESSOR_MARGIN_SHARE * column.width, 0.0);
        draw_processor(scene, view, card, label, involved.contains(&label));

        let has_arrows = writes.len() <= MOST_ARROWS
            || view.inspected == Some(label)
            || view.failure().is_some();
        let own = writes
            .iter()
            .filter(|write| has_arrows && write.processor == label);
        for write in own.take(MOST_ARROWS) {
            if let Some(cell) = cell_of(write.register, write.index) {
                draw_write(scene, view, card, cell, write);
            }
        }
        if involved.first() == Some(&label)
            && let Some(text) = blame::tag_text(view)
        {
            blame::draw_tag(scene, view, card, blame::Side::Below, &text);
        }
    }
}

fn draw_processor(
    scene: &mut Scene,
    view: &ViewedFrame,
    card: Rect,
    label: usize,
    is_involved: bool,
) {
    let (pen, ink) = match is_involved {
        _ if view.inspected == Some(label) => (INSPECTED_OUTLINE, INK),
        true if view.failure().is_some() => (CLASHING_WRITE, ERROR),
        true => (BUSY_OUTLINE, INK),
        false => (IDLE_OUTLINE, INK_3),
    };
    let name = format!("P{label}");

    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Processor(label));
    item.tooltip = Some(name.as_str().into());
    item.rect(card, card.height.min(card.width) / 2.0)
        .fill(STAGE)
        .stroke(pen.colour, pen.width.min(card.width / 3.0));

    let size = view.em(PROCESSOR_TEXT).min(card.height);
    let fits = |text: &String| text_width(text, size) + PROCESSOR_PADDING < card.width;
    if let Some(text) = [name, label.to_string()].into_iter().find(fits) {
        item.text(card.centre(), text, size, ink);
    }
}

fn draw_write(scene: &mut Scene, view: &ViewedFrame, card: Rect, cell: Rect, write: &Write) {
    let pen = match write.lands {
        _ if view.failure().is_some() => CLASHING_WRITE,
        true => LANDING_WRITE,
        false => LOST_WRITE,
    };
    let path = match cell.y < card.y {
        true => [card.at(0.5, 0.0), cell.at(0.5, 1.0)],
        false => [card.at(0.5, 1.0), cell.at(0.5, 0.0)],
    };
    let is_lost = !write.lands && view.failure().is_none();
    scene
        .on(Layer::Links)
        .arrow(&path, pen.colour, pen.width)
        .dashed_if(is_lost);
}

/// The one processor, and as many of its variables as fit, those that are shown first.
pub(super) fn draw_variables(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let mut row = area.cut_top(view.em(PROCESSOR_HEIGHT).min(area.height));
    let card = row.cut_left(view.em(LONE_PROCESSOR_WIDTH));
    row.cut_left(VARIABLES_GAP);
    let fault = blame::tag_text(view);
    draw_processor(
        scene,
        view,
        card,
        0,
        fault.is_some() || !view.frame.step.activities.is_empty(),
    );

    let mut variables: Vec<_> = view
        .frame
        .run
        .written
        .iter()
        .flat_map(|written| written.variables())
        .collect();
    variables.order_by_key(|(_, name)| !name.is_shown);
    let mut text = String::new();
    for (register, name) in variables {
        let value = view.memory().get(register, 0);
        let longer = format!(
            "{text}{}{} = {}",
            if text.is_empty() { "" } else { " · " },
            name.text,
            view.frame.value(value)
        );
        if !value.is_empty() && mono_width(&longer, SMALLEST_VARIABLES_TEXT) <= row.width {
            text = longer;
        }
    }

    if !text.is_empty() {
        let size = view
            .em(VARIABLES_TEXT)
            .min(row.width / mono_width(&text, 1.0));
        scene
            .on(Layer::Tags)
            .text(row.at(0.0, 0.5), text, size, INK_2)
            .mono()
            .start();
    }
    if let Some(fault) = fault {
        blame::draw_tag(scene, view, card, blame::Side::Below, &fault);
    }
}
