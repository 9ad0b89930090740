//! Stage 3: when each flow runs on its core.

mod birkhoff;
mod bvn;
mod greedy;
mod packet;
mod reserve;
mod sunflow;
mod waiting;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::choice::Dispatch;
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::network::Network;
use crate::observer::{Blocked, Event, Observer, Stage};
use crate::ranking::ascending;
use crate::refusal::{Cause, Limit};
use crate::trace::{Flow, Trace};

/// Schedules each core's queue by `rule`, or as a packet switch if there is none.
pub(super) fn dispatch(
    trace: &Trace,
    network: &Network,
    rule: Option<Dispatch>,
    queues: &[Vec<u32>],
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    Limit::Circuits.check(trace.flows.len(), limits.circuits)?;
    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut circuits = Circuits::default();
    circuits.reserve(trace.flows.len());
    for (index, queue) in queues.iter().enumerate() {
        let (rate, delta) = (network.rates[index], network.delta);
        let core = &mut Core {
            trace,
            index,
            rate,
            delta,
            queue,
            circuits: &mut circuits,
            limits,
            observer,
        };
        match rule {
            Some(Dispatch::Greedy) => greedy::all_together(core),
            Some(Dispatch::OneByOne) => greedy::one_by_one(core),
            Some(Dispatch::Reserve) => reserve::run(core),
            Some(Dispatch::Sunflow) => sunflow::run(core),
            Some(Dispatch::Bvn) => bvn::run(core),
            None => packet::run(core),
        }?;
    }
    Ok(circuits)
}

/// A flow's place in its core's queue: lower is more urgent.
type Rank = u32;
const NOBODY: Rank = Rank::MAX;

/// One core's work, and where its circuits go.
struct Core<'a, 'o> {
    trace: &'a Trace,
    index: usize,
    rate: f64,
    delta: f64,
    queue: &'a [u32],
    circuits: &'a mut Circuits,
    limits: Limits,
    observer: &'a mut Observer<'o>,
}

/// The flows that one coflow has on a core.
#[derive(Clone)]
struct Batch {
    release: f64,
    ranks: Range<Rank>,
}

impl Core<'_, '_> {
    fn flow(&self, rank: Rank) -> Flow {
        self.trace.flows[self.queue[rank as usize] as usize]
    }

    fn ports(&self, rank: Rank) -> [usize; 2] {
        self.trace.ports_of(self.flow(rank))
    }

    fn held(&self, size: f64) -> f64 {
        self.delta + size / self.rate
    }

    fn emit(&mut self, rank: Rank, start: f64, end: f64, size: f64) -> Result<(), Cause> {
        self.circuits.push(
            Flow {
                size,
                ..self.flow(rank)
            },
            self.index,
            start,
            end,
            self.limits.circuits,
        )
    }

    /// In the order of the coflows.
    fn batches(&self) -> Vec<Batch> {
        let (mut batches, mut first) = (Vec::new(), 0);
        while (first as usize) < self.queue.len() {
            let coflow = &self.trace.coflows[self.flow(first).coflow as usize];
            let count = self.queue[first as usize..]
                .iter()
                .take_while(|&&flow| coflow.flows.contains(&(flow as usize)));
            let end = first + count.count() as Rank;
            batches.push(Batch {
                release: coflow.release,
                ranks: first..end,
            });
            first = end;
        }
        batches
    }

    /// The next to be released is last.
    fn arrivals(&self) -> Vec<Batch> {
        let batches = self.batches();
        ascending(batches.len(), |batch| -batches[batch].release)
            .iter()
            .map(|&batch| batches[batch as usize].clone())
            .collect()
    }

    /// Gives the core to one coflow at a time: the most urgent that is released. `serve` returns when it is done.
    fn serve_in_turn(
        &mut self,
        mut serve: impl FnMut(&mut Self, Batch) -> Result<f64, Cause>,
    ) -> Result<(), Cause> {
        let (mut arrivals, mut released, mut now) = (self.arrivals(), BinaryHeap::new(), 0.0);
        loop {
            while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
                released.push(Reverse((batch.ranks.start, batch.ranks.end)));
            }
            now = match (released.pop(), arrivals.last()) {
                (Some(Reverse((first, end))), _) => serve(
                    self,
                    Batch {
                        release: now,
                        ranks: first..end,
                    },
                )?,
                (None, Some(next)) => next.release,
                (None, None) => return Ok(()),
            };
        }
    }

    /// Records one instant, given who held each port before it and who does now.
    fn record_instant(
        &mut self,
        time: f64,
        held_before: &[Rank],
        holders: &[Rank],
        waiting: impl Iterator<Item = Rank>,
    ) {
        let flow = |rank: Rank| self.queue.get(rank as usize).copied();
        let only_in = |these: &[Rank], those: &[Rank]| {
            let mut ranks: Vec<Rank> = these
                .iter()
                .copied()
                .filter(|rank| !those.contains(rank))
                .collect();
            ranks.sort_unstable();
            ranks.dedup();
            ranks.into_iter().filter_map(flow).collect()
        };
        let blocked = |rank: Rank| {
            let [ingress_held_by, egress_held_by] =
                self.ports(rank).map(|port| flow(holders[port]));
            Blocked {
                flow: self.queue[rank as usize],
                ingress_held_by,
                egress_held_by,
            }
        };
        let event = Event::Dispatched {
            core: self.index as u8,
            time,
            ended: only_in(held_before, holders),
            started: only_in(holders, held_before),
            blocked: waiting
                .filter(|rank| !holders.contains(rank))
                .map(blocked)
                .collect(),
        };
        self.observer.record(|| event);
    }
}

/// Things that are due, the soonest first. Times are never negative, so their bits sort as they do.
#[derive(Default)]
struct Agenda(BinaryHeap<Reverse<(u64, u32)>>);

impl Agenda {
    fn push(&mut self, time: f64, item: u32) {
        self.0.push(Reverse((time.to_bits(), item)));
    }

    fn peek(&self) -> Option<(f64, u32)> {
        self.0
            .peek()
            .map(|&Reverse((bits, item))| (f64::from_bits(bits), item))
    }

    fn pop_due(&mut self, now: f64) -> Option<(f64, u32)> {
        let due = self.peek().filter(|&(time, _)| time <= now)?;
        self.0.pop();
        Some(due)
    }

    /// The next thing due here or among the `arrivals`.
    fn next_time(&self, arrivals: &[Batch]) -> Option<f64> {
        self.peek()
            .map(|(time, _)| time)
            .into_iter()
            .chain(arrivals.last().map(|batch| batch.release))
            .reduce(f64::min)
    }
}

/// Less time than this, left to a flow that is cut at `time`, is rounding error and not worth a circuit.
fn negligible_at(time: f64) -> f64 {
    1e-10 + 1e-15 * time
}
