//! What each rule must produce.

use std::ops::Range;

use super::*;
use crate::choice::{Assign, Dispatch, Method, Order};
use crate::trace::Flow;

const ROUNDING: f64 = 1e-9;
/// A moment after an event, by which all that it sets off has happened.
const JUST_AFTER: f64 = 1e-7;

fn every_placement() -> Vec<String> {
    let mut placements = Vec::new();
    for assign in Assign::ALL {
        let assign = assign.id();
        for dispatch in Dispatch::ALL {
            placements.push(format!("assign={assign} dispatch={}", dispatch.id()));
        }
        placements.push(format!("assign={assign} fabric=eps"));
    }
    // A method that is no combination of those rules is a placement of its own.
    for method in Method::ALL {
        if method.stages().placement.dispatch().is_none() {
            placements.push(format!("method={}", method.id()));
        }
    }
    placements
}

/// A flow, and the spans in which it ran.
#[derive(Clone)]
struct Served {
    flow: Flow,
    core: usize,
    spans: Vec<Range<f64>>,
}

impl Served {
    fn of(flow: Flow, outcome: &Outcome) -> Self {
        let circuits = &outcome.circuits;
        let is_its = |&circuit: &usize| {
            circuits.coflow[circuit] == flow.coflow
                && circuits.ingress[circuit] == flow.ingress
                && circuits.egress[circuit] == flow.egress
        };
        let own: Vec<usize> = (0..circuits.len()).filter(is_its).collect();

        let span_of = |&circuit: &usize| circuits.start[circuit]..circuits.end[circuit];
        Self {
            flow,
            core: circuits.core[own[0]].into(),
            spans: own.iter().map(span_of).collect(),
        }
    }

    fn end(&self) -> f64 {
        self.spans.iter().map(|span| span.end).fold(0.0, f64::max)
    }

    fn holds_a_port_of(&self, flow: Flow, time: f64) -> bool {
        let shares_a_port = self.flow.ingress == flow.ingress || self.flow.egress == flow.egress;
        shares_a_port && self.spans.iter().any(|span| span.contains(&time))
    }
}

/// Each core's flows in order of priority.
fn queues(outcome: &Outcome) -> Vec<Vec<Served>> {
    let mut queues = vec![Vec::new(); outcome.settings.rates.len()];
    for &coflow in &outcome.score.priorities.order {
        for &flow in outcome.workload.flows_of(coflow as usize) {
            let served = Served::of(flow, outcome);
            queues[served.core].push(served);
        }
    }
    queues
}

/// Just after each end of a circuit, and each release.
fn instants(outcome: &Outcome) -> Vec<f64> {
    let ends = outcome.circuits.end.iter().copied();
    let releases = outcome.workload.coflows.iter().map(|coflow| coflow.release);
    ends.chain(releases).map(|time| time + JUST_AFTER).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The job refuses a schedule that fails the validator, so `report` returning is the first half
    /// of this test.
    #[test]
    fn every_combination_of_stages_is_legal_and_above_its_bound(
        table in tables(6, 8, 4),
        network in networks(),
    ) {
        for order in Order::ALL {
            for placement in every_placement() {
                // An online method has an order of its own.
                let has_stages = settings(&placement).method.has_stages();
                let order = if has_stages { order.id() } else { "" };
                let pairs = format!("{network} order={order} {placement}");
                let outcome = run(&file(&table), &pairs);
                let ratio = ratio(&outcome);
                prop_assert!(ratio >= 1.0 - ROUNDING, "{placement}: {ratio}");

                for account in &outcome.score.accounts {
                    prop_assert!(account.slowdown() >= 1.0 - ROUNDING, "{placement}: {account:?}");
                }
                let report = outcome.score.report;
                for (bound, done) in report.prefix_bounds.iter().zip(&report.prefix_completions) {
                    prop_assert!(*bound <= done + ROUNDING);
                }
            }
        }
    }

    #[test]
    fn packet_switches_keep_the_proven_factor(table in tables(10, 10, 5), network in networks()) {
        let outcome = run(&file(&table), &format!("{network} fabric=eps"));
        let report = outcome.score.report;
        let lp = outcome.score.lps.paper.unwrap();

        let factor = 4 * outcome.settings.rates.len() as u32 + u32::from(report.has_releases);
        prop_assert_eq!(report.published_factor, factor);
        prop_assert!(report.weighted_completion <= f64::from(factor) * lp.upper);
    }

    /// Under `greedy` a flow waits only while a port is held, and on a packet switch only for a
    /// more urgent flow.
    #[test]
    fn no_flow_waits_without_a_reason(
        table in tables(8, 10, 4),
        network in networks(),
        is_eps: bool,
    ) {
        let fabric = if is_eps { "eps" } else { "ocs" };
        let outcome = run(&file(&table), &format!("{network} order=wspt fabric={fabric}"));
        let instants = instants(&outcome);

        for queue in queues(&outcome) {
            for (rank, served) in queue.iter().enumerate() {
                // The flow is among them, since it does not wait while it runs.
                let rivals = if is_eps { &queue[..=rank] } else { &queue[..] };
                let unfinished = outcome.workload.release_of(served.flow)..served.end();

                for &now in instants.iter().filter(|&now| unfinished.contains(now)) {
                    let is_held = |rival: &Served| rival.holds_a_port_of(served.flow, now);
                    prop_assert!(rivals.iter().any(is_held));
                }
            }
        }
    }

    /// Flows of two sizes end many at once, and one at a time.
    #[test]
    fn greedy_starts_what_a_scan_by_priority_would(
        flows in prop::collection::vec((0..6_u8, 0..12_u8, 0..12_u8, select(&[16, 16, 16, 32][..])), 1..200),
        release_step in select(&[0, 2, 3][..]),
    ) {
        let mut table = String::from("coflow,src,dst,size,release\n");
        for (coflow, src, dst, size) in flows {
            writeln!(table, "{coflow},{src},{dst},{size},{}", coflow * release_step).unwrap();
        }
        let outcome = run(&file(&table), "rates=16 delta=1 order=wspt");
        let queue = &queues(&outcome)[0];

        // Every time is a whole number.
        for now in (0..outcome.score.report.makespan as u32).map(f64::from) {
            let (started, waiting): (Vec<_>, Vec<_>) =
                queue.iter().partition(|served| served.spans[0].start < now);
            let mut holders = started;
            for served in waiting {
                let is_released = outcome.workload.release_of(served.flow) <= now;
                let is_held = holders.iter().any(|holder| holder.holds_a_port_of(served.flow, now));
                prop_assert_eq!(served.spans[0].start == now, is_released && !is_held);
                holders.push(served);
            }
        }
    }

    #[test]
    fn earliest_finish_never_loses_to_either_reading_of_the_paper(
        table in tables(8, 8, 4),
        network in networks(),
    ) {
        let cost = |method: &str| {
            let pairs = format!("{network} method={method}");
            report(&file(&table), &pairs).weighted_completion
        };
        let better_reading = cost("paper").min(cost("paper-reserve"));
        prop_assert!(cost("earliest-finish") <= better_reading * (1.0 + 1e-12));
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
/// the egress port that `second` wants too. `third` has its ports to itself, and needs two
/// matchings.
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
        let pairs = format!("order=fifo rates=10 delta=2 {rule}");
        report(&file(CONTENDED), &pairs).completions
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
    let circuits_by_core = |rule: &str| -> Vec<u32> {
        let cores = report(&table, &format!("rates=1,10 delta=20 assign={rule}")).cores;
        cores.iter().map(|core| core.circuits).collect()
    };

    assert_eq!(circuits_by_core("prefix"), [2, 2]);
    assert_eq!(circuits_by_core("load-only"), [0, 4]);
}

const EXTREME: &str = "\
coflow,src,dst,size,weight,release
a,1,1,1e-15,1e15,1e15
a,1,2,1e15,1e15,1e15
a,2,1,3e-15,1e15,1e15
b,1,1,1e-15,1e-15,0
b,2,1,1e15,1e-15,0
c,1,2,0.1,1,1e15
c,2,2,7e14,1,1e15
d,1,1,1e-9,3,1e-15
";

#[test]
fn extreme_values_neither_hang_nor_break_the_model() {
    let networks = [
        "delta=0 rates=1e9,1e-6",
        "delta=1e9 rates=1e-6",
        "delta=1e-300 rates=3,7",
        "delta=8 release=zero",
    ];
    for network in networks {
        for placement in every_placement() {
            let pairs = format!("{network} lp-solver=saddle {placement}");
            let ratio = ratio(&run(&file(EXTREME), &pairs));
            assert!(ratio.is_finite() && ratio >= 1.0 - ROUNDING, "{pairs}");
        }
    }
}

#[test]
fn the_search_improves_on_no_search() {
    let method = Method::EarliestFinish.id();
    let cost = |effort| {
        let pairs = format!("method={method} release=zero effort={effort}");
        report(&CLUSTER, &pairs).weighted_completion
    };
    assert!(cost(0.05) < 0.97 * cost(0.0));
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn ports_that_a_trace_shares_with_nobody_change_nothing(table in tables(8, 12, 5), delta in select(&[0.0, 8.0][..])) {
        // So many ports make the dispatchers keep a heap for each.
        let mut wide = table.clone();
        for port in 100..700 {
            writeln!(wide, "aside,{port},{port},1,1,1000").unwrap();
        }
        for fabric in ["ocs", "eps"] {
            let pairs = format!("order=fifo rates=10 delta={delta} fabric={fabric}");
            let [narrow, wide] = [&table, &wide].map(|table| report(&file(table), &pairs).completions);
            prop_assert_eq!(&narrow[..], &wide[..narrow.len()], "{}", fabric);
        }
    }
}
