//! Quicksort as a tree of tasks: each partition is sequential, and only different parts run at
//! once.

use crate::hints::Hints;
use crate::machine::{Network, Processor};
use crate::memory::Register;
use crate::options::{Options, TaskPivot};
use crate::presets;
use crate::program::{Body, Deal, Processors, Program};
use crate::settings::Setting;
use crate::step::Line;
use crate::textbook::{Formula, Symbols, number};
use crate::topology::Kind;
use crate::variable::Variable;

pub const PARTITION: Line = 1;
pub const HAND_OUT: Line = 2;

/// The level of the tree of tasks, from 1.
pub const L: Variable = Variable::plain('l');

pub(crate) const PROGRAM: Program = Program {
    body: Body::network(Kind::Complete, Deal::AllOnP0, run),
    options: &[Setting::TaskPivot],
    hints: |options| Hints {
        has_random_pivots: options.task_pivot == TaskPivot::Chosen,
        ..Hints::default()
    },
    processors: Processors::Exactly(|n| n),
    example: &[4, 2, 7, 8, 5, 1, 3, 6],
    worst: |n, _, _| presets::ascending(n),
    textbook,
    ..Program::PLAIN
};

fn run(network: &mut Network) {
    for level in 1.. {
        let chosen = match network.options().task_pivot {
            TaskPivot::Chosen => network.ask_for_pivots(|me| me.block.len() > 1),
            TaskPivot::First => Vec::new(),
        };
        network.with(&[(L, level)]).local(PARTITION, |me| {
            if let Some(&(_, place)) = chosen.iter().find(|&&(label, _)| label == me.label()) {
                me.block.swap(0, place);
            }
            partition(me);
        });
        let any_sent = network.round(HAND_OUT, hand_out, Processor::take_block);
        if !any_sent {
            break;
        }
    }
}

/// A processor's label is the final place of the first key of its part, which gives the pivot's.
fn partition(me: &mut Processor) {
    if me.block.len() < 2 {
        return;
    }

    let pivot = me.block[0];
    let (high, low): (Vec<_>, Vec<_>) = me.block[1..]
        .iter()
        .partition(|key| me.alu.less(pivot.wide(), key.wide()));

    me.set(Register::Pivot, pivot);
    me.set(Register::Rank, me.label() + low.len());
    me.block = [low, vec![pivot], high].concat();
}

/// Sends the high part and then the pivot, each to its final place, and keeps the low part.
fn hand_out(me: &mut Processor) {
    let Some(pivot_place) = me.get(Register::Rank).index() else {
        return;
    };

    let low_count = pivot_place - me.label();
    let has_high_part = me.block.len() > low_count + 1;
    if has_high_part {
        me.hand_over(pivot_place + 1, low_count + 1);
    }
    if low_count > 0 {
        me.hand_over(pivot_place, low_count);
    }
    me.clear(&[Register::Pivot, Register::Rank]);
}

/// Even splits: n + n/2 + … comparisons along the longest path, and half as many words.
fn textbook(s: Symbols, _: &Options) -> Formula {
    let starts = (number(2) * (s.ts() + s.th()) + s.tw()) * s.n().log();
    Formula {
        messages: s.tw() * s.n() + starts,
        ..Formula::of_work(number(2) * s.tc() * s.n())
    }
}
