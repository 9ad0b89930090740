//! The decisions that several methods record in the same way, for the step-by-step view.

use super::order::Priorities;
use crate::circuits::Circuits;
use crate::loads;
use crate::observer::{Event, Observer};
use crate::trace::Trace;

pub(super) fn record_order(trace: &Trace, priorities: &Priorities, observer: &mut Observer) {
    for coflow in 0..trace.coflows.len() {
        observer.record(|| Event::Loads {
            coflow: coflow as u32,
            ports: loads::port_loads(trace, coflow),
        });
    }
    observer.record(|| Event::Ordered {
        order: priorities.order.clone(),
        values: priorities.values.clone(),
    });
}

/// For a rule that books ahead, and so makes its circuits in the order in which it decides them.
pub(super) fn record_bookings(trace: &Trace, circuits: &Circuits, observer: &mut Observer) {
    if !observer.is_recording() {
        return;
    }
    for circuit in 0..circuits.len() {
        observer.record(|| booking(trace, circuits, circuit));
    }
}

fn booking(trace: &Trace, circuits: &Circuits, circuit: usize) -> Event {
    let core = circuits.core[circuit];
    let start = circuits.start[circuit];
    let was_in_the_way = |&other: &usize| {
        let shares_a_port = circuits.ingress[other] == circuits.ingress[circuit]
            || circuits.egress[other] == circuits.egress[circuit];
        shares_a_port && circuits.core[other] == core && circuits.end[other] == start
    };

    Event::Booked {
        flow: flow_of(trace, circuits, circuit),
        core,
        start,
        end: circuits.end[circuit],
        after: (0..circuits.len())
            .filter(was_in_the_way)
            .map(|other| flow_of(trace, circuits, other))
            .collect(),
    }
}

/// The index of the flow that a circuit carries.
fn flow_of(trace: &Trace, circuits: &Circuits, circuit: usize) -> u32 {
    let coflow = circuits.coflow[circuit] as usize;
    let ports = (circuits.ingress[circuit], circuits.egress[circuit]);
    let flows_before = trace
        .flows_of(coflow)
        .iter()
        .take_while(|flow| (flow.ingress, flow.egress) != ports)
        .count();
    (trace.coflows[coflow].flows.start + flows_before) as u32
}
