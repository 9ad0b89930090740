//! The rules of the machines, and where a program broke one.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub step: usize,
    pub processor: usize,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    SendsToAnotherProcessor,
    SendsOnlyInTheSendBeat,
    KeysTravelInMessages,
    LoopsNeedAgreement,
    WritesAreExclusive,
    OneComparisonPerStep,
    OutputIsTheInputSorted,
}
