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
    /// By coflow, the T that gives `upper`.
    pub completions: Vec<f64>,
}
