//! A recorded run: steps as deltas, with checkpoints so that any of them is quick to reach.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::keys::Key;
use super::machine::cost::{Costs, Totals};
use super::machine::memory::{Memory, Register, Value};
use super::machine::topology::Topology;
use super::machine::{Half, Line, Options};

/// The registers that several processors write at once, with one winner.
pub(crate) const CONTESTED: [Register; 3] = [Register::Root, Register::LeftChild, Register::RightChild];
const MOST_CHECKPOINTS: usize = 256;
const FEWEST_STEPS_BETWEEN_CHECKPOINTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub topology: Topology,
    /// The label (or cell) that holds each position of the sorted sequence.
    pub order: Vec<usize>,
    pub options: Options,
    pub costs: Costs,
    pub input: Vec<Key>,
    pub output: Vec<Key>,
    pub totals: Totals,
    /// Step 0 is the input. A counting run has none.
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub(super) checkpoints: OnceCell<Vec<Memory>>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Step {
    /// The statement being run. A processor's activity may name a branch of it.
    pub line: Line,
    /// The loop variables, which every processor knows.
    pub variables: Vec<(char, i64)>,
    /// One for each processor that is not idle, by label.
    pub activities: Vec<Activity>,
    pub messages: Vec<Message>,
    /// Shared memory only.
    pub writes: Vec<Write>,
    /// Shared memory only.
    pub comparisons: Vec<Comparison>,
    pub changes: Vec<Change>,
    /// Up to and including this step.
    pub totals: Totals,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Activity {
    pub processor: usize,
    pub line: Line,
    pub computing: f64,
    pub sending: f64,
    /// The half that it kept in a compare-split.
    pub kept: Option<Half>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub from: usize,
    pub to: usize,
    /// What the payload means.
    pub cargo: Register,
    pub payload: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Write {
    pub processor: usize,
    pub register: Register,
    pub index: usize,
    pub value: Value,
    pub lands: bool,
}

/// The question "does `first` come before `second`?", and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Comparison {
    pub processor: usize,
    pub first: Key,
    pub second: Key,
    pub holds: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Change {
    pub register: Register,
    pub index: usize,
    pub value: Value,
}

impl Step {
    pub(crate) fn variable(&self, name: char) -> Option<usize> {
        self.variables.iter().find(|(known, _)| *known == name).map(|&(_, value)| value as usize)
    }

    pub(crate) fn var(&self, name: char) -> usize {
        self.variable(name).unwrap_or(0)
    }

    pub(crate) fn activity(&self, processor: usize) -> Option<&Activity> {
        let place = self.activities.binary_search_by_key(&processor, |activity| activity.processor);
        place.ok().map(|place| &self.activities[place])
    }

    /// The compare-splits of this step, each as (keeps the low half, keeps the high half).
    pub(crate) fn comparators(&self) -> impl Iterator<Item = (usize, usize)> {
        let keeps_low = |message: &&Message| self.activity(message.from).is_some_and(|by| by.kept == Some(Half::Low));
        self.messages.iter().filter(keeps_low).map(|message| (message.from, message.to))
    }

    /// The hypercube dimension that this round's messages cross.
    pub(crate) fn dimension(&self) -> usize {
        self.messages.first().map_or(0, |message| (message.from ^ message.to).ilog2() as usize)
    }

    /// The contest with the most writers.
    pub(crate) fn main_contest(&self) -> Option<Vec<&Write>> {
        self.contests().into_iter().rev().max_by_key(Vec::len)
    }

    /// The writes that compete for a cell, grouped by that cell.
    pub(crate) fn contests(&self) -> Vec<Vec<&Write>> {
        self.writes_by_cell(&CONTESTED)
    }

    pub(crate) fn writes_by_cell(&self, registers: &[Register]) -> Vec<Vec<&Write>> {
        let mut writes: Vec<_> = self.writes.iter().filter(|write| registers.contains(&write.register)).collect();
        writes.sort_by_key(|write| (write.index, write.register));
        writes.chunk_by(|a, b| (a.register, a.index) == (b.register, b.index)).map(<[_]>::to_vec).collect()
    }

    pub(crate) fn apply(&self, memory: &mut Memory) {
        for change in &self.changes {
            memory.set(change.register, change.index, change.value.clone());
        }
    }
}

/// The parts of a network round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Beat {
    Send,
    Compute,
    /// The round is over; also the only beat of a step without messages.
    #[default]
    Keep,
}

impl Beat {
    pub(crate) const ALL: [Beat; 3] = [Beat::Send, Beat::Compute, Beat::Keep];

    pub(crate) fn id(self) -> &'static str {
        ["send", "compute", "keep"][self as usize]
    }
}

/// One step with the memory on both sides of it: all that a picture or a sentence is made from.
pub(crate) struct Frame<'a> {
    pub run: &'a Run,
    pub index: usize,
    pub step: &'a Step,
    pub before: Memory,
    pub after: Memory,
}

impl Frame<'_> {
    pub(crate) fn is_last(&self) -> bool {
        self.index == self.run.last_step()
    }

    /// The totals when this step began.
    pub(crate) fn earlier_totals(&self) -> Totals {
        self.run.steps[self.index.saturating_sub(1)].totals
    }

    /// How many of the keys that `label` now holds it did not hold before.
    pub(crate) fn gained(&self, label: usize) -> usize {
        self.after.block(label).iter().filter(|key| !self.before.block(label).contains(key)).count()
    }
}

impl Run {
    pub(crate) fn last_step(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// For each step, whether it has messages, and so three beats.
    pub(crate) fn has_messages(&self) -> Vec<bool> {
        self.steps.iter().map(|step| !step.messages.is_empty()).collect()
    }

    pub(crate) fn position_of(&self, label: usize) -> usize {
        self.order.iter().position(|&holder| holder == label).unwrap_or(label)
    }

    pub(crate) fn uses(&self, register: Register) -> bool {
        self.steps.iter().any(|step| step.changes.iter().any(|change| change.register == register))
    }

    pub(crate) fn frame(&self, index: usize) -> Frame<'_> {
        let index = index.min(self.last_step());
        let spacing = (self.steps.len() / MOST_CHECKPOINTS).max(FEWEST_STEPS_BETWEEN_CHECKPOINTS);
        let checkpoints = self.checkpoints.get_or_init(|| self.memories_before_every(spacing));
        let mut before = checkpoints[index / spacing].clone();
        self.steps[index - index % spacing..index].iter().for_each(|step| step.apply(&mut before));
        let (step, mut after) = (&self.steps[index], before.clone());
        step.apply(&mut after);
        Frame { run: self, index, step, before: if index == 0 { after.clone() } else { before }, after }
    }

    fn memories_before_every(&self, spacing: usize) -> Vec<Memory> {
        let mut memory = Memory::default();
        let checkpoint = |steps: &[Step]| {
            let before = memory.clone();
            steps.iter().for_each(|step| step.apply(&mut memory));
            before
        };
        self.steps.chunks(spacing).map(checkpoint).collect()
    }
}
