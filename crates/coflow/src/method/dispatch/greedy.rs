//! `greedy` and `one-by-one`: at each event, start by priority every released flow whose two ports
//! are free.
//!
//! After an event no waiting flow has both ports free, so the next need look only at new flows and
//! at freed ports.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::agenda::Agenda;
use super::core_queue::{Batch, Core, NOBODY, Rank};
use super::waiting::{Candidate, PortSet, Waiting};
use crate::network::end_of;
use crate::refusal::Cause;

pub(super) fn all_together(core: &mut Core) -> Result<(), Cause> {
    CircuitSwitch::new(core).run(core, core.arrivals())?;
    Ok(())
}

/// With each port busy up to its `free_from`, and no circuit started from `until` on.
pub(super) fn between(
    core: &mut Core,
    free_from: impl Fn(usize) -> f64,
    until: f64,
) -> Result<(), Cause> {
    let mut switch = CircuitSwitch::new(core);
    let mut openings = Agenda::default();
    for port in 0..core.trace.ports() {
        switch.free.set(port, false);
        openings.push(free_from(port), port as u32);
    }
    for rank in core.ranks().rev() {
        switch.waiting.add(rank, core.ports(rank));
    }

    let mut ends = Agenda::default();
    while let Some(now) = ends
        .next_time_or(openings.next_time())
        .filter(|&now| now < until)
    {
        while let Some((_, port)) = openings.pop_due(now) {
            switch.open(port as usize);
        }
        switch.decide_at(now, core, &mut Vec::new(), &mut ends)?;
    }
    Ok(())
}

pub(super) fn one_by_one(core: &mut Core) -> Result<(), Cause> {
    let mut switch = CircuitSwitch::new(core);
    core.serve_in_turn(|core, batch| switch.run(core, vec![batch]))
}

struct CircuitSwitch {
    waiting: Waiting,
    free: PortSet,
    /// By port, the flow whose circuit holds it.
    holders: Vec<Rank>,
    /// The free ports that may have a flow to start. These three are empty between events.
    woken: Vec<usize>,
    is_woken: PortSet,
    /// The first port of each is the one that proposed it.
    candidates: BinaryHeap<Reverse<Candidate>>,
}

impl CircuitSwitch {
    fn new(core: &Core) -> Self {
        let ports = core.trace.ports();
        Self {
            waiting: Waiting::new(core),
            free: PortSet::full(ports),
            holders: vec![NOBODY; ports],
            woken: Vec::new(),
            is_woken: PortSet::empty(ports),
            candidates: BinaryHeap::new(),
        }
    }

    /// Serves all the `arrivals`, and returns when the last circuit ends.
    fn run(&mut self, core: &mut Core, mut arrivals: Vec<Batch>) -> Result<f64, Cause> {
        let mut ends = Agenda::default();
        let mut last_event = 0.0;
        while let Some(now) = ends.next_time_or(arrivals.last().map(|batch| batch.release)) {
            self.decide_at(now, core, &mut arrivals, &mut ends)?;
            last_event = now;
        }
        Ok(last_event)
    }

    /// Not inlined, because a browser optimises a function only between calls.
    #[inline(never)]
    fn decide_at(
        &mut self,
        now: f64,
        core: &mut Core,
        arrivals: &mut Vec<Batch>,
        ends: &mut Agenda,
    ) -> Result<(), Cause> {
        let held_before = core.observer.is_recording().then(|| self.holders.clone());

        while let Some((_, ended)) = ends.pop_due(now) {
            for port in core.ports(ended) {
                self.open(port);
            }
        }

        while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
            for rank in batch.ranks {
                let ports @ [ingress, _] = core.ports(rank);
                self.waiting.add(rank, ports);
                self.wake(ingress);
            }
        }
        while let Some(port) = self.woken.pop() {
            self.is_woken.set(port, false);
            self.propose_for(port);
        }

        while let Some(Reverse(candidate)) = self.candidates.pop() {
            let ports @ [proposer, _] = candidate.ports();
            if ports.iter().all(|&port| self.free.has(port)) {
                let end = self.start(core, candidate.rank(), ports, now)?;
                ends.push(end, candidate.rank());
            } else if self.free.has(proposer) {
                self.propose_for(proposer);
            }
        }

        if let Some(held_before) = held_before {
            core.record_instant(now, &held_before, &self.holders, self.waiting.all());
        }
        Ok(())
    }

    fn open(&mut self, port: usize) {
        self.free.set(port, true);
        self.holders[port] = NOBODY;
        self.wake(port);
    }

    fn wake(&mut self, port: usize) {
        if self.free.has(port) && !self.is_woken.has(port) {
            self.is_woken.set(port, true);
            self.woken.push(port);
        }
    }

    /// Only its most urgent flow that could start, since a hub may have thousands.
    fn propose_for(&mut self, port: usize) {
        let can_start = |_, other| self.free.has(other);
        if let Some(flow) = self.waiting.most_urgent_at(port, can_start) {
            return self.candidates.push(Reverse(flow));
        }

        let mut best = Candidate::new(NOBODY, [port; 2]);
        self.waiting
            .for_each_first(port, &self.free, |rank, other| {
                best = best.min(Candidate::new(rank, [port, other]));
            });
        if best.rank() != NOBODY {
            self.candidates.push(Reverse(best));
        }
    }

    /// Returns when the circuit ends.
    fn start(
        &mut self,
        core: &mut Core,
        rank: Rank,
        ports: [usize; 2],
        now: f64,
    ) -> Result<f64, Cause> {
        self.waiting.remove_first(ports);
        for port in ports {
            self.free.set(port, false);
            self.holders[port] = rank;
        }

        let size = core.flow(rank).size;
        let end = end_of(now, core.held(size));
        core.observer.advance(1);
        core.emit(rank, now, end, size)?;
        Ok(end)
    }
}
