//! Lower bounds against the true optimum, and the two LP solvers against each other.

use super::*;
use crate::choice::LpSolver;
use crate::network::Network;
use crate::refusal::{Cause, Limit};
use crate::samples::Sample;
use crate::trace::Trace;

/// Tries every order of the flows and every core for each. Some optimal schedule starts each flow as soon as the
/// flows before it on its ports allow, so one of these is optimal.
fn optimum(trace: &Trace, network: &Network, ends: &mut Vec<Option<f64>>, free_at: &[f64]) -> f64 {
    let mut best = None;
    for (index, &flow) in trace.flows.iter().enumerate() {
        for core in (0..network.cores())
            .filter(|_| ends[index].is_none())
            .collect::<Vec<_>>()
        {
            let lanes = trace.ports_of(flow).map(|port| core * trace.ports() + port);
            let end = trace
                .release_of(flow)
                .max(free_at[lanes[0]])
                .max(free_at[lanes[1]])
                + network.held(core, flow.size);
            let mut free_at = free_at.to_vec();
            (free_at[lanes[0]], free_at[lanes[1]], ends[index]) = (end, end, Some(end));
            best = Some(optimum(trace, network, ends, &free_at).min(best.unwrap_or(f64::INFINITY)));
            ends[index] = None;
        }
    }
    let last_end = |ends: &[Option<f64>]| ends.iter().flatten().copied().fold(0.0, f64::max);
    best.unwrap_or_else(|| {
        trace
            .coflows
            .iter()
            .map(|coflow| coflow.weight * last_end(&ends[coflow.flows.clone()]))
            .sum()
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_lower_bound_is_at_most_the_optimum(table in tables(3, 2, 2), network in networks(), is_saddle: bool) {
        let solver = if is_saddle { "saddle" } else { "minilp" };
        let outcome = run(&file(&table), &format!("{network} method=earliest-finish lp-solver={solver}"));
        let (trace, network, bounds) = (&outcome.workload, outcome.settings.network(), outcome.score.bounds);
        let best = optimum(trace, &network, &mut vec![None; trace.flows.len()], &vec![0.0; network.cores() * trace.ports()]);
        for bound in [bounds.lps.paper.unwrap().lower, bounds.lps.tightened.unwrap().lower, bounds.primal_dual, bounds.isolation] {
            prop_assert!(0.0 < bound && bound <= best * (1.0 + 1e-9), "{bound} is over {best}");
        }
        prop_assert!(best <= outcome.score.report.weighted_completion * (1.0 + 1e-9));
    }

    #[test]
    fn the_two_solvers_agree(table in tables(10, 8, 5), network in networks()) {
        let solve = |solver: &str| run(&file(&table), &format!("{network} gap=0.002 lp-solver={solver}")).score.bounds.lps.paper.unwrap();
        let (exact, saddle) = (solve("minilp"), solve("saddle"));
        prop_assert_eq!((exact.solver, saddle.solver), (LpSolver::Minilp, LpSolver::Saddle));
        prop_assert!(saddle.lower <= exact.upper * (1.0 + 1e-7) && exact.lower <= saddle.upper * (1.0 + 1e-7));
        prop_assert!(saddle.upper <= 1.002 * saddle.lower, "{saddle:?}");
    }
}

#[test]
fn bounds_hold_when_weights_and_sizes_span_many_magnitudes() {
    let mut random = lockstep_common::Random::new(1, 0);
    for _ in 0..300 {
        let mut table = String::from("coflow,src,dst,size,weight\n");
        for id in 0..2 + random.below(5) {
            writeln!(
                table,
                "{id},0,0,1e{},1e{}",
                random.below(17) as i32 - 8,
                random.below(17) as i32 - 8
            )
            .unwrap();
        }
        // With one port and one core, this order is optimal.
        let best = run(&file(&table), "rates=1 delta=0 order=wspt")
            .score
            .report
            .weighted_completion;
        let lp = run(&file(&table), "rates=1 delta=0")
            .score
            .bounds
            .lps
            .paper
            .unwrap();
        assert!(
            lp.lower <= best * (1.0 + 1e-12) && lp.upper <= 1.01 * lp.lower,
            "{table}"
        );
    }
}

#[test]
fn saddle_takes_over_above_twelve_coflows_and_reaches_its_gap() {
    let lp = |coflows| {
        run(
            &Source::Sample(Sample::Cluster),
            &format!("coflows={coflows}"),
        )
        .score
        .bounds
        .lps
        .paper
        .unwrap()
    };
    assert_eq!(
        [lp(12).solver, lp(13).solver],
        [LpSolver::Minilp, LpSolver::Saddle]
    );
    assert!(lp(100).upper <= 1.01 * lp(100).lower);
}

#[test]
fn past_the_lp_limit_only_bssi_goes_on() {
    let table = (0..6001).fold(String::from("coflow,src,dst,size\n"), |table, id| {
        table + &format!("{id},{},0,1\n", id % 7)
    });
    assert_eq!(
        try_run(&file(&table), "").unwrap_err().cause,
        Cause::PastLimit(Limit::LpCoflows, 6000)
    );
    assert_eq!(run(&file(&table), "order=bssi").score.report.circuits, 6001);
}
