//! The cost model and the counters of a run.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// What each thing that a machine does costs in time, under the textbook's names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    /// A comparison or local operation.
    pub tc: f64,
    /// Starting a message.
    pub ts: f64,
    /// Each word of a message.
    pub tw: f64,
    /// Each hop of a message.
    pub th: f64,
    pub links: Links,
    pub routing: Routing,
}

/// What messages that cross one link in one direction do to each other.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Links {
    Free,
    /// A message's words are as many times slower as its busiest link has messages.
    Shared,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Routing {
    /// A message's words are paid for once.
    CutThrough,
    /// They are paid for on every hop.
    StoreAndForward,
}

impl Default for Costs {
    fn default() -> Self {
        Costs {
            tc: 1.0,
            ts: 10.0,
            tw: 1.0,
            th: 1.0,
            links: Links::Free,
            routing: Routing::CutThrough,
        }
    }
}

impl Costs {
    /// With its links to itself.
    pub fn message(&self, words: f64, hops: f64) -> f64 {
        let copies = match self.routing {
            Routing::CutThrough => 1.0,
            Routing::StoreAndForward => hops,
        };
        self.ts + self.tw * words * copies + self.th * hops
    }

    /// The time of a good sequential sort, which speed-up is measured against.
    pub fn sorting(&self, keys: f64) -> f64 {
        self.tc * comparisons_to_sort(keys)
    }
}

pub(crate) fn comparisons_to_sort(keys: f64) -> f64 {
    keys * libm::log2(keys.max(1.0))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    /// On a network, the steps that have messages. On other machines, every step.
    pub rounds: u64,
    pub comparisons: u64,
    pub messages: u64,
    pub words: u64,
    /// The longest route of each round, added up.
    pub hops: u64,
    /// The most keys that one processor has held.
    pub largest_load: u64,
    pub time: f64,
    /// Concurrent PRAM writes that did not land.
    pub lost_writes: u64,
}
