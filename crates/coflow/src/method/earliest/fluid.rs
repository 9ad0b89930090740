//! A quick model of the schedule, in which each port pours its coflows' loads through all the cores
//! at once.
//!
//! It is good enough to improve the order, and to say what a millisecond of each port is worth to
//! later coflows.

use lockstep_common::Random;

use crate::float::greater;
use crate::loads::PortSums;
use crate::network::Network;
use crate::ranking::ascending;
use crate::trace::{Coflow, Flow, Trace};

/// The median size is that of an even sample of at most this many flows.
const MOST_SIZES_SAMPLED: usize = 100_000;

/// A port counts as a bottleneck by how near it comes to the worst, on a scale that widens further
/// down the order.
const BLUR_IN_CIRCUITS: f64 = 2.5;
const BLUR_WITH_DISTANCE: f64 = 0.12;
/// The share of a delay that later coflows suffer, since they can work around the rest.
const PASSED_ON: f64 = 0.6;

/// How many places a coflow can move at once.
const REACH: usize = 12;
/// The first temperature, as a share of the moving coflow's own cost.
const HEAT: f64 = 0.3;
/// The temperature reaches zero after this share of the sweeps.
const COOLING_SHARE: f64 = 0.9;
const MOST_SWEEPS_PER_COFLOW: usize = 20;

/// The time that one coflow needs of one port.
#[derive(Clone, Copy)]
pub(super) struct Load {
    pub port: usize,
    pub time: f64,
}

pub(super) struct Fluid<'a> {
    pub trace: &'a Trace,
    /// What each core's time is worth, in proportion to how fast it serves a typical flow. They sum
    /// to one.
    pub shares: Vec<f64>,
    /// The least time for which a flow of the median size holds its ports.
    pub typical_circuit: f64,
    /// By coflow, a load for each port that it uses.
    pub loads: Vec<Vec<Load>>,
    /// By coflow, how long it would take on an empty network.
    pub alone: Vec<f64>,
}

impl<'a> Fluid<'a> {
    pub(super) fn new(trace: &'a Trace, network: &Network) -> Self {
        let quickest = |size: f64| network.delta + size / network.fastest_rate();
        let median_size = median_size(trace);
        let shares = shares_by_speed(network, median_size);

        let charge = |flow: Flow| [network.cheapest_share(&shares, flow.size)];
        let mut sums = PortSums::new(trace);
        let mut loads = Vec::with_capacity(trace.coflows.len());
        let mut alone = Vec::with_capacity(trace.coflows.len());
        for coflow in 0..trace.coflows.len() {
            let own: Vec<Load> = sums
                .of(trace, coflow, charge)
                .map(|(port, [time])| Load { port, time })
                .collect();
            let largest_flow = quickest(trace.largest_size_of(coflow));
            alone.push(
                own.iter()
                    .map(|load| load.time)
                    .fold(largest_flow, f64::max),
            );
            loads.push(own);
        }

        Self {
            trace,
            shares,
            typical_circuit: quickest(median_size),
            loads,
            alone,
        }
    }

    /// How many ports one pass over all the coflows visits.
    pub(super) fn load_count(&self) -> usize {
        self.loads.iter().map(Vec::len).sum()
    }

    /// What a millisecond more on each port would cost the `rest` of the order, after `busy_until`.
    /// A coflow's weight goes to the ports that are, or nearly are, its bottleneck.
    pub(super) fn prices(&self, rest: &[u32], mut busy_until: Vec<f64>, prices: &mut [f64]) {
        // A port that falls idle before a release passes no delay on.
        let mut has_idled = vec![false; prices.len()];
        let mut nearnesses = Vec::new();
        let mut first_end = None;
        prices.fill(0.0);

        for &coflow in rest {
            let loads = &self.loads[coflow as usize];
            let Coflow {
                weight, release, ..
            } = self.trace.coflows[coflow as usize];

            let floor = release + self.alone[coflow as usize];
            let mut end = floor;
            for &Load { port, time } in loads {
                has_idled[port] |= busy_until[port] + self.typical_circuit < release;
                busy_until[port] = greater(busy_until[port], release) + time;
                end = greater(end, busy_until[port]);
            }

            let first_end = *first_end.get_or_insert(end);
            let distance = greater(0.0, end - greater(release, first_end));
            let blur = BLUR_IN_CIRCUITS * self.typical_circuit + BLUR_WITH_DISTANCE * distance;
            let nearness_of = |time: f64| libm::exp((time - end) / blur);
            nearnesses.clear();
            nearnesses.extend(loads.iter().map(|load| nearness_of(busy_until[load.port])));

            // The floor takes its part of the weight too, and that part prices no port.
            let total_nearness = nearness_of(floor) + nearnesses.iter().sum::<f64>();
            let weight_per_nearness = weight / total_nearness;
            for (load, nearness) in loads.iter().zip(&nearnesses) {
                if !has_idled[load.port] {
                    prices[load.port] += PASSED_ON * weight_per_nearness * nearness;
                }
            }
        }
    }

    /// By release, but with long or light coflows put back, so that short ones which arrive
    /// meanwhile go first. The LP misses this when arrivals are far apart, because the releases
    /// dwarf all else in its objective.
    pub(super) fn order_by_due_time(&self, patience: f64) -> Vec<u32> {
        let coflows = &self.trace.coflows;
        let total_weight: f64 = coflows.iter().map(|coflow| coflow.weight).sum();
        let mean_weight = total_weight / coflows.len() as f64;

        ascending(coflows.len(), |index| {
            let coflow = &coflows[index];
            coflow.release + patience * self.alone[index] * mean_weight / coflow.weight
        })
    }

    /// Anneals the order: each move takes one coflow a few places up or down. `work` counts ports
    /// visited.
    pub(super) fn improve_order(&self, order: &mut [u32], work: usize, random: &mut Random) {
        let coflows = order.len();
        let ports = self.trace.ports();
        let work_per_sweep = coflows * ports + self.load_count() * REACH;
        let sweeps = (work / work_per_sweep).min(MOST_SWEEPS_PER_COFLOW * coflows);
        let mut scratch = vec![0.0; ports];
        let mut moved = Vec::new();

        for sweep in 0..sweeps {
            let cooled = (sweep + 1) as f64 / (COOLING_SHARE * sweeps as f64);
            let heat = HEAT * (1.0 - cooled).max(0.0);
            let mut busy_until = vec![0.0; ports];

            for first in 0..coflows - 1 {
                let span = &mut order[first..coflows.min(first + 2 + random.below(REACH))];
                moved.clear();
                moved.extend_from_slice(span);
                move_an_end(&mut moved, random);

                // Loads add up alike in any order, so only the span's own coflows are affected.
                let mut cost = |span: &[u32]| {
                    scratch.copy_from_slice(&busy_until);
                    span.iter()
                        .map(|&coflow| self.serve(coflow, &mut scratch))
                        .sum::<f64>()
                };
                let leader = span[0] as usize;
                let own_cost = self.trace.coflows[leader].weight * self.alone[leader];
                let allowed = -heat * own_cost * libm::log(1.0 - random.unit());
                if cost(&moved) - cost(span) < allowed {
                    span.copy_from_slice(&moved);
                }

                self.serve(order[first], &mut busy_until);
            }
        }
    }

    /// Serves a coflow after what `busy_until` holds, and returns its weighted completion.
    fn serve(&self, coflow: u32, busy_until: &mut [f64]) -> f64 {
        let Coflow {
            weight, release, ..
        } = self.trace.coflows[coflow as usize];
        let mut end = release + self.alone[coflow as usize];
        for &Load { port, time } in &self.loads[coflow as usize] {
            busy_until[port] += time;
            end = greater(end, busy_until[port]);
        }
        weight * end
    }
}

/// Takes the first to the back, or the last to the front, or both.
fn move_an_end(span: &mut [u32], random: &mut Random) {
    match random.below(3) {
        0 => span.rotate_left(1),
        1 => span.rotate_right(1),
        _ => span.swap(0, span.len() - 1),
    }
}

fn median_size(trace: &Trace) -> f64 {
    let stride = 1 + trace.flows.len() / MOST_SIZES_SAMPLED;
    let sample = trace.flows.iter().step_by(stride);
    let mut sizes: Vec<f64> = sample.map(|flow| flow.size).collect();
    sizes.sort_by(f64::total_cmp);
    sizes[sizes.len() / 2]
}

/// In proportion to how fast each core serves a flow of `size`.
fn shares_by_speed(network: &Network, size: f64) -> Vec<f64> {
    let speeds = (0..network.cores()).map(|core| 1.0 / network.held(core, size));
    let total: f64 = speeds.clone().sum();
    speeds.map(|speed| speed / total).collect()
}
