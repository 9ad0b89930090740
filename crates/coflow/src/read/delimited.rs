//! Lines of cells with a separator between them.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder, StringRecord};

use crate::limits;
use crate::refusal::{Cause, Limit, Refusal};

/// Text that is ready to be split into cells.
pub(super) struct Delimited<'a> {
    pub text: Cow<'a, str>,
    pub separator: u8,
    /// How many lines of the file come before it.
    lines_before: u32,
}

/// One row of cells, which may span lines where a cell is quoted.
#[derive(Clone, Default)]
pub(super) struct Record<'a> {
    pub line: u32,
    pub text: &'a str,
    pub cells: StringRecord,
}

pub(super) struct Records<'a> {
    source: &'a Delimited<'a>,
    reader: Reader<&'a [u8]>,
}

impl<'a> Delimited<'a> {
    pub(super) fn new(text: &'a str, separator: u8, lines_before: u32) -> Result<Self, Refusal> {
        for (line, row) in (lines_before + 1..).zip(text.lines()) {
            Limit::RowBytes
                .check(row.len(), limits::ROW_BYTES)
                .map_err(|cause| Refusal::at(line, row, cause))?;
        }

        let (text, separator) = tabbed_if_spaced(text, separator);
        Ok(Self {
            text,
            separator,
            lines_before,
        })
    }

    pub(super) fn records(&self) -> Records<'_> {
        Records {
            source: self,
            reader: reader(&self.text, self.separator),
        }
    }
}

impl<'a> Records<'a> {
    /// Fills `record` with the next row, if there is one. Its memory is used again.
    pub(super) fn read_into(&mut self, record: &mut Record<'a>) -> Result<bool, Refusal> {
        let start = self.reader.position().clone();
        // The text is in memory and rows may differ in length, so the reader has no error to give.
        if !self.reader.read_record(&mut record.cells).unwrap_or(false) {
            return Ok(false);
        }

        let bytes = start.byte() as usize..self.reader.position().byte() as usize;
        let span = self.source.text.get(bytes).unwrap_or_default();
        // The reader passes over blank lines on its way to a record.
        record.text = span.trim_start_matches('\n');
        let blank_lines = (span.len() - record.text.len()) as u32;
        record.line = self.source.lines_before + start.line() as u32 + blank_lines;

        if record.has_unclosed_quote() {
            return Err(record.refuse(Cause::UnclosedQuote));
        }
        Ok(true)
    }
}

impl Record<'_> {
    pub(super) fn refuse(&self, cause: Cause) -> Refusal {
        Refusal::at(self.line, self.text, cause)
    }

    pub(super) fn cell(&self, index: usize) -> Option<&str> {
        self.cells.get(index).map(clean)
    }

    /// The number of cells up to the last that is not empty.
    pub(super) fn filled_width(&self) -> usize {
        let cells = self.cells.iter().rev();
        self.cells.len() - cells.take_while(|cell| clean(cell).is_empty()).count()
    }

    /// A quoted cell may span lines, but a comment may not.
    fn has_unclosed_quote(&self) -> bool {
        let spans_lines = self.text.trim_end().contains('\n');
        spans_lines && (self.text.matches('"').count() % 2 == 1 || is_comment(self.text))
    }
}

/// The cells of one line.
pub(super) fn cells_in(line: &str, separator: u8) -> Vec<String> {
    let (line, separator) = tabbed_if_spaced(line, separator);
    let mut records = reader(&line, separator).into_records();
    let record = records.next().and_then(Result::ok).unwrap_or_default();
    record.iter().map(|cell| clean(cell).into()).collect()
}

/// An empty cell, or a piece of a rule or a fence from Markdown.
pub(super) fn is_rule(cell: &str) -> bool {
    let is_rule_mark = |mark: char| matches!(mark, '-' | '=' | ':' | '+' | '`');
    cell.chars()
        .all(|mark| mark.is_whitespace() || is_rule_mark(mark))
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The text and its separator, as the CSV reader needs them: it takes one separator between cells,
/// not a run of them.
fn tabbed_if_spaced(text: &str, separator: u8) -> (Cow<'_, str>, u8) {
    if separator != b' ' {
        return (text.into(), separator);
    }

    let with_tabs = |line: &str| {
        let cells: Vec<&str> = line.split_whitespace().collect();
        cells.join("\t") + "\n"
    };
    let tabbed: String = text.lines().map(with_tabs).collect();
    (tabbed.into(), b'\t')
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Without padding, and without the quotes that are still on a cell that had a space before them.
pub(super) fn clean(cell: &str) -> &str {
    let trimmed = cell.trim();
    let unquoted = trimmed
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match unquoted {
        Some(unquoted) if cell.starts_with(' ') => unquoted,
        _ => trimmed,
    }
}
