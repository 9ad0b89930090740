//! Radix sort on a hypercube, least significant digit first, with ranks from prefix sums.

use crate::hints::{Hints, shift_and_digits};
use crate::keys::LARGEST_KEY;
use crate::machine::{Network, Processor, collectives};
use crate::memory::Register;
use crate::options::Options;
use crate::presets;
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, Symbols, number};
use crate::topology::Kind;
use crate::variable::{Role, Variable};

pub const RANGE: Line = 0;
pub const DIGIT: Line = 2;
pub const FLAG: Line = 4;
pub const SCAN: Line = 5;
pub const RANK: Line = 6;
pub(crate) const MOVE: Line = 8;

/// The digit that is being sorted on, from 0 for the least significant.
pub const K: Variable = Variable::with_role('k', Role::Digit);
/// The value of that digit whose keys are being ranked.
pub const V: Variable = Variable::plain('v');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Setting::Base],
    hints: |options| Hints {
        base: Some(options.base),
        ..Hints::default()
    },
    processors: Processors::Chosen {
        allows: |n, p| p >= n && p.is_power_of_two(),
        usual: usize::next_power_of_two,
    },
    counting: Limit::keys(4096),
    example: &[9, 6, 13, 2, 7, 12, 6, 1],
    worst,
    textbook,
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let base = cube.options().base;
    collectives::find_range(cube, RANGE, RANGE);
    let range = cube.agreed(Register::Range);
    let (shift, digits) = shift_and_digits(range.at(0), range.at(1), base as i64);

    for k in 0..digits {
        let place_value = (base as i64).pow(k as u32);
        cube.with(&[(K, k)]).local(DIGIT, |me| {
            me.set(Register::Offset, 0_i64);
            if let Some(key) = me.block.first() {
                let digit = (key.wide() + shift) / place_value % base as i64;
                me.compute(Register::Digit, digit);
            }
        });

        for v in 0..base {
            cube.with(&[(K, k), (V, v)]);
            rank_keys_with_digit(cube, v);
        }

        cube.with(&[(K, k)]);
        cube.round(MOVE, move_key, Processor::take_block);
    }
}

fn rank_keys_with_digit(cube: &mut Network, v: usize) {
    cube.local(FLAG, |me| {
        let flag = i64::from(me.get(Register::Digit).index() == Some(v));
        me.compute(Register::Flag, flag);
        me.set(Register::Sums, vec![flag, flag]);
    });

    collectives::prefix_sum(cube, SCAN);

    cube.local(RANK, |me| {
        let offset = me.get(Register::Offset).number();
        let prefix = me.get(Register::Sums).at(0);
        let total = me.get(Register::Sums).at(1);

        if me.get(Register::Flag).number() == 1 {
            me.compute(Register::Rank, offset + prefix - 1);
        }
        me.compute(Register::Offset, offset + total);
    });
}

fn move_key(me: &mut Processor) {
    if let Some(rank) = me.get(Register::Rank).index()
        && me.alu.operate(rank != me.label())
    {
        me.hand_over(rank, 0);
    }
    me.clear(&[
        Register::Digit,
        Register::Flag,
        Register::Sums,
        Register::Rank,
    ]);
}

/// Order does not matter to it, only the number of digits.
fn worst(n: usize, _seed: u64, _: &Options) -> Vec<i32> {
    let n = n as i64;
    let largest = i64::from(LARGEST_KEY);
    (1..=n)
        .rev()
        .map(|share| (share * largest / n) as i32)
        .collect()
}

/// With keys of as many digits as the presets have.
fn textbook(s: Symbols, options: &Options) -> Formula {
    let base = || number(options.base as f64);
    let ceiling = number(presets::ceiling(s.keys) as f64);
    let passes = || number((ceiling.clone().log() / base().log()).value.ceil());

    let rounds_of_sums = || base() * s.d();
    Formula {
        messages: passes() * (rounds_of_sums() * s.message(1, 1) + s.message(1, s.d())),
        ..Formula::of_work(passes() * rounds_of_sums() * 2 * s.tc())
    }
}
