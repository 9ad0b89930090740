//! Solves the LP as a game, by mirror-prox: the order minimises, and each coflow's weight seeks its
//! worst rows.
//!
//! Few rows bind, so each coflow plays on a working set, which is revised whenever a certificate
//! prices every row. A browser optimises a function only between calls, so the work of an iteration
//! is never inlined into the loop.

use std::mem;

use super::certificate;
use super::solution::Solution;
use super::working_set::{Admission, Constraint, WorkingSet};
use crate::choice::LpSolver;
use crate::float::{greater, lesser};
use crate::loads::Relaxation;
use crate::observer::{Observer, Stage};

const STEP: f64 = 0.6;
/// The solver slows down when this many iterations leave more than this share of the gap, and then
/// waits twice as long.
const FIRST_PATIENCE: u32 = 100;
const ENOUGH_GAIN: f64 = 0.7;
const SLOWEST_PACE: f64 = 1.0 / 8.0;

const CERTIFY_MIDPOINT_EVERY: u32 = 5;
const CERTIFY_AVERAGE_EVERY: u32 = 10;

/// Urgencies are kept well within the range of `f32`.
const LEAST_URGENCY: f64 = 1e-30;
const GREATEST_URGENCY: f64 = 1e30;
/// A row that carries no more weight than this would cost as much to price as any other, and change
/// nothing.
const NEGLIGIBLE_SHARE: f64 = 1e-4;
/// Pairs are updated in squares of this side, so that a matrix and its transpose both stay in the
/// cache.
const TILE: usize = 32;
const PROGRESS_STEPS: f64 = 1000.0;

struct Game<'a> {
    lp: &'a Relaxation,
    /// Row m holds how much of each coflow comes before m; so do the next two.
    before: Vec<f32>,
    midpoint: Vec<f32>,
    average: Vec<f32>,
    /// Row m holds what each coflow costs m by coming before it, over m's weight and that coflow's
    /// largest load.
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

/// Which state of the game a certificate is for.
#[derive(Clone, Copy, PartialEq)]
enum Iterate {
    Midpoint,
    Average,
}

pub(super) fn solve(
    lp: &Relaxation,
    gap: f64,
    most_iterations: u32,
    observer: &mut Observer,
) -> Solution {
    observer.begin(Stage::Saddle, PROGRESS_STEPS as usize);
    let mut game = Game::new(lp);
    let mut progress = 0.0_f64;
    let mut earlier_gap = f64::INFINITY;
    let mut patience = FIRST_PATIENCE;

    while !game.best.is_within(gap) && game.best.iterations < most_iterations {
        game.iterate();

        let gap_reached = (game.best.upper / game.best.lower - 1.0).min(1.0);
        if game.best.iterations.is_multiple_of(patience) {
            if gap_reached > ENOUGH_GAIN * earlier_gap {
                game.slow_down();
                patience *= 2;
            }
            earlier_gap = gap_reached;
        }

        // Either the gap or the cap ends the loop, so progress is toward the nearer.
        let toward_gap = gap / gap_reached;
        let toward_cap = f64::from(game.best.iterations) / f64::from(most_iterations);
        progress = progress.max(toward_gap).max(toward_cap);
        observer.reach((progress.min(1.0) * PROGRESS_STEPS) as usize);
    }

    Solution {
        lower: game.best.lower.min(game.best.upper),
        ..game.best
    }
}

/// By coflow.
fn largest_loads(lp: &Relaxation) -> Vec<f64> {
    let mut largest = vec![0.0_f64; lp.coflows()];
    for resource in &lp.resources {
        for (coflow, load) in resource.entries() {
            largest[coflow] = largest[coflow].max(load);
        }
    }
    largest
}

fn urgencies(weights: &[f64], largest_loads: &[f64]) -> Vec<f32> {
    let coflows = weights.iter().zip(largest_loads);
    coflows
        .map(|(weight, load)| (weight / load).clamp(LEAST_URGENCY, GREATEST_URGENCY) as f32)
        .collect()
}

/// A soft version of the order by urgency, which is much nearer the optimum than an even start.
fn first_guess(urgencies: &[f32]) -> Vec<f32> {
    let coflows = urgencies.len();
    let mut before = Vec::with_capacity(coflows * coflows);
    for mine in urgencies {
        let share_of = |theirs: &f32| (0.5 + (theirs - mine) / (theirs + mine)).clamp(0.0, 1.0);
        before.extend(urgencies.iter().map(share_of));
    }

    // A coflow waits for the whole of its own load.
    for own in before.iter_mut().step_by(coflows + 1) {
        *own = 1.0;
    }
    before
}

impl<'a> Game<'a> {
    fn new(lp: &'a Relaxation) -> Self {
        let coflows = lp.coflows();
        let largest_loads = largest_loads(lp);
        let urgencies = urgencies(&lp.weights, &largest_loads);
        let before = first_guess(&urgencies);

        let mut sets: Vec<_> = lp.floors.iter().copied().map(WorkingSet::new).collect();
        let completions = certificate::feasible_completions(
            lp,
            |coflow, other| f64::from(before[coflow * coflows + other]),
            |coflow, rows| sets[coflow].admit(rows, Admission::FIRST),
        );
        let best = Solution {
            lower: certificate::objective(lp, &lp.floors),
            upper: certificate::objective(lp, &completions),
            solver: LpSolver::Saddle,
            iterations: 0,
            is_capped: false,
            completions,
        };

        Self {
            lp,
            midpoint: before.clone(),
            average: before.clone(),
            costs: vec![0.0; before.len()],
            before,
            largest_loads,
            urgencies,
            sets,
            pace: 1.0,
            averaged: 0,
            best,
        }
    }

    /// Steps to a midpoint, then steps again from the start with the midpoint's gradients.
    #[inline(never)]
    fn iterate(&mut self) {
        let lp = self.lp;
        let coflows = lp.coflows();
        self.best.iterations += 1;
        self.averaged += 1;

        self.price(|row| row.share);
        for (set, before) in self.sets.iter_mut().zip(self.before.chunks(coflows)) {
            set.step(lp, before, self.pace, |row| &mut row.midpoint_share);
        }
        self.midpoint.copy_from_slice(&self.before);
        descend(&mut self.midpoint, &self.costs, &self.urgencies, self.pace);

        self.price(|row| row.midpoint_share);
        for (set, before) in self.sets.iter_mut().zip(self.midpoint.chunks(coflows)) {
            set.step(lp, before, self.pace, |row| &mut row.share);
            set.add_midpoint_to_average(f64::from(self.averaged));
        }
        descend(&mut self.before, &self.costs, &self.urgencies, self.pace);

        // The kth midpoint counts k times, here as in the working sets.
        let newest = 2.0 / (self.averaged + 1) as f32;
        for (mean, share) in self.average.iter_mut().zip(&self.midpoint) {
            *mean += newest * (share - *mean);
        }

        if self.averaged.is_multiple_of(CERTIFY_AVERAGE_EVERY) {
            self.certify(Iterate::Average);
        }
        if self.averaged.is_multiple_of(CERTIFY_MIDPOINT_EVERY) {
            self.certify(Iterate::Midpoint);
        }
    }

    /// Long steps converge fast or circle for ever. After circling, shorter ones start from the
    /// centre of the circle.
    fn slow_down(&mut self) {
        self.pace = (self.pace / 2.0).max(SLOWEST_PACE);
        self.averaged = 0;

        self.before.copy_from_slice(&self.average);
        for set in &mut self.sets {
            set.restart_from_average();
        }
    }

    /// Fills `costs`, with each coflow's weight spread over its rows by `share_of`.
    #[inline(never)]
    fn price(&mut self, share_of: fn(&Constraint) -> f64) {
        let coflows = self.lp.coflows();
        let mut sums = vec![0.0; coflows];

        for (set, costs) in self.sets.iter().zip(self.costs.chunks_mut(coflows)) {
            for row in &set.rows {
                let Some(index) = row.resource else { continue };
                let share = share_of(row);
                if share > NEGLIGIBLE_SHARE {
                    for (other, load) in self.lp.resources[index].entries() {
                        sums[other] += share * load;
                    }
                }
            }

            for ((cost, sum), largest) in costs.iter_mut().zip(&mut sums).zip(&self.largest_loads) {
                *cost = (mem::take(sum) / largest) as f32;
            }
        }
    }

    /// Narrows `best` by the bounds that `point` proves. A midpoint also revises the working sets.
    #[inline(never)]
    fn certify(&mut self, point: Iterate) {
        let lp = self.lp;
        let sets = &mut self.sets;

        let share_of = |row: &Constraint| match point {
            Iterate::Midpoint => (row.resource, row.midpoint_share),
            Iterate::Average => (row.resource, row.summed_share),
        };
        let lower = certificate::lower_bound(lp, |coflow| sets[coflow].rows.iter().map(share_of));
        self.best.lower = self.best.lower.max(lower);

        let before = match point {
            Iterate::Midpoint => &self.midpoint,
            Iterate::Average => &self.average,
        };
        let completions = certificate::feasible_completions(
            lp,
            |coflow, other| f64::from(before[coflow * lp.coflows() + other]),
            |coflow, rows| {
                if point == Iterate::Midpoint {
                    sets[coflow].admit(rows, Admission::LATER);
                }
            },
        );

        let upper = certificate::objective(lp, &completions);
        if upper < self.best.upper {
            self.best.upper = upper;
            self.best.completions = completions;
        }
    }
}

/// Moves each pair toward the order that costs less, by a step that is scaled to that pair.
#[inline(never)]
fn descend(before: &mut [f32], costs: &[f32], urgencies: &[f32], pace: f64) {
    let step = (STEP * pace) as f32;
    let coflows = urgencies.len();
    // A tile's mirror image across the diagonal, transposed, so that the arithmetic runs along rows
    // and can use SIMD.
    let mut mirror = [[0.0_f32; TILE]; TILE];

    for first in (0..coflows).step_by(TILE) {
        let own = first..coflows.min(first + TILE);
        for first_other in (0..=first).step_by(TILE) {
            let others = first_other..coflows.min(first_other + TILE);

            // The mirror takes in the costs of the opposite order.
            for (across, other) in others.clone().enumerate().take(TILE) {
                let their_costs = &costs[other * coflows..][own.clone()];
                for (mirror_row, cost) in mirror.iter_mut().zip(their_costs) {
                    mirror_row[across] = urgencies[other] * cost;
                }
            }

            // Each pair moves once, below the diagonal, and leaves its other share in the mirror.
            for (coflow, mirror_row) in own.clone().zip(&mut mirror) {
                let earlier = others.start..others.end.min(coflow);
                let urgency = urgencies[coflow];
                let my_shares = &mut before[coflow * coflows..][earlier.clone()];
                let my_costs = &costs[coflow * coflows..][earlier.clone()];

                let mine = my_shares.iter_mut().zip(my_costs);
                let theirs = mirror_row.iter_mut().zip(&urgencies[earlier]);
                for ((share, cost), (mirrored, &their_urgency)) in mine.zip(theirs) {
                    let slope = urgency * cost - *mirrored;
                    let moved = *share - step * slope / greater(urgency, their_urgency);
                    *share = lesser(greater(moved, 0.0), 1.0);
                    *mirrored = 1.0 - *share;
                }
            }

            // Those shares go back above the diagonal.
            for (across, other) in others.enumerate().take(TILE) {
                let later = own.start.max(other + 1)..own.end;
                let mirror_rows = &mirror[later.start - first..];
                let their_shares = &mut before[other * coflows..][later];
                for (share, mirror_row) in their_shares.iter_mut().zip(mirror_rows) {
                    *share = mirror_row[across];
                }
            }
        }
    }
}
