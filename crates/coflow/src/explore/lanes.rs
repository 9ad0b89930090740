//! Circuits grouped in rows, each row in order of time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::column::Column;
use crate::groups::Groups;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lanes {
    /// Where each row starts in `circuits`, and then where the last one ends.
    bounds: Column<u32>,
    pub circuits: Column<u32>,
}

impl Lanes {
    pub fn new(
        rows: usize,
        circuits: impl Iterator<Item = u32> + Clone,
        row_of: impl Fn(usize) -> usize,
        starts: &[f64],
    ) -> Lanes {
        let Groups {
            bounds,
            mut members,
        } = Groups::new(rows, circuits, row_of);
        for ends in bounds.windows(2) {
            let row = &mut members[ends[0] as usize..ends[1] as usize];
            row.sort_by(|&a, &b| starts[a as usize].total_cmp(&starts[b as usize]));
        }

        Lanes {
            bounds: Column(bounds),
            circuits: Column(members),
        }
    }

    /// The same rows, with each circuit under its entry in `new_numbers`.
    pub(super) fn renumbered(mut self, new_numbers: &[u32]) -> Lanes {
        for circuit in &mut self.circuits.0 {
            *circuit = new_numbers[*circuit as usize];
        }
        self
    }

    pub fn rows(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Where a row is in `circuits`.
    pub fn places(&self, row: usize) -> Range<usize> {
        self.bounds[row] as usize..self.bounds[row + 1] as usize
    }

    pub fn row(&self, row: usize) -> &[u32] {
        &self.circuits[self.places(row)]
    }

    /// For each place in `circuits`, `add` folded over its row up to and including it.
    pub fn running(&self, add: impl Fn(f64, usize) -> f64) -> Column<f64> {
        let mut sums = Vec::with_capacity(self.circuits.len());
        for row in 0..self.rows() {
            let mut so_far = 0.0;
            for &circuit in self.row(row) {
                so_far = add(so_far, circuit as usize);
                sums.push(so_far);
            }
        }
        Column(sums)
    }
}
