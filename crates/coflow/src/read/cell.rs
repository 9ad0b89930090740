//! Numbers as people and spreadsheets write them.

use std::ops::RangeInclusive;

use crate::limits::{LARGEST_VALUE, SMALLEST_VALUE};
use crate::refusal::{Cause, Field};

/// What may stand between groups of thousands.
const GROUP_MARKS: [char; 8] = ['.', ',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];
const GROUP_DIGITS: usize = 3;
const FIRST_GROUP_DIGITS: RangeInclusive<usize> = 1..=GROUP_DIGITS;
/// How far the full-width forms are from ASCII.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Which marks a file is known to use before decimals. It settles `1,234` and `1.234`, which read
/// two ways.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    point: bool,
    comma: bool,
    /// The file has semicolons between cells, as where a point groups thousands.
    pub distrusts_point: bool,
}

impl Marks {
    pub(super) const POINT_OR_UNKNOWN: Marks = Marks {
        point: false,
        comma: false,
        distrusts_point: false,
    };

    pub(super) fn learn_from(&mut self, text: &str) {
        if !reads_two_ways(text) && matches!(number(text, Marks::POINT_OR_UNKNOWN), Ok(Some(_))) {
            let mark = decimal_mark(text);
            self.point |= mark == Some('.');
            self.comma |= mark == Some(',');
        }
    }

    fn decimal_mark_in(self, text: &str) -> Result<Option<char>, Cause> {
        if !reads_two_ways(text) {
            return Ok(decimal_mark(text));
        }

        if text.contains(',') {
            match (self.point, self.comma) {
                (true, false) => Ok(Some('.')),
                (false, true) => Ok(Some(',')),
                _ => Err(Cause::AmbiguousNumber),
            }
        } else if self.point || !(self.comma || self.distrusts_point) {
            Ok(Some('.'))
        } else {
            Err(Cause::AmbiguousNumber)
        }
    }
}

/// Whether the one mark in `text` could as well group thousands as begin the decimals.
pub(super) fn reads_two_ways(text: &str) -> bool {
    let Some((whole, rest)) = text.trim_start_matches('+').split_once(['.', ',']) else {
        return false;
    };

    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let is_first_group = FIRST_GROUP_DIGITS.contains(&whole.len()) && !whole.starts_with('0');
    is_first_group && rest.len() == GROUP_DIGITS && is_digits(whole) && is_digits(rest)
}

/// The last mark, unless it is repeated and so groups thousands, which makes the other one the
/// decimal mark.
fn decimal_mark(text: &str) -> Option<char> {
    let last = text.chars().rfind(|mark| matches!(mark, '.' | ','))?;
    let other = if last == '.' { ',' } else { '.' };
    let is_repeated = text.matches(last).count() > 1;
    Some(if is_repeated { other } else { last })
}

/// Whether it is a number with either mark before its decimals.
pub(super) fn is_number(text: &str) -> bool {
    let has_digits = text.contains(char::is_numeric);
    has_digits && !matches!(number(text, Marks::POINT_OR_UNKNOWN), Ok(None))
}

/// `None` for text that is no number.
fn number(text: &str, marks: Marks) -> Result<Option<f64>, Cause> {
    let trusts_point = !marks.comma && !marks.distrusts_point;
    if trusts_point && let Ok(value) = text.parse() {
        return Ok(Some(value));
    }

    let text: String = text.chars().map(as_ascii).collect();
    let mark = marks.decimal_mark_in(&text)?;
    let parts = mark.and_then(|mark| text.rsplit_once(mark));
    let (whole, fraction) = parts.unwrap_or((&text, ""));

    let Some(whole) = ungrouped(whole) else {
        return Ok(None);
    };
    let point = if fraction.is_empty() { "" } else { "." };
    Ok(format!("{whole}{point}{fraction}").parse().ok())
}

/// Without the marks between its thousands, or `None` if they are out of place.
fn ungrouped(whole: &str) -> Option<String> {
    let groups: Vec<&str> = whole.split(GROUP_MARKS).collect();
    let (first, rest) = groups.split_first()?;

    let first_fits = FIRST_GROUP_DIGITS.contains(&first.trim_start_matches(['-', '+']).len());
    let rest_fit = rest.iter().all(|group| group.len() == GROUP_DIGITS);
    (rest.is_empty() || (first_fits && rest_fit)).then(|| groups.concat())
}

/// The typographic minus, and the full-width digits and marks of East Asian keyboards.
fn as_ascii(character: char) -> char {
    match character {
        '−' => '-',
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH_OFFSET) as u8),
        _ => character,
    }
}

/// Any finite number, times `unit`.
pub(super) fn finite(text: &str, field: Field, unit: f64, marks: Marks) -> Result<f64, Cause> {
    let written = number(text, marks)?.ok_or(Cause::NotANumber(field))?;
    let value = written * unit;

    if value.is_nan() {
        Err(Cause::NotANumber(field))
    } else if value.is_infinite() {
        Err(Cause::OutOfRange(field))
    } else {
        Ok(value)
    }
}

/// A size, weight or time of a trace, times `unit`.
pub(super) fn amount(text: &str, field: Field, unit: f64, marks: Marks) -> Result<f64, Cause> {
    match finite(text, field, unit, marks)? {
        0.0 if field == Field::Weight => Err(Cause::ZeroWeight),
        0.0 => Ok(0.0),
        ..0.0 => Err(Cause::Negative(field)),
        value @ SMALLEST_VALUE..=LARGEST_VALUE => Ok(value),
        _ => Err(Cause::OutOfRange(field)),
    }
}
