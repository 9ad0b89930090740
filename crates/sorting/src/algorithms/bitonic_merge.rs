//! Bitonic merge: d splits sort a bitonic sequence.

use super::prelude::*;

pub const SPLIT: Line = 1;
pub const KEEP_MIN: Line = 2;
pub const KEEP_MAX: Line = 3;

pub const J: Variable = Variable::plain('j');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Padded, run),
    processors: Processors::Exactly(|n| n),
    counting: Limit::keys(1 << 16),
    example: &[3, 5, 8, 9, 10, 12, 14, 20, 95, 90, 60, 40, 35, 23, 18, 0],
    adapt: make_bitonic,
    check,
    textbook_time: |size, costs, _| size.d * size.compare_split(costs, 1.0),
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    for j in (0..cube.dimension()).rev() {
        collectives::compare_split(cube.with(&[(J, j)]), SPLIT, |me| {
            let partner = me ^ (1 << j);
            Some(if me < partner {
                (partner, Half::Low, KEEP_MIN)
            } else {
                (partner, Half::High, KEEP_MAX)
            })
        });
    }
}

fn check(keys: &[i32], _: &Options) -> Result<(), Refusal> {
    let turns = turns(keys);
    if !keys.len().is_power_of_two() {
        Err(Refusal::NeedsPowerOfTwoKeys { given: keys.len() })
    } else if turns.len() > 2 {
        Err(Refusal::NotBitonic { turns })
    } else {
        Ok(())
    }
}

/// The peaks and valleys of the keys read as a ring. A bitonic sequence has at most one of each.
fn turns(keys: &[i32]) -> Vec<(usize, i32)> {
    let slope = |place: usize| keys[(place + 1) % keys.len()].cmp(&keys[place]);
    let moves: Vec<_> = (0..keys.len())
        .filter(|&place| slope(place).is_ne())
        .collect();
    let earlier = moves.iter().cycle().skip(moves.len().saturating_sub(1));
    let turning = moves
        .iter()
        .zip(earlier)
        .filter(|&(&place, &earlier)| slope(place) != slope(earlier));
    turning
        .map(|(&place, _)| (place + 1, keys[place]))
        .collect()
}

fn make_bitonic(mut keys: Vec<i32>) -> Vec<i32> {
    if turns(&keys).len() > 2 {
        let half = keys.len() / 2;
        keys[..half].sort_unstable();
        keys[half..].sort_unstable_by(|a, b| b.cmp(a));
    }
    keys
}
