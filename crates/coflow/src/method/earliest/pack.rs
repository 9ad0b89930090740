//! Books the coflows in order, and packs each one's flows well before the next is looked at.

use lockstep_common::Random;

use super::anneal::anneal;
use super::fluid::{Fluid, Load};
use super::packing::Packing;
use crate::float::greater;
use crate::loads::PortSums;
use crate::method::board::{Board, Booking};
use crate::network::Network;
use crate::observer::Observer;

/// Packing takes much longer than trying an order, and the progress bar is told so.
pub(super) const PROGRESS_PER_FLOW: usize = 8;
/// Prices look as far down the order as this many port visits allow.
const PRICING_WORK: usize = 20_000_000;
const FEWEST_COFLOWS_PRICED: usize = 8;
/// A coflow whose share of the moves is less than this is not annealed.
const FEWEST_MOVES_PER_FLOW: usize = 2;
/// A few flows have only so many packings.
const MOST_MOVES_PER_PAIR_OF_FLOWS: f64 = 20.0;
/// A move passes over its coflow's flows, and over the gaps at a few ports. With so many flows in all,
/// or at one port, either is as much work as the rest of it.
const FLOWS_SCANNED_IN_A_MOVE: usize = 5000;
const FLOWS_AT_A_PORT_IN_A_MOVE: usize = 200;

pub(super) fn pack(
    fluid: &Fluid,
    network: &Network,
    order: &[u32],
    moves: usize,
    random: &mut Random,
    observer: &mut Observer,
) -> Vec<Booking> {
    let trace = fluid.trace;
    let mut board = Board::new(trace, network);
    let mut bookings = vec![Booking::default(); trace.flows.len()];
    let mut prices = vec![0.0; trace.ports()];
    // By port, when the fluid model would be done with the coflows that are booked so far.
    let mut busy_until = vec![0.0; trace.ports()];
    let horizon = (PRICING_WORK / fluid.load_count()).max(FEWEST_COFLOWS_PRICED);

    for (place, moves) in share_moves(fluid, order, moves).into_iter().enumerate() {
        let index = order[place] as usize;
        let coflow = &trace.coflows[index];
        let loads = &fluid.loads[index];

        for load in loads {
            busy_until[load.port] = greater(busy_until[load.port], coflow.release);
        }
        let mut expected = busy_until.clone();
        let mut expected_end = 0.0;
        for &Load { port, time } in loads {
            expected[port] += time;
            expected_end = greater(expected_end, expected[port]);
        }
        let later = &order[place + 1..order.len().min(place + 1 + horizon)];
        fluid.prices(later, expected, &mut prices);

        let mut packing = Packing {
            board: &mut board,
            fluid,
            prices: &prices,
            flows: trace.flows_of(index),
            bookings: &mut bookings[coflow.flows.clone()],
            weight: coflow.weight,
            release: coflow.release,
            expected_end,
            not_before: Vec::new(),
        };
        pack_coflow(&mut packing, moves, random);
        packing.commit(&mut busy_until);
        observer.advance(PROGRESS_PER_FLOW * coflow.flows.len());
    }
    bookings
}

/// By place in the order. More moves go to coflows with many flows, and to those with much weight
/// still behind them.
fn share_moves(fluid: &Fluid, order: &[u32], moves: usize) -> Vec<usize> {
    let coflows = order
        .iter()
        .map(|&coflow| &fluid.trace.coflows[coflow as usize]);

    let mut weight_left: f64 = coflows.clone().map(|coflow| coflow.weight).sum();
    let mut claims = Vec::with_capacity(order.len());
    for coflow in coflows.clone() {
        claims.push(coflow.flows.len() as f64 * weight_left.max(coflow.weight).sqrt());
        weight_left -= coflow.weight;
    }

    let total: f64 = claims.iter().sum();
    let mut sums = PortSums::new(fluid.trace);
    coflows
        .zip(claims)
        .zip(order)
        .map(|((coflow, claim), &index)| {
            let at_each_port = sums.of(fluid.trace, index as usize, |_| [1.0]);
            let at_a_port = at_each_port.fold(0, |most, (_, [flows])| most.max(flows as usize));
            let flows = coflow.flows.len() as f64;
            let share = moves as f64 * claim / total;
            let cost_of_a_move = 1
                + coflow.flows.len() / FLOWS_SCANNED_IN_A_MOVE
                + at_a_port / FLOWS_AT_A_PORT_IN_A_MOVE;
            share.min(MOST_MOVES_PER_PAIR_OF_FLOWS * flows * flows) as usize / cost_of_a_move
        })
        .collect()
}

fn pack_coflow(packing: &mut Packing, moves: usize, random: &mut Random) {
    let flows = packing.flows.len();
    if moves < FEWEST_MOVES_PER_FLOW * flows {
        let mut end = packing.release;
        for index in 0..flows {
            packing.insert(index, end);
            end = greater(end, packing.bookings[index].end);
        }
        return;
    }

    packing.prepare_for_moves();
    // Annealing does best from a packing that ends early, whatever it costs the others.
    for index in 0..flows {
        packing.insert(index, packing.release);
    }
    anneal(packing, moves, random);
}
