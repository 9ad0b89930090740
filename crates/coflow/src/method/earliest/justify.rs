//! Slides every flow as late as its coflow's completion allows, then as early as it can go.
//!
//! The first slide opens room before the flows that decide a completion, and the second lets them
//! take it. A flow can always keep its place, so no coflow ever ends later.

use lockstep_common::Random;

use crate::method::board::{Board, Booking, completions, soonest};
use crate::network::Network;
use crate::ranking::ascending;
use crate::trace::Trace;

/// Flows slide in nearly the order of their times, but not quite, or every round would repeat the
/// last.
const NOISE_IN_CIRCUITS: f64 = 2.0;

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

    let mut board = Board::holding(trace, network, bookings);
    let noise = NOISE_IN_CIRCUITS * typical_circuit;
    for _ in 0..rounds {
        let last_first = roughly_by(|booking| -booking.end, bookings, noise, random);
        slide_late(trace, &mut board, bookings, &last_first);

        let first_first = roughly_by(|booking| booking.start, bookings, noise, random);
        slide_early(trace, &mut board, bookings, &first_first);
    }
}

/// The flows by ascending `key`, with up to `noise` added to each.
fn roughly_by(
    key: impl Fn(&Booking) -> f64,
    bookings: &[Booking],
    noise: f64,
    random: &mut Random,
) -> Vec<u32> {
    let keys: Vec<f64> = bookings
        .iter()
        .map(|booking| key(booking) + noise * random.unit())
        .collect();
    ascending(keys.len(), |flow| keys[flow])
}

fn slide_late(trace: &Trace, board: &mut Board, bookings: &mut [Booking], turns: &[u32]) {
    let deadlines = completions(trace, bookings);
    for &index in turns {
        let flow = trace.flows[index as usize];
        let booking = &mut bookings[index as usize];
        let deadline = deadlines[flow.coflow as usize];

        board.unbook(flow, *booking);
        for core in 0..board.network.cores() {
            if let Some(slot) = board.latest(flow, core, deadline, booking.start) {
                *booking = Booking::of(core, slot);
            }
        }
        board.book(flow, *booking);
    }
}

fn slide_early(trace: &Trace, board: &mut Board, bookings: &mut [Booking], turns: &[u32]) {
    for &index in turns {
        let flow = trace.flows[index as usize];
        let booking = &mut bookings[index as usize];

        board.unbook(flow, *booking);
        *booking = soonest(board.network.cores(), *booking, |core, end_before| {
            board.earliest(flow, core, trace.release_of(flow), end_before)
        });
        board.book(flow, *booking);
    }
}
