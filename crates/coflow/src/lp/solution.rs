//! What a solver answers.

use serde::{Deserialize, Serialize};

use crate::choice::LpSolver;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// The optimum lies between these.
    pub lower: f64,
    pub upper: f64,
    /// Never `Auto`.
    pub solver: LpSolver,
    pub iterations: u32,
    /// Whether the cap on those stopped it short of the gap that was asked for.
    pub is_capped: bool,
    /// By coflow, the T that gives `upper`.
    pub completions: Vec<f64>,
}

impl Solution {
    pub(super) fn is_within(&self, gap: f64) -> bool {
        self.upper <= (1.0 + gap) * self.lower
    }
}
