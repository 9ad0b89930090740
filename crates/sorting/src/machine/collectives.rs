//! Communication patterns that programs share. Each is made of ordinary rounds, so its messages are
//! real and counted.

use super::network::Network;
use super::processor::Processor;
use crate::memory::{Register, Value};
use crate::step::{GATHER, Half, Line, Message, SCATTER};
use crate::variable::Variable;

/// Which of its rounds [`all_to_all`] is in, from 1.
pub const ROUND: Variable = Variable::plain('r');

/// One processor's side of a compare-split: its partner's position (which need not be its label),
/// the half that it keeps, and the line of pseudocode that says so.
pub type Pairing = (usize, Half, Line);

/// Each processor with a partner sends it its block, and keeps one half of the two.
pub fn compare_split(
    network: &mut Network,
    line: Line,
    pairing_at: impl Fn(usize) -> Option<Pairing>,
) {
    compare_split_then(network, line, pairing_at, |_, _| {});
}

/// As `compare_split`, and then tells each processor whether its block changed.
pub(crate) fn compare_split_then(
    network: &mut Network,
    line: Line,
    pairing_at: impl Fn(usize) -> Option<Pairing>,
    afterwards: impl Fn(&mut Processor, bool),
) {
    let order = network.order();
    let send_block = |me: &mut Processor| {
        if let Some((partner, ..)) = pairing_at(me.position()) {
            me.send(order[partner], Register::Keys, me.block.clone());
        }
    };
    let keep_half = |me: &mut Processor, message: &Message| {
        if let Some((_, half, branch)) = pairing_at(me.position()) {
            let held = me.block.clone();
            me.take_branch(branch);
            me.keep(half, message.payload.keys());
            afterwards(me, held != me.block);
        }
    };
    network.round(line, send_block, keep_half);
}

/// Copies `register` from a source to the other processors of its subcube of `dimension`, doubling
/// the holders each round. `source_of` says whom a processor expects it from, if anyone.
pub fn broadcast(
    network: &mut Network,
    line: Line,
    register: Register,
    dimension: usize,
    source_of: impl Fn(&Processor) -> Option<usize>,
) {
    let size = network.size();

    for bit in (0..dimension).rev() {
        let pass_on = |me: &mut Processor| {
            let partner = me.label() ^ (1 << bit);
            // The holders so far differ from the source only in the bits above this one.
            let has_heard_from = |source: usize| (me.label() ^ source).is_multiple_of(2 << bit);
            if partner < size && source_of(me).is_some_and(has_heard_from) {
                me.share(partner, register);
            }
        };
        let store =
            |me: &mut Processor, message: &Message| me.set(register, message.payload.clone());
        network.round(line, pass_on, store);
    }
}

/// Leaves the same combined `register` on every processor of each subcube of `dimension` that takes
/// part.
pub(crate) fn all_reduce(
    cube: &mut Network,
    line: Line,
    register: Register,
    dimension: usize,
    takes_part: impl Fn(&Processor) -> bool,
    combine: impl Fn(&mut Processor, &Value) -> Value,
) {
    for bit in 0..dimension {
        let share = |me: &mut Processor| {
            if takes_part(me) {
                me.share(me.label() ^ (1 << bit), register);
            }
        };
        let take_in = |me: &mut Processor, message: &Message| {
            let combined = combine(me, &message.payload);
            me.set(register, combined);
        };
        cube.round(line, share, take_in);
    }
}

/// Leaves the least and the greatest key of the whole cube in every processor's `Range`.
pub(crate) fn find_range(cube: &mut Network, local_line: Line, reduce_line: Line) {
    cube.local(local_line, |me| {
        let keys = me.block.iter().map(|key| (key.wide(), key.wide()));
        if let Some((low, high)) = me.alu.widest(keys) {
            me.compute(Register::Range, vec![low, high]);
        }
    });

    let dimension = cube.dimension();
    all_reduce(
        cube,
        reduce_line,
        Register::Range,
        dimension,
        |_| true,
        widen_range,
    );
}

/// A processor that has heard of no key has an empty range.
fn widen_range(me: &mut Processor, other: &Value) -> Value {
    let ends_of = |range: &Value| range.numbers().first().map(|&low| (low, range.at(1)));
    let ranges = [ends_of(me.get(Register::Range)), ends_of(other)];

    match me.alu.widest(ranges.into_iter().flatten()) {
        Some((low, high)) => Value::Numbers(vec![low, high]),
        None => Value::Empty,
    }
}

/// From `Sums` = (x, x) on each processor to (the sum of x up to its label, the sum of all).
pub fn prefix_sum(cube: &mut Network, line: Line) {
    for bit in 0..cube.dimension() {
        let send_total = |me: &mut Processor| {
            let total = me.get(Register::Sums).at(1);
            me.send(me.label() ^ (1 << bit), Register::Sums, total);
        };
        cube.round(line, send_total, add_total);
    }
}

fn add_total(me: &mut Processor, message: &Message) {
    let mut prefix = me.get(Register::Sums).at(0);
    let total = me.get(Register::Sums).at(1);
    let their_total = message.payload.number();

    if message.from < me.label() {
        prefix = me.alu.operate(prefix + their_total);
    }
    me.compute(Register::Sums, vec![prefix, total + their_total]);
}

/// Delivers every part of every block, as `Parts` divides it, in p − 1 rounds. `partner` takes a
/// label and a round.
pub fn all_to_all(network: &mut Network, line: Line, partner: impl Fn(usize, usize) -> usize) {
    for round in 1..network.size() {
        let send = |me: &mut Processor| send_part(me, partner(me.label(), round));
        network.with(&[(ROUND, round)]);
        network.round(line, send, add_to_own_part);
    }
    network.with(&[]);
}

fn send_part(me: &mut Processor, to: usize) {
    let mut parts = me.get(Register::Parts).numbers().to_vec();
    let part = start_of_part(&parts, to)..start_of_part(&parts, to + 1);
    let keys: Vec<_> = me.block.drain(part).collect();

    parts[to] = 0;
    me.set(Register::Parts, parts);
    me.send(to, Register::Keys, keys);
}

fn add_to_own_part(me: &mut Processor, message: &Message) {
    let keys = message.payload.keys();
    let mut parts = me.get(Register::Parts).numbers().to_vec();
    let end = start_of_part(&parts, me.label() + 1);
    me.block.splice(end..end, keys.iter().copied());

    parts[me.label()] += keys.len() as i64;
    me.set(Register::Parts, parts);
}

/// Where in a block the keys that are bound for `label` begin.
fn start_of_part(parts: &[i64], label: usize) -> usize {
    parts[..label].iter().sum::<i64>() as usize
}

/// Deals P0's keys down a binomial tree, until position x holds `sizes[x]` of them.
pub fn scatter(network: &mut Network, sizes: &[usize]) {
    let order = network.order();
    for bit in (0..network.dimension()).rev() {
        let distance = 1 << bit;
        let pass_on_far_half = |me: &mut Processor| {
            let here = me.position();
            let there = here + distance;
            if here.is_multiple_of(2 * distance) && there < order.len() {
                let kept = sizes[here..there].iter().sum();
                me.hand_over(order[there], kept);
            }
        };
        network.round(SCATTER, pass_on_far_half, append_keys);
    }
}

/// The reverse of `scatter`: joins the blocks on P0 in order of position.
pub fn gather(network: &mut Network) {
    let order = network.order();
    for bit in 0..network.dimension() {
        let distance = 1 << bit;
        let pass_back = |me: &mut Processor| {
            let here = me.position();
            if here % (2 * distance) == distance {
                me.hand_over(order[here - distance], 0);
            }
        };
        network.with(&[]).round(GATHER, pass_back, append_keys);
    }
}

fn append_keys(me: &mut Processor, message: &Message) {
    me.block.extend(message.payload.keys());
}
