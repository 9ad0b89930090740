//! What the textbook says of particular algorithms: closed forms, classic inputs, and the slips that notes make.

use super::prelude::*;
use super::*;
use crate::sorting::request::SortRequest;
use crate::sorting::run::Run;

/// `settings` is written as in a link.
fn request(program: &Program, settings: &str) -> SortRequest {
    let mut request = SortRequest::new(program);
    for (name, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        request.set(program, name, value).unwrap();
    }
    request
}

fn run(program: Program, settings: &str) -> Run {
    request(&program, settings).record(&program).unwrap()
}

fn refusal(program: Program, settings: &str) -> Refusal {
    request(&program, settings).record(&program).unwrap_err()
}

fn values_after(run: &Run, step: usize) -> Vec<i32> {
    let memory = run.frame(step).after;
    run.order.iter().flat_map(|&label| memory.block(label)).map(|key| key.value).collect()
}

fn sorts_every_zero_one_input(program: Program, settings: &str) -> usize {
    let inputs = (0..1 << 16).map(|bits: i32| (0..16).map(|place| bits >> place & 1).collect::<Vec<_>>());
    let base = request(&program, settings);
    let runs = inputs.map(|keys| SortRequest { keys: Some(keys), ..base.clone() }.count(&program));
    let accepted = runs.filter(|run| !matches!(run, Err(Refusal::NotBitonic { .. })));
    accepted.filter(|run| run.as_ref().unwrap().output.is_sorted_by_key(|key| key.value)).count()
}

#[test]
fn bitonic_networks_sort_every_zero_one_input_of_16() {
    assert_eq!(sorts_every_zero_one_input(bitonic_hypercube::PROGRAM, "p=16"), 1 << 16);
    assert_eq!(sorts_every_zero_one_input(bitonic_mesh::PROGRAM, "p=16"), 1 << 16);
    // One run of 1s on a ring: 16 starts for each of 15 lengths, and the two constant inputs.
    assert_eq!(sorts_every_zero_one_input(bitonic_merge::PROGRAM, ""), 16 * 15 + 2);
}

#[test]
fn transposition_networks_sort_every_zero_one_input_of_16() {
    assert_eq!(sorts_every_zero_one_input(odd_even::PROGRAM, "p=16"), 1 << 16);
    assert_eq!(sorts_every_zero_one_input(shellsort::PROGRAM, "p=16"), 1 << 16);
    assert_eq!(sorts_every_zero_one_input(shearsort::PROGRAM, "p=16"), 1 << 16);
}

#[test]
fn bitonic_counters_equal_their_closed_forms() {
    for d in 1..=6_u64 {
        let (p, rounds) = (1 << d, d * (d + 1) / 2);
        let totals = run(bitonic_hypercube::PROGRAM, &format!("preset=random&n={p}")).totals;
        assert_eq!(
            [totals.rounds, totals.hops, totals.messages, totals.comparisons],
            [rounds, rounds, p * rounds, p * rounds]
        );
        assert_eq!(totals.time, 13.0 * rounds as f64);
        assert_eq!(
            run(bitonic_hypercube::PROGRAM, &format!("preset=random&n={}&p={p}", 4 * p)).totals.words,
            4 * p * rounds
        );
        assert_eq!(run(bitonic_merge::PROGRAM, &format!("preset=random&n={p}")).totals.rounds, d);
    }
}

#[test]
fn the_mesh_pays_more_hops_for_the_same_rounds() {
    let hops = |n| {
        ["shuffled", "row-major", "snake"]
            .map(|order| run(bitonic_mesh::PROGRAM, &format!("n={n}&order={order}")).totals.hops)
    };
    assert_eq!([hops(16), hops(256)], [[13, 14, 20], [89, 112, 172]]);
    assert_eq!(run(bitonic_mesh::PROGRAM, "").totals.rounds, 10);
}

#[test]
fn other_counters_equal_their_closed_forms() {
    for n in [3_u64, 8, 17] {
        let totals = |program, more: &str| run(program, &format!("preset=reversed&n={n}&{more}")).totals;
        assert_eq!([totals(odd_even::PROGRAM, "").rounds, totals(odd_even::PROGRAM, "").messages], [n, n * (n - 1)]);
        assert_eq!(totals(bubble::PROGRAM, "").comparisons, n * (n - 1) / 2);
        assert_eq!(totals(bubble::PROGRAM, "preset=sorted").comparisons, n - 1);
        assert_eq!(totals(quicksort::PROGRAM, "preset=sorted").comparisons, n * (n - 1) / 2);
        assert_eq!(totals(quicksort::PROGRAM, "preset=worst&pivot=random").comparisons, n * (n - 1) / 2);
        assert_eq!(totals(quicksort_pram::PROGRAM, "preset=worst").comparisons, n * (n - 1) / 2);
        assert_eq!(totals(quicksort_mesh::PROGRAM, "preset=worst").comparisons, n * (n - 1) / 2);
        for program in [rank::PROGRAM, rank_n::PROGRAM, rank_n2::PROGRAM, rank_messages::PROGRAM] {
            assert_eq!(totals(program, "").comparisons, n * (n - 1), "{}", program.id);
        }
        assert_eq!(totals(rank_n::PROGRAM, "").rounds, n);
        assert_eq!(totals(rank_n2::PROGRAM, "").rounds, 2 + u64::from((n - 1).next_power_of_two().ilog2()));
        assert_eq!(totals(rank_n2::PROGRAM, "add=serial").rounds, n + 1);
    }
    assert_eq!(run(bucket_parallel::PROGRAM, "n=64&p=8").totals.rounds, 3 + 7);
    assert_eq!(run(sample::PROGRAM, "n=64&p=8").totals.messages, 7 + 7 + 8 * 7);
    assert_eq!(run(odd_even::PROGRAM, "p=4&distribution=one").totals.rounds, 2 + 4 + 2);
}

#[test]
fn radix_enumeration_and_rank_sorts_are_stable() {
    let programs = [
        radix::PROGRAM,
        enumeration::PROGRAM,
        rank::PROGRAM,
        rank_n::PROGRAM,
        rank_n2::PROGRAM,
        rank_messages::PROGRAM,
    ];
    for (program, seed) in programs.into_iter().flat_map(|program| (0..8).map(move |seed| (program, seed))) {
        let output = run(program, &format!("preset=few-values&n={}&seed={seed}", 9 + seed)).output;
        assert!(output.is_sorted_by_key(|key| (key.value, key.id)), "{}", program.id);
    }
}

#[test]
fn the_classic_inputs_pass_through_the_textbook_states() {
    assert_eq!(
        values_after(&run(bitonic_merge::PROGRAM, ""), 1),
        [3, 5, 8, 9, 10, 12, 14, 0, 95, 90, 60, 40, 35, 23, 18, 20]
    );
    assert_eq!(values_after(&run(bitonic_hypercube::PROGRAM, ""), 6), bitonic_merge::PROGRAM.example);
    let sampled = run(sample::PROGRAM, "");
    let held = |step, register, label| {
        sampled.frame(step).after.get(register, label).keys().iter().map(|key| key.value).collect::<Vec<_>>()
    };
    assert_eq!([0, 1, 2].map(|label| held(2, Register::Samples, label)), [[7, 17], [9, 20], [8, 16]]);
    assert_eq!(held(4, Register::Splitters, 0), [8, 16]);
}

#[test]
fn the_slips_of_lecture_notes_are_not_made() {
    assert_eq!(run(quicksort::PROGRAM, "keys=5 5").totals.rounds, 2);
    let radix = run(radix::PROGRAM, "keys=12 21&base=10");
    let moves: Vec<_> = (0..radix.steps.len()).filter(|&step| radix.steps[step].line == radix::MOVE).collect();
    assert_eq!(moves.iter().map(|&step| values_after(&radix, step)).collect::<Vec<_>>(), [[21, 12], [12, 21]]);
    let ranked = run(rank_n::PROGRAM, "keys=7 7 3");
    assert_eq!(ranked.frame(2).after.row(Register::Rank), [1_i64, 2, 0].map(Value::from));
    let enumerated = run(enumeration::PROGRAM, "n=16").totals;
    assert_eq!([enumerated.comparisons, enumerated.rounds], [256, 3]);
    let padded = run(odd_even::PROGRAM, "preset=reversed&n=10&p=4");
    assert_eq!(padded.frame(0).after.row(Register::Keys).iter().map(Value::words).collect::<Vec<_>>(), [3; 4]);
    assert_eq!(padded.steps.iter().map(|step| step.messages.len()).collect::<Vec<_>>(), [0, 0, 4, 2, 4, 2]);
    let ranges = bucket::Ranges::covering(&vec![0_i64, 39].into(), 4);
    assert_eq!([0, 9, 10, 39].map(|key| ranges.bucket_of(key)), [0, 0, 1, 3]);
    let sorting = run(bucket_parallel::PROGRAM, "preset=random&n=1024&p=2").steps.pop().unwrap();
    assert!(sorting.activities.iter().all(|by| by.computing > 512.0 * 6.0), "a bucket's sort is not linear");
}

#[test]
fn skewed_keys_overload_one_bucket_and_sampling_repairs_that() {
    let load = |program| run(program, "preset=skewed&n=512&p=4").totals.largest_load;
    assert!(load(bucket_parallel::PROGRAM) >= 384);
    assert!(load(sample::PROGRAM) < 2 * 128);
}

#[test]
fn a_bad_pivot_empties_half_the_cube() {
    let run = run(quicksort_hypercube::PROGRAM, "pivot=smallest&preset=sorted&n=64&p=8");
    let memory = run.frame(run.last_step()).after;
    assert_eq!((0..4).map(|label| memory.block(label).len()).sum::<usize>(), 1);
}

#[test]
fn a_chosen_winner_becomes_the_pivot() {
    for winner in 0..8 {
        let run = run(quicksort_pram::PROGRAM, &format!("winners=1:{winner}"));
        assert_eq!(run.frame(1).after.get(Register::Root, 0).index(), Some(winner));
    }
    assert_eq!(
        refusal(quicksort_pram::PROGRAM, "winners=1:3,2:3"),
        Refusal::WinnerDoesNotWrite { step: 2, processor: 3 }
    );
}

#[test]
fn refusals_say_what_would_work() {
    let possible = vec![1, 2, 4, 8, 16, 32, 64];
    assert_eq!(
        refusal(bitonic_hypercube::PROGRAM, "p=6"),
        Refusal::ImpossibleProcessors { given: 6, keys: 16, possible }
    );
    assert_eq!(
        refusal(bitonic_merge::PROGRAM, "keys=1 5 2 6"),
        Refusal::NotBitonic { turns: vec![(1, 1), (2, 5), (3, 2), (4, 6)] }
    );
    assert_eq!(refusal(bubble::PROGRAM, "n=4000000000"), Refusal::TooManyKeys { given: 4_000_000_000, limit: 64 });
}

#[test]
fn seeded_draws_never_change_because_links_hold_only_the_seed() {
    assert_eq!(values_after(&run(bubble::PROGRAM, "preset=random&n=6&seed=7"), 0), [61, 55, 94, 65, 97, 15]);
    assert_eq!((write_priority(1, 6), random_place(1, 0, 999)), (vec![1, 0, 5, 2, 4, 3], 573));
}
