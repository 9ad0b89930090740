//! Things that are due, the soonest first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub(super) struct Agenda {
    /// The bits of a time, and an item. Times are never negative, so their bits sort as they do.
    heap: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Agenda {
    pub(super) fn push(&mut self, time: f64, item: u32) {
        self.heap.push(Reverse((time.to_bits(), item)));
    }

    pub(super) fn peek(&self) -> Option<(f64, u32)> {
        let &Reverse((bits, item)) = self.heap.peek()?;
        Some((f64::from_bits(bits), item))
    }

    pub(super) fn pop_due(&mut self, now: f64) -> Option<(f64, u32)> {
        let due = self.peek().filter(|&(time, _)| time <= now)?;
        self.heap.pop();
        Some(due)
    }

    pub(super) fn next_time(&self) -> Option<f64> {
        self.peek().map(|(time, _)| time)
    }

    /// The sooner of the next time here and `other`, of those that exist.
    pub(super) fn next_time_or(&self, other: Option<f64>) -> Option<f64> {
        match (self.next_time(), other) {
            (Some(own), Some(other)) => Some(own.min(other)),
            (own, other) => own.or(other),
        }
    }
}
