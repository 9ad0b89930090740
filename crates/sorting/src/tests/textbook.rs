//! What the textbook says of particular algorithms: classic inputs, and the slips that notes make.

use super::runs::{run, values, values_after};
use crate::algorithms::{Algorithm, radix};
use crate::hints::BucketRanges;
use crate::memory::{Register, Value};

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
    for algorithm in algorithms {
        for seed in 0..8 {
            let settings = format!("preset=few-values&n={}&seed={seed}", 9 + seed);
            let output = run(algorithm, &settings).output;

            let is_stable = output.is_sorted_by_key(|key| (key.value, key.id));
            assert!(is_stable, "{algorithm:?}");
        }
    }
}

#[test]
fn the_bitonic_examples_pass_through_the_textbook_states() {
    let merge = run(Algorithm::BitonicMerge, "");
    assert_eq!(
        values_after(&merge, 1),
        [3, 5, 8, 9, 10, 12, 14, 0, 95, 90, 60, 40, 35, 23, 18, 20]
    );

    // The sort's last stage is the merge.
    let sort = run(Algorithm::BitonicHypercube, "");
    assert_eq!(
        values_after(&sort, 6),
        Algorithm::BitonicMerge.program().example
    );
}

#[test]
fn sample_sort_finds_the_textbook_samples_and_splitters() {
    let sample = run(Algorithm::Sample, "");
    let held = |step, register, label| {
        let memory = sample.frame(step).after;
        values(memory.get(register, label).keys())
    };

    let samples = [0, 1, 2].map(|label| held(2, Register::Samples, label));
    assert_eq!(samples, [[7, 17], [9, 20], [8, 16]]);
    assert_eq!(held(4, Register::Splitters, 0), [8, 16]);
}

#[test]
fn quicksort_ends_on_equal_keys() {
    assert_eq!(run(Algorithm::Quicksort, "keys=5 5").totals.rounds, 2);
}

#[test]
fn radix_sort_starts_at_the_least_significant_digit() {
    let sort = run(Algorithm::Radix, "keys=12 21&base=10");
    let after_each_pass: Vec<_> = (0..sort.steps.len())
        .filter(|&step| sort.steps[step].line == radix::MOVE)
        .map(|step| values_after(&sort, step))
        .collect();
    assert_eq!(after_each_pass, [[21, 12], [12, 21]]);
}

#[test]
fn ranks_start_at_zero_and_ties_go_by_index() {
    let sort = run(Algorithm::RankN, "keys=7 7 3");
    let memory = sort.frame(2).after;
    assert_eq!(memory.row(Register::Rank), [1_i64, 2, 0].map(Value::from));
}

#[test]
fn enumeration_sort_makes_n_squared_comparisons_in_constant_time() {
    let totals = run(Algorithm::Enumeration, "n=16").totals;
    assert_eq!(totals.comparisons, 256);
    assert_eq!(totals.rounds, 3);
}

#[test]
fn odd_even_has_equal_blocks_and_lets_its_ends_rest() {
    let sort = run(Algorithm::OddEven, "preset=reversed&n=10&p=4");

    let input = sort.frame(0).after;
    let block_sizes: Vec<_> = input.row(Register::Keys).iter().map(Value::words).collect();
    assert_eq!(block_sizes, [3; 4]);

    let messages: Vec<_> = sort.steps.iter().map(|step| step.messages.len()).collect();
    assert_eq!(messages, [0, 0, 4, 2, 4, 2]);
}

#[test]
fn the_largest_key_has_a_bucket() {
    let extremes = Value::Numbers(vec![0, 39]);
    let ranges = BucketRanges::covering(&extremes, 4);

    let buckets = [0, 9, 10, 39].map(|key| ranges.bucket_of(key));
    assert_eq!(buckets, [0, 0, 1, 3]);
}

#[test]
fn sorting_a_bucket_takes_more_than_linear_time() {
    const EVEN_SHARE: f64 = 512.0;
    const FEWEST_COMPARISONS_PER_KEY: f64 = 6.0;

    let sort = run(Algorithm::BucketParallel, "preset=random&n=1024&p=2");
    let local_sorts = sort.steps.last().unwrap();
    for activity in &local_sorts.activities {
        assert!(activity.computing > EVEN_SHARE * FEWEST_COMPARISONS_PER_KEY);
    }
}

#[test]
fn skewed_keys_overload_one_bucket_and_sampling_repairs_that() {
    const EVEN_SHARE: u64 = 128;

    let load = |algorithm| {
        let sort = run(algorithm, "preset=skewed&n=512&p=4");
        sort.totals.largest_load
    };
    assert!(load(Algorithm::BucketParallel) >= 3 * EVEN_SHARE);
    assert!(load(Algorithm::Sample) < 2 * EVEN_SHARE);
}

#[test]
fn a_bad_pivot_empties_half_the_cube() {
    let settings = "pivot=smallest&preset=sorted&n=64&p=8";
    let sort = run(Algorithm::QuicksortHypercube, settings);

    let memory = sort.frame(sort.last_step()).after;
    let keys_in_low_half: usize = (0..4).map(|label| memory.block(label).len()).sum();
    assert_eq!(keys_in_low_half, 1);
}
