//! Dispatch on a packet switch: the running flows are always those that `greedy` would pick from
//! scratch.
//!
//! The set is repaired and not rebuilt. Changes are made by priority, so a flow that starts stays
//! for that instant, and each flow that it displaces frees one port, which then looks for its own
//! best flow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::agenda::Agenda;
use super::core_queue::{Batch, Core, Dust, NOBODY, Rank};
use super::waiting::{Candidate, PortSet, Waiting};
use crate::network::end_of;
use crate::refusal::Cause;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let mut switch = PacketSwitch::new(core);
    let mut arrivals = core.arrivals();
    let mut freed = Vec::new();
    let dust = Dust::of(core);

    while let Some(now) = switch
        .ends
        .next_time_or(arrivals.last().map(|batch| batch.release))
    {
        let held_before = core.observer.is_recording().then(|| switch.holders.clone());

        while let Some((end, rank)) = switch.ends.pop_due(now + dust.at(now)) {
            if switch.is_running_until(core, rank, end) {
                switch.stop(core, rank, now, Stop::Finished)?;
                freed.extend(core.ports(rank));
            }
        }
        while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
            switch.admit(core, batch);
        }
        for port in freed.drain(..) {
            switch.propose_for(port);
        }
        switch.settle(core, now)?;
        switch.skip_stale_ends(core);

        if let Some(held_before) = held_before {
            core.record_instant(now, &held_before, &switch.holders, switch.unfinished.all());
        }
    }
    Ok(())
}

struct PacketSwitch {
    /// Every released flow that is not finished, the running ones too.
    unfinished: Waiting,
    every_port: PortSet,
    /// By port, the flow that runs on it.
    holders: Vec<Rank>,
    /// By ingress port.
    stretches: Vec<Stretch>,
    /// By rank, the MB that were still to be sent when the flow last stopped.
    unsent: Vec<f64>,
    /// Holds stale entries for displaced flows.
    ends: Agenda,
    /// The first port of each is the one that proposed it.
    candidates: BinaryHeap<Reverse<Candidate>>,
}

/// When a running flow last started, and when it will end unless it is displaced.
#[derive(Clone, Copy, Default)]
struct Stretch {
    start: f64,
    end: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Finished,
    Displaced,
}

impl PacketSwitch {
    fn new(core: &Core) -> Self {
        let ports = core.trace.ports();
        Self {
            unfinished: Waiting::new(core),
            every_port: PortSet::full(ports),
            holders: vec![NOBODY; ports],
            stretches: vec![Stretch::default(); core.trace.ingress.len()],
            unsent: core.sizes(core.ranks()).collect(),
            ends: Agenda::default(),
            candidates: BinaryHeap::new(),
        }
    }

    fn is_running_until(&self, core: &Core, rank: Rank, end: f64) -> bool {
        let [ingress, _] = core.ports(rank);
        self.holders[ingress] == rank && self.stretches[ingress].end == end
    }

    /// So that the next instant is one at which something happens.
    fn skip_stale_ends(&mut self, core: &Core) {
        while let Some((end, rank)) = self.ends.peek()
            && !self.is_running_until(core, rank, end)
        {
            self.ends.pop_due(end);
        }
    }

    fn admit(&mut self, core: &Core, batch: Batch) {
        for rank in batch.ranks {
            let ports = core.ports(rank);
            self.unfinished.add(rank, ports);
            self.candidates.push(Reverse(Candidate::new(rank, ports)));
        }
    }

    /// Proposes the most urgent flow at a free port that could take its other port too.
    fn propose_for(&mut self, port: usize) {
        let can_start = |rank, other: usize| rank < self.holders[other];
        let best = self
            .unfinished
            .most_urgent_at(port, &self.every_port, can_start);
        self.candidates.extend(best.map(Reverse));
    }

    /// Starts, by priority, each candidate that is more urgent than whatever holds its ports.
    fn settle(&mut self, core: &mut Core, now: f64) -> Result<(), Cause> {
        while let Some(Reverse(candidate)) = self.candidates.pop() {
            let rank = candidate.rank();
            let ports = candidate.ports();
            let [proposer, _] = ports;

            if ports.iter().all(|&port| rank < self.holders[port]) {
                self.start(core, rank, ports, now)?;
            } else if self.holders[proposer] == NOBODY {
                self.propose_for(proposer);
            }
        }
        Ok(())
    }

    /// Displaces the flows that hold `ports`.
    fn start(
        &mut self,
        core: &mut Core,
        rank: Rank,
        ports: [usize; 2],
        now: f64,
    ) -> Result<(), Cause> {
        let mut freed = [None; 2];
        for (port, freed) in ports.into_iter().zip(&mut freed) {
            let displaced = self.holders[port];
            if displaced != NOBODY {
                self.stop(core, displaced, now, Stop::Displaced)?;
                let its_ports = core.ports(displaced);
                *freed = its_ports.into_iter().find(|other| !ports.contains(other));
            }
        }

        for port in ports {
            self.holders[port] = rank;
        }
        let ingress = ports[0].min(ports[1]);
        let end = end_of(now, core.held(self.unsent[rank as usize]));
        self.stretches[ingress] = Stretch { start: now, end };
        self.ends.push(end, rank);

        for port in freed.into_iter().flatten() {
            self.propose_for(port);
        }
        Ok(())
    }

    /// Frees the flow's ports, and makes a circuit of the stretch that it has run.
    fn stop(&mut self, core: &mut Core, rank: Rank, now: f64, why: Stop) -> Result<(), Cause> {
        let [ingress, egress] = core.ports(rank);
        self.holders[ingress] = NOBODY;
        self.holders[egress] = NOBODY;

        let start = self.stretches[ingress].start;
        let unsent = &mut self.unsent[rank as usize];
        let size = match why {
            Stop::Finished => *unsent,
            // However the product rounds, a flow that is not finished keeps something to send.
            Stop::Displaced => ((now - start) * core.rate).min(unsent.next_down()),
        };
        *unsent -= size;

        if why == Stop::Finished {
            self.unfinished.remove_first([ingress, egress]);
            core.observer.advance(1);
        }
        if size > 0.0 {
            core.emit(rank, start, now, size)?;
        }
        Ok(())
    }
}
