//! Bounds on the LP's optimum that hold whatever a solver hands in, computed in `f64` and apart
//! from the solvers.

use std::array;
use std::cmp::Ordering;

use crate::float::{greater, lesser};
use crate::loads::Relaxation;

/// Coflows priced together, so that the inner loop is a short vector operation.
const BLOCK: usize = 8;

/// The least feasible T, where `share_before(m, other)` for `other < m` is how much of `other`
/// comes before `m`. `see_rows` is shown each coflow's value on every resource.
pub(super) fn feasible_completions(
    lp: &Relaxation,
    share_before: impl Fn(usize, usize) -> f64,
    mut see_rows: impl FnMut(usize, &[f64]),
) -> Vec<f64> {
    let coflows = lp.coflows();
    let share = |coflow: usize, other: usize| match other.cmp(&coflow) {
        Ordering::Less => share_before(coflow, other).clamp(0.0, 1.0),
        Ordering::Equal => 1.0,
        Ordering::Greater => 1.0 - share_before(other, coflow).clamp(0.0, 1.0),
    };

    let mut completions = lp.floors.clone();
    let mut shares = vec![[0.0; BLOCK]; coflows];
    let mut rows = vec![vec![0.0; lp.resources.len()]; BLOCK];

    for first in (0..coflows).step_by(BLOCK) {
        // The last block is filled up with copies of the last coflow.
        for (other, shares) in shares.iter_mut().enumerate() {
            *shares = array::from_fn(|lane| share((first + lane).min(coflows - 1), other));
        }

        for (index, resource) in lp.resources.iter().enumerate() {
            let mut sums = [0.0; BLOCK];
            for (other, load) in resource.entries() {
                for (sum, share) in sums.iter_mut().zip(&shares[other]) {
                    *sum += load * share;
                }
            }
            for (row, sum) in rows.iter_mut().zip(sums) {
                row[index] = sum;
            }
        }

        for (coflow, row) in (first..coflows).zip(&rows) {
            completions[coflow] = row.iter().copied().fold(completions[coflow], greater);
            see_rows(coflow, row);
        }
    }
    completions
}

/// Σ w·T.
pub(super) fn objective(lp: &Relaxation, completions: &[f64]) -> f64 {
    let terms = lp.weights.iter().zip(completions);
    terms.map(|(weight, time)| weight * time).sum()
}

/// The dual value when each coflow spreads its weight in proportion to `shares`: over resources,
/// and over its floor, which is `None`.
pub(super) fn lower_bound<Shares>(lp: &Relaxation, shares: impl Fn(usize) -> Shares) -> f64
where
    Shares: Iterator<Item = (Option<usize>, f64)>,
{
    let coflows = lp.coflows();
    // What each later coflow would cost each earlier one by coming before it.
    let mut costs_to_earlier: Vec<Vec<f64>> = Vec::with_capacity(coflows);
    let mut bound = 0.0;

    for coflow in 0..coflows {
        let total: f64 = shares(coflow).map(|(_, share)| share.max(0.0)).sum();
        let mut costs = vec![0.0; coflows];
        for (resource, share) in shares(coflow).filter(|&(_, share)| share > 0.0) {
            let multiplier = lp.weights[coflow] * share / total;
            match resource {
                Some(index) => {
                    for (other, load) in lp.resources[index].entries() {
                        costs[other] += multiplier * load;
                    }
                }
                None => bound += multiplier * lp.floors[coflow],
            }
        }

        // One of each pair comes first, so the pair costs at least the cheaper of its two orders.
        let pairs = costs_to_earlier.iter().enumerate();
        let cheaper_ways: f64 = pairs
            .map(|(other, theirs)| lesser(costs[other], theirs[coflow - other - 1]))
            .sum();
        bound += costs[coflow] + cheaper_ways;
        costs_to_earlier.push(costs.split_off(coflow + 1));
    }
    bound
}
