//! Short arrays, whose arithmetic the compiler turns into SIMD.

use std::array;

use crate::float::greater;

pub(super) const TILE: usize = 32;
/// A number for each coflow of a block.
pub(super) type Lane = [f32; TILE];
/// A number for each pair of coflows from two blocks.
pub(super) type Tile = [Lane; TILE];

pub(super) fn add_scaled(sums: &mut Lane, factor: f32, terms: &Lane) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Moves each average this share of the way to the newest.
pub(super) fn blend(averages: &mut [Lane], share: f32, newest: &[Lane]) {
    for (average, new) in averages
        .as_flattened_mut()
        .iter_mut()
        .zip(newest.as_flattened())
    {
        *average += share * (new - *average);
    }
}

pub(super) fn transposed(tile: &Tile) -> Tile {
    let mut turned = [[0.0; TILE]; TILE];
    for (row, lane) in tile.iter().enumerate() {
        for (turned, &value) in turned.iter_mut().zip(lane) {
            turned[row] = value;
        }
    }
    turned
}

/// Never zero.
pub(super) fn largest(rows: &[Lane]) -> Lane {
    let keep_greater =
        |most: Lane, row: &Lane| array::from_fn(|lane| greater(most[lane], row[lane]));
    rows.iter().fold([f32::MIN_POSITIVE; TILE], keep_greater)
}

/// Near e⁻ˣ for x from 0 to 16, and far cheaper.
pub(super) fn decay(x: f32) -> f32 {
    let square = |value: f32| value * value;
    square(square(square(square(1.0 - x / 16.0))))
}
