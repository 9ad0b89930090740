//! Compare-split: two neighbours share out their blocks, the low half to P0 and the high half to P1.

use super::prelude::*;

pub(crate) const SORT: Line = 0;
pub(crate) const EXCHANGE: Line = 1;
pub(crate) const KEEP_LOW: Line = 2;
pub(crate) const KEEP_HIGH: Line = 3;
pub(crate) const HAND_OVER: Line = 4;
pub(crate) const MERGE: Line = 5;
pub(crate) const RETURN: Line = 6;

pub(crate) const SIDES: Choice = Choice { name: "sides", values: &["both", "one"] };

pub(crate) const PROGRAM: Program = Program {
    id: "compare-split",
    body: Body::network(Kind::Line, Deal::Padded, run),
    options: &[SIDES, DISTRIBUTION],
    processors: Processors::Exactly(|_| 2),
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[13, 1, 8, 11, 6, 12, 2, 9, 7, 10],
    textbook_time: |size, costs, options| match options.get("sides") {
        "one" => costs.sorting(size.block) + 2.0 * costs.message(size.block, 1.0) + costs.tc * (size.n - 1.0),
        _ => costs.sorting(size.block) + size.compare_split(costs, 1.0),
    },
    ..Program::PLAIN
};

fn run(pair: &mut Network) {
    pair.local(SORT, Processor::sort_block);
    if pair.options().get("sides") == "one" {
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
