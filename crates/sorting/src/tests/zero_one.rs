//! The zero-one principle: a network that sorts every input of 0s and 1s sorts any input.

use super::runs::request;
use crate::algorithms::Algorithm;
use crate::refusal::Refusal;

const KEY_COUNT: usize = 16;
const INPUT_COUNT: usize = 1 << KEY_COUNT;

/// How many of the inputs it accepts and sorts.
fn inputs_sorted(algorithm: Algorithm, settings: &str) -> usize {
    let mut request = request(algorithm, settings);
    let mut sorted = 0;

    for bits in 0..INPUT_COUNT as i32 {
        let keys = (0..KEY_COUNT).map(|place| (bits >> place) & 1);
        request.settings.keys = Some(keys.collect());

        let output = match request.count() {
            Err(Refusal::NotBitonic { .. }) => continue,
            outcome => outcome.unwrap().output,
        };
        sorted += usize::from(output.is_sorted_by_key(|key| key.value));
    }
    sorted
}

#[test]
fn bitonic_networks_sort_every_zero_one_input_of_16() {
    for algorithm in [Algorithm::BitonicHypercube, Algorithm::BitonicMesh] {
        assert_eq!(
            inputs_sorted(algorithm, "p=16"),
            INPUT_COUNT,
            "{algorithm:?}"
        );
    }

    // One run of 1s on a ring: 16 starts for each of 15 lengths, and the two constant inputs.
    assert_eq!(inputs_sorted(Algorithm::BitonicMerge, ""), 16 * 15 + 2);
}

#[test]
fn transposition_networks_sort_every_zero_one_input_of_16() {
    for algorithm in [
        Algorithm::OddEven,
        Algorithm::Shellsort,
        Algorithm::Shearsort,
    ] {
        assert_eq!(
            inputs_sorted(algorithm, "p=16"),
            INPUT_COUNT,
            "{algorithm:?}"
        );
    }
}
