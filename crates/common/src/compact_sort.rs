//! Stable sorts that all share one copy of the algorithm.
//!
//! Every call of the standard sorts is compiled afresh, and adds over 1 KB to the download. These
//! are slower, and are for wherever that does not show.

use std::cmp::Ordering;

pub trait CompactSort<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<Key: Ord>(&mut self, key: impl Fn(&T) -> Key) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> CompactSort<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        for (a, b) in swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b])) {
            self.swap(a, b);
        }
    }
}

#[inline(never)]
fn swaps_that_sort(
    count: usize,
    compare: &dyn Fn(usize, usize) -> Ordering,
) -> Vec<(usize, usize)> {
    // By place, the item that belongs there.
    let mut sources = Vec::from_iter(0..count);
    sources.sort_by(|&a, &b| compare(a, b));

    // Each cycle of the permutation is followed once, and marked as it goes.
    let mut swaps = Vec::new();
    for first in 0..count {
        let mut place = first;
        while sources[place] != first {
            let source = std::mem::replace(&mut sources[place], place);
            swaps.push((place, source));
            place = source;
        }
        sources[place] = place;
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    #[test]
    fn it_gives_what_the_standard_stable_sort_does() {
        let mut random = Random::new(1, 0);
        for count in 0..200 {
            let mut ours = Vec::from_iter((0..count).map(|place| (random.below(9), place)));
            let mut standard = ours.clone();
            ours.order_by_key(|&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
