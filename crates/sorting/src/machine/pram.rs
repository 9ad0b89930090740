//! A shared-memory machine. In a step every processor reads the old memory, and then all the writes
//! land together.

use super::alu::Alu;
use super::arbiter::Arbiter;
use super::recorder::Recorder;
use super::setup::Setup;
use crate::fault::{Fault, Rule};
use crate::keys::Key;
use crate::memory::{Memory, Register, Value};
use crate::options::Options;
use crate::run::Run;
use crate::step::{Activity, Comparison, Line, Write};
use crate::topology::{Kind, Topology, WriteRule};
use crate::variable::Variable;

/// One processor, for the length of one step.
pub struct PramProcessor<'a> {
    label: usize,
    line: Line,
    memory: &'a Memory,
    alu: Alu,
    writes: &'a mut Vec<Write>,
    comparison: Option<Comparison>,
}

impl<'a> PramProcessor<'a> {
    pub fn label(&self) -> usize {
        self.label
    }

    pub fn read(&self, register: Register, index: usize) -> &'a Value {
        self.memory.get(register, index)
    }

    pub fn key(&self, index: usize) -> Key {
        self.read(Register::Keys, index).key().unwrap_or_default()
    }

    /// Whether A[i] comes before A[j], with ties decided by index.
    pub(crate) fn precedes(&mut self, i: usize, j: usize) -> bool {
        let first = self.key(i);
        let second = self.key(j);
        let holds = self.alu.precedes(first, second);
        self.comparison = Some(Comparison {
            processor: self.label,
            first,
            second,
            holds,
        });
        holds
    }

    /// A write is one local operation.
    pub fn write(&mut self, register: Register, index: usize, value: impl Into<Value>) {
        let value = self.alu.operate(value.into());
        self.writes.push(Write {
            processor: self.label,
            line: self.line,
            register,
            index,
            value,
            lands: true,
        });
    }

    /// Says which branch of the statement this processor takes.
    pub(crate) fn take_branch(&mut self, line: Line) {
        self.line = line;
    }

    #[inline]
    fn account_to(&self, recorder: &mut Recorder) {
        if self.alu.comparisons > 1 {
            recorder.report(self.label, Rule::OneComparisonPerStep);
        }

        let activity = Activity {
            processor: self.label,
            line: self.line,
            ..Activity::default()
        };
        recorder.charge(&self.alu, activity);

        if recorder.setup.keeps_steps
            && let Some(comparison) = self.comparison
        {
            recorder.step.comparisons.push(comparison);
        }
    }
}

pub struct Pram {
    arbiter: Arbiter,
    memory: Memory,
    recorder: Recorder,
}

impl Pram {
    pub fn new(rule: WriteRule, setup: Setup) -> Self {
        let arbiter = Arbiter::new(rule, setup.seed, setup.processors);
        let topology = Topology::new(Kind::Pram(rule), setup.processors);
        let (recorder, memory) = Recorder::of_array(topology, setup);
        Pram {
            arbiter,
            memory,
            recorder,
        }
    }

    pub fn key_count(&self) -> usize {
        self.recorder.setup.keys.len()
    }

    pub fn options(&self) -> Options {
        self.recorder.options()
    }

    /// Names the loop variables of the steps that follow.
    pub fn with(&mut self, variables: &[(Variable, usize)]) -> &mut Self {
        self.recorder.set_variables(variables);
        self
    }

    /// Runs `program` on every processor. Returns whether a loop may go on: not after a fault, nor
    /// when none had anything left to do, which does not count as a step.
    pub fn step(&mut self, line: Line, program: impl Fn(&mut PramProcessor)) -> bool {
        let mut writes = Vec::new();
        let mut any_worked = false;
        for label in 0..self.recorder.topology.processors {
            let mut me = PramProcessor {
                label,
                line,
                memory: &self.memory,
                alu: Alu::default(),
                writes: &mut writes,
                comparison: None,
            };
            program(&mut me);

            if me.alu.work() > 0 {
                any_worked = true;
                me.account_to(&mut self.recorder);
            }
        }
        if !any_worked {
            return false;
        }

        writes.sort_by_key(|write| (write.register, write.index));
        for rivals in writes.chunk_by_mut(Write::shares_cell_with) {
            self.land(rivals);
        }

        self.recorder.step.writes = writes;
        self.recorder.totals.rounds += 1;
        self.recorder.end_step(line);
        !self.recorder.has_fault()
    }

    /// Settles all the writes to one cell.
    fn land(&mut self, rivals: &mut [Write]) {
        let Ok(value) = self.arbiter.settle(rivals, &mut self.recorder) else {
            let intruder = rivals[1].processor;
            self.recorder.report(intruder, Rule::WritesAreExclusive);
            return;
        };

        let Write {
            register, index, ..
        } = rivals[0];
        self.recorder.note(register, index, &value);
        self.memory.set(register, index, value);
    }

    pub fn finish(self) -> Result<Run, Fault> {
        self.recorder.finish_array(&self.memory)
    }
}
