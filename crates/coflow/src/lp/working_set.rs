//! The few rows of one coflow that may bind, and how its weight is spread over them.

use std::{array, mem};

use crate::float::greater;
use crate::loads::{Relaxation, Resource};

const STEP: f64 = 4.0;
/// Spread over the rows at every step, so that a row which was given up can come back.
const TRICKLE: f64 = 1e-4;
const MOST_ROWS: usize = 96;

/// A row is let go when it has less than the trickle, has had less than this share on average, and
/// is no more than `FAR` of the largest.
const IDLE_AVERAGE_SHARE: f64 = 10.0 * TRICKLE;
const FAR: f64 = 0.9;

/// The terms on which rows are let in.
#[derive(Clone, Copy)]
pub(super) struct Admission {
    /// The share of the largest value that a row must reach.
    nearness: f64,
    most_new_rows: usize,
    /// What a new row starts with, before all the shares are scaled to a sum of one.
    share: f64,
}

impl Admission {
    pub(super) const FIRST: Self = Self {
        nearness: 0.5,
        most_new_rows: 12,
        share: 1.0,
    };
    pub(super) const LATER: Self = Self {
        nearness: 0.98,
        most_new_rows: 4,
        share: 0.05,
    };
}

#[derive(Clone)]
pub(super) struct Constraint {
    /// `None` is the coflow's floor, which is always the first row.
    pub resource: Option<usize>,
    pub share: f64,
    pub midpoint_share: f64,
    pub summed_share: f64,
    value: f64,
}

#[derive(Clone)]
pub(super) struct WorkingSet {
    pub rows: Vec<Constraint>,
}

impl WorkingSet {
    pub(super) fn new(floor: f64) -> Self {
        let floor_row = Constraint {
            resource: None,
            share: 1.0,
            midpoint_share: 1.0,
            summed_share: 0.0,
            value: floor,
        };
        Self {
            rows: vec![floor_row],
        }
    }

    /// Revises the set, given the coflow's value on every resource.
    pub(super) fn admit(&mut self, values: &[f64], admission: Admission) {
        let largest = values.iter().copied().fold(self.rows[0].value, greater);
        self.drop_idle_rows(values, largest);

        let mut newcomers = self.outsiders(values, admission.nearness * largest);
        newcomers.truncate(admission.most_new_rows);
        self.make_room_for(newcomers.len());
        self.rows
            .extend(newcomers.into_iter().map(|index| Constraint {
                resource: Some(index),
                share: admission.share,
                midpoint_share: 0.0,
                summed_share: 0.0,
                value: 0.0,
            }));

        let total: f64 = self.rows.iter().map(|row| row.share).sum();
        for row in &mut self.rows {
            row.share /= total;
        }
    }

    fn drop_idle_rows(&mut self, values: &[f64], largest: f64) {
        let summed = self.summed_shares();
        self.rows.retain(|row| {
            let is_idle = row.share < TRICKLE && row.summed_share < IDLE_AVERAGE_SHARE * summed;
            row.resource
                .is_none_or(|index| !is_idle || values[index] > FAR * largest)
        });
    }

    /// The resources that are not in the set and have a value of at least `least`, largest first.
    fn outsiders(&self, values: &[f64], least: f64) -> Vec<usize> {
        let is_outside = |index| self.rows.iter().all(|row| row.resource != Some(index));
        let mut resources: Vec<usize> = (0..values.len())
            .filter(|&index| values[index] >= least && is_outside(index))
            .collect();
        resources.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        resources
    }

    /// The rows with the least weight go, but never the floor.
    fn make_room_for(&mut self, newcomers: usize) {
        if self.rows.len() + newcomers > MOST_ROWS {
            self.rows[1..].sort_by(|a, b| b.share.total_cmp(&a.share));
            self.rows.truncate(MOST_ROWS - newcomers);
        }
    }

    fn summed_shares(&self) -> f64 {
        self.rows.iter().map(|row| row.summed_share).sum()
    }

    pub(super) fn add_midpoint_to_average(&mut self, times: f64) {
        for row in &mut self.rows {
            row.summed_share += times * row.midpoint_share;
        }
    }

    pub(super) fn restart_from_average(&mut self) {
        let total = self.summed_shares();
        for row in &mut self.rows {
            row.share = mem::take(&mut row.summed_share) / total;
        }
    }

    /// Moves weight from the current shares toward the rows that are largest at `before`, and
    /// leaves the result in the place that `target` picks.
    #[inline(never)]
    pub(super) fn step(
        &mut self,
        lp: &Relaxation,
        before: &[f32],
        pace: f64,
        target: fn(&mut Constraint) -> &mut f64,
    ) {
        let mut largest = f64::MIN_POSITIVE;
        for row in &mut self.rows {
            if let Some(index) = row.resource {
                row.value = weighted_load(&lp.resources[index], before);
            }
            largest = greater(largest, row.value);
        }

        let trickle = TRICKLE * pace / self.rows.len() as f64;
        let mut total = 0.0;
        for row in &mut self.rows {
            let kept = libm::exp(STEP * pace * (row.value / largest - 1.0));
            let share = row.share * kept + trickle;
            *target(row) = share;
            total += share;
        }

        for row in &mut self.rows {
            *target(row) /= total;
        }
    }
}

/// The sum of each coflow's load times its share in `before`.
fn weighted_load(resource: &Resource, before: &[f32]) -> f64 {
    /// Several running sums, so that each addition need not wait for the one before.
    const LANES: usize = 4;

    let term = |coflow: u32, load: f64| load * f64::from(before[coflow as usize]);
    let (coflow_chunks, last_coflows) = resource.coflows.as_chunks::<LANES>();
    let (load_chunks, last_loads) = resource.loads.as_chunks::<LANES>();

    let mut sums = [0.0; LANES];
    for (coflows, loads) in coflow_chunks.iter().zip(load_chunks) {
        sums = array::from_fn(|lane| sums[lane] + term(coflows[lane], loads[lane]));
    }

    let last_entries = last_coflows.iter().zip(last_loads);
    let last_terms = last_entries.map(|(&coflow, &load)| term(coflow, load));
    last_terms.chain(sums).sum()
}
