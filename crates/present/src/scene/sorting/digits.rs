//! Radix sort as a table: a row for each processor, a column for each digit, and the registers that
//! make the ranks.

use std::ops::Range;

use lockstep_sorting::hints::shift_and_digits;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Memory, Register};
use lockstep_sorting::variable::Role;

use super::chip::Chip;
use super::legend;
use super::sizes::HIGHLIGHT_RADIUS;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, curve, point};
use crate::scene::mark::{mono_width, text_width};
use crate::scene::token::{ACT, ACT_WASH, INK, INK_2, INK_3, RULE};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::Phrase;
use crate::text::sorting::figures as words;
use crate::text::sorting::names::register_name;

/// Long keys show this many digits, around the one being sorted by.
const MOST_DIGITS: usize = 8;

/// A wider figure splits its rows into panels, side by side, rather than let them get too short.
const WIDEST_UNSPLIT_FIGURE: f64 = 600.0;
const SHORTEST_ROW: f64 = 15.0;
const TALLEST_ROW: f64 = 60.0;
const WIDEST_PANEL: f64 = 860.0;
const PANEL_MARGIN: f64 = 4.0;
const HEADER_ALLOWANCE: f64 = 30.0;
const HEADER_HEIGHT: f64 = 22.0;

/// The columns' widths, in units that share out a panel's width.
const ARCS_UNITS: f64 = 2.2;
const LABEL_UNITS: f64 = 1.2;
const KEY_PADDING_UNITS: f64 = 0.6;
const KEY_EMS_PER_UNIT: f64 = 2.0;
const DIGIT_UNITS: f64 = 0.7;
/// All but the digits and the key's label.
const FIXED_UNITS: f64 = 11.5;

const HEADER_TEXT: f64 = 12.0;
const REGISTER_NAME_EMS: f64 = 4.0;
const KEY_NAME_EMS: f64 = 3.2;
const DIGIT_NAME_WIDTH_SHARE: f64 = 0.95;

const ROW_TEXT_SHARE: f64 = 0.62;
const ROW_TEXT_UNITS: f64 = 0.72;
const SMALLEST_ROW_TEXT: f64 = 7.5;
const LARGEST_ROW_TEXT: f64 = 20.0;
const LABEL_TEXT_UNITS: f64 = 0.55;
const LARGEST_LABEL_TEXT: f64 = 13.0;
const VALUE_WIDTH_SHARE: f64 = 0.96;

const KEY_SIDE_MARGIN: f64 = 2.0;
const KEY_END_MARGIN_SHARE: f64 = 0.03;
const LEAST_KEY_END_MARGIN: f64 = 0.7;

const ROW_HEIGHT_PER_ARC_STROKE: f64 = 16.0;
const THINNEST_ARC: f64 = 0.8;
const THICKEST_ARC: f64 = 2.0;
/// Of the arcs' column, for the control points of an arc as long as the panel.
const BULGE_SHARE: f64 = 1.25;

/// The columns of registers, each as a register and the place of a number in it.
const REGISTER_COLUMNS: [(Register, usize); 5] = [
    (Register::Flag, 0),
    (Register::Sums, 0),
    (Register::Sums, 1),
    (Register::Offset, 0),
    (Register::Rank, 0),
];

/// Which digits of the keys are shown.
pub(super) struct Digits {
    pub base: i64,
    /// Added to every key, so that none is negative.
    pub shift: i64,
    /// The most significant first.
    pub places: Vec<usize>,
    current: Option<usize>,
}

impl Digits {
    pub(super) fn of(view: &ViewedFrame) -> Option<Digits> {
        let run = view.frame.run;
        let base = run.hints.base? as i64;
        let least = run.output[0].wide();
        let greatest = run.output[run.output.len() - 1].wide();
        let (shift, count) = shift_and_digits(least, greatest, base);

        let current = view.frame.step.in_role(Role::Digit);
        let centred = current.unwrap_or(0).saturating_sub(MOST_DIGITS / 2);
        let lowest = centred.min(count.saturating_sub(MOST_DIGITS));
        let places = (lowest..count.min(lowest + MOST_DIGITS)).rev().collect();

        Some(Digits {
            base,
            shift,
            places,
            current,
        })
    }

    pub(super) fn digit(&self, key: Key, place: usize) -> i64 {
        (key.wide() + self.shift) / self.base.pow(place as u32) % self.base
    }
}

/// The rows of some processors, and their columns from left to right.
struct Panel {
    processors: Range<usize>,
    unit: f64,
    header: Rect,
    arcs: Rect,
    labels: Rect,
    keys: Rect,
    digits: Rect,
    registers: Rect,
}

impl Panel {
    fn new(view: &ViewedFrame, mut area: Rect, processors: Range<usize>, digits: usize) -> Panel {
        let key_units = (view.looks.widest / KEY_EMS_PER_UNIT).max(1.0);
        let digits_units = DIGIT_UNITS * digits as f64;

        let header = area.cut_top(view.gutter(HEADER_HEIGHT));
        let unit = area.width / (FIXED_UNITS + digits_units + key_units);
        let arcs = area.cut_left(ARCS_UNITS * unit);
        let labels = area.cut_left(LABEL_UNITS * unit);
        let keys = area.cut_left(unit * (KEY_PADDING_UNITS + key_units));

        // With half a digit's margin on each side.
        let padded_digits = area.cut_left(unit * (digits_units + DIGIT_UNITS));
        let digits = padded_digits.inset(DIGIT_UNITS / 2.0 * unit, 0.0);

        Panel {
            processors,
            unit,
            header,
            arcs,
            labels,
            keys,
            digits,
            registers: area,
        }
    }

    /// The part of a column that is in a processor's row.
    fn cell(&self, column: Rect, label: usize) -> Rect {
        column.row(label - self.processors.start, self.processors.len())
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let Some(digits) = Digits::of(view) else {
        return;
    };

    if digits.shift > 0 {
        let shift = digits.shift;
        let label = format!(
            "{}: {} + {shift}",
            view.say(words::LESS_THE_MINIMUM),
            view.say(words::KEY)
        );
        legend::note(scene, view, &mut area, &label);
    }

    let p = view.processors();
    let panels = if area.width > WIDEST_UNSPLIT_FIGURE {
        let needed = (p as f64 * SHORTEST_ROW / area.height).ceil() as usize;
        needed.next_power_of_two()
    } else {
        1
    };
    let tallest = (p / panels) as f64 * view.em(TALLEST_ROW) + HEADER_ALLOWANCE;
    let largest = point(view.em(WIDEST_PANEL), tallest);

    for nth in 0..panels {
        let space = area
            .column(nth, panels)
            .at_most(largest)
            .inset(PANEL_MARGIN, 0.0);
        let processors = nth * p / panels..(nth + 1) * p / panels;
        let panel = Panel::new(view, space, processors, digits.places.len());

        let header = scene.on(Layer::Backdrop);
        draw_column_names(header, view, &panel);
        draw_digit_names(header, view, &panel, &digits);

        for label in panel.processors.clone() {
            draw_row(scene, view, &panel, &digits, label);
        }
        draw_messages(scene, view, &panel);
    }
}

fn draw_column_names(item: &mut Item, view: &ViewedFrame, panel: &Panel) {
    let mut write = |column: Rect, name: Phrase, ems: f64| {
        let at = point(column.centre().x, panel.header.centre().y);
        let size = view.em(HEADER_TEXT).min(column.width / ems);
        item.text(at, view.say(name), size, INK_2).bold();
    };

    for (nth, (register, place)) in REGISTER_COLUMNS.into_iter().enumerate() {
        let name = match (register, place) {
            (Register::Sums, 0) => words::PREFIX,
            (Register::Sums, _) => words::TOTAL,
            _ => register_name(register),
        };
        let column = panel.registers.column(nth, REGISTER_COLUMNS.len());
        write(column, name, REGISTER_NAME_EMS);
    }
    write(panel.keys, words::KEY, KEY_NAME_EMS);
}

fn draw_digit_names(item: &mut Item, view: &ViewedFrame, panel: &Panel, digits: &Digits) {
    for (nth, &place) in digits.places.iter().enumerate() {
        let column = panel.digits.column(nth, digits.places.len());
        let is_current = digits.current == Some(place);
        if is_current {
            let wash = Rect {
                y: panel.header.y,
                height: panel.header.height + column.height,
                ..column
            };
            item.rect(wash, HIGHLIGHT_RADIUS).fill(ACT_WASH);
        }

        let name = format!("d{place}");
        let fitting = DIGIT_NAME_WIDTH_SHARE * column.width / mono_width(&name, 1.0);
        let size = view.em(HEADER_TEXT).min(fitting);
        let colour = if is_current { ACT } else { INK_3 };
        let at = point(column.centre().x, panel.header.centre().y);
        item.text(at, name, size, colour).mono().bold_if(is_current);
    }
}

fn draw_row(scene: &mut Scene, view: &ViewedFrame, panel: &Panel, digits: &Digits, label: usize) {
    let name_cell = panel.cell(panel.labels, label);
    let registers = panel.cell(panel.registers, label);
    let size = (ROW_TEXT_SHARE * registers.height)
        .min(view.em(LARGEST_ROW_TEXT))
        .min(ROW_TEXT_UNITS * panel.unit);
    let is_readable = size >= SMALLEST_ROW_TEXT;

    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Processor(label));
    item.line([name_cell.at(0.0, 1.0), registers.at(1.0, 1.0)], RULE, 1.0);
    if is_readable {
        let name_size = size
            .min(view.em(LARGEST_LABEL_TEXT))
            .min(LABEL_TEXT_UNITS * panel.unit);
        item.text(name_cell.centre(), format!("P{label}"), name_size, INK_3)
            .mono();
        draw_registers(item, view, registers, label, size);
    }

    let Some(&key) = view.memory().block(label).first() else {
        return;
    };
    let is_flagged = view.memory().get(Register::Flag, label).number() == 1;
    let end_margin = (KEY_END_MARGIN_SHARE * registers.height).max(LEAST_KEY_END_MARGIN);
    let key_cell = panel
        .cell(panel.keys, label)
        .inset(KEY_SIDE_MARGIN, end_margin);
    Chip::of(key)
        .active_if(is_flagged)
        .draw(scene, view, key_cell);

    // The digits move with their key.
    let cells = panel.cell(panel.digits, label);
    let item = scene.moving(Layer::Keys, ("digits", key.index()), cells.centre());
    if is_readable {
        draw_digits(item, digits, key, cells, size);
    }
}

fn draw_digits(item: &mut Item, digits: &Digits, key: Key, cells: Rect, size: f64) {
    for (nth, &place) in digits.places.iter().enumerate() {
        let is_current = digits.current == Some(place);
        let colour = if is_current { ACT } else { INK_2 };
        let text = format!("{:X}", digits.digit(key, place));

        let at = cells.column(nth, digits.places.len()).centre() - cells.centre();
        item.text(at, text, size, colour).mono().bold_if(is_current);
    }
}

fn draw_registers(item: &mut Item, view: &ViewedFrame, row: Rect, label: usize, size: f64) {
    let room = VALUE_WIDTH_SHARE * row.width / REGISTER_COLUMNS.len() as f64;

    for (nth, (register, place)) in REGISTER_COLUMNS.into_iter().enumerate() {
        let read = |memory: &Memory| memory.get(register, label).numbers().get(place).copied();
        let Some(value) = read(view.memory()) else {
            continue;
        };
        let earlier = read(&view.frame.before);

        let is_new = earlier != Some(value);
        let is_rank = register == Register::Rank;
        let ink = if is_new {
            ACT
        } else if value == 0 && !is_rank {
            INK_3
        } else {
            INK
        };

        // Ranks are made from the offset as it was, so both are shown when it grows.
        let text = match earlier {
            Some(earlier) if register == Register::Offset && earlier < value => {
                format!("{earlier}→{value}")
            }
            _ => value.to_string(),
        };

        let size = size.min(room / text_width(&text, 1.0));
        let at = row.column(nth, REGISTER_COLUMNS.len()).centre();
        item.text(at, text, size, ink).bold_if(is_new || is_rank);
    }
}

/// An arc for each message that reaches these rows; one from another panel starts at this panel's
/// edge.
fn draw_messages(scene: &mut Scene, view: &ViewedFrame, panel: &Panel) {
    let rows = panel.processors.len() as f64;
    let beside = |label: usize| panel.cell(panel.arcs, label).at(1.0, 0.5);
    let width = panel.arcs.height / rows / ROW_HEIGHT_PER_ARC_STROKE;
    let width = width.clamp(THINNEST_ARC, THICKEST_ARC);

    let item = scene.on(Layer::Links);
    for message in &view.frame.step.messages {
        if !panel.processors.contains(&message.to) {
            continue;
        }
        let to = beside(message.to);

        if panel.processors.contains(&message.from) {
            let from = beside(message.from);
            let reach = (message.from.abs_diff(message.to) as f64 / rows).sqrt();
            let bulge = point(-BULGE_SHARE * reach * panel.arcs.width, 0.0);

            // An arrow's head is no longer than its last piece, so two pieces are joined.
            let mut points = curve([from, from + bulge, to + bulge, to]);
            points.remove(points.len() - 2);
            item.arrow(&points, ACT, width);
        } else {
            let from = to - point(0.5 * panel.arcs.width, 0.0);
            item.arrow(&[from, to], ACT, width);
        }
    }
}
