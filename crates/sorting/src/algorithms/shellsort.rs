//! Parallel Shellsort: long jumps between mirror positions, then odd-even phases until nothing
//! changes.

use super::odd_even;
use crate::machine::collectives::{self, Pairing};
use crate::machine::{Network, Processor};
use crate::memory::{Register, Value};
use crate::options::Options;
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::{Half, Line};
use crate::textbook::{Formula, Symbols};
use crate::topology::{Kind, gray};
use crate::variable::Variable;

pub const SORT: Line = 0;
pub const MIRROR: Line = 2;
pub const ODD: Line = 4;
pub const EVEN: Line = 5;
pub(crate) const VOTE: Line = 6;

/// The long jump, from d − 1 down to 0. Jump j mirrors groups of 2^(j + 1) positions.
pub const J: Variable = Variable::plain('j');
/// The pair of odd and even phases, from 1.
pub const L: Variable = Variable::plain('l');

pub(crate) const PROGRAM: Program = Program {
    // In Gray code order, mirror positions and neighbouring positions are all one link apart.
    body: Body::Network {
        kind: Kind::Hypercube,
        deal: Deal::Padded,
        label_at: |position, _, _| gray(position),
        run,
    },
    options: &[Setting::Distribution],
    processors: Processors::CUBE_OF_BLOCKS,
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        92, 71, 85, 40, 66, 58, 77, 13, 49, 35, 81, 27, 54, 8, 62, 31, 19, 44, 23, 3, 37, 11, 16, 5,
    ],
    worst,
    textbook,
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    cube.local(SORT, Processor::sort_block);

    for j in (0..cube.dimension()).rev() {
        cube.with(&[(J, j)]);
        collectives::compare_split(cube, MIRROR, |position| Some(mirror(position, j)));
    }

    for l in 1.. {
        cube.with(&[(L, l)]);
        cube.local(ODD, |me| me.set(Register::Changed, 0_i64));
        transpose(cube, 1, ODD);
        transpose(cube, 2, EVEN);

        if !vote_on_change(cube) {
            break;
        }
    }
}

fn mirror(position: usize, j: usize) -> Pairing {
    let group_size = 2 << j;
    let partner = position ^ (group_size - 1);
    let keeps = if position < partner {
        Half::Low
    } else {
        Half::High
    };
    (partner, keeps, MIRROR)
}

/// One phase of odd-even transposition, in which each processor notes whether its block changed.
fn transpose(cube: &mut Network, phase: usize, line: Line) {
    let p = cube.size();
    let pairing_at = |position| {
        let (partner, keeps) = odd_even::neighbour(position, phase, p)?;
        Some((partner, keeps, line))
    };
    let note_change = |me: &mut Processor, has_changed: bool| {
        let changed = me.get(Register::Changed).number() | i64::from(has_changed);
        me.set(Register::Changed, changed);
    };
    collectives::compare_split_then(cube, line, pairing_at, note_change);
}

/// Whether any processor's block changed.
fn vote_on_change(cube: &mut Network) -> bool {
    let d = cube.dimension();
    let either = |me: &mut Processor, other: &Value| {
        let changed = me.get(Register::Changed).number() | other.number();
        Value::Number(me.alu.operate(changed))
    };
    collectives::all_reduce(cube, VOTE, Register::Changed, d, |_| true, either);

    cube.agreed(Register::Changed).number() != 0
}

/// 1 3 5 … 6 4 2: mirror positions hold like keys, so the first jump separates nothing.
fn worst(n: usize, _seed: u64, _: &Options) -> Vec<i32> {
    let key_at = |place: usize| {
        let is_rising = 2 * place < n;
        if is_rising {
            2 * place + 1
        } else {
            2 * (n - place)
        }
    };
    (0..n).map(|place| key_at(place) as i32).collect()
}

/// The textbook leaves l open; this is its best case, l = 1.
fn textbook(s: Symbols, _: &Options) -> Formula {
    let vote = Formula {
        messages: s.d() * s.message(1, 1),
        ..Formula::of_work(s.d() * s.tc())
    };
    s.local_sorts() + s.compare_splits(s.d() + 2) + vote
}
