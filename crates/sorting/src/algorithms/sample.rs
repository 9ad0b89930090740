//! Sample sort: bucket sort whose boundaries come from the keys themselves.

use super::prelude::*;

pub const FIRST_SORT: Line = 0;
pub const PICK: Line = 1;
pub const COLLECT: Line = 2;
pub const CHOOSE: Line = 3;
pub const BROADCAST: Line = 4;
pub const CUT: Line = 5;
pub const EXCHANGE: Line = 7;
pub const LAST_SORT: Line = 8;

pub const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::Ragged, run),
    options: &[Setting::Distribution],
    processors: Processors::Chosen {
        allows: |n, p| p <= n,
        usual: |n| (n / 2).isqrt().clamp(2, 8).min(n),
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        22, 7, 13, 18, 2, 17, 1, 14, 20, 6, 10, 24, 15, 9, 21, 3, 16, 19, 23, 4, 11, 12, 5, 8,
    ],
    // No splitter can part equal keys.
    worst: |n, _, _| vec![7; n],
    textbook_time: |size, costs, _| {
        let splitters = costs.sorting(size.p * (size.p - 1.0))
            + (size.d + 1.0) * costs.message(size.p - 1.0, 1.0);
        let cut = costs.tc * (size.p - 1.0) * (1.0 + libm::log2(size.block));
        2.0 * costs.sorting(size.block)
            + splitters
            + cut
            + (size.p - 1.0) * costs.message(size.block / size.p, 1.0)
    },
    ..Program::PLAIN
};

fn run(network: &mut Network) {
    let p = network.size();
    network.local(FIRST_SORT, Processor::sort_block);
    if p == 1 {
        return;
    }
    network.local(PICK, |me| {
        let samples: Vec<_> = (1..p)
            .map(|k| me.alu.operate(me.block[k * me.block.len() / p]))
            .collect();
        me.set(Register::Samples, samples);
    });
    network.round(
        COLLECT,
        |me| {
            if me.label() != 0 {
                me.share(0, Register::Samples);
            }
        },
        |me, message| {
            me.set(
                Register::Samples,
                [me.get(Register::Samples).keys(), message.payload.keys()].concat(),
            )
        },
    );
    network.local(CHOOSE, |me| {
        if me.label() == 0 {
            let mut samples = me.get(Register::Samples).keys().to_vec();
            me.alu.sort(&mut samples);
            me.set(
                Register::Splitters,
                (1..p).map(|k| samples[k * (p - 1) - 1]).collect::<Vec<_>>(),
            );
            me.set(Register::Samples, samples);
        }
    });
    collectives::broadcast(
        network,
        BROADCAST,
        Register::Splitters,
        network.dimension(),
        |_| Some(0),
    );
    network.local(CUT, cut_at_splitters);
    collectives::all_to_all(network, EXCHANGE, |label, round| (label + round) % p);
    network.local(LAST_SORT, Processor::sort_block);
}

fn cut_at_splitters(me: &mut Processor) {
    let (mut parts, mut taken) = (Vec::new(), 0);
    for splitter in me.get(Register::Splitters).keys().to_vec() {
        let size = me.alu.count_up_to(&me.block[taken..], splitter);
        parts.push(size as i64);
        taken += size;
    }
    parts.push((me.block.len() - taken) as i64);
    me.set(Register::Parts, parts);
    me.clear(&[Register::Samples]);
}
