//! What the textbook says of particular algorithms: closed forms, classic inputs, and the slips that notes make.

use crate::algorithms::{Algorithm, radix};
use crate::hints::BucketRanges;
use crate::machine::{random_place, write_priority};
use crate::memory::{Register, Value};
use crate::refusal::Refusal;
use crate::request::SortRequest;
use crate::run::Run;

/// `settings` is written as in a link.
fn request(algorithm: Algorithm, settings: &str) -> SortRequest {
    let mut request = SortRequest::new(algorithm);
    for (name, value) in settings.split('&').filter_map(|pair| pair.split_once('=')) {
        request.set_named(name, value).unwrap();
    }
    request
}

fn run(algorithm: Algorithm, settings: &str) -> Run {
    request(algorithm, settings).record().unwrap()
}

fn refusal(algorithm: Algorithm, settings: &str) -> Refusal {
    request(algorithm, settings).record().unwrap_err()
}

fn values_after(run: &Run, step: usize) -> Vec<i32> {
    let memory = run.frame(step).after;
    run.order
        .iter()
        .flat_map(|&label| memory.block(label))
        .map(|key| key.value)
        .collect()
}

fn sorts_every_zero_one_input(algorithm: Algorithm, settings: &str) -> usize {
    let inputs =
        (0..1 << 16).map(|bits: i32| (0..16).map(|place| bits >> place & 1).collect::<Vec<_>>());
    let base = request(algorithm, settings);
    let runs = inputs.map(|keys| {
        let mut request = base.clone();
        request.settings.keys = Some(keys);
        request.count()
    });
    let accepted = runs.filter(|run| !matches!(run, Err(Refusal::NotBitonic { .. })));
    accepted
        .filter(|run| {
            run.as_ref()
                .unwrap()
                .output
                .is_sorted_by_key(|key| key.value)
        })
        .count()
}

#[test]
fn bitonic_networks_sort_every_zero_one_input_of_16() {
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::BitonicHypercube, "p=16"),
        1 << 16
    );
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::BitonicMesh, "p=16"),
        1 << 16
    );
    // One run of 1s on a ring: 16 starts for each of 15 lengths, and the two constant inputs.
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::BitonicMerge, ""),
        16 * 15 + 2
    );
}

#[test]
fn transposition_networks_sort_every_zero_one_input_of_16() {
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::OddEven, "p=16"),
        1 << 16
    );
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::Shellsort, "p=16"),
        1 << 16
    );
    assert_eq!(
        sorts_every_zero_one_input(Algorithm::Shearsort, "p=16"),
        1 << 16
    );
}

#[test]
fn bitonic_counters_equal_their_closed_forms() {
    for d in 1..=6_u64 {
        let (p, rounds) = (1 << d, d * (d + 1) / 2);
        let totals = run(Algorithm::BitonicHypercube, &format!("preset=random&n={p}")).totals;
        assert_eq!(
            [
                totals.rounds,
                totals.hops,
                totals.messages,
                totals.comparisons
            ],
            [rounds, rounds, p * rounds, p * rounds]
        );
        assert_eq!(totals.time, 13.0 * rounds as f64);
        assert_eq!(
            run(
                Algorithm::BitonicHypercube,
                &format!("preset=random&n={}&p={p}", 4 * p)
            )
            .totals
            .words,
            4 * p * rounds
        );
        assert_eq!(
            run(Algorithm::BitonicMerge, &format!("preset=random&n={p}"))
                .totals
                .rounds,
            d
        );
    }
}

#[test]
fn the_mesh_pays_more_hops_for_the_same_rounds() {
    let hops = |n| {
        ["shuffled", "row-major", "snake"].map(|order| {
            run(Algorithm::BitonicMesh, &format!("n={n}&order={order}"))
                .totals
                .hops
        })
    };
    assert_eq!([hops(16), hops(256)], [[13, 14, 20], [89, 112, 172]]);
    assert_eq!(run(Algorithm::BitonicMesh, "").totals.rounds, 10);
}

#[test]
fn other_counters_equal_their_closed_forms() {
    for n in [3_u64, 8, 17] {
        let totals =
            |algorithm, more: &str| run(algorithm, &format!("preset=reversed&n={n}&{more}")).totals;
        assert_eq!(
            [
                totals(Algorithm::OddEven, "").rounds,
                totals(Algorithm::OddEven, "").messages
            ],
            [n, n * (n - 1)]
        );
        assert_eq!(totals(Algorithm::Bubble, "").comparisons, n * (n - 1) / 2);
        assert_eq!(
            totals(Algorithm::Bubble, "preset=sorted").comparisons,
            n - 1
        );
        assert_eq!(
            totals(Algorithm::Quicksort, "preset=sorted").comparisons,
            n * (n - 1) / 2
        );
        assert_eq!(
            totals(Algorithm::Quicksort, "preset=worst&pivot=random").comparisons,
            n * (n - 1) / 2
        );
        assert_eq!(
            totals(Algorithm::QuicksortPram, "preset=worst").comparisons,
            n * (n - 1) / 2
        );
        assert_eq!(
            totals(Algorithm::QuicksortMesh, "preset=worst").comparisons,
            n * (n - 1) / 2
        );
        for algorithm in [
            Algorithm::Rank,
            Algorithm::RankN,
            Algorithm::RankN2,
            Algorithm::RankMessages,
        ] {
            assert_eq!(
                totals(algorithm, "").comparisons,
                n * (n - 1),
                "{algorithm:?}"
            );
        }
        assert_eq!(totals(Algorithm::RankN, "").rounds, n);
        assert_eq!(
            totals(Algorithm::RankN2, "").rounds,
            2 + u64::from((n - 1).next_power_of_two().ilog2())
        );
        assert_eq!(totals(Algorithm::RankN2, "add=serial").rounds, n + 1);
    }
    assert_eq!(
        run(Algorithm::BucketParallel, "n=64&p=8").totals.rounds,
        3 + 7
    );
    assert_eq!(
        run(Algorithm::Sample, "n=64&p=8").totals.messages,
        7 + 7 + 8 * 7
    );
    assert_eq!(
        run(Algorithm::OddEven, "p=4&distribution=one")
            .totals
            .rounds,
        2 + 4 + 2
    );
}

#[test]
fn radix_enumeration_and_rank_sorts_are_stable() {
    let algorithms = [
        Algorithm::Radix,
        Algorithm::Enumeration,
        Algorithm::Rank,
        Algorithm::RankN,
        Algorithm::RankN2,
        Algorithm::RankMessages,
    ];
    for (algorithm, seed) in algorithms
        .into_iter()
        .flat_map(|algorithm| (0..8).map(move |seed| (algorithm, seed)))
    {
        let output = run(
            algorithm,
            &format!("preset=few-values&n={}&seed={seed}", 9 + seed),
        )
        .output;
        assert!(
            output.is_sorted_by_key(|key| (key.value, key.id)),
            "{algorithm:?}"
        );
    }
}

#[test]
fn the_classic_inputs_pass_through_the_textbook_states() {
    assert_eq!(
        values_after(&run(Algorithm::BitonicMerge, ""), 1),
        [3, 5, 8, 9, 10, 12, 14, 0, 95, 90, 60, 40, 35, 23, 18, 20]
    );
    assert_eq!(
        values_after(&run(Algorithm::BitonicHypercube, ""), 6),
        Algorithm::BitonicMerge.program().example
    );
    let sampled = run(Algorithm::Sample, "");
    let held = |step, register, label| {
        sampled
            .frame(step)
            .after
            .get(register, label)
            .keys()
            .iter()
            .map(|key| key.value)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        [0, 1, 2].map(|label| held(2, Register::Samples, label)),
        [[7, 17], [9, 20], [8, 16]]
    );
    assert_eq!(held(4, Register::Splitters, 0), [8, 16]);
}

#[test]
fn the_slips_of_lecture_notes_are_not_made() {
    assert_eq!(run(Algorithm::Quicksort, "keys=5 5").totals.rounds, 2);
    let radix = run(Algorithm::Radix, "keys=12 21&base=10");
    let moves: Vec<_> = (0..radix.steps.len())
        .filter(|&step| radix.steps[step].line == radix::MOVE)
        .collect();
    assert_eq!(
        moves
            .iter()
            .map(|&step| values_after(&radix, step))
            .collect::<Vec<_>>(),
        [[21, 12], [12, 21]]
    );
    let ranked = run(Algorithm::RankN, "keys=7 7 3");
    assert_eq!(
        ranked.frame(2).after.row(Register::Rank),
        [1_i64, 2, 0].map(Value::from)
    );
    let enumerated = run(Algorithm::Enumeration, "n=16").totals;
    assert_eq!([enumerated.comparisons, enumerated.rounds], [256, 3]);
    let padded = run(Algorithm::OddEven, "preset=reversed&n=10&p=4");
    assert_eq!(
        padded
            .frame(0)
            .after
            .row(Register::Keys)
            .iter()
            .map(Value::words)
            .collect::<Vec<_>>(),
        [3; 4]
    );
    assert_eq!(
        padded
            .steps
            .iter()
            .map(|step| step.messages.len())
            .collect::<Vec<_>>(),
        [0, 0, 4, 2, 4, 2]
    );
    let ranges = BucketRanges::covering(&vec![0_i64, 39].into(), 4);
    assert_eq!(
        [0, 9, 10, 39].map(|key| ranges.bucket_of(key)),
        [0, 0, 1, 3]
    );
    let sorting = run(Algorithm::BucketParallel, "preset=random&n=1024&p=2")
        .steps
        .pop()
        .unwrap();
    assert!(
        sorting
            .activities
            .iter()
            .all(|by| by.computing > 512.0 * 6.0),
        "a bucket's sort is not linear"
    );
}

#[test]
fn skewed_keys_overload_one_bucket_and_sampling_repairs_that() {
    let load = |algorithm| {
        run(algorithm, "preset=skewed&n=512&p=4")
            .totals
            .largest_load
    };
    assert!(load(Algorithm::BucketParallel) >= 384);
    assert!(load(Algorithm::Sample) < 2 * 128);
}

#[test]
fn a_bad_pivot_empties_half_the_cube() {
    let run = run(
        Algorithm::QuicksortHypercube,
        "pivot=smallest&preset=sorted&n=64&p=8",
    );
    let memory = run.frame(run.last_step()).after;
    assert_eq!(
        (0..4).map(|label| memory.block(label).len()).sum::<usize>(),
        1
    );
}

#[test]
fn a_chosen_winner_becomes_the_pivot() {
    for winner in 0..8 {
        let run = run(Algorithm::QuicksortPram, &format!("winners=1:{winner}"));
        assert_eq!(
            run.frame(1).after.get(Register::Root, 0).index(),
            Some(winner)
        );
    }
    assert_eq!(
        refusal(Algorithm::QuicksortPram, "winners=1:3,2:3"),
        Refusal::WinnerDoesNotWrite {
            step: 2,
            processor: 3
        }
    );
}

#[test]
fn refusals_say_what_would_work() {
    let possible = vec![1, 2, 4, 8, 16, 32, 64];
    assert_eq!(
        refusal(Algorithm::BitonicHypercube, "p=6"),
        Refusal::ImpossibleProcessors {
            given: 6,
            keys: 16,
            possible
        }
    );
    assert_eq!(
        refusal(Algorithm::BitonicMerge, "keys=1 5 2 6"),
        Refusal::NotBitonic {
            turns: vec![(1, 1), (2, 5), (3, 2), (4, 6)]
        }
    );
    assert_eq!(
        refusal(Algorithm::Bubble, "n=4000000000"),
        Refusal::TooManyKeys {
            given: 4_000_000_000,
            limit: 64
        }
    );
}

#[test]
fn seeded_draws_never_change_because_links_hold_only_the_seed() {
    assert_eq!(
        values_after(&run(Algorithm::Bubble, "preset=random&n=6&seed=7"), 0),
        [61, 55, 94, 65, 97, 15]
    );
    assert_eq!(
        (write_priority(1, 6), random_place(1, 0, 999)),
        (vec![1, 0, 5, 2, 4, 3], 573)
    );
}
