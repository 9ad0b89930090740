//! Radix sort on a hypercube, least significant digit first, with ranks from prefix sums.

use super::prelude::*;
use crate::hints::shift_and_digits;

pub const RANGE: Line = 0;
pub const DIGIT: Line = 2;
pub const FLAG: Line = 4;
pub const SCAN: Line = 5;
pub const RANK: Line = 6;
pub const MOVE: Line = 8;

pub const K: Variable = Variable::with_role('k', Role::Digit);
pub const V: Variable = Variable::plain('v');

pub const PROGRAM: Program = Program {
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
    // Order does not matter to it, only the number of digits.
    worst: |n, _, _| {
        (0..n)
            .map(|x| ((n - x) as i64 * 999_999_999 / n as i64) as i32)
            .collect()
    },
    // With keys of as many digits as the presets have.
    textbook_time: |size, costs, options| {
        let base = options.base as f64;
        let passes =
            (libm::log2(presets::ceiling(size.n as usize) as f64) / libm::log2(base)).ceil();
        passes
            * (base * size.d * (costs.message(1.0, 1.0) + 2.0 * costs.tc)
                + costs.message(1.0, size.d))
    },
    ..Program::PLAIN
};

fn run(cube: &mut Network) {
    let base = cube.options().base;
    collectives::find_range(cube, RANGE, RANGE);
    let range = cube.agreed(Register::Range);
    let (shift, digits) = shift_and_digits(range.at(0), range.at(1), base as i64);
    for k in 0..digits {
        cube.with(&[(K, k)]).local(DIGIT, |me| {
            me.set(Register::Offset, 0_i64);
            if let Some(key) = me.block.first() {
                me.compute(
                    Register::Digit,
                    (key.wide() + shift) / (base as i64).pow(k as u32) % base as i64,
                );
            }
        });
        for v in 0..base {
            rank_keys_with_digit(cube.with(&[(K, k), (V, v)]), v);
        }
        cube.with(&[(K, k)]).round(MOVE, move_key, |me, message| {
            me.block = message.payload.keys().to_vec()
        });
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
        let (offset, sums) = (
            me.get(Register::Offset).number(),
            me.get(Register::Sums).clone(),
        );
        if me.get(Register::Flag).number() == 1 {
            me.compute(Register::Rank, offset + sums.at(0) - 1);
        }
        me.compute(Register::Offset, offset + sums.at(1));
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
