//! A table as a spreadsheet saves it: finds the header and the separator, and hands out the rows' cells by field.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::cell::{self, Marks};
use super::header;
use crate::label;
use crate::limits;
use crate::refusal::{Cause, Field, Limit, Refusal};
use crate::trace::Note;

const LINES_SEARCHED: usize = 200;
const LONGEST_HEADER: usize = 20_000;
/// A line that names fewer is not taken for a header.
const FEWEST_COLUMNS_NAMED: usize = 2;
const SEPARATORS: [u8; 5] = *b",;\t| ";

/// The fields that a kind of table has, and how many of them, from the first, it cannot do without.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub fields: &'static [Field],
    pub required: usize,
}

#[derive(Clone, Copy)]
struct Column {
    field: Field,
    index: usize,
    unit: f64,
}

pub(super) struct Sheet<'a> {
    body: Cow<'a, str>,
    separator: u8,
    header_line: u32,
    pub header_is_comment: bool,
    titles: Vec<String>,
    columns: Vec<Column>,
    marks: Marks,
}

pub(super) struct Cells<'a> {
    pub line: u32,
    text: &'a str,
    record: &'a StringRecord,
    sheet: &'a Sheet<'a>,
}

impl<'a> Sheet<'a> {
    /// The header is the first line that names the most required columns. A refusal has a line if any came close.
    pub(super) fn open(text: &'a str, wanted: Columns) -> Result<Self, Refusal> {
        let required = &wanted.fields[..wanted.required];
        // Each required column scores 2, and not being a comment 1, which breaks ties.
        let (mut best, mut best_score, mut offset) = (None, 2 * FEWEST_COLUMNS_NAMED, 0);
        let lines = (1..).zip(text.split_inclusive('\n')).map(|(number, line)| {
            offset += line.len();
            (number, line, offset)
        });
        let is_candidate =
            |line: &str| line.len() <= LONGEST_HEADER && line.contains(char::is_alphabetic);
        for (number, line, end) in lines
            .filter(|(_, line, _)| !line.trim().is_empty())
            .take(LINES_SEARCHED)
        {
            for separator in SEPARATORS
                .into_iter()
                .filter(|&mark| is_candidate(line) && line.contains(char::from(mark)))
            {
                let titles = titles_in(line, separator);
                let is_named = |field: &&Field| {
                    titles
                        .iter()
                        .any(|title| header::meaning(title, **field).is_some())
                };
                let score =
                    2 * required.iter().filter(is_named).count() + usize::from(!is_comment(line));
                if score > best_score {
                    (best, best_score) = (Some((number, line, end, separator, titles)), score);
                }
            }
            if best_score > 2 * required.len() {
                break;
            }
        }
        let (header_line, line, end, separator, titles) =
            best.ok_or(Cause::MissingColumn(required[0]))?;
        let columns =
            columns_in(&titles, wanted).map_err(|cause| Refusal::at(header_line, line, cause))?;
        for (number, line) in (header_line + 1..).zip(text[end..].lines()) {
            Limit::RowBytes
                .check(line.len(), limits::ROW_BYTES)
                .map_err(|cause| Refusal::at(number, line, cause))?;
        }
        let (body, separator) = tabbed_if_spaced(&text[end..], separator);
        let (header_is_comment, marks) = (is_comment(line), Marks::default());
        Ok(Self {
            body,
            separator,
            header_line,
            header_is_comment,
            titles,
            columns,
            marks,
        })
    }

    /// Looks through the numeric columns for the file's decimal mark, where there could be doubt.
    pub(super) fn learn_marks(&mut self, numeric: &[Field]) -> Result<(), Refusal> {
        let mut marks = Marks::default();
        marks.distrusts_point = self.separator == b';';
        if marks.distrusts_point
            || self
                .body
                .contains(if self.separator == b',' { '"' } else { ',' })
        {
            self.for_each_row(|cells| {
                numeric
                    .iter()
                    .filter_map(|&field| cells.cell(field))
                    .for_each(|text| marks.learn_from(text));
                Ok(())
            })?;
        }
        self.marks = marks;
        Ok(())
    }

    /// Visits the rows that hold data, and returns what there is to note about the others.
    pub(super) fn for_each_row(
        &self,
        mut visit: impl FnMut(&Cells) -> Result<(), Refusal>,
    ) -> Result<Vec<Note>, Refusal> {
        let mut reader = reader(&self.body, self.separator);
        let (mut record, mut commented_out) = (StringRecord::new(), 0);
        let mut before = reader.position().clone();
        // The body is text in memory and rows may differ in length, so the reader has no error to give.
        while reader.read_record(&mut record).unwrap_or(false) {
            let span = self
                .body
                .get(before.byte() as usize..reader.position().byte() as usize)
                .unwrap_or_default();
            let text = span.trim_start_matches('\n');
            let line = self.header_line + before.line() as u32 + (span.len() - text.len()) as u32;
            before = reader.position().clone();
            let cells = Cells {
                line,
                text,
                record: &record,
                sheet: self,
            };
            let spans_lines = text.trim_end().contains('\n');
            if spans_lines && (text.matches('"').count() % 2 == 1 || is_comment(text)) {
                return Err(cells.refuse(Cause::UnclosedQuote));
            } else if is_comment(text) {
                commented_out += u64::from(
                    record.len() >= self.columns.len() && cells.amount(Field::Size).is_ok(),
                );
            } else if record
                .iter()
                .skip(self.titles.len())
                .any(|cell| !clean(cell).is_empty())
            {
                return Err(cells.refuse(Cause::MoreCellsThanColumns));
            } else if !cells.is_filler() {
                visit(&cells)?;
            }
        }
        let is_ignored = |index: &usize| self.columns.iter().all(|column| column.index != *index);
        let ignored = (0..self.titles.len())
            .filter(is_ignored)
            .map(|index| self.titles[index].clone());
        let ignored: Vec<String> = ignored.filter(|title| !title.is_empty()).collect();
        let notes = [
            (!ignored.is_empty()).then_some(Note::ColumnsIgnored(ignored)),
            (commented_out > 0).then_some(Note::RowsCommentedOut(commented_out)),
        ];
        Ok(notes.into_iter().flatten().collect())
    }

    fn column(&self, field: Field) -> Option<Column> {
        self.columns
            .iter()
            .copied()
            .find(|column| column.field == field)
    }

    pub(super) fn has(&self, field: Field) -> bool {
        self.column(field).is_some()
    }
}

impl Cells<'_> {
    pub(super) fn refuse(&self, cause: Cause) -> Refusal {
        Refusal::at(self.line, self.text, cause)
    }

    /// An empty row, a rule or a fence from Markdown, or the header again.
    fn is_filler(&self) -> bool {
        let is_title =
            |column: &Column| self.cell(column.field) == Some(&self.sheet.titles[column.index]);
        let is_rule = |cell: &str| {
            cell.chars()
                .all(|mark| mark.is_whitespace() || matches!(mark, '-' | '=' | ':' | '+' | '`'))
        };
        self.record.iter().all(is_rule) || self.sheet.columns.iter().all(is_title)
    }

    pub(super) fn cell(&self, field: Field) -> Option<&str> {
        self.record.get(self.sheet.column(field)?.index).map(clean)
    }

    fn filled(&self, field: Field) -> Result<&str, Refusal> {
        match self.cell(field) {
            None => Err(self.refuse(Cause::CutShort(field))),
            Some("") => Err(self.refuse(Cause::Blank(field))),
            Some(text) => Ok(text),
        }
    }

    pub(super) fn label(&self, field: Field) -> Result<Cow<'_, str>, Refusal> {
        label::from_cell(self.filled(field)?)
            .ok_or_else(|| self.refuse(Cause::ControlCharacter(field)))
    }

    pub(super) fn amount(&self, field: Field) -> Result<f64, Refusal> {
        self.number(field, cell::amount)
    }

    pub(super) fn finite(&self, field: Field) -> Result<f64, Refusal> {
        self.number(field, cell::finite)
    }

    fn number(
        &self,
        field: Field,
        read: fn(&str, Field, f64, Marks) -> Result<f64, Cause>,
    ) -> Result<f64, Refusal> {
        let (text, unit) = (
            self.filled(field)?,
            self.sheet.column(field).map_or(1.0, |column| column.unit),
        );
        read(text, field, unit, self.sheet.marks)
            .map_err(|cause| Refusal::at(self.line, text, cause))
    }
}

fn reader(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Quotes are still on a cell that had a space before them.
fn clean(cell: &str) -> &str {
    let trimmed = cell.trim();
    let unquoted = trimmed
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    unquoted
        .filter(|_| cell.starts_with(' '))
        .unwrap_or(trimmed)
}

fn titles_in(line: &str, separator: u8) -> Vec<String> {
    // Where spaces part the cells, a unit must not become a cell of its own.
    let joined = |line: &str| {
        line.trim_start()
            .trim_start_matches('#')
            .replace(" (", "(")
            .replace(" [", "[")
    };
    let line = if separator == b' ' {
        joined(line)
    } else {
        line.into()
    };
    let (line, separator) = tabbed_if_spaced(&line, separator);
    let record = reader(&line, separator)
        .into_records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().map(|title| clean(title).into()).collect()
}

/// The CSV reader takes one separator between cells, not a run of them.
fn tabbed_if_spaced(text: &str, separator: u8) -> (Cow<'_, str>, u8) {
    if separator != b' ' {
        return (text.into(), separator);
    }
    let tabbed = |line: &str| line.split_whitespace().collect::<Vec<_>>().join("\t") + "\n";
    (text.lines().map(tabbed).collect::<String>().into(), b'\t')
}

fn columns_in(titles: &[String], wanted: Columns) -> Result<Vec<Column>, Cause> {
    let mut columns = Vec::new();
    for (place, &field) in wanted.fields.iter().enumerate() {
        let named = titles
            .iter()
            .enumerate()
            .filter_map(|(index, title)| Some((index, header::meaning(title, field)?)));
        let mut named: Vec<_> = named.collect();
        named.sort_by_key(|(_, meaning)| meaning.rank);
        match &named[..] {
            [] if place < wanted.required => return Err(Cause::MissingColumn(field)),
            [] => {}
            [(_, first), (_, second), ..] if first.rank == second.rank => {
                return Err(Cause::RepeatedColumn(field));
            }
            [(index, meaning), ..] => {
                columns.push(Column {
                    field,
                    index: *index,
                    unit: meaning.unit.ok_or(Cause::UnknownUnit(field))?,
                });
            }
        }
    }
    Ok(columns)
}
