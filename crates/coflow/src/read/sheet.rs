//! A table as a spreadsheet saves it, which hands out its rows' cells by field.

use std::borrow::Cow;

use super::cell::{self, Marks, is_number};
use super::columns::{FoundColumn, HeaderRow, Schema};
use super::delimited::{Delimited, Record, is_comment, is_rule};
use super::header::TitleUnit;
use crate::label;
use crate::reading::{Column, Reading, Units};
use crate::refusal::{Cause, Field, Refusal};
use crate::trace::Note;

pub(super) struct Sheet<'a> {
    pub header: HeaderRow<'a>,
    /// All that follows the header.
    body: Delimited<'a>,
    columns: Vec<FoundColumn>,
    marks: Marks,
}

/// One row of a sheet.
pub(super) struct Cells<'a> {
    pub line: u32,
    record: &'a Record<'a>,
    sheet: &'a Sheet<'a>,
}

impl<'a> Sheet<'a> {
    /// A refusal has a line if any came close to being the header.
    pub(super) fn open(text: &'a str, schema: Schema) -> Result<Self, Refusal> {
        let header = HeaderRow::find(text, schema)
            .ok_or(Cause::MissingColumn(schema.required[0], Vec::new()))?;
        let columns = header.columns(schema).map_err(|cause| match cause {
            // It lists the titles itself.
            Cause::MissingColumn(..) => Refusal::at(header.line, "", cause),
            _ => Refusal::at(header.line, header.text, cause),
        })?;
        Self::below(header, columns)
    }

    /// With its columns named by their places, and a note on the lines above it.
    pub(super) fn by_place(
        text: &'a str,
        columns: &[Column],
    ) -> Result<(Self, Option<Note>), Refusal> {
        let (header, titles) =
            HeaderRow::above(text, columns).ok_or(Cause::NoRowOfWidth(columns.len() as u32))?;
        let columns = header.placed(columns);
        let note = (titles > 0).then_some(Note::TitlesSkipped(titles));
        Ok((Self::below(header, columns)?, note))
    }

    fn below(header: HeaderRow<'a>, columns: Vec<FoundColumn>) -> Result<Self, Refusal> {
        Ok(Self {
            body: Delimited::new(header.body, header.separator, header.line)?,
            header,
            columns,
            marks: Marks::default(),
        })
    }

    /// Gives its columns the units that `reading` states. Those of the rest must be known.
    pub(super) fn settle_units(&mut self, reading: &Reading) -> Result<(), Refusal> {
        let units = reading.units_or(Units::OURS);
        for column in &mut self.columns {
            if reading.states_unit_of(column.field) {
                column.unit = TitleUnit::Stated(units.of(column.field));
            } else if column.unit == TitleUnit::Unknown {
                let title = &self.header.titles[column.index];
                let cause = Cause::UnknownUnit(column.field);
                return Err(Refusal::at(self.header.line, title, cause));
            }
        }
        Ok(())
    }

    /// Takes on a column that the schema does not ask for, if it is plainly one of numbers.
    pub(super) fn adopt(&mut self, field: Field) -> Option<&str> {
        let column = self.header.column(field).ok()??;
        let mut records = self.body.records();
        let mut record = Record::default();
        while records.read_into(&mut record).ok()? {
            let cell = record.cell(column.index).unwrap_or_default();
            if !is_comment(record.text) && !is_rule(cell) {
                break;
            }
        }
        if column.unit == TitleUnit::Unknown || !record.cell(column.index).is_some_and(is_number) {
            return None;
        }

        self.columns.push(column);
        Some(&self.header.titles[column.index])
    }

    pub(super) fn rename(&mut self, old: Field, new: Field) {
        for column in self.columns.iter_mut().filter(|column| column.field == old) {
            column.field = new;
        }
    }

    pub(super) fn ignore(&mut self, field: Field) {
        self.columns.retain(|column| column.field != field);
    }

    /// Looks through the numeric columns for the file's decimal mark, where there could be doubt.
    pub(super) fn learn_marks(&mut self, numeric: &[Field]) -> Result<(), Refusal> {
        let mut marks = Marks::default();
        marks.distrusts_point = self.body.separator == b';';
        // Where commas part the cells, only a quoted cell can hold one.
        let sign_of_a_comma = if self.body.separator == b',' {
            '"'
        } else {
            ','
        };

        if marks.distrusts_point || self.body.text.contains(sign_of_a_comma) {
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
        let mut records = self.body.records();
        let mut record = Record::default();
        let mut commented_out = 0;

        while records.read_into(&mut record)? {
            let cells = Cells {
                line: record.line,
                record: &record,
                sheet: self,
            };
            if is_comment(record.text) {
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

    fn ignored_titles(&self) -> Vec<String> {
        let mut ignored = Vec::new();
        for (index, title) in self.header.titles.iter().enumerate() {
            let is_used = self.columns.iter().any(|column| column.index == index);
            if !is_used && !title.is_empty() {
                ignored.push(title.clone());
            }
        }
        ignored
    }

    pub(super) fn column(&self, field: Field) -> Option<FoundColumn> {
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
        self.record.refuse(cause)
    }

    fn looks_like_data(&self) -> bool {
        self.record.cells.len() >= self.sheet.columns.len() && self.amount(Field::Size).is_ok()
    }

    fn overruns_the_titles(&self) -> bool {
        self.record.filled_width() > self.sheet.header.titles.len()
    }

    /// An empty row, a rule or a fence from Markdown, or the header again.
    fn is_filler(&self) -> bool {
        let is_title = |column: &FoundColumn| {
            self.cell(column.field) == Some(&self.sheet.header.titles[column.index])
        };
        self.record.cells.iter().all(is_rule) || self.sheet.columns.iter().all(is_title)
    }

    pub(super) fn cell(&self, field: Field) -> Option<&str> {
        let column = self.sheet.column(field)?;
        self.record.cell(column.index)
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
        let unit = match self.sheet.column(field).map(|column| column.unit) {
            Some(TitleUnit::Stated(unit)) => unit,
            _ => 1.0,
        };
        read(text, field, unit, self.sheet.marks)
            .map_err(|cause| Refusal::at(self.line, text, cause))
    }
}
