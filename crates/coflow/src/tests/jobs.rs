//! What the page relies on: reuse, progress, narration, exports and experiments.

use crate::export;
use serde_json::Value;

use super::*;
use crate::choice::Method;
use crate::instance::Solved;
use crate::job::experiment::run_point;
use crate::observer::Event;
use crate::observer::Stage;
use crate::refusal::{Cause, Limit};
use crate::samples::Sample;
use crate::sweep::{Plan, SweepAxis, Varied};

const CLASSROOM: Source = Source::Sample(Sample::Classroom);

/// Also checks that what is reused changes nothing.
fn solves_an_lp(source: &Source, pairs: &str, solved: &Solved) -> bool {
    let request = ScheduleRequest {
        solved: Some(solved.clone()),
        ..ScheduleRequest::new(settings(pairs), Limits::BROWSER)
    };
    let mut has_solved = false;
    let outcome = schedule(source, request, &mut |progress| {
        has_solved |= progress.stage == Stage::Minilp
    })
    .unwrap();

    let afresh = run(source, pairs);
    assert_eq!(outcome.circuits, afresh.circuits);
    assert_eq!(outcome.score, afresh.score);
    has_solved
}

#[test]
fn an_lp_is_reused_exactly_while_it_is_for_the_same_instance() {
    let solved = run(&CLASSROOM, "").solved;
    for pairs in ["dispatch=reserve", "method=load-only"] {
        assert!(!solves_an_lp(&CLASSROOM, pairs, &solved), "{pairs}");
    }
    for pairs in ["delta=2", "release=zero", "method=earliest-finish"] {
        assert!(solves_an_lp(&CLASSROOM, pairs, &solved), "{pairs}");
    }
    assert!(solves_an_lp(
        &Source::Sample(Sample::ThreeCoflows),
        "",
        &solved
    ));
}

#[test]
fn a_score_does_not_depend_on_what_was_solved_before() {
    let with_both_lps = run(&CLASSROOM, "method=earliest-finish").solved;
    for pairs in ["method=paper", "order=wspt"] {
        assert!(!solves_an_lp(&CLASSROOM, pairs, &with_both_lps), "{pairs}");
    }
}

fn narrated(pairs: &str) -> Outcome {
    schedule(
        &CLASSROOM,
        ScheduleRequest {
            narrate: true,
            ..ScheduleRequest::new(settings(pairs), Limits::BROWSER)
        },
        &mut |_| {},
    )
    .unwrap()
}

#[test]
fn a_trace_with_too_many_flows_is_refused_before_the_lp() {
    let (request, mut stages) = (
        ScheduleRequest::new(settings(""), Limits { circuits: 3 }),
        Vec::new(),
    );
    let refusal = schedule(&CLASSROOM, request, &mut |progress| {
        stages.push(progress.stage)
    })
    .unwrap_err();
    assert!(
        matches!(refusal.cause, Cause::PastLimit(Limit::Circuits, _))
            && !stages.contains(&Stage::Minilp)
    );
}

#[test]
fn simple_orders_and_percentiles_are_as_worked_by_hand() {
    // One port and one core, so that the coflows take 30, 10 and 20 ms in turn.
    let trace = file("coflow,src,dst,size,weight\na,0,0,30,6\nb,0,0,10,1\nc,0,0,20,3\n");
    let by = |order: &str| run(&trace, &format!("rates=1 delta=0 order={order}"));
    let orders = ["fifo", "sebf", "wspt", "bssi"].map(|order| by(order).score.priorities.order);
    assert_eq!(orders, [[0, 1, 2], [1, 2, 0], [0, 2, 1], [0, 2, 1]]);
    let report = by("sebf").score.report;
    assert_eq!(
        [report.mean, report.p95, report.p99],
        [100.0 / 3.0, 60.0, 60.0]
    );
}

#[test]
fn narration_accounts_for_every_decision_and_changes_none() {
    for pairs in [
        "",
        "dispatch=one-by-one",
        "dispatch=reserve",
        "dispatch=sunflow",
        "dispatch=bvn",
        "fabric=eps",
        "method=earliest-finish",
    ] {
        let outcome = narrated(pairs);
        assert_eq!(outcome.circuits, run(&CLASSROOM, pairs).circuits);
        let mut starts = 0;
        for event in &outcome.events {
            match event {
                Event::Assigned {
                    core,
                    bounds_with_flow,
                    ..
                } => {
                    assert!(
                        bounds_with_flow
                            .iter()
                            .all(|&bound| bound >= bounds_with_flow[usize::from(*core)])
                    );
                }
                Event::Dispatched {
                    started, blocked, ..
                } => {
                    starts += started.len();
                    assert!(
                        blocked
                            .iter()
                            .all(|flow| flow.ingress_held_by.or(flow.egress_held_by).is_some())
                    );
                }
                Event::Booked { .. } => starts += 1,
                Event::Loads { .. } | Event::Ordered { .. } => {}
            }
        }
        assert_eq!(starts, outcome.circuits.len(), "{pairs}");
    }
}

#[test]
fn a_schedule_stops_at_the_circuit_limit() {
    for pairs in ["method=bvn-s", "method=sunflow", "fabric=eps"] {
        let request = ScheduleRequest::new(settings(pairs), Limits { circuits: 3010 });
        let refusal = schedule(&Source::Sample(Sample::Cluster), request, &mut |_| {}).unwrap_err();
        assert_eq!(refusal.cause, Cause::PastLimit(Limit::Circuits, 3010));
    }
}

#[test]
fn labels_stay_text_in_both_exports() {
    let outcome = run(
        &file("coflow,src,dst,size\n=1+1,\"<b>\"\"\",@x,10\n"),
        "rates=10",
    );
    let (mut table, mut perfetto) = (Vec::new(), Vec::new());
    export::write_circuits(&mut table, &outcome.workload, &outcome.circuits).unwrap();
    export::write_perfetto(
        &mut perfetto,
        &outcome.workload,
        &outcome.settings.network(),
        &outcome.circuits,
        ["core", "in", "out"],
    )
    .unwrap();
    assert_eq!(
        String::from_utf8(table).unwrap().lines().nth(1),
        Some("'=1+1,\"<b>\"\"\",'@x,1,0.0,9.0,10.0")
    );
    let events = serde_json::from_slice::<Value>(&perfetto).unwrap()["traceEvents"].take();
    assert_eq!(
        (&events[1]["args"]["name"], &events[4]["name"]),
        (&"in <b>\"".into(), &"=1+1 (a)".into())
    );
}

#[test]
fn perfetto_slices_are_whole_microseconds_that_never_overlap() {
    let (outcome, mut text) = (
        run(&CLASSROOM, "rates=7,13 delta=0.0007 jitter=0.3"),
        Vec::new(),
    );
    export::write_perfetto(
        &mut text,
        &outcome.workload,
        &outcome.settings.network(),
        &outcome.circuits,
        ["core", "in", "out"],
    )
    .unwrap();
    let trace: Value = serde_json::from_slice(&text).unwrap();
    let slices = trace["traceEvents"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|event| event["ph"] == "X");
    let mut slices: Vec<[u64; 4]> = slices
        .map(|event| ["pid", "tid", "ts", "dur"].map(|key| event[key].as_u64().unwrap()))
        .collect();
    slices.sort_unstable();
    assert!(
        slices.len() >= 2 * outcome.circuits.len()
            && slices.iter().all(|slice| slice[0] > 0 && slice[1] > 0)
    );
    assert!(
        slices
            .windows(2)
            .all(|pair| pair[0][1] != pair[1][1] || pair[0][2] + pair[0][3] <= pair[1][2])
    );
}

#[test]
fn a_cores_shares_come_from_its_circuits() {
    let core = run(
        &file("coflow,src,dst,size\na,1,1,60\na,1,2,20\n"),
        "rates=10 delta=2",
    )
    .score
    .report
    .cores[0];
    // Three ports for 12 ms; each circuit holds two of them.
    assert_eq!(
        [core.sending, core.reconfiguring, core.idle].map(|share| (share * 36.0).round()),
        [16.0, 8.0, 12.0]
    );
}

#[test]
fn a_sweep_point_gives_what_the_same_settings_give_alone() {
    let axis = |name: &str, values: &[&str]| SweepAxis {
        varied: Varied::named(name).unwrap(),
        values: values.iter().map(|&value| value.into()).collect(),
    };
    let axes = vec![axis("cores", &["2", "5"]), axis("delta", &["1", "4", "9"])];
    let plan = Plan {
        methods: vec![Method::Paper, Method::BvnS],
        axes,
        seeds: 2,
        base: settings("weights=random"),
    };
    let points = plan.points().unwrap();
    assert_eq!((points.len(), &points[9].position[..]), (12, &[1, 1][..]));
    let runs = run_point(
        &CLASSROOM.load(None, &mut |_| {}).unwrap(),
        &points[9],
        Limits::BROWSER,
        &mut |_| {},
    );
    let alone = |method: &str| {
        run(
            &CLASSROOM,
            &format!("weights=random rates=10,15,20,25,30 delta=4 seed=2 method={method}"),
        )
        .score
        .report
    };
    let measured = runs[1].result.as_ref().unwrap();
    assert_eq!(measured.report, alone("bvn-s"));
    assert_eq!(
        measured.normalised,
        Some(alone("bvn-s").weighted_completion / alone("paper").weighted_completion)
    );
}
