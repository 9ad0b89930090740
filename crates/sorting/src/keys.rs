//! Keys.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub const LARGEST_KEY: i32 = 999_999_999;

/// A key and its place in the input, which tells equal keys apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Pod, Zeroable)]
#[repr(C)]
pub struct Key {
    pub value: i32,
    pub id: u32,
}

impl Key {
    /// The ∞ that fills a short block.
    pub fn padding(id: usize) -> Key {
        Key {
            value: i32::MAX,
            id: id as u32,
        }
    }

    /// A number that a key is compared with, and that has no place in the input.
    pub(crate) fn standing_for(value: i32) -> Key {
        Key {
            value,
            id: u32::MAX,
        }
    }

    pub fn is_padding(self) -> bool {
        self.value == i32::MAX
    }

    /// Its place in the input.
    pub fn index(self) -> usize {
        self.id as usize
    }

    /// Its value, in a type that sums and differences of keys fit in.
    pub fn wide(self) -> i64 {
        i64::from(self.value)
    }
}

/// Gives each value its place as its id.
pub(crate) fn identify(values: &[i32]) -> Vec<Key> {
    values
        .iter()
        .zip(0..)
        .map(|(&value, id)| Key { value, id })
        .collect()
}

/// A bitonic sequence has one peak and one valley at most.
pub(crate) const MOST_TURNS: usize = 2;

/// The peaks and valleys of the keys read as a ring, each as its place from 1 and its key.
pub(crate) fn turns(keys: &[i32]) -> Vec<(usize, i32)> {
    let slope_after = |place: usize| keys[(place + 1) % keys.len()].cmp(&keys[place]);
    let sloping: Vec<_> = (0..keys.len())
        .filter(|&place| slope_after(place).is_ne())
        .collect();

    // On a ring, the last slope comes before the first.
    let Some(mut previous) = sloping.last().copied() else {
        return Vec::new();
    };
    let mut turns = Vec::new();
    for place in sloping {
        if slope_after(place) != slope_after(previous) {
            turns.push((place + 1, keys[place]));
        }
        previous = place;
    }
    turns
}
