//! The cost model and the counters of a run.

use serde::{Deserialize, Serialize};

/// The time of a comparison or local operation, of starting a message, of each word, and of each hop.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Costs {
    pub tc: f64,
    pub ts: f64,
    pub tw: f64,
    pub th: f64,
}

impl Default for Costs {
    fn default() -> Self {
        Costs {
            tc: 1.0,
            ts: 10.0,
            tw: 1.0,
            th: 1.0,
        }
    }
}

impl Costs {
    pub fn message(&self, words: f64, hops: f64) -> f64 {
        self.ts + self.tw * words + self.th * hops
    }

    /// The time of a good sequential sort, which speed-up is measured against.
    pub fn sorting(&self, keys: f64) -> f64 {
        self.tc * keys * libm::log2(keys.max(1.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Totals {
    pub rounds: u64,
    pub comparisons: u64,
    pub messages: u64,
    pub words: u64,
    pub hops: u64,
    pub largest_load: u64,
    pub time: f64,
    /// Concurrent PRAM writes that did not land.
    pub lost_writes: u64,
}
