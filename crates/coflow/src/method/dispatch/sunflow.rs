//! Sunflow's rule: coflow by coflow into one table of bookings, cutting a flow where an earlier
//! booking begins.
//!
//! A flow can start only as one of its ports comes free, so time moves from one gap of a wanted
//! port to the next. A flow sleeps until its two ports first share a gap, and goes back to sleep
//! when a port's gaps keep being of no use.

use std::mem;

use super::agenda::Agenda;
use super::core_queue::{Batch, Core, Dust, Rank};
use super::waiting::{Candidate, PortSet, Waiting};
use crate::method::free_time::FreeTime;
use crate::method::slot_finder::SlotFinder;
use crate::network::end_of;
use crate::refusal::Cause;

/// When a port has been looked at more often than this with no flow starting, its flows go back to
/// sleep.
const MOST_FRUITLESS_LOOKS: u32 = 16;
/// A sleeping flow is not woken for a gap that leaves less than so many times [`Dust`] for its
/// data.
const WORTH_WAKING_FOR: f64 = 1000.0;
const NEVER: f64 = f64::INFINITY;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let mut timetable = Timetable::new(core);
    for batch in core.batches() {
        timetable.book_coflow(core, batch)?;
    }
    Ok(())
}

/// Every vector is by port.
struct Timetable {
    dust: Dust,
    timelines: Vec<FreeTime>,
    finder: SlotFinder,
    /// Ranks, by when they wake and join `waiting`.
    sleeping: Agenda,
    waiting: Waiting,
    /// The ports that were in a gap when last looked at, and when each gap ends.
    open: PortSet,
    open_until: Vec<f64>,
    next_look: Vec<f64>,
    fruitless_looks: Vec<u32>,
    /// Ports, by when to look at them. Holds stale entries, which differ from `next_look`.
    looks: Agenda,
}

impl Timetable {
    fn new(core: &Core) -> Self {
        let ports = core.trace.ports();
        Self {
            dust: Dust::of(core),
            timelines: vec![FreeTime::default(); ports],
            finder: SlotFinder::default(),
            sleeping: Agenda::default(),
            waiting: Waiting::new(core),
            open: PortSet::empty(ports),
            open_until: vec![0.0; ports],
            next_look: vec![NEVER; ports],
            fruitless_looks: vec![0; ports],
            looks: Agenda::default(),
        }
    }

    fn book_coflow(&mut self, core: &mut Core, batch: Batch) -> Result<(), Cause> {
        let mut unsent: Vec<f64> = core.sizes(batch.ranks.clone()).collect();
        for rank in batch.ranks.clone() {
            self.put_to_sleep(core, rank, batch.release);
        }

        let mut candidates = Vec::new();
        let mut looked_at = Vec::new();
        while let Some(now) = self.looks.next_time_or(self.sleeping.next_time()) {
            self.wake_those_due(core, now);
            while let Some((_, port)) = self.looks.pop_due(now) {
                self.look(port as usize, now, core.delta, &mut candidates);
                looked_at.push(port as usize);
            }

            candidates.sort_unstable();
            for candidate in candidates.drain(..) {
                if candidate.ports().iter().all(|&port| self.open.has(port)) {
                    let place = (candidate.rank() - batch.ranks.start) as usize;
                    self.start(core, candidate, now, &mut unsent[place])?;
                }
            }

            for port in looked_at.drain(..) {
                self.rest_if_fruitless(core, port, now);
            }
        }
        Ok(())
    }

    fn put_to_sleep(&mut self, core: &Core, rank: Rank, at_least_until: f64) {
        let ports = core.ports(rank);
        let release = core.trace.release_of(core.flow(rank));
        let held = core.delta + WORTH_WAKING_FOR * self.dust.at(0.0);

        let slot = self
            .finder
            .earliest(&self.timelines, ports, release, held, NEVER);
        let first_chance = slot.map_or(release, |slot| slot.start);
        self.sleeping.push(first_chance.max(at_least_until), rank);
    }

    fn wake_those_due(&mut self, core: &Core, now: f64) {
        while let Some((_, rank)) = self.sleeping.pop_due(now) {
            let ports = core.ports(rank);
            self.waiting.add(rank, ports);
            // Both ports get a fresh look in this same instant, which proposes the flow.
            for port in ports {
                self.close_until(port, now);
            }
        }
    }

    fn rest_if_fruitless(&mut self, core: &Core, port: usize, now: f64) {
        if self.fruitless_looks[port] <= MOST_FRUITLESS_LOOKS {
            return;
        }

        let every_port = PortSet::full(core.trace.ports());
        let mut ranks = Vec::new();
        self.waiting
            .for_each_first(port, &every_port, |rank, _| ranks.push(rank));
        for rank in ranks {
            self.waiting.remove_first(core.ports(rank));
            self.put_to_sleep(core, rank, now.next_up());
        }
        self.fruitless_looks[port] = 0;
    }

    /// Books as much of what is `unsent` as fits before the next booking on either port.
    fn start(
        &mut self,
        core: &mut Core,
        flow: Candidate,
        now: f64,
        unsent: &mut f64,
    ) -> Result<(), Cause> {
        let ports = flow.ports();
        let uncut_end = end_of(now, core.held(*unsent));
        let end = uncut_end
            .min(self.open_until[ports[0]])
            .min(self.open_until[ports[1]]);

        let fits = (end - now - core.delta) * core.rate;
        let is_last = uncut_end - end <= self.dust.at(end) || fits >= *unsent;
        let size = if is_last { *unsent } else { fits };
        *unsent -= size;
        if is_last {
            self.waiting.remove_first(ports);
            core.observer.advance(1);
        }

        for port in ports {
            self.timelines[port].book(now, end, core.delta);
            self.fruitless_looks[port] = 0;
            self.close_until(port, end);
        }
        core.emit(flow.rank(), now, end, size)
    }

    fn close_until(&mut self, port: usize, time: f64) {
        self.open.set(port, false);
        self.plan_look(port, time);
    }

    /// In place of any look that was planned.
    fn plan_look(&mut self, port: usize, time: f64) {
        let planned = mem::replace(&mut self.next_look[port], time);
        if planned != time && time.is_finite() {
            self.looks.push(time, port as u32);
        }
    }

    /// Opens the port if it is free for longer than δ, and proposes its flows to the ports that are
    /// open too.
    fn look(&mut self, port: usize, now: f64, delta: f64, candidates: &mut Vec<Candidate>) {
        let is_stale = self.next_look[port] != now;
        if is_stale {
            return;
        }
        self.next_look[port] = NEVER;
        if !self.waiting.is_wanted(port) {
            return;
        }
        self.fruitless_looks[port] += 1;

        let gaps = self.timelines[port].after(now);
        let gap = gaps[0];
        let next_gap_start = if gap.start > now {
            gap.start
        } else {
            gaps.get(1).map_or(NEVER, |next| next.start)
        };
        self.plan_look(port, next_gap_start);

        let has_room = |until: f64| until - now - delta > self.dust.at(now);
        let is_open = gap.start <= now && has_room(gap.end);
        self.open.set(port, is_open);
        self.open_until[port] = gap.end;
        if !is_open {
            return;
        }

        // Nothing closes a port as its gap runs out, so that is done on meeting it.
        let mut run_out = Vec::new();
        self.waiting
            .for_each_first(port, &self.open, |rank, other| {
                if has_room(self.open_until[other]) {
                    candidates.push(Candidate::new(rank, [port, other]));
                } else {
                    run_out.push(other);
                }
            });
        for other in run_out {
            self.open.set(other, false);
        }
    }
}
