//! How one coflow fared, against the time that it would need alone.

use serde::{Deserialize, Serialize};

use crate::alone::times_alone;
use crate::circuits::Circuits;
use crate::network::Network;
use crate::observer::Observer;
use crate::spent::{self, Spent};
use crate::trace::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    /// It cannot end sooner than this after its release, even on an empty network.
    pub alone: f64,
    /// T − a.
    pub cct: f64,
    /// All zero in a schedule that is not legal.
    pub spent: Spent,
}

impl Account {
    pub fn slowdown(self) -> f64 {
        self.cct / self.alone
    }

    /// By coflow, with nothing spent: all that can be said of circuits that may overlap.
    pub(crate) fn unexplained(trace: &Trace, network: &Network, circuits: &Circuits) -> Vec<Self> {
        let completions = circuits.completions(trace.coflows.len());
        let coflows = trace.coflows.iter().zip(completions);
        coflows
            .zip(times_alone(trace, network))
            .map(|((coflow, completion), alone)| Account {
                alone,
                cct: (completion - coflow.release).max(0.0),
                spent: Spent::default(),
            })
            .collect()
    }

    /// By coflow, for a legal schedule. `order` has the most urgent first.
    pub(crate) fn of_each(
        trace: &Trace,
        network: &Network,
        circuits: &Circuits,
        order: &[u32],
        observer: &mut Observer,
    ) -> Vec<Self> {
        let accounts = Self::unexplained(trace, network, circuits);
        let spent = spent::by_coflow(trace, circuits, order, observer);
        let explained = |(account, spent)| Account { spent, ..account };
        accounts.into_iter().zip(spent).map(explained).collect()
    }
}
