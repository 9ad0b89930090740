//! What every method provides.

use super::order::Priorities;
use crate::circuits::Circuits;
use crate::instance::Instance;
use crate::limits::Limits;
use crate::observer::Observer;
use crate::refusal::Cause;

/// A scheduler takes from the instance whatever it needs, which may be no LP and no order of the
/// whole trace. It reports no bound, and its circuits are verified by the caller.
pub(crate) trait Scheduler {
    fn schedule(
        &self,
        instance: &mut Instance,
        limits: Limits,
        observer: &mut Observer,
    ) -> Result<Proposal, Cause>;

    /// Whether it may give a flow several circuits.
    fn may_cut(&self) -> bool;
}

/// A schedule that is yet to be verified.
pub(crate) struct Proposal {
    pub circuits: Circuits,
    /// For colours, tables and the account of who waited for whom.
    pub priorities: Priorities,
}
