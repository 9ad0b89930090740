//! Anneals one coflow's packing. A move takes out a few flows that share ports, and books them
//! again in a new order.

use lockstep_common::Random;

use super::packing::Packing;
use crate::float::greater;
use crate::method::board::Booking;

/// How many flows a move picks. One that is picked twice is removed once.
const FEWEST_PICKS: usize = 2;
const MOST_PICKS: usize = 13;
/// The first temperature, as a share of what a typical circuit costs.
const HEAT: f64 = 0.1;
/// How much of the coflow's own weight counts toward that cost, beside the prices of the ports.
const OWN_WEIGHT_IN_HEAT: f64 = 0.4;
/// The share of moves that begin with the flow that ends last.
const MOVES_ON_THE_LAST_FLOW: f64 = 0.4;
/// The share of moves that aim before the coflow's end, which clears the way to an earlier one.
const HASTY_MOVES: f64 = 0.7;
const MOST_HASTE_IN_CIRCUITS: f64 = 2.0;
/// Stands for the end of a flow that is off the board.
const OFF_THE_BOARD: f64 = 0.0;

pub(super) fn anneal(packing: &mut Packing, moves: usize, random: &mut Random) {
    let hottest = first_temperature(packing);
    let mut best = packing.bookings.to_vec();
    let mut cost_above_best = 0.0;
    let mut annealer = Annealer::new(packing);

    for step in 0..moves {
        let temperature = hottest * (1.0 - step as f64 / moves as f64);
        // Metropolis's rule, drawn ahead of the move so that a bad one can be given up half way.
        let allowed = -temperature * libm::log(1.0 - random.unit());
        cost_above_best += annealer.try_move(allowed, random).unwrap_or(0.0);
        if cost_above_best < 0.0 {
            cost_above_best = 0.0;
            best.copy_from_slice(annealer.packing.bookings);
        }
    }
    annealer.return_to(best);
}

fn first_temperature(packing: &Packing) -> f64 {
    let mut price_sum = 0.0;
    for &flow in packing.flows {
        for port in packing.fluid.trace.ports_of(flow) {
            price_sum += packing.prices[port];
        }
    }

    let price_of_a_flow = price_sum / (packing.flows.len() * packing.board.network.cores()) as f64;
    HEAT * (price_of_a_flow + OWN_WEIGHT_IN_HEAT * packing.weight) * packing.fluid.typical_circuit
}

/// Of the flows that are on the board.
fn last_end(packing: &Packing) -> f64 {
    let ends = packing.bookings.iter().map(|booking| booking.end);
    ends.fold(packing.release, greater)
}

struct Annealer<'p, 'a, 'trace> {
    packing: &'p mut Packing<'a, 'trace>,
    flows_at_port: Vec<Vec<usize>>,
    /// The coflow's completion, as of the last move that was kept.
    end: f64,
    /// The flows of the move under way.
    removed: Vec<Removed>,
}

/// A flow, and the booking that it had.
#[derive(Clone, Copy)]
struct Removed {
    index: usize,
    booking: Booking,
}

impl<'p, 'a, 'trace> Annealer<'p, 'a, 'trace> {
    fn new(packing: &'p mut Packing<'a, 'trace>) -> Self {
        let trace = packing.fluid.trace;
        let mut flows_at_port = vec![Vec::new(); trace.ports()];
        for (index, &flow) in packing.flows.iter().enumerate() {
            for port in trace.ports_of(flow) {
                flows_at_port[port].push(index);
            }
        }

        Self {
            end: last_end(packing),
            packing,
            flows_at_port,
            removed: Vec::new(),
        }
    }

    /// The change in cost, or `None` if that is more than `allowed` and the move was undone.
    fn try_move(&mut self, allowed: f64, random: &mut Random) -> Option<f64> {
        let mut change = -self.remove_some(random);
        let was_last = |flow: &Removed| flow.booking.end == self.end;
        let mut end = if self.removed.iter().any(was_last) {
            last_end(self.packing)
        } else {
            self.end
        };

        random.shuffle(&mut self.removed);
        let haste = if random.unit() < HASTY_MOVES {
            random.unit() * MOST_HASTE_IN_CIRCUITS * self.packing.fluid.typical_circuit
        } else {
            0.0
        };

        for placed in 0..self.removed.len() {
            let index = self.removed[placed].index;
            let aim = greater(self.packing.release, end - haste);
            change += self.packing.insert(index, aim);
            end = greater(end, self.packing.bookings[index].end);
            if change + self.packing.weight * (end - self.end) > allowed {
                self.restore(placed + 1);
                return None;
            }
        }

        let delay = end - self.end;
        self.end = end;
        Some(change + self.packing.weight * delay)
    }

    /// Returns what the removed flows cost.
    fn remove_some(&mut self, random: &mut Random) -> f64 {
        let mut index = if random.unit() < MOVES_ON_THE_LAST_FLOW {
            self.last_flow()
        } else {
            random.below(self.packing.flows.len())
        };
        let picks = FEWEST_PICKS + random.below(MOST_PICKS - FEWEST_PICKS + 1);

        let mut cost = 0.0;
        self.removed.clear();
        for _ in 0..picks {
            let packing = &mut *self.packing;
            let booking = packing.bookings[index];
            if booking.end > OFF_THE_BOARD {
                let gaps = packing.board.unbook(packing.flows[index], booking);
                cost += packing.cost(index, booking, gaps);
                packing.bookings[index].end = OFF_THE_BOARD;
                self.removed.push(Removed { index, booking });
            }
            index = self.neighbour_of_the_removed(random);
        }
        cost
    }

    fn last_flow(&self) -> usize {
        let bookings = self.packing.bookings.iter();
        bookings
            .take_while(|booking| booking.end < self.end)
            .count()
    }

    /// Any flow at either port of any removed flow.
    fn neighbour_of_the_removed(&self, random: &mut Random) -> usize {
        // One draw picks both the flow and the side.
        let pick = random.below(2 * self.removed.len());
        let flow = self.packing.flows[self.removed[pick / 2].index];
        let port = self.packing.fluid.trace.ports_of(flow)[pick % 2];

        let neighbours = &self.flows_at_port[port];
        neighbours[random.below(neighbours.len())]
    }

    /// Gives the removed flows their bookings back. The first `placed` of them are on the board
    /// elsewhere.
    fn restore(&mut self, placed: usize) {
        let Packing {
            board,
            flows,
            bookings,
            ..
        } = &mut *self.packing;
        for &Removed { index, .. } in &self.removed[..placed] {
            board.unbook(flows[index], bookings[index]);
        }
        for &Removed { index, booking } in &self.removed {
            board.book(flows[index], booking);
            bookings[index] = booking;
        }
    }

    /// Puts every flow where `bookings` has it.
    fn return_to(mut self, bookings: Vec<Booking>) {
        let numbered = bookings.into_iter().enumerate();
        self.removed = numbered
            .map(|(index, booking)| Removed { index, booking })
            .collect();
        self.restore(self.removed.len());
    }
}
