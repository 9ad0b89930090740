//! A processor's arithmetic. Every comparison and local operation goes through here, and is
//! counted.

use std::mem;

use crate::keys::Key;
use crate::step::Half;

/// What one processor has done so far in a step.
#[derive(Clone, Debug, Default)]
pub struct Alu {
    pub(crate) comparisons: u64,
    pub(crate) operations: u64,
}

impl Alu {
    pub(crate) fn work(&self) -> u64 {
        self.comparisons + self.operations
    }

    /// Takes over what `other` has counted.
    pub(crate) fn absorb(&mut self, other: &mut Alu) {
        self.comparisons += mem::take(&mut other.comparisons);
        self.operations += mem::take(&mut other.operations);
    }

    /// Takes `result` as the outcome of one local operation.
    pub(crate) fn operate<T>(&mut self, result: T) -> T {
        self.operations += 1;
        result
    }

    pub fn less(&mut self, a: i64, b: i64) -> bool {
        self.comparisons += 1;
        a < b
    }

    /// Whether `a` comes before `b`, with ties decided by their places in the input.
    pub(crate) fn precedes(&mut self, a: Key, b: Key) -> bool {
        self.comparisons += 1;
        (a.value, a.id) < (b.value, b.id)
    }

    /// A stable merge sort.
    pub fn sort(&mut self, keys: &mut [Key]) {
        self.sort_with(keys, &mut Vec::new());
    }

    /// `scratch` is shared by all the merges, so that they do not each allocate.
    fn sort_with(&mut self, keys: &mut [Key], scratch: &mut Vec<Key>) {
        let count = keys.len();
        if count <= 1 {
            return;
        }

        let (left, right) = keys.split_at_mut(count / 2);
        self.sort_with(left, scratch);
        self.sort_with(right, scratch);

        scratch.clear();
        self.merge_into(scratch, [left.iter(), right.iter()], count, |a, b| a < b);
        keys.copy_from_slice(scratch);
    }

    /// The `count` smallest keys of two sorted blocks; ties go to `first`.
    pub fn smallest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let from_the_bottom = [first.iter(), second.iter()];
        let mut merged = Vec::with_capacity(count);
        self.merge_into(&mut merged, from_the_bottom, count, |a, b| a < b);
        merged
    }

    /// The `count` largest keys of two sorted blocks; ties go to `first`.
    pub fn largest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let from_the_top = [first.iter().rev(), second.iter().rev()];
        let mut merged = Vec::with_capacity(count);
        self.merge_into(&mut merged, from_the_top, count, |a, b| a > b);
        merged.reverse();
        merged
    }

    /// One half of two sorted blocks, of the size of `own`. Ties stay where they are.
    pub(crate) fn half(&mut self, half: Half, own: &[Key], other: &[Key]) -> Vec<Key> {
        match half {
            Half::Low => self.smallest(own, other, own.len()),
            Half::High => self.largest(own, other, own.len()),
        }
    }

    pub fn merge(&mut self, first: &[Key], second: &[Key]) -> Vec<Key> {
        self.smallest(first, second, first.len() + second.len())
    }

    /// Fills `merged` up to `count` keys. A key of `second` goes ahead only if it `overtakes`.
    fn merge_into<'a, Keys: Iterator<Item = &'a Key>>(
        &mut self,
        merged: &mut Vec<Key>,
        [first, second]: [Keys; 2],
        count: usize,
        overtakes: impl Fn(i32, i32) -> bool,
    ) {
        let mut first = first.peekable();
        let mut second = second.peekable();
        while let Some(a) = first.peek()
            && let Some(b) = second.peek()
            && merged.len() < count
        {
            self.comparisons += 1;
            let next = if overtakes(b.value, a.value) {
                second.next()
            } else {
                first.next()
            };
            merged.extend(next);
        }

        // Once one side has run out, the rest needs no comparison.
        let missing = count - merged.len();
        merged.extend(first.chain(second).take(missing));
    }

    /// How many keys of a sorted block are at most `bound`, by binary search.
    pub(crate) fn count_up_to(&mut self, sorted: &[Key], bound: Key) -> usize {
        // Not `partition_point`: the number of its comparisons may change with the Rust version.
        let mut low = 0;
        let mut high = sorted.len();
        while low < high {
            let middle = low.midpoint(high);
            if self.less(bound.wide(), sorted[middle].wide()) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }

    /// The least and the greatest of the ranges (or of keys, each given as its own range).
    pub fn widest(&mut self, ranges: impl IntoIterator<Item = (i64, i64)>) -> Option<(i64, i64)> {
        let mut ranges = ranges.into_iter();
        let (mut low, mut high) = ranges.next()?;
        for (other_low, other_high) in ranges {
            if self.less(other_low, low) {
                low = other_low;
            }
            if self.less(high, other_high) {
                high = other_high;
            }
        }
        Some((low, high))
    }
}
