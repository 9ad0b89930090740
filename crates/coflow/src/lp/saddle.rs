//! Solves the LP as a game, by mirror-prox: the order minimises, and each coflow's weight seeks its worst rows.
//!
//! Few rows bind, so each coflow plays on a working set, which is revised whenever a certificate prices every row.
//! A browser optimises a function only between calls, so the work of an iteration is never inlined into the loop.

use super::certificate;
use super::solution::Solution;
use super::working_set::{Row, WorkingSet};
use crate::choice::LpSolver;
use crate::float::{greater, lesser};
use crate::loads::Relaxation;
use crate::observer::{Observer, Stage};

const STEP: f64 = 0.6;
/// The solver slows down when this many iterations leave more than this share of the gap, and then waits twice as long.
const FIRST_PATIENCE: u32 = 100;
const ENOUGH_GAIN: f64 = 0.7;
const SLOWEST_PACE: f64 = 1.0 / 8.0;
const CERTIFY_EVERY: u32 = 5;
const AVERAGE_EVERY: u32 = 10;
/// Pairs are updated in squares of this side, so that a matrix and its transpose both stay in the cache.
const TILE: usize = 32;
const PROGRESS_STEPS: f64 = 1000.0;

struct Game<'a> {
    lp: &'a Relaxation,
    /// Row m holds how much of each coflow comes before m; so do the next two.
    before: Vec<f32>,
    midpoint: Vec<f32>,
    average: Vec<f32>,
    /// Row m holds what each coflow costs m by coming before it, over m's weight and that coflow's largest load.
    costs: Vec<f32>,
    largest_loads: Vec<f64>,
    /// Each coflow's weight over its largest load.
    urgencies: Vec<f32>,
    sets: Vec<WorkingSet>,
    /// Scales both players' steps.
    pace: f64,
    /// How many midpoints the averages hold.
    averaged: u32,
    best: Solution,
}

pub(super) fn solve(lp: &Relaxation, gap: f64, observer: &mut Observer) -> Solution {
    observer.begin(Stage::Saddle, PROGRESS_STEPS as usize);
    let mut game = Game::new(lp);
    let most_iterations = iteration_cap(lp.coflows());
    let mut progress = 0.0_f64;
    let mut earlier_gap = f64::INFINITY;
    let mut patience = FIRST_PATIENCE;
    while game.best.upper > (1.0 + gap) * game.best.lower && game.best.iterations < most_iterations
    {
        game.iterate();
        let reached = (game.best.upper / game.best.lower - 1.0).min(1.0);
        if game.best.iterations.is_multiple_of(patience) {
            if reached > ENOUGH_GAIN * earlier_gap {
                game.slow_down();
                patience *= 2;
            }
            earlier_gap = reached;
        }
        progress = progress
            .max(gap / reached)
            .max(f64::from(game.best.iterations) / f64::from(most_iterations));
        observer.reach((progress.min(1.0) * PROGRESS_STEPS) as usize);
    }
    Solution {
        lower: game.best.lower.min(game.best.upper),
        ..game.best
    }
}

/// An iteration's cost grows with the square of the coflows, so small LPs are allowed many more.
fn iteration_cap(coflows: usize) -> u32 {
    (1e9 / (coflows as f64 * coflows as f64)).clamp(400.0, 20_000.0) as u32
}

/// A soft version of the order by weight over largest load, which is much nearer the optimum than an even start.
fn first_guess(urgencies: &[f32]) -> Vec<f32> {
    let mut before = Vec::with_capacity(urgencies.len() * urgencies.len());
    for mine in urgencies {
        before.extend(
            urgencies
                .iter()
                .map(|theirs| (0.5 + (theirs - mine) / (theirs + mine)).clamp(0.0, 1.0)),
        );
    }
    before
        .iter_mut()
        .step_by(urgencies.len() + 1)
        .for_each(|own| *own = 1.0);
    before
}

impl<'a> Game<'a> {
    fn new(lp: &'a Relaxation) -> Self {
        let coflows = lp.coflows();
        let mut largest_loads = vec![0.0_f64; coflows];
        for (coflow, load) in lp.resources.iter().flat_map(|resource| resource.entries()) {
            largest_loads[coflow] = largest_loads[coflow].max(load);
        }
        let urgency = |(weight, load): (&f64, &f64)| (weight / load).clamp(1e-30, 1e30) as f32;
        let urgencies: Vec<f32> = lp.weights.iter().zip(&largest_loads).map(urgency).collect();
        let before = first_guess(&urgencies);
        let mut sets: Vec<WorkingSet> = lp
            .floors
            .iter()
            .map(|&floor| WorkingSet::new(floor))
            .collect();
        let completions = certificate::feasible_completions(
            lp,
            |coflow, other| f64::from(before[coflow * coflows + other]),
            |coflow, rows| sets[coflow].admit(rows, true),
        );
        let (lower, upper) = (
            certificate::upper_bound(lp, &lp.floors),
            certificate::upper_bound(lp, &completions),
        );
        Self {
            lp,
            midpoint: before.clone(),
            average: before.clone(),
            costs: vec![0.0; before.len()],
            before,
            urgencies,
            pace: 1.0,
            averaged: 0,
            largest_loads,
            sets,
            best: Solution {
                lower,
                upper,
                solver: LpSolver::Saddle,
                iterations: 0,
                completions,
            },
        }
    }

    /// Steps to a midpoint, then steps again from the start with the midpoint's gradients.
    #[inline(never)]
    fn iterate(&mut self) {
        let (lp, coflows) = (self.lp, self.lp.coflows());
        self.best.iterations += 1;
        self.averaged += 1;
        let iteration = self.averaged;

        self.price(|row| row.share);
        for (set, before) in self.sets.iter_mut().zip(self.before.chunks(coflows)) {
            set.step(lp, before, self.pace, |row| &mut row.midpoint_share);
        }
        self.midpoint.copy_from_slice(&self.before);
        descend(&mut self.midpoint, &self.costs, &self.urgencies, self.pace);

        self.price(|row| row.midpoint_share);
        for (set, before) in self.sets.iter_mut().zip(self.midpoint.chunks(coflows)) {
            set.step(lp, before, self.pace, |row| &mut row.share);
            set.rows
                .iter_mut()
                .for_each(|row| row.summed_share += f64::from(iteration) * row.midpoint_share);
        }
        descend(&mut self.before, &self.costs, &self.urgencies, self.pace);

        let newest = 2.0 / (iteration + 1) as f32;
        self.average
            .iter_mut()
            .zip(&self.midpoint)
            .for_each(|(mean, share)| *mean += newest * (share - *mean));
        if iteration.is_multiple_of(AVERAGE_EVERY) {
            self.certify(true);
        }
        if iteration.is_multiple_of(CERTIFY_EVERY) {
            self.certify(false);
        }
    }

    /// Long steps converge fast or circle for ever. After circling, shorter ones start from the centre of the circle.
    fn slow_down(&mut self) {
        (self.pace, self.averaged) = ((self.pace / 2.0).max(SLOWEST_PACE), 0);
        self.before.copy_from_slice(&self.average);
        self.sets
            .iter_mut()
            .for_each(WorkingSet::restart_from_average);
    }

    #[inline(never)]
    fn price(&mut self, share: fn(&Row) -> f64) {
        let mut sums = vec![0.0; self.lp.coflows()];
        for (set, costs) in self.sets.iter().zip(self.costs.chunks_mut(sums.len())) {
            for (index, share) in set
                .rows
                .iter()
                .filter_map(|row| Some((row.resource?, share(row))))
            {
                // A row that carries next to no weight would cost as much as any other and change nothing.
                if share > 1e-4 {
                    self.lp.resources[index]
                        .entries()
                        .for_each(|(other, load)| sums[other] += share * load);
                }
            }
            for ((cost, sum), largest) in costs.iter_mut().zip(&mut sums).zip(&self.largest_loads) {
                *cost = (std::mem::take(sum) / largest) as f32;
            }
        }
    }

    #[inline(never)]
    fn certify(&mut self, is_average: bool) {
        let (lp, sets) = (self.lp, &mut self.sets);
        let share = |row: &Row| {
            (
                row.resource,
                if is_average {
                    row.summed_share
                } else {
                    row.midpoint_share
                },
            )
        };
        self.best.lower = self.best.lower.max(certificate::lower_bound(lp, |coflow| {
            sets[coflow].rows.iter().map(share)
        }));
        let before = if is_average {
            &self.average
        } else {
            &self.midpoint
        };
        let share_before =
            |coflow: usize, other: usize| f64::from(before[coflow * lp.coflows() + other]);
        let completions = certificate::feasible_completions(lp, share_before, |coflow, rows| {
            if !is_average {
                sets[coflow].admit(rows, false);
            }
        });
        let upper = certificate::upper_bound(lp, &completions);
        if upper < self.best.upper {
            (self.best.upper, self.best.completions) = (upper, completions);
        }
    }
}

/// Moves each pair toward the order that costs less, by a step that is scaled to that pair.
#[inline(never)]
fn descend(before: &mut [f32], costs: &[f32], urgencies: &[f32], pace: f64) {
    let step = (STEP * pace) as f32;
    let coflows = urgencies.len();
    // A tile's mirror image across the diagonal, transposed, so that the arithmetic runs along rows and can use SIMD.
    let mut mirror = [[0.0_f32; TILE]; TILE];
    for first in (0..coflows).step_by(TILE) {
        let own = first..coflows.min(first + TILE);
        for first_other in (0..=first).step_by(TILE) {
            let others = first_other..coflows.min(first_other + TILE);
            for (across, other) in others.clone().enumerate().take(TILE) {
                let costs = &costs[other * coflows..][own.clone()];
                mirror
                    .iter_mut()
                    .zip(costs)
                    .for_each(|(row, cost)| row[across] = urgencies[other] * cost);
            }
            for (coflow, row) in own.clone().zip(&mut mirror) {
                let (earlier, urgency) = (others.start..others.end.min(coflow), urgencies[coflow]);
                let mine = before[coflow * coflows..][earlier.clone()]
                    .iter_mut()
                    .zip(&costs[coflow * coflows..][earlier.clone()]);
                for ((share, cost), (theirs, &their_urgency)) in
                    mine.zip(row.iter_mut().zip(&urgencies[earlier]))
                {
                    let moved = *share
                        - step * (urgency * cost - *theirs) / greater(urgency, their_urgency);
                    *share = lesser(greater(moved, 0.0), 1.0);
                    *theirs = 1.0 - *share;
                }
            }
            for (across, other) in others.enumerate().take(TILE) {
                let later = own.start.max(other + 1)..own.end;
                let rows = &mirror[later.start - first..];
                before[other * coflows..][later]
                    .iter_mut()
                    .zip(rows)
                    .for_each(|(share, row)| *share = row[across]);
            }
        }
    }
}
