//! Circuits grouped in rows, each row in order of time.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Column;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lanes {
    bounds: Column<u32>,
    pub circuits: Column<u32>,
}

impl Lanes {
    pub(crate) fn new(
        rows: usize,
        circuits: impl Iterator<Item = u32> + Clone,
        row_of: impl Fn(usize) -> usize,
        starts: &[f64],
    ) -> Lanes {
        let mut bounds = vec![0_u32; rows + 1];
        circuits.clone().for_each(|circuit| bounds[row_of(circuit as usize) + 1] += 1);
        (0..rows).for_each(|row| bounds[row + 1] += bounds[row]);
        let (mut next, mut members) = (bounds.clone(), vec![0; bounds[rows] as usize]);
        for circuit in circuits {
            let place = &mut next[row_of(circuit as usize)];
            members[*place as usize] = circuit;
            *place += 1;
        }
        for ends in bounds.windows(2) {
            members[ends[0] as usize..ends[1] as usize]
                .sort_by(|&a, &b| starts[a as usize].total_cmp(&starts[b as usize]));
        }
        Lanes { bounds: Column(bounds), circuits: Column(members) }
    }

    pub(crate) fn rows(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Where a row is in `circuits`.
    pub(crate) fn places(&self, row: usize) -> Range<usize> {
        self.bounds[row] as usize..self.bounds[row + 1] as usize
    }

    pub(crate) fn row(&self, row: usize) -> &[u32] {
        &self.circuits[self.places(row)]
    }

    /// For each place in `circuits`, `add` folded over its row up to and including it.
    pub(crate) fn running(&self, add: impl Fn(f64, usize) -> f64) -> Column<f64> {
        let fold = |so_far: &mut f64, &circuit: &u32| {
            *so_far = add(*so_far, circuit as usize);
            Some(*so_far)
        };
        (0..self.rows()).flat_map(|row| self.row(row).iter().scan(0.0, fold)).collect()
    }
}
