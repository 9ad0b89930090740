//! Sample sort: bucket sort whose boundaries come from the keys themselves.

use crate::cost::Costs;
use crate::machine::{Network, Processor, collectives};
use crate::memory::Register;
use crate::options::Options;
use crate::presets;
use crate::program::{
    Body, Deal, FEWEST_WITH_BLOCKS, Limit, MOST_WITH_BLOCKS, Processors, Program, Size,
};
use crate::settings::Setting;
use crate::step::{Line, Message};
use crate::topology::Kind;
use crate::variable::Variable;

pub const FIRST_SORT: Line = 0;
pub const PICK: Line = 1;
pub const COLLECT: Line = 2;
pub const CHOOSE: Line = 3;
pub const BROADCAST: Line = 4;
pub const CUT: Line = 5;
pub const EXCHANGE: Line = 7;
pub(crate) const LAST_SORT: Line = 8;

/// How many samples each processor picks.
pub const S: Variable = Variable::plain('s');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::Ragged, run),
    options: &[Setting::Samples, Setting::Distribution],
    processors: Processors::Chosen {
        allows: |n, p| p <= n,
        usual: |n| {
            let wanted = (n / 2).isqrt();
            wanted.clamp(FEWEST_WITH_BLOCKS, MOST_WITH_BLOCKS).min(n)
        },
    },
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[
        22, 7, 13, 18, 2, 17, 1, 14, 20, 6, 10, 24, 15, 9, 21, 3, 16, 19, 23, 4, 11, 12, 5, 8,
    ],
    // No splitter can part equal keys.
    worst: |n, _, _| presets::all_equal(n),
    textbook_time,
    ..Program::PLAIN
};

fn run(network: &mut Network) {
    let p = network.size();
    network.local(FIRST_SORT, Processor::sort_block);
    if p == 1 {
        return;
    }

    let s = network.options().samples.on(p);
    network.with(&[(S, s)]);
    network.local(PICK, |me| pick_samples(me, s));
    network.round(COLLECT, send_samples_to_p0, add_samples);
    network.local(CHOOSE, |me| choose_splitters(me, p, s));

    let d = network.dimension();
    collectives::broadcast(network, BROADCAST, Register::Splitters, d, |_| Some(0));

    network.local(CUT, cut_at_splitters);
    collectives::all_to_all(network, EXCHANGE, |label, round| (label + round) % p);
    network.local(LAST_SORT, Processor::sort_block);
}

fn pick_samples(me: &mut Processor, s: usize) {
    let size = me.block.len();
    let samples: Vec<_> = (1..=s)
        .map(|k| me.alu.operate(me.block[k * size / (s + 1)]))
        .collect();
    me.set(Register::Samples, samples);
}

fn send_samples_to_p0(me: &mut Processor) {
    if me.label() != 0 {
        me.share(0, Register::Samples);
    }
}

fn add_samples(me: &mut Processor, message: &Message) {
    let samples = [me.get(Register::Samples).keys(), message.payload.keys()].concat();
    me.set(Register::Samples, samples);
}

fn choose_splitters(me: &mut Processor, p: usize, s: usize) {
    if me.label() != 0 {
        return;
    }

    let mut samples = me.get(Register::Samples).keys().to_vec();
    me.alu.sort(&mut samples);

    // The samples fall into p groups of s, and a splitter ends each group but the last.
    let splitters: Vec<_> = (1..p).map(|k| samples[k * s - 1]).collect();
    me.set(Register::Splitters, splitters);
    me.set(Register::Samples, samples);
}

fn cut_at_splitters(me: &mut Processor) {
    let mut parts = Vec::new();
    let mut taken = 0;
    for splitter in me.get(Register::Splitters).keys().to_vec() {
        let size = me.alu.count_up_to(&me.block[taken..], splitter);
        parts.push(size as i64);
        taken += size;
    }
    parts.push((me.block.len() - taken) as i64);

    me.set(Register::Parts, parts);
    me.clear(&[Register::Samples]);
}

fn textbook_time(size: Size, costs: Costs, options: &Options) -> f64 {
    let local_sorts = 2.0 * costs.sorting(size.block);

    let s = options.samples.on(size.p as usize) as f64;
    let collect = costs.message(s, 1.0);
    let broadcast = size.d * costs.message(size.p - 1.0, 1.0);
    let splitters = collect + costs.sorting(size.p * s) + broadcast;

    let cut = costs.tc * (size.p - 1.0) * (1.0 + libm::log2(size.block));
    let exchange = (size.p - 1.0) * costs.message(size.block / size.p, 1.0);
    local_sorts + splitters + cut + exchange
}
