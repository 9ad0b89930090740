//! A quick model of the schedule, in which each port pours its coflows' loads through all the cores at once.
//!
//! It is good enough to improve the order, and to say what a millisecond of each port is worth to later coflows.

use crate::float::greater;
use crate::loads::PortSums;
use crate::network::Network;
use crate::ranking::ascending;
use crate::trace::Trace;
use lockstep_common::Random;

/// A port counts as a bottleneck by how near it comes to the worst, on a scale that widens further down the order.
const BLUR_IN_CIRCUITS: f64 = 2.5;
const BLUR_WITH_DISTANCE: f64 = 0.12;
/// Later coflows can work around part of any delay.
const PASSED_ON: f64 = 0.6;
/// How many places a coflow can move at once, and the first temperature as a share of its own cost.
const REACH: usize = 12;
const HEAT: f64 = 0.3;

pub(super) struct Fluid<'a> {
    pub trace: &'a Trace,
    /// What each core's time is worth, in proportion to how fast it serves a typical flow. They sum to one.
    pub shares: Vec<f64>,
    /// The least time for which a flow of the median size holds its ports.
    pub typical_circuit: f64,
    /// By coflow, its ports with their loads.
    pub loads: Vec<Vec<(usize, f64)>>,
    /// By coflow, how long it would take on an empty network.
    pub alone: Vec<f64>,
}

impl<'a> Fluid<'a> {
    pub(super) fn new(trace: &'a Trace, network: &Network) -> Self {
        let mut sizes: Vec<f64> = trace
            .flows
            .iter()
            .step_by(1 + trace.flows.len() / 100_000)
            .map(|flow| flow.size)
            .collect();
        sizes.sort_by(f64::total_cmp);
        let quickest = |size: f64| network.delta + size / network.fastest_rate();
        let speeds =
            (0..network.cores()).map(|core| 1.0 / network.held(core, sizes[sizes.len() / 2]));
        let shares: Vec<f64> = speeds
            .clone()
            .map(|speed| speed / speeds.clone().sum::<f64>())
            .collect();
        let mut sums = PortSums::new(trace);
        let loads_of = |coflow| {
            sums.of(trace, coflow, |flow| {
                [network.cheapest_share(&shares, flow.size)]
            })
            .map(|(port, [load])| (port, load))
            .collect()
        };
        let loads: Vec<Vec<(usize, f64)>> = (0..trace.coflows.len()).map(loads_of).collect();
        let alone = |coflow: usize| {
            loads[coflow]
                .iter()
                .map(|load| load.1)
                .fold(quickest(trace.flows_of(coflow)[0].size), f64::max)
        };
        let alone = (0..trace.coflows.len()).map(alone).collect();
        Self {
            trace,
            shares,
            typical_circuit: quickest(sizes[sizes.len() / 2]),
            loads,
            alone,
        }
    }

    /// What a millisecond more on each port would cost the `rest` of the order, after `busy_until`.
    /// A coflow's weight goes to the ports that are, or nearly are, its bottleneck.
    pub(super) fn prices(&self, rest: &[u32], mut busy_until: Vec<f64>, prices: &mut [f64]) {
        // A port that falls idle before a release passes no delay on.
        let mut has_idled = vec![false; prices.len()];
        let mut nearness = Vec::new();
        prices.fill(0.0);
        let mut first = None;
        for &coflow in rest {
            let (loads, release) = (
                &self.loads[coflow as usize],
                self.trace.coflows[coflow as usize].release,
            );
            let floor = release + self.alone[coflow as usize];
            let mut end = floor;
            for &(port, load) in loads {
                has_idled[port] |= busy_until[port] + self.typical_circuit < release;
                busy_until[port] = greater(busy_until[port], release) + load;
                end = greater(end, busy_until[port]);
            }
            let distance = greater(0.0, end - greater(release, *first.get_or_insert(end)));
            let blur = BLUR_IN_CIRCUITS * self.typical_circuit + BLUR_WITH_DISTANCE * distance;
            let near = |time: f64| libm::exp((time - end) / blur);
            nearness.clear();
            nearness.extend(loads.iter().map(|&(port, _)| near(busy_until[port])));
            let weight = self.trace.coflows[coflow as usize].weight
                / (near(floor) + nearness.iter().sum::<f64>());
            for (&(port, _), nearness) in loads
                .iter()
                .zip(&nearness)
                .filter(|(load, _)| !has_idled[load.0])
            {
                prices[port] += PASSED_ON * weight * nearness;
            }
        }
    }

    /// By release, but with long or light coflows put back, so that short ones which arrive meanwhile go first.
    /// The LP misses this when arrivals are far apart, because the releases dwarf all else in its objective.
    pub(super) fn order_by_due_time(&self, patience: f64) -> Vec<u32> {
        let coflows = &self.trace.coflows;
        let mean_weight =
            coflows.iter().map(|coflow| coflow.weight).sum::<f64>() / coflows.len() as f64;
        ascending(coflows.len(), |m| {
            coflows[m].release + patience * self.alone[m] * mean_weight / coflows[m].weight
        })
    }

    /// Serves a coflow after what `busy_until` holds, and returns its weighted completion.
    fn serve(&self, coflow: u32, busy_until: &mut [f64]) -> f64 {
        let mut end = self.trace.coflows[coflow as usize].release + self.alone[coflow as usize];
        for &(port, load) in &self.loads[coflow as usize] {
            busy_until[port] += load;
            end = greater(end, busy_until[port]);
        }
        self.trace.coflows[coflow as usize].weight * end
    }

    /// Anneals the order: each move takes one coflow a few places up or down. `work` counts ports visited.
    pub(super) fn improve_order(&self, order: &mut [u32], work: usize, random: &mut Random) {
        let (coflows, ports) = (order.len(), self.trace.ports());
        let entries: usize = self.loads.iter().map(Vec::len).sum();
        let sweeps = (work / (coflows * ports + entries * REACH)).min(20 * coflows);
        let (mut trial, mut moved) = (vec![0.0; ports], Vec::new());
        for sweep in 0..sweeps {
            let mut busy_until = vec![0.0; ports];
            let cooling = HEAT * (1.0 - (sweep + 1) as f64 / (0.9 * sweeps as f64)).max(0.0);
            for first in 0..coflows - 1 {
                let span = &mut order[first..coflows.min(first + 2 + random.below(REACH))];
                moved.clear();
                moved.extend_from_slice(span);
                match random.below(3) {
                    0 => moved.rotate_left(1),
                    1 => moved.rotate_right(1),
                    _ => moved.swap(0, span.len() - 1),
                }
                let mut cost = |span: &[u32]| {
                    trial.copy_from_slice(&busy_until);
                    span.iter()
                        .map(|&coflow| self.serve(coflow, &mut trial))
                        .sum::<f64>()
                };
                let scale =
                    self.trace.coflows[span[0] as usize].weight * self.alone[span[0] as usize];
                if cost(&moved) - cost(span) < -cooling * scale * libm::log(1.0 - random.unit()) {
                    span.copy_from_slice(&moved);
                }
                self.serve(order[first], &mut busy_until);
            }
        }
    }
}
