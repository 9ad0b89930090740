//! `earliest-finish`: each flow books the core and the gap in which it ends soonest, and a search
//! improves on that.
//!
//! The search tries a few orders, packs the best of them with care, and then closes up what slack
//! is left. Its budgets are counts of steps, so the result is the same on every machine.

mod anneal;
mod best;
mod fluid;
mod justify;
mod pack;
mod packing;
mod repack;

use lockstep_common::Random;

use super::board::{Board, Booking};
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::stream;
use crate::trace::Trace;
pub(super) use best::Best;
use fluid::Fluid;

// The budgets at an effort of one.
const PORTS_VISITED_TO_REORDER: f64 = 3e7;
const FLOWS_BOOKED_TO_COMPARE_ORDERS: f64 = 2.5e6;
const PACKING_MOVES: f64 = 8e5;
const FLOWS_JUSTIFIED: f64 = 1e5;
const SLOTS_SOUGHT_TO_REPACK: f64 = 2e6;
const MOST_JUSTIFYING_ROUNDS: f64 = 40.0;

/// For [`Fluid::order_by_due_time`]. A small budget tries only the first few.
const PATIENCES: [f64; 5] = [4.0, 32.0, 1.0, 2.0, 10.0];
const FEWEST_ORDERS_COMPARED: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// Scales every budget. Zero is no search.
    pub effort: f64,
    pub seed: u64,
}

impl Search {
    fn budget(self, at_effort_one: f64) -> usize {
        (self.effort * at_effort_one) as usize
    }
}

pub(super) fn search<'a>(
    trace: &'a Trace,
    network: &Network,
    order: &[u32],
    search: Search,
    observer: &mut Observer,
) -> Best<'a> {
    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut best = Best::of(trace, book_in_order(trace, network, order, observer));
    if search.effort > 0.0 && !best.is_at_the_bound(network) {
        improve(&mut best, network, order, search, observer);
    }
    best
}

/// The last step, for whichever schedule has come out best.
pub(super) fn repack(best: &mut Best, network: &Network, search: Search, observer: &mut Observer) {
    let work = search.budget(SLOTS_SOUGHT_TO_REPACK);
    repack::repack(best.trace, network, &mut best.bookings, work, observer);
}

/// The rule with no search: each flow in turn books wherever it ends soonest.
fn book_in_order(
    trace: &Trace,
    network: &Network,
    order: &[u32],
    observer: &mut Observer,
) -> Vec<Booking> {
    let mut board = Board::new(trace, network);
    let mut bookings = vec![Booking::default(); trace.flows.len()];

    for index in trace.flows_by_priority(order) {
        bookings[index] = board.book_soonest(trace.flows[index]);
        observer.advance(1);
    }
    bookings
}

fn improve(
    best: &mut Best,
    network: &Network,
    given_order: &[u32],
    search: Search,
    observer: &mut Observer,
) {
    let trace = best.trace;
    let flows = trace.flows.len();
    let random = &mut Random::new(search.seed, stream::SEARCH);
    let fluid = Fluid::new(trace, network);

    // How much work there is becomes known only with the number of orders.
    observer.begin(Stage::Searching, 1);
    let orders = orders_to_try(&fluid, given_order, search, random);
    observer.begin(
        Stage::Searching,
        (orders.len() + pack::PROGRESS_PER_FLOW) * flows,
    );

    let mut chosen = &orders[0];
    if orders.len() > 1 {
        let mut costs = Vec::new();
        for order in &orders {
            costs.push(best.offer(book_in_order(trace, network, order, observer)));
        }
        let cheapest = ascending(costs.len(), |order| costs[order])[0];
        chosen = &orders[cheapest as usize];
    }

    let moves = search.budget(PACKING_MOVES);
    best.offer(pack::pack(&fluid, network, chosen, moves, random, observer));

    let affordable_rounds = search.budget(FLOWS_JUSTIFIED) / flows;
    let rounds = affordable_rounds.min(search.budget(MOST_JUSTIFYING_ROUNDS));
    justify::justify(
        trace,
        network,
        &mut best.bookings,
        rounds,
        fluid.typical_circuit,
        random,
    );
}

/// The given order as the fluid model improves it and, where there are releases, some by due time.
fn orders_to_try(
    fluid: &Fluid,
    given_order: &[u32],
    search: Search,
    random: &mut Random,
) -> Vec<Vec<u32>> {
    let mut improved = given_order.to_vec();
    fluid.improve_order(
        &mut improved,
        search.budget(PORTS_VISITED_TO_REORDER),
        random,
    );

    let mut orders = vec![improved];
    if fluid.trace.has_releases() {
        orders.extend(PATIENCES.map(|patience| fluid.order_by_due_time(patience)));
        let affordable = search.budget(FLOWS_BOOKED_TO_COMPARE_ORDERS) / fluid.trace.flows.len();
        orders.truncate(affordable.max(FEWEST_ORDERS_COMPARED));
    }
    orders
}
