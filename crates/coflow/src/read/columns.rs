//! Finds a table's header and its separator, and the column that holds each field.

use super::delimited::{self, clean, is_comment};
use super::header::{self, Meaning};
use crate::refusal::{Cause, Field};

const LINES_SEARCHED: usize = 200;
const LONGEST_HEADER: usize = 20_000;
const SEPARATORS: [u8; 5] = *b",;\t| ";
/// A line that names fewer is not taken for a header, and a comment must name more.
const FEWEST_COLUMNS_NAMED: usize = 2;

/// The fields that a kind of table has.
#[derive(Clone, Copy)]
pub(super) struct Schema {
    pub required: &'static [Field],
    pub optional: &'static [Field],
}

#[derive(Clone, Copy)]
pub(super) struct FoundColumn {
    pub field: Field,
    pub index: usize,
    /// The MB or ms in one of its unit.
    pub unit: f64,
}

pub(super) struct HeaderRow<'a> {
    pub line: u32,
    pub text: &'a str,
    /// All that follows it.
    pub body: &'a str,
    pub separator: u8,
    pub titles: Vec<String>,
}

/// How like a header a line is. The second field breaks ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    required_named: usize,
    is_not_comment: bool,
}

impl<'a> HeaderRow<'a> {
    /// The first line that names the most required columns.
    pub(super) fn find(text: &'a str, schema: Schema) -> Option<Self> {
        let perfect = Likeness {
            required_named: schema.required.len(),
            is_not_comment: true,
        };
        let mut to_beat = Likeness {
            required_named: FEWEST_COLUMNS_NAMED,
            is_not_comment: false,
        };
        let mut best = None;

        let mut body = text;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(line, row)| {
            body = &body[row.len()..];
            (line, row, body)
        });
        let filled_lines = lines.filter(|(_, row, _)| !row.trim().is_empty());

        for (line, row, body) in filled_lines.take(LINES_SEARCHED) {
            for separator in separators_to_try(row) {
                let titles = titles_in(row, separator);
                let candidate = Self {
                    line,
                    text: row,
                    body,
                    separator,
                    titles,
                };
                let likeness = candidate.likeness(schema);
                if likeness > to_beat {
                    to_beat = likeness;
                    best = Some(candidate);
                }
            }
            if to_beat == perfect {
                break;
            }
        }
        best
    }

    fn likeness(&self, schema: Schema) -> Likeness {
        let is_named = |field: &&Field| self.naming(**field).next().is_some();
        Likeness {
            required_named: schema.required.iter().filter(is_named).count(),
            is_not_comment: !is_comment(self.text),
        }
    }

    /// The index of each title that could be the field's, with what it means.
    fn naming(&self, field: Field) -> impl Iterator<Item = (usize, Meaning)> {
        let titles = self.titles.iter().enumerate();
        titles.filter_map(move |(index, title)| Some((index, header::meaning(title, field)?)))
    }

    pub(super) fn columns(&self, schema: Schema) -> Result<Vec<FoundColumn>, Cause> {
        let mut columns = Vec::new();
        for &field in schema.required {
            columns.push(self.column(field)?.ok_or(Cause::MissingColumn(field))?);
        }
        for &field in schema.optional {
            columns.extend(self.column(field)?);
        }
        Ok(columns)
    }

    /// The one with the most telling title.
    fn column(&self, field: Field) -> Result<Option<FoundColumn>, Cause> {
        let mut named: Vec<_> = self.naming(field).collect();
        named.sort_by_key(|(_, meaning)| meaning.rank);

        match &named[..] {
            [] => Ok(None),
            [(_, first), (_, second), ..] if first.rank == second.rank => {
                Err(Cause::RepeatedColumn(field))
            }
            &[(index, Meaning { unit, .. }), ..] => {
                let unit = unit.ok_or(Cause::UnknownUnit(field))?;
                Ok(Some(FoundColumn { field, index, unit }))
            }
        }
    }
}

/// None for a line that cannot be a header.
fn separators_to_try(line: &str) -> impl Iterator<Item = u8> {
    let could_be_header = line.len() <= LONGEST_HEADER && line.contains(char::is_alphabetic);
    SEPARATORS
        .into_iter()
        .filter(move |&separator| could_be_header && line.contains(char::from(separator)))
}

fn titles_in(line: &str, separator: u8) -> Vec<String> {
    let line = if separator == b' ' {
        // Neither the mark of a comment nor a unit must become a cell of its own.
        let uncommented = line.trim_start().trim_start_matches('#');
        uncommented.replace(" (", "(").replace(" [", "[")
    } else {
        line.into()
    };

    let (line, separator) = delimited::tabbed_if_spaced(&line, separator);
    let mut records = delimited::reader(&line, separator).into_records();
    let record = records.next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|title| clean(title).into()).collect()
}
