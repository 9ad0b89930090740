//! Files that are given to a workbench, and sessions.

use super::*;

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
fn an_order_or_cores_replace_that_stage_on_the_other_side() {
    let mut bench = opened("method=paper-reserve&rates=10,20&delta=1");
    upload(
        &mut bench,
        Slot::Trace,
        "two.csv",
        "coflow,src,dst,size\na,0,1,20\nb,0,1,200\n",
    );
    let mut rival_with = |name: &str, text: &str| {
        assert_eq!(
            bench.slot_for_dropped(name, text.as_bytes()),
            Slot::Circuits
        );
        upload(&mut bench, Slot::Circuits, name, text);
        let schedules = [bench.schedule(), bench.rival()].map(|side| side.unwrap().clone());
        let versus = bench.accepted_state().versus.as_ref();
        let rival = Subject::for_each(&schedules, versus, Default::default(), Lang::En).remove(1);
        (
            rival.name,
            rival.explored.report().unwrap().completions.clone(),
        )
    };

    let by_order = rival_with("order.txt", "b\na\n");
    assert_eq!(
        by_order,
        ("order.txt → prefix → reserve".into(), vec![3.0, 11.0])
    );
    let by_cores = rival_with("cores.csv", "coflow,src,dst,core\na,0,1,1\nb,0,1,1\n");
    assert_eq!(
        by_cores,
        ("lp → cores.csv → reserve".into(), vec![3.0, 24.0])
    );

    upload(&mut bench, Slot::Circuits, "typo.txt", "b\nc\n");
    let message = bench.notice().unwrap().words(Lang::En);
    assert!(
        message.starts_with("typo.txt") && message.contains("line 2"),
        "{message}"
    );
}
