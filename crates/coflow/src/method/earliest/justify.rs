//! Slides every flow as late as its coflow's completion allows, then as early as it can go.
//!
//! The first slide opens room before the flows that decide a completion, and the second lets them take it. A flow
//! can always keep its place, so no coflow ever ends later.

use super::board::{Board, Booking, completions, soonest};
use crate::network::Network;
use crate::ranking::ascending;
use crate::trace::Trace;
use lockstep_common::Random;

pub(super) fn justify(
    trace: &Trace,
    network: &Network,
    bookings: &mut [Booking],
    rounds: usize,
    typical_circuit: f64,
    random: &mut Random,
) {
    if rounds == 0 {
        return;
    }
    let mut board = Board::new(trace, network);
    for index in ascending(bookings.len(), |flow| bookings[flow].start) {
        board.book(trace.flows[index as usize], bookings[index as usize]);
    }
    // Flows slide in nearly the order of their times, but not quite, or every round would repeat the last.
    let noise = 2.0 * typical_circuit;
    for _ in 0..rounds {
        let deadlines = completions(trace, bookings);
        let keys: Vec<f64> = bookings
            .iter()
            .map(|booking| -booking.end + noise * random.unit())
            .collect();
        for index in ascending(bookings.len(), |flow| keys[flow]) {
            let (flow, booking) = (trace.flows[index as usize], &mut bookings[index as usize]);
            board.unbook(flow, *booking);
            for core in 0..network.cores() {
                let slot = board.latest(flow, core, deadlines[flow.coflow as usize], booking.start);
                *booking = slot.map_or(*booking, |slot| Booking::of(core, slot));
            }
            board.book(flow, *booking);
        }
        let keys: Vec<f64> = bookings
            .iter()
            .map(|booking| booking.start + noise * random.unit())
            .collect();
        for index in ascending(bookings.len(), |flow| keys[flow]) {
            let (flow, booking) = (trace.flows[index as usize], &mut bookings[index as usize]);
            board.unbook(flow, *booking);
            *booking = soonest(network.cores(), *booking, |core, end| {
                board.earliest(flow, core, trace.release_of(flow), end)
            });
            board.book(flow, *booking);
        }
    }
}
