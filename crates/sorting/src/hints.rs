//! What a run declares about itself, so that no figure or question has to know its algorithm.

use serde::{Deserialize, Serialize};

use crate::memory::Value;
use crate::options::Addition;
use crate::step::Line;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    /// Each processor stands for a wire of a sorting network, which its label does not give away.
    pub has_wires: bool,
    /// It makes the same compare-splits whatever the keys, so the 0-1 principle holds of it.
    pub is_sorting_network: bool,
    /// It was asked to take keys that it may not sort.
    pub may_fail: bool,
    /// Chance or the user picks the pivots, so nobody can be asked to predict one.
    pub has_random_pivots: bool,
    /// Keys are sorted digit by digit, in this base.
    pub base: Option<usize>,
    /// One processor drops the keys into these.
    pub buckets: Option<Buckets>,
    /// The `Adder` register holds a tree of partial sums for each key, filled in this way.
    pub addition: Option<Addition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Buckets {
    pub count: usize,
    /// A key's top bits name its bucket.
    pub by_top_bits: bool,
    /// The line that finds the least and the greatest key. Until it is over, the ranges are
    /// unknown.
    pub range_line: Line,
}

impl Buckets {
    /// Their ranges, given the least and the greatest key.
    pub fn ranges(self, extremes: &Value) -> BucketRanges {
        let mut ranges = BucketRanges::covering(extremes, self.count);
        if self.by_top_bits {
            // A width that is a power of two makes the division a shift.
            let rounded = (ranges.width as u64).next_power_of_two();
            ranges.width = rounded.max(self.count as u64) as i64;
        }
        ranges
    }
}

/// `count` equal ranges that start at `low` and together are `width` wide.
#[derive(Clone, Copy)]
pub struct BucketRanges {
    pub low: i64,
    pub width: i64,
    pub count: usize,
}

impl BucketRanges {
    /// Over [min, max + 1), so that the largest key has a bucket too.
    pub fn covering(extremes: &Value, count: usize) -> Self {
        let low = extremes.at(0);
        let high = extremes.at(1);
        Self {
            low,
            width: high - low + 1,
            count,
        }
    }

    pub fn bucket_of(self, key: i64) -> usize {
        ((key - self.low) * self.count as i64 / self.width) as usize
    }

    /// The least key that belongs to `bucket` or a later one.
    pub fn start(self, bucket: usize) -> i64 {
        let count = self.count as i64;
        self.low + (bucket as i64 * self.width + count - 1) / count
    }
}

/// What is added to every key so that none is negative, and how many digits the largest then has.
pub fn shift_and_digits(low: i64, high: i64, base: i64) -> (i64, usize) {
    let shift = (-low).max(0);
    let largest = (high + shift).max(1);
    (shift, largest.ilog(base) as usize + 1)
}

/// The adder tree's leaves: one for each other key, rounded up to a power of two.
pub fn adder_leaves(n: usize) -> usize {
    (n - 1).next_power_of_two().max(2)
}
