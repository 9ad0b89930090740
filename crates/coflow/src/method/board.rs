//! The bookings of every port on every core.

use crate::float::lesser;
use crate::method::free_time::{FreeSlot, FreeTime, Gap};
use crate::method::slot_finder::SlotFinder;
use crate::network::Network;
use crate::ranking::ascending;
use crate::trace::{Flow, Trace};

/// One flow's circuit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Booking {
    pub core: usize,
    pub start: f64,
    pub end: f64,
}

impl Booking {
    /// Any real booking ends sooner.
    pub(super) const NEVER: Self = Self {
        core: 0,
        start: 0.0,
        end: f64::INFINITY,
    };

    pub(super) fn of(core: usize, slot: FreeSlot) -> Self {
        Self {
            core,
            start: slot.start,
            end: slot.end,
        }
    }
}

/// The booking that ends soonest, or `best` if none beats it, given each core's first slot that
/// ends before a time.
pub(super) fn soonest(
    cores: usize,
    mut best: Booking,
    mut slot_on: impl FnMut(usize, f64) -> Option<FreeSlot>,
) -> Booking {
    for core in 0..cores {
        if let Some(slot) = slot_on(core, best.end)
            && slot.end < best.end
        {
            best = Booking::of(core, slot);
        }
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
    /// A lane is one port of one core. The lanes of a port lie together.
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

    /// With each flow of the trace where `bookings` has it.
    pub(super) fn holding(trace: &'a Trace, network: &'a Network, bookings: &[Booking]) -> Self {
        let mut board = Self::new(trace, network);
        for index in ascending(bookings.len(), |flow| bookings[flow].start) {
            board.book(trace.flows[index as usize], bookings[index as usize]);
        }
        board
    }

    /// `free_from` has a time for each lane.
    pub(super) fn starting_at(mut self, free_from: &[f64]) -> Self {
        for (lane, &time) in self.lanes.iter_mut().zip(free_from) {
            lane.close_before(time);
        }
        self
    }

    /// Books the core and the gap in which the flow ends soonest.
    pub(super) fn book_soonest(&mut self, flow: Flow) -> Booking {
        let booking = soonest(self.network.cores(), Booking::NEVER, |core, end_before| {
            self.first_slot(flow, core, end_before)
        });
        self.book_for_good(flow, booking);
        booking
    }

    /// Books the first of `cores` on which the flow ends by `aim`, or else where it ends soonest.
    /// It books nothing if the flow cannot start before `too_late`.
    pub(super) fn book_by(
        &mut self,
        flow: Flow,
        cores: &[usize],
        aim: f64,
        too_late: f64,
    ) -> Option<Booking> {
        let mut best = Booking::NEVER;
        for &core in cores {
            let end_before = lesser(best.end, too_late + self.network.held(core, flow.size));
            if let Some(slot) = self.first_slot(flow, core, end_before)
                && slot.end < best.end
            {
                best = Booking::of(core, slot);
            }
            if best.end <= aim {
                break;
            }
        }

        let found = best.end.is_finite().then_some(best)?;
        self.book_for_good(flow, found);
        Some(found)
    }

    pub(super) fn lanes_of(&self, flow: Flow, core: usize) -> [usize; 2] {
        self.trace
            .ports_of(flow)
            .map(|port| port * self.network.cores() + core)
    }

    /// The earliest slot that starts no sooner than `from`.
    pub(super) fn earliest(
        &self,
        flow: Flow,
        core: usize,
        from: f64,
        end_before: f64,
    ) -> Option<FreeSlot> {
        let [ingress, egress] = self.lanes_of(flow, core);
        let held = self.network.held(core, flow.size);
        self.lanes[ingress].earliest_with(&self.lanes[egress], from, held, end_before - held)
    }

    /// The earliest slot from the flow's release, on a board from which no present booking will be
    /// moved.
    pub(super) fn first_slot(
        &mut self,
        flow: Flow,
        core: usize,
        end_before: f64,
    ) -> Option<FreeSlot> {
        let lanes = self.lanes_of(flow, core);
        let held = self.network.held(core, flow.size);
        let release = self.trace.release_of(flow);
        self.finder
            .earliest(&self.lanes, lanes, release, held, end_before - held)
    }

    /// The latest slot that ends by `deadline`.
    pub(super) fn latest(
        &self,
        flow: Flow,
        core: usize,
        deadline: f64,
        start_after: f64,
    ) -> Option<FreeSlot> {
        let [ingress, egress] = self.lanes_of(flow, core);
        let held = self.network.held(core, flow.size);
        self.lanes[ingress].latest_with(&self.lanes[egress], deadline, held, start_after)
    }

    pub(super) fn book(&mut self, flow: Flow, booking: Booking) {
        for lane in self.lanes_of(flow, booking.core) {
            self.lanes[lane].book(booking.start, booking.end, 0.0);
        }
    }

    /// Forgets the slivers beside the booking that no flow fits, so it cannot be unbooked.
    pub(super) fn book_for_good(&mut self, flow: Flow, booking: Booking) {
        let shortest = self.network.held(booking.core, self.smallest_flow);
        for lane in self.lanes_of(flow, booking.core) {
            self.lanes[lane].book(booking.start, booking.end, shortest);
        }
    }

    /// Returns the gap that the booking becomes part of at each port.
    pub(super) fn unbook(&mut self, flow: Flow, booking: Booking) -> [Gap; 2] {
        self.lanes_of(flow, booking.core)
            .map(|lane| self.lanes[lane].unbook(booking.start, booking.end))
    }
}
