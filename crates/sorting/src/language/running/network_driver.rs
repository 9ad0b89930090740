//! Runs a process on every processor of a network. Each runs until it waits, and a round then
//! carries every message that can go. The work that follows a round is part of its step.

use std::mem;

use super::datum::Datum;
use super::judge;
use super::process::{Pause, Process};
use super::rendezvous::{self, Parcel, State};
use super::stop::{Ran, Stop};
use super::variables::note_variables;
use super::world::World;
use crate::cost::Links;
use crate::keys::Key;
use crate::language::code::{Address, MAIN};
use crate::machine::{Alu, Recorder};
use crate::memory::{Register, Value};
use crate::step::{Activity, Half, INPUT, Line, Message, Wait};
use crate::verdict::{Resource, Verdict};

/// The driver's own work for one processor in one step, in instructions.
const COST_OF_A_SEAT: u64 = 8;
/// And for each hop of a message, where links are shared.
const COST_OF_A_HOP: u64 = 10;

pub(super) struct NetworkDriver<'a, 'w> {
    world: &'a mut World<'w>,
    recorder: &'a mut Recorder,
    /// These three are by label.
    processes: Vec<Process>,
    states: Vec<State>,
    parts: Vec<Part>,
    /// The first.
    fault: Option<Verdict>,
}

/// What a processor has done in the step in the making.
#[derive(Default)]
struct Part {
    /// Where it sent or received, if it did.
    talk: Option<TalkPlace>,
    /// On the line of its talk.
    work: Alu,
    /// From its first counted work on any other line.
    later: Option<LaterWork>,
    /// As they were before a loop moved on or a procedure was left, which would put them out of
    /// step with the round.
    variables: Option<Vec<Datum>>,
}

#[derive(Clone, Copy)]
struct TalkPlace {
    at: Address,
    line: Line,
    calls: usize,
    keeps: Option<Half>,
}

struct LaterWork {
    line: Line,
    work: Alu,
    block_before: Vec<Key>,
    load_before: usize,
}

impl<'a, 'w> NetworkDriver<'a, 'w> {
    /// `blocks` is by label. Returns them as they are left, with the verdict if it could not end.
    pub(super) fn run(
        world: &'a mut World<'w>,
        recorder: &'a mut Recorder,
        blocks: Vec<Vec<Key>>,
    ) -> (Vec<Vec<Key>>, Option<Verdict>) {
        for (label, block) in blocks.iter().enumerate() {
            note_block(recorder, label, block);
        }
        let started = blocks
            .iter()
            .enumerate()
            .map(|(label, block)| start(label, block, world));
        let processes = match started.collect::<Ran<Vec<_>>>() {
            Ok(processes) => processes,
            Err(stop) => {
                recorder.end_step(INPUT);
                return (blocks, Some(judge::of_stop(*stop, 0, Vec::new(), world)));
            }
        };

        let mut driver = NetworkDriver {
            states: blocks.iter().map(|_| State::Ready).collect(),
            parts: blocks.iter().map(|_| Part::default()).collect(),
            world,
            recorder,
            processes,
            fault: None,
        };
        driver.open(&blocks);
        while driver.can_go_on() {
            driver.round();
        }
        driver.close()
    }

    fn can_go_on(&self) -> bool {
        self.fault.is_none() && rendezvous::can_carry(&self.states)
    }

    /// The input, and whatever is done before the first round.
    fn open(&mut self, dealt: &[Vec<Key>]) {
        self.run_all();
        let has_moved_keys = self
            .processes
            .iter()
            .zip(dealt)
            .any(|(process, dealt)| process.keys() != dealt);
        if has_moved_keys || self.has_later_work() {
            self.recorder.end_step(INPUT);
            self.local_step();
        } else {
            self.note_all();
            self.recorder.end_step(INPUT);
        }
    }

    fn round(&mut self) {
        let parcels = rendezvous::carry(&mut self.states);
        let line = self.begin_round(&parcels);

        let sizes = parcels
            .iter()
            .map(|parcel| (parcel.from, parcel.to, parcel.payload.words()));
        let sending_times = self.recorder.count_messages(sizes);
        for parcel in parcels {
            self.deliver(parcel);
        }
        self.run_all();

        let is_last = !self.can_go_on();
        let has_step_after = is_last && self.has_later_work();
        for (label, sending) in sending_times.into_iter().enumerate() {
            self.end_part(label, sending, is_last, has_step_after);
        }
        self.end_step(line);
        if has_step_after {
            self.local_step();
        }
    }

    /// Notes who takes part and where, and who is left waiting. Returns the first sender's line.
    fn begin_round(&mut self, parcels: &[Parcel]) -> Line {
        let code = self.world.code;
        for label in parcels.iter().flat_map(|parcel| [parcel.from, parcel.to]) {
            let process = &self.processes[label];
            let is_done = matches!(self.states[label], State::Ready);
            self.parts[label].talk = Some(TalkPlace {
                at: process.at,
                line: process.line(code),
                calls: process.calls.len(),
                keeps: process.half_to_keep(code).filter(|_| is_done),
            });
        }

        let first = &self.processes[parcels[0].from];
        if self.recorder.setup.keeps_steps {
            let mut waits = self.waits();
            waits.retain(|wait| self.parts[wait.processor].talk.is_none());
            self.recorder.step.waits = waits;
            first.note_place(&mut self.recorder.step, code);
        }
        first.line(code)
    }

    fn deliver(&mut self, Parcel { from, to, payload }: Parcel) {
        let is_walked = payload.plain_keys().is_none();
        self.pay(if is_walked {
            payload.weight() as u64
        } else {
            0
        });

        if self.recorder.setup.costs.links == Links::Shared {
            self.pay(COST_OF_A_HOP * self.world.topology.hops(from, to) as u64);
        }

        if self.is_recording() {
            let payload = payload.value();
            let cargo = match payload {
                Value::Key(_) | Value::Keys(_) => Register::Keys,
                _ => Register::Data,
            };
            self.recorder.pending_cells += payload.cells();
            self.recorder.step.messages.push(Message {
                from,
                to,
                cargo,
                payload,
            });
        }
        self.processes[to].deliver(payload);
    }

    /// Runs every processor that is ready until it waits, through any barriers that they all reach.
    fn run_all(&mut self) {
        loop {
            self.pay(COST_OF_A_SEAT * self.processes.len() as u64);
            for label in 0..self.processes.len() {
                if matches!(self.states[label], State::Ready) {
                    self.run_one(label);
                }
            }
            if self.fault.is_some() || !rendezvous::lift_barrier(&mut self.states) {
                return;
            }
        }
    }

    fn run_one(&mut self, label: usize) {
        self.states[label] = loop {
            let pause = self.processes[label].run(self.world);
            match pause {
                Ok(Pause::Talks(talk)) => break State::Talking(talk),
                Ok(Pause::AtBarrier) => break State::AtBarrier,
                Ok(Pause::Ended) => break State::Ended,
                Ok(Pause::Worked) => self.take_work(label),
                Ok(Pause::Turned(start)) => self.hold_variables(label, start),
                Ok(Pause::Returning) => self.hold_variables(label, 0),
                Ok(_) => {}
                Err(stop) => {
                    let process = &self.processes[label];
                    self.fault
                        .get_or_insert_with(|| judge::of_process(*stop, process, self.world));
                    break State::Ended;
                }
            }
        };
    }

    fn take_work(&mut self, label: usize) {
        let process = &mut self.processes[label];
        let part = &mut self.parts[label];
        let line = process.line(self.world.code);
        self.recorder.ascribe(&process.alu, line);

        if part.later.is_none() && part.talk.is_some_and(|talk| talk.line == line) {
            return part.work.absorb(&mut process.alu);
        }
        // No instruction both works and changes the block, so that is still as it was.
        let later = part.later.get_or_insert_with(|| LaterWork {
            line,
            work: Alu::default(),
            block_before: if self.recorder.setup.keeps_steps {
                process.keys().to_vec()
            } else {
                Vec::new()
            },
            load_before: process.keys().len(),
        });
        later.work.absorb(&mut process.alu);
    }

    /// If the processor is leaving the stretch of code, from `start` on, in which it talked.
    fn hold_variables(&mut self, label: usize, start: Address) {
        let process = &self.processes[label];
        let part = &mut self.parts[label];
        let is_leaving = |talk: TalkPlace| talk.calls == process.calls.len() && start <= talk.at;

        if self.recorder.setup.keeps_steps
            && part.variables.is_none()
            && part.talk.is_some_and(is_leaving)
        {
            part.variables = Some(process.variables(self.world.code));
        }
    }

    fn has_later_work(&self) -> bool {
        self.parts.iter().any(|part| part.later.is_some())
    }

    /// Charges and notes one processor's part in a round. `sending` is None if it did not talk.
    fn end_part(
        &mut self,
        label: usize,
        sending: Option<f64>,
        is_last: bool,
        has_step_after: bool,
    ) {
        let mut part = mem::take(&mut self.parts[label]);
        if !has_step_after && let Some(later) = &mut part.later {
            part.work.absorb(&mut later.work);
        }

        let line = part
            .talk
            .map(|talk| talk.line)
            .or(part.later.as_ref().map(|later| later.line));
        if let Some(line) = line.filter(|_| sending.is_some() || part.work.work() > 0) {
            let activity = Activity {
                processor: label,
                line,
                sending: sending.unwrap_or(0.0),
                kept: part.talk.and_then(|talk| talk.keeps),
                ..Activity::default()
            };
            self.recorder.charge_ascribed(&part.work, activity);
        }

        let later = part.later.filter(|_| has_step_after);
        match &later {
            Some(later) => {
                note_block(self.recorder, label, &later.block_before);
                self.recorder.note_load(later.load_before);
            }
            None => note_block(self.recorder, label, self.processes[label].keys()),
        }
        self.parts[label].later = later;

        // The run's last step shows the variables as they are left.
        let held = part.variables.filter(|_| !is_last || has_step_after);
        self.note_variables(label, held);
    }

    /// The work that no round comes before, or none after.
    fn local_step(&mut self) {
        let mut first_line = None;
        for (processor, part) in self.parts.iter_mut().enumerate() {
            if let Some(LaterWork { line, work, .. }) = part.later.take() {
                first_line.get_or_insert(line);
                let activity = Activity {
                    processor,
                    line,
                    ..Activity::default()
                };
                self.recorder.charge_ascribed(&work, activity);
            }
        }

        self.note_all();
        self.end_step(first_line.unwrap_or(self.processes[0].line(self.world.code)));
    }

    fn end_step(&mut self, line: Line) {
        self.recorder.end_step(line);
        if let Some(resource) = judge::exhausted(self.recorder, self.world) {
            self.run_out_of(resource);
        }
    }

    fn note_all(&mut self) {
        for label in 0..self.processes.len() {
            note_block(self.recorder, label, self.processes[label].keys());
            self.note_variables(label, None);
        }
    }

    /// Those that are given, or else the processor's present ones.
    fn note_variables(&mut self, label: usize, held: Option<Vec<Datum>>) {
        if self.is_recording() {
            let variables =
                held.unwrap_or_else(|| self.processes[label].variables(self.world.code));
            if let Err(resource) = note_variables(self.recorder, self.world, label, &variables) {
                self.run_out_of(resource);
            }
        }
    }

    /// False too once the record is full, so that no one step can pass its budget by much.
    fn is_recording(&self) -> bool {
        self.recorder.setup.keeps_steps
            && judge::exhausted(self.recorder, self.world) != Some(Resource::Record)
    }

    fn pay(&mut self, instructions: u64) {
        if self.world.allowance.spend(instructions).is_err() {
            self.run_out_of(Resource::Instructions);
        }
    }

    fn run_out_of(&mut self, resource: Resource) {
        if self.fault.is_none() {
            let is_running = |label: &usize| !matches!(self.states[*label], State::Ended);
            let running: Vec<_> = (0..self.states.len()).filter(is_running).collect();
            let line = self.processes[running.first().copied().unwrap_or(0)].line(self.world.code);
            self.fault = Some(judge::of_stop(
                Stop::OutOf(resource),
                line,
                running,
                self.world,
            ));
        }
    }

    fn waits(&self) -> Vec<Wait> {
        let wait = |(state, process): (&State, &Process)| {
            Some(Wait {
                processor: process.label,
                line: process.line(self.world.code),
                need: state.need()?,
            })
        };
        self.states
            .iter()
            .zip(&self.processes)
            .filter_map(wait)
            .collect()
    }

    /// Leaves the step in the making ready to show a verdict.
    fn close(mut self) -> (Vec<Vec<Key>>, Option<Verdict>) {
        let waits = self.waits();
        if self.fault.is_none() && !waits.is_empty() {
            self.fault = Some(judge::deadlock(&waits));
        }

        self.recorder.step.waits = waits;
        if self.fault.is_some() {
            self.note_all();
        }
        let blocks = self.processes.iter().map(|process| process.keys().to_vec());
        (blocks.collect(), self.fault)
    }
}

fn start(label: usize, block: &[Key], world: &mut World) -> Ran<Process> {
    let mut process = Process::new(label, MAIN, world)?;
    process.block = Datum::of_keys(block.len(), &mut world.allowance, || block.to_vec())?;
    Ok(process)
}

fn note_block(recorder: &mut Recorder, label: usize, block: &[Key]) {
    recorder.note_load(block.len());
    if recorder.setup.keeps_steps {
        recorder.note(Register::Keys, label, &Value::Keys(block.to_vec()));
    }
}
