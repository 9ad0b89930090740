//! One core's queue of flows, as every dispatch rule sees it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::observer::{Blocked, Event, Observer};
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::trace::{Flow, Trace};

/// A flow's place in its core's queue: lower is more urgent.
pub(super) type Rank = u32;
/// Less urgent than any flow.
pub(super) const NOBODY: Rank = Rank::MAX;

/// One core's work, and where its circuits go.
pub(super) struct Core<'a, 'observer> {
    pub trace: &'a Trace,
    pub index: usize,
    pub rate: f64,
    pub delta: f64,
    /// By rank, the flow's index in the trace.
    pub queue: &'a [u32],
    pub circuits: &'a mut Circuits,
    pub limits: Limits,
    pub observer: &'a mut Observer<'observer>,
}

/// The flows that one coflow has on a core.
#[derive(Clone)]
pub(super) struct Batch {
    pub release: f64,
    pub ranks: Range<Rank>,
}

impl Core<'_, '_> {
    pub(super) fn ranks(&self) -> Range<Rank> {
        0..self.queue.len() as Rank
    }

    pub(super) fn flow(&self, rank: Rank) -> Flow {
        self.trace.flows[self.queue[rank as usize] as usize]
    }

    pub(super) fn ports(&self, rank: Rank) -> [usize; 2] {
        self.trace.ports_of(self.flow(rank))
    }

    pub(super) fn sizes(&self, ranks: Range<Rank>) -> impl Iterator<Item = f64> {
        ranks.map(|rank| self.flow(rank).size)
    }

    /// How long a circuit holds its two ports.
    pub(super) fn held(&self, size: f64) -> f64 {
        self.delta + size / self.rate
    }

    /// Adds a circuit that carries `size` of the flow.
    pub(super) fn emit(
        &mut self,
        rank: Rank,
        start: f64,
        end: f64,
        size: f64,
    ) -> Result<(), Cause> {
        let part = Flow {
            size,
            ..self.flow(rank)
        };
        self.circuits
            .push(part, self.index, start, end, self.limits.circuits)
    }

    /// In the order of the coflows.
    pub(super) fn batches(&self) -> Vec<Batch> {
        let mut batches = Vec::new();
        let mut first = 0;
        while (first as usize) < self.queue.len() {
            let coflow = &self.trace.coflows[self.flow(first).coflow as usize];
            let count = self.queue[first as usize..]
                .iter()
                .take_while(|&&flow| coflow.flows.contains(&(flow as usize)))
                .count();

            let end = first + count as Rank;
            batches.push(Batch {
                release: coflow.release,
                ranks: first..end,
            });
            first = end;
        }
        batches
    }

    /// The next to be released is last.
    pub(super) fn arrivals(&self) -> Vec<Batch> {
        let batches = self.batches();
        ascending(batches.len(), |batch| -batches[batch].release)
            .iter()
            .map(|&batch| batches[batch as usize].clone())
            .collect()
    }

    /// Gives the core to one coflow at a time: the most urgent that is released. `serve` is given a
    /// batch that is released as its turn comes, and returns the time at which it is done.
    pub(super) fn serve_in_turn(
        &mut self,
        mut serve: impl FnMut(&mut Self, Batch) -> Result<f64, Cause>,
    ) -> Result<(), Cause> {
        let mut arrivals = self.arrivals();
        let mut released = BinaryHeap::new();
        let mut now = 0.0;

        loop {
            while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
                released.push(Reverse((batch.ranks.start, batch.ranks.end)));
            }

            if let Some(Reverse((first, end))) = released.pop() {
                let batch = Batch {
                    release: now,
                    ranks: first..end,
                };
                now = serve(self, batch)?;
            } else if let Some(next) = arrivals.last() {
                now = next.release;
            } else {
                return Ok(());
            }
        }
    }

    /// Records one instant, given who held each port before it and who does after.
    pub(super) fn record_instant(
        &mut self,
        time: f64,
        held_before: &[Rank],
        holders: &[Rank],
        waiting: impl Iterator<Item = Rank>,
    ) {
        let blocked = waiting.filter(|rank| !holders.contains(rank)).map(|rank| {
            let [ingress, egress] = self.ports(rank);
            Blocked {
                flow: self.queue[rank as usize],
                ingress_held_by: self.index_in_trace(holders[ingress]),
                egress_held_by: self.index_in_trace(holders[egress]),
            }
        });

        let event = Event::Dispatched {
            core: self.index as u8,
            time,
            ended: self.flows_only_in(held_before, holders),
            started: self.flows_only_in(holders, held_before),
            blocked: blocked.collect(),
        };
        self.observer.record(|| event);
    }

    /// None for [`NOBODY`].
    fn index_in_trace(&self, rank: Rank) -> Option<u32> {
        self.queue.get(rank as usize).copied()
    }

    /// The flows among `these` and not among `those`, each once, most urgent first.
    fn flows_only_in(&self, these: &[Rank], those: &[Rank]) -> Vec<u32> {
        let mut ranks = these.to_vec();
        ranks.retain(|rank| !those.contains(rank));
        ranks.sort_unstable();
        ranks.dedup();
        ranks
            .into_iter()
            .filter_map(|rank| self.index_in_trace(rank))
            .collect()
    }
}

/// How little time is rounding error, on one core.
#[derive(Clone, Copy)]
pub(super) struct Dust(f64);

impl Dust {
    /// Never more than a small share of the core's shortest circuit.
    pub(super) fn of(core: &Core) -> Self {
        const MOST: f64 = 1e-10;
        const MOST_SHARE: f64 = 1e-6;

        let smallest = core.sizes(core.ranks()).fold(f64::MAX, f64::min);
        Self(MOST.min(MOST_SHARE * core.held(smallest)))
    }

    /// Less than this, left to a flow that is cut at `time`, is not worth a circuit.
    pub(super) fn at(self, time: f64) -> f64 {
        const RELATIVE_ERROR: f64 = 1e-15;

        self.0 + RELATIVE_ERROR * time
    }
}
