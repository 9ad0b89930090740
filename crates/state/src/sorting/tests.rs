//! The sorting reducers, with their jobs run on the spot.

use lockstep_present::catalogue::cost_study::Against;
use lockstep_present::saved::lineup_link::LineupEdit;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::AlgorithmPath;
use lockstep_present::scene::Picked;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::settings::Setting;

use super::*;
use crate::jobs::{Job, Update, WorkerFailure};
use crate::playback::Command;

fn done<J: Job>(job: &J) -> Update<J::Output> {
    Update::Done(job.clone().perform(Vec::new(), &mut |_| {}))
}

/// Runs jobs until none is due, and returns the page's address.
fn settle(stepper: &mut Stepper) -> String {
    for _ in 0..5 {
        match stepper.due() {
            Some(job) => stepper.receive(&job, done(&job)),
            None => return stepper.link().unwrap().fragment(),
        }
    }
    panic!("jobs keep coming");
}

fn opened(algorithm: Algorithm, query: &str) -> Stepper {
    let mut stepper = Stepper::open(&AlgorithmPath::Known(algorithm), &Parameters::parse(query));
    settle(&mut stepper);
    stepper
}

#[test]
fn a_cost_keeps_the_place_and_new_keys_start_again() {
    let mut stepper = opened(Algorithm::OddEven, "step=2");

    stepper.set(Setting::Ts, "5");
    assert_eq!(settle(&mut stepper), "#/sort/odd-even?ts=5&step=2");

    stepper.set(Setting::Keys, "3 1 2");
    assert_eq!(settle(&mut stepper), "#/sort/odd-even?keys=3,1,2&ts=5");
}

#[test]
fn a_refused_change_starts_nothing_and_loses_nothing() {
    let mut stepper = opened(Algorithm::Bubble, "keys=3,1,2&step=1");
    stepper.set(Setting::N, "65");

    assert!(matches!(
        stepper.notice(),
        Some(SortNotice::Refused(Refusal::TooManyKeys { .. }))
    ));
    assert_eq!(stepper.status(), StepperStatus::Ready);
    assert_eq!(settle(&mut stepper), "#/sort/bubble?keys=3,1,2&step=1");
}

#[test]
fn more_keys_than_the_machine_holds_get_a_larger_one() {
    let mut stepper = opened(Algorithm::Radix, "keys=3,1&p=2");
    stepper.set(Setting::N, "5");

    assert_eq!(settle(&mut stepper), "#/sort/radix?preset=random&n=5");
}

#[test]
fn keys_that_one_algorithm_refuses_come_back_with_the_next() {
    let mut stepper = opened(Algorithm::Bubble, "keys=3,1,2");

    stepper.switch_to(Algorithm::CompareExchange);
    assert!(matches!(
        stepper.notice(),
        Some(SortNotice::ExampleInstead(_))
    ));
    assert_eq!(settle(&mut stepper), "#/sort/compare-exchange");

    stepper.switch_to(Algorithm::Rank);
    assert_eq!(settle(&mut stepper), "#/sort/rank?keys=3,1,2");
}

#[test]
fn a_failure_goes_back_to_the_run_on_screen_or_waits_to_be_tried_again() {
    let path = AlgorithmPath::Known(Algorithm::Bubble);
    let mut stepper = Stepper::open(&path, &Parameters::parse("step=3"));
    let fail = |stepper: &mut Stepper| {
        stepper.receive(&stepper.due().unwrap(), Update::Failed(WorkerFailure::Died));
    };

    fail(&mut stepper);
    assert!(matches!(stepper.status(), StepperStatus::Failed { .. }) && stepper.due().is_none());
    stepper.try_again();
    assert_eq!(settle(&mut stepper), "#/sort/bubble?step=3");

    stepper.shuffle();
    fail(&mut stepper);
    assert_eq!(stepper.status(), StepperStatus::Ready);
    assert_eq!(stepper.request(), &stepper.shown().unwrap().request);
}

#[test]
fn clicking_a_key_that_lost_its_write_makes_it_win_and_then_follows_it() {
    let mut stepper = opened(Algorithm::QuicksortPram, "winners=1:7&step=1");

    stepper.pick(Picked::Key(2));
    assert_eq!(
        settle(&mut stepper),
        "#/sort/quicksort-pram?winners=1:2&step=1"
    );

    stepper.pick(Picked::Key(2));
    assert_eq!(stepper.followed(), Some(2));
}

#[test]
fn an_impossible_winner_and_step_in_a_link_are_both_reported() {
    let stepper = opened(Algorithm::QuicksortPram, "winners=1:3,2:3&step=999");

    assert!(matches!(stepper.notice(), Some(SortNotice::Ignored(reasons)) if reasons.len() == 2));
    assert_eq!(stepper.request().settings.text(Setting::Winners), "1:3");
    assert!(stepper.playback().is_at_end());
}

fn settle_race(race: &mut Race) {
    for job in race.due() {
        race.receive(&job, done(&job));
    }
    assert_eq!(race.due(), []);
}

#[test]
fn a_race_gives_both_sides_the_same_keys_and_one_clock() {
    let mut race = Race::open(&Parameters::parse("a=bubble&b=odd-even"));
    settle_race(&mut race);

    let Runners {
        sides: [first, second],
        ticks,
    } = race.shown().unwrap();
    assert_eq!(first.run.input, second.run.input);
    assert_eq!(
        ticks.last(),
        Some(&[first.run.last_step(), second.run.last_step()])
    );
    assert_eq!(race.playback().last_step(), ticks.len() - 1);
}

#[test]
fn a_change_that_one_side_refuses_stays_until_a_second_one_suits_both() {
    let mut race = Race::open(&Parameters::parse("a=bubble&b=bubble&keys=3,1,2"));
    assert_eq!(race.due().len(), 1, "both sides want the same run");
    settle_race(&mut race);
    race.play(Command::Forward);

    race.edit(&LineupEdit::Sorter {
        side: 1,
        sorter: Algorithm::CompareExchange.into(),
    });
    assert!(race.notice().is_some() && race.link().is_none() && race.due().is_empty());

    race.edit(&LineupEdit::All {
        setting: Setting::Keys,
        text: "5 4".into(),
    });
    settle_race(&mut race);
    assert_eq!(
        race.link().unwrap().fragment(),
        "#/compare?a=bubble&b=compare-exchange&keys=5,4"
    );
}

#[test]
fn a_cost_study_counts_each_run_once_and_carries_on_after_a_cancel() {
    let mut study = CostStudy::open(&Parameters::parse("a=bubble&b=rank&n=8"));
    assert_eq!(study.status(), CostStatus::Counting { done: 0, total: 6 });

    let smallest = study.due().remove(0);
    study.receive(&smallest, done(&smallest));
    study.cancel();
    assert_eq!(
        (study.status(), study.due()),
        (CostStatus::Cancelled, vec![])
    );

    study.carry_on();
    assert_eq!(study.due().len(), 5);
    for job in study.due() {
        study.receive(&job, done(&job));
    }
    // For these two p follows from n, so the other axis has the same runs.
    study.set_against(Against::Keys);
    assert_eq!(study.status(), CostStatus::Done);
    assert_eq!(Vec::from_iter(study.counted().iter().map(Vec::len)), [3, 3]);
}

#[test]
fn a_cost_study_takes_four_algorithms_and_keeps_its_runs_for_the_map() {
    let mut study = CostStudy::open(&Parameters::parse("a=odd-even&b=bubble&n=32"));
    while let Some(edit) = study.addition() {
        study.edit(&edit);
    }
    study.edit(&LineupEdit::Remove { side: 2 });
    for job in study.due() {
        study.receive(&job, done(&job));
    }
    assert_eq!(study.status(), CostStatus::Done);

    // Bubble sort has no map. The other two have p up to n, for n = 16 and for n = 32.
    study.set_view(CostView::Map);
    assert_eq!(
        study.status(),
        CostStatus::Counting {
            done: 12,
            total: 22
        }
    );
    assert_eq!(
        study.link().fragment(),
        "#/cost?a=odd-even&b=bubble&c=sample&preset=random&n=32&against=p&view=map"
    );
}

#[test]
fn the_run_of_earlier_keys_is_not_taken_for_the_later_ones() {
    let mut stepper = opened(Algorithm::Bubble, "");
    stepper.set(Setting::Keys, "2 1");
    let overtaken = stepper.due().unwrap();
    stepper.set(Setting::Keys, "4 3");

    stepper.receive(&overtaken, done(&overtaken));
    assert_eq!(settle(&mut stepper), "#/sort/bubble?keys=4,3");
}

#[test]
fn a_press_made_while_a_run_is_on_its_way_moves_that_run() {
    let mut stepper = opened(Algorithm::Bubble, "keys=3,1,2&step=2");
    stepper.switch_to(Algorithm::OddEven);
    stepper.play(Command::Forward);
    assert_eq!(settle(&mut stepper), "#/sort/odd-even?keys=3,1,2&step=1");

    let mut race = Race::open(&Parameters::parse("a=bubble&b=odd-even"));
    race.play(Command::Forward);
    settle_race(&mut race);
    assert_eq!(race.playback().at().step, 1);
}

#[test]
fn a_cost_changed_while_a_run_is_on_its_way_keeps_that_runs_place() {
    let mut stepper = opened(Algorithm::Bubble, "preset=random&n=16&step=40");
    stepper.switch_to(Algorithm::OddEven);
    stepper.play(Command::Forward);
    stepper.set(Setting::Ts, "5");

    assert_eq!(
        settle(&mut stepper),
        "#/sort/odd-even?preset=random&n=16&ts=5&step=1"
    );
    assert_eq!(stepper.notice(), None);
}

#[test]
fn a_winner_picked_in_a_run_that_is_being_replaced_is_ignored() {
    let mut stepper = opened(Algorithm::QuicksortPram, "winners=1:7&step=1");
    stepper.set(Setting::Keys, "2 1");
    stepper.pick(Picked::Key(2));

    assert_eq!(settle(&mut stepper), "#/sort/quicksort-pram?keys=2,1");
}

#[test]
fn two_quick_edits_of_a_race_both_stand() {
    let mut race = Race::open(&Parameters::default());
    settle_race(&mut race);
    for (setting, text) in [(Setting::N, "4"), (Setting::Preset, "sorted")] {
        race.edit(&LineupEdit::All {
            setting,
            text: text.into(),
        });
    }

    assert_eq!(race.keys(), [1, 2, 3, 4]);
}

#[test]
fn a_race_that_failed_is_tried_again_at_its_step() {
    let mut race = Race::open(&Parameters::parse("step=2"));
    race.receive(&race.due()[0], Update::Failed(WorkerFailure::NeverStarted));
    assert!(race.has_failed() && race.due().is_empty());

    race.try_again();
    settle_race(&mut race);
    assert_eq!((race.notice(), race.playback().at().step), (None, 2));
}

#[test]
fn clicking_the_label_of_a_processor_that_lost_its_write_makes_it_win() {
    let mut stepper = opened(Algorithm::QuicksortPram, "winners=1:7&step=1");
    stepper.pick(Picked::Processor(2));

    assert_eq!(
        settle(&mut stepper),
        "#/sort/quicksort-pram?winners=1:2&step=1"
    );
    assert_eq!(stepper.inspected(), None);
}

#[test]
fn a_click_chooses_the_pivot_only_under_the_rule_that_asks_for_it() {
    let mut stepper = opened(Algorithm::Quicksort, "keys=5,9,1,7&pivot=chosen");
    stepper.pick(Picked::Key(3));
    settle(&mut stepper);
    let chosen = &stepper.request().settings.pivots;
    assert_eq!(
        chosen.iter().map(|pivot| pivot.key).collect::<Vec<_>>(),
        [3]
    );

    let mut stepper = opened(Algorithm::Quicksort, "keys=5,9,1,7");
    stepper.pick(Picked::Key(3));
    assert_eq!(stepper.followed(), Some(3));
}

#[test]
fn a_late_tick_of_the_clock_does_not_play_the_next_algorithm() {
    let mut stepper = opened(Algorithm::Bubble, "");
    stepper.play(Command::PlayOrPause);
    stepper.switch_to(Algorithm::OddEven);
    settle(&mut stepper);
    stepper.play(Command::Tick);

    assert!(!stepper.playback().is_playing());
    assert_eq!(stepper.playback().at().step, 0);
}

#[test]
fn by_phase_a_clicker_stops_at_far_fewer_steps_and_at_the_same_ones_going_back() {
    let mut stepper = opened(Algorithm::QuicksortMesh, "advance=phase");
    let mut stops = vec![0];
    while !stepper.playback().is_at_end() {
        stepper.play(Command::Forward);
        stops.push(stepper.playback().at().step);
    }
    assert!(
        2 * stops.len() < stepper.playback().last_step(),
        "{stops:?}"
    );

    for &stop in stops.iter().rev().skip(1) {
        stepper.play(Command::Back);
        assert_eq!(stepper.playback().at().step, stop);
    }
}

#[test]
fn both_sides_of_a_race_run_on_the_number_of_processors_that_is_shown() {
    let mut race = Race::open(&Parameters::parse(
        "a=bucket-parallel&b=sample&preset=skewed",
    ));
    settle_race(&mut race);

    let (_, shown) = race.processor_counts();
    for side in &race.shown().unwrap().sides {
        assert_eq!(side.run.topology.processors, shown);
    }
}

#[test]
fn a_refusal_in_a_race_names_its_algorithm_and_takes_the_old_verdict_away() {
    let mut race = Race::open(&Parameters::parse("a=bubble&b=bubble&keys=3,1,2"));
    settle_race(&mut race);
    race.edit(&LineupEdit::Sorter {
        side: 1,
        sorter: Algorithm::CompareExchange.into(),
    });

    assert!(race.shown().is_none());
    assert!(matches!(
        race.notice(),
        Some(SortNotice::RefusedBy(sorter, _)) if *sorter == Algorithm::CompareExchange.into()
    ));
}

#[test]
fn a_cost_study_counts_no_run_on_another_number_of_processors_than_it_says() {
    let study = CostStudy::open(&Parameters::parse(
        "a=bucket-parallel&b=sample&p=64&against=n",
    ));
    let due = study.due();

    assert!(!due.is_empty());
    assert!(due.iter().all(|job| job.0.settings.p == Some(64)));
}
