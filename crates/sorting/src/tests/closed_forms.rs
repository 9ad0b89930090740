//! The counters of a run equal the textbook's formulas.

use super::runs::run;
use crate::algorithms::Algorithm;
use crate::cost::Totals;

const KEY_COUNTS: [u64; 3] = [3, 8, 17];

fn totals(algorithm: Algorithm, settings: &str) -> Totals {
    run(algorithm, settings).totals
}

/// The keys are reversed, unless `settings` names another preset.
fn totals_for(n: u64, algorithm: Algorithm, settings: &str) -> Totals {
    totals(algorithm, &format!("preset=reversed&n={n}&{settings}"))
}

#[test]
fn bitonic_counters_equal_their_closed_forms() {
    // With the default costs: one start-up, one word, one hop and one comparison.
    const TIME_OF_A_ROUND: f64 = 13.0;
    const BLOCK_SIZE: u64 = 4;

    for d in 1..=6_u64 {
        let p = 1 << d;
        let rounds = d * (d + 1) / 2;
        let one_key_each = format!("preset=random&n={p}");
        let one_block_each = format!("preset=random&n={}&p={p}", BLOCK_SIZE * p);

        let sort = totals(Algorithm::BitonicHypercube, &one_key_each);
        assert_eq!(sort.rounds, rounds);
        assert_eq!(sort.hops, rounds);
        assert_eq!(sort.messages, p * rounds);
        assert_eq!(sort.comparisons, p * rounds);
        assert_eq!(sort.time, TIME_OF_A_ROUND * rounds as f64);

        let sort_of_blocks = totals(Algorithm::BitonicHypercube, &one_block_each);
        assert_eq!(sort_of_blocks.words, BLOCK_SIZE * p * rounds);

        let merge = totals(Algorithm::BitonicMerge, &one_key_each);
        assert_eq!(merge.rounds, d);
    }
}

#[test]
fn the_mesh_pays_more_hops_for_the_same_rounds() {
    let orders = ["shuffled", "row-major", "snake"];
    let hops = |n, order| totals(Algorithm::BitonicMesh, &format!("n={n}&order={order}")).hops;

    assert_eq!(orders.map(|order| hops(16, order)), [13, 14, 20]);
    assert_eq!(orders.map(|order| hops(256, order)), [89, 112, 172]);
    assert_eq!(totals(Algorithm::BitonicMesh, "").rounds, 10);
}

#[test]
fn odd_even_takes_n_rounds() {
    for n in KEY_COUNTS {
        let odd_even = totals_for(n, Algorithm::OddEven, "");
        assert_eq!(odd_even.rounds, n);
        assert_eq!(odd_even.messages, n * (n - 1));
    }
}

#[test]
fn bubble_sort_makes_one_pass_over_sorted_keys() {
    for n in KEY_COUNTS {
        let bubble = totals_for(n, Algorithm::Bubble, "preset=sorted");
        assert_eq!(bubble.comparisons, n - 1);
    }
}

#[test]
fn a_worst_case_compares_every_pair() {
    let worst_cases = [
        (Algorithm::Bubble, ""),
        (Algorithm::Quicksort, "preset=sorted"),
        (Algorithm::Quicksort, "preset=worst&pivot=random"),
        (Algorithm::QuicksortPram, "preset=worst"),
        (Algorithm::QuicksortMesh, "preset=worst"),
    ];
    for (algorithm, settings) in worst_cases {
        for n in KEY_COUNTS {
            let comparisons = totals_for(n, algorithm, settings).comparisons;
            assert_eq!(comparisons, n * (n - 1) / 2, "{algorithm:?} {settings}");
        }
    }
}

#[test]
fn rank_sorts_compare_every_pair_twice() {
    let algorithms = [
        Algorithm::Rank,
        Algorithm::RankN,
        Algorithm::RankN2,
        Algorithm::RankMessages,
    ];
    for algorithm in algorithms {
        for n in KEY_COUNTS {
            let comparisons = totals_for(n, algorithm, "").comparisons;
            assert_eq!(comparisons, n * (n - 1), "{algorithm:?}");
        }
    }
}

#[test]
fn only_the_adder_tree_ranks_in_logarithmic_time() {
    for n in KEY_COUNTS {
        let rounds = |algorithm, settings| totals_for(n, algorithm, settings).rounds;
        let levels = u64::from((n - 1).next_power_of_two().ilog2());

        assert_eq!(rounds(Algorithm::RankN, ""), n);
        assert_eq!(rounds(Algorithm::RankN2, ""), 2 + levels);
        assert_eq!(rounds(Algorithm::RankN2, "add=serial"), n + 1);
    }
}

#[test]
fn collectives_are_counted_like_any_other_round() {
    // The reduction, and the all-to-all.
    let bucket = totals(Algorithm::BucketParallel, "n=64&p=8");
    assert_eq!(bucket.rounds, 3 + 7);

    // The samples, the broadcast, and the all-to-all.
    let sample = totals(Algorithm::Sample, "n=64&p=8");
    assert_eq!(sample.messages, 7 + 7 + 8 * 7);

    // The scatter, the phases, and the gather.
    let odd_even = totals(Algorithm::OddEven, "p=4&distribution=one");
    assert_eq!(odd_even.rounds, 2 + 4 + 2);
}
