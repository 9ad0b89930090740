//! Simulated machines. Each enforces its model, and does all the recording and counting.

mod alu;
pub(crate) mod collectives;
pub(crate) mod cost;
pub(crate) mod memory;
mod network;
mod pram;
mod processor;
mod recorder;
mod single;
#[cfg(test)]
mod tests;
pub(crate) mod topology;

use serde::{Deserialize, Serialize};

pub(crate) use alu::Alu;
pub(crate) use network::Network;
pub(crate) use pram::{Pram, PramProcessor, WriteRule, write_priority};
pub(crate) use processor::{Half, Processor};
pub(crate) use single::Single;

use super::keys::Key;
use crate::random::Random;
use cost::Costs;

/// A line of a program's pseudocode, counted from 0.
pub(crate) type Line = u8;

/// Lines that the machine adds around a program.
pub(crate) const INPUT: Line = 253;
pub(crate) const SCATTER: Line = 254;
pub(crate) const GATHER: Line = 255;

/// Everything that decides a run.
#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub keys: Vec<Key>,
    pub processors: usize,
    pub seed: u64,
    pub costs: Costs,
    pub options: Options,
    /// PRAM writes that the user decided, as (step, processor).
    pub winners: Vec<(usize, usize)>,
    /// A counting run keeps totals alone.
    pub keeps_steps: bool,
}

/// The value of each of a program's options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Options(pub Vec<(String, String)>);

impl Options {
    pub(crate) fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(known, _)| known == name).map_or("", |(_, value)| value)
    }

    pub(crate) fn number(&self, name: &str) -> usize {
        self.get(name).parse().unwrap_or(0)
    }
}

/// A program broke its machine's rules.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub step: usize,
    pub processor: usize,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Rule {
    SendsToAnotherProcessor,
    SendsOnlyInTheSendBeat,
    KeysTravelInMessages,
    LoopsNeedAgreement,
    WritesAreExclusive,
    OneComparisonPerStep,
    OutputIsTheInputSorted,
}

/// A seeded place in `first..=last`. Every processor that asks about one range gets the same answer, with no message.
pub(crate) fn random_place(seed: u64, first: usize, last: usize) -> usize {
    first + Random::new(seed, ((first as u64) << 32) | last as u64).below(last - first + 1)
}
