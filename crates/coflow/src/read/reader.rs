//! What the reader of each trace format provides.

use super::builder::Builder;
use super::rows::rows;
use crate::observer::Observer;
use crate::reading::Reading;
use crate::refusal::Refusal;

const ROWS_LOOKED_AT: usize = 20;
/// No format needs more of a row to be told from the others, and a row can be megabytes long.
const WORDS_LOOKED_AT: usize = 8;

pub(super) trait Reader {
    /// How sure it is that the text is in its format, or None if it is not.
    ///
    /// One row of the right shape should be enough, so that a fault in another is reported as a
    /// fault in this format.
    fn recognise(&self, opening: &Opening) -> Option<Certainty>;

    fn read(
        &self,
        text: &str,
        reading: &Reading,
        builder: &mut Builder,
        observer: &mut Observer,
    ) -> Result<(), Refusal>;
}

/// From the least sure to the surest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// A line is something like its header. Reading may well fail, but will say what is missing.
    Resemblance,
    /// It has the header, which other formats share, and no row to confirm it.
    SharedHeader,
    /// A row has the right shape.
    RowShape,
    /// A row has the right shape, with a mark that no other format has there.
    MarkedRow,
    /// It opens as no other format does.
    OwnOpening,
    /// It is a square of numbers.
    Square,
    /// A header names every column that is needed.
    NamedColumns,
}

/// A text, with its first rows split into words.
pub(super) struct Opening<'a> {
    pub text: &'a str,
    pub rows: Vec<OpeningRow<'a>>,
}

pub(super) struct OpeningRow<'a> {
    pub text: &'a str,
    /// At most [`WORDS_LOOKED_AT`], of those before any `#`.
    pub words: Vec<&'a str>,
}

impl<'a> Opening<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let rows = rows(text).take(ROWS_LOOKED_AT).map(|row| OpeningRow {
            text: row.text,
            words: row
                .without_comment()
                .text
                .split_whitespace()
                .take(WORDS_LOOKED_AT)
                .collect(),
        });
        Self {
            text,
            rows: rows.collect(),
        }
    }

    /// Whether the first row is two counts, of ports and of coflows.
    pub(super) fn has_counts_header(&self) -> bool {
        let first = self.rows.first();
        first.is_some_and(|row| row.words.len() == 2 && row.has_counts(0..2))
    }
}

impl OpeningRow<'_> {
    pub(super) fn is_lone_count(&self) -> bool {
        self.words.len() == 1 && self.has_counts(0..1)
    }

    /// Whether it has whole numbers in all these places.
    pub(super) fn has_counts(&self, places: std::ops::Range<usize>) -> bool {
        let is_count = |word: &&str| word.parse::<u64>().is_ok();
        self.words
            .get(places)
            .is_some_and(|words| words.iter().all(is_count))
    }
}
