//! A shared-memory machine. In a step every processor reads the old memory, and then all the writes land together.

use super::alu::Alu;
use super::recorder::Recorder;
use super::setup::Setup;
use crate::fault::{Fault, Rule};
use crate::keys::Key;
use crate::memory::{Memory, Register, Value};
use crate::options::Options;
use crate::run::Run;
use crate::settings::Winner;
use crate::step::{Activity, Comparison, Line, Write};
use crate::topology::WriteRule;
use crate::topology::{Kind, Topology};
use crate::variable::Variable;
use lockstep_common::Random;

/// Under the arbitrary rule the writer with the least of these wins, unless the user chose another.
pub fn write_priority(seed: u64, processors: usize) -> Vec<usize> {
    const STREAM: u64 = 200;
    let mut priorities: Vec<_> = (0..processors).collect();
    Random::new(seed, STREAM).shuffle(&mut priorities);
    priorities
}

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
    pub fn precedes(&mut self, i: usize, j: usize) -> bool {
        let (first, second) = (self.key(i), self.key(j));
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
            register,
            index,
            value,
            lands: true,
        });
    }

    pub fn take_branch(&mut self, line: Line) {
        self.line = line;
    }
}

pub struct Pram {
    rule: WriteRule,
    priority: Vec<usize>,
    memory: Memory,
    recorder: Recorder,
}

impl Pram {
    pub fn new(rule: WriteRule, setup: Setup) -> Self {
        let contenders = if rule == WriteRule::Arbitrary {
            setup.processors
        } else {
            0
        };
        let priority = write_priority(setup.seed, contenders);
        let (recorder, memory) =
            Recorder::of_array(Topology::new(Kind::Pram(rule), setup.processors), setup);
        Pram {
            rule,
            priority,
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

    /// Runs `program` on every processor. Returns false, and counts no step, when none has anything left to do.
    pub fn step(&mut self, line: Line, program: impl Fn(&mut PramProcessor)) -> bool {
        let (mut writes, mut any_worked) = (Vec::new(), false);
        for label in 0..self.recorder.topology.processors {
            let (memory, alu) = (&self.memory, Alu::default());
            let mut me = PramProcessor {
                label,
                line,
                memory,
                alu,
                writes: &mut writes,
                comparison: None,
            };
            program(&mut me);
            if me.alu.comparisons > 1 {
                self.recorder.report(label, Rule::OneComparisonPerStep);
            }
            if me.alu.work() > 0 {
                any_worked = true;
                self.recorder.charge(
                    &me.alu,
                    Activity {
                        processor: label,
                        line: me.line,
                        ..Default::default()
                    },
                );
                self.recorder
                    .step
                    .comparisons
                    .extend(me.comparison.filter(|_| self.recorder.setup.keeps_steps));
            }
        }
        if any_worked {
            writes.sort_by_key(|write| (write.register, write.index));
            for rivals in writes.chunk_by_mut(|a, b| (a.register, a.index) == (b.register, b.index))
            {
                self.land(rivals);
            }
            self.recorder.step.writes = writes;
            self.recorder.totals.rounds += 1;
            self.recorder.end_step(line);
        }
        any_worked && !self.recorder.has_fault()
    }

    fn land(&mut self, rivals: &mut [Write]) {
        let value = match (self.rule, &*rivals) {
            (_, [only]) => only.value.clone(),
            (WriteRule::Sum, _) => rivals
                .iter()
                .map(|write| write.value.number())
                .sum::<i64>()
                .into(),
            (WriteRule::Arbitrary, _) => self.pick_winner(rivals),
            (WriteRule::Exclusive, _) => {
                return self
                    .recorder
                    .report(rivals[1].processor, Rule::WritesAreExclusive);
            }
        };
        self.recorder
            .note(rivals[0].register, rivals[0].index, &value);
        self.memory.set(rivals[0].register, rivals[0].index, value);
    }

    fn pick_winner(&mut self, rivals: &mut [Write]) -> Value {
        let (step, chosen) = (self.recorder.step_number(), &self.recorder.setup.winners);
        let claim = |write: &Write| {
            (
                !chosen.contains(&Winner {
                    step,
                    processor: write.processor,
                }),
                self.priority[write.processor],
            )
        };
        let winner = (0..rivals.len())
            .min_by_key(|&place| claim(&rivals[place]))
            .unwrap_or(0);
        rivals
            .iter_mut()
            .enumerate()
            .for_each(|(place, write)| write.lands = place == winner);
        self.recorder.totals.lost_writes += rivals.len() as u64 - 1;
        rivals[winner].value.clone()
    }

    pub fn finish(self) -> Result<Run, Fault> {
        self.recorder.finish_array(&self.memory)
    }
}
