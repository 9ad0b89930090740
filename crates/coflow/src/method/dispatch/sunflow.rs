//! Sunflow's rule: coflow by coflow into one table of bookings, cutting a flow where an earlier booking begins.
//!
//! A flow can start only as one of its ports comes free, so time moves from one gap of a wanted port to the next. A
//! flow sleeps until its two ports first share a gap, and goes back to sleep when a port's gaps keep being of no use.

use super::waiting::{Candidate, PortSet, Waiting};
use super::{Agenda, Batch, Core, Rank, negligible_at};
use crate::method::free_time::FreeTime;
use crate::method::slot_finder::SlotFinder;
use crate::network::end_of;
use crate::refusal::Cause;

const MOST_FRUITLESS_LOOKS: u32 = 16;
/// A sleeping flow is not woken for a gap that leaves less time than this for its data.
const WORTH_WAKING_FOR: f64 = 1e-7;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let ports = core.trace.ports();
    let mut table = Table {
        timelines: vec![FreeTime::default(); ports],
        finder: SlotFinder::default(),
        sleeping: Agenda::default(),
        waiting: Waiting::new(core),
        open: PortSet::new(ports, false),
        open_until: vec![0.0; ports],
        next_look: vec![f64::INFINITY; ports],
        fruitless_looks: vec![0; ports],
        looks: Agenda::default(),
    };
    core.batches()
        .into_iter()
        .try_for_each(|batch| table.book_coflow(core, batch))
}

struct Table {
    timelines: Vec<FreeTime>,
    finder: SlotFinder,
    sleeping: Agenda,
    waiting: Waiting,
    /// The ports that were in a gap when last looked at, and when each gap ends.
    open: PortSet,
    open_until: Vec<f64>,
    next_look: Vec<f64>,
    fruitless_looks: Vec<u32>,
    /// Holds stale entries, which differ from `next_look`.
    looks: Agenda,
}

impl Table {
    fn book_coflow(&mut self, core: &mut Core, batch: Batch) -> Result<(), Cause> {
        let mut left: Vec<f64> = batch
            .ranks
            .clone()
            .map(|rank| core.flow(rank).size)
            .collect();
        batch
            .ranks
            .clone()
            .for_each(|rank| self.put_to_sleep(core, rank, batch.release));
        let (mut candidates, mut looked_at) = (Vec::new(), Vec::new());
        let soonest = |agendas: [&Agenda; 2]| {
            agendas
                .into_iter()
                .filter_map(Agenda::peek)
                .map(|due| due.0)
                .reduce(f64::min)
        };
        while let Some(now) = soonest([&self.looks, &self.sleeping]) {
            while let Some((_, rank)) = self.sleeping.pop_due(now) {
                self.waiting.add(rank, core.ports(rank));
                core.ports(rank)
                    .into_iter()
                    .for_each(|port| self.close_until(port, now));
            }
            while let Some((_, port)) = self.looks.pop_due(now) {
                self.look(port as usize, now, core.delta, &mut candidates);
                looked_at.push(port as usize);
            }
            candidates.sort_unstable();
            for candidate in candidates.drain(..) {
                if candidate.ports().iter().all(|&port| self.open.has(port)) {
                    self.start(
                        core,
                        candidate,
                        now,
                        &mut left[(candidate.rank() - batch.ranks.start) as usize],
                    )?;
                }
            }
            looked_at
                .drain(..)
                .for_each(|port| self.rest_if_fruitless(core, port, now));
        }
        Ok(())
    }

    fn put_to_sleep(&mut self, core: &Core, rank: Rank, at_least_until: f64) {
        let (release, held) = (
            core.trace.release_of(core.flow(rank)),
            core.delta + WORTH_WAKING_FOR,
        );
        let slot = self.finder.earliest(
            &self.timelines,
            core.ports(rank),
            release,
            held,
            f64::INFINITY,
        );
        self.sleeping.push(
            slot.map_or(release, |slot| slot.start).max(at_least_until),
            rank,
        );
    }

    fn rest_if_fruitless(&mut self, core: &Core, port: usize, now: f64) {
        if self.fruitless_looks[port] > MOST_FRUITLESS_LOOKS {
            let mut ranks = Vec::new();
            self.waiting.for_each_first(
                port,
                &PortSet::new(core.trace.ports(), true),
                |rank, _| ranks.push(rank),
            );
            for rank in ranks {
                self.waiting.remove_first(core.ports(rank));
                self.put_to_sleep(core, rank, now.next_up());
            }
            self.fruitless_looks[port] = 0;
        }
    }

    /// Books as much of what is `left` as fits before the next booking on either port.
    fn start(
        &mut self,
        core: &mut Core,
        flow: Candidate,
        now: f64,
        left: &mut f64,
    ) -> Result<(), Cause> {
        let ports = flow.ports();
        let whole_end = end_of(now, core.held(*left));
        let end = whole_end
            .min(self.open_until[ports[0]])
            .min(self.open_until[ports[1]]);
        let fits = (end - now - core.delta) * core.rate;
        let is_last = whole_end - end <= negligible_at(end) || fits >= *left;
        let size = if is_last { *left } else { fits };
        *left -= size;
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
        self.look_at(port, time);
    }

    fn look_at(&mut self, port: usize, time: f64) {
        if std::mem::replace(&mut self.next_look[port], time) != time && time.is_finite() {
            self.looks.push(time, port as u32);
        }
    }

    /// Opens the port if it is free for longer than δ, and proposes its flows to the ports that are open too.
    fn look(&mut self, port: usize, now: f64, delta: f64, candidates: &mut Vec<Candidate>) {
        if self.next_look[port] != now {
            return;
        }
        self.next_look[port] = f64::INFINITY;
        if !self.waiting.is_wanted(port) {
            return;
        }
        self.fruitless_looks[port] += 1;
        let gaps = self.timelines[port].after(now);
        let (gap, next_start) = (
            gaps[0],
            gaps.get(1).map_or(f64::INFINITY, |next| next.start),
        );
        let has_room = |until: f64| until - now - delta > negligible_at(now);
        let is_open = gap.start <= now && has_room(gap.end);
        self.open.set(port, is_open);
        self.open_until[port] = gap.end;
        self.look_at(
            port,
            if gap.start > now {
                gap.start
            } else {
                next_start
            },
        );
        if is_open {
            let mut closed = Vec::new();
            self.waiting
                .for_each_first(port, &self.open, |rank, other| {
                    match has_room(self.open_until[other]) {
                        true => candidates.push(Candidate::new(rank, [port, other])),
                        false => closed.push(other),
                    }
                });
            closed
                .into_iter()
                .for_each(|other| self.open.set(other, false));
        }
    }
}
