//! How long a port was held during each of many waits, and by whom, in one pass over its circuits.

use std::ops::Range;

use crate::float::{greater, lesser};

/// A stretch of time in which a coflow of this rank held a port. Rank 0 is the most urgent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub from: f64,
    pub to: f64,
    pub rank: u32,
}

/// From a coflow's release to the start of its last circuit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Wait {
    pub from: f64,
    pub to: f64,
    pub rank: u32,
}

/// Each includes the one before.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Held {
    pub more_urgent: f64,
    /// By the waiting coflow too.
    pub as_urgent: f64,
    pub any: f64,
}

impl Held {
    pub(super) fn plus(self, other: Held, sign: f64) -> Held {
        Held {
            more_urgent: self.more_urgent + sign * other.more_urgent,
            as_urgent: self.as_urgent + sign * other.as_urgent,
            any: self.any + sign * other.any,
        }
    }
}

/// Those of `holds`, which are in order of time, that reach into `period`.
pub(super) fn within(holds: &[Hold], period: Range<f64>) -> &[Hold] {
    let started = &holds[..holds.partition_point(|hold| hold.from < period.end)];
    &started[started.partition_point(|hold| hold.to <= period.start)..]
}

/// The stretches in which both ports were held, each under the rank of the less urgent holder.
pub(super) fn overlaps(one: &[Hold], other: &[Hold]) -> Vec<Hold> {
    // A hub's long row is searched, and never walked, for each of its many partners.
    let (few, mut many) = if one.len() < other.len() {
        (one, other)
    } else {
        (other, one)
    };

    let mut overlaps = Vec::new();
    for hold in few {
        many = without_ended(many, hold.from);
        for beside in many.iter().take_while(|beside| beside.from < hold.to) {
            overlaps.push(Hold {
                from: greater(hold.from, beside.from),
                to: lesser(hold.to, beside.to),
                rank: hold.rank.max(beside.rank),
            });
        }
    }
    overlaps
}

/// It looks ahead in doubling strides, since usually few have ended.
fn without_ended(holds: &[Hold], time: f64) -> &[Hold] {
    let mut reach = 1;
    while reach < holds.len() && holds[reach].to <= time {
        reach *= 2;
    }
    let nearby = &holds[..reach.min(holds.len())];
    &holds[nearby.partition_point(|hold| hold.to <= time)..]
}

/// For each wait. No two have the same rank, and `holds` are in order of time.
pub(super) fn during(waits: &[Wait], holds: &[Hold]) -> Vec<Held> {
    // What was held during a wait is the total at its end less the total at its start.
    let mut readings = Vec::with_capacity(2 * waits.len());
    for (index, wait) in waits.iter().enumerate() {
        readings.push((wait.from, index, -1.0));
        readings.push((wait.to, index, 1.0));
    }
    readings.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));

    let mut totals = TotalsByRank::new(waits);
    let mut held = vec![Held::default(); waits.len()];
    let mut to_come = holds;
    for (time, index, sign) in readings {
        while let [hold, later @ ..] = to_come
            && hold.to <= time
        {
            totals.add(hold.rank, hold.to - hold.from);
            to_come = later;
        }

        let rank = waits[index].rank;
        let mut so_far = totals.seen_by(rank);
        if let Some(under_way) = to_come.first().filter(|hold| hold.from < time) {
            so_far = so_far.plus(one_hold(under_way.rank, rank), time - under_way.from);
        }
        held[index] = held[index].plus(so_far, sign);
    }
    held
}

/// One millisecond of a holder, as a waiter sees it.
fn one_hold(holder: u32, waiter: u32) -> Held {
    Held {
        more_urgent: f64::from(holder < waiter),
        as_urgent: f64::from(holder <= waiter),
        any: 1.0,
    }
}

/// A Fenwick tree, with a bucket for each waiter's rank and for each gap between them.
struct TotalsByRank {
    /// Ascending.
    waiters: Vec<u32>,
    tree: Vec<f64>,
    all: f64,
}

impl TotalsByRank {
    fn new(waits: &[Wait]) -> Self {
        let mut waiters: Vec<u32> = waits.iter().map(|wait| wait.rank).collect();
        waiters.sort_unstable();
        Self {
            tree: vec![0.0; 2 * waiters.len()],
            waiters,
            all: 0.0,
        }
    }

    /// Even for a gap, and odd for a waiter. The gap after the last waiter is past the tree's end.
    fn bucket_of(&self, rank: u32) -> usize {
        match self.waiters.binary_search(&rank) {
            Ok(waiter) => 2 * waiter + 1,
            Err(next_waiter) => 2 * next_waiter,
        }
    }

    fn add(&mut self, rank: u32, time: f64) {
        self.all += time;

        let mut node = self.bucket_of(rank);
        while let Some(total) = self.tree.get_mut(node) {
            *total += time;
            node |= node + 1;
        }
    }

    fn sum_of_first(&self, mut buckets: usize) -> f64 {
        let mut sum = 0.0;
        while buckets > 0 {
            sum += self.tree[buckets - 1];
            buckets &= buckets - 1;
        }
        sum
    }

    fn seen_by(&self, rank: u32) -> Held {
        let own_bucket = self.bucket_of(rank);
        Held {
            more_urgent: self.sum_of_first(own_bucket),
            as_urgent: self.sum_of_first(own_bucket + 1),
            any: self.all,
        }
    }
}
