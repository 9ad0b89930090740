//! What the user can decide of a run: its pivots, its samples, a threshold, and to see it fail.

use lockstep_common::Named;

use crate::algorithms::Algorithm;
use crate::memory::Register;
use crate::refusal::Refusal;
use crate::request::SortRequest;
use crate::run::Run;

fn run_of(algorithm: Algorithm, settings: &str) -> Result<Run, Refusal> {
    let mut request = SortRequest::new(algorithm);
    for (name, text) in settings.split(' ').filter_map(|pair| pair.split_once('=')) {
        request.set_named(name, text)?;
    }
    request.record()
}

fn output(run: &Run) -> Vec<i32> {
    run.output.iter().map(|key| key.value).collect()
}

#[test]
fn a_merge_runs_other_input_only_when_asked_and_then_fails() {
    let refusal = run_of(Algorithm::BitonicMerge, "keys=1,3,2,4").unwrap_err();
    assert!(matches!(refusal, Refusal::NotBitonic { .. }));

    let run = run_of(Algorithm::BitonicMerge, "keys=1,3,2,4 input=any").unwrap();
    assert_eq!((output(&run), run.has_sorted()), (vec![1, 3, 2, 4], false));
    assert!(
        !run_of(Algorithm::BitonicMerge, "input=any")
            .unwrap()
            .has_sorted()
    );
}

#[test]
fn a_threshold_commutes_with_every_step_of_a_sorting_network() {
    let networks = Algorithm::ALL
        .iter()
        .filter(|algorithm| algorithm.program().is_sorting_network);
    for &algorithm in networks {
        let keys = run_of(algorithm, "").unwrap();
        for threshold in output(&keys) {
            let bits = run_of(algorithm, &format!("threshold={threshold}")).unwrap();
            assert!(bits.is_on_zeros_and_ones());
            assert_eq!(bits.last_step(), keys.last_step(), "{algorithm:?}");

            for step in 0..=keys.last_step() {
                let [with_keys, with_bits] = [&keys, &bits].map(|run| run.frame(step).after);
                for label in 0..keys.topology.processors {
                    let cut = with_keys
                        .block(label)
                        .iter()
                        .map(|key| i32::from(key.value >= threshold));
                    assert!(cut.eq(with_bits.block(label).iter().map(|key| key.value)));
                }
            }
        }
    }
    assert!(run_of(Algorithm::Quicksort, "threshold=3").is_err());
}

#[test]
fn any_offered_key_can_be_the_pivot_of_any_quicksort() {
    let quicksorts = Algorithm::ALL
        .iter()
        .filter(|algorithm| algorithm.program().pivot_rule().is_some());
    for &algorithm in quicksorts {
        let plain = run_of(algorithm, "pivot=chosen").unwrap();
        assert!(plain.pivot_offers.len() > 1, "{algorithm:?}");

        for offer in &plain.pivot_offers[..2] {
            for &key in &offer.keys {
                let step = offer.step;
                let run = run_of(algorithm, &format!("pivot=chosen pivots={step}:{key}")).unwrap();
                // One processor notes its pivot with the first comparison.
                let noted_at = step + usize::from(!run.topology.kind.is_network());
                let memory = run.frame(noted_at).after;
                let mut pivots = memory
                    .row(Register::Pivot)
                    .iter()
                    .filter_map(|pivot| pivot.key());
                assert!(
                    pivots.any(|pivot| pivot.id == key),
                    "{algorithm:?} {step}:{key}"
                );
            }
        }

        let refusal = run_of(algorithm, "pivot=chosen pivots=0:1").unwrap_err();
        assert_eq!(refusal, Refusal::CannotBePivot { step: 0, key: 1 });
    }
}

#[test]
fn a_larger_sample_evens_out_the_buckets() {
    let fullest = |samples: &str| {
        let settings = format!("preset=random n=1024 p=4 samples={samples}");
        let run = run_of(Algorithm::Sample, &settings).unwrap();
        let memory = run.frame(run.last_step()).after;
        (0..4).map(|label| memory.block(label).len()).max().unwrap()
    };
    assert!(fullest("1") > fullest("4") && fullest("4") > fullest("16"));
}
