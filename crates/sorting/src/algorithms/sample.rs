//! Sample sort: bucket sort whose boundaries come from the keys themselves.

use crate::machine::{Network, Processor, collectives};
use crate::memory::Register;
use crate::options::{Options, SampleSize};
use crate::presets;
use crate::program::{
    Body, Deal, FEWEST_WITH_BLOCKS, Limit, MOST_WITH_BLOCKS, Processors, Program,
};
use crate::settings::Setting;
use crate::step::{Line, Message};
use crate::textbook::{Formula, Symbols, number};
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
    textbook,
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

fn textbook(s: Symbols, options: &Options) -> Formula {
    let samples = || match options.samples {
        SampleSize::Usual => s.p() - 1,
        chosen => number(chosen.on(s.processors) as f64),
    };
    let collect = s.message(samples(), 1);
    let broadcast = s.d() * s.message(s.p() - 1, 1);
    let exchange = (s.p() - 1) * s.message(s.m() / s.p(), 1);
    Formula {
        local_sort: number(2) * s.sort(s.m()),
        messages: collect + broadcast + exchange,
        merging: s.tc() * (s.p() - 1) * (number(1) + s.m().log()),
        waiting: s.sort(s.p() * samples()),
    }
}
