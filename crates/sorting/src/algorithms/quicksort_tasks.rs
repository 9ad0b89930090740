//! Quicksort as a tree of tasks: each partition is sequential, and only different parts run at once.

use super::prelude::*;

pub const PARTITION: Line = 1;
pub const HAND_OUT: Line = 2;

pub const L: Variable = Variable::plain('l');

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::AllOnP0, run),
    processors: Processors::Exactly(|n| n),
    example: &[4, 2, 7, 8, 5, 1, 3, 6],
    worst: |n, _, _| presets::ascending(n),
    // Even splits: n + n/2 + … comparisons along the longest path, and half as many words.
    textbook_time: |size, costs, _| {
        (2.0 * costs.tc + costs.tw) * size.n + 2.0 * size.log_n * costs.message(0.5, 1.0)
    },
    ..Program::PLAIN
};

fn run(network: &mut Network) {
    for level in 1.. {
        network.with(&[(L, level)]).local(PARTITION, partition);
        if !network.round(HAND_OUT, hand_out, |me, message| {
            me.block = message.payload.keys().to_vec()
        }) {
            break;
        }
    }
}

fn partition(me: &mut Processor) {
    if let [pivot, rest @ ..] = &me.block[..]
        && !rest.is_empty()
    {
        let pivot = *pivot;
        let (high, low): (Vec<_>, Vec<_>) = rest
            .iter()
            .partition(|key| me.alu.less(pivot.wide(), key.wide()));
        me.set(Register::Pivot, pivot);
        me.set(Register::Rank, me.label() + low.len());
        me.block = [low, vec![pivot], high].concat();
    }
}

/// A processor's label is the final place of the first key of its part.
fn hand_out(me: &mut Processor) {
    let Some(place) = me.get(Register::Rank).index() else {
        return;
    };
    let low = place - me.label();
    if me.block.len() > low + 1 {
        me.hand_over(place + 1, low + 1);
    }
    if low > 0 {
        me.hand_over(place, low);
    }
    me.clear(&[Register::Pivot, Register::Rank]);
}
