//! Chooses between the two solvers, and turns to saddle when minilp fails.

use std::time::Duration;

use super::recovery::{self, Failed};
use super::solution::Solution;
use super::{saddle, simplex, tiled};
use crate::choice::LpSolver;
use crate::limits;
use crate::loads::Relaxation;
use crate::observer::{Observer, Stage};
use crate::refusal::{Cause, Limit};

/// minilp takes milliseconds up to this many coflows, and minutes soon after.
const MINILP_BY_DEFAULT: usize = 12;
/// Past this many, even stating the LP to minilp would take a great deal of memory.
const MINILP_ON_REQUEST: usize = 100;

/// The cap on iterations is as many as update this many pairs, kept within the next two.
const PAIR_UPDATES: f64 = 1e9;
const LOWEST_CAP: f64 = 400.0;
const HIGHEST_CAP: f64 = 20_000.0;

pub(crate) struct Solver {
    /// As asked, until minilp panics or stalls. From then on it is `Saddle`.
    pub choice: LpSolver,
    pub gap: f64,
    /// Tests put a minilp that fails in the place of these two.
    pub minilp: fn(&Relaxation) -> Option<Solution>,
    pub patience: Duration,
}

impl Solver {
    pub(crate) fn new(choice: LpSolver, gap: f64) -> Self {
        Self {
            choice,
            gap,
            minilp: simplex::solve,
            patience: recovery::PATIENCE,
        }
    }

    pub(crate) fn solve(
        &mut self,
        lp: Relaxation,
        observer: &mut Observer,
    ) -> Result<Solution, Cause> {
        Limit::LpCoflows.check(lp.coflows(), limits::LP_COFLOWS)?;

        let most_for_minilp = match self.choice {
            LpSolver::Auto => MINILP_BY_DEFAULT,
            LpSolver::Minilp => MINILP_ON_REQUEST,
            LpSolver::Saddle => 0,
        };
        if lp.coflows() <= most_for_minilp
            && let Some(solution) = self.try_minilp(lp.clone(), observer)
        {
            return Ok(solution);
        }

        let solve = if tiled::suits(&lp) {
            tiled::solve
        } else {
            saddle::solve
        };
        let mut solution = solve(&lp, self.gap, iteration_cap(lp.coflows()), observer);
        solution.is_capped = !solution.is_within(self.gap);
        Ok(solution)
    }

    /// None too where minilp returns an answer that cannot be certified.
    fn try_minilp(&mut self, lp: Relaxation, observer: &mut Observer) -> Option<Solution> {
        let minilp = self.minilp;

        observer.begin(Stage::Minilp, 1);
        let outcome = recovery::guarded(self.patience, move || minilp(&lp));
        observer.begin(Stage::Ordering, 1);

        outcome.unwrap_or_else(|Failed| {
            self.choice = LpSolver::Saddle;
            None
        })
    }
}

/// An iteration's cost grows with the square of the coflows, so small LPs are allowed many more.
fn iteration_cap(coflows: usize) -> u32 {
    let pairs = coflows as f64 * coflows as f64;
    (PAIR_UPDATES / pairs).clamp(LOWEST_CAP, HIGHEST_CAP) as u32
}
