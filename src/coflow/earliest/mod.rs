//! `earliest-finish`: each flow books the core and the gap in which it ends soonest, and a search improves on that.
//!
//! The search tries a few orders, packs the best of them with care, and then closes up what slack is left. Its
//! budgets are counts of moves, so the result is the same on every machine.

mod anneal;
mod board;
mod fluid;
mod justify;
mod pack;

use super::assign::assign;
use super::choice::{Assign, Dispatch};
use super::circuits::Circuits;
use super::dispatch::dispatch;
use super::limits::Limits;
use super::network::Network;
use super::observer::{Observer, Stage};
use super::order::{Ordering, ascending};
use super::refusal::Cause;
use super::settings::Settings;
use super::stream;
use super::trace::Trace;
use crate::random::Random;
use board::{Board, Booking};
use fluid::Fluid;

/// The budgets at an effort of one.
const PORTS_VISITED_TO_REORDER: f64 = 3e7;
const FLOWS_BOOKED_TO_COMPARE_ORDERS: f64 = 2.5e6;
const PACKING_MOVES: f64 = 8e5;
const FLOWS_JUSTIFIED: f64 = 1e5;
const MOST_JUSTIFYING_ROUNDS: f64 = 40.0;

pub(crate) fn schedule(
    trace: &Trace,
    settings: &Settings,
    ordering: &Ordering,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    let network = &settings.network();
    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut best = Best::of(trace, soonest(trace, network, &ordering.order, observer));
    if settings.effort > 0.0 {
        search(&mut best, network, &ordering.order, settings, observer);
    }
    let mut circuits = Circuits::default();
    circuits.reserve(trace.flows.len().min(limits.circuits));
    for flow in ordering.order.iter().flat_map(|&coflow| trace.coflows[coflow as usize].flows.clone()) {
        let Booking { core, start, end } = best.bookings[flow];
        circuits.push(trace.flows[flow], core, start, end, limits.circuits)?;
    }
    drop(best);
    no_worse_than_the_paper(circuits, trace, network, ordering, limits, observer)
}

/// Both readings of the paper are legal schedules and quick to make, so there is no reason ever to lose to them.
fn no_worse_than_the_paper(
    mut best: Circuits,
    trace: &Trace,
    network: &Network,
    ordering: &Ordering,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    let cost = |circuits: &Circuits| trace.weighted_sum(&circuits.completions(trace.coflows.len()));
    let order = ordering
        .lp
        .as_ref()
        .map_or(ordering.order.clone(), |lp| ascending(trace.coflows.len(), |coflow| lp.completions[coflow]));
    observer.without_recording(|observer| {
        let queues = assign(trace, network, Assign::Prefix, &order, observer);
        for rule in [Dispatch::Greedy, Dispatch::Reserve] {
            let circuits = dispatch(trace, network, Some(rule), &queues, limits, observer)?;
            if cost(&circuits) < cost(&best) {
                best = circuits;
            }
        }
        Ok(best)
    })
}

fn soonest(trace: &Trace, network: &Network, order: &[u32], observer: &mut Observer) -> Vec<Booking> {
    let (mut board, mut bookings) = (Board::new(trace, network), vec![Booking::default(); trace.flows.len()]);
    for index in order.iter().flat_map(|&coflow| trace.coflows[coflow as usize].flows.clone()) {
        let (flow, never) = (trace.flows[index], Booking { end: f64::INFINITY, ..Booking::default() });
        bookings[index] = board::soonest(network.cores(), never, |core, end| board.first_slot(flow, core, end));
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
        Self { trace, cost: trace.weighted_sum(&board::completions(trace, &bookings)), bookings }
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

fn search(best: &mut Best, network: &Network, given_order: &[u32], settings: &Settings, observer: &mut Observer) {
    let (trace, flows) = (best.trace, best.trace.flows.len());
    let budget = |at_one: f64| (settings.effort * at_one) as usize;
    let random = &mut Random::new(settings.workload.seed, stream::SEARCH);
    let fluid = Fluid::new(trace, network);
    observer.begin(Stage::Searching, 1);

    let mut reordered = given_order.to_vec();
    fluid.improve_order(&mut reordered, budget(PORTS_VISITED_TO_REORDER), random);
    let mut orders = vec![reordered];
    if trace.coflows.iter().any(|coflow| coflow.release > 0.0) {
        orders.extend([4.0, 32.0, 1.0, 2.0, 10.0].map(|patience| fluid.order_by_due_time(patience)));
        orders.truncate((budget(FLOWS_BOOKED_TO_COMPARE_ORDERS) / flows).max(2));
    }
    let rounds = (budget(FLOWS_JUSTIFIED) / flows).min(budget(MOST_JUSTIFYING_ROUNDS));
    observer.begin(Stage::Searching, (orders.len() + pack::PROGRESS_PER_FLOW) * flows);

    let mut chosen = &orders[0];
    if orders.len() > 1 {
        let costs: Vec<f64> = orders.iter().map(|order| best.offer(soonest(trace, network, order, observer))).collect();
        chosen = &orders[ascending(costs.len(), |order| costs[order])[0] as usize];
    }
    best.offer(pack::pack(&fluid, network, chosen, budget(PACKING_MOVES), random, observer));
    justify::justify(trace, network, &mut best.bookings, rounds, fluid.typical_circuit, random);
}
