//! The same game as [`super::saddle`], for many coflows that each load few resources.
//!
//! There a late coflow has hundreds of rows that bind, so a working set is no help. Every row is
//! kept instead, and the pairs are taken in tiles: one pass prices a tile, moves it and adds it to
//! the rows, all along short arrays.

mod problem;
mod tile;

use super::certificate;
use super::solution::Solution;
use crate::choice::LpSolver;
use crate::float::lesser;
use crate::loads::Relaxation;
use crate::observer::{Observer, Stage};
use problem::Problem;
use tile::{Lane, TILE, Tile, blend, largest, transposed};

const FEWEST_COFLOWS: usize = 400;
const MOST_RESOURCES_EACH: usize = 16;
const ESTIMATE_EVERY: u32 = 10;
const PROGRESS_STEPS: f64 = 1000.0;

/// Whether this is the quicker solver, and takes no more memory than the other.
pub(super) fn suits(lp: &Relaxation) -> bool {
    let coflows = lp.coflows();
    let loads: usize = lp
        .resources
        .iter()
        .map(|resource| resource.loads.len())
        .sum();
    coflows >= FEWEST_COFLOWS
        && loads <= MOST_RESOURCES_EACH * coflows
        && lp.resources.len() <= 2 * coflows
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

    for iteration in 1..=most_iterations {
        game.iterate(iteration);
        if iteration.is_multiple_of(ESTIMATE_EVERY) {
            let gap_reached = game.estimated_gap();
            let solution = (gap_reached <= gap).then(|| game.certified(iteration));
            if let Some(solution) = solution.filter(|solution| solution.is_within(gap)) {
                return solution;
            }
            // The gap falls about as the square of the iterations.
            progress = progress.max((gap / gap_reached).sqrt());
        }
        progress = progress.max(f64::from(iteration) / f64::from(most_iterations));
        observer.reach((progress.min(1.0) * PROGRESS_STEPS) as usize);
    }
    game.certified(most_iterations)
}

struct Game<'a> {
    lp: &'a Relaxation,
    problem: Problem,
    /// The tiles up to the diagonal, row by row: how much of each coflow comes before each other.
    before: Vec<Tile>,
    average_before: Vec<Tile>,
    /// How each coflow's weight is spread over its rows.
    prices: Vec<Lane>,
    midpoint_prices: Vec<Lane>,
    average_prices: Vec<Lane>,
    /// Each row's value.
    values: Vec<Lane>,
    midpoint_values: Vec<Lane>,
    average_values: Vec<Lane>,
}

impl<'a> Game<'a> {
    fn new(lp: &'a Relaxation) -> Self {
        let problem = Problem::new(lp);
        let mut values = vec![[0.0; TILE]; problem.weights.len() * problem.rows];
        problem.clear(&mut values);

        let mut before = Vec::new();
        for blocks in problem.tiles() {
            let tile = problem.first_guess(blocks);
            problem.add_both_ways(blocks, &tile, &mut values);
            before.push(tile);
        }

        let mut prices = vec![[1.0; TILE]; values.len()];
        problem.reprice(&mut prices, &values);
        Self {
            lp,
            problem,
            average_before: before.clone(),
            before,
            midpoint_prices: prices.clone(),
            average_prices: prices.clone(),
            prices,
            midpoint_values: values.clone(),
            average_values: values.clone(),
            values,
        }
    }

    /// Steps to a midpoint, then steps again from the start with the midpoint's gradients.
    #[inline(never)]
    fn iterate(&mut self, nth: u32) {
        let problem = &self.problem;
        // The kth midpoint counts about k² times.
        let newest = 3.0 / (nth + 2) as f32;

        problem.clear(&mut self.midpoint_values);
        let tiles = problem.tiles().zip(&self.before);
        for ((blocks, before), average) in tiles.zip(&mut self.average_before) {
            let midpoint = problem.moved(blocks, before, &self.prices);
            problem.add_both_ways(blocks, &midpoint, &mut self.midpoint_values);
            blend(average, newest, &midpoint);
        }
        self.midpoint_prices.copy_from_slice(&self.prices);
        problem.reprice(&mut self.midpoint_prices, &self.values);

        problem.clear(&mut self.values);
        for (blocks, before) in problem.tiles().zip(&mut self.before) {
            *before = problem.moved(blocks, before, &self.midpoint_prices);
            problem.add_both_ways(blocks, before, &mut self.values);
        }
        problem.reprice(&mut self.prices, &self.midpoint_values);

        blend(&mut self.average_prices, newest, &self.midpoint_prices);
        blend(&mut self.average_values, newest, &self.midpoint_values);
    }

    /// Of the averages, in `f32`. It says when a certificate is worth its cost.
    fn estimated_gap(&self) -> f64 {
        let problem = &self.problem;
        let dot = |a: &Lane, b: &Lane| f64::from(a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>());
        let ends = self.average_values.chunks(problem.rows).map(largest);
        let upper: f64 = ends
            .zip(&problem.weights)
            .map(|(ends, weights)| dot(&ends, weights))
            .sum();

        let floor_prices = self
            .average_prices
            .chunks(problem.rows)
            .map(|rows| &rows[problem.rows - 1]);
        let mut lower: f64 = floor_prices
            .zip(&problem.floors)
            .map(|(prices, floors)| dot(prices, floors))
            .sum();
        for (own, other) in problem.tiles() {
            let ahead = problem.costs(own, other, &self.average_prices);
            let behind = transposed(&problem.costs(other, own, &self.average_prices));
            for (nth, (ahead, behind)) in ahead.iter().zip(&behind).enumerate() {
                let pairs = if own == other { nth + 1 } else { TILE };
                let cheaper = ahead
                    .iter()
                    .zip(behind)
                    .take(pairs)
                    .map(|(&a, &b)| lesser(a, b));
                lower += f64::from(cheaper.sum::<f32>());
            }
        }
        upper / lower - 1.0
    }

    fn certified(&self, iterations: u32) -> Solution {
        let lp = self.lp;
        let rows = self.problem.rows;
        let share_before = |coflow: usize, other: usize| {
            let block = coflow / TILE;
            let tile = &self.average_before[block * (block + 1) / 2 + other / TILE];
            1.0 - f64::from(tile[coflow % TILE][other % TILE])
        };
        let completions = certificate::feasible_completions(lp, share_before, |_, _| {});
        let upper = certificate::objective(lp, &completions);

        let lower = certificate::lower_bound(lp, |coflow| {
            let prices = self.average_prices[coflow / TILE * rows..][..rows]
                .iter()
                .enumerate();
            prices.map(move |(row, prices)| {
                (
                    (row + 1 < rows).then_some(row),
                    f64::from(prices[coflow % TILE]),
                )
            })
        });
        Solution {
            lower: lower.min(upper),
            upper,
            solver: LpSolver::Saddle,
            iterations,
            is_capped: false,
            completions,
        }
    }
}
