//! Ready-made inputs.

use lockstep_common::Random;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Of nearly sorted keys.
pub(crate) const STRETCH_LENGTH: usize = 6;
pub(crate) const FEW_VALUES: [i32; 4] = [10, 30, 50, 70];
/// Of skewed keys.
pub(crate) const PARTS_OF_THE_RANGE: usize = 5;
pub(crate) const KEYS_PER_HIGH_KEY: usize = 4;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    /// The program's own example.
    #[default]
    Example,
    Random,
    Sorted,
    Reversed,
    NearlySorted,
    FewValues,
    Skewed,
    /// The keys that make the program work hardest.
    Worst,
    ZeroOne,
}

impl Preset {
    /// Whether the seed decides its keys.
    pub(crate) fn is_random(self) -> bool {
        matches!(
            self,
            Self::Random | Self::NearlySorted | Self::FewValues | Self::Skewed | Self::ZeroOne
        )
    }

    /// Only the program knows its `worst` keys.
    pub(crate) fn keys(self, n: usize, seed: u64, worst: impl FnOnce() -> Vec<i32>) -> Vec<i32> {
        // Links hold only the seed, so another stream would change their keys.
        const STREAM: u64 = 0x6b65_7973;

        let mut random = Random::new(seed, STREAM);
        match self {
            Preset::Example | Preset::Random => distinct(n, &mut random),
            Preset::Sorted => ascending(n),
            Preset::Reversed => descending(n),
            Preset::NearlySorted => nearly_sorted(n, &mut random),
            Preset::FewValues => few_values(n, &mut random),
            Preset::Skewed => skewed(n, &mut random),
            Preset::Worst => worst(),
            Preset::ZeroOne => zeros_and_ones(n, &mut random),
        }
    }
}

/// Keys are drawn below this: two digits while there is room for them to differ.
pub(crate) fn ceiling(n: usize) -> usize {
    const MOST_KEYS_OF_TWO_DIGITS: usize = 64;
    const TWO_DIGITS: usize = 100;
    const THREE_DIGITS: usize = 1000;

    if n <= MOST_KEYS_OF_TWO_DIGITS {
        TWO_DIGITS
    } else {
        (2 * n).max(THREE_DIGITS)
    }
}

pub fn ascending(n: usize) -> Vec<i32> {
    (1..=n as i32).collect()
}

pub fn descending(n: usize) -> Vec<i32> {
    (1..=n as i32).rev().collect()
}

fn distinct(n: usize, random: &mut Random) -> Vec<i32> {
    let mut keys: Vec<_> = (0..ceiling(n) as i32).collect();
    random.shuffle(&mut keys);
    keys.truncate(n);
    keys
}

/// Sorted, but for one pair of neighbours in each stretch.
fn nearly_sorted(n: usize, random: &mut Random) -> Vec<i32> {
    let mut keys = ascending(n);
    for stretch in keys.chunks_mut(STRETCH_LENGTH) {
        if stretch.len() > 1 {
            let place = random.below(stretch.len() - 1);
            stretch.swap(place, place + 1);
        }
    }
    keys
}

fn few_values(n: usize, random: &mut Random) -> Vec<i32> {
    (0..n)
        .map(|_| FEW_VALUES[random.below(FEW_VALUES.len())])
        .collect()
}

/// As many of each as can be.
fn zeros_and_ones(n: usize, random: &mut Random) -> Vec<i32> {
    let mut keys: Vec<_> = (0..n as i32).map(|place| place % 2).collect();
    random.shuffle(&mut keys);
    keys
}

/// Three keys in four lie in the lowest fifth of the range.
fn skewed(n: usize, random: &mut Random) -> Vec<i32> {
    let range_end = ceiling(n);
    let crowd_end = range_end / PARTS_OF_THE_RANGE;

    let mut keys = Vec::with_capacity(n);
    for place in 1..=n {
        let key = if place.is_multiple_of(KEYS_PER_HIGH_KEY) {
            crowd_end + random.below(range_end - crowd_end)
        } else {
            random.below(crowd_end)
        };
        keys.push(key as i32);
    }
    random.shuffle(&mut keys);
    keys
}

/// Orders a block so that every merge of its local sort runs to the last key.
pub(crate) fn hardest_to_merge(block: &mut [i32]) {
    if block.len() <= 2 {
        return;
    }

    // With alternate keys in each half, neither half runs out early.
    block.sort_unstable();
    let at_odd_places = block.iter().skip(1).step_by(2);
    let at_even_places = block.iter().step_by(2);
    let dealt: Vec<_> = at_odd_places.chain(at_even_places).copied().collect();
    block.copy_from_slice(&dealt);

    let (left, right) = block.split_at_mut(dealt.len() / 2);
    hardest_to_merge(left);
    hardest_to_merge(right);
}

/// One far key stretches the range, so that all the others share a bucket.
pub(crate) fn one_outlier(n: usize) -> Vec<i32> {
    const TIMES_THE_LARGEST: i32 = 64;
    const NEAREST_OUTLIER: i32 = 99;

    let mut keys = descending(n);
    keys[0] = (TIMES_THE_LARGEST * n as i32).max(NEAREST_OUTLIER);
    keys
}

/// One key, `n` times over.
pub(crate) fn all_equal(n: usize) -> Vec<i32> {
    const ANY_KEY: i32 = 7;

    vec![ANY_KEY; n]
}
