//! The few rows of one coflow that may bind, and how its weight is spread over them.

use crate::float::greater;
use crate::loads::Relaxation;

const STEP: f64 = 4.0;
/// Spread over the rows at every step, so that a row which was given up can come back.
const FLOOR: f64 = 1e-4;
const FIRST_ROWS: usize = 12;
const NEW_ROWS: usize = 4;
const NEW_SHARE: f64 = 0.05;
const MOST_ROWS: usize = 96;
/// A row is let in when it is this close to the largest, and let go when it carries no weight and is far from it.
const NEAR: f64 = 0.98;
const FAR: f64 = 0.9;

#[derive(Clone)]
pub(super) struct Row {
    /// `None` is the coflow's floor, which is always the first row.
    pub resource: Option<usize>,
    pub share: f64,
    pub midpoint_share: f64,
    pub summed_share: f64,
    value: f64,
}

#[derive(Clone)]
pub(super) struct WorkingSet {
    pub rows: Vec<Row>,
}

impl WorkingSet {
    pub(super) fn new(floor: f64) -> Self {
        Self {
            rows: vec![Row {
                resource: None,
                share: 1.0,
                midpoint_share: 1.0,
                summed_share: 0.0,
                value: floor,
            }],
        }
    }

    /// Revises the set, given the coflow's value on every resource.
    pub(super) fn admit(&mut self, values: &[f64], is_first: bool) {
        let largest = values.iter().copied().fold(self.rows[0].value, greater);
        let summed: f64 = self.rows.iter().map(|row| row.summed_share).sum();
        let is_idle = |row: &Row| row.share < FLOOR && row.summed_share < 10.0 * FLOOR * summed;
        self.rows.retain(|row| {
            row.resource
                .is_none_or(|index| !is_idle(row) || values[index] > FAR * largest)
        });

        let (least, count) = if is_first {
            (largest / 2.0, FIRST_ROWS)
        } else {
            (NEAR * largest, NEW_ROWS)
        };
        let is_new = |index| self.rows.iter().all(|row| row.resource != Some(index));
        let mut near: Vec<usize> = (0..values.len())
            .filter(|&index| values[index] >= least && is_new(index))
            .collect();
        near.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        near.truncate(count);
        if self.rows.len() + near.len() > MOST_ROWS {
            self.rows[1..].sort_by(|a, b| b.share.total_cmp(&a.share));
            self.rows.truncate(MOST_ROWS - near.len());
        }
        let share = if is_first { 1.0 } else { NEW_SHARE };
        let row = |index| Row {
            resource: Some(index),
            share,
            midpoint_share: 0.0,
            summed_share: 0.0,
            value: 0.0,
        };
        self.rows.extend(near.into_iter().map(row));
        let total: f64 = self.rows.iter().map(|row| row.share).sum();
        self.rows.iter_mut().for_each(|row| row.share /= total);
    }

    pub(super) fn restart_from_average(&mut self) {
        let total: f64 = self.rows.iter().map(|row| row.summed_share).sum();
        self.rows
            .iter_mut()
            .for_each(|row| row.share = std::mem::take(&mut row.summed_share) / total);
    }

    /// Moves weight from the current shares toward the rows that are largest at `before`, and leaves the result in
    /// the place that `target` picks.
    #[inline(never)]
    pub(super) fn step(
        &mut self,
        lp: &Relaxation,
        before: &[f32],
        pace: f64,
        target: fn(&mut Row) -> &mut f64,
    ) {
        let mut largest = f64::MIN_POSITIVE;
        for row in &mut self.rows {
            if let Some(index) = row.resource {
                row.value = weighted_load(
                    &lp.resources[index].coflows,
                    &lp.resources[index].loads,
                    before,
                );
            }
            largest = greater(largest, row.value);
        }
        let (floor, mut total) = (FLOOR * pace / self.rows.len() as f64, 0.0);
        for row in &mut self.rows {
            let share = row.share * libm::exp(STEP * pace * (row.value / largest - 1.0)) + floor;
            *target(row) = share;
            total += share;
        }
        self.rows.iter_mut().for_each(|row| *target(row) /= total);
    }
}

/// Four running sums, so that each addition need not wait for the one before.
fn weighted_load(coflows: &[u32], loads: &[f64], before: &[f32]) -> f64 {
    let term = |coflow: u32, load: f64| load * f64::from(before[coflow as usize]);
    let ((coflow_fours, last_coflows), (load_fours, last_loads)) =
        (coflows.as_chunks::<4>(), loads.as_chunks::<4>());
    let mut sums = [0.0; 4];
    for (coflows, loads) in coflow_fours.iter().zip(load_fours) {
        sums = std::array::from_fn(|lane| sums[lane] + term(coflows[lane], loads[lane]));
    }
    last_coflows
        .iter()
        .zip(last_loads)
        .map(|(&coflow, &load)| term(coflow, load))
        .chain(sums)
        .sum()
}
