//! Plans again, at each arrival, for the flows that have not started.
//!
//! A plan is made from a [`Remainder`], in which nothing of a later coflow is to be found. The time
//! of the next arrival says only how much of the plan is carried out.

use super::backlog::{Backlog, Remainder};
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::method::narration;
use crate::method::order::Priorities;
use crate::method::scheduler::Proposal;
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::trace::Trace;

/// A plan need look no further ahead than this many times the mean wait for an arrival so far.
const FORESIGHT_IN_WAITS: f64 = 8.0;

/// When a plan is made.
#[derive(Clone, Copy)]
pub(super) struct Occasion {
    pub now: f64,
    pub next_arrival: f64,
    /// How far ahead it is worth planning.
    pub foresight: f64,
}

pub(super) struct Plan {
    /// Those that start before `until`.
    pub circuits: Circuits,
    /// The next arrival, unless the plan runs out before that.
    pub until: f64,
    /// How far ahead it looked.
    pub foresight: f64,
}

pub(super) fn replan(
    trace: &Trace,
    cores: usize,
    limits: Limits,
    observer: &mut Observer,
    plan: impl Fn(&Remainder, Occasion) -> Result<Plan, Cause>,
) -> Result<Circuits, Cause> {
    let release_of = |coflow: u32| trace.coflows[coflow as usize].release;
    let by_release = ascending(trace.coflows.len(), |coflow| release_of(coflow as u32));
    let arrivals = Vec::from_iter(by_release.chunk_by(|&a, &b| release_of(a) == release_of(b)));
    let time_of = |nth: usize| {
        arrivals
            .get(nth)
            .map_or(f64::INFINITY, |coflows| release_of(coflows[0]))
    };

    observer.begin(Stage::Dispatching, trace.flows.len());
    let mut backlog = Backlog::new(trace, cores, limits);
    for (nth, coflows) in arrivals.iter().enumerate() {
        backlog.admit(coflows);
        let mean_wait = match nth {
            0 => f64::INFINITY,
            _ => (time_of(nth) - time_of(0)) / nth as f64,
        };
        let mut occasion = Occasion {
            now: time_of(nth),
            next_arrival: time_of(nth + 1),
            foresight: FORESIGHT_IN_WAITS * mean_wait,
        };

        // Doubling keeps the plans few when a long lull comes.
        while occasion.now < occasion.next_arrival {
            let remainder = backlog.remainder(occasion.now);
            let planned = plan(&remainder, occasion)?;
            backlog.start(&remainder, &planned.circuits)?;
            observer.advance(planned.circuits.len());
            occasion.now = planned.until;
            occasion.foresight = 2.0 * planned.foresight;
        }
    }
    Ok(backlog.into_circuits())
}

/// A coflow's place is by the method's rule on this, in which all of them are still to be sent.
pub(super) fn all_at_once(trace: &Trace) -> Trace {
    let mut trace = trace.clone();
    for coflow in &mut trace.coflows {
        coflow.release = 0.0;
    }
    trace
}

pub(super) fn narrated(
    trace: &Trace,
    circuits: Circuits,
    priorities: Priorities,
    observer: &mut Observer,
) -> Proposal {
    narration::record_order(trace, &priorities, observer);
    narration::record_bookings(trace, &circuits, observer);
    Proposal {
        circuits,
        priorities,
    }
}
