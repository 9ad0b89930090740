//! `earliest-finish`: each flow books the core and the gap in which it ends soonest.

use crate::coflow::circuits::Circuits;
use crate::coflow::limits::Limits;
use crate::coflow::network::end_of;
use crate::coflow::observer::{Observer, Stage};
use crate::coflow::order::Ordering;
use crate::coflow::refusal::Cause;
use crate::coflow::settings::Settings;
use crate::coflow::timeline::Timeline;
use crate::coflow::trace::Trace;

pub(crate) fn schedule(
    trace: &Trace,
    settings: &Settings,
    ordering: &Ordering,
    limits: Limits,
    observer: &mut Observer,
) -> Result<Circuits, Cause> {
    observer.begin(Stage::Searching, trace.flows.len());
    let network = settings.network();
    let mut timelines = vec![vec![Timeline::default(); trace.ports()]; network.cores()];
    let mut circuits = Circuits::default();
    for &flow in ordering.order.iter().flat_map(|&coflow| trace.flows_of(coflow as usize)) {
        let [ingress, egress] = trace.ports_of(flow);
        let (mut chosen, mut start, mut end) = (0, 0.0, f64::INFINITY);
        for (core, ports) in timelines.iter().enumerate() {
            let held = network.held(core, flow.size);
            if let Some(found) = ports[ingress].earliest_with(&ports[egress], trace.release_of(flow), held, end - held)
            {
                (chosen, start, end) = (core, found, end_of(found, held));
            }
        }
        timelines[chosen][ingress].book(start, end, network.delta);
        timelines[chosen][egress].book(start, end, network.delta);
        circuits.push(flow, chosen, start, end, limits.circuits)?;
        observer.advance(1);
    }
    Ok(circuits)
}
