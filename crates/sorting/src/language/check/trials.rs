//! The inputs that a program is tried on, the smallest first.

use lockstep_common::{CompactSort, Named, Random};
use serde::{Deserialize, Serialize};

use crate::keys::LARGEST_KEY;
use crate::language::source::Source;
use crate::presets::{Preset, descending};
use crate::settings::Settings;
use crate::topology::{Kind, WriteRule};

/// Up to these many keys, every order is tried, and every list of a few values.
pub const MOST_PERMUTED: usize = 6;
const MOST_WITH_EVERY_REPEAT: usize = 4;

/// The first few numbers of keys that the program takes are tried, and these larger ones.
const SMALL_SIZES: usize = 13;
const LARGER_SIZES: [usize; 4] = [16, 24, 33, 64];
const MOST_KEYS: usize = 64;
/// Larger machines are tried only if the program takes no others.
pub(super) const MOST_PROCESSORS: usize = 16;

const RANDOM_LISTS: u64 = 4;
const WINNER_SEEDS: u64 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub keys: Vec<i32>,
    /// None where p follows from the program.
    pub p: Option<usize>,
    pub seed: u64,
}

impl Trial {
    pub fn settings(&self) -> Settings {
        Settings {
            keys: Some(self.keys.clone()),
            p: self.p,
            seed: self.seed,
            ..Settings::default()
        }
    }

    /// A network of one processor comes last, and a machine with keys for all before one without:
    /// their faults are seldom the ones that there is most to learn from.
    pub(super) fn size(&self) -> (bool, usize, bool, usize, usize) {
        let n = self.keys.len();
        let p = self.p.unwrap_or(0);
        (p == 1, n.max(p), n < p, n, p)
    }
}

/// Each p that is tried with `n` keys. Without a network it is None, if the program takes `n`.
pub(super) fn machines_for(source: &Source, n: usize) -> Vec<Option<usize>> {
    let limit = source.program().stepping;
    let mut possible = source.possible_processors(n, limit);
    let small = possible.partition_point(|&p| p <= MOST_PROCESSORS);
    possible.truncate(small.max(1));

    let is_network = source.header().machine.is_network();
    possible
        .into_iter()
        .map(|p| is_network.then_some(p))
        .collect()
}

pub(super) fn all_for(source: &Source) -> Vec<Trial> {
    let seeds = match source.header().machine {
        Kind::Pram(WriteRule::Arbitrary) => WINNER_SEEDS,
        _ => 1,
    };
    let sizes = (1..=MOST_KEYS).map(|n| (n, machines_for(source, n)));
    let possible = sizes.filter(|(_, machines)| !machines.is_empty());
    let chosen = possible
        .enumerate()
        .filter(|&(nth, (n, _))| nth < SMALL_SIZES || LARGER_SIZES.contains(&n));

    let mut trials = Vec::new();
    for (_, (n, machines)) in chosen {
        let samples = samples_of(n);
        let thorough = [every_order(n), every_repeat(n)].concat();
        for &p in &machines {
            // Machines with many idle processors get the samples alone.
            let is_snug = p.is_none_or(|p| p <= n.next_power_of_two() || Some(p) == machines[0]);
            let lists = thorough.iter().filter(|_| is_snug).chain(&samples);
            for keys in lists {
                trials.extend((1..=seeds).map(|seed| Trial {
                    keys: keys.clone(),
                    p,
                    seed,
                }));
            }
        }
    }
    trials.order_by_key(Trial::size);
    trials
}

/// Of 1 … n. Empty if they are too many.
fn every_order(n: usize) -> Vec<Vec<i32>> {
    if n > MOST_PERMUTED {
        return Vec::new();
    }
    let mut orders = vec![Vec::new()];
    for key in 1..=n as i32 {
        let with_key =
            |order: &Vec<i32>, place| [&order[..place], &[key], &order[place..]].concat();
        let longer = orders
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |place| with_key(order, place)));
        orders = longer.collect();
    }
    orders
}

/// Every list of n keys from 1 to n − 1, and so with a repeat. Empty if they are too many.
fn every_repeat(n: usize) -> Vec<Vec<i32>> {
    if n > MOST_WITH_EVERY_REPEAT {
        return Vec::new();
    }
    let mut lists = vec![Vec::new()];
    for _ in 0..n {
        let longer = lists
            .iter()
            .flat_map(|list: &Vec<i32>| (1..n as i32).map(move |key| [&list[..], &[key]].concat()));
        lists = longer.collect();
    }
    lists
}

/// The presets, keys that are all equal, and keys of either sign up to the largest.
fn samples_of(n: usize) -> Vec<Vec<i32>> {
    const STREAM: u64 = 0x7472_6961;

    let mut lists = vec![vec![1; n]];
    for &preset in Preset::ALL {
        let seeds = if preset.is_random() { RANDOM_LISTS } else { 1 };
        lists.extend((1..=seeds).map(|seed| preset.keys(n, seed, || descending(n))));
    }

    let mut random = Random::new(n as u64, STREAM);
    for reach in [n as i32, LARGEST_KEY] {
        let mut draw = || random.below(2 * reach as usize + 1) as i32 - reach;
        lists.push((0..n).map(|_| draw()).collect());
    }

    let mut distinct = Vec::new();
    for list in lists {
        if !distinct.contains(&list) {
            distinct.push(list);
        }
    }
    distinct
}
