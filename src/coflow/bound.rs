//! The bounds that need no LP, and the factor that the paper proves.

use super::choice::Fabric;
use super::loads;
use super::network::Network;
use super::trace::Trace;

/// Σ w·(a + δ + ρ/R): each coflow as if it had the network to itself.
pub(crate) fn isolation_bound(trace: &Trace, network: &Network) -> f64 {
    let alone = trace.coflows.iter().zip(loads::bottlenecks(trace));
    alone.map(|(coflow, volume)| coflow.weight * (coflow.release + network.delta + volume / network.total_rate())).sum()
}

/// For each m, the time before which no schedule can finish all of the first m coflows of `order`.
pub(crate) fn prefix_bounds(trace: &Trace, network: &Network, order: &[u32]) -> Vec<f64> {
    let (mut volumes, mut largest) = (vec![0.0; trace.ports()], 0.0_f64);
    let with_coflow = |&coflow: &u32| {
        for &flow in trace.flows_of(coflow as usize) {
            for port in trace.ports_of(flow) {
                volumes[port] += flow.size;
                largest = largest.max(volumes[port]);
            }
        }
        network.delta + largest / network.total_rate()
    };
    order.iter().map(with_coflow).collect()
}

/// 8K on optical cores and 4H on packet switches, plus one when there are releases.
pub(crate) fn published_factor(fabric: Fabric, cores: usize, has_releases: bool) -> u32 {
    cores as u32 * if fabric == Fabric::Eps { 4 } else { 8 } + u32::from(has_releases)
}
