//! Lower bounds against the true optimum, and the two LP solvers against each other.

use lockstep_common::Random;

use super::*;
use crate::choice::{LpSolver, Method};
use crate::job::verify::{VerifyRequest, verify};
use crate::lp::Solution;
use crate::network::Network;
use crate::refusal::{Cause, Limit};
use crate::trace::Trace;

/// Factors that allow for rounding, and for the tolerances of the solvers.
const WITH_ROUNDING: f64 = 1.0 + 1e-9;
const WITH_TOLERANCE: f64 = 1.0 + 1e-7;

fn paper_lp(source: &Source, pairs: &str) -> Solution {
    run(source, pairs).score.lps.paper.unwrap()
}

/// Tries every order of the flows and every core for each. Some optimal schedule starts each flow
/// as soon as the flows before it on its ports allow, so one of these is optimal.
fn optimum(trace: &Trace, network: &Network) -> f64 {
    let mut ends = vec![None; trace.flows.len()];
    let free_at = vec![0.0; network.cores() * trace.ports()];
    best_continuation(trace, network, &mut ends, &free_at)
}

/// `ends` has the flows that are placed already, and `free_at` is by core and port.
fn best_continuation(
    trace: &Trace,
    network: &Network,
    ends: &mut [Option<f64>],
    free_at: &[f64],
) -> f64 {
    if ends.iter().all(Option::is_some) {
        return cost_of(trace, ends);
    }

    let mut best = f64::INFINITY;
    for (index, &flow) in trace.flows.iter().enumerate() {
        if ends[index].is_some() {
            continue;
        }
        for core in 0..network.cores() {
            let [ingress, egress] = trace.ports_of(flow).map(|port| core * trace.ports() + port);
            let start = trace
                .release_of(flow)
                .max(free_at[ingress])
                .max(free_at[egress]);
            let end = start + network.held(core, flow.size);

            let mut free_at = free_at.to_vec();
            free_at[ingress] = end;
            free_at[egress] = end;
            ends[index] = Some(end);
            best = best.min(best_continuation(trace, network, ends, &free_at));
        }
        ends[index] = None;
    }
    best
}

fn cost_of(trace: &Trace, ends: &[Option<f64>]) -> f64 {
    let mut cost = 0.0;
    for coflow in &trace.coflows {
        let own_ends = ends[coflow.flows.clone()].iter().flatten();
        cost += coflow.weight * own_ends.copied().fold(0.0, f64::max);
    }
    cost
}

/// One coflow, whose flows all leave one port.
fn one_port_tables(most_flows: usize) -> impl Strategy<Value = String> {
    let size = prop_oneof![Just(16.0), 0.01..2000.0];
    prop::collection::vec(size, 1..=most_flows).prop_map(|sizes| {
        let mut table = String::from("coflow,src,dst,size\n");
        for (dst, size) in sizes.into_iter().enumerate() {
            writeln!(table, "a,0,{dst},{size}").unwrap();
        }
        table
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn every_lower_bound_is_at_most_the_optimum(
        table in tables(3, 2, 2),
        network in networks(),
        is_saddle: bool,
    ) {
        let solver = if is_saddle { "saddle" } else { "minilp" };
        let pairs = format!("{network} method=earliest-finish lp-solver={solver}");
        let outcome = run(&file(&table), &pairs);
        let best = optimum(&outcome.workload, &outcome.settings.network());

        let bound = outcome.bound(&mut |_| {}).unwrap();
        let paper = outcome.score.lps.paper.unwrap().lower;
        let tightened = bound.lp.unwrap().lower;
        for bound in [paper, tightened, bound.primal_dual, bound.isolation, bound.objective] {
            prop_assert!(0.0 < bound && bound <= best * WITH_ROUNDING, "{bound} is over {best}");
        }
        prop_assert!(best <= outcome.score.report.weighted_completion * WITH_ROUNDING);

        let releases = outcome.workload.coflows.iter().map(|coflow| coflow.weight * coflow.release);
        prop_assert!(bound.cct + releases.sum::<f64>() <= best * WITH_ROUNDING);
    }

    #[test]
    fn alone_is_at_most_the_optimum_of_a_coflow_by_itself(
        table in prop_oneof![tables(1, 5, 3), one_port_tables(5)],
        network in networks(),
    ) {
        let outcome = run(&file(&table), &network);
        let best = optimum(&outcome.workload, &outcome.settings.network());

        let end = outcome.workload.coflows[0].release + outcome.score.accounts[0].alone;
        prop_assert!(end <= best * WITH_ROUNDING, "{end} is over {best}");
    }

    #[test]
    fn alone_is_at_least_the_load_on_any_tightened_resource(
        table in one_port_tables(40),
        network in networks(),
        draws in prop::array::uniform3(0.001..1.0),
    ) {
        let outcome = run(&file(&table), &network);
        let network = outcome.settings.network();
        let draws = &draws[..network.cores()];
        let shares: Vec<f64> = draws.iter().map(|draw| draw / draws.iter().sum::<f64>()).collect();

        let flows = outcome.workload.flows.iter();
        let load: f64 = flows.map(|flow| network.cheapest_share(&shares, flow.size)).sum();
        prop_assert!(load <= outcome.score.accounts[0].alone * WITH_ROUNDING);
    }

    #[test]
    fn the_two_solvers_agree(table in tables(10, 8, 5), network in networks()) {
        let source = file(&table);
        let exact = paper_lp(&source, &format!("{network} gap=0.002 lp-solver=minilp"));
        let saddle = paper_lp(&source, &format!("{network} gap=0.002 lp-solver=saddle"));

        prop_assert_eq!(exact.solver, LpSolver::Minilp);
        prop_assert_eq!(saddle.solver, LpSolver::Saddle);
        prop_assert!(saddle.lower <= exact.upper * WITH_TOLERANCE);
        prop_assert!(exact.lower <= saddle.upper * WITH_TOLERANCE);
        prop_assert!(saddle.upper <= 1.002 * saddle.lower, "{saddle:?}");
    }
}

#[test]
fn bounds_hold_when_weights_and_sizes_span_many_magnitudes() {
    let mut random = Random::new(1, 0);
    for _ in 0..300 {
        let mut table = String::from("coflow,src,dst,size,weight\n");
        for id in 0..2 + random.below(5) {
            let size_power = random.below(17) as i32 - 8;
            let weight_power = random.below(17) as i32 - 8;
            writeln!(table, "{id},0,0,1e{size_power},1e{weight_power}").unwrap();
        }

        // With one port and one core, this order is optimal.
        let best = report(&file(&table), "rates=1 delta=0 order=wspt").weighted_completion;
        let lp = paper_lp(&file(&table), "rates=1 delta=0");
        assert!(lp.lower <= best * (1.0 + 1e-12), "{table}");
        assert!(lp.upper <= 1.01 * lp.lower, "{table}");
    }
}

#[test]
fn saddle_takes_over_above_twelve_coflows_and_reaches_its_gap() {
    assert_eq!(paper_lp(&CLUSTER, "coflows=12").solver, LpSolver::Minilp);
    assert_eq!(paper_lp(&CLUSTER, "coflows=13").solver, LpSolver::Saddle);

    let lp = paper_lp(&CLUSTER, "coflows=100");
    assert!(lp.upper <= 1.01 * lp.lower);
}

#[test]
fn past_the_lp_limit_only_bssi_goes_on() {
    let mut table = String::from("coflow,src,dst,size\n");
    for id in 0..6001 {
        writeln!(table, "{id},{},0,1", id % 7).unwrap();
    }

    let refusal = try_run(&file(&table), "").unwrap_err();
    assert_eq!(refusal.cause, Cause::PastLimit(Limit::LpCoflows, 6000));
    assert_eq!(report(&file(&table), "order=bssi").circuits, 6001);
}

#[test]
fn alone_counts_whole_flows_on_each_core() {
    // Four flows of 60 MB take 14, 11 and 10 ms on the three cores, and one core must take two.
    let table = "coflow,src,dst,size\na,0,1,60\na,0,2,60\na,0,3,60\na,0,4,60\n";
    assert_eq!(run(&file(table), "").score.accounts[0].alone, 20.0);
}

#[test]
fn every_method_and_a_checked_file_have_one_bound() {
    for workload in ["coflows=10", "coflows=30", "coflows=30 bound=quick"] {
        let first = run(&CLUSTER, workload);
        let bound = first.bound(&mut |_| {}).unwrap();
        assert_eq!(bound.lp.is_none(), workload.contains("quick"));

        for method in Method::ALL {
            let outcome = run(&CLUSTER, &format!("{workload} method={}", method.id()));
            assert_eq!(outcome.bound(&mut |_| {}).unwrap(), bound, "{method:?}");
        }

        let mut circuits = Vec::new();
        crate::export::write_circuits(&mut circuits, &first.workload, &first.circuits).unwrap();
        let request = VerifyRequest {
            settings: settings(workload),
            limits: Limits::BROWSER,
            allow_cuts: false,
            solved: None,
        };
        let verdict = verify(&CLUSTER, &circuits, request, &mut |_| {}).unwrap();
        assert_eq!(verdict.bound(&mut |_| {}).unwrap(), Some(bound));
    }
}

#[test]
fn the_bound_leaves_out_the_lp_past_a_thousand_coflows_and_cannot_have_it_past_its_limit() {
    let bound_of = |coflows: usize, pairs: &str| {
        let rows: String = (0..coflows)
            .map(|id| format!("{id},{},0,1\n", id % 7))
            .collect();
        let trace = file(&format!("coflow,src,dst,size\n{rows}"));
        run(&trace, &format!("order=fifo {pairs}")).bound(&mut |_| {})
    };

    assert_eq!(bound_of(1001, "").unwrap().lp, None);
    let refusal = bound_of(6001, "bound=full").unwrap_err();
    assert_eq!(refusal.cause, Cause::PastLimit(Limit::BoundCoflows, 6000));
}

#[test]
fn the_bound_on_cct_keeps_its_digits_however_late_the_releases() {
    let bound_from = |first: f64| {
        let rows: String = (0..50_u32)
            .map(|id| format!("{id},0,1,0.{id}7,{}\n", first + f64::from(id) * 100.1))
            .collect();
        let outcome = run(
            &file(&format!("coflow,src,dst,size,release\n{rows}")),
            "order=fifo",
        );
        outcome.bound(&mut |_| {}).unwrap().cct
    };
    assert_eq!(bound_from(1.7e12), bound_from(0.0));
}

fn many_single_flows(coflows: usize) -> Source {
    let mut random = lockstep_common::Random::new(1, 0);
    let mut table = String::from("coflow,src,dst,size,weight,release\n");
    for coflow in 0..coflows {
        let [src, dst, size, weight, release] =
            [20, 20, 1000, 9, 30].map(|most| 1 + random.below(most));
        writeln!(table, "{coflow},{src},{dst},{size},{weight},{release}").unwrap();
    }
    file(&table)
}

#[test]
fn the_lp_of_many_small_coflows_reaches_its_gap_or_says_that_it_has_not() {
    let trace = many_single_flows(401);
    let lp = |pairs| run(&trace, pairs).score.lps.paper.unwrap();

    let [usual, stopped] = [lp(""), lp("gap=0.000001 coflows=40")];
    assert!(
        !usual.is_capped && usual.upper <= 1.01 * usual.lower,
        "{usual:?}"
    );
    assert!(
        stopped.is_capped && stopped.upper > 1.000001 * stopped.lower,
        "{stopped:?}"
    );

    // With one coflow fewer than it takes, the other solver answers.
    let [tiled, plain] = [lp("coflows=400"), lp("coflows=399")];
    assert!(plain.lower <= tiled.upper && tiled.lower <= 1.03 * plain.upper);
}
