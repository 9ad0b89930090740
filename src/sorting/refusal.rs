//! Why a request to sort cannot be run.

use serde::{Deserialize, Serialize};

use super::machine::Fault;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    UnknownAlgorithm {
        text: String,
    },
    UnknownSetting {
        name: String,
        known: Vec<String>,
    },
    NotAChoice {
        name: String,
        text: String,
        choices: Vec<String>,
    },
    NotInRange {
        name: String,
        text: String,
        most: u64,
        whole: bool,
        least: u64,
    },
    NoKeys,
    KeysFileTooLarge {
        megabytes: usize,
    },
    NotAKey {
        text: String,
        place: usize,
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
    AmbiguousComma {
        name: String,
        text: String,
    },
    MalformedWinner {
        text: String,
    },
    WinnerDoesNotWrite {
        step: usize,
        processor: usize,
    },
    NoSuchStep {
        given: usize,
        last: usize,
    },
    Broken(Fault),
}
