//! One recorded step: who did what, and what it changed.

use lockstep_common::CompactSort;
use serde::{Deserialize, Serialize};

use crate::cost::Totals;
use crate::keys::Key;
use crate::memory::{Memory, Register, Value};
use crate::variable::{Role, Variable};

/// A line of a program's pseudocode, counted from 0.
pub type Line = u16;

/// Lines that the machine adds around a program, numbered clear of the program's own.
pub const INPUT: Line = Line::MAX - 3;
pub const SCATTER: Line = Line::MAX - 2;
pub const GATHER: Line = Line::MAX - 1;
/// The step that ends the run of a wrong program, and shows what is wrong.
pub const VERDICT: Line = Line::MAX;

/// The registers that several processors write at once, with one winner.
pub const CONTESTED: [Register; 3] = [Register::Root, Register::LeftChild, Register::RightChild];

/// The smaller or the larger keys of two blocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Half {
    Low,
    High,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The statement being run. A processor's activity may name a branch of it.
    pub line: Line,
    /// The loop variables, which every processor knows.
    pub variables: Vec<(Variable, usize)>,
    /// In a user's program, the counters of the loops round the statement, the outermost first.
    pub counters: Vec<(Register, i64)>,
    /// In a user's procedure, the main program's line that called it, unless that is in a `for`.
    pub called_from: Option<Line>,
    /// One for each processor that is not idle, by label.
    pub activities: Vec<Activity>,
    /// In a user's program, one for each processor that is held up throughout the step, by label.
    pub waits: Vec<Wait>,
    pub messages: Vec<Message>,
    /// Shared memory only.
    pub writes: Vec<Write>,
    /// Shared memory only.
    pub comparisons: Vec<Comparison>,
    pub changes: Vec<Change>,
    /// Up to and including this step.
    pub totals: Totals,
}

/// One processor's part in a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Activity {
    pub processor: usize,
    pub line: Line,
    /// The time that it spent computing.
    pub computing: f64,
    /// The time that it spent sending.
    pub sending: f64,
    /// The half that it kept in a compare-split.
    pub kept: Option<Half>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wait {
    pub processor: usize,
    pub line: Line,
    pub need: Need,
}

/// What a processor is waiting to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Need {
    SendTo(usize),
    ReceiveFrom(usize),
    /// To send to it and to receive from it.
    ExchangeWith(usize),
    Barrier,
}

impl Need {
    /// From the halves of a talk that are not yet done.
    pub(crate) fn of_talk(receiver: Option<usize>, sender: Option<usize>) -> Option<Need> {
        match (receiver, sender) {
            (Some(to), Some(from)) if to == from => Some(Need::ExchangeWith(to)),
            (Some(to), _) => Some(Need::SendTo(to)),
            (None, from) => from.map(Need::ReceiveFrom),
        }
    }

    pub fn partner(self) -> Option<usize> {
        match self {
            Need::SendTo(other) | Need::ReceiveFrom(other) | Need::ExchangeWith(other) => {
                Some(other)
            }
            Need::Barrier => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub from: usize,
    pub to: usize,
    /// What the payload means.
    pub cargo: Register,
    pub payload: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Write {
    pub processor: usize,
    pub line: Line,
    pub register: Register,
    pub index: usize,
    pub value: Value,
    /// False if it lost the cell to another processor's write.
    pub lands: bool,
}

impl Write {
    pub(crate) fn shares_cell_with(&self, other: &Write) -> bool {
        self.register == other.register && self.index == other.index
    }
}

/// The question "does `first` come before `second`?", and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Comparison {
    pub processor: usize,
    pub first: Key,
    pub second: Key,
    pub holds: bool,
}

/// The new value of a register, on one processor or in one cell.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub register: Register,
    pub index: usize,
    pub value: Value,
}

impl Step {
    /// None in a step that is outside its loop.
    pub fn variable(&self, variable: Variable) -> Option<usize> {
        self.first_variable(|known| known == variable)
    }

    /// For a variable that the program sets in every step of this line. Asking for any other is a
    /// mistake in the caller, which the tests of every step's sentence find.
    #[track_caller]
    pub fn value_of(&self, variable: Variable) -> usize {
        self.variable(variable)
            .expect("the program sets this variable on this line")
    }

    /// The value of whichever variable has this role, if the step has one.
    pub fn in_role(&self, role: Role) -> Option<usize> {
        self.first_variable(|known| known.role == Some(role))
    }

    fn first_variable(&self, is_wanted: impl Fn(Variable) -> bool) -> Option<usize> {
        let found = self.variables.iter().find(|(known, _)| is_wanted(*known));
        found.map(|&(_, value)| value)
    }

    /// None if the processor is idle.
    pub fn activity(&self, processor: usize) -> Option<&Activity> {
        let place = self
            .activities
            .binary_search_by_key(&processor, |activity| activity.processor);
        place.ok().map(|place| &self.activities[place])
    }

    /// The compare-splits of this step, each as (keeps the low half, keeps the high half).
    pub fn comparators(&self) -> impl Iterator<Item = (usize, usize)> {
        let keeps_low = |message: &&Message| {
            self.activity(message.from)
                .is_some_and(|sender| sender.kept == Some(Half::Low))
        };
        self.messages
            .iter()
            .filter(keeps_low)
            .map(|message| (message.from, message.to))
    }

    /// The hypercube dimension that this round's messages cross.
    pub fn dimension(&self) -> usize {
        self.messages
            .first()
            .map_or(0, |message| (message.from ^ message.to).ilog2() as usize)
    }

    /// The contest with the most writers.
    pub fn main_contest(&self) -> Option<Vec<&Write>> {
        // Reversed so that the first wins a tie: `max_by_key` gives the last.
        self.contests().into_iter().rev().max_by_key(Vec::len)
    }

    /// The writes that compete for a cell, grouped by that cell.
    pub fn contests(&self) -> Vec<Vec<&Write>> {
        // In a user's program, any array may be contended for.
        let lost = self.writes.iter().filter(|write| !write.lands);
        let mut registers: Vec<_> = lost.map(|write| write.register).collect();
        registers.dedup();
        registers.extend(CONTESTED);

        let mut contests = self.writes_by_cell(&registers);
        contests.retain(|rivals| rivals.iter().any(|write| write.lands));
        contests
    }

    pub fn writes_by_cell(&self, registers: &[Register]) -> Vec<Vec<&Write>> {
        let mut writes: Vec<_> = self
            .writes
            .iter()
            .filter(|write| registers.contains(&write.register))
            .collect();
        writes.order_by_key(|write| (write.index, write.register));
        writes
            .chunk_by(|a, b| a.shares_cell_with(b))
            .map(|rivals| rivals.to_vec())
            .collect()
    }

    /// The room that its record takes, in cells of eight bytes.
    pub(crate) fn cells(&self) -> usize {
        const CELLS_PER_ENTRY: usize = 4;

        let entries = 1 + self.activities.len() + self.waits.len() + self.comparisons.len();
        let sent = self.messages.iter().map(|message| &message.payload);
        let written = self.writes.iter().map(|write| &write.value);
        let changed = self.changes.iter().map(|change| &change.value);
        let values = sent.chain(written).chain(changed);
        CELLS_PER_ENTRY * entries + values.map(Value::cells).sum::<usize>()
    }

    pub fn apply(&self, memory: &mut Memory) {
        for change in &self.changes {
            memory.set(change.register, change.index, change.value.clone());
        }
    }
}
