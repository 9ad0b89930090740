//! Stage 3: when each flow runs on its core.

mod aalo;
mod agenda;
mod birkhoff;
mod bvn;
mod core_queue;
mod greedy;
mod packet;
mod reserve;
mod sunflow;
mod waiting;

use crate::choice::{Dispatch, Replanned};
use crate::circuits::Circuits;
use crate::limits::Limits;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::refusal::{Cause, Limit};
use crate::trace::Trace;
pub(super) use aalo::by_volume_sent;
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

    on_each_core(
        trace,
        network,
        queues,
        limits,
        observer,
        |core| match rule {
            Some(Dispatch::Greedy) => greedy::all_together(core),
            Some(Dispatch::OneByOne) => greedy::one_by_one(core),
            Some(Dispatch::Reserve) => reserve::run(core, |_| 0.0, f64::INFINITY),
            Some(Dispatch::Sunflow) => sunflow::run(core),
            Some(Dispatch::Bvn) => bvn::run(core),
            None => packet::run(core),
        },
    )
}

/// A stretch of time that begins with circuits under way.
pub(super) struct Window<'a> {
    /// By port and then core.
    pub free_from: &'a [f64],
    /// No circuit that starts then or later is wanted.
    pub until: f64,
}

pub(super) fn within(
    Window { free_from, until }: Window,
    trace: &Trace,
    network: &Network,
    rule: Replanned,
    queues: &[Vec<u32>],
    limits: Limits,
) -> Result<Circuits, Cause> {
    let mut unheard = |_| {};
    let quiet = &mut Observer::new(&mut unheard);
    on_each_core(trace, network, queues, limits, quiet, |core| {
        let index = core.index;
        let free_from = |port: usize| free_from[port * network.cores() + index];
        match rule {
            Replanned::Greedy => greedy::between(core, free_from, until),
            Replanned::Reserve => reserve::run(core, free_from, until),
        }
    })
}

fn on_each_core(
    trace: &Trace,
    network: &Network,
    queues: &[Vec<u32>],
    limits: Limits,
    observer: &mut Observer,
    serve: impl Fn(&mut Core) -> Result<(), Cause>,
) -> Result<Circuits, Cause> {
    let mut circuits = Circuits::default();
    circuits.reserve(trace.flows.len());
    for (index, queue) in queues.iter().enumerate() {
        serve(&mut Core {
            trace,
            index,
            rate: network.rates[index],
            delta: network.delta,
            queue,
            circuits: &mut circuits,
            limits,
            observer,
        })?;
    }
    Ok(circuits)
}
