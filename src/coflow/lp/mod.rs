//! The ordering LP, answered with a certified interval.
//!
//! Minimise Σ w·T, where T_m is at least m's floor and, on every resource, m's own load plus the load of each other
//! coflow times the share of it that comes before m.

mod certificate;
mod saddle;
mod simplex;
mod working_set;

use serde::{Deserialize, Serialize};

use super::choice::LpSolver;
use super::limits;
use super::loads::Relaxation;
use super::observer::{Observer, Stage};
use super::refusal::{Cause, Limit};

/// minilp takes milliseconds up to here, and minutes soon after.
const MINILP_BY_DEFAULT: usize = 12;
/// Past this, even stating the LP to minilp would take a great deal of memory. Below it, callers limit its time.
const MINILP_ON_REQUEST: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Solution {
    /// The optimum lies between these.
    pub lower: f64,
    pub upper: f64,
    /// Never `Auto`.
    pub solver: LpSolver,
    pub iterations: u32,
    /// By coflow, the T that gives `upper`.
    pub completions: Vec<f64>,
}

pub(crate) fn solve(lp: &Relaxation, solver: LpSolver, gap: f64, observer: &mut Observer) -> Result<Solution, Cause> {
    Limit::LpCoflows.check(lp.coflows(), limits::LP_COFLOWS)?;
    let most_for_minilp = match solver {
        LpSolver::Auto => MINILP_BY_DEFAULT,
        LpSolver::Minilp => MINILP_ON_REQUEST,
        LpSolver::Saddle => 0,
    };
    if lp.coflows() <= most_for_minilp {
        observer.begin(Stage::Minilp, 1);
        let solution = simplex::solve(lp);
        observer.begin(Stage::Ordering, 1);
        if let Some(solution) = solution {
            return Ok(solution);
        }
    }
    Ok(saddle::solve(lp, gap, observer))
}
