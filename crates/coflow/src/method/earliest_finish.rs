//! Our method: the search in [`earliest`], from the order of the tightened LP.

use super::assign::assign;
use super::diagonals::{along_diagonals, exact_size};
use super::dispatch::dispatch;
use super::online::Ours;
use super::order::prioritise;
use super::scheduler::{Proposal, Scheduler};
use super::{earliest, narration};
use crate::choice::{Assign, Dispatch, Order};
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
        let in_diagonals = along_diagonals(trace, exact_size);
        let mut best = earliest::search(&in_diagonals, network, order, self.search, observer);
        observer.without_recording(|observer| {
            offer_the_others(&mut best, instance, order, limits, observer)
        })?;
        earliest::repack(&mut best, network, self.search, observer);
        let circuits = best.circuits(order, limits)?;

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
fn offer_the_others(
    best: &mut earliest::Best,
    instance: &Instance,
    own_order: &[u32],
    limits: Limits,
    observer: &mut Observer,
) -> Result<(), Cause> {
    let Instance { trace, network, .. } = instance;
    let order = match &instance.lps_in_use().paper {
        Some(lp) => ascending(trace.coflows.len(), |coflow| lp.completions[coflow]),
        None => own_order.to_vec(),
    };

    let queues = assign(trace, network, Assign::Prefix, &order, observer);
    for rule in [Dispatch::Greedy, Dispatch::Reserve] {
        best.offer_circuits(&dispatch(
            trace,
            network,
            Some(rule),
            &queues,
            limits,
            observer,
        )?);
    }
    best.offer_circuits(&Ours::circuits(trace, network, limits, observer)?);
    Ok(())
}
