//! Runs the stages that follow the ordering.

use super::assign::assign;
use super::choice::Placement;
use super::circuits::Circuits;
use super::dispatch::dispatch;
use super::limits::Limits;
use super::observer::{Event, Observer};
use super::order::Ordering;
use super::refusal::Refusal;
use super::settings::Settings;
use super::trace::Trace;
use super::{earliest, loads};

/// The circuits, which are not yet verified.
pub(crate) fn place(
    trace: &Trace,
    settings: &Settings,
    ordering: &Ordering,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Refusal> {
    for coflow in 0..trace.coflows.len() {
        observer.record(|| Event::Loads { coflow: coflow as u32, ports: loads::port_loads(trace, coflow) });
    }
    observer.record(|| Event::Ordered { order: ordering.order.clone(), values: ordering.values.clone() });
    let network = settings.network();
    let (assign_rule, dispatch_rule) = match settings.stages()?.1 {
        Placement::Circuits(assign, dispatch) => (assign, Some(dispatch)),
        Placement::Packets(assign) => (assign, None),
        Placement::EarliestFinish => return Ok(earliest::schedule(trace, settings, ordering, limits, observer)?),
    };
    let queues = assign(trace, &network, assign_rule, &ordering.order, observer);
    Ok(dispatch(trace, &network, dispatch_rule, &queues, limits, observer)?)
}
