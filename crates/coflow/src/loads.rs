//! What each coflow asks of each port: the resources that orders, LPs and bounds are made from.

use lockstep_common::CompactSort;

use crate::network::Network;
use crate::observer::PortLoad;
use crate::trace::{Flow, Trace};

/// The tightened LP shares out the cores in proportion to each of these powers of their rates.
const RATE_POWERS: [f64; 4] = [1.0, 0.5, 0.25, 0.0];

/// Sums over a coflow's flows at each of its ports, at a cost in step with its flows and not with
/// the ports.
pub(crate) struct PortSums<const N: usize> {
    sums: Vec<[f64; N]>,
    /// The ports of the last coflow that was summed.
    used: Vec<usize>,
}

impl<const N: usize> PortSums<N> {
    pub(crate) fn new(trace: &Trace) -> Self {
        Self {
            sums: vec![[0.0; N]; trace.ports()],
            used: Vec::new(),
        }
    }

    /// Each port that the coflow uses, with its sums. The first of a flow's charges must be
    /// positive, since a zero there marks a port as unused.
    pub(crate) fn of(
        &mut self,
        trace: &Trace,
        coflow: usize,
        charge: impl Fn(Flow) -> [f64; N],
    ) -> impl Iterator<Item = (usize, [f64; N])> {
        for port in self.used.drain(..) {
            self.sums[port] = [0.0; N];
        }

        for &flow in trace.flows_of(coflow) {
            let charges = charge(flow);
            for port in trace.ports_of(flow) {
                let sums = &mut self.sums[port];
                if sums[0] == 0.0 {
                    self.used.push(port);
                }
                for (sum, charge) in sums.iter_mut().zip(charges) {
                    *sum += charge;
                }
            }
        }
        self.used.iter().map(|&port| (port, self.sums[port]))
    }
}

/// ρ of each coflow: its largest volume at one port.
pub(crate) fn bottlenecks(trace: &Trace) -> Vec<f64> {
    let mut sums = PortSums::new(trace);
    let bottleneck = |coflow| {
        let volumes = sums.of(trace, coflow, |flow| [flow.size]);
        volumes.fold(0.0, |largest, (_, [volume])| volume.max(largest))
    };
    (0..trace.coflows.len()).map(bottleneck).collect()
}

/// In the order of the ports.
pub(crate) fn port_loads(trace: &Trace, coflow: usize) -> Vec<PortLoad> {
    let mut loads: Vec<PortLoad> = PortSums::new(trace)
        .of(trace, coflow, |flow| [flow.size, 1.0])
        .map(|(port, [volume, flows])| PortLoad {
            port: port as u16,
            volume,
            flows: flows as u32,
        })
        .collect();
    loads.order_by_key(|load| load.port);
    loads
}

/// Something that serves one millisecond of load each millisecond. It lists only the coflows that
/// load it, ascending.
#[derive(Clone, Default)]
pub(crate) struct Resource {
    pub coflows: Vec<u32>,
    pub loads: Vec<f64>,
}

impl Resource {
    pub(crate) fn total(&self) -> f64 {
        self.loads.iter().sum()
    }

    /// Each coflow with its load.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, f64)> {
        self.coflows
            .iter()
            .zip(&self.loads)
            .map(|(&coflow, &load)| (coflow as usize, load))
    }
}

/// The scheduling problem relaxed to resources that each serve coflows one after another.
#[derive(Clone)]
pub(crate) struct Relaxation {
    pub weights: Vec<f64>,
    /// The time before which each coflow cannot end.
    pub floors: Vec<f64>,
    pub resources: Vec<Resource>,
}

impl Relaxation {
    /// Each port gives two resources: its volume over all the cores' rates, and its
    /// reconfigurations over the cores.
    pub(crate) fn of_paper(trace: &Trace, network: &Network) -> Self {
        let rate = network.total_rate();
        let reconfiguration = network.delta / network.cores() as f64;
        let floors = trace.coflows.iter().map(|coflow| coflow.release).collect();
        Self::charging(trace, floors, |flow| [flow.size / rate, reconfiguration])
    }

    /// For any shares of the cores that sum to one, a flow takes at least its cheapest share of
    /// time from its ports.
    pub(crate) fn tightened(trace: &Trace, network: &Network) -> Self {
        let sharings = RATE_POWERS.map(|power| core_shares(network, power));
        let floor = |coflow: usize| {
            let sending = trace.largest_size_of(coflow) / network.fastest_rate();
            trace.coflows[coflow].release + network.delta + sending
        };
        let floors = (0..trace.coflows.len()).map(floor).collect();

        Self::charging(trace, floors, |flow| {
            sharings
                .each_ref()
                .map(|shares| network.cheapest_share(shares, flow.size))
        })
    }

    /// Each port gives `N` resources, which each of its flows loads by `charge`.
    fn charging<const N: usize>(
        trace: &Trace,
        floors: Vec<f64>,
        charge: impl Fn(Flow) -> [f64; N],
    ) -> Self {
        let mut resources = vec![Resource::default(); N * trace.ports()];
        let mut sums = PortSums::new(trace);
        for coflow in 0..trace.coflows.len() {
            for (port, loads) in sums.of(trace, coflow, &charge) {
                for (resource, load) in resources[N * port..].iter_mut().zip(loads) {
                    if load > 0.0 {
                        resource.coflows.push(coflow as u32);
                        resource.loads.push(load);
                    }
                }
            }
        }

        // Equal rates make a port's tightened resources all the same.
        resources.dedup_by(|a, b| a.coflows == b.coflows && a.loads == b.loads);
        resources.retain(|resource| !resource.coflows.is_empty());

        Self {
            weights: trace.coflows.iter().map(|coflow| coflow.weight).collect(),
            floors,
            resources,
        }
    }

    pub(crate) fn coflows(&self) -> usize {
        self.weights.len()
    }
}

/// Shares in proportion to a power of each core's rate.
fn core_shares(network: &Network, power: f64) -> Vec<f64> {
    let powers = network.rates.iter().map(|&rate| libm::pow(rate, power));
    let total: f64 = powers.clone().sum();
    powers.map(|power| power / total).collect()
}
