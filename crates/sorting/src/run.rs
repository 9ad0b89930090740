//! A recorded run: steps as deltas, with checkpoints so that any of them is quick to reach.

use crate::cost::{Costs, Totals};
use crate::hints::Hints;
use crate::keys::Key;
use crate::memory::{Memory, Register};
use crate::options::Options;
use crate::step::Step;
use crate::topology::Topology;
use std::cell::OnceCell;
use strum::{IntoStaticStr, VariantArray};

use serde::{Deserialize, Serialize};

const MOST_CHECKPOINTS: usize = 256;
const FEWEST_STEPS_BETWEEN_CHECKPOINTS: usize = 32;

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
    /// Step 0 is the input. A counting run has none.
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub(crate) checkpoints: OnceCell<Vec<Memory>>,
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
        self.after
            .block(label)
            .iter()
            .filter(|key| !self.before.block(label).contains(key))
            .count()
    }
}

impl Run {
    pub fn last_step(&self) -> usize {
        self.steps.len().saturating_sub(1)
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

    pub fn uses(&self, register: Register) -> bool {
        self.steps.iter().any(|step| {
            step.changes
                .iter()
                .any(|change| change.register == register)
        })
    }

    pub fn frame(&self, index: usize) -> Frame<'_> {
        let index = index.min(self.last_step());
        let spacing = (self.steps.len() / MOST_CHECKPOINTS).max(FEWEST_STEPS_BETWEEN_CHECKPOINTS);
        let checkpoints = self
            .checkpoints
            .get_or_init(|| self.memories_before_every(spacing));
        let mut before = checkpoints[index / spacing].clone();
        self.steps[index - index % spacing..index]
            .iter()
            .for_each(|step| step.apply(&mut before));
        let (step, mut after) = (&self.steps[index], before.clone());
        step.apply(&mut after);
        Frame {
            run: self,
            index,
            step,
            before: if index == 0 { after.clone() } else { before },
            after,
        }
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
