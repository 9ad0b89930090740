//! The LP by blocks of coflows, and each player's step on it.
//!
//! Prices and values are tables with a lane for each block and row.

use std::array;

use super::tile::{Lane, TILE, Tile, add_scaled, decay, largest, transposed};
use crate::float::{greater, lesser};
use crate::loads::Relaxation;

const ORDER_STEP: f32 = 0.15;
/// As a share of the pair's greater stake. It keeps a pair that costs next to nothing from jumping.
const LEAST_SCALE: f32 = 0.003;
const PRICE_STEP: f32 = 4.0;
/// Spread over the rows at every step, so that a row which was given up can come back.
const TRICKLE: f32 = 1e-4;

/// What never changes, scaled so that the greatest weight and the greatest load are 1.
pub(super) struct Problem {
    /// By coflow, each resource that it loads and that load. Blocks are filled up with empty ones.
    loads: Vec<Vec<(usize, f32)>>,
    /// By block.
    pub weights: Vec<Lane>,
    largest_loads: Vec<Lane>,
    pub floors: Vec<Lane>,
    /// One for each resource, and then the floor.
    pub rows: usize,
}

impl Problem {
    pub(super) fn new(lp: &Relaxation) -> Self {
        let blocks = lp.coflows().div_ceil(TILE);
        let all_loads = lp.resources.iter().flat_map(|resource| &resource.loads);
        let time_unit = all_loads.chain(&lp.floors).copied().fold(0.0, greater);
        let weight_unit = lp.weights.iter().copied().fold(0.0, greater);

        let mut loads = vec![Vec::new(); blocks * TILE];
        for (row, resource) in lp.resources.iter().enumerate() {
            for (coflow, load) in resource.entries() {
                loads[coflow].push((row, (load / time_unit) as f32));
            }
        }

        let lanes = |of: &dyn Fn(usize) -> f32| {
            (0..blocks)
                .map(|block| array::from_fn(|lane| of(block * TILE + lane)))
                .collect()
        };
        let scaled = |values: &[f64], unit: f64| {
            lanes(&|coflow| {
                values
                    .get(coflow)
                    .map_or(0.0, |value| (value / unit) as f32)
            })
        };
        Self {
            weights: scaled(&lp.weights, weight_unit),
            floors: scaled(&lp.floors, time_unit),
            largest_loads: lanes(&|coflow| {
                loads[coflow]
                    .iter()
                    .map(|&(_, load)| load)
                    .fold(0.0, greater)
            }),
            rows: lp.resources.len() + 1,
            loads,
        }
    }

    /// Each tile's two blocks, in the order in which the tiles are kept.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        (0..self.weights.len()).flat_map(|own| (0..=own).map(move |other| (own, other)))
    }

    fn members(&self, block: usize) -> &[Vec<(usize, f32)>] {
        &self.loads[block * TILE..][..TILE]
    }

    /// What each coflow of `first` costs each of `second` by coming before it.
    pub(super) fn costs(&self, first: usize, second: usize, prices: &[Lane]) -> Tile {
        let prices = &prices[second * self.rows..][..self.rows];
        let mut costs = [[0.0; TILE]; TILE];
        for (costs, loads) in costs.iter_mut().zip(self.members(first)) {
            // A sum of its own stays in registers.
            let mut sums = [0.0; TILE];
            for &(row, load) in loads {
                add_scaled(&mut sums, load, &prices[row]);
            }
            *costs = sums;
        }
        costs
    }

    /// Adds to the rows of `second` what comes before it of `first`.
    fn add_to_rows(&self, first: usize, second: usize, before: &Tile, values: &mut [Lane]) {
        let values = &mut values[second * self.rows..][..self.rows];
        for (&shares, loads) in before.iter().zip(self.members(first)) {
            for &(row, load) in loads {
                add_scaled(&mut values[row], load, &shares);
            }
        }
    }

    /// Leaves only the floors.
    pub(super) fn clear(&self, values: &mut [Lane]) {
        values.fill([0.0; TILE]);
        for (rows, floors) in values.chunks_mut(self.rows).zip(&self.floors) {
            rows[self.rows - 1] = *floors;
        }
    }

    pub(super) fn add_both_ways(
        &self,
        (own, other): (usize, usize),
        before: &Tile,
        values: &mut [Lane],
    ) {
        self.add_to_rows(own, other, before, values);
        if own != other {
            let mut after = transposed(before);
            for share in after.as_flattened_mut() {
                *share = 1.0 - *share;
            }
            self.add_to_rows(other, own, &after, values);
        }
    }

    /// Each pair moves toward the order that costs less. Its step is in proportion to those costs,
    /// which are tiny where a weight is spread over many rows.
    #[inline(never)]
    pub(super) fn moved(
        &self,
        (own, other): (usize, usize),
        before: &Tile,
        prices: &[Lane],
    ) -> Tile {
        let ahead = self.costs(own, other, prices);
        let behind = transposed(&self.costs(other, own, prices));

        let mut moved = *before;
        for (i, shares) in moved.iter_mut().enumerate() {
            for (j, share) in shares.iter_mut().enumerate() {
                let [mine, theirs] = self.stakes((own, other), i, j);
                let least_scale = LEAST_SCALE * greater(mine, theirs) + f32::MIN_POSITIVE;
                let slope =
                    (ahead[i][j] - behind[i][j]) / (least_scale + ahead[i][j] + behind[i][j]);
                *share = lesser(greater(*share - ORDER_STEP * slope, 0.0), 1.0);
            }
        }
        moved
    }

    /// The most that each of a pair can lose by coming second.
    #[inline(always)]
    fn stakes(&self, (own, other): (usize, usize), i: usize, j: usize) -> [f32; 2] {
        [
            self.weights[own][i] * self.largest_loads[other][j],
            self.weights[other][j] * self.largest_loads[own][i],
        ]
    }

    /// A soft version of the order by stake. A coflow waits for the whole of its own load.
    pub(super) fn first_guess(&self, blocks @ (own, other): (usize, usize)) -> Tile {
        let share = |i, j| {
            let [mine, theirs] = self.stakes(blocks, i, j);
            let lead = (mine - theirs) / (mine + theirs + f32::MIN_POSITIVE);
            let is_itself = own == other && i == j;
            if is_itself {
                1.0
            } else {
                (0.5 + lead).clamp(0.0, 1.0)
            }
        };
        array::from_fn(|i| array::from_fn(|j| share(i, j)))
    }

    /// Moves weight toward the rows that are largest.
    #[inline(never)]
    pub(super) fn reprice(&self, prices: &mut [Lane], values: &[Lane]) {
        let blocks = prices.chunks_mut(self.rows).zip(values.chunks(self.rows));
        for ((prices, values), weights) in blocks.zip(&self.weights) {
            let per_largest = largest(values).map(f32::recip);
            let trickle =
                weights.map(|weight| weight * TRICKLE / self.rows as f32 + f32::MIN_POSITIVE);
            let mut totals = [0.0; TILE];
            for (prices, values) in prices.iter_mut().zip(values) {
                for lane in 0..TILE {
                    let kept = decay(PRICE_STEP * (1.0 - values[lane] * per_largest[lane]));
                    prices[lane] = prices[lane] * kept + trickle[lane];
                    totals[lane] += prices[lane];
                }
            }

            let factors: Lane = array::from_fn(|lane| weights[lane] / totals[lane]);
            for prices in prices {
                *prices = array::from_fn(|lane| prices[lane] * factors[lane]);
            }
        }
    }
}
