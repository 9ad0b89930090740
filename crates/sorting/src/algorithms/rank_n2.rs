//! Rank sort on n(n − 1) processors: every comparison at once, and then the adding up.

use super::enumeration::place_by_rank;
use crate::hints::{Hints, adder_leaves};
use crate::machine::{Pram, PramProcessor};
use crate::memory::Register;
use crate::options::{Addition, Options};
use crate::program::{Body, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, Symbols};
use crate::topology::WriteRule;
use crate::variable::{Role, Variable};

pub const COMPARE: Line = 1;
pub const ADD_PAIRS: Line = 3;
pub const ADD_IN_TURN: Line = 5;
pub const PLACE: Line = 6;

/// Whose turn it is, in each column, to add to the counter, from 0 to n − 2.
pub const K: Variable = Variable::with_role('k', Role::Term);
/// The level of the adder trees that is being filled, from 1 just above the leaves.
pub const L: Variable = Variable::plain('l');

pub(crate) const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Exclusive, run),
    options: &[Setting::Add],
    hints: |options| Hints {
        addition: Some(options.add),
        ..Hints::default()
    },
    processors: Processors::Exactly(|n| (n * (n - 1)).max(1)),
    counting: Limit::keys(256),
    example: &[33, 21, 13, 54, 82, 33, 40, 72, 5],
    textbook,
    ..Program::PLAIN
};

/// The node at the top of an adder tree. The children of node h are 2h and 2h + 1.
const ROOT_NODE: usize = 1;

/// Processor k of column j deals with the k-th of the keys other than A[j].
struct Assignment {
    k: usize,
    j: usize,
}

impl Assignment {
    fn of(me: &PramProcessor, n: usize) -> Assignment {
        Assignment {
            k: me.label() / n,
            j: me.label() % n,
        }
    }
}

/// Where the `Adder` register keeps a node of column j's tree.
fn adder_cell(node: usize, j: usize, n: usize) -> usize {
    node * n + j
}

fn run(pram: &mut Pram) {
    let n = pram.key_count();
    pram.step(COMPARE, |me| compare(me, n));

    match pram.options().add {
        Addition::Tree => {
            let levels = adder_leaves(n).ilog2() as usize;
            for l in 1..=levels {
                pram.with(&[(L, l)])
                    .step(ADD_PAIRS, |me| add_pair(me, l, n));
            }
        }
        Addition::Serial => {
            for turn in 0..n - 1 {
                pram.with(&[(K, turn)]);
                pram.step(ADD_IN_TURN, |me| add_in_turn(me, turn, n));
            }
        }
    }

    place_by_rank(pram, PLACE);
}

fn compare(me: &mut PramProcessor, n: usize) {
    // A lone key still has a processor, but nothing to be compared with.
    if n <= 1 {
        return;
    }

    let Assignment { k, j } = Assignment::of(me, n);
    let i = if k < j { k } else { k + 1 };
    let is_before = me.precedes(i, j);

    let leaf = adder_cell(adder_leaves(n) + k, j, n);
    me.write(Register::Adder, leaf, i64::from(is_before));
}

/// Fills the k-th node of level l, if any of the n − 1 comparisons lies under it.
fn add_pair(me: &mut PramProcessor, l: usize, n: usize) {
    let Assignment { k, j } = Assignment::of(me, n);
    let first_leaf_under = k << l;
    if first_leaf_under >= n - 1 {
        return;
    }

    let node = (adder_leaves(n) >> l) + k;
    let value_at = |child| me.read(Register::Adder, adder_cell(child, j, n)).number();
    let sum = value_at(2 * node) + value_at(2 * node + 1);

    if node == ROOT_NODE {
        me.write(Register::Rank, j, sum);
    } else {
        me.write(Register::Adder, adder_cell(node, j, n), sum);
    }
}

fn add_in_turn(me: &mut PramProcessor, turn: usize, n: usize) {
    let Assignment { k, j } = Assignment::of(me, n);
    if k == turn {
        let leaf = adder_cell(adder_leaves(n) + k, j, n);
        let flag = me.read(Register::Adder, leaf).number();
        let rank = me.read(Register::Rank, j).number();
        me.write(Register::Rank, j, rank + flag);
    }
}

fn textbook(s: Symbols, options: &Options) -> Formula {
    // Compare, write the answer, and place a key.
    const OTHER_OPERATIONS: i32 = 3;

    let additions = match options.add {
        Addition::Tree => s.n().log(),
        Addition::Serial => s.n(),
    };
    Formula::of_work(s.tc() * (additions + OTHER_OPERATIONS))
}
