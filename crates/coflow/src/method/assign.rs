//! Stage 2: each flow, in order of priority, goes to the core whose bound would then be least.

use crate::choice::Assign;
use crate::float::greater;
use crate::limits;
use crate::network::Network;
use crate::observer::{Event, Observer, Stage};
use crate::trace::Trace;

/// Each core's flows, most urgent first.
pub(super) fn assign(
    trace: &Trace,
    network: &Network,
    rule: Assign,
    order: &[u32],
    observer: &mut Observer,
) -> Vec<Vec<u32>> {
    observer.begin(Stage::Assigning, trace.flows.len());
    let cores = network.cores();
    let delta = match rule {
        Assign::Prefix => network.delta,
        Assign::LoadOnly => 0.0,
    };

    // By port and then core, the time given to it so far. A core's bound is the largest of its own.
    let mut loads = vec![0.0_f64; trace.ports() * cores];
    let mut bounds = [0.0_f64; limits::CORES];
    let mut with_flow = [0.0; limits::CORES];
    let mut queues = vec![Vec::new(); cores];

    for index in trace.flows_by_priority(order) {
        let flow = trace.flows[index];
        let [ingress, egress] = trace.ports_of(flow).map(|port| port * cores);
        let held = |core: usize| delta + flow.size / network.rates[core];

        let mut chosen = 0;
        for core in 0..cores {
            let busier_port = greater(loads[ingress + core], loads[egress + core]);
            with_flow[core] = greater(bounds[core], busier_port + held(core));
            if with_flow[core] < with_flow[chosen] {
                chosen = core;
            }
        }
        observer.record(|| Event::Assigned {
            flow: index as u32,
            core: chosen as u8,
            bounds_before: bounds[..cores].to_vec(),
            bounds_with_flow: with_flow[..cores].to_vec(),
        });

        bounds[chosen] = with_flow[chosen];
        loads[ingress + chosen] += held(chosen);
        loads[egress + chosen] += held(chosen);
        queues[chosen].push(index as u32);
        observer.advance(1);
    }
    queues
}

/// The same, where each flow has its core already.
pub(super) fn queues_of(
    cores: &[u8],
    trace: &Trace,
    network: &Network,
    order: &[u32],
) -> Vec<Vec<u32>> {
    let mut queues = vec![Vec::new(); network.cores()];
    for flow in trace.flows_by_priority(order) {
        queues[usize::from(cores[flow])].push(flow as u32);
    }
    queues
}
