//! How the run of a user's program ended.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::keys::Key;
use crate::memory::Register;
use crate::step::Line;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub outcome: Outcome,
    /// The line that is to blame, where one is.
    pub line: Option<Line>,
    /// Those that it is about, by label.
    pub processors: Vec<usize>,
    /// The step that best shows it.
    pub step: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Sorted,
    /// It ended, and was not meant to sort.
    Finished,
    /// Neighbours in the output, of which the first is the larger.
    Unsorted {
        pairs: Vec<(Key, Key)>,
    },
    KeysLost {
        missing: Vec<Key>,
        doubled: Vec<Key>,
        /// The processor or the cell that last held the first of the missing, if steps were kept.
        last_holder: Option<usize>,
    },
    /// The last step has the waits. Each processor of the cycle waits for the next.
    Deadlock {
        cycle: Vec<usize>,
    },
    /// The verdict's processors are the writers, one for each write.
    WriteConflict {
        register: Register,
        index: usize,
    },
    NoSuchProcessor {
        partner: i64,
    },
    Error(Slip),
    Endless {
        resource: Resource,
        limit: u64,
        /// Those that were run in the second half of the run.
        lines: Vec<Line>,
    },
    /// It was right, but took more than its header allows.
    OverBudget(Spending),
}

/// What a program can run out of.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Resource {
    Instructions,
    Steps,
    Calls,
    Memory,
    /// The room for the record of the steps.
    Record,
    /// Lists inside lists.
    Nesting,
    /// The keys in one block.
    Block,
    /// Those of one `for each`.
    Processors,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spending {
    pub measure: Measure,
    pub allowed: i64,
    pub spent: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Measure {
    Rounds,
    Time,
}

/// Something that cannot be done with the values at hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Slip {
    Unset {
        name: String,
    },
    BadIndex {
        list: Option<Register>,
        index: i64,
        length: usize,
    },
    WrongType {
        wanted: Type,
        found: Seen,
    },
    /// The operator does not take these two.
    Mismatch {
        sign: String,
        left: Seen,
        right: Seen,
    },
    DivisionByZero {
        dividend: i64,
    },
    Overflow {
        sign: String,
        left: i64,
        right: i64,
    },
    SumOverflow {
        register: Register,
        index: usize,
    },
    /// An exponent, the number of a bit, or a length.
    Negative {
        value: i64,
    },
    ArithmeticOnPadding,
    EmptyList,
    WrongLength {
        wanted: usize,
        found: usize,
    },
    NoResult {
        procedure: String,
    },
    NestedForEach,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Type {
    Number,
    Truth,
    Key,
    NumberOrKey,
    List,
    Keys,
}

/// A value, as much of it as a sentence needs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Seen {
    Number(i64),
    Truth(bool),
    Key(Key),
    List { length: usize },
}

impl Verdict {
    pub fn kind(&self) -> &'static str {
        (&self.outcome).into()
    }

    pub fn is_good(&self) -> bool {
        matches!(self.outcome, Outcome::Sorted | Outcome::Finished)
    }

    pub fn has_sorted(&self) -> bool {
        self.outcome == Outcome::Sorted
    }
}
