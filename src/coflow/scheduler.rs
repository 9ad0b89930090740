//! Runs the stages that follow the ordering.

use super::assign::assign;
use super::choice::{Dispatch, Placement};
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
    let (network, placement) = (settings.network(), settings.stages()?.1);
    let mut in_two_stages = |assign_rule, dispatch_rule| {
        let queues = assign(trace, &network, assign_rule, &ordering.order, observer);
        dispatch(trace, &network, dispatch_rule, &queues, limits, observer)
    };
    let circuits = match placement {
        Placement::Circuits(assign, dispatch) => in_two_stages(assign, Some(dispatch)),
        Placement::Packets(assign) => in_two_stages(assign, None),
        Placement::EarliestFinish => earliest::schedule(trace, settings, ordering, limits, observer),
    }?;
    let moves_through_time =
        matches!(placement, Placement::Packets(_) | Placement::Circuits(_, Dispatch::Greedy | Dispatch::OneByOne));
    if observer.is_recording() && !moves_through_time {
        (0..circuits.len()).for_each(|circuit| observer.record(|| booking(trace, &circuits, circuit)));
    }
    Ok(circuits)
}

/// The rules that book ahead make their circuits in the order in which they decide them.
fn booking(trace: &Trace, circuits: &Circuits, circuit: usize) -> Event {
    let flow_of = |circuit: usize| {
        let (coflow, pair) = (circuits.coflow[circuit] as usize, (circuits.ingress[circuit], circuits.egress[circuit]));
        let place = trace.flows_of(coflow).iter().take_while(|flow| (flow.ingress, flow.egress) != pair).count();
        (trace.coflows[coflow].flows.start + place) as u32
    };
    let (core, start, end) = (circuits.core[circuit], circuits.start[circuit], circuits.end[circuit]);
    let is_in_the_way = |&other: &usize| {
        let shares_port =
            circuits.ingress[other] == circuits.ingress[circuit] || circuits.egress[other] == circuits.egress[circuit];
        circuits.core[other] == core && circuits.end[other] == start && shares_port
    };
    Event::Booked {
        flow: flow_of(circuit),
        core,
        start,
        end,
        after: (0..circuits.len()).filter(is_in_the_way).map(flow_of).collect(),
    }
}

/// A plain schedule that needs no solver, so that the home page can draw one without loading any.
pub(crate) fn in_file_order(trace: &Trace, network: &super::network::Network) -> Result<Circuits, Refusal> {
    let (order, mut quiet): (Vec<_>, _) = ((0..trace.coflows.len() as u32).collect(), |_| {});
    let observer = &mut Observer::new(&mut quiet);
    let queues = assign(trace, network, super::choice::Assign::Prefix, &order, observer);
    Ok(dispatch(trace, network, Some(Dispatch::Greedy), &queues, Limits::BROWSER, observer)?)
}
