//! How large an instance's numbers are, so that tolerances can follow them.

use crate::network::Network;
use crate::trace::Trace;

/// The mean time that a coflow's largest flow takes on the fastest core.
pub(crate) fn usual_time(trace: &Trace, network: &Network) -> f64 {
    let fastest = network.rates.iter().copied().fold(0.0, f64::max);
    network.delta + usual_size(trace) / fastest
}

/// The mean size of a coflow's largest flow.
pub(crate) fn usual_size(trace: &Trace) -> f64 {
    let coflows = trace.coflows.len();
    let sizes = (0..coflows).map(|coflow| trace.largest_size_of(coflow));
    sizes.sum::<f64>() / coflows as f64
}
