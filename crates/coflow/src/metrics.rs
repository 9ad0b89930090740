//! The figures reported for a verified schedule.

use serde::{Deserialize, Serialize};

use crate::bounds::{self, Bounds};
use crate::choice::Fabric;
use crate::circuits::Circuits;

use crate::settings::Settings;
use crate::trace::Trace;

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
    pub lower_bound: f64,
    /// The objective over `lower_bound`.
    pub ratio: f64,
    /// The objective over the lower end of the paper's LP.
    pub ratio_to_lp: Option<f64>,
    pub fabric: Fabric,
    pub has_releases: bool,
    /// What the paper proves for its own algorithm on this fabric. It is shown, never asserted.
    pub published_factor: u32,
    pub cores: Vec<CoreShares>,
    /// Along the order: the time that no schedule can beat for the first m coflows, and when they were all done.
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
    pub fn new(
        trace: &Trace,
        settings: &Settings,
        order: &[u32],
        bounds: &Bounds,
        circuits: &Circuits,
    ) -> Self {
        let completions = circuits.completions(trace.coflows.len());
        let mut waits: Vec<f64> = trace
            .coflows
            .iter()
            .zip(&completions)
            .map(|(coflow, end)| end - coflow.release)
            .collect();
        let (weighted_completion, weighted_cct) =
            (trace.weighted_sum(&completions), trace.weighted_sum(&waits));
        waits.sort_by(f64::total_cmp);
        let percentile = |percent: usize| waits[(percent * waits.len()).div_ceil(100) - 1];
        let makespan = completions.iter().copied().fold(0.0, f64::max);
        let has_releases = trace.coflows.iter().any(|coflow| coflow.release > 0.0);
        let all_done = |latest: &mut f64, &coflow: &u32| {
            *latest = latest.max(completions[coflow as usize]);
            Some(*latest)
        };
        Self {
            weighted_completion,
            weighted_cct,
            mean: waits.iter().sum::<f64>() / waits.len() as f64,
            p95: percentile(95),
            p99: percentile(99),
            makespan,
            circuits: circuits.len() as u32,
            lower_bound: bounds.greatest(),
            ratio: weighted_completion / bounds.greatest(),
            ratio_to_lp: bounds
                .lps
                .paper
                .as_ref()
                .map(|lp| weighted_completion / lp.lower),
            fabric: settings.fabric,
            has_releases,
            published_factor: bounds::published_factor(
                settings.fabric,
                settings.rates.len(),
                has_releases,
            ),
            cores: core_shares(settings, circuits, makespan * trace.ports() as f64),
            prefix_bounds: bounds::prefix_bounds(trace, &settings.network(), order),
            prefix_completions: order.iter().scan(0.0, all_done).collect(),
            completions,
        }
    }

    /// Whether Σ w·a dwarfs the rest of the objective, which makes `weighted_cct` the figure to lead with.
    pub fn releases_dominate(&self) -> bool {
        self.weighted_cct < 0.1 * self.weighted_completion
    }
}

fn core_shares(settings: &Settings, circuits: &Circuits, port_time: f64) -> Vec<CoreShares> {
    let network = settings.network();
    let mut totals = vec![(0, 0.0); network.cores()];
    for (&core, size) in circuits.core.iter().zip(&circuits.size) {
        let (count, volume) = &mut totals[usize::from(core)];
        (*count, *volume) = (*count + 1, *volume + size);
    }
    let shares = |(&rate, (circuits, volume)): (&f64, (u32, f64))| {
        let (sending, reconfiguring) = (
            2.0 * volume / rate / port_time,
            2.0 * f64::from(circuits) * network.delta / port_time,
        );
        CoreShares {
            rate,
            circuits,
            sending,
            reconfiguring,
            idle: (1.0 - sending - reconfiguring).max(0.0),
        }
    };
    network.rates.iter().zip(totals).map(shares).collect()
}
