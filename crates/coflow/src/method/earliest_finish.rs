//! Our method: the search in [`earliest`], from the order of the tightened LP.

use super::assign::assign;
use super::diagonals::{along_diagonals, exact_size};
use super::dispatch::dispatch;
use super::online::Online;
use super::order::prioritise;
use super::scheduler::{Proposal, Scheduler};
use super::{earliest, narration};
use crate::choice::{Assign, Dispatch, Order};
use crate::circuits::Circuits;
use crate::instance::{Instance, LpsWanted};
use crate::limits::Limits;
use crate::observer::Observer;
use crate::ranking::ascending;
use crate::refusal::Cause;

pub(super) struct EarliestFinish {
    pub order: Order,
    pub search: earliest::Search,
}

impl Scheduler for EarliestFinish {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let priorities = prioritise(instance, self.order, LpsWanted::PaperAndTightened, observer)?;
        let Instance { trace, network, .. } = &*instance;
        narration::record_order(trace, &priorities, observer);

        let order = &priorities.order;
        let found = earliest::schedule(
            &along_diagonals(trace, exact_size),
            network,
            order,
            self.search,
            limits,
            observer,
        )?;
        let circuits = observer.without_recording(|observer| {
            no_worse_than_the_others(found, instance, order, limits, observer)
        })?;

        narration::record_bookings(trace, &circuits, observer);
        Ok(Proposal {
            circuits,
            priorities,
        })
    }

    fn may_cut(&self) -> bool {
        false
    }
}

/// Both readings of the paper and our online method give legal schedules, so there is no reason
/// ever to lose to them.
fn no_worse_than_the_others(
    mut best: Circuits,
    instance: &Instance,
    own_order: &[u32],
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    let Instance { trace, network, .. } = instance;
    let coflows = trace.coflows.len();
    let cost = |circuits: &Circuits| trace.weighted_sum(&circuits.completions(coflows));

    let order = match &instance.lps_in_use().paper {
        Some(lp) => ascending(coflows, |coflow| lp.completions[coflow]),
        None => own_order.to_vec(),
    };
    let queues = assign(trace, network, Assign::Prefix, &order, observer);
    let mut offer = |circuits: Circuits| {
        if cost(&circuits) < cost(&best) {
            best = circuits;
        }
    };
    for rule in [Dispatch::Greedy, Dispatch::Reserve] {
        offer(dispatch(
            trace,
            network,
            Some(rule),
            &queues,
            limits,
            observer,
        )?);
    }
    offer(Online::OURS.circuits(instance, limits, observer)?);
    Ok(best)
}
