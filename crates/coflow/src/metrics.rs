//! The figures reported for a verified schedule.

use serde::{Deserialize, Serialize};

use crate::account::Account;
use crate::choice::Fabric;
use crate::circuits::Circuits;
use crate::guarantees;
use crate::instance::Lps;
use crate::network::Network;
use crate::settings::Settings;
use crate::spent::Spent;
use crate::trace::Trace;

const PORTS_OF_A_CIRCUIT: f64 = 2.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    /// By coflow, the end of its last circuit.
    pub completions: Vec<f64>,
    /// Σ w·T, the objective.
    pub weighted_completion: f64,
    /// Σ w·(T − a). The mean and the percentiles are of T − a too, unweighted.
    pub weighted_cct: f64,
    pub mean: f64,
    pub p95: f64,
    pub p99: f64,
    pub makespan: f64,
    pub circuits: u32,
    /// The parts of `weighted_cct`.
    pub spent: Spent,
    /// The objective over the lower end of the paper's LP.
    pub ratio_to_lp: Option<f64>,
    pub fabric: Fabric,
    pub has_releases: bool,
    /// What the paper proves for its own algorithm on this fabric. It is shown, never asserted.
    pub published_factor: u32,
    pub cores: Vec<CoreShares>,
    /// Along the order: the time that no schedule can beat for the first m coflows, and when they
    /// were all done.
    pub prefix_bounds: Vec<f64>,
    pub prefix_completions: Vec<f64>,
}

/// The shares of a core's port time, over every port in use and from zero to the makespan.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CoreShares {
    pub rate: f64,
    pub circuits: u32,
    pub sending: f64,
    pub reconfiguring: f64,
    pub idle: f64,
}

impl Report {
    pub(crate) fn new(
        trace: &Trace,
        settings: &Settings,
        order: &[u32],
        lps: &Lps,
        accounts: &[Account],
        circuits: &Circuits,
    ) -> Self {
        let network = settings.network();
        let completions = circuits.completions(trace.coflows.len());
        let weighted_completion = trace.weighted_sum(&completions);
        let makespan = completions.iter().copied().fold(0.0, f64::max);

        let spent: Vec<Spent> = accounts.iter().map(|account| account.spent).collect();
        let mut ccts: Vec<f64> = accounts.iter().map(|account| account.cct).collect();
        let weighted_cct = trace.weighted_sum(&ccts);
        ccts.sort_by(f64::total_cmp);

        let has_releases = trace.has_releases();
        let paper_lp = lps.paper.as_ref();
        Self {
            weighted_completion,
            weighted_cct,
            mean: ccts.iter().sum::<f64>() / ccts.len() as f64,
            p95: percentile(&ccts, 95),
            p99: percentile(&ccts, 99),
            makespan,
            circuits: circuits.len() as u32,
            spent: Spent::weighted_sum(trace, &spent),
            ratio_to_lp: paper_lp.map(|lp| weighted_completion / lp.lower),
            fabric: settings.fabric,
            has_releases,
            published_factor: guarantees::published_factor(
                settings.fabric,
                network.cores(),
                has_releases,
            ),
            cores: core_shares(&network, circuits, makespan * trace.ports() as f64),
            prefix_bounds: guarantees::prefix_bounds(trace, &network, order),
            prefix_completions: prefix_completions(&completions, order),
            completions,
        }
    }
}

/// By nearest rank.
fn percentile(sorted: &[f64], percent: usize) -> f64 {
    let rank = (percent * sorted.len()).div_ceil(100);
    sorted[rank - 1]
}

fn prefix_completions(completions: &[f64], order: &[u32]) -> Vec<f64> {
    let mut latest = 0.0_f64;
    let all_done = |&coflow: &u32| {
        latest = latest.max(completions[coflow as usize]);
        latest
    };
    order.iter().map(all_done).collect()
}

#[derive(Clone, Copy, Default)]
struct CoreTotals {
    circuits: u32,
    volume: f64,
}

fn core_shares(network: &Network, circuits: &Circuits, port_time: f64) -> Vec<CoreShares> {
    let mut by_core = vec![CoreTotals::default(); network.cores()];
    for (&core, size) in circuits.core.iter().zip(&circuits.size) {
        let totals = &mut by_core[usize::from(core)];
        totals.circuits += 1;
        totals.volume += size;
    }

    let mut shares = Vec::new();
    for (&rate, CoreTotals { circuits, volume }) in network.rates.iter().zip(by_core) {
        let sending = PORTS_OF_A_CIRCUIT * volume / rate / port_time;
        let reconfiguring = PORTS_OF_A_CIRCUIT * f64::from(circuits) * network.delta / port_time;
        shares.push(CoreShares {
            rate,
            circuits,
            sending,
            reconfiguring,
            idle: (1.0 - sending - reconfiguring).max(0.0),
        });
    }
    shares
}
