//! Stage 3: when each flow runs on its core.

mod agenda;
mod birkhoff;
mod bvn;
mod core_queue;
mod greedy;
mod packet;
mod reserve;
mod sunflow;
mod waiting;

use crate::choice::Dispatch;
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::refusal::{Cause, Limit};
use crate::trace::Trace;
use core_queue::Core;

/// Schedules each core's queue by `rule`, or as a packet switch if there is none.
pub(super) fn dispatch(
    trace: &Trace,
    network: &Network,
    rule: Option<Dispatch>,
    queues: &[Vec<u32>],
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    Limit::Circuits.check(trace.flows.len(), limits.circuits)?;
    observer.begin(Stage::Dispatching, trace.flows.len());

    let mut circuits = Circuits::default();
    circuits.reserve(trace.flows.len());
    for (index, queue) in queues.iter().enumerate() {
        let core = &mut Core {
            trace,
            index,
            rate: network.rates[index],
            delta: network.delta,
            queue,
            circuits: &mut circuits,
            limits,
            observer,
        };
        match rule {
            Some(Dispatch::Greedy) => greedy::all_together(core)?,
            Some(Dispatch::OneByOne) => greedy::one_by_one(core)?,
            Some(Dispatch::Reserve) => reserve::run(core)?,
            Some(Dispatch::Sunflow) => sunflow::run(core)?,
            Some(Dispatch::Bvn) => bvn::run(core)?,
            None => packet::run(core)?,
        }
    }
    Ok(circuits)
}
