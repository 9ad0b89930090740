//! The keys of a real run. Each follows from its place alone, so a worker makes its own block, and
//! the input is the same for every p.

use std::iter::Sum;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::keys::{Key, LARGEST_KEY};
use crate::presets::{FEW_VALUES, KEYS_PER_HIGH_KEY, PARTS_OF_THE_RANGE, Preset, STRETCH_LENGTH};

/// Those that need neither a program nor the other keys.
pub const PRESETS: [Preset; 7] = [
    Preset::Random,
    Preset::Sorted,
    Preset::Reversed,
    Preset::NearlySorted,
    Preset::FewValues,
    Preset::Skewed,
    Preset::ZeroOne,
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Input {
    /// One of [`PRESETS`].
    pub preset: Preset,
    pub n: usize,
    pub seed: u64,
}

impl Input {
    /// Places past the last key are filled with ∞.
    pub(super) fn keys(self, places: Range<usize>) -> Vec<Key> {
        let key_at = |place| match place < self.n {
            true => Key {
                value: self.value_at(place) as i32,
                id: place as u32,
            },
            false => Key::padding(place),
        };
        places.map(key_at).collect()
    }

    fn value_at(self, place: usize) -> usize {
        const RANGE: usize = LARGEST_KEY as usize;
        const CROWD: usize = RANGE / PARTS_OF_THE_RANGE;

        match self.preset {
            Preset::Example | Preset::Random => self.draw(place, RANGE),
            Preset::Sorted => place,
            Preset::Reversed | Preset::Worst => self.n - place,
            Preset::NearlySorted => {
                let start = place - place % STRETCH_LENGTH;
                let swapped = start + self.draw(start, STRETCH_LENGTH - 1);
                place + usize::from(place == swapped) - usize::from(place == swapped + 1)
            }
            Preset::FewValues => FEW_VALUES[self.draw(place, FEW_VALUES.len())] as usize,
            Preset::Skewed if place.is_multiple_of(KEYS_PER_HIGH_KEY) => {
                CROWD + self.draw(place, RANGE - CROWD)
            }
            Preset::Skewed => self.draw(place, CROWD),
            Preset::ZeroOne => self.draw(place, 2),
        }
    }

    /// A number in `0..bound`.
    fn draw(self, place: usize, bound: usize) -> usize {
        let bits = scrambled(scrambled(self.seed).wrapping_add(place as u64)) >> u32::BITS;
        ((bits * bound as u64) >> u32::BITS) as usize
    }
}

/// Every bit of the result depends on every bit of the number, and no two numbers give the same.
fn scrambled(number: u64) -> u64 {
    const ODD: u64 = 0xD6E8_FEB8_6659_FD93;

    let fold = |bits: u64| bits ^ (bits >> u32::BITS);
    fold(fold(fold(number).wrapping_mul(ODD)).wrapping_mul(ODD))
}

/// Stands for some keys in any order, so that no worker has to see another's to check them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tally {
    pub count: usize,
    checksum: u64,
}

impl Tally {
    pub(super) fn of(values: impl Iterator<Item = i32>) -> Tally {
        let of_one = |value| Tally {
            count: 1,
            checksum: scrambled(value as u64),
        };
        values.map(of_one).sum()
    }
}

impl Sum for Tally {
    fn sum<Tallies: Iterator<Item = Tally>>(tallies: Tallies) -> Tally {
        tallies.fold(Tally::default(), |sum, next| Tally {
            count: sum.count + next.count,
            checksum: sum.checksum.wrapping_add(next.checksum),
        })
    }
}
