//! What a change of settings runs, reuses and refuses.

use super::*;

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
fn a_method_that_is_its_own_rival_is_scheduled_once() {
    let mut bench = opened("sample=classroom&versus=paper");
    bench.set(Setting::Seed, "5");
    settle(&mut bench);

    assert!(bench.rival().is_some() && bench.rival() == bench.schedule());
    assert_eq!(bench.status(), BenchStatus::Settled);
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
