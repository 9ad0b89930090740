//! Lines of words, for the formats that are not tables.

use super::cell::{self, Marks};
use crate::refusal::{Cause, Field, Refusal};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: u32,
    pub text: &'a str,
    rest: &'a str,
}

/// The lines that are not blank, comments, or the fences of Markdown.
pub(super) fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines
        .filter(|(_, text)| !text.is_empty() && !text.starts_with('#') && !text.starts_with("```"))
        .map(|(line, text)| Row {
            line,
            text,
            rest: text,
        })
}

/// For reports of progress.
pub(super) fn line_count(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

impl<'a> Row<'a> {
    pub(super) fn refuse(&self, cause: Cause) -> Refusal {
        Refusal::at(self.line, self.text, cause)
    }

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
        let (word, rest) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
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
        word.parse::<u32>()
            .map(|count| count as usize)
            .map_err(|_| self.blame(word)(Cause::NotACount(field)))
    }

    pub(super) fn amount(&mut self, field: Field) -> Result<f64, Refusal> {
        let word = self.word(field)?;
        self.amount_in(word, field)
    }

    pub(super) fn amount_in(&self, word: &str, field: Field) -> Result<f64, Refusal> {
        cell::amount(word, field, 1.0, Marks::POINT_OR_UNKNOWN).map_err(self.blame(word))
    }

    /// Passes `mark` if it comes next.
    pub(super) fn skip(&mut self, mark: char) -> bool {
        self.rest
            .trim_start()
            .strip_prefix(mark)
            .inspect(|rest| self.rest = rest)
            .is_some()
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
    pub(super) fn as_header(mut self) -> Option<(usize, usize)> {
        let counts = (
            self.count(Field::Ports).ok()?,
            self.count(Field::Coflows).ok()?,
        );
        self.finish(Cause::UnknownFormat).ok().map(|()| counts)
    }
}
