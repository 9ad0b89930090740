//! Lines of words, for the formats that are not tables.

use super::builder::{Builder, DEFAULT_WEIGHT, StatedCounts};
use super::cell::{self, Marks};
use crate::observer::Observer;
use crate::reading::{Reading, Units};
use crate::refusal::{Cause, Field, Refusal};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: u32,
    pub text: &'a str,
    /// What is still to be read.
    rest: &'a str,
    units: Units,
}

/// The lines that are not blank, comments, or the fences of Markdown.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim));
    let is_skipped =
        |text: &str| text.is_empty() || text.starts_with('#') || text.starts_with("```");
    lines
        .filter(move |(_, text)| !is_skipped(text))
        .map(|(line, text)| Row {
            line,
            text,
            rest: text,
            units: Units::OURS,
        })
}

/// Reads a format that may have a header of counts, and then has a row for each coflow, which opens
/// with its id and its release. `read_flows` is given the rest of the row, and the coflow's index.
pub(super) fn read_coflow_rows(
    text: &str,
    reading: &Reading,
    builder: &mut Builder,
    observer: &mut Observer,
    read_flows: impl Fn(Row, u32, &mut Builder) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let header = rows(text).next().and_then(Row::as_header);
    let header_rows = usize::from(header.is_some());
    let units = reading.units_or(Units::OURS);

    for row in rows(text).skip(header_rows) {
        let mut row = row.in_units(units);
        observer.reach(row.line as usize);
        let label = row.word(Field::Coflow)?;
        let release = row.amount(Field::Release)?;
        let coflow = builder
            .add_coflow(label, DEFAULT_WEIGHT, release, row.line)
            .map_err(row.blame(label))?;
        read_flows(row, coflow, builder)?;
    }

    if let Some(stated) = header {
        builder.compare_with_header(stated);
    }
    Ok(())
}

/// For reports of progress.
pub(super) fn line_count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

impl<'a> Row<'a> {
    pub(super) fn in_units(self, units: Units) -> Self {
        Self { units, ..self }
    }

    /// For the formats in which `#` starts a comment wherever it stands.
    pub(super) fn without_comment(self) -> Self {
        let text = self.text.split('#').next().unwrap_or_default();
        Self {
            text,
            rest: text,
            ..self
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.rest.trim_start().is_empty()
    }

    pub(super) fn refuse(&self, cause: Cause) -> Refusal {
        Refusal::at(self.line, self.text, cause)
    }

    /// As [`Row::refuse`], but it quotes only `word`.
    pub(super) fn blame(&self, word: &str) -> impl FnOnce(Cause) -> Refusal {
        move |cause| Refusal::at(self.line, word, cause)
    }

    /// The next word, where words are parted by white space and by `separators`.
    pub(super) fn word_until(
        &mut self,
        separators: &[char],
        field: Field,
    ) -> Result<&'a str, Refusal> {
        let is_gap = |character: char| character.is_whitespace() || separators.contains(&character);
        let rest = self.rest.trim_start_matches(is_gap);
        let word_end = rest.find(is_gap).unwrap_or(rest.len());
        let (word, rest) = rest.split_at(word_end);
        self.rest = rest;

        if word.is_empty() {
            Err(self.refuse(Cause::CutShort(field)))
        } else {
            Ok(word)
        }
    }

    pub(super) fn word(&mut self, field: Field) -> Result<&'a str, Refusal> {
        self.word_until(&[], field)
    }

    pub(super) fn count(&mut self, field: Field) -> Result<usize, Refusal> {
        let word = self.word(field)?;
        match word.parse::<u32>() {
            Ok(count) => Ok(count as usize),
            Err(_) => Err(Refusal::at(self.line, word, Cause::NotACount(field))),
        }
    }

    pub(super) fn amount(&mut self, field: Field) -> Result<f64, Refusal> {
        let word = self.word(field)?;
        self.amount_in(word, field)
    }

    pub(super) fn amount_in(&self, word: &str, field: Field) -> Result<f64, Refusal> {
        let unit = self.units.of(field);
        cell::amount(word, field, unit, Marks::POINT_OR_UNKNOWN).map_err(self.blame(word))
    }

    /// Passes `mark` if it comes next.
    pub(super) fn skip(&mut self, mark: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(mark) else {
            return false;
        };
        self.rest = rest;
        true
    }

    /// Only a comment may follow the last field.
    pub(super) fn finish(&self, cause: Cause) -> Result<(), Refusal> {
        let rest = self.rest.trim_start();
        if rest.is_empty() || rest.starts_with('#') {
            Ok(())
        } else {
            Err(self.blame(rest)(cause))
        }
    }

    /// The counts of ports and coflows, if the row is those and no more.
    fn as_header(mut self) -> Option<StatedCounts> {
        let ports = self.count(Field::Ports).ok()?;
        let coflows = self.count(Field::Coflows).ok()?;
        self.finish(Cause::UnknownFormat).ok()?;
        Some(StatedCounts {
            ports: Some(ports),
            coflows,
        })
    }
}
