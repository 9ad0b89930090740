//! Values that no schedule can beat, and the factor that the paper proves.

use serde::{Deserialize, Serialize};

use crate::choice::Fabric;
use crate::instance::{Instance, Lps};
use crate::loads;
use crate::network::Network;
use crate::observer::{Observer, Stage};
use crate::trace::Trace;

/// Lower bounds on Σ w·T.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    /// Only those that the run solved, since an LP can cost more than all the rest.
    pub lps: Lps,
    /// The dual solution of Sincronia's rule.
    pub primal_dual: f64,
    /// Σ w·(a + δ + ρ/R): each coflow as if it had the network to itself.
    pub isolation: f64,
}

impl Bounds {
    pub(crate) fn of(instance: &mut Instance, observer: &mut Observer) -> Self {
        Self {
            lps: instance.lps_in_use().clone(),
            primal_dual: instance.primal_dual(Stage::Bounding, observer).bound,
            isolation: isolation_bound(instance.trace, &instance.network),
        }
    }

    pub fn greatest(&self) -> f64 {
        let lps = self.lps.paper.iter().chain(&self.lps.tightened);
        lps.map(|solution| solution.lower)
            .fold(self.primal_dual.max(self.isolation), f64::max)
    }
}

fn isolation_bound(trace: &Trace, network: &Network) -> f64 {
    let bottlenecks = trace.coflows.iter().zip(loads::bottlenecks(trace));
    bottlenecks
        .map(|(coflow, volume)| {
            let earliest_end = coflow.release + network.delta + volume / network.total_rate();
            coflow.weight * earliest_end
        })
        .sum()
}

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
