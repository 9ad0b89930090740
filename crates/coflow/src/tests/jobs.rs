//! What the page relies on: reuse, progress, narration, exports and experiments.

use serde_json::Value;

use super::*;
use crate::choice::Method;
use crate::export;
use crate::instance::Solved;
use crate::job::experiment::run_point;
use crate::observer::{Event, Progress, Stage};
use crate::refusal::{Cause, Limit};
use crate::sweep::{Plan, SweepAxis, Varied};

/// The result, and the stage of each report of progress.
fn watched(source: &Source, request: ScheduleRequest) -> (Result<Outcome, Refusal>, Vec<Stage>) {
    let mut stages = Vec::new();
    let mut note_stage = |progress: Progress| stages.push(progress.stage);
    let result = schedule(source, request, &mut note_stage);
    (result, stages)
}

/// Also checks that what is reused changes nothing.
fn solves_an_lp(source: &Source, pairs: &str, solved: &Solved) -> bool {
    let request = ScheduleRequest {
        solved: Some(solved.clone()),
        ..request(pairs)
    };
    let (result, stages) = watched(source, request);
    let outcome = result.unwrap();

    let afresh = run(source, pairs);
    assert_eq!(outcome.circuits, afresh.circuits);
    assert_eq!(outcome.score, afresh.score);
    stages.contains(&Stage::Minilp)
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

    let another_trace = Source::Sample(Sample::ThreeCoflows);
    assert!(solves_an_lp(&another_trace, "", &solved));
}

#[test]
fn a_score_does_not_depend_on_what_was_solved_before() {
    let with_both_lps = run(&CLASSROOM, "method=earliest-finish").solved;
    for pairs in ["method=paper", "order=wspt"] {
        assert!(!solves_an_lp(&CLASSROOM, pairs, &with_both_lps), "{pairs}");
    }
}

#[test]
fn a_trace_with_too_many_flows_is_refused_before_the_lp() {
    let request = ScheduleRequest::new(settings(""), Limits { circuits: 3 });
    let (result, stages) = watched(&CLASSROOM, request);

    let cause = result.unwrap_err().cause;
    assert!(matches!(cause, Cause::PastLimit(Limit::Circuits, _)));
    assert!(!stages.contains(&Stage::Minilp));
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

fn narrated(pairs: &str) -> Outcome {
    let request = ScheduleRequest {
        narrate: true,
        ..request(pairs)
    };
    schedule(&CLASSROOM, request, &mut |_| {}).unwrap()
}

/// A flow takes the core with the least bound, and waits only for a port that is held.
fn assert_has_its_reason(event: &Event) {
    match event {
        Event::Assigned {
            core,
            bounds_with_flow,
            ..
        } => {
            let chosen = bounds_with_flow[usize::from(*core)];
            assert!(bounds_with_flow.iter().all(|&bound| bound >= chosen));
        }
        Event::Dispatched { blocked, .. } => {
            for flow in blocked {
                assert!(flow.ingress_held_by.is_some() || flow.egress_held_by.is_some());
            }
        }
        Event::Booked { .. } | Event::Loads { .. } | Event::Ordered { .. } => {}
    }
}

fn circuits_started(event: &Event) -> usize {
    match event {
        Event::Dispatched { started, .. } => started.len(),
        Event::Booked { .. } => 1,
        Event::Assigned { .. } | Event::Loads { .. } | Event::Ordered { .. } => 0,
    }
}

#[test]
fn narration_accounts_for_every_decision_and_changes_none() {
    let rules = [
        "",
        "dispatch=one-by-one",
        "dispatch=reserve",
        "dispatch=sunflow",
        "dispatch=bvn",
        "fabric=eps",
        "method=earliest-finish",
    ];
    for pairs in rules {
        let outcome = narrated(pairs);
        assert_eq!(outcome.circuits, run(&CLASSROOM, pairs).circuits);

        outcome.events.iter().for_each(assert_has_its_reason);
        let starts: usize = outcome.events.iter().map(circuits_started).sum();
        assert_eq!(starts, outcome.circuits.len(), "{pairs}");
    }
}

#[test]
fn a_schedule_stops_at_the_circuit_limit() {
    for pairs in ["method=bvn-s", "method=sunflow", "fabric=eps"] {
        let request = ScheduleRequest::new(settings(pairs), Limits { circuits: 3010 });
        let refusal = schedule(&CLUSTER, request, &mut |_| {}).unwrap_err();
        assert_eq!(refusal.cause, Cause::PastLimit(Limit::Circuits, 3010));
    }
}

fn perfetto_events(outcome: &Outcome) -> Vec<Value> {
    let network = outcome.settings.network();
    let names = ["core", "in", "out"];
    let mut text = Vec::new();
    export::write_perfetto(
        &mut text,
        &outcome.workload,
        &network,
        &outcome.circuits,
        names,
    )
    .unwrap();

    let json: Value = serde_json::from_slice(&text).unwrap();
    json["traceEvents"].as_array().unwrap().clone()
}

#[test]
fn labels_stay_text_in_both_exports() {
    let trace = file("coflow,src,dst,size\n=1+1,\"<b>\"\"\",@x,10\n");
    let outcome = run(&trace, "rates=10");

    let mut table = Vec::new();
    export::write_circuits(&mut table, &outcome.workload, &outcome.circuits).unwrap();
    let table = String::from_utf8(table).unwrap();
    assert_eq!(
        table.lines().nth(1),
        Some("'=1+1,\"<b>\"\"\",'@x,1,0.0,9.0,10.0")
    );

    let events = perfetto_events(&outcome);
    assert_eq!(events[1]["args"]["name"], "in <b>\"");
    assert_eq!(events[4]["name"], "=1+1 (a)");
}

#[test]
fn the_table_of_coflows_is_as_worked_by_hand() {
    let trace = file("coflow,src,dst,size,weight,release\n=b,0,1,100,1,0\na,0,1,2,4,1\n");
    let outcome = run(&trace, "rates=10 delta=2 order=sebf");

    let mut table = Vec::new();
    export::write_coflows(&mut table, &outcome.workload, &outcome.score).unwrap();
    let table = String::from_utf8(table).unwrap();
    let [titles, long, short] = table.lines().collect::<Vec<_>>()[..] else {
        panic!("{table}");
    };
    assert_eq!(
        titles,
        "coflow,release,weight,flows,volume,class,place,alone,completion,cct,slowdown,\
         own,more_urgent,less_urgent,idle"
    );
    assert_eq!(
        long,
        "'=b,0.0,1.0,1,100.0,long-narrow,2,12.0,12.0,12.0,1.0,12.0,0.0,0.0,0.0"
    );
    assert!(
        short.starts_with("a,1.0,4.0,1,2.0,short-narrow,1,2.2,14.2,13.2,"),
        "{short}"
    );
    assert!(short.ends_with(",0.0,11.0,0.0"), "{short}");
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Slice {
    process: u64,
    thread: u64,
    start: u64,
    duration: u64,
}

impl Slice {
    fn of(event: &Value) -> Self {
        let nanoseconds = |name: &str| (1000.0 * event[name].as_f64().unwrap()).round() as u64;
        let whole = |key: &str| event[key].as_u64().unwrap();
        Self {
            process: whole("pid"),
            thread: whole("tid"),
            start: nanoseconds("ts"),
            duration: nanoseconds("dur"),
        }
    }
}

#[test]
fn perfetto_slices_keep_a_short_delta_and_never_overlap() {
    let outcome = run(&CLASSROOM, "rates=7,13 delta=0.0004 jitter=0.3");
    let mut events = perfetto_events(&outcome);
    events.retain(|event| event["ph"] == "X");
    let mut slices: Vec<Slice> = events.iter().map(Slice::of).collect();
    slices.sort_unstable();

    let set_ups = slices
        .iter()
        .filter(|slice| slice.duration.abs_diff(400) <= 1);
    assert_eq!(set_ups.count(), 2 * outcome.circuits.len());
    for slice in &slices {
        assert!(slice.process > 0 && slice.thread > 0);
    }
    for (slice, next) in slices.iter().zip(&slices[1..]) {
        assert!(slice.thread != next.thread || slice.start + slice.duration <= next.start);
    }
}

#[test]
fn a_cores_shares_come_from_its_circuits() {
    let trace = file("coflow,src,dst,size\na,1,1,60\na,1,2,20\n");
    let core = report(&trace, "rates=10 delta=2").cores[0];

    // Three ports for 12 ms; each circuit holds two of them.
    let shares = [core.sending, core.reconfiguring, core.idle];
    let port_times = shares.map(|share| (share * 36.0).round());
    assert_eq!(port_times, [16.0, 8.0, 12.0]);
}

fn axis(name: &str, values: &[&str]) -> SweepAxis {
    SweepAxis {
        varied: Varied::named(name).unwrap(),
        values: values.iter().map(|&value| value.into()).collect(),
    }
}

#[test]
fn a_sweep_point_gives_what_the_same_settings_give_alone() {
    let plan = Plan {
        methods: vec![Method::Paper, Method::BvnS],
        axes: vec![axis("cores", &["2", "5"]), axis("delta", &["1", "4", "9"])],
        seeds: 2,
        base: settings("weights=random"),
    };
    let points = plan.points().unwrap();
    assert_eq!(points.len(), 12);
    assert_eq!(points[9].position, [1, 1]);

    let loaded = CLASSROOM.load(&Default::default(), &mut |_| {}).unwrap();
    let runs = run_point(&loaded, &points[9], Limits::BROWSER, &mut |_| {});
    let measured = runs[1].result.as_ref().unwrap();

    let same_settings = "weights=random rates=10,15,20,25,30 delta=4 seed=2";
    let bvn = report(&CLASSROOM, &format!("{same_settings} method=bvn-s"));
    let paper = report(&CLASSROOM, &format!("{same_settings} method=paper"));
    assert_eq!(measured.report, bvn);
    assert_eq!(
        Ok(measured.bound.clone()),
        run(&CLASSROOM, same_settings).bound(&mut |_| {})
    );
    assert_eq!(
        measured.normalised,
        Some(bvn.weighted_completion / paper.weighted_completion)
    );
}
