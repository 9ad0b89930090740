//! From how a run stopped, or from what it left, to its verdict.

use std::collections::BTreeMap;

use lockstep_common::CompactSort;

use super::budget::DEEPEST_LISTS;
use super::process::Process;
use super::rendezvous::cycle_among;
use super::stop::Stop;
use super::world::World;
use crate::keys::Key;
use crate::machine::Recorder;
use crate::memory::{Memory, Register};
use crate::step::{Line, Step, Wait};
use crate::verdict::{Outcome, Resource, Verdict};

/// A verdict lists no more keys or pairs than this.
const MOST_LISTED: usize = 1024;

/// Its step is filled in when the run is over.
pub(super) fn verdict(outcome: Outcome, line: Option<Line>, processors: Vec<usize>) -> Verdict {
    Verdict {
        outcome,
        line,
        processors,
        step: 0,
    }
}

pub(super) fn of_process(stop: Stop, process: &Process, world: &World) -> Verdict {
    of_stop(stop, process.line(world.code), vec![process.label], world)
}

pub(super) fn of_stop(stop: Stop, line: Line, processors: Vec<usize>, world: &World) -> Verdict {
    let resource = match stop {
        Stop::Slip(slip) => return verdict(Outcome::Error(slip), Some(line), processors),
        Stop::NoSuchProcessor(partner) => {
            return verdict(Outcome::NoSuchProcessor { partner }, Some(line), processors);
        }
        Stop::OutOf(resource) => resource,
    };

    let budget = world.allowance.budget;
    let limit = match resource {
        Resource::Instructions => budget.instructions,
        Resource::Steps => budget.steps as u64,
        Resource::Calls => budget.calls as u64,
        Resource::Memory => budget.memory as u64,
        Resource::Record => budget.record as u64,
        Resource::Nesting => DEEPEST_LISTS.into(),
        Resource::Block => world.largest_block() as u64,
        Resource::Processors => budget.processors as u64,
    };

    // Time runs out on any line of a loop, and it is the loop that is to blame.
    let is_a_loop = matches!(
        resource,
        Resource::Instructions | Resource::Steps | Resource::Record
    );
    let lines = match is_a_loop || resource == Resource::Calls {
        true => world.busy_lines(),
        false => vec![line],
    };
    let blamed = lines.first().copied().filter(|_| is_a_loop).unwrap_or(line);
    verdict(
        Outcome::Endless {
            resource,
            limit,
            lines,
        },
        Some(blamed),
        processors,
    )
}

/// What the steps so far have used up, if anything.
pub(super) fn exhausted(recorder: &Recorder, world: &World) -> Option<Resource> {
    let budget = world.allowance.budget;
    if recorder.step_number() > budget.steps {
        return Some(Resource::Steps);
    }
    (recorder.cells() > budget.record).then_some(Resource::Record)
}

/// `blocks` is by position, each with its holder. Equal keys may stand for one another, since
/// `min` and `max` of a tie are the same key.
pub(super) fn of_keys(input: &[Key], blocks: &[(usize, &[Key])], steps: &[Step]) -> Verdict {
    let held = || {
        let all = blocks
            .iter()
            .flat_map(|&(holder, keys)| keys.iter().map(move |&key| (holder, key)));
        all.filter(|(_, key)| !key.is_padding())
    };

    let mut copies = vec![0_u32; input.len()];
    held().for_each(|(_, key)| copies[key.index()] += 1);
    let (missing, doubled) = missing_and_doubled(input, &copies);
    if !missing.is_empty() || !doubled.is_empty() {
        let holders = held().filter(|(_, key)| Some(key) == doubled.first());
        return keys_lost(
            holders.map(|(holder, _)| holder).collect(),
            missing,
            doubled,
            steps,
        );
    }

    let neighbours = held().zip(held().skip(1));
    let descents: Vec<_> = neighbours
        .filter(|((_, first), (_, second))| first.value > second.value)
        .take(MOST_LISTED)
        .collect();
    let Some(&((first_holder, _), (second_holder, _))) = descents.first() else {
        return verdict(Outcome::Sorted, None, Vec::new());
    };
    let pairs = descents
        .iter()
        .map(|&((_, first), (_, second))| (first, second))
        .collect();
    let mut holders = vec![first_holder, second_holder];
    holders.dedup();
    verdict(Outcome::Unsorted { pairs }, None, holders)
}

/// `copies` says how often each key of the input is held.
fn missing_and_doubled(input: &[Key], copies: &[u32]) -> (Vec<Key>, Vec<Key>) {
    let irregular = || input.iter().copied().filter(|key| copies[key.index()] != 1);
    let mut surplus = BTreeMap::<i32, i64>::new();
    for key in irregular() {
        *surplus.entry(key.value).or_default() += i64::from(copies[key.index()]) - 1;
    }

    let is_missing = |key: &Key| copies[key.index()] == 0 && surplus[&key.value] < 0;
    let is_doubled = |key: &Key| copies[key.index()] > 1 && surplus[&key.value] > 0;
    let missing = irregular().filter(is_missing).take(MOST_LISTED);
    let doubled = irregular().filter(is_doubled).take(MOST_LISTED);
    (missing.collect(), doubled.collect())
}

fn keys_lost(
    mut holders: Vec<usize>,
    mut missing: Vec<Key>,
    doubled: Vec<Key>,
    steps: &[Step],
) -> Verdict {
    let losses = last_losses(steps);
    missing.order_by_key(|key| losses.get(&key.id));
    let loss = missing.first().and_then(|key| losses.get(&key.id)).copied();
    let last_holder = loss.map(|(_, holder)| holder);

    let line = loss.map(|(index, holder)| {
        let step = &steps[index];
        let writer = step
            .writes
            .iter()
            .find(|write| write.register == Register::Keys && write.index == holder);
        let culprit = writer.map_or(holder, |write| write.processor);
        step.activity(culprit)
            .map_or(step.line, |activity| activity.line)
    });
    holders.dedup();
    let processors = last_holder.map_or(holders, |holder| vec![holder]);

    let outcome = Outcome::KeysLost {
        missing,
        doubled,
        last_holder,
    };
    Verdict {
        step: loss.map_or(0, |(step, _)| step),
        ..verdict(outcome, line, processors)
    }
}

/// For each key's id, the last step in which a block or a cell of A gave it up, and which.
fn last_losses(steps: &[Step]) -> BTreeMap<u32, (usize, usize)> {
    let mut losses = BTreeMap::new();
    let mut memory = Memory::default();
    for (index, step) in steps.iter().enumerate() {
        for change in step
            .changes
            .iter()
            .filter(|change| change.register == Register::Keys)
        {
            let mut kept: Vec<_> = change.value.keys().iter().map(|key| key.id).collect();
            kept.sort_unstable();
            for key in memory.block(change.index) {
                if kept.binary_search(&key.id).is_err() {
                    losses.insert(key.id, (index, change.index));
                }
            }
            memory.set(Register::Keys, change.index, change.value.clone());
        }
    }
    losses
}

pub(super) fn deadlock(waits: &[Wait]) -> Verdict {
    let cycle = cycle_among(waits);
    let is_to_blame = |wait: &&Wait| match cycle.is_empty() {
        // Then the trouble begins with one whose partner has ended.
        true => wait
            .need
            .partner()
            .is_some_and(|partner| waits.iter().all(|other| other.processor != partner)),
        false => wait.processor == cycle[0],
    };
    let blamed = waits.iter().find(is_to_blame).unwrap_or(&waits[0]);

    let stuck = waits.iter().map(|wait| wait.processor).collect();
    verdict(Outcome::Deadlock { cycle }, Some(blamed.line), stuck)
}
