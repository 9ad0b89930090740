//! Ready-made inputs.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use lockstep_common::Random;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    #[default]
    Example,
    Random,
    Sorted,
    Reversed,
    NearlySorted,
    FewValues,
    Skewed,
    Worst,
}

impl Preset {
    /// Whether the seed decides its keys.
    pub fn is_random(self) -> bool {
        matches!(
            self,
            Self::Random | Self::NearlySorted | Self::FewValues | Self::Skewed
        )
    }

    /// Only the program knows its `worst` keys.
    pub(crate) fn keys(self, n: usize, seed: u64, worst: impl FnOnce() -> Vec<i32>) -> Vec<i32> {
        const STREAM: u64 = 0x6b65_7973;

        let mut random = Random::new(seed, STREAM);
        match self {
            Preset::Example | Preset::Random => distinct(n, &mut random),
            Preset::Sorted => ascending(n),
            Preset::Reversed => descending(n),
            Preset::NearlySorted => nearly_sorted(n, &mut random),
            Preset::FewValues => (0..n).map(|_| 10 + 20 * random.below(4) as i32).collect(),
            Preset::Skewed => skewed(n, &mut random),
            Preset::Worst => worst(),
        }
    }
}

/// Keys are drawn below this: two digits while there is room for them to differ.
pub fn ceiling(n: usize) -> usize {
    if n <= 64 { 100 } else { (2 * n).max(1000) }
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

fn nearly_sorted(n: usize, random: &mut Random) -> Vec<i32> {
    let mut keys = ascending(n);
    for stretch in keys.chunks_mut(6).filter(|stretch| stretch.len() > 1) {
        let place = random.below(stretch.len() - 1);
        stretch.swap(place, place + 1);
    }
    keys
}

/// Three keys in four lie in the lowest fifth of the range.
fn skewed(n: usize, random: &mut Random) -> Vec<i32> {
    let (crowded, all) = (ceiling(n) / 5, ceiling(n));
    let draw = |place: usize| {
        if place % 4 == 3 {
            crowded + random.below(all - crowded)
        } else {
            random.below(crowded)
        }
    };
    let mut keys: Vec<_> = (0..n).map(draw).map(|key| key as i32).collect();
    random.shuffle(&mut keys);
    keys
}

/// Orders a block so that every merge of its local sort runs to the last key.
pub fn hardest_to_merge(block: &mut [i32]) {
    if block.len() > 2 {
        block.sort_unstable();
        let dealt: Vec<_> = block
            .iter()
            .skip(1)
            .step_by(2)
            .chain(block.iter().step_by(2))
            .copied()
            .collect();
        block.copy_from_slice(&dealt);
        let (left, right) = block.split_at_mut(dealt.len() / 2);
        hardest_to_merge(left);
        hardest_to_merge(right);
    }
}

/// One far key stretches the range, so that all the others share a bucket.
pub fn one_outlier(n: usize) -> Vec<i32> {
    let mut keys = descending(n);
    keys[0] = (64 * n as i32).max(99);
    keys
}
