//! Quicksort on a PRAM with arbitrary writes: whoever wins a write is the next pivot.

use super::enumeration::place_by_rank;
use super::prelude::*;

pub const ROOT: Line = 0;
pub const COMPARE: Line = 3;
pub const GO_LEFT: Line = 4;
pub const GO_RIGHT: Line = 5;
pub const SIZES: Line = 6;
pub const RANKS: Line = 7;
pub const PLACE: Line = 8;

pub const L: Variable = Variable::plain('l');

pub const PROGRAM: Program = Program {
    body: Body::Pram(WriteRule::Arbitrary, run),
    processors: Processors::Exactly(|n| n),
    example: &[33, 21, 13, 54, 82, 33, 40, 72],
    // No order of keys is bad in itself: the worst makes each seeded winner the smallest key left.
    worst: |n, seed, _| {
        write_priority(seed, n)
            .into_iter()
            .map(|priority| priority as i32 + 1)
            .collect()
    },
    // A random tree is about 2 log n deep at these sizes; a level costs 4 to build, 1 going up and 1 coming down.
    textbook_time: |size, costs, _| costs.tc * (2.0 + 12.0 * size.log_n),
    ..Program::PLAIN
};

const CHILD: [Register; 2] = [Register::LeftChild, Register::RightChild];

fn run(pram: &mut Pram) {
    pram.step(ROOT, |me| me.write(Register::Root, 0, me.label()));
    let mut level = 1;
    while pram.with(&[(L, level)]).step(COMPARE, descend) {
        level += 1;
    }
    while pram.with(&[]).step(SIZES, add_up_size) {}
    while pram.step(RANKS, work_out_rank) {}
    place_by_rank(pram, PLACE);
}

fn descend(me: &mut PramProcessor) {
    let i = me.label();
    let last_written = match me.read(Register::Parent, i).index() {
        Some(parent) => me.read(CHILD[me.read(Register::Side, i).number() as usize], parent),
        None => me.read(Register::Root, 0),
    };
    let Some(winner) = last_written.index().filter(|&winner| winner != i) else {
        return;
    };
    let side = usize::from(!me.precedes(i, winner));
    me.take_branch([GO_LEFT, GO_RIGHT][side]);
    me.write(Register::Parent, i, winner);
    me.write(Register::Side, i, side);
    me.write(CHILD[side], winner, i);
}

/// The size of one of this processor's subtrees, once it is known.
fn subtree(me: &PramProcessor, side: usize) -> Option<usize> {
    me.read(CHILD[side], me.label())
        .index()
        .map_or(Some(0), |child| me.read(Register::Size, child).index())
}

fn add_up_size(me: &mut PramProcessor) {
    if let (Some(left), Some(right), Value::Empty) = (
        subtree(me, 0),
        subtree(me, 1),
        me.read(Register::Size, me.label()),
    ) {
        me.write(Register::Size, me.label(), left + 1 + right);
    }
}

fn work_out_rank(me: &mut PramProcessor) {
    let i = me.label();
    let (Some(left), Some(right), Value::Empty) =
        (subtree(me, 0), subtree(me, 1), me.read(Register::Rank, i))
    else {
        return;
    };
    let rank = match me
        .read(Register::Parent, i)
        .index()
        .map(|parent| me.read(Register::Rank, parent).index())
    {
        None => left,
        Some(None) => return,
        Some(Some(above)) if me.read(Register::Side, i).number() == 0 => above - 1 - right,
        Some(Some(above)) => above + 1 + left,
    };
    me.write(Register::Rank, i, rank);
}
