//! Communication patterns that programs share. Each is made of ordinary rounds, so its messages are real and counted.

use super::network::Network;
use super::processor::Processor;
use crate::memory::{Register, Value};
use crate::step::{GATHER, Half, Line, SCATTER};
use crate::variable::Variable;

/// Which of its rounds [`all_to_all`] is in, from 1.
pub const ROUND: Variable = Variable::plain('r');

/// Each processor with a partner sends it its block, and keeps one half of the two.
/// `plan` gives the partner's position, the half, and the line of pseudocode that says so.
pub fn compare_split(
    network: &mut Network,
    line: Line,
    plan: impl Fn(usize) -> Option<(usize, Half, Line)>,
) {
    compare_split_then(network, line, plan, |_, _| {});
}

/// As `compare_split`, and then tells each processor whether its block changed.
pub fn compare_split_then(
    network: &mut Network,
    line: Line,
    plan: impl Fn(usize) -> Option<(usize, Half, Line)>,
    afterwards: impl Fn(&mut Processor, bool),
) {
    let order = network.order();
    network.round(
        line,
        |me| {
            if let Some((partner, ..)) = plan(me.position()) {
                me.send(order[partner], Register::Keys, me.block.clone());
            }
        },
        |me, message| {
            if let Some((_, half, branch)) = plan(me.position()) {
                let held = me.block.clone();
                me.take_branch(branch);
                me.keep(half, message.payload.keys());
                afterwards(me, held != me.block);
            }
        },
    );
}

/// Copies `register` from a source to the other processors of its subcube of `dimension`, doubling the holders each
/// round. `source` says whom a processor expects it from, if anyone.
pub fn broadcast(
    network: &mut Network,
    line: Line,
    register: Register,
    dimension: usize,
    source: impl Fn(&Processor) -> Option<usize>,
) {
    let size = network.size();
    for bit in (0..dimension).rev() {
        network.round(
            line,
            |me| {
                let (label, partner) = (me.label(), me.label() ^ (1 << bit));
                if partner < size
                    && source(me).is_some_and(|source| (label ^ source).is_multiple_of(2 << bit))
                {
                    me.share(partner, register);
                }
            },
            |me, message| me.set(register, message.payload.clone()),
        );
    }
}

/// Leaves the same combined `register` on every processor of each subcube of `dimension` that takes part.
pub fn all_reduce(
    cube: &mut Network,
    line: Line,
    register: Register,
    dimension: usize,
    takes_part: impl Fn(&Processor) -> bool,
    combine: impl Fn(&mut Processor, &Value) -> Value,
) {
    for bit in 0..dimension {
        cube.round(
            line,
            |me| {
                if takes_part(me) {
                    me.share(me.label() ^ (1 << bit), register);
                }
            },
            |me, message| {
                let combined = combine(me, &message.payload);
                me.set(register, combined);
            },
        );
    }
}

/// Leaves the least and the greatest key of the whole cube in every processor's `Range`.
pub fn find_range(cube: &mut Network, local_line: Line, reduce_line: Line) {
    let as_value = |range: Option<(i64, i64)>| {
        range.map_or(Value::Empty, |(low, high)| vec![low, high].into())
    };
    cube.local(local_line, |me| {
        if let Some(range) = me
            .alu
            .widest(me.block.iter().map(|key| (key.wide(), key.wide())))
        {
            me.compute(Register::Range, as_value(Some(range)));
        }
    });
    let widen = |me: &mut Processor, other: &Value| {
        let ranges = [me.get(Register::Range), other]
            .map(|range| range.numbers().first().map(|&low| (low, range.at(1))));
        as_value(me.alu.widest(ranges.into_iter().flatten()))
    };
    all_reduce(
        cube,
        reduce_line,
        Register::Range,
        cube.dimension(),
        |_| true,
        widen,
    );
}

/// From `Sums` = (x, x) on each processor to (the sum of x up to its label, the sum of all).
pub fn prefix_sum(cube: &mut Network, line: Line) {
    for bit in 0..cube.dimension() {
        cube.round(
            line,
            |me| {
                me.send(
                    me.label() ^ (1 << bit),
                    Register::Sums,
                    me.get(Register::Sums).at(1),
                )
            },
            |me, message| {
                let (sums, theirs) = (me.get(Register::Sums).clone(), message.payload.number());
                let prefix = if message.from < me.label() {
                    me.alu.operate(sums.at(0) + theirs)
                } else {
                    sums.at(0)
                };
                me.compute(Register::Sums, vec![prefix, sums.at(1) + theirs]);
            },
        );
    }
}

/// Delivers every part of every block, as `Parts` divides it, in p − 1 rounds. `partner` takes a label and a round.
pub fn all_to_all(network: &mut Network, line: Line, partner: impl Fn(usize, usize) -> usize) {
    let start_of = |parts: &[i64], label: usize| parts[..label].iter().sum::<i64>() as usize;
    for round in 1..network.size() {
        network.with(&[(ROUND, round)]).round(
            line,
            |me| {
                let (to, mut parts) = (
                    partner(me.label(), round),
                    me.get(Register::Parts).numbers().to_vec(),
                );
                let keys: Vec<_> = me
                    .block
                    .drain(start_of(&parts, to)..start_of(&parts, to + 1))
                    .collect();
                parts[to] = 0;
                me.set(Register::Parts, parts);
                me.send(to, Register::Keys, keys);
            },
            |me, message| {
                let (keys, mut parts) = (
                    message.payload.keys(),
                    me.get(Register::Parts).numbers().to_vec(),
                );
                let end = start_of(&parts, me.label() + 1);
                me.block.splice(end..end, keys.iter().copied());
                parts[me.label()] += keys.len() as i64;
                me.set(Register::Parts, parts);
            },
        );
    }
    network.with(&[]);
}

/// Deals P0's keys down a binomial tree, until position x holds `sizes[x]` of them.
pub fn scatter(network: &mut Network, sizes: &[usize]) {
    let order = network.order();
    for half in (0..network.dimension()).rev().map(|bit| 1 << bit) {
        network.round(
            SCATTER,
            |me| {
                let here = me.position();
                if here.is_multiple_of(2 * half) && here + half < order.len() {
                    me.hand_over(order[here + half], sizes[here..here + half].iter().sum());
                }
            },
            |me, message| me.block.extend(message.payload.keys()),
        );
    }
}

/// The reverse of `scatter`: joins the blocks on P0 in order of position.
pub fn gather(network: &mut Network) {
    let order = network.order();
    for half in (0..network.dimension()).map(|bit| 1 << bit) {
        network.with(&[]).round(
            GATHER,
            |me| {
                if me.position() % (2 * half) == half {
                    me.hand_over(order[me.position() - half], 0);
                }
            },
            |me, message| me.block.extend(message.payload.keys()),
        );
    }
}
