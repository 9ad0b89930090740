//! `reserve`: flows by priority each book the earliest time at which both ports are free for the
//! whole circuit.

use super::core_queue::Core;
use crate::method::free_time::{FreeSlot, FreeTime};
use crate::method::slot_finder::SlotFinder;
use crate::refusal::Cause;

/// `free_from` gives a time for each port. Circuits that start from `until` on are left out.
pub(super) fn run(
    core: &mut Core,
    free_from: impl Fn(usize) -> f64,
    until: f64,
) -> Result<(), Cause> {
    let mut timelines = vec![FreeTime::default(); core.trace.ports()];
    for (port, timeline) in timelines.iter_mut().enumerate() {
        timeline.close_before(free_from(port));
    }
    let mut finder = SlotFinder::default();
    let smallest_flow = core.sizes(core.ranks()).fold(f64::INFINITY, f64::min);
    let shortest = core.held(smallest_flow);

    for rank in core.ranks() {
        let flow = core.flow(rank);
        let [ingress, egress] = core.ports(rank);
        let release = core.trace.release_of(flow);
        let held = core.held(flow.size);

        let slot = finder.earliest(&timelines, [ingress, egress], release, held, f64::INFINITY);
        let FreeSlot { start, end, .. } = slot.ok_or(Cause::InvalidSchedule)?;

        timelines[ingress].book(start, end, shortest);
        timelines[egress].book(start, end, shortest);
        if start < until {
            core.emit(rank, start, end, flow.size)?;
        }
        core.observer.advance(1);
    }
    Ok(())
}
