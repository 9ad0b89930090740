//! An order for a coflow's flows in which neighbours seldom share a port.
//!
//! Taken port by port, equal flows queue behind each other while other ports idle. Taken along the
//! diagonals of the coflow's matrix, each run of them is a matching.

use std::cmp::Reverse;

use crate::network::Network;
use crate::trace::{Flow, Trace};

/// A coflow's ports, numbered within it, so that no other coflow bears on the order.
pub(super) struct Diagonals {
    ingress: Vec<u16>,
    egress: Vec<u16>,
}

impl Diagonals {
    pub(super) fn of(flows: &[Flow]) -> Self {
        let used = |port: fn(&Flow) -> u16| {
            let mut ports = Vec::from_iter(flows.iter().map(port));
            ports.sort_unstable();
            ports.dedup();
            ports
        };
        Self {
            ingress: used(|flow| flow.ingress),
            egress: used(|flow| flow.egress),
        }
    }

    /// The flow's diagonal, and its place along it.
    pub(super) fn place_of(&self, flow: Flow) -> [usize; 2] {
        let row = self.ingress.partition_point(|&port| port < flow.ingress);
        let column = self.egress.partition_point(|&port| port < flow.egress);
        let ports = self.ingress.len().max(self.egress.len());
        [(ports + column - row) % ports, row]
    }
}

/// The same workload, with each coflow's flows of one class along its diagonals. The class of the
/// largest sizes is first.
pub(super) fn along_diagonals(trace: &Trace, class_of: impl Fn(f64) -> i64) -> Trace {
    let mut trace = trace.clone();
    for coflow in &trace.coflows {
        let flows = &mut trace.flows[coflow.flows.clone()];
        let diagonals = Diagonals::of(flows);
        flows.sort_by_cached_key(|&flow| (Reverse(class_of(flow.size)), diagonals.place_of(flow)));
    }
    trace
}

/// A class for each size. Sizes are positive, so their bits sort as they do.
pub(super) fn exact_size(size: f64) -> i64 {
    size.to_bits() as i64
}

/// A class for circuits that are about as long, since those too end nearly together.
pub(super) fn rough_length(network: &Network) -> impl Fn(f64) -> i64 {
    const CLASS_WIDTH: f64 = 1.1;

    let mean_rate = network.total_rate() / network.cores() as f64;
    let unit = if network.delta > 0.0 {
        network.delta
    } else {
        1.0
    };
    move |size| {
        let length = network.delta + size / mean_rate;
        (libm::log(length / unit) / libm::log(CLASS_WIDTH)).floor() as i64
    }
}
