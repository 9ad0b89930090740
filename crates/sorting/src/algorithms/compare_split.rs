//! Compare-split: two neighbours share out their blocks, the low half to P0 and the high half to P1.

use super::prelude::*;

pub const SORT: Line = 0;
pub const EXCHANGE: Line = 1;
pub const KEEP_LOW: Line = 2;
pub const KEEP_HIGH: Line = 3;
pub const HAND_OVER: Line = 4;
pub const MERGE: Line = 5;
pub const RETURN: Line = 6;

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Line, Deal::Padded, run),
    options: &[Setting::Sides, Setting::Distribution],
    processors: Processors::Exactly(|_| 2),
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[13, 1, 8, 11, 6, 12, 2, 9, 7, 10],
    textbook_time: |size, costs, options| match options.sides {
        Sides::One => {
            costs.sorting(size.block)
                + 2.0 * costs.message(size.block, 1.0)
                + costs.tc * (size.n - 1.0)
        }
        Sides::Both => costs.sorting(size.block) + size.compare_split(costs, 1.0),
    },
    ..Program::PLAIN
};

fn run(pair: &mut Network) {
    pair.local(SORT, Processor::sort_block);
    if pair.options().sides == Sides::One {
        merge_on_p1(pair);
    } else {
        let plan = [(1, Half::Low, KEEP_LOW), (0, Half::High, KEEP_HIGH)];
        collectives::compare_split(pair, EXCHANGE, |me| Some(plan[me]));
    }
}

fn merge_on_p1(pair: &mut Network) {
    pair.round(
        HAND_OVER,
        |me| {
            if me.label() == 0 {
                me.hand_over(1, 0);
            }
        },
        |me, message| {
            me.take_branch(MERGE);
            me.block = me.alu.merge(message.payload.keys(), &me.block);
        },
    );
    pair.round(
        RETURN,
        |me| {
            if me.label() == 1 {
                let low: Vec<_> = me.block.drain(..me.block.len() / 2).collect();
                me.send(0, Register::Keys, low);
            }
        },
        |me, message| me.block = message.payload.keys().to_vec(),
    );
}
