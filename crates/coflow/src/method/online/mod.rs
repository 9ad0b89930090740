//! Methods that know a coflow only from its release.
//!
//! At each arrival they plan again for the flows that have not started. A plan is made from a
//! [`Remainder`], in which nothing of a later coflow is to be found. The time of the next arrival
//! says only how much of the plan is carried out.

mod backlog;

use std::borrow::Cow;

use super::assign::assign;
use super::board::{Board, Booking};
use super::diagonals::{along_diagonals, rough_length};
use super::dispatch::{self, Window};
use super::narration;
use super::order::{Priorities, prioritise};
use super::scheduler::{Proposal, Scheduler};
use crate::alone::times_alone;
use crate::choice::{Assign, LpSolver, OnlineRule, Order};
use crate::circuits::Circuits;
use crate::instance::{Instance, LpsWanted};
use crate::limits::Limits;
use crate::observer::{Observer, Stage};
use crate::ranking::ascending;
use crate::refusal::Cause;
use crate::trace::Trace;
use backlog::{Backlog, Remainder};

#[derive(Clone, Copy)]
pub(super) struct Online {
    pub order: Order,
    pub rule: OnlineRule,
}

impl Scheduler for Online {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let Instance { trace, network, .. } = &*instance;
        let (circuits, priorities) = match self.rule {
            OnlineRule::Queues => (
                dispatch::by_volume_sent(trace, network, limits, observer)?,
                prioritise(instance, self.order, LpsWanted::Paper, observer)?,
            ),
            _ => (
                self.circuits(instance, limits, observer)?,
                self.priorities(&all_at_once(trace), instance, observer)?,
            ),
        };

        narration::record_order(instance.trace, &priorities, observer);
        narration::record_bookings(instance.trace, &circuits, observer);
        Ok(Proposal {
            circuits,
            priorities,
        })
    }

    fn may_cut(&self) -> bool {
        false
    }
}

impl Online {
    pub(super) const OURS: Self = Self {
        order: Order::Wspt,
        rule: OnlineRule::Soonest,
    };

    pub(super) fn circuits(
        self,
        instance: &Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Circuits, Cause> {
        // Sizes are then only nearly in order, which leaves the times alone good enough to rank by.
        let trace = match self.rule {
            OnlineRule::Soonest => Cow::Owned(along_diagonals(
                instance.trace,
                rough_length(&instance.network),
            )),
            _ => Cow::Borrowed(instance.trace),
        };
        let release_of = |coflow: u32| trace.coflows[coflow as usize].release;
        let by_release = ascending(trace.coflows.len(), |coflow| release_of(coflow as u32));
        let mut arrivals = by_release
            .chunk_by(|&a, &b| release_of(a) == release_of(b))
            .peekable();

        observer.begin(Stage::Dispatching, trace.flows.len());
        let mut backlog = Backlog::new(&trace, instance.network.cores(), limits);
        while let Some(coflows) = arrivals.next() {
            backlog.admit(coflows);
            let remainder = backlog.remainder(release_of(coflows[0]));
            let next_arrival = arrivals.peek().map(|next| release_of(next[0]));

            let started = self.plan(
                &remainder,
                next_arrival.unwrap_or(f64::INFINITY),
                instance,
                limits,
            )?;
            backlog.start(&remainder, &started)?;
            observer.advance(started.len());
        }
        Ok(backlog.into_circuits())
    }

    /// Its circuits that start before `until`.
    fn plan(
        self,
        Remainder {
            trace, free_from, ..
        }: &Remainder,
        until: f64,
        instance: &Instance,
        limits: Limits,
    ) -> Result<Circuits, Cause> {
        let network = &instance.network;
        let mut unheard = |_| {};
        let quiet = &mut Observer::new(&mut unheard);
        let order = match trace.coflows.len() {
            1 => vec![0],
            _ => self.priorities(trace, instance, quiet)?.order,
        };

        if self.rule != OnlineRule::Soonest {
            let queues = assign(trace, network, Assign::Prefix, &order, quiet);
            let window = Window { free_from, until };
            return dispatch::within(window, trace, network, self.rule, &queues, limits);
        }

        let mut board = Board::new(trace, network).starting_at(free_from);
        let mut started = Circuits::default();
        for flow in trace
            .flows_by_priority(&order)
            .map(|index| trace.flows[index])
        {
            let Booking { core, start, end } = board.book_soonest(flow);
            if start < until {
                started.push(flow, core, start, end, limits.circuits)?;
            }
        }
        Ok(started)
    }

    fn priorities(
        self,
        trace: &Trace,
        instance: &Instance,
        observer: &mut Observer,
    ) -> Result<Priorities, Cause> {
        if self.rule != OnlineRule::Soonest {
            // minilp is given up by the clock, which must not decide one plan in the middle of many.
            let mut part = instance.with_workload(trace, LpSolver::Saddle);
            return prioritise(&mut part, self.order, LpsWanted::Paper, observer);
        }

        let times = trace
            .coflows
            .iter()
            .zip(times_alone(trace, &instance.network));
        let values = Vec::from_iter(times.map(|(coflow, alone)| coflow.weight / alone));
        let order = ascending(values.len(), |coflow| -values[coflow]);
        Ok(Priorities { order, values })
    }
}

fn all_at_once(trace: &Trace) -> Trace {
    let mut trace = trace.clone();
    for coflow in &mut trace.coflows {
        coflow.release = 0.0;
    }
    trace
}
