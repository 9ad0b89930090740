//! Stage 1: the order of the coflows, and the lower bounds found on the way.

mod bssi;

use serde::{Deserialize, Serialize};

use super::bound;
use super::choice::{LpSolver, Method, Order};
use super::loads::{self, Relaxation};
use super::lp::{self, Solution};
use super::network::Network;
use super::observer::{Observer, Stage};
use super::refusal::Cause;
use super::settings::{Settings, Workload};
use super::trace::Trace;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ordering {
    /// The coflows, most urgent first.
    pub order: Vec<u32>,
    /// By coflow, what the rule sorted on: the LP's T, w/(δ + ρ/R), ρ, the release, or for `bssi` the place.
    pub values: Vec<f64>,
    /// The paper's LP, when the order came from an LP.
    pub lp: Option<Solution>,
    pub tightened_lp: Option<Solution>,
    pub bssi_bound: f64,
    pub isolation_bound: f64,
    made_with: Inputs,
    trace_fingerprint: u64,
}

/// The settings that an ordering depends on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Inputs {
    rule: Order,
    is_tightened: bool,
    solver: LpSolver,
    gap: f64,
    network: Network,
    workload: Workload,
}

impl Inputs {
    fn of(settings: &Settings) -> Self {
        Self {
            rule: settings.order.unwrap_or(settings.method.stages().0),
            is_tightened: settings.method == Method::EarliestFinish,
            solver: settings.lp_solver,
            gap: settings.gap,
            network: settings.network(),
            workload: settings.workload.clone(),
        }
    }
}

impl Ordering {
    pub(crate) fn new(trace: &Trace, settings: &Settings, observer: &mut Observer) -> Result<Self, Cause> {
        let inputs = Inputs::of(settings);
        let network = &inputs.network;
        observer.begin(Stage::Ordering, trace.coflows.len());
        let relaxation = Relaxation::of_paper(trace, network);
        let mut solve = |relaxation: &Relaxation| lp::solve(relaxation, inputs.solver, inputs.gap, observer);
        let lp = (inputs.rule == Order::Lp).then(|| solve(&relaxation)).transpose()?;
        let wants_tightened = lp.is_some() && inputs.is_tightened;
        let tightened_lp = wants_tightened.then(|| solve(&Relaxation::tightened(trace, network))).transpose()?;
        let (bssi_places, bssi_bound) = bssi::places_and_bound(relaxation, observer);
        let values = match (tightened_lp.as_ref().or(lp.as_ref()), inputs.rule) {
            (Some(solution), _) => solution.completions.clone(),
            (None, Order::Wspt) => {
                let alone =
                    loads::bottlenecks(trace).into_iter().map(|volume| network.delta + volume / network.total_rate());
                trace.coflows.iter().zip(alone).map(|(coflow, alone)| coflow.weight / alone).collect()
            }
            (None, Order::Sebf) => loads::bottlenecks(trace),
            (None, Order::Fifo) => trace.coflows.iter().map(|coflow| coflow.release).collect(),
            (None, Order::Bssi | Order::Lp) => bssi_places,
        };
        let sign = if inputs.rule == Order::Wspt { -1.0 } else { 1.0 };
        Ok(Self {
            order: ascending(values.len(), |coflow| sign * values[coflow]),
            values,
            lp,
            tightened_lp,
            bssi_bound,
            isolation_bound: bound::isolation_bound(trace, network),
            made_with: inputs,
            trace_fingerprint: fingerprint(trace),
        })
    }

    /// Whether `settings` would order the same source in the same way.
    pub(crate) fn is_valid_for(&self, settings: &Settings) -> bool {
        self.made_with == Inputs::of(settings)
    }

    pub(crate) fn was_made_from(&self, trace: &Trace) -> bool {
        self.order.len() == trace.coflows.len() && self.trace_fingerprint == fingerprint(trace)
    }

    pub(crate) fn lower_bound(&self) -> f64 {
        let lps = self.lp.iter().chain(&self.tightened_lp).map(|solution| solution.lower);
        lps.fold(self.bssi_bound.max(self.isolation_bound), f64::max)
    }
}

/// The indices below `count` by ascending `key`, with ties to the first.
pub(crate) fn ascending(count: usize, key: impl Fn(usize) -> f64) -> Vec<u32> {
    let mut keyed: Vec<(f64, u32)> = (0..count).map(|index| (key(index), index as u32)).collect();
    keyed.sort_by(|a, b| a.0.total_cmp(&b.0));
    keyed.into_iter().map(|(_, index)| index).collect()
}

fn fingerprint(trace: &Trace) -> u64 {
    let coflows = trace.coflows.iter().flat_map(|coflow| [coflow.weight.to_bits(), coflow.release.to_bits()]);
    let flows = trace.flows.iter().flat_map(|flow| {
        [u64::from(flow.coflow) << 32 | u64::from(flow.ingress) << 16 | u64::from(flow.egress), flow.size.to_bits()]
    });
    coflows.chain(flows).fold(0, |hash, word| (hash.rotate_left(23) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}
