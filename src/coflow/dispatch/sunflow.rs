//! Sunflow's rule: coflow by coflow into one table of bookings, cutting a flow where an earlier booking begins.

use super::waiting::{Candidate, PortSet, Waiting};
use super::{Agenda, Batch, Core, negligible_at};
use crate::coflow::network::end_of;
use crate::coflow::refusal::Cause;
use crate::coflow::timeline::Timeline;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let ports = core.trace.ports();
    let mut table = Table {
        timelines: vec![Timeline::default(); ports],
        waiting: Waiting::new(core),
        open: PortSet::new(ports, false),
        open_until: vec![0.0; ports],
        next_look: vec![f64::INFINITY; ports],
        looks: Agenda::default(),
    };
    core.batches().into_iter().try_for_each(|batch| table.book_coflow(core, batch))
}

struct Table {
    timelines: Vec<Timeline>,
    waiting: Waiting,
    /// The ports that were in a gap when last looked at, and when each gap ends.
    open: PortSet,
    open_until: Vec<f64>,
    /// A flow can start only as one of its ports comes free, so each port is looked at only then.
    next_look: Vec<f64>,
    looks: Agenda,
}

impl Table {
    fn book_coflow(&mut self, core: &mut Core, batch: Batch) -> Result<(), Cause> {
        let mut left: Vec<f64> = batch.ranks.clone().map(|rank| core.flow(rank).size).collect();
        for rank in batch.ranks.clone() {
            self.waiting.add(rank, core.ports(rank));
            for port in core.ports(rank) {
                self.open.set(port, false);
                self.look_at(port, batch.release);
            }
        }
        let mut candidates = Vec::new();
        while let Some((now, _)) = self.looks.peek() {
            while let Some((_, port)) = self.looks.pop_due(now) {
                self.look(port as usize, now, core.delta, &mut candidates);
            }
            candidates.sort_unstable();
            for (rank, ports) in candidates.drain(..).map(|candidate| (candidate.rank(), candidate.ports())) {
                if !ports.iter().all(|&port| self.open.has(port)) {
                    continue;
                }
                let left = &mut left[(rank - batch.ranks.start) as usize];
                let whole_end = end_of(now, core.held(*left));
                let end = whole_end.min(self.open_until[ports[0]]).min(self.open_until[ports[1]]);
                let fits = (end - now - core.delta) * core.rate;
                let is_last = whole_end - end <= negligible_at(end) || fits >= *left;
                let size = if is_last { *left } else { fits };
                *left -= size;
                core.emit(rank, now, end, size)?;
                if is_last {
                    self.waiting.remove_first(ports);
                    core.observer.advance(1);
                }
                for port in ports {
                    self.timelines[port].book(now, end, core.delta);
                    self.open.set(port, false);
                    self.look_at(port, end);
                }
            }
        }
        Ok(())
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
        let gaps = self.timelines[port].after(now);
        let (gap, next_start) = (gaps[0], gaps.get(1).map_or(f64::INFINITY, |next| next.start));
        let has_room = |until: f64| until - now - delta > negligible_at(now);
        let is_open = gap.start <= now && has_room(gap.end);
        self.open.set(port, is_open);
        self.open_until[port] = gap.end;
        self.look_at(port, if gap.start > now { gap.start } else { next_start });
        if is_open {
            let mut closed = Vec::new();
            self.waiting.for_each_first(port, &self.open, |rank, other| match has_room(self.open_until[other]) {
                true => candidates.push(Candidate::new(rank, [port, other])),
                false => closed.push(other),
            });
            closed.into_iter().for_each(|other| self.open.set(other, false));
        }
    }
}
