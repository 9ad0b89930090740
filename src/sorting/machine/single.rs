//! One processor and its arrays. A step is one comparison with its swap, or one placement.

use super::memory::{Memory, Register, Value};
use super::recorder::Recorder;
use super::topology::{Kind, Topology};
use super::{Alu, Fault, Line, Options, Rule, Setup};
use crate::sorting::keys::Key;
use crate::sorting::run::{Activity, Comparison, Run, Write};

pub(crate) struct Single {
    memory: Memory,
    recorder: Recorder,
}

/// The processor, for the length of one step.
pub(crate) struct Turn<'a> {
    machine: &'a mut Single,
    alu: Alu,
    line: Line,
}

impl Single {
    pub(crate) fn new(setup: Setup) -> Self {
        let (recorder, memory) = Recorder::of_array(Topology::new(Kind::Single, 1), setup);
        Single { memory, recorder }
    }

    pub(crate) fn key_count(&self) -> usize {
        self.recorder.setup.keys.len()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.recorder.setup.seed
    }

    pub(crate) fn options(&self) -> Options {
        self.recorder.options()
    }

    /// Names the loop variables of the steps that follow.
    pub(crate) fn with(&mut self, variables: &[(char, usize)]) -> &mut Self {
        self.recorder.set_variables(variables);
        self
    }

    pub(crate) fn step<T>(&mut self, line: Line, program: impl FnOnce(&mut Turn) -> T) -> T {
        let mut turn = Turn { machine: self, alu: Alu::default(), line };
        let result = program(&mut turn);
        let Turn { mut alu, line: branch, .. } = turn;
        if alu.comparisons > 1 {
            self.recorder.report(0, Rule::OneComparisonPerStep);
        }
        // The comparison with its swap, or the placement, is one unit of time.
        alu.operations = u64::from(alu.comparisons == 0);
        self.recorder.charge(&alu, Activity { line: branch, ..Default::default() });
        self.recorder.totals.rounds += 1;
        self.recorder.end_step(line);
        result
    }

    pub(crate) fn finish(self) -> Result<Run, Fault> {
        self.recorder.finish_array(&self.memory)
    }
}

impl Turn<'_> {
    pub(crate) fn read(&self, register: Register, index: usize) -> &Value {
        self.machine.memory.get(register, index)
    }

    pub(crate) fn key(&self, register: Register, index: usize) -> Key {
        self.read(register, index).key().unwrap_or_default()
    }

    pub(crate) fn less(&mut self, first: Key, second: Key) -> bool {
        let holds = self.alu.less(first.wide(), second.wide());
        self.record(first, second, holds)
    }

    /// As `less`, with ties decided by index.
    pub(crate) fn precedes(&mut self, first: Key, second: Key) -> bool {
        let holds = self.alu.precedes(first, second);
        self.record(first, second, holds)
    }

    /// Compares with a number that is not one of the keys.
    pub(crate) fn below(&mut self, key: Key, bound: i64) -> bool {
        self.less(key, Key { value: bound as i32, id: u32::MAX })
    }

    fn record(&mut self, first: Key, second: Key, holds: bool) -> bool {
        let recorder = &mut self.machine.recorder;
        if recorder.setup.keeps_steps {
            recorder.step.comparisons.push(Comparison { processor: 0, first, second, holds });
        }
        holds
    }

    pub(crate) fn write(&mut self, register: Register, index: usize, value: impl Into<Value>) {
        let (value, recorder) = (value.into(), &mut self.machine.recorder);
        if recorder.setup.keeps_steps {
            recorder.note(register, index, &value);
            recorder.step.writes.push(Write { processor: 0, register, index, value: value.clone(), lands: true });
        }
        self.machine.memory.set(register, index, value);
    }

    pub(crate) fn swap(&mut self, register: Register, i: usize, j: usize) {
        if i != j {
            let (first, second) = (self.key(register, i), self.key(register, j));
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
    pub(crate) fn update(&mut self, name: char, value: usize) {
        self.machine.recorder.update_variable(name, value);
    }

    pub(crate) fn take_branch(&mut self, line: Line) {
        self.line = line;
    }
}
