//! A verified schedule and its figures.

use serde::{Deserialize, Serialize};

use super::source::Inspection;
use crate::account::Account;
use crate::circuits::Circuits;
use crate::instance::{Lps, Solved};
use crate::method::Priorities;
use crate::metrics::Report;
use crate::observer::Event;
use crate::settings::{Setting, Settings};
use crate::trace::Trace;

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    /// As asked, but for a solver that had to be replaced.
    pub settings: Settings,
    /// The stages that were the user's own, whatever the settings say.
    pub given_stages: Vec<Setting>,
    pub inspection: Inspection,
    /// The shaped trace. Every index in the other fields is into this.
    pub workload: Trace,
    pub circuits: Circuits,
    pub score: Score,
    pub events: Vec<Event>,
    pub solved: Solved,
}

/// The figures of a legal schedule. What they are set against is its instance's bound.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub priorities: Priorities,
    /// Those that the order needed.
    pub lps: Lps,
    /// By coflow.
    pub accounts: Vec<Account>,
    pub report: Report,
}
