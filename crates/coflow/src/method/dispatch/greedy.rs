//! `greedy` and `one-by-one`: at each event, start by priority every released flow whose two ports
//! are free.
//!
//! After an event no waiting flow has both ports free, so the next need look only at new flows and
//! at freed ports.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use super::agenda::Agenda;
use super::core_queue::{Batch, Core, NOBODY, Rank};
use super::waiting::{Candidate, PortSet, Waiting};
use crate::network::end_of;
use crate::refusal::Cause;

const MOST_PORTS_THAT_PROPOSE: usize = 8;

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
    /// The ports that are about to be freed. These three are empty between events.
    woken: Vec<usize>,
    /// Flows that are each tried once, in their turn.
    listed: Vec<Candidate>,
    /// The first port of each proposed it, and proposes another if it cannot start.
    proposed: BinaryHeap<Reverse<Candidate>>,
}

impl CircuitSwitch {
    fn new(core: &Core) -> Self {
        let ports = core.trace.ports();
        Self {
            waiting: Waiting::new(core),
            free: PortSet::full(ports),
            holders: vec![NOBODY; ports],
            woken: Vec::new(),
            listed: Vec::new(),
            proposed: BinaryHeap::new(),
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

        self.look_at_woken_ports();
        let mut listed = mem::take(&mut self.listed);
        while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
            for rank in batch.ranks {
                let ports = core.ports(rank);
                self.waiting.add(rank, ports);
                listed.push(Candidate::new(rank, ports));
            }
        }

        listed.sort_unstable();
        for candidate in listed.drain(..) {
            // A more urgent proposal may yet take one of its ports.
            if self.can_start(candidate) {
                self.start_proposed(candidate.rank(), core, now, ends)?;
            }
            if self.can_start(candidate) {
                self.start(candidate, core, now, ends)?;
            }
        }
        self.start_proposed(NOBODY, core, now, ends)?;
        self.listed = listed;

        if let Some(held_before) = held_before {
            core.record_instant(now, &held_before, &self.holders, self.waiting.all());
        }
        Ok(())
    }

    fn open(&mut self, port: usize) {
        self.holders[port] = NOBODY;
        self.woken.push(port);
    }

    /// A few ports each propose their best flow, since a hub may have thousands. Many would keep
    /// proposing the same partners, so they list all their flows.
    fn look_at_woken_ports(&mut self) {
        let are_few = self.woken.len() <= MOST_PORTS_THAT_PROPOSE;
        while let Some(port) = self.woken.pop() {
            // A flow between two of them is the later one's to find.
            self.free.set(port, true);
            if are_few {
                self.propose_for(port);
            } else {
                self.waiting
                    .for_each_first(port, &self.free, |rank, other| {
                        self.listed.push(Candidate::new(rank, [port, other]));
                    });
            }
        }
    }

    fn propose_for(&mut self, port: usize) {
        if let Some(best) = self.waiting.most_urgent_at(port, &self.free, |_, _| true) {
            self.proposed.push(Reverse(best));
        }
    }

    /// Starts, by priority, the proposed flows that are more urgent than `before` and can start.
    fn start_proposed(
        &mut self,
        before: Rank,
        core: &mut Core,
        now: f64,
        ends: &mut Agenda,
    ) -> Result<(), Cause> {
        while let Some(&Reverse(candidate)) = self.proposed.peek()
            && candidate.rank() < before
        {
            self.proposed.pop();
            let [proposer, _] = candidate.ports();
            if self.can_start(candidate) {
                self.start(candidate, core, now, ends)?;
            } else if self.free.has(proposer) {
                self.propose_for(proposer);
            }
        }
        Ok(())
    }

    fn can_start(&self, candidate: Candidate) -> bool {
        candidate.ports().iter().all(|&port| self.free.has(port))
    }

    fn start(
        &mut self,
        candidate: Candidate,
        core: &mut Core,
        now: f64,
        ends: &mut Agenda,
    ) -> Result<(), Cause> {
        let rank = candidate.rank();
        self.waiting.remove_first(candidate.ports());
        for port in candidate.ports() {
            self.free.set(port, false);
            self.holders[port] = rank;
        }

        let size = core.flow(rank).size;
        let end = end_of(now, core.held(size));
        core.observer.advance(1);
        ends.push(end, rank);
        core.emit(rank, now, end, size)
    }
}
