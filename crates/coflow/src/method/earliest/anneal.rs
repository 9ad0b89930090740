//! Anneals one coflow's packing. A move takes out a few flows that share ports, and books them again in a new order.

use super::board::Booking;
use super::pack::Piece;
use crate::float::greater;
use lockstep_common::Random;

const MOST_REMOVED: usize = 13;
/// The first temperature, as a share of what a typical circuit costs.
const HEAT: f64 = 0.1;
const MOVES_ON_THE_LAST_FLOW: f64 = 0.4;
/// The share of moves that aim up to two circuits before the coflow's end, which clears the way to an earlier one.
const HASTY_MOVES: f64 = 0.7;

pub(super) fn anneal(piece: &mut Piece, moves: usize, random: &mut Random) {
    let trace = piece.fluid.trace;
    let mut flows_at_port = vec![Vec::new(); trace.ports()];
    let mut price_sum = 0.0;
    for (index, &flow) in piece.flows.iter().enumerate() {
        for port in trace.ports_of(flow) {
            flows_at_port[port].push(index);
            price_sum += piece.prices[port];
        }
    }
    let price_of_a_flow = price_sum / (piece.flows.len() * piece.board.network.cores()) as f64;
    let hottest = HEAT * (price_of_a_flow + 0.4 * piece.weight) * piece.fluid.typical_circuit;

    let mut best = piece.bookings.to_vec();
    let mut state = State {
        end: last_end(piece),
        piece,
        flows_at_port,
        removed: Vec::new(),
    };
    let mut above_best = 0.0;
    for step in 0..moves {
        let allowed =
            -hottest * (1.0 - step as f64 / moves as f64) * libm::log(1.0 - random.unit());
        above_best += state.try_move(allowed, random).unwrap_or(0.0);
        if above_best < 0.0 {
            above_best = 0.0;
            best.copy_from_slice(state.piece.bookings);
        }
    }
    state.removed = best.into_iter().enumerate().collect();
    state.restore(state.removed.len());
}

/// A flow that is off the board ends at zero.
fn last_end(piece: &Piece) -> f64 {
    piece
        .bookings
        .iter()
        .map(|booking| booking.end)
        .fold(piece.release, greater)
}

struct State<'p, 'a, 'b> {
    piece: &'p mut Piece<'a, 'b>,
    flows_at_port: Vec<Vec<usize>>,
    end: f64,
    /// The flows of this move, with the bookings that they had.
    removed: Vec<(usize, Booking)>,
}

impl State<'_, '_, '_> {
    /// The change in cost, or `None` if that is more than `allowed` and the move was undone.
    fn try_move(&mut self, allowed: f64, random: &mut Random) -> Option<f64> {
        let mut change = -self.remove_some(random);
        let lost_the_last = self
            .removed
            .iter()
            .any(|(_, booking)| booking.end == self.end);
        let mut end = if lost_the_last {
            last_end(self.piece)
        } else {
            self.end
        };
        random.shuffle(&mut self.removed);
        let haste = if random.unit() < HASTY_MOVES {
            random.unit() * 2.0 * self.piece.fluid.typical_circuit
        } else {
            0.0
        };
        for placed in 0..self.removed.len() {
            let index = self.removed[placed].0;
            change += self
                .piece
                .insert(index, greater(self.piece.release, end - haste));
            end = greater(end, self.piece.bookings[index].end);
            if change + self.piece.weight * (end - self.end) > allowed {
                self.restore(placed + 1);
                return None;
            }
        }
        Some(change + self.piece.weight * (end - std::mem::replace(&mut self.end, end)))
    }

    /// Returns what the removed flows cost.
    fn remove_some(&mut self, random: &mut Random) -> f64 {
        let piece = &mut *self.piece;
        let last = || {
            piece
                .bookings
                .iter()
                .take_while(|booking| booking.end < self.end)
                .count()
        };
        let mut index = if random.unit() < MOVES_ON_THE_LAST_FLOW {
            last()
        } else {
            random.below(piece.flows.len())
        };
        let mut cost = 0.0;
        self.removed.clear();
        for _ in 0..2 + random.below(MOST_REMOVED - 1) {
            let booking = piece.bookings[index];
            if booking.end > 0.0 {
                let gaps = piece.board.unbook(piece.flows[index], booking);
                cost += piece.cost(index, booking, gaps);
                piece.bookings[index].end = 0.0;
                self.removed.push((index, booking));
            }
            let pick = random.below(2 * self.removed.len());
            let neighbours = &self.flows_at_port[piece
                .fluid
                .trace
                .ports_of(piece.flows[self.removed[pick / 2].0])[pick % 2]];
            index = neighbours[random.below(neighbours.len())];
        }
        cost
    }

    /// Gives the removed flows their bookings back. The first `placed` of them are on the board elsewhere.
    fn restore(&mut self, placed: usize) {
        let piece = &mut *self.piece;
        for &(index, _) in &self.removed[..placed] {
            piece
                .board
                .unbook(piece.flows[index], piece.bookings[index]);
        }
        for &(index, booking) in &self.removed {
            piece.board.book(piece.flows[index], booking);
            piece.bookings[index] = booking;
        }
    }
}
