//! `earliest-finish`: each flow books the core and the gap in which it ends soonest, and a search improves on that.
//!
//! The search tries a few orders, packs the best of them with care, and then closes up what slack is left. Its
//! budgets are counts of moves, so the result is the same on every machine.

mod anneal;
mod board;
mod fluid;
mod justify;
mod pack;

use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::stream;
use crate::trace::Trace;
use board::{Board, Booking};
use fluid::Fluid;
use lockstep_common::Random;

/// The budgets at an effort of one.
const PORTS_VISITED_TO_REORDER: f64 = 3e7;
const FLOWS_BOOKED_TO_COMPARE_ORDERS: f64 = 2.5e6;
const PACKING_MOVES: f64 = 8e5;
const FLOWS_JUSTIFIED: f64 = 1e5;
const MOST_JUSTIFYING_ROUNDS: f64 = 40.0;

#[derive(Clone, Copy)]
pub(super) struct Search {
    /// Scales every budget. Zero is no search.
    pub effort: f64,
    pub seed: u64,
}

pub(super) fn schedule(
    trace: &Trace,
    network: &Network,
    order: &[u32],
    settings: Search,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut best = Best::of(trace, soonest(trace, network, order, observer));
    if settings.effort > 0.0 {
        search(&mut best, network, order, settings, observer);
    }
    let mut circuits = Circuits::default();
    circuits.reserve(trace.flows.len().min(limits.circuits));
    for flow in order
        .iter()
        .flat_map(|&coflow| trace.coflows[coflow as usize].flows.clone())
    {
        let Booking { core, start, end } = best.bookings[flow];
        circuits.push(trace.flows[flow], core, start, end, limits.circuits)?;
    }
    Ok(circuits)
}

fn soonest(
    trace: &Trace,
    network: &Network,
    order: &[u32],
    observer: &mut Observer,
) -> Vec<Booking> {
    let (mut board, mut bookings) = (
        Board::new(trace, network),
        vec![Booking::default(); trace.flows.len()],
    );
    for index in order
        .iter()
        .flat_map(|&coflow| trace.coflows[coflow as usize].flows.clone())
    {
        let (flow, never) = (
            trace.flows[index],
            Booking {
                end: f64::INFINITY,
                ..Booking::default()
            },
        );
        bookings[index] = board::soonest(network.cores(), never, |core, end| {
            board.first_slot(flow, core, end)
        });
        board.book_for_good(flow, bookings[index]);
        observer.advance(1);
    }
    bookings
}

struct Best<'a> {
    trace: &'a Trace,
    bookings: Vec<Booking>,
    cost: f64,
}

impl<'a> Best<'a> {
    fn of(trace: &'a Trace, bookings: Vec<Booking>) -> Self {
        Self {
            trace,
            cost: trace.weighted_sum(&board::completions(trace, &bookings)),
            bookings,
        }
    }

    /// Keeps `bookings` if they are better, and returns their cost.
    fn offer(&mut self, bookings: Vec<Booking>) -> f64 {
        let offered = Best::of(self.trace, bookings);
        let cost = offered.cost;
        if cost < self.cost {
            *self = offered;
        }
        cost
    }
}

fn search(
    best: &mut Best,
    network: &Network,
    given_order: &[u32],
    settings: Search,
    observer: &mut Observer,
) {
    let (trace, flows) = (best.trace, best.trace.flows.len());
    let budget = |at_one: f64| (settings.effort * at_one) as usize;
    let random = &mut Random::new(settings.seed, stream::SEARCH);
    let fluid = Fluid::new(trace, network);
    observer.begin(Stage::Searching, 1);

    let mut reordered = given_order.to_vec();
    fluid.improve_order(&mut reordered, budget(PORTS_VISITED_TO_REORDER), random);
    let mut orders = vec![reordered];
    if trace.coflows.iter().any(|coflow| coflow.release > 0.0) {
        orders
            .extend([4.0, 32.0, 1.0, 2.0, 10.0].map(|patience| fluid.order_by_due_time(patience)));
        orders.truncate((budget(FLOWS_BOOKED_TO_COMPARE_ORDERS) / flows).max(2));
    }
    let rounds = (budget(FLOWS_JUSTIFIED) / flows).min(budget(MOST_JUSTIFYING_ROUNDS));
    observer.begin(
        Stage::Searching,
        (orders.len() + pack::PROGRESS_PER_FLOW) * flows,
    );

    let mut chosen = &orders[0];
    if orders.len() > 1 {
        let costs: Vec<f64> = orders
            .iter()
            .map(|order| best.offer(soonest(trace, network, order, observer)))
            .collect();
        chosen = &orders[ascending(costs.len(), |order| costs[order])[0] as usize];
    }
    best.offer(pack::pack(
        &fluid,
        network,
        chosen,
        budget(PACKING_MOVES),
        random,
        observer,
    ));
    justify::justify(
        trace,
        network,
        &mut best.bookings,
        rounds,
        fluid.typical_circuit,
        random,
    );
}
