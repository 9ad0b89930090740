//! Rank sort on n(n − 1) processors: every comparison at once, and then the adding up.

use super::enumeration::place_by_rank;
use super::prelude::*;
use crate::hints::adder_leaves;

pub const COMPARE: Line = 1;
pub const ADD_PAIRS: Line = 3;
pub const ADD_IN_TURN: Line = 5;
pub const PLACE: Line = 6;

pub const K: Variable = Variable::with_role('k', Role::Term);
pub const L: Variable = Variable::plain('l');

pub const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Exclusive, run),
    options: &[Setting::Add],
    hints: |options| Hints {
        addition: Some(options.add),
        ..Hints::default()
    },
    processors: Processors::Exactly(|n| (n * (n - 1)).max(1)),
    counting: Limit::keys(256),
    example: &[33, 21, 13, 54, 82, 33, 40, 72, 5],
    textbook_time: |size, costs, options| {
        costs.tc
            * (3.0
                + if options.add == Addition::Tree {
                    size.log_n
                } else {
                    size.n
                })
    },
    ..Program::PLAIN
};

fn run(pram: &mut Pram) {
    let n = pram.key_count();
    // Processor k of column j deals with the k-th of the keys other than A[j].
    let task = |me: &PramProcessor| (me.label() / n, me.label() % n);
    let node = |h: usize, j: usize| h * n + j;
    pram.step(COMPARE, |me| {
        let (k, j) = task(me);
        if n > 1 {
            let is_before = me.precedes(k + usize::from(k >= j), j);
            me.write(
                Register::Adder,
                node(adder_leaves(n) + k, j),
                i64::from(is_before),
            );
        }
    });
    if pram.options().add == Addition::Tree {
        for level in 1..=adder_leaves(n).ilog2() as usize {
            pram.with(&[(L, level)]).step(ADD_PAIRS, |me| {
                let (k, j) = task(me);
                if k << level < n - 1 {
                    let h = (adder_leaves(n) >> level) + k;
                    let sum = [2 * h, 2 * h + 1]
                        .map(|child| me.read(Register::Adder, node(child, j)).number());
                    let (register, index) = if h == 1 {
                        (Register::Rank, j)
                    } else {
                        (Register::Adder, node(h, j))
                    };
                    me.write(register, index, sum[0] + sum[1]);
                }
            });
        }
    } else {
        for turn in 0..n - 1 {
            pram.with(&[(K, turn)]).step(ADD_IN_TURN, |me| {
                let (k, j) = task(me);
                if k == turn {
                    let flag = me
                        .read(Register::Adder, node(adder_leaves(n) + k, j))
                        .number();
                    me.write(
                        Register::Rank,
                        j,
                        me.read(Register::Rank, j).number() + flag,
                    );
                }
            });
        }
    }
    place_by_rank(pram, PLACE);
}
