//! The bookings of every port on every core.

use crate::method::free_time::{FreeTime, Gap, Slot};
use crate::method::slot_finder::SlotFinder;
use crate::network::Network;
use crate::trace::{Flow, Trace};

/// One flow's circuit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Booking {
    pub core: usize,
    pub start: f64,
    pub end: f64,
}

impl Booking {
    pub(super) fn of(core: usize, slot: Slot) -> Self {
        Self {
            core,
            start: slot.start,
            end: slot.end,
        }
    }
}

/// The booking that ends soonest, or `best` if none beats it, given each core's first slot that ends before a time.
pub(super) fn soonest(
    cores: usize,
    mut best: Booking,
    mut slot_on: impl FnMut(usize, f64) -> Option<Slot>,
) -> Booking {
    for core in 0..cores {
        best = slot_on(core, best.end)
            .filter(|slot| slot.end < best.end)
            .map_or(best, |slot| Booking::of(core, slot));
    }
    best
}

/// By coflow, when its last flow ends. `bookings` has an entry for each flow of the trace.
pub(super) fn completions(trace: &Trace, bookings: &[Booking]) -> Vec<f64> {
    let last_end = |bookings: &[Booking]| {
        bookings
            .iter()
            .map(|booking| booking.end)
            .fold(0.0, f64::max)
    };
    trace
        .coflows
        .iter()
        .map(|coflow| last_end(&bookings[coflow.flows.clone()]))
        .collect()
}

pub(super) struct Board<'a> {
    trace: &'a Trace,
    pub network: &'a Network,
    lanes: Vec<FreeTime>,
    finder: SlotFinder,
    smallest_flow: f64,
}

impl<'a> Board<'a> {
    pub(super) fn new(trace: &'a Trace, network: &'a Network) -> Self {
        let smallest_flow = trace
            .flows
            .iter()
            .map(|flow| flow.size)
            .fold(f64::INFINITY, f64::min);
        Self {
            trace,
            network,
            smallest_flow,
            finder: SlotFinder::default(),
            lanes: vec![FreeTime::default(); trace.ports() * network.cores()],
        }
    }

    fn lanes_of(&self, flow: Flow, core: usize) -> [usize; 2] {
        self.trace
            .ports_of(flow)
            .map(|port| port * self.network.cores() + core)
    }

    pub(super) fn earliest(
        &self,
        flow: Flow,
        core: usize,
        from: f64,
        end_before: f64,
    ) -> Option<Slot> {
        let ([ingress, egress], held) = (
            self.lanes_of(flow, core),
            self.network.held(core, flow.size),
        );
        self.lanes[ingress].earliest_with(&self.lanes[egress], from, held, end_before - held)
    }

    /// The earliest slot from the flow's release, on a board from which no present booking will be moved.
    pub(super) fn first_slot(&mut self, flow: Flow, core: usize, end_before: f64) -> Option<Slot> {
        let (lanes, held) = (
            self.lanes_of(flow, core),
            self.network.held(core, flow.size),
        );
        self.finder.earliest(
            &self.lanes,
            lanes,
            self.trace.release_of(flow),
            held,
            end_before - held,
        )
    }

    pub(super) fn latest(
        &self,
        flow: Flow,
        core: usize,
        deadline: f64,
        start_after: f64,
    ) -> Option<Slot> {
        let [ingress, egress] = self.lanes_of(flow, core);
        self.lanes[ingress].latest_with(
            &self.lanes[egress],
            deadline,
            self.network.held(core, flow.size),
            start_after,
        )
    }

    pub(super) fn book(&mut self, flow: Flow, booking: Booking) {
        self.lanes_of(flow, booking.core)
            .into_iter()
            .for_each(|lane| self.lanes[lane].book(booking.start, booking.end, 0.0));
    }

    /// Forgets the slivers beside the booking, so it cannot be released.
    pub(super) fn book_for_good(&mut self, flow: Flow, booking: Booking) {
        let shortest = self.network.held(booking.core, self.smallest_flow);
        self.lanes_of(flow, booking.core)
            .into_iter()
            .for_each(|lane| self.lanes[lane].book(booking.start, booking.end, shortest));
    }

    /// Returns the gap that the booking becomes part of at each port.
    pub(super) fn unbook(&mut self, flow: Flow, booking: Booking) -> [Gap; 2] {
        self.lanes_of(flow, booking.core)
            .map(|lane| self.lanes[lane].unbook(booking.start, booking.end))
    }
}
