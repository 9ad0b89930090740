//! What the paper's analysis says of a schedule: its prefix bounds, and the factor that it proves.

use crate::choice::Fabric;
use crate::network::Network;
use crate::trace::Trace;

/// For each m, the time before which no schedule can finish all of the first m coflows of `order`.
pub(crate) fn prefix_bounds(trace: &Trace, network: &Network, order: &[u32]) -> Vec<f64> {
    let mut port_volumes = vec![0.0; trace.ports()];
    let mut largest_volume = 0.0_f64;
    let mut bounds = Vec::with_capacity(order.len());

    for &coflow in order {
        for &flow in trace.flows_of(coflow as usize) {
            for port in trace.ports_of(flow) {
                port_volumes[port] += flow.size;
                largest_volume = largest_volume.max(port_volumes[port]);
            }
        }
        bounds.push(network.delta + largest_volume / network.total_rate());
    }
    bounds
}

/// 8K on optical cores and 4H on packet switches, plus one when there are releases.
pub(crate) fn published_factor(fabric: Fabric, cores: usize, has_releases: bool) -> u32 {
    let for_each_core = match fabric {
        Fabric::Ocs => 8,
        Fabric::Eps => 4,
    };
    cores as u32 * for_each_core + u32::from(has_releases)
}
