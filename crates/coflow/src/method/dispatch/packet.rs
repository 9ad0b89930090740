//! Dispatch on a packet switch: the running flows are always those that `greedy` would pick from scratch.
//!
//! The set is repaired and not rebuilt. Changes are made by priority, so a flow that starts stays for that instant,
//! and each flow that it displaces frees one port, which then looks for its own best flow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::waiting::{Candidate, PortSet, Waiting};
use super::{Agenda, Core, NOBODY, Rank, negligible_at};
use crate::network::end_of;
use crate::refusal::Cause;

struct Switch {
    /// Every released flow that is not finished, the running ones too.
    unfinished: Waiting,
    every_port: PortSet,
    holders: Vec<Rank>,
    /// By ingress port, when its running stretch began and when it would end.
    stretches: Vec<(f64, f64)>,
    left: Vec<f64>,
    /// Holds stale entries for displaced flows.
    ends: Agenda,
    /// The first port of each is the one that proposed it.
    candidates: BinaryHeap<Reverse<Candidate>>,
}

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let ports = core.trace.ports();
    let mut switch = Switch {
        unfinished: Waiting::new(core),
        every_port: PortSet::new(ports, true),
        holders: vec![NOBODY; ports],
        stretches: vec![(0.0, 0.0); core.trace.ingress.len()],
        left: (0..core.queue.len() as Rank)
            .map(|rank| core.flow(rank).size)
            .collect(),
        ends: Agenda::default(),
        candidates: BinaryHeap::new(),
    };
    let (mut arrivals, mut freed) = (core.arrivals(), Vec::new());
    while let Some(now) = switch.ends.next_time(&arrivals) {
        let held_before = core.observer.is_recording().then(|| switch.holders.clone());
        while let Some((end, rank)) = switch.ends.pop_due(now + negligible_at(now)) {
            if switch.is_running_until(core, rank, end) {
                switch.stop(core, rank, now, true)?;
                freed.extend(core.ports(rank));
            }
        }
        while let Some(batch) = arrivals.pop_if(|batch| batch.release <= now) {
            for rank in batch.ranks {
                switch.unfinished.add(rank, core.ports(rank));
                switch
                    .candidates
                    .push(Reverse(Candidate::new(rank, core.ports(rank))));
            }
        }
        freed.drain(..).for_each(|port| switch.propose_for(port));
        switch.settle(core, now)?;
        while let Some((end, _)) = switch
            .ends
            .peek()
            .filter(|&(end, rank)| !switch.is_running_until(core, rank, end))
        {
            switch.ends.pop_due(end);
        }
        if let Some(held_before) = held_before {
            core.record_instant(now, &held_before, &switch.holders, switch.unfinished.all());
        }
    }
    Ok(())
}

impl Switch {
    fn is_running_until(&self, core: &Core, rank: Rank, end: f64) -> bool {
        let [ingress, _] = core.ports(rank);
        self.holders[ingress] == rank && self.stretches[ingress].1 == end
    }

    fn propose_for(&mut self, port: usize) {
        let (mut best, mut partner) = (NOBODY, 0);
        self.unfinished
            .for_each_first(port, &self.every_port, |rank, other| {
                if rank < best.min(self.holders[other]) {
                    (best, partner) = (rank, other);
                }
            });
        if best != NOBODY {
            self.candidates
                .push(Reverse(Candidate::new(best, [port, partner])));
        }
    }

    fn settle(&mut self, core: &mut Core, now: f64) -> Result<(), Cause> {
        while let Some(Reverse(candidate)) = self.candidates.pop() {
            let (rank, ports) = (candidate.rank(), candidate.ports());
            if ports.iter().any(|&port| self.holders[port] <= rank) {
                if self.holders[ports[0]] == NOBODY {
                    self.propose_for(ports[0]);
                }
                continue;
            }
            let mut freed = [None; 2];
            for (port, freed) in ports.into_iter().zip(&mut freed) {
                let displaced = self.holders[port];
                if displaced != NOBODY {
                    self.stop(core, displaced, now, false)?;
                    *freed = core
                        .ports(displaced)
                        .into_iter()
                        .find(|other| !ports.contains(other));
                }
            }
            ports.iter().for_each(|&port| self.holders[port] = rank);
            let end = end_of(now, core.held(self.left[rank as usize]));
            self.stretches[ports[0].min(ports[1])] = (now, end);
            self.ends.push(end, rank);
            freed
                .into_iter()
                .flatten()
                .for_each(|port| self.propose_for(port));
        }
        Ok(())
    }

    fn stop(
        &mut self,
        core: &mut Core,
        rank: Rank,
        now: f64,
        is_finished: bool,
    ) -> Result<(), Cause> {
        let ports = core.ports(rank);
        ports.iter().for_each(|&port| self.holders[port] = NOBODY);
        let (start, left) = (self.stretches[ports[0]].0, &mut self.left[rank as usize]);
        let size = if is_finished {
            *left
        } else {
            ((now - start) * core.rate).min(left.next_down())
        };
        *left -= size;
        if is_finished {
            self.unfinished.remove_first(ports);
            core.observer.advance(1);
        }
        if size > 0.0 {
            core.emit(rank, start, now, size)
        } else {
            Ok(())
        }
    }
}
