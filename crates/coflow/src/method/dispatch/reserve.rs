//! `reserve`: flows by priority each book the earliest time at which both ports are free for the whole circuit.

use super::{Core, Rank};
use crate::method::free_time::{FreeTime, Slot};
use crate::method::slot_finder::SlotFinder;
use crate::refusal::Cause;

pub(super) fn run(core: &mut Core) -> Result<(), Cause> {
    let mut timelines = vec![FreeTime::default(); core.trace.ports()];
    let mut finder = SlotFinder::default();
    let ranks = 0..core.queue.len() as Rank;
    let shortest = core.held(
        ranks
            .clone()
            .map(|rank| core.flow(rank).size)
            .fold(f64::INFINITY, f64::min),
    );
    for rank in ranks {
        let (flow, [ingress, egress]) = (core.flow(rank), core.ports(rank));
        let (release, held) = (core.trace.release_of(flow), core.held(flow.size));
        let slot = finder.earliest(&timelines, [ingress, egress], release, held, f64::INFINITY);
        let Slot { start, end, .. } = slot.ok_or(Cause::InvalidSchedule)?;
        timelines[ingress].book(start, end, shortest);
        timelines[egress].book(start, end, shortest);
        core.emit(rank, start, end, flow.size)?;
        core.observer.advance(1);
    }
    Ok(())
}
