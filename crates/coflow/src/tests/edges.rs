//! Instances whose numbers are tiny, huge, or far from zero.

use super::*;
use crate::choice::Method;
use crate::export::{write_circuits, write_coflows};
use crate::job::verify::{Verdict, VerifyRequest, verify};
use lockstep_common::Named;

fn verdict_on(trace: &str, circuits: &[u8], pairs: &str) -> Verdict {
    let request = VerifyRequest {
        settings: settings(pairs),
        limits: Limits::COMMAND_LINE,
        allow_cuts: true,
        solved: None,
    };
    verify(&file(trace), circuits, request, &mut |_| {}).unwrap()
}

fn circuits_file_of(outcome: &Outcome) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_circuits(&mut bytes, &outcome.workload, &outcome.circuits).unwrap();
    bytes
}

fn is_close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-9 * b
}

const TINY: &str = "coflow,src,dst,size\nA,a,b,0.00001\nB,c,d,0.05\n";

#[test]
fn tiny_flows_on_a_fast_switch_take_their_time() {
    let outcome = try_run(&file(TINY), "fabric=eps rates=1e9").unwrap();
    let report = &outcome.score.report;
    assert!(is_close(report.weighted_completion, 1e-14 + 5e-11));
    assert!(report.cores[0].sending <= 1.0);
}

#[test]
fn the_validator_forgives_only_what_is_small_for_the_instance() {
    let faults = |rows: &str, trace: &str| {
        let circuits = format!("coflow,src,dst,core,start,end,size\n{rows}");
        verdict_on(trace, circuits.as_bytes(), "fabric=eps rates=1e9").violation_count
    };
    assert_eq!(
        faults("A,a,b,1,0,1e-14,0.00001\nB,c,d,1,0,5e-11,0.05\n", TINY),
        0
    );
    assert_eq!(
        faults("A,a,b,1,0,1e-14,0.00001\nB,c,d,1,0,1e-14,0.05\n", TINY),
        1
    );

    let one_byte = "coflow,src,dst,size\nA,a,b,1e-6\n";
    assert_eq!(faults("A,a,b,1,0,1e-16,1e-7\n", one_byte), 1);
}

#[test]
fn a_label_with_semicolons_is_no_formula_and_comes_back_whole() {
    let trace = "coflow,src,dst,size\na;=1+1;,b;@c,d,5\n";
    let outcome = try_run(&file(trace), "").unwrap();
    let circuits = circuits_file_of(&outcome);
    let mut coflows = Vec::new();
    write_coflows(&mut coflows, &outcome.workload, &outcome.score).unwrap();

    for table in [&circuits, &coflows] {
        let text = String::from_utf8_lossy(table);
        assert!(text.contains("\n\"a;'=1+1;\","), "{text}");
        assert!(!text.split(';').any(|cell| cell.starts_with(['=', '@'])));
    }
    assert_eq!(verdict_on(trace, &circuits, "").violation_count, 0);
}

/// Each is a coflow, two ports and a size.
fn flows() -> impl Strategy<Value = Vec<(u8, u8, u8, u32)>> {
    prop::collection::vec((0..4_u8, 0..3_u8, 0..3_u8, 1..5000_u32), 1..12)
}

/// A coflow is released a quarter of a millisecond after the one before, which a double holds
/// exactly even on a clock.
fn table(flows: &[(u8, u8, u8, u32)], size_unit: f64, first_release: f64) -> String {
    let earliest = flows.iter().map(|flow| flow.0).min().unwrap();
    let mut table = String::from("coflow,src,dst,size,release\n");
    for &(coflow, src, dst, size) in flows {
        let release = first_release + f64::from(coflow - earliest) / 4.0;
        table += &format!(
            "{coflow},{src},{dst},{:e},{release}\n",
            f64::from(size) * size_unit
        );
    }
    table
}

fn methods() -> impl Strategy<Value = String> {
    let on_circuits =
        select(Method::ALL).prop_map(|method| format!("method={} delta=0", method.id()));
    prop_oneof![on_circuits, Just("fabric=eps".to_owned())]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_result_is_under_its_bound_at_any_scale(
        flows in flows(),
        size_unit in select(&[1e-12, 1e-6, 1.0, 1e9][..]),
        rates in select(&["1e9", "1,3", "0.000001"][..]),
        method in methods(),
    ) {
        let pairs = format!("{method} rates={rates} release=zero");
        let outcome = try_run(&file(&table(&flows, size_unit, 0.0)), &pairs).unwrap();
        let bound = outcome.bound(&mut |_| {}).unwrap();

        let report = &outcome.score.report;
        prop_assert!(report.weighted_completion >= bound.objective * (1.0 - 1e-6));
        prop_assert!(report.cores.iter().all(|core| core.sending <= 1.0 + 1e-6));
    }

    #[test]
    fn releases_read_off_a_clock_change_no_length_of_time(flows in flows(), method in methods()) {
        const EPOCH: f64 = 1.7e12;
        let run_from = |first| try_run(&file(&table(&flows, 1e-6, first)), &method).unwrap();
        let [from_zero, on_a_clock] = [0.0, EPOCH].map(run_from);
        let [bound_from_zero, bound] = [&from_zero, &on_a_clock].map(|run| run.bound(&mut |_| {}).unwrap());

        let report = &on_a_clock.score.report;
        prop_assert_eq!(report.weighted_cct, from_zero.score.report.weighted_cct);
        prop_assert_eq!(bound.cct, bound_from_zero.cct);
        prop_assert!(report.completions.iter().all(|&time| time >= EPOCH));
        prop_assert!(is_close(bound.objective, report.weighted_completion));

        let fabric = method.strip_prefix("method=").map_or("fabric=eps", |_| "delta=0");
        let verdict = verdict_on(&table(&flows, 1e-6, EPOCH), &circuits_file_of(&on_a_clock), fabric);
        prop_assert_eq!(verdict.violation_count, 0);
    }
}
