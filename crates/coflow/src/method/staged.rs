//! The paper's three stages, and every baseline that replaces one of them.

use super::assign::{assign, queues_of};
use super::dispatch::dispatch;
use super::narration;
use super::order::{Priorities, prioritise};
use super::scheduler::{Proposal, Scheduler};
use crate::choice::{Assign, Dispatch, Order};
use crate::given::Given;
use crate::instance::{Instance, LpsWanted};
use crate::limits::Limits;
use crate::observer::Observer;
use crate::refusal::Cause;

pub(super) struct Staged {
    pub order: Order,
    pub assign: Assign,
    /// None on packet switches.
    pub dispatch: Option<Dispatch>,
    /// It takes the place of `order`, `assign` or both.
    pub given: Given,
}

impl Scheduler for Staged {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause> {
        let priorities = match &self.given.order {
            Some(order) => Priorities::of_order(order),
            None => prioritise(instance, self.order, LpsWanted::Paper, observer)?,
        };
        let Instance { trace, network, .. } = &*instance;
        narration::record_order(trace, &priorities, observer);

        let queues = match &self.given.cores {
            Some(cores) => queues_of(cores, trace, network, &priorities.order),
            None => assign(trace, network, self.assign, &priorities.order, observer),
        };
        let circuits = dispatch(trace, network, self.dispatch, &queues, limits, observer)?;

        // The other rules move through time, and record each instant as they go.
        let books_ahead = matches!(
            self.dispatch,
            Some(Dispatch::Reserve | Dispatch::Sunflow | Dispatch::Bvn)
        );
        if books_ahead {
            narration::record_bookings(trace, &circuits, observer);
        }
        Ok(Proposal {
            circuits,
            priorities,
        })
    }

    fn may_cut(&self) -> bool {
        matches!(
            self.dispatch,
            None | Some(Dispatch::Sunflow | Dispatch::Bvn)
        )
    }
}
