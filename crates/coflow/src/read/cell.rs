//! Numbers as people and spreadsheets write them.

use crate::limits::{LARGEST_VALUE, SMALLEST_VALUE};
use crate::refusal::{Cause, Field};

/// Which marks a file is known to use before decimals. It settles `1,234` and `1.234`, which read two ways.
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
        if !reads_two_ways(text) && number(text, Marks::POINT_OR_UNKNOWN).is_ok() {
            self.point |= decimal_mark(text) == Some('.');
            self.comma |= decimal_mark(text) == Some(',');
        }
    }

    fn decimal_mark_in(self, text: &str) -> Result<Option<char>, Cause> {
        if !reads_two_ways(text) {
            return Ok(decimal_mark(text));
        }
        match (text.contains(','), self.point, self.comma) {
            (true, false, true) => Ok(Some(',')),
            (true, true, false) | (false, true, _) => Ok(Some('.')),
            (false, false, false) if !self.distrusts_point => Ok(Some('.')),
            _ => Err(Cause::AmbiguousNumber),
        }
    }
}

pub(super) fn reads_two_ways(text: &str) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    text.trim_start_matches('+')
        .split_once(['.', ','])
        .is_some_and(|(whole, rest)| {
            (1..=3).contains(&whole.len())
                && !whole.starts_with('0')
                && rest.len() == 3
                && digits(whole)
                && digits(rest)
        })
}

/// The last mark, unless it is repeated and so groups thousands, which makes the other one the decimal mark.
fn decimal_mark(text: &str) -> Option<char> {
    let last = text.chars().rfind(|mark| matches!(mark, '.' | ','))?;
    let other = if last == '.' { ',' } else { '.' };
    Some(if text.matches(last).count() > 1 {
        other
    } else {
        last
    })
}

/// `Err(None)` is text that is no number.
fn number(text: &str, marks: Marks) -> Result<f64, Option<Cause>> {
    if !marks.comma
        && !marks.distrusts_point
        && let Ok(value) = text.parse()
    {
        return Ok(value);
    }
    let text: String = text.chars().map(as_ascii).collect();
    let mark = marks.decimal_mark_in(&text)?;
    let (whole, fraction) = mark
        .and_then(|mark| text.rsplit_once(mark))
        .unwrap_or((&text, ""));
    let groups: Vec<&str> = whole
        .split(['.', ',', ' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'])
        .collect();
    let leads_well = (1..=3).contains(&groups[0].trim_start_matches(['-', '+']).len());
    if groups.len() > 1 && !(leads_well && groups[1..].iter().all(|group| group.len() == 3)) {
        return Err(None);
    }
    let point = if fraction.is_empty() { "" } else { "." };
    format!("{}{point}{fraction}", groups.concat())
        .parse()
        .map_err(|_| None)
}

/// The typographic minus, and the full-width digits and marks of East Asian keyboards.
fn as_ascii(character: char) -> char {
    match character {
        '−' => '-',
        '！'..='～' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Any finite number, times `unit`.
pub(super) fn finite(text: &str, field: Field, unit: f64, marks: Marks) -> Result<f64, Cause> {
    let value =
        number(text, marks).map_err(|cause| cause.unwrap_or(Cause::NotANumber(field)))? * unit;
    match value {
        _ if value.is_nan() => Err(Cause::NotANumber(field)),
        _ if value.is_infinite() => Err(Cause::OutOfRange(field)),
        _ => Ok(value),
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
