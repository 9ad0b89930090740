//! Quicksort on a PRAM with arbitrary writes: whoever wins a write is the next pivot.

use super::enumeration::place_by_rank;
use crate::machine::{Pram, PramProcessor, write_priority};
use crate::memory::Register;
use crate::options::Options;
use crate::program::{Body, Processors, Program};
use crate::step::Line;
use crate::textbook::{Formula, Symbols, number};
use crate::topology::WriteRule;
use crate::variable::Variable;

pub const ROOT: Line = 0;
pub const COMPARE: Line = 3;
pub(crate) const GO_LEFT: Line = 4;
pub(crate) const GO_RIGHT: Line = 5;
pub const SIZES: Line = 6;
pub const RANKS: Line = 7;
pub const PLACE: Line = 8;

/// The level of the tree that is being built, from 1.
pub const L: Variable = Variable::plain('l');

pub(crate) const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Arbitrary, run),
    processors: Processors::Exactly(|n| n),
    example: &[33, 21, 13, 54, 82, 33, 40, 72],
    worst,
    textbook,
    ..Program::PLAIN
};

/// The values of `Side`.
const LEFT: usize = 0;
const RIGHT: usize = 1;

fn run(pram: &mut Pram) {
    pram.step(ROOT, |me| me.write(Register::Root, 0, me.label()));

    let mut level = 1;
    while pram.with(&[(L, level)]).step(COMPARE, descend) {
        level += 1;
    }

    pram.with(&[]);
    while pram.step(SIZES, add_up_size) {}
    while pram.step(RANKS, work_out_rank) {}
    place_by_rank(pram, PLACE);
}

fn child_on(side: usize) -> Register {
    match side {
        LEFT => Register::LeftChild,
        _ => Register::RightChild,
    }
}

/// Which side of its parent this processor is on.
fn own_side(me: &PramProcessor) -> usize {
    me.read(Register::Side, me.label()).number() as usize
}

/// A processor whose last write lost tries to become a child of the winner.
fn descend(me: &mut PramProcessor) {
    let i = me.label();
    let last_written = match me.read(Register::Parent, i).index() {
        Some(parent) => me.read(child_on(own_side(me)), parent),
        None => me.read(Register::Root, 0),
    };
    let Some(winner) = last_written.index().filter(|&winner| winner != i) else {
        return;
    };

    let side = if me.precedes(i, winner) {
        me.take_branch(GO_LEFT);
        LEFT
    } else {
        me.take_branch(GO_RIGHT);
        RIGHT
    };
    me.write(Register::Parent, i, winner);
    me.write(Register::Side, i, side);
    me.write(child_on(side), winner, i);
}

/// The size of one of this processor's subtrees, once it is known.
fn subtree_size(me: &PramProcessor, side: usize) -> Option<usize> {
    match me.read(child_on(side), me.label()).index() {
        Some(child) => me.read(Register::Size, child).index(),
        None => Some(0),
    }
}

fn add_up_size(me: &mut PramProcessor) {
    let i = me.label();
    if me.read(Register::Size, i).is_empty()
        && let Some(left) = subtree_size(me, LEFT)
        && let Some(right) = subtree_size(me, RIGHT)
    {
        me.write(Register::Size, i, left + 1 + right);
    }
}

fn work_out_rank(me: &mut PramProcessor) {
    let i = me.label();
    if me.read(Register::Rank, i).is_empty()
        && let Some(rank) = rank_from_parent(me)
    {
        me.write(Register::Rank, i, rank);
    }
}

/// None until the parent has its own rank.
fn rank_from_parent(me: &PramProcessor) -> Option<usize> {
    let left = subtree_size(me, LEFT)?;
    let right = subtree_size(me, RIGHT)?;
    let Some(parent) = me.read(Register::Parent, me.label()).index() else {
        return Some(left);
    };

    // Between a key and its parent's lies only the subtree that faces the parent.
    let parent_rank = me.read(Register::Rank, parent).index()?;
    match own_side(me) {
        LEFT => Some(parent_rank - 1 - right),
        _ => Some(parent_rank + 1 + left),
    }
}

/// No order of keys is bad in itself: the worst makes each seeded winner the smallest key left.
fn worst(n: usize, seed: u64, _: &Options) -> Vec<i32> {
    write_priority(seed, n)
        .into_iter()
        .map(|priority| priority as i32 + 1)
        .collect()
}

fn textbook(s: Symbols, _: &Options) -> Formula {
    // A random tree is about 2 log n deep at these sizes.
    const LEVELS_PER_LOG_N: i32 = 2;
    // 4 to build it, 1 going up and 1 coming down.
    const OPERATIONS_PER_LEVEL: i32 = 6;
    const ROOT_AND_PLACE: i32 = 2;

    let in_levels = number(LEVELS_PER_LOG_N * OPERATIONS_PER_LEVEL) * s.n().log();
    Formula::of_work(s.tc() * (in_levels + ROOT_AND_PLACE))
}
