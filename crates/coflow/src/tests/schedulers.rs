//! What each rule must produce.

use super::*;
use crate::choice::{Assign, Dispatch, Method, Order};
use crate::samples::Sample;

fn every_placement() -> Vec<String> {
    let mut rules: Vec<String> = Dispatch::ALL
        .iter()
        .map(|rule| format!("dispatch={}", rule.id()))
        .collect();
    rules.push("fabric=eps".into());
    let with_assign = |assign: &Assign| {
        rules
            .iter()
            .map(|rule| format!("assign={} {rule}", assign.id()))
            .collect::<Vec<_>>()
    };
    Assign::ALL
        .iter()
        .flat_map(with_assign)
        .chain(["method=earliest-finish".into()])
        .collect()
}

/// A flow's ports, its release, and the spans in which it ran.
type Served = ([usize; 2], f64, Vec<(f64, f64)>);

/// Each core's flows in order of priority.
fn queues(outcome: &Outcome) -> Vec<Vec<Served>> {
    let (trace, circuits) = (&outcome.workload, &outcome.circuits);
    let mut queues = vec![Vec::new(); outcome.settings.rates.len()];
    for &flow in outcome
        .score
        .priorities
        .order
        .iter()
        .flat_map(|&coflow| trace.flows_of(coflow as usize))
    {
        let is_its = |&c: &usize| {
            (circuits.coflow[c], circuits.ingress[c], circuits.egress[c])
                == (flow.coflow, flow.ingress, flow.egress)
        };
        let own: Vec<usize> = (0..circuits.len()).filter(is_its).collect();
        let spans = own
            .iter()
            .map(|&circuit| (circuits.start[circuit], circuits.end[circuit]))
            .collect();
        queues[usize::from(circuits.core[own[0]])].push((
            trace.ports_of(flow),
            trace.release_of(flow),
            spans,
        ));
    }
    queues
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The job refuses a schedule that fails the validator, so `run` returning is the first half of this test.
    #[test]
    fn every_combination_of_stages_is_legal_and_above_its_bound(table in tables(6, 8, 4), network in networks()) {
        for order in Order::ALL {
            for placement in every_placement() {
                let report = run(&file(&table), &format!("{network} order={} {placement}", order.id())).score.report;
                prop_assert!(report.ratio >= 1.0 - 1e-9, "{placement}: {}", report.ratio);
                prop_assert!(report.prefix_bounds.iter().zip(&report.prefix_completions).all(|(bound, done)| *bound <= done + 1e-9));
            }
        }
    }

    #[test]
    fn packet_switches_keep_the_proven_factor(table in tables(10, 10, 5), network in networks()) {
        let outcome = run(&file(&table), &format!("{network} fabric=eps"));
        let factor = 4 * outcome.settings.rates.len() as u32 + u32::from(outcome.score.report.has_releases);
        prop_assert_eq!(outcome.score.report.published_factor, factor);
        prop_assert!(outcome.score.report.weighted_completion <= f64::from(factor) * outcome.score.bounds.lps.paper.unwrap().upper);
    }

    /// Under `greedy` a flow waits only while a port is held, and on a packet switch only for a more urgent flow.
    #[test]
    fn no_flow_waits_without_a_reason(table in tables(8, 10, 4), network in networks(), is_eps: bool) {
        let outcome = run(&file(&table), &format!("{network} order=wspt fabric={}", if is_eps { "eps" } else { "ocs" }));
        let instants: Vec<f64> = outcome.circuits.end.iter().copied().chain(outcome.workload.coflows.iter().map(|c| c.release)).collect();
        for queue in queues(&outcome) {
            for (rank, (ports, release, spans)) in queue.iter().enumerate() {
                let last_end = spans.iter().map(|span| span.1).fold(0.0, f64::max);
                let rivals = queue[..if is_eps { rank + 1 } else { queue.len() }].iter().filter(|other| other.0[0] == ports[0] || other.0[1] == ports[1]);
                for now in instants.iter().map(|now| now + 1e-7).filter(|now| (*release..last_end).contains(now)) {
                    prop_assert!(rivals.clone().flat_map(|other| &other.2).any(|span| (span.0..span.1).contains(&now)));
                }
            }
        }
    }

    #[test]
    fn earliest_finish_never_loses_to_either_reading_of_the_paper(table in tables(8, 8, 4), network in networks()) {
        let cost = |method: &str| run(&file(&table), &format!("{network} method={method}")).score.report.weighted_completion;
        prop_assert!(cost("earliest-finish") <= cost("paper").min(cost("paper-reserve")) * (1.0 + 1e-12));
    }
}

/// The order is A, B, C, and `prefix` and `greedy` then give:
///   10 MB/ms: B 1→2 0–26
///   20 MB/ms: A 2→2 0–11, B 1→1 0–20, C 2→2 11–34
///   30 MB/ms: A 1→1 0–12, B 2→1 12–22, C 1→2 12–40, C 2→1 22–42
#[test]
fn three_coflows_come_out_as_by_hand() {
    let outcome = run(&Source::Sample(Sample::ThreeCoflows), "");
    assert_eq!(outcome.score.priorities.order, [0, 1, 2]);
    assert_eq!(outcome.score.report.completions, [12.0, 26.0, 42.0]);
    assert_eq!(
        outcome.score.report.weighted_completion,
        3.0 * 12.0 + 2.0 * 26.0 + 42.0
    );
    assert_eq!(
        outcome.circuits.end,
        [26.0, 11.0, 20.0, 34.0, 12.0, 22.0, 40.0, 42.0]
    );
}

/// In the order of `fifo`. The two flows of `first` share an ingress port, and the later one needs
/// the egress port that `second` wants too. `third` has its ports to itself, and needs two matchings.
const CONTENDED: &str = "\
coflow,src,dst,size
first,1,1,100
first,1,2,50
second,2,2,200
third,3,3,100
third,4,4,20
third,4,5,20
";

#[test]
fn each_dispatch_rule_goes_its_own_way() {
    let completions = |rule: &str| {
        let outcome = run(
            &file(CONTENDED),
            &format!("order=fifo rates=10 delta=2 {rule}"),
        );
        outcome.score.report.completions
    };

    // `second` takes the free port at once, and `first` then waits for it.
    assert_eq!(completions("dispatch=greedy"), [29.0, 22.0, 12.0]);
    // The port is kept for `first`, and `second` does not fit in the gap before that.
    assert_eq!(completions("dispatch=reserve"), [19.0, 41.0, 12.0]);
    // `second` is cut to fill the gap, and pays δ again for the rest.
    assert_eq!(completions("dispatch=sunflow"), [19.0, 31.0, 12.0]);
    // `third` waits its turn although its ports are free.
    assert_eq!(completions("dispatch=one-by-one"), [19.0, 41.0, 53.0]);
    // Its long flow also stops whenever the matching changes.
    assert_eq!(completions("dispatch=bvn"), [19.0, 41.0, 55.0]);
    // With no δ, `second` is simply interrupted.
    assert_eq!(completions("fabric=eps"), [15.0, 25.0, 10.0]);
}

#[test]
fn only_prefix_sees_that_reconfigurations_add_up() {
    let table = file("coflow,src,dst,size\na,1,1,10\na,1,2,10\na,1,3,10\na,1,4,10\n");
    let cores = |rule: &str| {
        run(&table, &format!("rates=1,10 delta=20 assign={rule}"))
            .score
            .report
            .cores
    };
    assert_eq!(
        cores("prefix")
            .iter()
            .map(|core| core.circuits)
            .collect::<Vec<_>>(),
        [2, 2]
    );
    assert_eq!(
        cores("load-only")
            .iter()
            .map(|core| core.circuits)
            .collect::<Vec<_>>(),
        [0, 4]
    );
}

#[test]
fn extreme_values_neither_hang_nor_break_the_model() {
    let table = "coflow,src,dst,size,weight,release\na,1,1,1e-15,1e15,1e15\na,1,2,1e15,1e15,1e15\na,2,1,3e-15,1e15,1e15\n\
                 b,1,1,1e-15,1e-15,0\nb,2,1,1e15,1e-15,0\nc,1,2,0.1,1,1e15\nc,2,2,7e14,1,1e15\nd,1,1,1e-9,3,1e-15\n";
    for network in [
        "delta=0 rates=1e9,1e-6",
        "delta=1e9 rates=1e-6",
        "delta=1e-300 rates=3,7",
        "delta=8 release=zero",
    ] {
        for placement in every_placement() {
            let report = run(
                &file(table),
                &format!("{network} lp-solver=saddle {placement}"),
            )
            .score
            .report;
            assert!(
                report.ratio.is_finite() && report.ratio >= 1.0 - 1e-9,
                "{network} {placement}"
            );
        }
    }
}

#[test]
fn the_search_improves_on_no_search() {
    let cost = |effort| {
        let pairs = format!(
            "method={} release=zero effort={effort}",
            Method::EarliestFinish.id()
        );
        run(&Source::Sample(Sample::Cluster), &pairs)
            .score
            .report
            .weighted_completion
    };
    assert!(cost(0.05) < 0.97 * cost(0.0));
}
