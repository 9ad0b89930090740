//! A processor's arithmetic. Every comparison and local operation goes through here, and is counted.

use crate::keys::Key;

#[derive(Clone, Debug, Default)]
pub struct Alu {
    pub(super) comparisons: u64,
    pub(super) operations: u64,
}

impl Alu {
    pub(super) fn work(&self) -> u64 {
        self.comparisons + self.operations
    }

    /// Takes `result` as the outcome of one local operation.
    pub fn operate<T>(&mut self, result: T) -> T {
        self.operations += 1;
        result
    }

    pub fn less(&mut self, a: i64, b: i64) -> bool {
        self.comparisons += 1;
        a < b
    }

    /// Whether `a` comes before `b`, with ties decided by their places in the input.
    pub fn precedes(&mut self, a: Key, b: Key) -> bool {
        self.comparisons += 1;
        (a.value, a.id) < (b.value, b.id)
    }

    /// A stable merge sort.
    pub fn sort(&mut self, keys: &mut [Key]) {
        self.sort_with(keys, &mut Vec::new());
    }

    fn sort_with(&mut self, keys: &mut [Key], merged: &mut Vec<Key>) {
        if keys.len() > 1 {
            let (left, right) = keys.split_at_mut(keys.len() / 2);
            self.sort_with(left, merged);
            self.sort_with(right, merged);
            merged.clear();
            self.merge_into(
                merged,
                left.iter(),
                right.iter(),
                left.len() + right.len(),
                |a, b| a < b,
            );
            keys.copy_from_slice(merged);
        }
    }

    /// The `count` smallest keys of two sorted blocks; ties go to `first`.
    pub fn smallest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let mut merged = Vec::with_capacity(count);
        self.merge_into(&mut merged, first.iter(), second.iter(), count, |a, b| {
            a < b
        });
        merged
    }

    /// The `count` largest keys of two sorted blocks; ties go to `first`.
    pub fn largest(&mut self, first: &[Key], second: &[Key], count: usize) -> Vec<Key> {
        let mut merged = Vec::with_capacity(count);
        self.merge_into(
            &mut merged,
            first.iter().rev(),
            second.iter().rev(),
            count,
            |a, b| a > b,
        );
        merged.reverse();
        merged
    }

    pub fn merge(&mut self, first: &[Key], second: &[Key]) -> Vec<Key> {
        self.smallest(first, second, first.len() + second.len())
    }

    fn merge_into<'a, Keys: Iterator<Item = &'a Key>>(
        &mut self,
        merged: &mut Vec<Key>,
        first: Keys,
        second: Keys,
        count: usize,
        overtakes: impl Fn(i32, i32) -> bool,
    ) {
        let (mut first, mut second) = (first.peekable(), second.peekable());
        while let (Some(a), Some(b), true) = (first.peek(), second.peek(), merged.len() < count) {
            self.comparisons += 1;
            merged.extend(if overtakes(b.value, a.value) {
                second.next()
            } else {
                first.next()
            });
        }
        let missing = count - merged.len();
        merged.extend(first.chain(second).take(missing));
    }

    /// How many keys of a sorted block are at most `bound`, by binary search.
    pub fn count_up_to(&mut self, sorted: &[Key], bound: Key) -> usize {
        // Not `partition_point`: the number of its comparisons may change with the Rust version.
        let (mut low, mut high) = (0, sorted.len());
        while low < high {
            let middle = low.midpoint(high);
            if self.less(bound.wide(), sorted[middle].wide()) {
                high = middle
            } else {
                low = middle + 1
            }
        }
        low
    }

    /// The least and the greatest of the ranges (or of keys, each given as its own range).
    pub fn widest(&mut self, ranges: impl IntoIterator<Item = (i64, i64)>) -> Option<(i64, i64)> {
        ranges
            .into_iter()
            .reduce(|(low, high), (other_low, other_high)| {
                let low = if self.less(other_low, low) {
                    other_low
                } else {
                    low
                };
                (
                    low,
                    if self.less(high, other_high) {
                        other_high
                    } else {
                        high
                    },
                )
            })
    }
}
