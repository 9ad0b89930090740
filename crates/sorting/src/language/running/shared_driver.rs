//! Runs a program over shared arrays. A `for each` is one step of a PRAM. Outside one, and on a
//! single processor, a step is one comparison with its swap, or one placement.

use std::mem;

use super::budget::Lease;
use super::judge;
use super::process::{Mark, Pause, Process};
use super::stop::Ran;
use super::variables::note_variables;
use super::world::World;
use crate::language::code::MAIN;
use crate::machine::{Alu, Arbiter, Clash, Recorder};
use crate::step::{Activity, Comparison, Line, Write};
use crate::topology::{Kind, Topology, WriteRule};
use crate::verdict::{Outcome, Resource, Slip, Verdict};

/// The room that a write takes until it lands, and the driver's own work for one, in instructions.
const CELLS_PER_WRITE: usize = 8;
const COST_OF_A_WRITE: u64 = 8;
/// The driver's own work for a step, or for one processor's part in it.
const COST_OF_A_PART: u64 = 4;

pub(super) struct SharedDriver<'a, 'w> {
    world: &'a mut World<'w>,
    recorder: &'a mut Recorder,
    /// Each processor of a `for each` is this one in its turn.
    process: Process,
    /// What it has done in its part of the step, and the line that shows that best.
    work: Alu,
    line: Option<Line>,
    parallel: Option<Parallel>,
    /// The most processors that any step has had.
    widest: usize,
}

/// A `for each` that is under way.
struct Parallel {
    processors: usize,
    has_worked: bool,
    /// How many of the world's writes have been paid for, in this room.
    writes: usize,
    room: Lease,
}

/// Boxed, since it is rare and every step returns one.
type Driven = Result<(), Box<Verdict>>;

impl<'a, 'w> SharedDriver<'a, 'w> {
    /// The recorder has step 0, and the world its arrays. Returns the verdict if it could not end.
    pub(super) fn run(world: &'a mut World<'w>, recorder: &'a mut Recorder) -> Option<Verdict> {
        let process = match Process::new(0, MAIN, world) {
            Ok(process) => process,
            Err(stop) => return Some(judge::of_stop(*stop, 0, Vec::new(), world)),
        };
        let mut driver = SharedDriver {
            world,
            recorder,
            process,
            work: Alu::default(),
            line: None,
            parallel: None,
            widest: 1,
        };

        let fault = driver.run_to_end().err();
        if let Some(fault) = &fault {
            driver.prepare_to_show(fault);
        }
        driver.recorder.topology = Topology::new(driver.world.topology.kind, driver.widest);
        fault.map(|fault| *fault)
    }

    fn run_to_end(&mut self) -> Driven {
        loop {
            let pause = self.process.run(self.world);
            match self.blame(pause)? {
                Pause::Ended => return self.end_serial_step(),
                Pause::Parallel(mark) => self.reach(mark)?,
                Pause::Worked if self.parallel.is_some() => self.take_work(),
                Pause::Wrote | Pause::Swapped if self.parallel.is_some() => {
                    self.take_parallel_writes()?
                }
                _ if self.parallel.is_some() => {}
                Pause::Worked => {
                    self.end_serial_step()?;
                    self.take_work();
                }
                Pause::Swapped => self.place(1)?,
                Pause::Wrote => self.place(self.world.writes.len())?,
                _ => self.end_serial_step()?,
            }
        }
    }

    fn blame<T>(&self, result: Ran<T>) -> Result<T, Box<Verdict>> {
        result.map_err(|stop| judge::of_process(*stop, &self.process, self.world).into())
    }

    fn pay(&mut self, instructions: u64) -> Driven {
        let paid = self.world.allowance.spend(instructions);
        self.blame(paid)
    }

    fn take_work(&mut self) {
        let compared = self.process.compared.take();
        let is_one_comparison = self.process.alu.comparisons == 1;
        self.work.absorb(&mut self.process.alu);
        self.note_line();

        // A processor that compares many times in one step has only its first on the record.
        if self.recorder.setup.keeps_steps
            && is_one_comparison
            && self.work.comparisons == 1
            && let Some((first, second)) = compared
        {
            self.recorder.step.comparisons.push(Comparison {
                processor: self.process.label,
                first,
                second,
                holds: first.value < second.value,
            });
        }
    }

    fn note_line(&mut self) {
        self.line = Some(self.process.line(self.world.code));
        if self.recorder.setup.keeps_steps && self.parallel.is_none() {
            self.process
                .note_place(&mut self.recorder.step, self.world.code);
        }
    }

    /// One placement goes free with the work that decided it.
    fn place(&mut self, placements: usize) -> Driven {
        let is_free = placements == 1 && self.line.is_some();
        self.work.operations += if is_free { 0 } else { placements as u64 };
        self.note_line();
        self.pay(COST_OF_A_WRITE * self.world.writes.len() as u64)?;
        self.end_serial_step()
    }

    fn end_serial_step(&mut self) -> Driven {
        match self.line {
            Some(line) => {
                self.end_part()?;
                self.end_step(line, 1)
            }
            None => Ok(()),
        }
    }

    /// In a `for each`, every write is an operation.
    fn take_parallel_writes(&mut self) -> Driven {
        let Some(parallel) = &mut self.parallel else {
            return Ok(());
        };
        let added = self.world.writes.len() - parallel.writes;
        parallel.writes += added;
        let leased = parallel.room.grow(added * CELLS_PER_WRITE);
        self.blame(leased)?;

        if added > 0 {
            self.work.operations += added as u64;
            self.note_line();
        }
        self.pay(COST_OF_A_WRITE * added as u64)
    }

    fn reach(&mut self, mark: Mark) -> Driven {
        match (mark, &mut self.parallel) {
            (Mark::Begin, Some(_)) => self.blame(Err(Slip::NestedForEach.into())),
            (Mark::Begin, None) => self.begin_parallel(),
            (Mark::BeginProcessor, Some(parallel)) => {
                let label = parallel.processors;
                parallel.processors += 1;
                self.begin_processor(label)
            }
            (Mark::EndProcessor, Some(parallel)) => {
                parallel.has_worked |= self.line.is_some();
                self.end_part()?;
                let process = &mut self.process;
                process.slots[process.base..].swap_with_slice(&mut process.saved);
                process.saved.clear();
                Ok(())
            }
            _ => self.end_parallel(),
        }
    }

    fn begin_parallel(&mut self) -> Driven {
        self.end_serial_step()?;
        if self.recorder.setup.keeps_steps {
            self.process
                .note_place(&mut self.recorder.step, self.world.code);
        }

        let room = self.world.allowance.lease(0);
        self.parallel = Some(Parallel {
            processors: 0,
            has_worked: false,
            writes: 0,
            room: self.blame(room)?,
        });
        Ok(())
    }

    fn begin_processor(&mut self, label: usize) -> Driven {
        if label >= self.world.allowance.budget.processors {
            return self.blame(Err(Resource::Processors.into()));
        }
        self.widest = self.widest.max(label + 1);

        let process = &mut self.process;
        process.label = label;
        process
            .saved
            .extend_from_slice(&process.slots[process.base..]);
        self.pay(self.process.saved.len() as u64 / 2)
    }

    fn end_parallel(&mut self) -> Driven {
        self.process.label = 0;
        match self.parallel.take() {
            Some(parallel) if parallel.has_worked => {
                self.end_step(self.process.line(self.world.code), parallel.processors)
            }
            _ => Ok(()),
        }
    }

    /// Charges the processor, if it has done anything.
    fn end_part(&mut self) -> Driven {
        let Some(line) = self.line.take() else {
            return Ok(());
        };
        let activity = Activity {
            processor: self.process.label,
            line,
            ..Activity::default()
        };
        self.recorder.charge(&mem::take(&mut self.work), activity);
        self.pay(COST_OF_A_PART)?;
        self.note_variables()
            .or_else(|resource| self.blame(Err(resource.into())))
    }

    fn note_variables(&mut self) -> Result<(), Resource> {
        if !self.recorder.setup.keeps_steps {
            return Ok(());
        }
        let variables = self.process.variables(self.world.code);
        note_variables(self.recorder, self.world, self.process.label, &variables)
    }

    fn end_step(&mut self, line: Line, processors: usize) -> Driven {
        self.land_writes(processors)?;
        self.recorder.totals.rounds += 1;
        self.recorder.end_step(line);

        match judge::exhausted(self.recorder, self.world) {
            Some(resource) => self.blame(Err(resource.into())),
            None => Ok(()),
        }
    }

    /// Either all of them land, or none.
    fn land_writes(&mut self, processors: usize) -> Driven {
        if self.world.writes.is_empty() {
            return Ok(());
        }
        let rule = match self.world.topology.kind {
            Kind::Pram(rule) => rule,
            _ => WriteRule::Exclusive,
        };
        let arbiter = Arbiter::new(rule, self.recorder.setup.seed, processors);
        let mut writes = mem::take(&mut self.world.writes);
        writes.sort_by_key(|write| (write.register, write.index));

        let mut landing = Vec::new();
        for rivals in writes.chunk_by_mut(Write::shares_cell_with) {
            match arbiter.settle(rivals, self.recorder) {
                Ok(value) => landing.push((rivals[0].register, rivals[0].index, value)),
                Err(clash) => return Err(self.clash(clash, rivals).into()),
            }
        }
        for (register, index, value) in landing {
            self.recorder.note(register, index, &value);
            self.world.arrays.set(register, index, value);
        }

        if self.recorder.setup.keeps_steps {
            self.recorder.step.writes = writes;
        }
        Ok(())
    }

    /// Leaves the rivals' writes in the step that shows the verdict.
    fn clash(&mut self, clash: Clash, rivals: &[Write]) -> Verdict {
        let Write {
            register, index, ..
        } = rivals[0];
        let outcome = match clash {
            Clash::Conflict => Outcome::WriteConflict { register, index },
            Clash::SumOverflows => Outcome::Error(Slip::SumOverflow { register, index }),
        };

        let lost = |write: &Write| Write {
            lands: false,
            ..write.clone()
        };
        self.recorder.step.writes = rivals.iter().map(lost).collect();
        let writers = rivals.iter().map(|write| write.processor).collect();
        judge::verdict(outcome, Some(rivals[1].line), writers)
    }

    /// The step that did not end shows the verdict, and only those that are to blame.
    fn prepare_to_show(&mut self, fault: &Verdict) {
        self.recorder.abandon_work();
        if !matches!(fault.outcome, Outcome::WriteConflict { .. }) {
            // With the budget spent there may be no room for them, and the verdict stands anyway.
            let _ = self.note_variables();
        }
    }
}
