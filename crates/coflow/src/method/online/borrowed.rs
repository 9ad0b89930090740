//! The online baselines, each of which borrows a published order.

use super::backlog::Remainder;
use super::replanning::{Occasion, Plan, all_at_once, narrated, replan};
use crate::choice::{Assign, LpSolver, Order, Replanned};
use crate::instance::{Instance, LpsWanted};
use crate::limits::Limits;
use crate::method::assign::assign;
use crate::method::dispatch::{self, Window};
use crate::method::order::{Priorities, prioritise};
use crate::method::scheduler::{Proposal, Scheduler};
use crate::observer::Observer;
use crate::refusal::Cause;
use crate::trace::Trace;

/// An offline method's three stages, on what is left at each arrival.
pub(crate) struct Baseline {
    pub order: Order,
    pub rule: Replanned,
}

impl Scheduler for Baseline {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let trace = instance.trace;
        let plan =
            |remainder: &Remainder, occasion| self.plan(remainder, occasion, instance, limits);
        let circuits = replan(trace, instance.network.cores(), limits, observer, plan)?;
        let priorities = self.priorities(&all_at_once(trace), instance, observer)?;
        Ok(narrated(trace, circuits, priorities, observer))
    }

    fn may_cut(&self) -> bool {
        false
    }
}

impl Baseline {
    fn plan(
        &self,
        Remainder {
            trace, free_from, ..
        }: &Remainder,
        occasion: Occasion,
        instance: &Instance,
        limits: Limits,
    ) -> Result<Plan, Cause> {
        let network = &instance.network;
        let mut unheard = |_| {};
        let quiet = &mut Observer::new(&mut unheard);
        let order = match trace.coflows.len() {
            1 => vec![0],
            _ => self.priorities(trace, instance, quiet)?.order,
        };

        let queues = assign(trace, network, Assign::Prefix, &order, quiet);
        let until = occasion.next_arrival;
        let window = Window { free_from, until };
        Ok(Plan {
            circuits: dispatch::within(window, trace, network, self.rule, &queues, limits)?,
            until,
            foresight: f64::INFINITY,
        })
    }

    fn priorities(
        &self,
        trace: &Trace,
        instance: &Instance,
        observer: &mut Observer,
    ) -> Result<Priorities, Cause> {
        // minilp is given up by the clock, which must not decide one plan in the middle of many.
        let mut part = instance.with_workload(trace, LpSolver::Saddle);
        prioritise(&mut part, self.order, LpsWanted::Paper, observer)
    }
}

/// It makes no plan, since it knows no size.
pub(crate) struct Aalo;

impl Scheduler for Aalo {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let circuits =
            dispatch::by_volume_sent(instance.trace, &instance.network, limits, observer)?;
        let priorities = prioritise(instance, Order::Fifo, LpsWanted::Paper, observer)?;
        Ok(narrated(instance.trace, circuits, priorities, observer))
    }

    fn may_cut(&self) -> bool {
        false
    }
}
