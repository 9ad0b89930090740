//! The coflow reducers, with their jobs run on the spot.

mod opening;
mod viewing;

use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_coflow::observer::Stage;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Setting;
use lockstep_present::saved::coflow_link::{CoflowLink, LONGEST_TEXT, TraceChoice};
use lockstep_present::saved::experiment_link::{Design, DesignPart, Study};
use lockstep_present::saved::explain_link::ExplainLink;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::text::{Lang, Worded};

use super::*;
use crate::jobs::{Job, Update, WithFiles, WorkerFailure};
use crate::playback::{Command, Position};

type File = Rc<[u8]>;
type Bench = Workbench<File>;

impl FileContent for File {
    fn from_bytes(bytes: &[u8]) -> Self {
        bytes.into()
    }
}

/// One flow, which takes 8 + 60/30 ms.
const ONE_FLOW: &str = "coflow,src,dst,size\na,0,1,60\n";
const ITS_CIRCUIT: &str = "coflow,src,dst,core,start,end,size\na,0,1,1,0,14,60\n";
const THREE_COFLOWS_OBJECTIVE: f64 = 130.0;

/// The job's output, and the stages that it went through.
fn perform<J: Job>(due: WithFiles<J, File>) -> (J::Output, Vec<Stage>) {
    let files = due.files.iter().map(|file| file.to_vec()).collect();
    let mut stages = Vec::new();
    let output = due
        .job
        .perform(files, &mut |progress| stages.push(progress.stage));
    (output, stages)
}

/// Runs jobs until none is due, and returns their stages.
fn settle(bench: &mut Bench) -> Vec<Stage> {
    let mut all_stages = Vec::new();
    for _ in 0..5 {
        if let Some(due) = bench.intake_due() {
            bench.receive_intake(&due, Update::Done(perform(due.clone()).0));
        }
        let Some(due) = bench.due() else {
            return all_stages;
        };
        let (output, stages) = perform(due.clone());
        bench.receive(&due, Update::Done(output));
        assert_ne!(
            bench.due(),
            Some(due),
            "the page would never start it again"
        );
        all_stages.extend(stages);
    }
    panic!("jobs keep coming");
}

fn opened(query: &str) -> Bench {
    let mut bench = Bench::open(CoflowLink::default(), &Parameters::parse(query), Vec::new());
    settle(&mut bench);
    bench
}

fn upload_of(slot: Slot, name: &str, text: &str) -> Upload<File> {
    Upload {
        slot,
        files: vec![(name.into(), text.as_bytes().into())],
        is_pasted: false,
    }
}

fn upload(bench: &mut Bench, slot: Slot, name: &str, text: &str) {
    let number = bench.begin_upload();
    bench.finish_upload(number, upload_of(slot, name, text));
    settle(bench);
}

/// Too long to ride in a link.
fn padded(text: &str) -> String {
    format!("#{}\n{text}", " ".repeat(LONGEST_TEXT))
}

fn objective(bench: &Bench) -> f64 {
    bench
        .schedule()
        .unwrap()
        .report()
        .unwrap()
        .weighted_completion
}

#[test]
fn a_refused_file_is_named_and_leaves_what_was_there() {
    let mut bench = opened("sample=three-coflows");
    upload(
        &mut bench,
        Slot::Trace,
        "bad.csv",
        &padded("coflow,src,dst,size\na,0,1,lots\n"),
    );

    assert!(
        matches!(bench.notice(), Some(CoflowNotice::FileRefused { name, .. }) if name == "bad.csv")
    );
    assert_eq!(
        bench.state().trace,
        TraceChoice::Sample(Sample::ThreeCoflows)
    );
    assert_eq!(bench.status(), BenchStatus::Settled);
    assert_eq!(objective(&bench), THREE_COFLOWS_OBJECTIVE);
    assert_eq!(bench.files_to_keep(), []);
}

#[test]
fn a_short_trace_rides_in_the_link_and_a_long_one_is_kept() {
    let mut bench = opened("sample=three-coflows");

    upload(&mut bench, Slot::Trace, "short.csv", ONE_FLOW);
    assert_eq!(
        bench.accepted_state().trace,
        TraceChoice::Text(ONE_FLOW.into())
    );
    assert_eq!(bench.files_to_keep(), []);

    upload(&mut bench, Slot::Trace, "long.csv", &padded(ONE_FLOW));
    assert_eq!(
        bench.accepted_state().trace,
        TraceChoice::File("long.csv".into())
    );
    assert_eq!(bench.files_to_keep()[0].2.name, "long.csv");
    assert_eq!(objective(&bench), 10.0);
}

#[test]
fn of_two_files_being_read_only_the_later_counts() {
    let mut bench = opened("sample=three-coflows");
    let earlier = bench.begin_upload();
    let later = bench.begin_upload();
    bench.finish_upload(later, upload_of(Slot::Trace, "later.csv", ONE_FLOW));
    bench.finish_upload(earlier, upload_of(Slot::Trace, "earlier.csv", ONE_FLOW));
    settle(&mut bench);

    assert_eq!(bench.state().trace_name(), "later.csv");
}

#[test]
fn a_trace_past_the_lps_limit_stays_for_another_order() {
    let rows: String = (0..6001)
        .map(|id| format!("{id},{},0,1\n", id % 50))
        .collect();
    let mut bench = opened("sample=three-coflows");
    upload(
        &mut bench,
        Slot::Trace,
        "many.csv",
        &format!("coflow,src,dst,size\n{rows}"),
    );
    assert_eq!(bench.status(), BenchStatus::Halted);

    bench.set(Setting::Order, "fifo");
    settle(&mut bench);
    assert_eq!(bench.schedule().unwrap().summary.coflows, 6001);
}

#[test]
fn a_cancelled_or_failed_job_waits_until_it_is_run_again() {
    let mut bench = opened("sample=three-coflows");
    bench.set(Setting::Delta, "2");
    assert_eq!(bench.status(), BenchStatus::Working(None));

    bench.cancel();
    assert_eq!((bench.status(), bench.due()), (BenchStatus::Halted, None));
    bench.run_again();
    bench.receive(&bench.due().unwrap(), Update::Failed(WorkerFailure::Died));
    assert_eq!((bench.status(), bench.due()), (BenchStatus::Halted, None));
    assert!(bench.is_stale() && objective(&bench) == THREE_COFLOWS_OBJECTIVE);

    bench.run_again();
    settle(&mut bench);
    assert_eq!(
        objective(&bench),
        objective(&opened("sample=three-coflows&delta=2"))
    );
}

#[test]
fn a_new_dispatch_rule_and_a_rival_reuse_the_lp() {
    let mut bench = opened("sample=classroom");
    bench.set(Setting::Dispatch, "reserve");
    bench.compare_with(Some(Method::BvnS));

    let stages = settle(&mut bench);
    assert!(stages.contains(&Stage::Dispatching) && !stages.contains(&Stage::Minilp));
    assert_eq!(bench.rival().unwrap().settings.method, Method::BvnS);
}

#[test]
fn a_bad_value_changes_nothing_and_packet_switches_bring_a_method_that_fits() {
    let mut bench = opened("sample=three-coflows&method=bvn-s&versus=sunflow");
    let before = bench.state().clone();
    bench.set(Setting::Delta, "-1");
    assert!(matches!(bench.notice(), Some(CoflowNotice::Refused(_))));
    assert_eq!(*bench.state(), before);

    bench.set(Setting::Fabric, "eps");
    assert_eq!(bench.notice(), None);
    assert_eq!(
        bench.state().parameters(),
        Parameters::parse("sample=three-coflows&fabric=eps")
    );
}

#[test]
fn a_file_that_storage_lacks_is_asked_for_and_gets_the_links_view() {
    let mut bench = opened("file=mine.csv&select=a");
    bench.finish_fetch(bench.file_to_fetch(Slot::Trace).unwrap(), None);
    assert_eq!(
        bench.notice(),
        Some(&CoflowNotice::FileNotHere("mine.csv".into()))
    );

    upload(&mut bench, Slot::Trace, "mine.csv", &padded(ONE_FLOW));
    assert_eq!(bench.state().view.selected.as_deref(), Some("a"));
}

fn exported(kind: ExportKind, bench: &Bench) -> String {
    let exporter = Exporter::start(kind, bench, SavedView::default(), Lang::En).unwrap();
    let (written, _) = perform(exporter.due().unwrap());
    String::from_utf8(written.unwrap().0).unwrap()
}

#[test]
fn a_session_brings_back_both_files_and_says_if_its_result_has_changed() {
    let mut saved = opened("sample=three-coflows");
    upload(&mut saved, Slot::Trace, "trace.csv", &padded(ONE_FLOW));
    upload(&mut saved, Slot::Circuits, "circuits.csv", ITS_CIRCUIT);
    let session = exported(ExportKind::Session, &saved);

    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "session.json", &session);
    assert_eq!(bench.notice(), None);
    assert_eq!(bench.files_to_keep(), saved.files_to_keep());
    assert_eq!(
        bench.rival().unwrap().report().unwrap().weighted_completion,
        14.0
    );

    let altered = session.replace("\"objective\": 10.0", "\"objective\": 9.0");
    upload(&mut bench, Slot::Trace, "session.json", &altered);
    assert!(matches!(
        bench.notice(),
        Some(CoflowNotice::ResultDiffers {
            saved: 9.0,
            now: 10.0,
            ..
        })
    ));
}

#[test]
fn a_workload_too_large_to_tell_goes_back_to_the_example() {
    let mut bench = Bench::open_to_explain(ExplainLink::read(&Parameters::parse("sample=cluster")));
    settle(&mut bench);

    assert_eq!(bench.notice(), Some(&CoflowNotice::TooLargeToTell));
    assert_eq!(objective(&bench), THREE_COFLOWS_OBJECTIVE);
}

#[test]
fn a_point_is_run_once_for_all_studies_and_pages() {
    let query = "sample=classroom&methods=paper&seeds=2&vary.delta=4,8&vary.cores=3&vary.ports=4&vary.coflows=4";
    let notebook = Notebook::default();
    let open = || {
        Lab::open(
            &Parameters::parse(query),
            &Parameters::default(),
            notebook.clone(),
        )
    };
    let (mut lab, mut bench) = open();
    settle(&mut bench);
    let base = bench.accepted_problem().unwrap();

    // δ = 8 and K = 3 are both the base itself.
    lab.run_all(&base.job.settings).unwrap();
    let LabProgress { due, total } = lab.take_stock(&base);
    assert_eq!(total, 2 * 4);
    for job in due {
        assert_eq!(
            lab.receive(&job, Update::Done(perform(job.clone()).0)),
            None
        );
    }

    let (mut lab, _) = open();
    lab.show(Study::Delta);
    let results = lab.results(&base).unwrap();
    let points: Vec<_> = results
        .by_value
        .concat()
        .iter()
        .map(|trial| trial.point)
        .collect();
    assert_eq!(points, [0, 1, 2, 3]);
    assert!(results.is_complete && results.detailed == 1);
}

#[test]
fn the_answer_to_earlier_settings_is_not_taken_for_the_later_ones() {
    let mut bench = opened("sample=three-coflows");
    bench.set(Setting::Delta, "1");
    let overtaken = bench.due().unwrap();
    bench.set(Setting::Delta, "2");

    bench.receive(&overtaken, Update::Done(perform(overtaken.clone()).0));
    assert!(bench.is_stale() && objective(&bench) == THREE_COFLOWS_OBJECTIVE);
}

#[test]
fn a_cores_rate_may_have_a_decimal_comma_and_the_last_core_stays() {
    let mut bench = opened("sample=three-coflows&rates=10");
    bench.remove_core();
    assert!(bench.notice().is_some());

    bench.add_core();
    bench.set_rate(0, "2,5");
    bench.set_rate(1, "3 4");
    assert!(bench.notice().is_some());
    assert_eq!(bench.state().settings.rates, [2.5, 10.0]);
}

#[test]
fn a_change_made_at_the_last_step_shows_its_result_and_any_other_starts_again() {
    let link = ExplainLink::read(&Parameters::parse("step=3"));
    let mut explanation = Explanation::opening_at(link.step);
    let mut bench = Bench::open_to_explain(link);
    let mut step_with_delta = |delta, explanation: &mut Explanation| {
        bench.set(Setting::Delta, delta);
        settle(&mut bench);
        explanation.follow(bench.schedule().unwrap());
        explanation.playback().at().step
    };

    assert_eq!(step_with_delta("8", &mut explanation), 3);
    assert_eq!(step_with_delta("8", &mut explanation), 3);
    assert_eq!(step_with_delta("4", &mut explanation), 0);

    explanation.play(Command::Seek(Position::whole(usize::MAX)));
    assert_eq!(
        step_with_delta("2", &mut explanation),
        explanation.decisions().unwrap().last_step()
    );
}

#[test]
fn a_method_that_is_its_own_rival_is_scheduled_once() {
    let mut bench = opened("sample=classroom&versus=paper");
    bench.set(Setting::Seed, "5");
    settle(&mut bench);

    assert!(bench.rival().is_some() && bench.rival() == bench.schedule());
    assert_eq!(bench.status(), BenchStatus::Settled);
}

#[test]
fn a_short_trace_keeps_its_name_in_the_link() {
    let mut bench = opened("sample=three-coflows");
    upload(&mut bench, Slot::Trace, "short.csv", ONE_FLOW);

    let mut reloaded = CoflowLink::default();
    reloaded.apply(&bench.state_to_keep().parameters());
    assert_eq!(reloaded.trace_name(), "short.csv");
}

#[test]
fn settings_that_were_cancelled_are_what_the_link_and_a_session_hold() {
    let mut bench = opened("sample=three-coflows");
    bench.set(Setting::Delta, "2");
    bench.cancel();
    assert_eq!(bench.state_to_keep().settings.delta, 2.0);

    let table = Exporter::start(ExportKind::Circuits, &bench, SavedView::default(), Lang::En);
    assert_eq!(table.err(), Some(CoflowNotice::NotRun));

    let session = exported(ExportKind::Session, &bench);
    let mut reopened = opened("sample=classroom");
    upload(&mut reopened, Slot::Trace, "session.json", &session);
    assert_eq!(reopened.notice(), None);
    assert_eq!(
        objective(&reopened),
        objective(&opened("sample=three-coflows&delta=2"))
    );
}

#[test]
fn a_dropped_file_with_the_columns_of_circuits_is_checked() {
    let bench = opened("sample=three-coflows");
    let slots =
        [ONE_FLOW, ITS_CIRCUIT].map(|text| bench.slot_for_dropped("a.csv", text.as_bytes()));
    assert_eq!(slots, [Slot::Trace, Slot::Circuits]);
}

#[test]
fn a_refused_value_is_quoted_as_typed_under_its_controls_label() {
    let mut bench = opened("sample=three-coflows");
    for typed in ["", "1,000"] {
        bench.set_rate(1, typed);
        let message = bench.notice().unwrap().words(Lang::En);
        assert!(
            message.contains("“Core 2”") && message.contains(typed),
            "{message}"
        );
        assert_eq!(bench.state().settings.rates, [10.0, 20.0, 30.0]);
    }

    let mut design = Design::default();
    for typed in ["many", "0", "2.5", "99"] {
        let refusal = design
            .set(DesignPart::Values(Study::Cores), typed)
            .unwrap_err();
        let message = CoflowNotice::Refused(refusal).words(Lang::En);
        assert!(
            !message.contains("vary") && !message.contains("for cores"),
            "{message}"
        );
    }
}

#[test]
fn the_bound_is_found_after_the_schedule_and_once_for_all_methods() {
    let mut bench = Bench::open(
        CoflowLink::default(),
        &Parameters::parse("sample=classroom"),
        Vec::new(),
    );
    let mut search = BoundSearch::default();
    search.follow(&bench);
    assert_eq!(search.due(), None);

    settle(&mut bench);
    search.follow(&bench);
    let due = search.due().unwrap();
    assert_eq!(
        search.receive(&due, Update::Done(perform(due.clone()).0)),
        None
    );
    let found = search.status().clone();
    assert!(found.bound().is_some());

    let mut status_after = |setting, text| {
        bench.set(setting, text);
        settle(&mut bench);
        search.follow(&bench);
        search.status().clone()
    };
    assert_eq!(status_after(Setting::Method, "wspt-order"), found);
    assert_eq!(
        status_after(Setting::Delta, "2"),
        BoundStatus::Searching(None)
    );
}
