//! Every preset runs, and `worst` deserves its name.

use lockstep_common::Named;

use crate::algorithms::Algorithm;
use crate::options::Distribution;
use crate::presets::Preset;
use crate::program::Limit;
use crate::refusal::Refusal;
use crate::request::SortRequest;

fn request(algorithm: Algorithm, preset: Preset, n: usize, p: Option<usize>) -> SortRequest {
    let mut request = SortRequest::new(algorithm);
    request.settings.preset = preset;
    request.settings.n = Some(n);
    request.settings.p = p;
    request
}

fn time_of(request: &SortRequest) -> f64 {
    request.count().unwrap().totals.time
}

#[test]
fn every_preset_runs_at_its_usual_size_and_the_largest_is_the_limit() {
    for &algorithm in Algorithm::ALL {
        let program = algorithm.program();
        for &preset in Preset::ALL {
            let mut request = SortRequest::new(algorithm);
            request.settings.preset = preset;
            assert_eq!(request.record().unwrap().input.len(), program.example.len());
        }

        let limit = program.stepping.keys;
        let with_keys = |n| request(algorithm, Preset::Random, n, None).record();
        assert_eq!(with_keys(limit).unwrap().output.len(), limit);
        assert_eq!(
            with_keys(limit + 1),
            Err(Refusal::TooManyKeys {
                given: limit + 1,
                limit
            })
        );
    }
}

#[test]
fn no_preset_is_slower_than_the_worst_case_of_a_sorting_network_on_blocks() {
    let networks = [
        (Algorithm::CompareSplit, 2),
        (Algorithm::OddEven, 4),
        (Algorithm::BitonicHypercube, 4),
        (Algorithm::BitonicMesh, 4),
        (Algorithm::Shearsort, 4),
    ];
    for (algorithm, p) in networks {
        for n in [12, 100, 256] {
            let time = |preset| time_of(&request(algorithm, preset, n, Some(p)));
            for &preset in Preset::ALL {
                assert!(
                    time(Preset::Worst) >= time(preset),
                    "{algorithm:?} {n} {preset:?}"
                );
            }
        }
    }
}

const FAR_SLOWER: f64 = 1.5;
/// For an algorithm that is nearly as slow on random keys, or whose random pivot is the defence.
const SLOWER: f64 = 1.0;

/// Each algorithm whose time depends on its keys, its options, and how much slower `worst` must be.
const SENSITIVE: &[(Algorithm, &str, f64)] = &[
    (Algorithm::Bubble, "", SLOWER),
    (Algorithm::Shellsort, "", SLOWER),
    (
        Algorithm::Quicksort,
        "pivot=first pivot=median-of-three",
        FAR_SLOWER,
    ),
    (Algorithm::Quicksort, "pivot=random", SLOWER),
    (Algorithm::QuicksortTasks, "", FAR_SLOWER),
    (Algorithm::QuicksortPram, "", FAR_SLOWER),
    // With the smallest key as the pivot, every input is a worst case.
    (Algorithm::QuicksortHypercube, "pivot=median", FAR_SLOWER),
    (Algorithm::QuicksortHypercube, "pivot=random", SLOWER),
    (Algorithm::QuicksortMesh, "pivot=first", FAR_SLOWER),
    (Algorithm::QuicksortMesh, "pivot=random", SLOWER),
    (
        Algorithm::Bucket,
        "buckets=4 buckets=8 buckets=16",
        FAR_SLOWER,
    ),
    (
        Algorithm::Bucket,
        "buckets=4&choose=compare buckets=8&choose=compare buckets=16&choose=compare",
        FAR_SLOWER,
    ),
    (
        Algorithm::Bucket,
        "buckets=4&choose=bits buckets=8&choose=bits buckets=16&choose=bits",
        FAR_SLOWER,
    ),
    (Algorithm::BucketParallel, "", FAR_SLOWER),
    (Algorithm::Sample, "", FAR_SLOWER),
    (
        Algorithm::Radix,
        "base=2 base=4 base=10 base=16",
        FAR_SLOWER,
    ),
];

/// One variant of an algorithm, on its worst case and on random keys.
struct Contest {
    worst: SortRequest,
    random: SortRequest,
    /// How much slower `worst` must be.
    factor: f64,
}

impl Contest {
    fn slowdown(&self) -> f64 {
        time_of(&self.worst) / time_of(&self.random)
    }
}

/// One for each variant in `SENSITIVE`.
fn contests() -> Vec<Contest> {
    let mut contests = Vec::new();
    for &(algorithm, variants, factor) in SENSITIVE {
        let takes_large_blocks = algorithm.program().counting.keys >= Limit::COUNTED_BLOCKS.keys;
        let (n, p) = if takes_large_blocks {
            (4096, Some(32))
        } else {
            (256, None)
        };

        for variant in variants.split(' ') {
            let [worst, random] = [Preset::Worst, Preset::Random].map(|preset| {
                let mut request = request(algorithm, preset, n, p);
                for (name, value) in variant.split('&').filter_map(|pair| pair.split_once('=')) {
                    request.set_named(name, value).unwrap();
                }
                request
            });
            contests.push(Contest {
                worst,
                random,
                factor,
            });
        }
    }
    contests
}

#[test]
fn the_worst_case_is_far_slower_wherever_the_keys_matter() {
    for contest in contests() {
        let slowdown = contest.slowdown();
        assert!(slowdown > contest.factor, "{:?}: {slowdown}", contest.worst);
    }
}

#[test]
fn the_worst_case_is_also_slower_when_the_keys_start_on_one_processor() {
    // The scatter takes the same time on any keys, which dilutes the difference.
    const CLEARLY_SLOWER: f64 = 1.25;

    let mut contests = contests();
    contests.retain(|contest| {
        contest
            .worst
            .program()
            .setting_named("distribution")
            .is_ok()
    });
    assert_eq!(contests.len(), 5);

    for mut contest in contests {
        contest.worst.settings.options.distribution = Distribution::One;
        contest.random.settings.options.distribution = Distribution::One;

        let slowdown = contest.slowdown();
        assert!(slowdown > CLEARLY_SLOWER, "{:?}: {slowdown}", contest.worst);
    }
}
