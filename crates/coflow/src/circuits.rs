//! A schedule, as flat columns with one entry for each circuit.

use serde::{Deserialize, Serialize};

use crate::groups::Groups;
use crate::refusal::{Cause, Limit};
use crate::trace::Flow;

/// Full columns grow by one part in this many, and a few circuits more.
const GROWTH_DIVISOR: usize = 4;
const LEAST_GROWTH: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circuits {
    pub coflow: Vec<u32>,
    pub ingress: Vec<u16>,
    pub egress: Vec<u16>,
    /// From 0, in the order of the rates.
    pub core: Vec<u8>,
    /// When reconfiguration begins.
    pub start: Vec<f64>,
    pub end: Vec<f64>,
    pub size: Vec<f64>,
}

impl Circuits {
    pub fn len(&self) -> usize {
        self.start.len()
    }

    pub fn is_empty(&self) -> bool {
        self.start.is_empty()
    }

    /// Adds a circuit that carries all of `part`, unless there are `limit` circuits already.
    pub fn push(
        &mut self,
        part: Flow,
        core: usize,
        start: f64,
        end: f64,
        limit: usize,
    ) -> Result<(), Cause> {
        Limit::Circuits.check(self.len() + 1, limit)?;
        if self.len() == self.start.capacity() {
            let growth = self.len() / GROWTH_DIVISOR + LEAST_GROWTH;
            self.reserve(growth.min(limit - self.len()));
        }

        self.coflow.push(part.coflow);
        self.ingress.push(part.ingress);
        self.egress.push(part.egress);
        self.core.push(core as u8);
        self.start.push(start);
        self.end.push(end);
        self.size.push(part.size);
        Ok(())
    }

    /// Exact, since doubling would waste hundreds of megabytes near the limit.
    pub fn reserve(&mut self, more: usize) {
        self.coflow.reserve_exact(more);
        self.ingress.reserve_exact(more);
        self.egress.reserve_exact(more);
        self.core.reserve_exact(more);
        self.start.reserve_exact(more);
        self.end.reserve_exact(more);
        self.size.reserve_exact(more);
    }

    /// The end of each coflow's last circuit, or zero if it has none.
    pub fn completions(&self, coflows: usize) -> Vec<f64> {
        let mut completions = vec![0.0_f64; coflows];
        for (&coflow, &end) in self.coflow.iter().zip(&self.end) {
            completions[coflow as usize] = completions[coflow as usize].max(end);
        }
        completions
    }

    /// The circuits' indices grouped by `key`, which is below `keys`.
    pub(crate) fn grouped_by(&self, keys: usize, key: impl Fn(usize) -> usize) -> Groups {
        Groups::new(keys, 0..self.len() as u32, key)
    }
}
