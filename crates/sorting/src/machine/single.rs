//! One processor and its arrays. A step is one comparison with its swap, or one placement.

use std::ops::RangeInclusive;

use super::alu::Alu;
use super::recorder::Recorder;
use super::setup::Setup;
use crate::fault::{Fault, Rule};
use crate::keys::Key;
use crate::memory::{Memory, Register, Value};
use crate::options::Options;
use crate::run::Run;
use crate::step::{Activity, Comparison, Line, Write};
use crate::topology::{Kind, Topology};
use crate::variable::Variable;

pub struct Single {
    memory: Memory,
    recorder: Recorder,
}

/// The processor, for the length of one step.
pub struct Turn<'a> {
    machine: &'a mut Single,
    alu: Alu,
    line: Line,
}

impl Single {
    pub fn new(setup: Setup) -> Self {
        let topology = Topology::new(Kind::Single, 1);
        let (recorder, memory) = Recorder::of_array(topology, setup);
        Single { memory, recorder }
    }

    pub fn key_count(&self) -> usize {
        self.recorder.setup.keys.len()
    }

    pub fn seed(&self) -> u64 {
        self.recorder.setup.seed
    }

    pub fn options(&self) -> Options {
        self.recorder.options()
    }

    /// Names the loop variables of the steps that follow.
    pub fn with(&mut self, variables: &[(Variable, usize)]) -> &mut Self {
        self.recorder.set_variables(variables);
        self
    }

    /// Runs `program` as one step, and passes on its result.
    pub fn step<T>(&mut self, line: Line, program: impl FnOnce(&mut Turn) -> T) -> T {
        let mut turn = Turn {
            machine: self,
            alu: Alu::default(),
            line,
        };
        let result = program(&mut turn);
        let mut alu = turn.alu;
        let activity = Activity {
            line: turn.line,
            ..Activity::default()
        };

        if alu.comparisons > 1 {
            self.recorder.report(0, Rule::OneComparisonPerStep);
        }

        // The comparison with its swap, or the placement, is one unit of time.
        alu.operations = u64::from(alu.comparisons == 0);
        self.recorder.charge(&alu, activity);
        self.recorder.totals.rounds += 1;
        self.recorder.end_step(line);
        result
    }

    /// Lets the user choose a pivot for the coming step among these cells of A, and returns its cell.
    pub(crate) fn ask_for_pivot(&mut self, mut cells: RangeInclusive<usize>) -> Option<usize> {
        let id_in = |cell| {
            self.memory
                .get(Register::Keys, cell)
                .key()
                .map(|key| key.id)
        };
        let offered = cells.clone().filter_map(id_in).collect();
        let chosen = *self.recorder.offer_pivots(offered).first()?;
        cells.find(|&cell| id_in(cell) == Some(chosen))
    }

    pub fn finish(self) -> Result<Run, Fault> {
        self.recorder.finish_array(&self.memory)
    }
}

impl Turn<'_> {
    pub fn read(&self, register: Register, index: usize) -> &Value {
        self.machine.memory.get(register, index)
    }

    pub fn key(&self, register: Register, index: usize) -> Key {
        self.read(register, index).key().unwrap_or_default()
    }

    pub fn less(&mut self, first: Key, second: Key) -> bool {
        let holds = self.alu.less(first.wide(), second.wide());
        self.record(first, second, holds)
    }

    /// As `less`, with ties decided by index.
    pub(crate) fn precedes(&mut self, first: Key, second: Key) -> bool {
        let holds = self.alu.precedes(first, second);
        self.record(first, second, holds)
    }

    /// Compares with a number that is not one of the keys.
    pub fn below(&mut self, key: Key, bound: i64) -> bool {
        self.less(key, Key::standing_for(bound as i32))
    }

    fn record(&mut self, first: Key, second: Key, holds: bool) -> bool {
        let recorder = &mut self.machine.recorder;
        if recorder.setup.keeps_steps {
            recorder.step.comparisons.push(Comparison {
                processor: 0,
                first,
                second,
                holds,
            });
        }
        holds
    }

    pub fn write(&mut self, register: Register, index: usize, value: impl Into<Value>) {
        let value = value.into();
        let recorder = &mut self.machine.recorder;
        if recorder.setup.keeps_steps {
            recorder.note(register, index, &value);
            recorder.step.writes.push(Write {
                processor: 0,
                line: self.line,
                register,
                index,
                value: value.clone(),
                lands: true,
            });
        }
        self.machine.memory.set(register, index, value);
    }

    pub fn swap(&mut self, register: Register, i: usize, j: usize) {
        if i != j {
            let first = self.key(register, i);
            let second = self.key(register, j);
            self.write(register, i, second);
            self.write(register, j, first);
        }
    }

    /// A := B, which in a real program changes one pointer.
    pub(crate) fn take_output_as_keys(&mut self) {
        for index in 0..self.machine.key_count() {
            self.write(Register::Keys, index, self.key(Register::Output, index));
            self.write(Register::Output, index, Value::Empty);
        }
    }

    /// Gives a loop variable the value that this step leaves it with.
    pub fn update(&mut self, variable: Variable, value: usize) {
        self.machine.recorder.update_variable(variable, value);
    }

    /// Says which branch of the statement this step takes.
    pub(crate) fn take_branch(&mut self, line: Line) {
        self.line = line;
    }
}
