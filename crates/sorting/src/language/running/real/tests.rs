use super::*;
use crate::cost::Costs;
use crate::language::source::Source;
use crate::presets::Preset;
use crate::request::SortRequest;
use crate::step::Need;
use crate::verdict::{Outcome, Resource, Verdict};

const BITONIC: &str = "machine hypercube
sort_block()
for i := 0 to d - 1 do
  for j := i downto 0 do
    if bit(id, i + 1) = bit(id, j) then
      compare_split_min(id xor 2^j)
    else
      compare_split_max(id xor 2^j)
";

fn trial(text: &str, n: usize, workers: usize) -> Trial {
    let input = Input {
        preset: Preset::Random,
        n,
        seed: 1,
    };
    Trial {
        source: Source::read(text).unwrap(),
        input,
        workers,
    }
}

/// Whichever worker happens to be quickest.
fn failure(text: &str, workers: usize) -> Failure {
    let trial = trial(text, 64, workers);
    let first = rehearse(&trial, 0).unwrap_err();
    for luck in 1..20 {
        assert_eq!(rehearse(&trial, luck).unwrap_err(), first);
    }
    first
}

fn verdict(text: &str, workers: usize) -> Verdict {
    match failure(text, workers) {
        Failure::Stopped(run) => run.verdict().unwrap().clone(),
        other => panic!("{other:?}"),
    }
}

fn simulated_verdict(text: &str, workers: usize) -> Verdict {
    let mut request = SortRequest::new(Source::read(text).unwrap());
    request.settings.p = Some(workers);
    let verdict = request.record().unwrap().verdict().unwrap().clone();
    Verdict { step: 0, ..verdict }
}

#[test]
fn a_right_program_is_never_taken_for_stuck_in_any_order_of_events() {
    let trial = trial(BITONIC, 1001, 8);
    let first = rehearse(&trial, 0).unwrap();
    assert_eq!(first.loads.iter().sum::<usize>(), 1001);
    assert_eq!(first.timeline.flights.len(), 8 * 6);

    for luck in 1..50 {
        assert_eq!(rehearse(&trial, luck).unwrap().deeds, first.deeds);
    }
}

#[test]
fn the_model_is_the_simulated_machine() {
    // With one key each there is no local sort, which the two price differently.
    let trial = trial(BITONIC, 16, 16);
    let mut request = SortRequest::new(trial.source.clone());
    request.settings.keys = Some(
        trial
            .input
            .keys(0..16)
            .iter()
            .map(|key| key.value)
            .collect(),
    );
    request.settings.p = Some(16);

    let predicted = rehearse(&trial, 0).unwrap().deeds.priced(Costs::default());
    assert_eq!(predicted.duration, request.count().unwrap().totals.time);
}

#[test]
fn a_local_sort_is_priced_as_the_baseline_is() {
    let timing = rehearse(&trial(BITONIC, 1024, 1), 0).unwrap();
    assert_eq!(timing.deeds.priced(Costs::default()).duration, 10_240.0);
}

#[test]
fn sorting_a_list_leaves_its_other_holders_alone() {
    let text = "machine line\nbefore := block\nother := sorted(block)\nsort_block()\n\
                if before = block or other <> block then\n  block := []\n";
    assert!(rehearse(&trial(text, 64, 1), 0).is_ok());
}

#[test]
fn any_value_arrives_as_it_was_sent() {
    let text = "machine line\ngoal none\nsent := [1, true, [], [[2, 3], block[0] = block[0]]]\n\
                if exchange(1 - id, sent) <> sent or exchange(1 - id, 7) <> 7 then\n  x := 1 div 0\n\
                parts := exchange(1 - id, [block, [block[0]]])\nblock := parts[0] + parts[1]\n";
    assert_eq!(rehearse(&trial(text, 8, 2), 0).unwrap().loads, [5, 5]);
}

#[test]
fn a_program_that_stops_has_the_simulated_machines_verdict() {
    let stopping = [
        "send((id + 1) mod p, block)\nblock := receive((id - 1) mod p)",
        "if id = 2 then\n  block := receive(3)",
        "if id = 1 then\n  send(0, 5)\nelse\n  barrier()",
        "barrier()\nx := exchange(id + 1, 0)",
        "x := exchange(id xor 1, 0)\nx := 1 div (id div 2)",
    ];
    for body in stopping {
        let text = format!("machine complete\n{body}\n");
        assert_eq!(verdict(&text, 4), simulated_verdict(&text, 4), "{body}");
    }
}

#[test]
fn a_deadlock_says_who_waits_for_what() {
    let Failure::Stopped(run) = failure("machine line\nsend(1 - id, block)\n", 2) else {
        panic!("it has to stop");
    };
    let needs: Vec<_> = run.steps[0].waits.iter().map(|wait| wait.need).collect();
    assert_eq!(needs, [Need::SendTo(1), Need::SendTo(0)]);
}

#[test]
fn a_barrier_does_not_wait_for_those_that_have_ended() {
    let text = "machine line\ngoal none\nfor k := 1 to id do\n  barrier()\n";
    for luck in 0..20 {
        assert!(rehearse(&trial(text, 8, 4), luck).is_ok());
    }
}

#[test]
fn a_program_that_does_not_end_is_stopped() {
    let resource = |body: &str| {
        let trial = trial(
            &format!("machine line\nx := [1]\nwhile true do\n  {body}\n"),
            8,
            2,
        );
        let Err(Failure::Stopped(run)) = rehearse(&trial, 0) else {
            panic!("it has to stop");
        };
        match run.verdict().unwrap().outcome {
            Outcome::Endless { resource, .. } => resource,
            ref other => panic!("{other:?}"),
        }
    };

    assert_eq!(resource("y := 1"), Resource::Instructions);
    assert_eq!(resource("barrier()"), Resource::Steps);
    assert_eq!(resource("x := x + exchange(1 - id, x)"), Resource::Memory);
}

#[test]
fn a_wrong_output_is_found() {
    let within_a_block = failure("machine line\nx := 1\n", 1);
    assert!(matches!(within_a_block, Failure::Unsorted { holder: 0, pair } if pair.0 > pair.1));
    let between_blocks = failure("machine line\nsort_block()\n", 2);
    assert!(matches!(between_blocks, Failure::Unsorted { holder: 1, pair } if pair.0 > pair.1));

    let dropped = failure("machine line\nblock := slice(sorted(block), 1, 63)\n", 1);
    assert_eq!(dropped, Failure::OtherKeys { held: 63 });
    let replaced = failure("machine line\nsort_block()\nblock[1] := block[0]\n", 1);
    assert_eq!(replaced, Failure::OtherKeys { held: 64 });
}

#[test]
fn each_preset_is_what_its_name_says() {
    let values = |preset, seed| -> Vec<_> {
        let n = 6000;
        let keys = Input { preset, n, seed }.keys(0..n);
        keys.iter().map(|key| key.value).collect()
    };
    let descents = |preset| {
        values(preset, 1)
            .windows(2)
            .filter(|pair| pair[0] > pair[1])
            .count()
    };
    let in_the_lowest_fifth = |preset| {
        values(preset, 1)
            .iter()
            .filter(|&&value| value < 199_999_999)
            .count()
    };

    assert_eq!(descents(Preset::Sorted), 0);
    assert_eq!(descents(Preset::Reversed), 5999);
    assert_eq!(descents(Preset::NearlySorted), 1000);
    assert!((2900..3100).contains(&descents(Preset::Random)));
    assert!((1100..1300).contains(&in_the_lowest_fifth(Preset::Random)));
    assert_eq!(in_the_lowest_fifth(Preset::Skewed), 4500);
    assert_ne!(values(Preset::Random, 1), values(Preset::Random, 2));
}
