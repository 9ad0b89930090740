//! The cores that carry the flows.

use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};

use crate::float::lesser;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// By core, in MB/ms.
    pub rates: Vec<f64>,
    /// The reconfiguration delay: zero on packet switches.
    pub delta: f64,
}

impl Network {
    pub fn cores(&self) -> usize {
        self.rates.len()
    }

    pub fn total_rate(&self) -> f64 {
        self.rates.iter().sum()
    }

    /// The least that a flow of `size` takes from its ports, when each core's time counts by its
    /// share.
    pub(crate) fn cheapest_share(&self, shares: &[f64], size: f64) -> f64 {
        (0..self.cores())
            .map(|core| shares[core] * self.held(core, size))
            .fold(f64::INFINITY, lesser)
    }

    pub(crate) fn fastest_rate(&self) -> f64 {
        self.rates.iter().copied().fold(0.0, f64::max)
    }

    pub(crate) fn cores_fastest_first(&self) -> Vec<usize> {
        let mut cores = Vec::from_iter(0..self.cores());
        cores.order_by(|&a, &b| self.rates[b].total_cmp(&self.rates[a]));
        cores
    }

    /// How long a circuit holds its two ports.
    pub fn held(&self, core: usize, size: f64) -> f64 {
        self.delta + size / self.rates[core]
    }
}

/// The end of a circuit. Time must advance even when the circuit is too short to change the last
/// digit of `start`.
pub fn end_of(start: f64, held: f64) -> f64 {
    let end = start + held;
    if end > start { end } else { start.next_up() }
}
