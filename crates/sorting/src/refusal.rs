//! Why a request to sort cannot be run.

use lockstep_common::setting::BadValue;
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::mistake::Mistake;
use crate::step::Line;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    UnknownAlgorithm {
        text: String,
    },
    UnknownSetting {
        name: String,
        known: Vec<String>,
    },
    BadValue(BadValue),
    NoKeys,
    KeysFileTooLarge {
        megabytes: usize,
    },
    NotAKey {
        text: String,
        place: usize,
    },
    /// Its comma could mark decimals or thousands, or part two keys.
    CommaInsideKey {
        text: String,
    },
    KeyOutOfRange {
        text: String,
        place: usize,
    },
    TooManyKeys {
        given: usize,
        limit: usize,
    },
    NeedsTwoKeys {
        given: usize,
    },
    NeedsPowerOfTwoKeys {
        given: usize,
    },
    /// Each turn is a 1-based place in the input and the key there.
    NotBitonic {
        turns: Vec<(usize, i32)>,
    },
    ImpossibleProcessors {
        given: usize,
        keys: usize,
        possible: Vec<usize>,
    },
    BitsNeedPowerOfTwoBuckets {
        given: usize,
    },
    MalformedWinner {
        text: String,
    },
    WinnerDoesNotWrite {
        step: usize,
        processor: usize,
    },
    MalformedPivot {
        text: String,
    },
    /// No pivot is chosen in that step, or not among keys that include this one.
    CannotBePivot {
        step: usize,
        key: u32,
    },
    NotAThreshold {
        text: String,
    },
    NoSuchStep {
        given: usize,
        last: usize,
    },
    /// The text of a user's program.
    Mistake(Mistake),
    UnknownExample {
        text: String,
    },
    /// No p suits a user's program with that many keys, or with any number that is tried.
    NeedsUnmet {
        keys: Option<usize>,
        line: Line,
    },
    /// A user's program has gone wrong where only a right one is of use.
    GoesWrong {
        keys: usize,
        processors: usize,
        /// It may only be slow.
        was_stopped: bool,
    },
    /// Only a program for a network can be given to real workers.
    SendsNoMessages,
    /// A built-in program broke a rule of its machine, which is no mistake of the user's.
    Broken(Fault),
}

impl From<BadValue> for Refusal {
    fn from(bad: BadValue) -> Self {
        Refusal::BadValue(bad)
    }
}

impl From<Mistake> for Refusal {
    fn from(mistake: Mistake) -> Self {
        Refusal::Mistake(mistake)
    }
}
