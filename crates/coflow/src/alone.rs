//! For each coflow, a time that it needs even with the network to itself.

use lockstep_common::CompactSort;

use crate::network::Network;
use crate::trace::Trace;

/// Enough to bring a search down to the last digit of an `f64`.
const HALVINGS: usize = 64;

/// By coflow, counted from its release.
pub(crate) fn times_alone(trace: &Trace, network: &Network) -> Vec<f64> {
    let mut fastest_first = network.clone();
    fastest_first.rates.order_by(|a, b| b.total_cmp(a));

    let mut ports = vec![PortDemand::default(); trace.ports()];
    let mut used = Vec::new();
    let mut times = Vec::with_capacity(trace.coflows.len());

    for coflow in 0..trace.coflows.len() {
        // A trace has each coflow's largest flow first.
        for &flow in trace.flows_of(coflow).iter().rev() {
            for port in trace.ports_of(flow) {
                if ports[port].flows() == 0 {
                    used.push(port);
                }
                ports[port].add(flow.size);
            }
        }

        let mut time = fastest_first.held(0, trace.largest_size_of(coflow));
        for port in used.drain(..) {
            time = ports[port].raise(time, &fastest_first);
            ports[port].clear();
        }
        times.push(time);
    }
    times
}

/// One coflow's flows at one port, smallest first.
#[derive(Clone, Default)]
struct PortDemand {
    /// The volume of the flows up to and including each.
    volumes: Vec<f64>,
}

impl PortDemand {
    fn flows(&self) -> usize {
        self.volumes.len()
    }

    fn add(&mut self, size: f64) {
        self.volumes.push(self.volume_of_first(self.flows()) + size);
    }

    fn clear(&mut self) {
        self.volumes.clear();
    }

    fn volume_of_first(&self, flows: usize) -> f64 {
        flows.checked_sub(1).map_or(0.0, |last| self.volumes[last])
    }

    /// How long `core` takes over the smallest `flows` flows.
    fn time_of_first(&self, flows: usize, core: usize, network: &Network) -> f64 {
        flows as f64 * network.delta + self.volume_of_first(flows) / network.rates[core]
    }

    /// The greater of `known` and what this port needs. The cores are in order, fastest first.
    fn raise(&self, known: f64, network: &Network) -> f64 {
        if self.flows() == 1 {
            return known;
        }
        let all_cores_at_once = self.volume_of_first(self.flows()) / network.total_rate();
        let known = known.max(network.delta + all_cores_at_once);

        let might_fit =
            |time| self.fits_by_count(time, network) && self.fits_by_load(time, network);
        if might_fit(known) {
            return known;
        }

        // The fastest core can carry everything by itself.
        let mut enough = self.time_of_first(self.flows(), 0, network);
        let mut too_short = known;
        for _ in 0..HALVINGS {
            let middle = too_short.midpoint(enough);
            if might_fit(middle) {
                enough = middle;
            } else {
                too_short = middle;
            }
        }
        // The two are now neighbours, and only the longer can be a whole number.
        enough.max(known)
    }

    /// A core fits the most flows by taking the smallest, so this counts no fewer than can be sent.
    fn fits_by_count(&self, time: f64, network: &Network) -> bool {
        let most_on = |core| self.most_flows_within(time, core, network);
        (0..network.cores()).map(most_on).sum::<usize>() >= self.flows()
    }

    /// Whether they fit if a flow may be shared among the cores, with δ shared in proportion.
    ///
    /// The larger a flow, the more it gains from a fast core, so the fastest take the largest. By
    /// duality this is the port's load on the best of all tightened resources.
    fn fits_by_load(&self, time: f64, network: &Network) -> bool {
        // The smallest so many flows are still to be placed, the last of them perhaps in part.
        let mut left = self.flows() as f64;

        for core in 0..network.cores() {
            let excess = self.time_of_part(left, core, network) - time;
            if excess <= 0.0 {
                return true;
            }
            let whole = self.most_flows_within(excess, core, network);
            let whole = whole.min(self.flows() - 1);
            let before = self.time_of_first(whole, core, network);
            let after = self.time_of_first(whole + 1, core, network);
            left = whole as f64 + (excess - before) / (after - before);
        }
        false
    }

    /// As `time_of_first`, for a number of flows that need not be whole.
    fn time_of_part(&self, flows: f64, core: usize, network: &Network) -> f64 {
        let whole = (flows as usize).min(self.flows() - 1);
        let before = self.time_of_first(whole, core, network);
        let after = self.time_of_first(whole + 1, core, network);
        before + (flows - whole as f64) * (after - before)
    }

    fn most_flows_within(&self, time: f64, core: usize, network: &Network) -> usize {
        let mut fitting = 0;
        let mut too_many = self.flows() + 1;
        while too_many - fitting > 1 {
            let flows = fitting.midpoint(too_many);
            if self.time_of_first(flows, core, network) <= time {
                fitting = flows;
            } else {
                too_many = flows;
            }
        }
        fitting
    }
}
