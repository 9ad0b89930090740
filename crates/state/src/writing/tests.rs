//! The writer, with its jobs run on the spot.

use lockstep_present::catalogue::gallery::Example;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::text::Lang;
use lockstep_present::text::sorting::programs::verdict_words;
use lockstep_sorting::refusal::Refusal;

use super::{CheckStatus, Writer};
use crate::jobs::{Job, Update};
use crate::sorting::SortNotice;

const DEADLOCK: &str = "machine line\nneeds p = 2\nsort_block()\nsend(1 - id, block)";

fn done<J: Job>(job: &J) -> Update<J::Output> {
    Update::Done(job.clone().perform(Vec::new(), &mut |_| {}))
}

/// Runs the jobs that are due, and returns the page's address.
fn settle(writer: &mut Writer) -> String {
    if let Some(job) = writer.due() {
        writer.receive(&job, done(&job));
    }
    writer.steer(|stepper| {
        while let Some(job) = stepper.due() {
            stepper.receive(&job, done(&job));
        }
    });
    writer.link().unwrap().fragment()
}

fn opened(query: &str) -> Writer {
    let mut writer = Writer::open(&Parameters::parse(query), None, Lang::En);
    settle(&mut writer);
    writer
}

fn kind_and_step(writer: &Writer) -> (&'static str, usize) {
    let kind = writer.current_run().unwrap().run.verdict().unwrap().kind();
    (kind, writer.stepper().unwrap().playback().at().step)
}

#[test]
fn a_link_comes_before_a_draft_and_a_draft_before_the_starter() {
    let text_of = |query, draft: Option<&str>| {
        let writer = Writer::open(&Parameters::parse(query), draft.map(String::from), Lang::Es);
        (writer.text().to_owned(), writer.notice().is_some())
    };
    assert_eq!(text_of("program=x", Some("mine")), ("x".into(), false));
    assert_eq!(text_of("example=none", Some("mine")), ("mine".into(), true));
    assert_eq!(
        text_of("", None),
        (Example::starter().text(Lang::Es), false)
    );
}

#[test]
fn the_link_follows_the_text_and_keeps_the_input_even_if_the_text_is_refused() {
    let mut writer = opened("example=odd-even&keys=3,1,2&step=2");
    assert_eq!(
        settle(&mut writer),
        "#/write?example=odd-even&keys=3,1,2&step=2"
    );

    writer.edit("machine".into());
    writer.run();
    assert_eq!(settle(&mut writer), "#/write?program=machine&keys=3,1,2");
    assert!(writer.refusals() == 1 && writer.current_run().is_none());

    let mut reloaded = opened("program=machine&keys=3,1,2");
    reloaded.edit("machine single".into());
    reloaded.run();
    assert_eq!(
        settle(&mut reloaded),
        "#/write?program=machine+single&keys=3,1,2&step=1"
    );
}

#[test]
fn a_wrong_run_opens_at_its_fault_on_a_machine_that_suits_it() {
    let mut writer = opened("example=odd-even&keys=4,3,2,1&p=4");
    writer.edit(DEADLOCK.into());
    writer.run();
    settle(&mut writer);
    assert_eq!(
        (kind_and_step(&writer), writer.notice()),
        (("deadlock", 2), None)
    );

    writer.edit("machine single\nneeds n = 3".into());
    writer.run();
    settle(&mut writer);
    assert_eq!(writer.current_run().unwrap().run.input.len(), 3);
    assert!(matches!(writer.notice(), Some(SortNotice::OtherKeys(_))));
}

#[test]
fn check_opens_its_counterexample_and_an_edit_forgets_it() {
    let mut writer = opened("example=ties");
    assert_eq!(kind_and_step(&writer), ("sorted", 0));

    writer.start_check();
    assert_eq!(settle(&mut writer), "#/write?example=ties&keys=1,1&step=2");
    assert_eq!(kind_and_step(&writer), ("write-conflict", 2));

    writer.start_check();
    let job = writer.due().unwrap();
    writer.edit(DEADLOCK.into());
    writer.receive(&job, done(&job));
    assert!(*writer.check_status() == CheckStatus::Unasked && writer.due().is_none());
}

#[test]
fn the_users_own_keys_come_back_once_check_passes() {
    let mut writer = opened("example=digits&keys=5,4,3");
    for _ in 0..2 {
        writer.start_check();
        settle(&mut writer);
        assert!(writer.is_on_a_counterexample() && writer.marking().unwrap().solved().is_none());
    }

    writer.edit(
        writer
            .text()
            .replace("digits - 1 downto 0", "0 to digits - 1"),
    );
    writer.start_check();
    assert!(settle(&mut writer).ends_with("&keys=5,4,3"));
    assert_eq!(writer.marking().unwrap().solved().unwrap().id, "digits");
}

#[test]
fn a_challenge_is_not_met_by_raising_its_budget() {
    let mut writer = opened("example=four-in-three");
    writer.edit(writer.text().replace("rounds 3", "rounds 4"));
    writer.start_check();
    settle(&mut writer);

    let marking = writer.marking().unwrap();
    assert!(
        marking.solved().is_none()
            && marking
                .text(false, Lang::En)
                .plain()
                .contains("budget rounds 3")
    );
}

#[test]
fn a_verdict_names_what_was_left_out() {
    let advice = |program: &str| {
        let writer = opened(&format!(
            "program=machine line%0A{program}&keys=2,1,4,3&p=2"
        ));
        let run = &writer.current_run().unwrap().run;
        verdict_words(run.verdict().unwrap(), run, Lang::En)
            .advice
            .plain()
    };
    assert!(advice("procedure mine()%0A  mine()").contains("mine is never called"));
    assert!(
        advice("if id = 0 then compare_split_min(1)%0Aelse compare_split_max(0)")
            .contains("sort_block()")
    );
}

#[test]
fn only_an_untouched_example_changes_its_language() {
    let mut writer = opened("example=odd-even&step=3");
    writer.follow_language(Lang::Es);
    settle(&mut writer);
    assert_eq!(
        writer.text(),
        Example::named("odd-even").unwrap().text(Lang::Es)
    );
    assert_eq!(kind_and_step(&writer), ("sorted", 3));

    let touched = format!("{}\n", writer.text());
    writer.edit(touched.clone());
    writer.follow_language(Lang::En);
    assert_eq!(writer.text(), touched);
}

#[test]
fn a_file_that_is_no_text_leaves_the_program_as_it_is() {
    let mut writer = opened("");
    let utf16: Vec<_> = "\u{feff}a\r\nñ"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let link = writer.take_file("a.lock".into(), Some(&utf16)).unwrap();
    assert_eq!(link.parameters.get("program"), Some("a\nñ"));

    assert_eq!(writer.take_file("a.png".into(), Some(b"\x89PNG\0\0")), None);
    assert!(matches!(
        writer.notice(),
        Some(SortNotice::Refused(Refusal::Mistake(_)))
    ));
}
