//! The scheduler step by step.

use super::*;

#[test]
fn a_workload_too_large_to_tell_goes_back_to_the_example() {
    let mut bench = Bench::open_to_explain(ExplainLink::read(&Parameters::parse("sample=cluster")));
    settle(&mut bench);

    assert_eq!(bench.notice(), Some(&CoflowNotice::TooLargeToTell));
    assert_eq!(objective(&bench), THREE_COFLOWS_OBJECTIVE);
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
