//! Rank sort on n(n − 1) processors: every comparison at once, and then the adding up.

use super::enumeration::place_by_rank;
use super::prelude::*;

pub(crate) const COMPARE: Line = 1;
pub(crate) const ADD_PAIRS: Line = 3;
pub(crate) const ADD_IN_TURN: Line = 5;
pub(crate) const PLACE: Line = 6;

pub(crate) const PROGRAM: Program = Program {
    id: "rank-n2",
    body: Body::Pram(WriteRule::Exclusive, run),
    options: &[Choice { name: "add", values: &["tree", "serial"] }],
    processors: Processors::Exactly(|n| (n * (n - 1)).max(1)),
    counting: Limit::keys(256),
    example: &[33, 21, 13, 54, 82, 33, 40, 72, 5],
    textbook_time: |size, costs, options| {
        costs.tc * (3.0 + if options.get("add") == "tree" { size.log_n } else { size.n })
    },
    ..Program::PLAIN
};

/// The adder tree's leaves: one for each other key, rounded up to a power of two.
pub(crate) fn leaves(n: usize) -> usize {
    (n - 1).next_power_of_two().max(2)
}

fn run(pram: &mut Pram) {
    let n = pram.key_count();
    // Processor k of column j deals with the k-th of the keys other than A[j].
    let task = |me: &PramProcessor| (me.label() / n, me.label() % n);
    let node = |h: usize, j: usize| h * n + j;
    pram.step(COMPARE, |me| {
        let (k, j) = task(me);
        if n > 1 {
            let is_before = me.precedes(k + usize::from(k >= j), j);
            me.write(Register::Adder, node(leaves(n) + k, j), i64::from(is_before));
        }
    });
    if pram.options().get("add") == "tree" {
        for level in 1..=leaves(n).ilog2() as usize {
            pram.with(&[('l', level)]).step(ADD_PAIRS, |me| {
                let (k, j) = task(me);
                if k << level < n - 1 {
                    let h = (leaves(n) >> level) + k;
                    let sum = [2 * h, 2 * h + 1].map(|child| me.read(Register::Adder, node(child, j)).number());
                    let (register, index) = if h == 1 { (Register::Rank, j) } else { (Register::Adder, node(h, j)) };
                    me.write(register, index, sum[0] + sum[1]);
                }
            });
        }
    } else {
        for turn in 0..n - 1 {
            pram.with(&[('k', turn)]).step(ADD_IN_TURN, |me| {
                let (k, j) = task(me);
                if k == turn {
                    let flag = me.read(Register::Adder, node(leaves(n) + k, j)).number();
                    me.write(Register::Rank, j, me.read(Register::Rank, j).number() + flag);
                }
            });
        }
    }
    place_by_rank(pram, PLACE);
}
