//! `online`: by least time alone for its weight, each flow books where it ends soonest.

use super::backlog::Remainder;
use super::replanning::{Occasion, Plan, all_at_once, narrated, replan};
use crate::alone::times_alone;
use crate::circuits::Circuits;
use crate::instance::Instance;
use crate::limits::Limits;
use crate::method::board::{Board, Booking};
use crate::method::diagonals::{along_diagonals, rough_length};
use crate::method::order::Priorities;
use crate::method::scheduler::{Proposal, Scheduler};
use crate::network::Network;
use crate::observer::Observer;
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::trace::Trace;

/// Only this share of a plan that leaves flows out is carried out, so that what starts in it is
/// seldom still in their way when their turn comes.
const TRUSTED_SHARE: f64 = 0.5;

pub(crate) struct Ours;

impl Scheduler for Ours {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let Instance { trace, network, .. } = &*instance;
        let circuits = Self::circuits(trace, network, limits, observer)?;
        let trace_at_once = all_at_once(trace);
        let priorities = priorities(&trace_at_once, &times_alone(&trace_at_once, network));
        Ok(narrated(trace, circuits, priorities, observer))
    }

    fn may_cut(&self) -> bool {
        false
    }
}

impl Ours {
    pub(crate) fn circuits(
        trace: &Trace,
        network: &Network,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Circuits, Cause> {
        // Sizes are then only nearly in order, which leaves the times alone good enough to rank by.
        let trace = along_diagonals(trace, rough_length(network));
        let plan = |remainder: &Remainder, occasion| plan(remainder, occasion, network, limits);
        replan(&trace, network.cores(), limits, observer, plan)
    }
}

fn priorities(trace: &Trace, alone: &[f64]) -> Priorities {
    let times = trace.coflows.iter().zip(alone);
    let values = Vec::from_iter(times.map(|(coflow, alone)| coflow.weight / alone));
    let order = ascending(values.len(), |coflow| -values[coflow]);
    Priorities { order, values }
}

fn plan(
    Remainder {
        trace, free_from, ..
    }: &Remainder,
    occasion: Occasion,
    network: &Network,
    limits: Limits,
) -> Result<Plan, Cause> {
    let Occasion {
        now, next_arrival, ..
    } = occasion;
    let alone = times_alone(trace, network);
    let order = priorities(trace, &alone).order;

    // A coflow by itself fills the fastest core first, and leaves the slow ones its small flows.
    // With others waiting that costs more than it gains.
    let aim = match alone[..] {
        [only] => now + only,
        _ => now,
    };
    let largest = (0..alone.len()).map(|coflow| trace.largest_size_of(coflow));
    let cores = network.cores_fastest_first();
    let longest_circuit = network.held(cores[0], largest.fold(0.0, f64::max));
    let foresight = occasion.foresight.max(longest_circuit / TRUSTED_SHARE);

    let mut board = Board::new(trace, network).starting_at(free_from);
    let mut booked = Vec::new();
    let mut until = next_arrival;
    for index in trace.flows_by_priority(&order) {
        let flow = trace.flows[index];
        match board.book_by(flow, &cores, aim, now + foresight) {
            Some(booking) if booking.start < until => booked.push((flow, booking)),
            Some(_) => {}
            None => until = until.min(now + TRUSTED_SHARE * foresight),
        }
    }

    let mut circuits = Circuits::default();
    for (flow, Booking { core, start, end }) in booked {
        if start < until {
            circuits.push(flow, core, start, end, limits.circuits)?;
        }
    }
    Ok(Plan {
        circuits,
        until,
        foresight,
    })
}
