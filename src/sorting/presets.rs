//! Ready-made inputs.

use serde::{Deserialize, Serialize};

use super::machine::Options;
use super::program::Program;
use crate::random::Random;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Preset {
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
    pub(crate) const ALL: [Preset; 8] = {
        use Preset::*;
        [Example, Random, Sorted, Reversed, NearlySorted, FewValues, Skewed, Worst]
    };

    pub(crate) fn id(self) -> &'static str {
        ["example", "random", "sorted", "reversed", "nearly-sorted", "few-values", "skewed", "worst"][self as usize]
    }

    /// `n` keys for `program`. The example comes in one size; at any other, it is random keys.
    pub(crate) fn keys(self, program: &Program, n: usize, seed: u64, options: &Options) -> Vec<i32> {
        const STREAM: u64 = 0x6b65_7973;
        let mut random = Random::new(seed, STREAM);
        let keys = match self {
            Preset::Example if n == program.example.len() => return program.example.to_vec(),
            Preset::Example | Preset::Random => distinct(n, &mut random),
            Preset::Sorted => ascending(n),
            Preset::Reversed => descending(n),
            Preset::NearlySorted => nearly_sorted(n, &mut random),
            Preset::FewValues => (0..n).map(|_| 10 + 20 * random.below(4) as i32).collect(),
            Preset::Skewed => skewed(n, &mut random),
            Preset::Worst => (program.worst)(n, seed, options),
        };
        (program.adapt)(keys)
    }
}

/// Keys are drawn below this: two digits while there is room for them to differ.
pub(crate) fn ceiling(n: usize) -> usize {
    if n <= 64 { 100 } else { (2 * n).max(1000) }
}

pub(crate) fn ascending(n: usize) -> Vec<i32> {
    (1..=n as i32).collect()
}

pub(crate) fn descending(n: usize) -> Vec<i32> {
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
    let draw =
        |place: usize| if place % 4 == 3 { crowded + random.below(all - crowded) } else { random.below(crowded) };
    let mut keys: Vec<_> = (0..n).map(draw).map(|key| key as i32).collect();
    random.shuffle(&mut keys);
    keys
}

/// Orders a block so that every merge of its local sort runs to the last key.
pub(crate) fn hardest_to_merge(block: &mut [i32]) {
    if block.len() > 2 {
        block.sort_unstable();
        let dealt: Vec<_> = block.iter().skip(1).step_by(2).chain(block.iter().step_by(2)).copied().collect();
        block.copy_from_slice(&dealt);
        let (left, right) = block.split_at_mut(dealt.len() / 2);
        hardest_to_merge(left);
        hardest_to_merge(right);
    }
}

/// One far key stretches the range, so that all the others share a bucket.
pub(crate) fn one_outlier(n: usize) -> Vec<i32> {
    let mut keys = descending(n);
    keys[0] = (64 * n as i32).max(99);
    keys
}
