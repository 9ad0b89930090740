//! A recorded run: steps as deltas, with checkpoints so that any of them is quick to reach.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::cost::{Costs, Totals};
use crate::hints::Hints;
use crate::keys::{Key, MOST_TURNS, turns};
use crate::memory::{Memory, Register};
use crate::options::Options;
use crate::refusal::Refusal;
use crate::step::Step;
use crate::terms::LineTerms;
use crate::topology::Topology;
use crate::verdict::{Outcome, Verdict};
use crate::written::Written;

const MOST_CHECKPOINTS: usize = 256;
const FEWEST_STEPS_BETWEEN_CHECKPOINTS: usize = 32;
/// All the checkpoints together take at most this many times the room of the steps.
const CHECKPOINT_ROOM_FACTOR: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub topology: Topology,
    /// The label (or cell) that holds each position of the sorted sequence.
    pub order: Vec<usize>,
    pub options: Options,
    pub hints: Hints,
    pub costs: Costs,
    pub input: Vec<Key>,
    pub output: Vec<Key>,
    pub totals: Totals,
    /// Where the time went.
    pub lines: Vec<LineTerms>,
    /// Step 0 is the input. A counting run has none.
    pub steps: Vec<Step>,
    /// In the order of their steps. None unless the user asked to choose the pivots.
    pub pivot_offers: Vec<PivotOffer>,
    /// None for a built-in algorithm.
    pub written: Option<Box<Written>>,
    /// Some steps, each with the memory before it. Made when the first frame is asked for.
    #[serde(skip)]
    pub(crate) checkpoints: OnceCell<Vec<(usize, Memory)>>,
}

/// What is kept of a run that is only counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub totals: Totals,
    /// A user's PRAM program has to be run for this to be known.
    pub processors: usize,
    pub lines: Vec<LineTerms>,
}

/// The keys among which the user may choose the pivots that a step picks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PivotOffer {
    pub step: usize,
    /// By their places in the input.
    pub keys: Vec<u32>,
}

/// The parts of a network round.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Beat {
    Send,
    Compute,
    /// The round is over; also the only beat of a step without messages.
    #[default]
    Keep,
}

/// One step with the memory on both sides of it: all that a picture or a sentence is made from.
pub struct Frame<'a> {
    pub run: &'a Run,
    pub index: usize,
    pub step: &'a Step,
    pub before: Memory,
    pub after: Memory,
}

impl Frame<'_> {
    pub fn is_last(&self) -> bool {
        self.index == self.run.last_step()
    }

    /// The totals when this step began.
    pub fn earlier_totals(&self) -> Totals {
        self.run.steps[self.index.saturating_sub(1)].totals
    }

    /// How many of the keys that `label` now holds it did not hold before.
    pub fn gained(&self, label: usize) -> usize {
        let before = self.before.block(label);
        let after = self.after.block(label);
        after.iter().filter(|key| !before.contains(key)).count()
    }
}

impl Run {
    pub fn last_step(&self) -> usize {
        self.steps.len().saturating_sub(1)
    }

    /// False only for a user's program, or where it was asked to take keys that it may not sort.
    pub fn has_sorted(&self) -> bool {
        match self.verdict() {
            Some(verdict) => verdict.has_sorted(),
            None => self.output.is_sorted_by_key(|key| key.value),
        }
    }

    /// None for a built-in algorithm.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.written.as_ref().map(|written| &written.verdict)
    }

    /// The verdict of a program that went wrong.
    pub fn failure(&self) -> Option<&Verdict> {
        self.verdict().filter(|verdict| !verdict.is_good())
    }

    pub fn is_over_budget(&self) -> bool {
        self.verdict()
            .is_some_and(|verdict| matches!(verdict.outcome, Outcome::OverBudget(_)))
    }

    pub fn count(&self) -> Count {
        Count {
            totals: self.totals,
            processors: self.topology.processors,
            lines: self.lines.clone(),
        }
    }

    /// For a page that compares costs, which mean nothing if the program is wrong. One that is only
    /// over its budget is right.
    pub fn unless_wrong(self) -> Result<Run, Refusal> {
        match self.failure() {
            Some(verdict) if !self.is_over_budget() => Err(Refusal::GoesWrong {
                keys: self.input.len(),
                processors: self.topology.processors,
                was_stopped: matches!(verdict.outcome, Outcome::Endless { .. }),
            }),
            _ => Ok(self),
        }
    }

    /// Whether it is a sorting network on the input of the 0-1 principle.
    pub fn is_on_zeros_and_ones(&self) -> bool {
        let is_a_bit = |key: &Key| matches!(key.value, 0 | 1);
        self.hints.is_sorting_network && self.input.iter().all(is_a_bit)
    }

    pub fn has_bitonic_input(&self) -> bool {
        let values: Vec<_> = self.input.iter().map(|key| key.value).collect();
        turns(&values).len() <= MOST_TURNS
    }

    pub fn offers_as_pivot(&self, step: usize, key: u32) -> bool {
        let mut offers = self.pivot_offers.iter();
        offers.any(|offer| offer.step == step && offer.keys.contains(&key))
    }

    /// For each step, whether it has messages, and so three beats.
    pub fn has_messages(&self) -> Vec<bool> {
        self.steps
            .iter()
            .map(|step| !step.messages.is_empty())
            .collect()
    }

    pub fn position_of(&self, label: usize) -> usize {
        self.order
            .iter()
            .position(|&holder| holder == label)
            .unwrap_or(label)
    }

    /// Whether it is a variable of a user's program, of which each processor has its own.
    pub fn is_variable(&self, register: Register) -> bool {
        let name = self
            .written
            .as_ref()
            .and_then(|written| written.name(register));
        name.is_some_and(|name| name.cells.is_none())
    }

    /// Whether any step changes the register.
    pub fn uses(&self, register: Register) -> bool {
        self.steps
            .iter()
            .flat_map(|step| &step.changes)
            .any(|change| change.register == register)
    }

    /// An index past the end gives the last step.
    pub fn frame(&self, index: usize) -> Frame<'_> {
        let index = index.min(self.last_step());
        let step = &self.steps[index];

        let mut before = self.memory_before(index);
        let mut after = before.clone();
        step.apply(&mut after);

        // Step 0 only shows the input, so nothing changes in it.
        if index == 0 {
            before = after.clone();
        }
        Frame {
            run: self,
            index,
            step,
            before,
            after,
        }
    }

    fn memory_before(&self, index: usize) -> Memory {
        let checkpoints = self.checkpoints.get_or_init(|| self.make_checkpoints());
        let latest = checkpoints.partition_point(|&(step, _)| step <= index) - 1;

        let (first_step, mut memory) = checkpoints[latest].clone();
        for step in &self.steps[first_step..index] {
            step.apply(&mut memory);
        }
        memory
    }

    fn make_checkpoints(&self) -> Vec<(usize, Memory)> {
        let spacing = (self.steps.len() / MOST_CHECKPOINTS).max(FEWEST_STEPS_BETWEEN_CHECKPOINTS);
        let mut checkpoints = Vec::new();
        let mut memory = Memory::default();
        let mut cells_since_last = 0;

        for (nth, stretch) in self.steps.chunks(spacing).enumerate() {
            // A large memory that hardly changes is quicker to replay than to copy.
            if memory.cells() <= CHECKPOINT_ROOM_FACTOR * cells_since_last {
                checkpoints.push((nth * spacing, memory.clone()));
                cells_since_last = 0;
            }
            for step in stretch {
                step.apply(&mut memory);
                cells_since_last += step.cells();
            }
        }
        checkpoints
    }
}
