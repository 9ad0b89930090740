//! The bookings of one coflow, and what they cost.
//!
//! A packing costs the coflow's own weighted completion, plus the port time that it takes from
//! later coflows at the fluid model's prices. So a flow that is not the last takes a slow core or
//! an awkward gap, and leaves the good ones.

use super::fluid::Fluid;
use crate::float::greater;
use crate::method::board::{Board, Booking};
use crate::method::free_time::Gap;
use crate::trace::Flow;

/// Of each gap, this share of a typical circuit is expected to go to waste.
const WASTE_PER_GAP: f64 = 0.55;
/// Each flow that ends after the fluid model's estimate pays this share of the coflow's weight, so
/// that the search has a slope to follow when many flows end together.
const LATENESS_SHARE: f64 = 0.03;

/// The coflow being packed, on the board that earlier coflows left. Its flows are numbered from its
/// first.
pub(super) struct Packing<'a, 'trace> {
    pub board: &'a mut Board<'trace>,
    pub fluid: &'a Fluid<'trace>,
    /// By port, what a millisecond of it is worth to later coflows.
    pub prices: &'a [f64],
    pub flows: &'a [Flow],
    pub bookings: &'a mut [Booking],
    pub weight: f64,
    pub release: f64,
    /// When the fluid model would be done with the coflow.
    pub expected_end: f64,
    /// By flow and core, a time before which earlier coflows leave it no slot. Empty if it is
    /// booked only once.
    pub not_before: Vec<f64>,
}

impl Packing<'_, '_> {
    /// Fills `not_before`. [`Board::first_slot`] cannot be asked while bookings that will move are
    /// on the board, so it is asked before the first of them.
    pub(super) fn prepare_for_moves(&mut self) {
        for &flow in self.flows {
            for core in 0..self.board.network.cores() {
                let slot = self.board.first_slot(flow, core, f64::INFINITY);
                self.not_before
                    .push(slot.map_or(self.release, |slot| slot.start));
            }
        }
    }

    /// Books a flow where it adds least, if the coflow is to end at `end` anyway, and returns that
    /// booking's cost.
    pub(super) fn insert(&mut self, index: usize, end: f64) -> f64 {
        let flow = self.flows[index];
        let cores = self.board.network.cores();
        let mut least_with_delay = f64::INFINITY;
        let mut chosen_cost = 0.0;

        for core in 0..cores {
            // Any later, and the delay alone would cost more than the best slot so far.
            let end_before = end + least_with_delay / self.weight;
            let slot = match self.not_before.get(index * cores + core) {
                Some(&from) => self.board.earliest(flow, core, from, end_before),
                None => self.board.first_slot(flow, core, end_before),
            };
            let Some(slot) = slot else { continue };

            let booking = Booking::of(core, slot);
            let cost = self.cost(index, booking, slot.gaps);
            let with_delay = cost + self.weight * greater(0.0, slot.end - end);
            if with_delay < least_with_delay {
                least_with_delay = with_delay;
                chosen_cost = cost;
                self.bookings[index] = booking;
            }
        }

        self.board.book(flow, self.bookings[index]);
        chosen_cost
    }

    /// What a booking costs, apart from the coflow's completion.
    pub(super) fn cost(&self, index: usize, booking: Booking, gaps: [Gap; 2]) -> f64 {
        let [ingress, egress] = self.fluid.trace.ports_of(self.flows[index]);
        let [ingress_gap, egress_gap] = gaps;
        self.prices[ingress] * self.time_taken(ingress_gap, booking)
            + self.prices[egress] * self.time_taken(egress_gap, booking)
            + LATENESS_SHARE * self.weight * greater(0.0, booking.end - self.expected_end)
    }

    /// Makes the bookings final, and adds the time that they take from each port to `busy_until`.
    pub(super) fn commit(&mut self, busy_until: &mut [f64]) {
        // Taking a booking off the board shows the gap that it was cut from.
        for (&flow, &booking) in self.flows.iter().zip(self.bookings.iter()).rev() {
            let gaps = self.board.unbook(flow, booking);
            for (port, mut gap) in self.fluid.trace.ports_of(flow).into_iter().zip(gaps) {
                gap.start = greater(gap.start, self.release);
                busy_until[port] += self.time_taken(gap, booking);
            }
        }

        for (&flow, &booking) in self.flows.iter().zip(self.bookings.iter()) {
            self.board.book_for_good(flow, booking);
        }
    }

    /// How much less useful time a port has once `booking` is cut out of `gap`.
    fn time_taken(&self, gap: Gap, booking: Booking) -> f64 {
        let waste = WASTE_PER_GAP * self.fluid.typical_circuit;
        let useful = |length: f64| greater(0.0, length - waste);

        let before_and_held = match gap.end {
            f64::INFINITY => booking.end - gap.start,
            end => useful(end - gap.start) - useful(end - booking.end),
        };
        let left_before = useful(booking.start - gap.start);
        self.fluid.shares[booking.core] * (before_and_held - left_before)
    }
}
