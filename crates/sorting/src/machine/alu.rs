//! A processor's arithmetic. Every comparison and local operation goes through here, and is
//! counted.

use std::hint::select_unpredictable;
use std::mem;

use crate::cost::comparisons_to_sort;
use crate::keys::Key;
use crate::step::Half;

/// What one processor has done so far in a step.
#[derive(Clone, Debug, Default)]
pub struct Alu {
    pub(crate) comparisons: u64,
    pub(crate) operations: u64,
    /// Those of the comparisons that were made in sorts.
    pub(crate) sorting: u64,
}

impl Alu {
    pub(crate) fn work(&self) -> u64 {
        self.comparisons + self.operations
    }

    /// Takes over what `other` has counted.
    pub(crate) fn absorb(&mut self, other: &mut Alu) {
        self.comparisons += mem::take(&mut other.comparisons);
        self.operations += mem::take(&mut other.operations);
        self.sorting += mem::take(&mut other.sorting);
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
        let before = self.comparisons;
        self.sort_with(keys, &mut Vec::new());
        self.sorting += self.comparisons - before;
    }

    /// The library's sort, for a run that is timed. It is taken to make m·log₂ m comparisons.
    pub(crate) fn sort_for_real(&mut self, keys: &mut [Key]) {
        keys.sort_unstable_by_key(|key| key.value);
        self.comparisons += comparisons_to_sort(keys.len() as f64) as u64;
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
        self.merge_into(scratch, [left, right], count, from_the_bottom, i32::lt);
        keys.copy_from_slice(scratch);
    }

    /// The `count` smallest keys of two sorted blocks; ties go to `first`.
    pub fn smallest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let mut merged = Vec::with_capacity(count);
        self.merge_into(
            &mut merged,
            [first, second],
            count,
            from_the_bottom,
            i32::lt,
        );
        merged
    }

    /// The `count` largest keys of two sorted blocks; ties go to `first`.
    pub fn largest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let mut merged = Vec::with_capacity(count);
        self.merge_into(&mut merged, [first, second], count, from_the_top, i32::gt);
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

    /// Adds `count` keys to `merged`. A key of `second` goes ahead only if it `overtakes`.
    fn merge_into(
        &mut self,
        merged: &mut Vec<Key>,
        [first, second]: [&[Key]; 2],
        count: usize,
        nth: impl Fn(&[Key], usize) -> Key,
        overtakes: impl Fn(&i32, &i32) -> bool,
    ) {
        let mut of_first = 0;
        let mut of_second = 0;
        // With no branch on the keys, which a processor would guess wrongly half of the time.
        while of_first < first.len() && of_second < second.len() && of_first + of_second < count {
            let a = nth(first, of_first);
            let b = nth(second, of_second);
            let takes_second = overtakes(&b.value, &a.value);
            merged.push(select_unpredictable(takes_second, b, a));
            of_first += usize::from(!takes_second);
            of_second += usize::from(takes_second);
        }
        let compared = of_first + of_second;
        self.comparisons += compared as u64;

        // Once one side has run out, the rest needs no comparison.
        let rest_of_first = (of_first..first.len()).map(|place| nth(first, place));
        let rest_of_second = (of_second..second.len()).map(|place| nth(second, place));
        merged.extend(rest_of_first.chain(rest_of_second).take(count - compared));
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

fn from_the_bottom(keys: &[Key], place: usize) -> Key {
    keys[place]
}

fn from_the_top(keys: &[Key], place: usize) -> Key {
    keys[keys.len() - 1 - place]
}
