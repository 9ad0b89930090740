//! Finds a table's header and its separator, and the column that holds each field.

use std::cmp::Reverse;

use lockstep_common::CompactSort;

use super::cell::is_number;
use super::delimited::{self, is_comment, is_rule};
use super::grid::{Grid, GridRow};
use super::header::{self, Meaning, TitleUnit};
use crate::reading::Column;
use crate::refusal::{Cause, Field, quotation};

const LINES_SEARCHED: usize = 200;
const LONGEST_HEADER: usize = 20_000;
const SEPARATORS: [u8; 5] = *b",;\t| ";
/// A line that names fewer is not taken for a header, and a comment must name more.
const FEWEST_COLUMNS_NAMED: usize = 2;

/// The fields that a kind of table has.
#[derive(Clone, Copy)]
pub(super) struct Schema {
    /// The header is the line that names the most of these.
    pub telling: &'static [Field],
    pub required: &'static [Field],
    pub optional: &'static [Field],
}

#[derive(Clone, Copy)]
pub(super) struct FoundColumn {
    pub field: Field,
    pub index: usize,
    pub unit: TitleUnit,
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
    telling_named: usize,
    is_not_comment: bool,
}

impl<'a> HeaderRow<'a> {
    /// The line that names the most columns. Of two, the shorter: the other may be a sentence.
    pub(super) fn find(text: &'a str, schema: Schema) -> Option<Self> {
        let perfect = Likeness {
            telling_named: schema.telling.len(),
            is_not_comment: true,
        };
        let too_unlike = Likeness {
            telling_named: FEWEST_COLUMNS_NAMED,
            is_not_comment: false,
        };
        let merit = |header: &Self| (header.likeness(schema), Reverse(header.titles.len()));
        let mut best: Option<Self> = None;

        let mut body = text;
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(line, row)| {
            body = &body[row.len()..];
            (line, row, body)
        });
        let filled_lines = lines.filter(|(_, row, _)| !row.trim().is_empty());

        for (line, row, body) in filled_lines.take(LINES_SEARCHED) {
            let readings = separators_to_try(row).map(|separator| Self {
                line,
                text: row,
                body,
                separator,
                titles: titles_in(row, separator),
            });
            let Some(header) = readings.min_by_key(|header| Reverse(header.likeness(schema)))
            else {
                continue;
            };

            let likeness = header.likeness(schema);
            if likeness == perfect {
                return Some(header);
            }
            let is_better = best
                .as_ref()
                .is_none_or(|best| merit(&header) > merit(best));
            if likeness > too_unlike && is_better {
                best = Some(header);
            }
        }
        best
    }

    /// What stands above the first row of a table whose columns the user has named: its titles if
    /// it has them, and otherwise empty ones. With it comes the number of other lines passed over.
    pub(super) fn above(text: &'a str, columns: &[Column]) -> Option<(Self, u64)> {
        let width = columns.len();
        let grid = Grid::of_width(text, width)?;
        let is_data = |row: &GridRow| {
            let mut named = row
                .cells
                .iter()
                .zip(columns)
                .filter(|&(_, &column)| column != Column::Skipped);
            row.has_width(width) && named.any(|(cell, _)| is_number(cell))
        };
        let first = grid.rows.iter().position(is_data)?;

        let has_words = |row: &&GridRow| !row.cells.iter().all(|cell| is_rule(cell));
        let mut above: Vec<_> = grid.rows[..first].iter().filter(has_words).collect();
        let titles = match above.pop_if(|row| row.has_width(width)) {
            Some(row) => row.cells[..width].to_vec(),
            None => vec![String::new(); width],
        };
        let header = Self {
            line: grid.rows[first].line - 1,
            text: "",
            body: grid.rows[first].onwards,
            separator: grid.separator,
            titles,
        };
        Some((header, above.len() as u64))
    }

    /// The user's columns, each with the unit that its title may give.
    pub(super) fn placed(&self, columns: &[Column]) -> Vec<FoundColumn> {
        let found = |(index, column): (usize, &Column)| {
            let field = column.field()?;
            let title = &self.titles[index];
            // Unlike releases, the starts of one coflow's flows may differ.
            let holds_starts = field == Field::Release
                && header::meaning(title, Field::Release).is_none()
                && header::meaning(title, Field::Start).is_some();
            let field = if holds_starts { Field::Start } else { field };

            let meaning = header::meaning(title, field);
            let unit = meaning.map_or(TitleUnit::Unstated, |meaning| meaning.unit);
            Some(FoundColumn { field, index, unit })
        };
        columns.iter().enumerate().filter_map(found).collect()
    }

    /// Whether the first row below it has a cell for each title, as it would not below a sentence.
    pub(super) fn fits_first_row(&self) -> bool {
        let lines = self.body.lines().take(LINES_SEARCHED);
        let mut rows = lines
            .filter(|line| !is_comment(line) && line.len() <= LONGEST_HEADER)
            .map(|line| delimited::cells_in(line, self.separator));
        let first = rows.find(|cells| !cells.iter().all(|cell| is_rule(cell)));
        first.is_some_and(|cells| cells.len() == self.titles.len())
    }

    fn likeness(&self, schema: Schema) -> Likeness {
        let is_named = |field: &&Field| self.naming(**field).next().is_some();
        Likeness {
            telling_named: schema.telling.iter().filter(is_named).count(),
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
            columns.push(self.column(field)?.ok_or_else(|| self.lacking(field))?);
        }
        for &field in schema.optional {
            columns.extend(self.column(field)?);
        }
        Ok(columns)
    }

    fn lacking(&self, field: Field) -> Cause {
        let titles = self.titles.iter().filter(|title| !title.is_empty());
        Cause::MissingColumn(field, titles.map(|title| quotation(title)).collect())
    }

    /// The one with the most telling title.
    pub(super) fn column(&self, field: Field) -> Result<Option<FoundColumn>, Cause> {
        let mut named: Vec<_> = self.naming(field).collect();
        named.order_by_key(|(_, meaning)| meaning.rank);

        match &named[..] {
            [] => Ok(None),
            [(_, first), (_, second), ..] if first.rank == second.rank => {
                Err(Cause::RepeatedColumn(field))
            }
            &[(index, Meaning { unit, .. }), ..] => Ok(Some(FoundColumn { field, index, unit })),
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
    delimited::cells_in(&line, separator)
}
