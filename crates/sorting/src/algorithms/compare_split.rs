//! Compare-split: two neighbours share out their blocks, the low half to P0 and the high half to
//! P1.

use crate::machine::collectives::{self, Pairing};
use crate::machine::{Network, Processor};
use crate::memory::Register;
use crate::options::{Options, Sides};
use crate::program::{Body, Deal, Limit, Processors, Program};
use crate::settings::Setting;
use crate::step::{Half, Line, Message};
use crate::textbook::{Formula, Symbols, number};
use crate::topology::Kind;

pub const SORT: Line = 0;
pub const EXCHANGE: Line = 1;
pub(crate) const KEEP_LOW: Line = 2;
pub(crate) const KEEP_HIGH: Line = 3;
pub const HAND_OVER: Line = 4;
pub const MERGE: Line = 5;
pub(crate) const RETURN: Line = 6;

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Line, Deal::Padded, run),
    options: &[Setting::Sides, Setting::Distribution],
    is_sorting_network: true,
    processors: Processors::Exactly(|_| 2),
    stepping: Limit::BLOCKS,
    counting: Limit::COUNTED_BLOCKS,
    example: &[13, 1, 8, 11, 6, 12, 2, 9, 7, 10],
    textbook,
    ..Program::PLAIN
};

fn run(pair: &mut Network) {
    pair.local(SORT, Processor::sort_block);
    match pair.options().sides {
        Sides::Both => collectives::compare_split(pair, EXCHANGE, |label| Some(pairing(label))),
        Sides::One => {
            pair.round(HAND_OVER, send_block_to_p1, merge_blocks);
            pair.round(RETURN, return_low_half, Processor::take_block);
        }
    }
}

fn pairing(label: usize) -> Pairing {
    match label {
        0 => (1, Half::Low, KEEP_LOW),
        _ => (0, Half::High, KEEP_HIGH),
    }
}

fn send_block_to_p1(me: &mut Processor) {
    if me.label() == 0 {
        me.hand_over(1, 0);
    }
}

fn merge_blocks(me: &mut Processor, message: &Message) {
    me.take_branch(MERGE);
    me.block = me.alu.merge(message.payload.keys(), &me.block);
}

fn return_low_half(me: &mut Processor) {
    if me.label() == 1 {
        let low: Vec<_> = me.block.drain(..me.block.len() / 2).collect();
        me.send(0, Register::Keys, low);
    }
}

fn textbook(s: Symbols, options: &Options) -> Formula {
    match options.sides {
        Sides::Both => s.local_sorts() + s.compare_splits(1),
        Sides::One => Formula {
            messages: number(2) * s.message(s.m(), 1),
            merging: s.tc() * (s.n() - 1),
            ..s.local_sorts()
        },
    }
}
