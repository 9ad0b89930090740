//! Bitonic merge: d splits sort a bitonic sequence.

use crate::hints::Hints;
use crate::keys::{MOST_TURNS, turns};
use crate::machine::Network;
use crate::machine::collectives::{self, Pairing};
use crate::options::{MergeInput, Options};
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::refusal::Refusal;
use crate::settings::Setting;
use crate::step::{Half, Line};
use crate::topology::Kind;
use crate::variable::{Role, Variable};

pub(crate) const SPLIT: Line = 1;
pub(crate) const KEEP_MIN: Line = 2;
pub(crate) const KEEP_MAX: Line = 3;

/// The dimension that partners are across, from d − 1 down to 0.
pub const J: Variable = Variable::with_role('j', Role::Bit);

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Padded, run),
    options: &[Setting::Input],
    hints: |options| Hints {
        may_fail: options.input == MergeInput::Any,
        ..Hints::default()
    },
    is_sorting_network: true,
    processors: Processors::Exactly(|n| n),
    counting: Limit::keys(1 << 16),
    example: &[3, 5, 8, 9, 10, 12, 14, 20, 95, 90, 60, 40, 35, 23, 18, 0],
    adapt: make_bitonic,
    check,
    textbook: |s, _| s.compare_splits(s.d()),
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    for j in (0..cube.dimension()).rev() {
        cube.with(&[(J, j)]);
        collectives::compare_split(cube, SPLIT, |position| Some(across(j, position)));
    }
}

fn across(j: usize, position: usize) -> Pairing {
    let partner = position ^ (1 << j);
    if position < partner {
        (partner, Half::Low, KEEP_MIN)
    } else {
        (partner, Half::High, KEEP_MAX)
    }
}

fn check(keys: &[i32], options: &Options) -> Result<(), Refusal> {
    if !keys.len().is_power_of_two() {
        return Err(Refusal::NeedsPowerOfTwoKeys { given: keys.len() });
    }

    let turns = turns(keys);
    if turns.len() > MOST_TURNS && options.input == MergeInput::Bitonic {
        return Err(Refusal::NotBitonic { turns });
    }
    Ok(())
}

fn make_bitonic(mut keys: Vec<i32>) -> Vec<i32> {
    if turns(&keys).len() > MOST_TURNS {
        let half = keys.len() / 2;
        keys[..half].sort_unstable();
        keys[half..].sort_unstable_by(|a, b| b.cmp(a));
    }
    keys
}
