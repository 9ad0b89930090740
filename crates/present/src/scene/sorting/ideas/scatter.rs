//! Radix sort as one stable scatter for each digit. The current one opens into its prefix sums.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::variable::Role;

use super::group_colour::{WASH_STRENGTH, colour_of};
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{Accent, TextPiece, mono_width, text_width};
use crate::scene::sorting::digits::Digits;
use crate::scene::sorting::legend;
use crate::scene::sorting::sizes::SMALLEST_TEXT;
use crate::scene::sorting::viewed_frame::ViewedFrame;
use crate::scene::token::{ACT, INK, INK_2, INK_3, SUNKEN};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::sorting::ideas as words;

/// The width that a pass needs when it is not the current one.
const PASS_ROOM: f64 = 130.0;
/// The current pass is as wide as this many others.
const OPEN_PASS_UNITS: f64 = 2.2;
const HEADER_HEIGHT: f64 = 16.0;
const TALLEST_ROW: f64 = 40.0;
const LARGEST_KEY_TEXT: f64 = 16.0;
const LABEL_TEXT: f64 = 11.0;
const KEY_PADDING: f64 = 10.0;
const NAMES_WIDTH_SHARE: f64 = 0.15;
const SUMS_HEIGHT: f64 = 50.0;
const SUMS_NAMES_WIDTH: f64 = 52.0;
const WIDEST_SUM: f64 = 48.0;
const FUTURE_OPACITY: f64 = 0.45;

/// One scatter: the keys by processor before it and after it.
struct Pass {
    place: usize,
    before: Vec<Key>,
    after: Vec<Key>,
}

impl Pass {
    fn of(view: &ViewedFrame, place: usize) -> Option<Pass> {
        let run = view.frame.run;
        let last = run
            .steps
            .iter()
            .rposition(|step| step.in_role(Role::Digit) == Some(place))?;
        let frame = run.frame(last);
        let keys_in = |memory: &Memory| {
            let labels = 0..view.processors();
            labels
                .flat_map(|label| memory.block(label))
                .copied()
                .collect()
        };
        Some(Pass {
            place,
            before: keys_in(&frame.before),
            after: keys_in(&frame.after),
        })
    }

    /// How many keys have a smaller digit than `value`.
    fn start_of(&self, value: i64, digits: &Digits) -> usize {
        let is_smaller = |key: &&Key| digits.digit(**key, self.place) < value;
        self.before.iter().filter(is_smaller).count()
    }
}

struct Chart<'v> {
    view: &'v ViewedFrame<'v>,
    digits: Digits,
    header: Rect,
    text_size: f64,
}

pub(crate) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let Some(digits) = Digits::of(view) else {
        return;
    };
    legend::note(scene, view, &mut area, view.say(words::PASSES_ARE_STABLE));
    let title = words::digits_in_base(digits.base, digits.shift > 0, view.lang);
    legend::title(scene, &mut area, &title, INK);

    // As many passes as fit, from the one before the current one on.
    let current = view.frame.step.in_role(Role::Digit).unwrap_or(0);
    let fitting = ((area.width / PASS_ROOM) as usize).max(1);
    let count = digits.places[0] + 1;
    let first = current
        .saturating_sub(fitting / 2)
        .min(count.saturating_sub(fitting));
    let passes: Vec<_> = (first..first + fitting)
        .filter_map(|place| Pass::of(view, place))
        .collect();
    let Some(open) = passes.iter().find(|pass| pass.place == current) else {
        return;
    };

    let n = view.key_count() as f64;
    let mut area = area.cut_top(HEADER_HEIGHT + n * TALLEST_ROW + SUMS_HEIGHT);
    draw_sums(
        scene.on(Layer::Tags),
        view,
        &digits,
        open,
        area.cut_bottom(SUMS_HEIGHT),
    );

    let header = area.cut_top(HEADER_HEIGHT);
    let ems = mono_width("0", 1.0) * digits.places.len() as f64;
    let widest_key = 0.45 * area.width / (passes.len() + 1) as f64;
    let text_size = (0.75 * area.height / n)
        .min(LARGEST_KEY_TEXT)
        .min(widest_key / ems);
    let key_width = ems * text_size + KEY_PADDING;
    draw_names(scene, view, &passes[0].before, &mut area, text_size);
    let chart = Chart {
        view,
        digits,
        header,
        text_size,
    };

    let units = passes.len() as f64 - 1.0 + OPEN_PASS_UNITS;
    let unit = (area.width - key_width * (passes.len() + 1) as f64) / units;
    chart.draw_keys(
        scene,
        &passes[0].before,
        area.cut_left(key_width),
        None,
        1.0,
    );
    for pass in &passes {
        let is_open = pass.place == current;
        let opacity = if pass.place > current {
            FUTURE_OPACITY
        } else {
            1.0
        };
        let gap = area.cut_left(if is_open {
            OPEN_PASS_UNITS * unit
        } else {
            unit
        });

        let item = scene.on(Layer::Links);
        item.opacity = opacity;
        chart.draw_lines(item, pass, gap, is_open);
        chart.draw_keys(
            scene,
            &pass.after,
            area.cut_left(key_width),
            Some(pass.place),
            opacity,
        );
    }
}

/// The keys as the sentence calls them, in a column cut from the left, if that leaves enough room.
fn draw_names(scene: &mut Scene, view: &ViewedFrame, keys: &[Key], area: &mut Rect, size: f64) {
    let name_of = |&key: &Key| format!("{} →", view.looks.name(key));
    let names: Vec<_> = keys.iter().map(name_of).collect();
    let widths = names.iter().map(|name| text_width(name, size));
    let width = widths.fold(0.0, f64::max) + KEY_PADDING;
    if size < SMALLEST_TEXT || width > NAMES_WIDTH_SHARE * area.width {
        return;
    }

    let column = area.cut_left(width).inset(KEY_PADDING / 2.0, 0.0);
    let item = scene.on(Layer::Tags);
    for (row, name) in names.into_iter().enumerate() {
        let at = column.row(row, keys.len()).at(1.0, 0.5);
        item.text(at, name, size, INK_2).end();
    }
}

impl Chart<'_> {
    /// Each as its digits, washed in the colour of the one that it was last sorted by.
    fn draw_keys(
        &self,
        scene: &mut Scene,
        keys: &[Key],
        column: Rect,
        sorted_by: Option<usize>,
        opacity: f64,
    ) {
        for (row, &key) in keys.iter().enumerate() {
            let cell = column.row(row, keys.len()).spaced();
            let colour = sorted_by.map(|place| colour_of(self.digits.digit(key, place) as usize));
            let item = scene.on(Layer::Keys);
            item.opacity = opacity;
            item.target = Some(Target::Copy(key));
            item.tooltip = Some(self.view.looks.name(key));
            item.rect(cell, 3.0)
                .fill(colour.map_or(SUNKEN, |colour| colour.tinted(WASH_STRENGTH)));

            let piece = |&place: &usize| {
                let accent = if sorted_by == Some(place) {
                    Accent::Active
                } else {
                    Accent::None
                };
                TextPiece(format!("{:X}", self.digits.digit(key, place)), accent)
            };
            if self.text_size >= SMALLEST_TEXT {
                let pieces = self.digits.places.iter().map(piece).collect();
                item.text_in_pieces(cell.centre(), pieces, self.text_size, INK)
                    .mono();
            }
        }
    }

    /// In an open pass, each line starts with the sum that gives its key's place.
    fn draw_lines(&self, item: &mut Item, pass: &Pass, mut gap: Rect, is_open: bool) {
        let at = point(gap.centre().x, self.header.centre().y);
        let ink = if is_open { ACT } else { INK_3 };
        item.text(
            at,
            words::by_digit(pass.place, self.view.lang),
            LABEL_TEXT,
            ink,
        )
        .bold();

        let n = pass.before.len();
        let size = self.text_size.min(LABEL_TEXT + 1.0);
        let sum_width = text_width(&format!("{n} + {n} = {n} "), size);
        let shows_sums = is_open && size >= SMALLEST_TEXT && sum_width < 0.7 * gap.width;
        let sums = gap.cut_left(if shows_sums { sum_width } else { 0.0 });

        for (row, &key) in pass.before.iter().enumerate() {
            let digit = self.digits.digit(key, pass.place);
            let place = pass
                .after
                .iter()
                .position(|&other| other == key)
                .unwrap_or(row);
            let ends = [gap.row(row, n).at(0.0, 0.5), gap.row(place, n).at(1.0, 0.5)];
            item.line(
                ends,
                colour_of(digit as usize),
                if is_open { 1.8 } else { 1.1 },
            );

            if shows_sums {
                let start = pass.start_of(digit, &self.digits);
                let sum = format!("{start} + {} = {place}", place - start);
                item.text(sums.row(row, n).centre(), sum, size, INK_2);
            }
        }
    }
}

/// For each value of the digit: how many keys have it, and the sum of those counts before it.
fn draw_sums(item: &mut Item, view: &ViewedFrame, digits: &Digits, pass: &Pass, mut area: Rect) {
    area.cut_top(HEADER_HEIGHT / 3.0);
    let names = area.cut_left(SUMS_NAMES_WIDTH);
    let rows = [words::DIGIT_VALUE, words::HOW_MANY, words::STARTS_AT];
    for (row, name) in rows.into_iter().enumerate() {
        let at = names.row(row, rows.len()).at(0.0, 0.5);
        item.text(at, view.say(name), LABEL_TEXT, INK_3).start();
    }

    let base = digits.base as usize;
    let table = area.cut_left(base as f64 * WIDEST_SUM);
    for value in 0..digits.base {
        let column = table.column(value as usize, base).inset(1.0, 0.0);
        item.rect(column, 3.0)
            .fill(colour_of(value as usize).tinted(WASH_STRENGTH));

        let [start, end] = [value, value + 1].map(|value| pass.start_of(value, digits));
        let cells = [
            format!("{value:X}"),
            (end - start).to_string(),
            start.to_string(),
        ];
        for (row, text) in cells.into_iter().enumerate() {
            let at = column.row(row, rows.len()).centre();
            item.text(at, text, LABEL_TEXT, INK).bold_if(row == 0);
        }
    }
}
