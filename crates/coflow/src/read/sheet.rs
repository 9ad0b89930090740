//! A table as a spreadsheet saves it, which hands out its rows' cells by field.

use std::borrow::Cow;

use csv::{Position, StringRecord};

use super::cell::{self, Marks};
use super::columns::{FoundColumn, HeaderRow, Schema};
use super::delimited::{self, clean, is_comment};
use crate::label;
use crate::limits;
use crate::refusal::{Cause, Field, Limit, Refusal};
use crate::trace::Note;

pub(super) struct Sheet<'a> {
    /// All that follows the header.
    body: Cow<'a, str>,
    separator: u8,
    header_line: u32,
    pub header_is_comment: bool,
    titles: Vec<String>,
    columns: Vec<FoundColumn>,
    marks: Marks,
}

/// One row of a sheet.
pub(super) struct Cells<'a> {
    pub line: u32,
    text: &'a str,
    record: &'a StringRecord,
    sheet: &'a Sheet<'a>,
}

impl<'a> Sheet<'a> {
    /// A refusal has a line if any came close to being the header.
    pub(super) fn open(text: &'a str, schema: Schema) -> Result<Self, Refusal> {
        let header =
            HeaderRow::find(text, schema).ok_or(Cause::MissingColumn(schema.required[0]))?;
        let columns = header
            .columns(schema)
            .map_err(|cause| Refusal::at(header.line, header.text, cause))?;

        for (line, row) in (header.line + 1..).zip(header.body.lines()) {
            Limit::RowBytes
                .check(row.len(), limits::ROW_BYTES)
                .map_err(|cause| Refusal::at(line, row, cause))?;
        }

        let (body, separator) = delimited::tabbed_if_spaced(header.body, header.separator);
        Ok(Self {
            body,
            separator,
            header_line: header.line,
            header_is_comment: is_comment(header.text),
            titles: header.titles,
            columns,
            marks: Marks::default(),
        })
    }

    /// Looks through the numeric columns for the file's decimal mark, where there could be doubt.
    pub(super) fn learn_marks(&mut self, numeric: &[Field]) -> Result<(), Refusal> {
        let mut marks = Marks::default();
        marks.distrusts_point = self.separator == b';';
        // Where commas part the cells, only a quoted cell can hold one.
        let sign_of_a_comma = if self.separator == b',' { '"' } else { ',' };

        if marks.distrusts_point || self.body.contains(sign_of_a_comma) {
            self.for_each_row(|cells| {
                for text in numeric.iter().filter_map(|&field| cells.cell(field)) {
                    marks.learn_from(text);
                }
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
        let mut reader = delimited::reader(&self.body, self.separator);
        let mut record = StringRecord::new();
        let mut start = reader.position().clone();
        let mut commented_out = 0;

        // The body is text in memory and rows may differ in length, so the reader has no error to
        // give.
        while reader.read_record(&mut record).unwrap_or(false) {
            let cells = self.cells_between(&start, reader.position(), &record);
            start = reader.position().clone();

            if cells.has_unclosed_quote() {
                return Err(cells.refuse(Cause::UnclosedQuote));
            } else if is_comment(cells.text) {
                commented_out += u64::from(cells.looks_like_data());
            } else if cells.overruns_the_titles() {
                return Err(cells.refuse(Cause::MoreCellsThanColumns));
            } else if !cells.is_filler() {
                visit(&cells)?;
            }
        }

        let mut notes = Vec::new();
        let ignored = self.ignored_titles();
        if !ignored.is_empty() {
            notes.push(Note::ColumnsIgnored(ignored));
        }
        if commented_out > 0 {
            notes.push(Note::RowsCommentedOut(commented_out));
        }
        Ok(notes)
    }

    fn cells_between<'s>(
        &'s self,
        start: &Position,
        end: &Position,
        record: &'s StringRecord,
    ) -> Cells<'s> {
        let bytes = start.byte() as usize..end.byte() as usize;
        let span = self.body.get(bytes).unwrap_or_default();

        // The reader passes over blank lines on its way to a record.
        let text = span.trim_start_matches('\n');
        let blank_lines = (span.len() - text.len()) as u32;
        Cells {
            line: self.header_line + start.line() as u32 + blank_lines,
            text,
            record,
            sheet: self,
        }
    }

    fn ignored_titles(&self) -> Vec<String> {
        let mut ignored = Vec::new();
        for (index, title) in self.titles.iter().enumerate() {
            let is_used = self.columns.iter().any(|column| column.index == index);
            if !is_used && !title.is_empty() {
                ignored.push(title.clone());
            }
        }
        ignored
    }

    fn column(&self, field: Field) -> Option<FoundColumn> {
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

    /// A quoted cell may span lines, but a comment may not.
    fn has_unclosed_quote(&self) -> bool {
        let spans_lines = self.text.trim_end().contains('\n');
        spans_lines && (self.text.matches('"').count() % 2 == 1 || is_comment(self.text))
    }

    fn looks_like_data(&self) -> bool {
        self.record.len() >= self.sheet.columns.len() && self.amount(Field::Size).is_ok()
    }

    fn overruns_the_titles(&self) -> bool {
        let mut untitled = self.record.iter().skip(self.sheet.titles.len());
        untitled.any(|cell| !clean(cell).is_empty())
    }

    /// An empty row, a rule or a fence from Markdown, or the header again.
    fn is_filler(&self) -> bool {
        let is_rule_mark =
            |mark: char| mark.is_whitespace() || matches!(mark, '-' | '=' | ':' | '+' | '`');
        let is_rule = |cell: &str| cell.chars().all(is_rule_mark);
        let is_title = |column: &FoundColumn| {
            self.cell(column.field) == Some(&self.sheet.titles[column.index])
        };
        self.record.iter().all(is_rule) || self.sheet.columns.iter().all(is_title)
    }

    pub(super) fn cell(&self, field: Field) -> Option<&str> {
        let column = self.sheet.column(field)?;
        self.record.get(column.index).map(clean)
    }

    fn filled(&self, field: Field) -> Result<&str, Refusal> {
        match self.cell(field) {
            None => Err(self.refuse(Cause::CutShort(field))),
            Some("") => Err(self.refuse(Cause::Blank(field))),
            Some(text) => Ok(text),
        }
    }

    pub(super) fn label(&self, field: Field) -> Result<Cow<'_, str>, Refusal> {
        let text = self.filled(field)?;
        label::from_cell(text).ok_or_else(|| self.refuse(Cause::ControlCharacter(field)))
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
        let text = self.filled(field)?;
        let unit = self.sheet.column(field).map_or(1.0, |column| column.unit);
        read(text, field, unit, self.sheet.marks)
            .map_err(|cause| Refusal::at(self.line, text, cause))
    }
}
