//! What an online method may not know, and what it must do with the rest.

use super::*;
use crate::choice::{Knowledge, Method};

/// A circuit's labels, core and start.
type Start = (String, String, String, u8, f64);

fn starts_before(time: f64, outcome: &Outcome) -> Vec<Start> {
    let Outcome {
        workload, circuits, ..
    } = outcome;
    let start = |circuit: usize| {
        (
            workload.coflows[circuits.coflow[circuit] as usize]
                .label
                .clone(),
            workload.ingress[usize::from(circuits.ingress[circuit])].clone(),
            workload.egress[usize::from(circuits.egress[circuit])].clone(),
            circuits.core[circuit],
            circuits.start[circuit],
        )
    };
    let mut starts = Vec::from_iter(
        (0..circuits.len())
            .map(start)
            .filter(|start| start.4 < time),
    );
    starts.sort_by(|a, b| a.partial_cmp(b).unwrap());
    starts
}

fn rows_where(table: &str, keeps: impl Fn(f64) -> bool) -> String {
    let release = |row: &str| row.rsplit(',').next().unwrap().parse();
    let rows = table
        .lines()
        .filter(|row| release(row).ok().is_none_or(&keeps));
    Vec::from_iter(rows).join("\n")
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_later_arrival_changes_the_past(table in tables(9, 10, 6), network in networks(), cut in 1..60_u8) {
        let cut = f64::from(cut);
        let earlier = rows_where(&table, |release| release < cut);
        prop_assume!(earlier.lines().count() > 1);

        for method in Method::ALL.iter().filter(|method| method.knowledge() != Knowledge::Offline) {
            let pairs = format!("{network} method={}", method.id());
            let [whole, part] = [&table, &earlier].map(|table| starts_before(cut, &run(&file(table), &pairs)));
            prop_assert_eq!(whole, part, "{}", pairs);
        }
    }

    #[test]
    fn aalo_learns_a_size_only_as_its_flow_ends(table in tables(6, 8, 4), network in networks(), choice in any::<usize>()) {
        let pairs = format!("{network} method=online-aalo");
        let outcome = run(&file(&table), &pairs);
        let circuit = choice % outcome.circuits.len();
        let Outcome { workload, circuits, .. } = &outcome;
        let coflow = &workload.coflows[circuits.coflow[circuit] as usize];
        let ingress = &workload.ingress[usize::from(circuits.ingress[circuit])];
        let egress = &workload.egress[usize::from(circuits.egress[circuit])];

        // A repeated pair adds to the flow.
        let longer = format!("{table}{},{ingress},{egress},5000,{},{}\n", coflow.label, coflow.weight, coflow.release);
        let end = circuits.end[circuit];
        prop_assert_eq!(starts_before(end, &outcome), starts_before(end, &run(&file(&longer), &pairs)));
    }

    #[test]
    fn with_one_arrival_a_baseline_is_its_offline_self(table in tables(6, 8, 4), network in networks()) {
        for (online, offline) in [
            ("online-paper", "lp-solver=saddle"),
            ("online-sebf", "order=sebf dispatch=reserve"),
            ("online-bssi", "order=bssi dispatch=reserve"),
        ] {
            let starts = |method: &str| starts_before(f64::INFINITY, &run(&file(&table), &format!("{network} release=zero {method}")));
            prop_assert_eq!(starts(&format!("method={online}")), starts(offline));
        }
    }

    #[test]
    fn the_offline_search_never_loses_to_online(table in tables(6, 8, 4), network in networks()) {
        let cost = |method| report(&file(&table), &format!("{network} effort=0 method={method}")).weighted_completion;
        prop_assert!(cost("earliest-finish") <= cost("online"));
    }
}

#[test]
fn a_new_urgent_coflow_overtakes_what_has_not_started_and_waits_for_what_has() {
    // Each of A's circuits takes 11 ms, and B's 2.
    let table = "coflow,src,dst,size,release\nA,1,1,100,0\nA,1,2,100,0\nB,1,3,10,5";
    for method in [
        "online",
        "online-paper",
        "online-sebf",
        "online-bssi",
        "online-aalo",
    ] {
        let report = report(&file(table), &format!("rates=10 delta=1 method={method}"));
        assert_eq!(report.completions, [24.0, 13.0], "{method}");
    }
}

#[test]
fn equal_flows_are_taken_as_matchings() {
    let mut table = String::from("coflow,src,dst,size\n");
    for flow in 0..25 {
        writeln!(table, "A,{},{},10", flow / 5, flow % 5).unwrap();
    }
    for method in ["online", "online-aalo"] {
        let report = report(&file(&table), &format!("rates=10 delta=1 method={method}"));
        assert_eq!(report.completions, [10.0], "{method}");
    }
}

#[test]
fn an_online_method_takes_no_stage_flag() {
    for flag in [
        "order=fifo",
        "assign=prefix",
        "dispatch=greedy",
        "fabric=eps",
    ] {
        assert!(
            try_run(&CLASSROOM, &format!("method=online-paper {flag}")).is_err(),
            "{flag}"
        );
    }
}

#[test]
fn a_burst_after_which_nothing_arrives_is_planned_in_parts_and_wastes_no_time() {
    // The second arrival comes so soon that a plan looks only two circuits ahead.
    let mut table = String::from("coflow,src,dst,size,release\nA,2,0,10,0\n");
    for egress in 1..=200 {
        writeln!(table, "B,1,{egress},10,0.125").unwrap();
    }
    let report = report(&file(&table), "rates=10 delta=1 method=online");
    assert_eq!(report.completions, [2.0, 400.125]);
}

#[test]
fn a_coflow_by_itself_leaves_the_slow_core_its_small_flows() {
    // The two large ones take 2 × 11 ms on the fast core, and the small ones 11 × 2 on the slow.
    let mut table = String::from("coflow,src,dst,size\nA,0,1,20\nA,0,2,20\n");
    for egress in 3..14 {
        writeln!(table, "A,0,{egress},1").unwrap();
    }
    let report = report(&file(&table), "rates=1,2 delta=1 method=online");
    assert_eq!(report.completions, [22.0]);
}

#[test]
fn the_search_packs_a_wide_shuffle_more_tightly_than_online() {
    let mut table = String::from("coflow,src,dst,size\n");
    for (mapper, reducer) in
        (0..12).flat_map(|mapper| (0..100).map(move |reducer| (mapper, reducer)))
    {
        writeln!(table, "A,{mapper},{reducer},{}", 1 + reducer * 37 % 90).unwrap();
    }
    // So little effort leaves the annealing next to nothing.
    let [online, searched] = ["online", "earliest-finish effort=0.03"]
        .map(|method| ratio(&run(&file(&table), &format!("method={method}"))));
    assert!(searched < 1.02 && online > 1.03, "{searched}, {online}");
}
