//! Books the coflows in order, and packs each one's flows well before the next is looked at.
//!
//! A packing costs the coflow's own weighted completion, plus the port time that it takes from later coflows at the
//! fluid model's prices. So a flow that is not the last takes a slow core or an awkward gap, and leaves the good ones.

use super::anneal::anneal;
use super::board::{Board, Booking};
use super::fluid::Fluid;
use crate::float::greater;
use crate::method::free_time::Gap;
use crate::network::Network;
use crate::observer::Observer;
use crate::trace::{Coflow, Flow};
use lockstep_common::Random;

/// Packing takes much longer than trying an order, and the progress bar is told so.
pub(super) const PROGRESS_PER_FLOW: usize = 8;
/// Prices look as far down the order as this many port visits allow.
const PRICING_WORK: usize = 20_000_000;
/// Of each gap, this share of a typical circuit is expected to go to waste.
const WASTE_PER_GAP: f64 = 0.55;
/// Each flow that ends after the fluid model's estimate pays this share of the coflow's weight, so that the search
/// has a slope to follow when many flows end together.
const LATENESS_SHARE: f64 = 0.03;

/// The coflow being packed, on the board that earlier coflows left. Its flows are numbered from its first.
pub(super) struct Piece<'a, 'b> {
    pub board: &'a mut Board<'b>,
    pub fluid: &'a Fluid<'b>,
    pub prices: &'a [f64],
    pub flows: &'a [Flow],
    pub bookings: &'a mut [Booking],
    pub weight: f64,
    pub release: f64,
    expected_end: f64,
    /// By flow and core, a time before which earlier coflows leave it no slot. Empty if it is booked only once.
    not_before: Vec<f64>,
}

pub(super) fn pack(
    fluid: &Fluid,
    network: &Network,
    order: &[u32],
    moves: usize,
    random: &mut Random,
    observer: &mut Observer,
) -> Vec<Booking> {
    let trace = fluid.trace;
    let (mut board, mut bookings) = (
        Board::new(trace, network),
        vec![Booking::default(); trace.flows.len()],
    );
    let (mut prices, mut taken) = (vec![0.0; trace.ports()], vec![0.0; trace.ports()]);
    let horizon = (PRICING_WORK / fluid.loads.iter().map(Vec::len).sum::<usize>()).max(8);
    for ((place, &index), moves) in order
        .iter()
        .enumerate()
        .zip(share_moves(fluid, order, moves))
    {
        let (coflow, loads) = (&trace.coflows[index as usize], &fluid.loads[index as usize]);
        loads
            .iter()
            .for_each(|&(port, _)| taken[port] = greater(taken[port], coflow.release));
        let mut expected = taken.clone();
        loads
            .iter()
            .for_each(|&(port, load)| expected[port] += load);
        let expected_end = loads
            .iter()
            .map(|&(port, _)| expected[port])
            .fold(0.0, greater);
        fluid.prices(
            &order[place + 1..order.len().min(place + 1 + horizon)],
            expected,
            &mut prices,
        );
        let mut piece = Piece {
            board: &mut board,
            fluid,
            prices: &prices,
            flows: trace.flows_of(index as usize),
            bookings: &mut bookings[coflow.flows.clone()],
            weight: coflow.weight,
            release: coflow.release,
            expected_end,
            not_before: Vec::new(),
        };
        piece.pack(moves, random);
        piece.commit(&mut taken);
        observer.advance(PROGRESS_PER_FLOW * coflow.flows.len());
    }
    bookings
}

/// More moves go to coflows with many flows, and to those with much weight still behind them.
fn share_moves(fluid: &Fluid, order: &[u32], moves: usize) -> Vec<usize> {
    let coflows = order
        .iter()
        .map(|&coflow| &fluid.trace.coflows[coflow as usize]);
    let mut weight_left: f64 = coflows.clone().map(|coflow| coflow.weight).sum();
    let claim = |coflow: &Coflow| {
        let claim = coflow.flows.len() as f64 * weight_left.max(coflow.weight).sqrt();
        weight_left -= coflow.weight;
        (claim, coflow.flows.len() as f64)
    };
    let claims: Vec<(f64, f64)> = coflows.map(claim).collect();
    let total: f64 = claims.iter().map(|claim| claim.0).sum();
    // A few flows have only so many packings.
    claims
        .into_iter()
        .map(|(claim, flows)| (moves as f64 * claim / total).min(20.0 * flows * flows) as usize)
        .collect()
}

impl Piece<'_, '_> {
    fn pack(&mut self, moves: usize, random: &mut Random) {
        let will_anneal = moves >= 2 * self.flows.len();
        if will_anneal {
            for (&flow, core) in self
                .flows
                .iter()
                .flat_map(|flow| (0..self.fluid.shares.len()).map(move |core| (flow, core)))
            {
                self.not_before.push(
                    self.board
                        .first_slot(flow, core, f64::INFINITY)
                        .map_or(self.release, |slot| slot.start),
                );
            }
        }
        let mut end = self.release;
        for index in 0..self.flows.len() {
            // Annealing does best from a packing that ends early, whatever it costs the others.
            self.insert(index, if will_anneal { self.release } else { end });
            end = greater(end, self.bookings[index].end);
        }
        if will_anneal {
            anneal(self, moves, random);
        }
    }

    /// Makes the bookings final, and adds the time that they take from each port to `taken`.
    fn commit(&mut self, taken: &mut [f64]) {
        for (&flow, &booking) in self.flows.iter().zip(self.bookings.iter()).rev() {
            let gaps = self.board.unbook(flow, booking);
            for (port, gap) in self.fluid.trace.ports_of(flow).into_iter().zip(gaps) {
                taken[port] += self.time_taken(
                    Gap {
                        start: greater(gap.start, self.release),
                        ..gap
                    },
                    booking,
                );
            }
        }
        self.flows
            .iter()
            .zip(self.bookings.iter())
            .for_each(|(&flow, &booking)| self.board.book_for_good(flow, booking));
    }

    /// How much less useful time a port has once `booking` is cut out of `gap`.
    fn time_taken(&self, gap: Gap, booking: Booking) -> f64 {
        let useful =
            |length: f64| greater(0.0, length - WASTE_PER_GAP * self.fluid.typical_circuit);
        let before_and_held = match gap.end {
            f64::INFINITY => booking.end - gap.start,
            end => useful(end - gap.start) - useful(end - booking.end),
        };
        self.fluid.shares[booking.core] * (before_and_held - useful(booking.start - gap.start))
    }

    /// What a booking costs, apart from the coflow's completion.
    pub(super) fn cost(&self, index: usize, booking: Booking, gaps: [Gap; 2]) -> f64 {
        let [ingress, egress] = self.fluid.trace.ports_of(self.flows[index]);
        self.prices[ingress] * self.time_taken(gaps[0], booking)
            + self.prices[egress] * self.time_taken(gaps[1], booking)
            + LATENESS_SHARE * self.weight * greater(0.0, booking.end - self.expected_end)
    }

    /// Books a flow where it adds least, if the coflow is to end at `end` anyway, and returns that booking's cost.
    pub(super) fn insert(&mut self, index: usize, end: f64) -> f64 {
        let (flow, cores) = (self.flows[index], self.board.network.cores());
        let (mut least, mut chosen_cost) = (f64::INFINITY, 0.0);
        for core in 0..cores {
            let end_before = end + least / self.weight;
            let slot = match self.not_before.get(index * cores + core) {
                Some(&from) => self.board.earliest(flow, core, from, end_before),
                None => self.board.first_slot(flow, core, end_before),
            };
            let Some(slot) = slot else { continue };
            let booking = Booking::of(core, slot);
            let cost = self.cost(index, booking, slot.gaps);
            let with_delay = cost + self.weight * greater(0.0, slot.end - end);
            if with_delay < least {
                (least, chosen_cost, self.bookings[index]) = (with_delay, cost, booking);
            }
        }
        self.board.book(flow, self.bookings[index]);
        chosen_cost
    }
}
