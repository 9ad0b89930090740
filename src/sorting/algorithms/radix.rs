//! Radix sort on a hypercube, least significant digit first, with ranks from prefix sums.

use super::prelude::*;

pub(crate) const RANGE: Line = 0;
pub(crate) const DIGIT: Line = 2;
pub(crate) const FLAG: Line = 4;
pub(crate) const SCAN: Line = 5;
pub(crate) const RANK: Line = 6;
pub(crate) const MOVE: Line = 8;

pub(crate) const PROGRAM: Program = Program {
    id: "radix",
    body: Body::network(Kind::Hypercube, Deal::Ragged, run),
    options: &[Choice { name: "base", values: &["4", "2", "10", "16"] }],
    processors: Processors::Chosen { allows: |n, p| p >= n && p.is_power_of_two(), usual: usize::next_power_of_two },
    counting: Limit::keys(4096),
    example: &[9, 6, 13, 2, 7, 12, 6, 1],
    // Order does not matter to it, only the number of digits.
    worst: |n, _, _| (0..n).map(|x| ((n - x) as i64 * 999_999_999 / n as i64) as i32).collect(),
    // With keys of as many digits as the presets have.
    textbook_time: |size, costs, options| {
        let base = options.number("base") as f64;
        let passes = (libm::log2(presets::ceiling(size.n as usize) as f64) / libm::log2(base)).ceil();
        passes * (base * size.d * (costs.message(1.0, 1.0) + 2.0 * costs.tc) + costs.message(1.0, size.d))
    },
    ..Program::PLAIN
};

/// What is added to every key so that none is negative, and how many digits the largest then has.
pub(crate) fn shift_and_digits(low: i64, high: i64, base: i64) -> (i64, usize) {
    let shift = (-low).max(0);
    (shift, (high + shift).max(1).ilog(base) as usize + 1)
}

fn run(cube: &mut Network) {
    let base = cube.options().number("base");
    collectives::find_range(cube, RANGE, RANGE);
    let range = cube.agreed(Register::Range);
    let (shift, digits) = shift_and_digits(range.at(0), range.at(1), base as i64);
    for k in 0..digits {
        cube.with(&[('k', k)]).local(DIGIT, |me| {
            me.set(Register::Offset, 0_i64);
            if let Some(key) = me.block.first() {
                me.compute(Register::Digit, (key.wide() + shift) / (base as i64).pow(k as u32) % base as i64);
            }
        });
        for v in 0..base {
            rank_keys_with_digit(cube.with(&[('k', k), ('v', v)]), v);
        }
        cube.with(&[('k', k)]).round(MOVE, move_key, |me, message| me.block = message.payload.keys().to_vec());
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
        let (offset, sums) = (me.get(Register::Offset).number(), me.get(Register::Sums).clone());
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
    me.clear(&[Register::Digit, Register::Flag, Register::Sums, Register::Rank]);
}
