//! A message-passing machine. A program is a sequence of closures that each processor runs on its
//! own memory.
//!
//! The closures are `Fn`, so they cannot change what they capture. A program must not get round
//! that with a `Cell`, or hand one processor what it has read from another.

use std::mem;
use std::rc::Rc;

use super::processor::Processor;
use super::recorder::Recorder;
use super::setup::Setup;
use crate::fault::{Fault, Rule};
use crate::keys::Key;
use crate::memory::{Register, Value};
use crate::options::Options;
use crate::run::Run;
use crate::step::{Activity, INPUT, Line, Message};
use crate::topology::Topology;
use crate::variable::Variable;

pub struct Network {
    /// By label.
    processors: Vec<Processor>,
    /// Shared, so that a round's closures can read it while the network is borrowed.
    order: Rc<[usize]>,
    recorder: Recorder,
}

impl Network {
    /// `blocks[x]` starts on the processor labelled `order[x]`.
    pub fn new(topology: Topology, order: Vec<usize>, blocks: Vec<Vec<Key>>, setup: Setup) -> Self {
        let dealt = blocks.into_iter().zip(&order).enumerate();
        let mut processors: Vec<_> = dealt
            .map(|(position, (block, &label))| Processor {
                block,
                label,
                position,
                ..Processor::default()
            })
            .collect();
        processors.sort_by_key(|processor| processor.label);

        let mut network = Network {
            processors,
            order: order.into(),
            recorder: Recorder::new(topology, setup),
        };
        network.end_step(INPUT);
        network
    }

    pub fn topology(&self) -> Topology {
        self.recorder.topology
    }

    pub fn size(&self) -> usize {
        self.processors.len()
    }

    pub fn dimension(&self) -> usize {
        self.topology().dimension()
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

    /// The label at each position.
    pub fn order(&self) -> Rc<[usize]> {
        self.order.clone()
    }

    /// Names the loop variables of the steps that follow.
    pub fn with(&mut self, variables: &[(Variable, usize)]) -> &mut Self {
        self.recorder.set_variables(variables);
        self
    }

    /// A step without messages.
    pub fn local(&mut self, line: Line, compute: impl Fn(&mut Processor)) {
        for processor in self.running() {
            compute(processor);
        }
        self.settle(line, Vec::new());
    }

    /// A round: all send, then each handles what it was sent. Returns whether there was any
    /// message.
    pub fn round(
        &mut self,
        line: Line,
        send: impl Fn(&mut Processor),
        receive: impl Fn(&mut Processor, &Message),
    ) -> bool {
        for processor in self.running() {
            send(processor);
        }

        let messages = self.empty_outboxes();
        for message in &messages {
            receive(&mut self.processors[message.to], message);
        }

        let any_sent = !messages.is_empty();
        self.settle(line, messages);
        any_sent
    }

    /// Lets the user choose pivots for the coming step, among the keys of the processors that
    /// `offers` holds of. Returns each choice as its processor and its place in that one's block.
    pub(crate) fn ask_for_pivots(
        &mut self,
        offers: impl Fn(&Processor) -> bool,
    ) -> Vec<(usize, usize)> {
        let mut offered = Vec::new();
        for me in self.running().filter(|me| offers(me)) {
            let places = me.block.iter().enumerate();
            offered.extend(places.map(|(place, key)| (key.id, (me.label, place))));
        }

        let ids = offered.iter().map(|&(id, _)| id).collect();
        let chosen = self.recorder.offer_pivots(ids);
        let holder_of = |id: u32| offered.iter().find(|(other, _)| *other == id);
        let holders = chosen.into_iter().filter_map(holder_of);
        holders.map(|&(_, holder)| holder).collect()
    }

    /// Whether some processor has not halted.
    pub fn is_running(&mut self) -> bool {
        self.running().next().is_some()
    }

    /// A value that decides a loop. Every processor must hold it, or they would not all take the
    /// same branch.
    pub(crate) fn agreed(&mut self, register: Register) -> Value {
        let value = self.processors[0].get(register);
        let disagrees = |other: &&Processor| other.get(register) != value;
        if let Some(other) = self.processors.iter().find(disagrees) {
            self.recorder.report(other.label, Rule::LoopsNeedAgreement);
        }

        // An empty value reads as 0, which lets the program's loop end.
        if self.recorder.has_fault() {
            return Value::Empty;
        }
        value.clone()
    }

    pub fn finish(self) -> Result<Run, Fault> {
        let held = self
            .order
            .iter()
            .flat_map(|&label| &self.processors[label].block);
        let output = held.copied().filter(|key| !key.is_padding()).collect();
        self.recorder.finish(self.order.to_vec(), output)
    }

    /// Those that have not halted. A fault stops them all.
    fn running(&mut self) -> impl Iterator<Item = &mut Processor> {
        let is_sound = !self.recorder.has_fault();
        self.processors
            .iter_mut()
            .filter(move |processor| is_sound && !processor.halted)
    }

    /// Every message that was sent, or none at all if one of them cannot be delivered.
    fn empty_outboxes(&mut self) -> Vec<Message> {
        let mut messages = Vec::new();
        for sender in &mut self.processors {
            messages.append(&mut sender.outbox);
        }

        let is_stray = |message: &&Message| message.to == message.from || message.to >= self.size();
        if let Some(stray) = messages.iter().find(is_stray) {
            self.recorder
                .report(stray.from, Rule::SendsToAnotherProcessor);
            messages.clear();
        }
        messages
    }

    /// Counts what was done. A step in which nobody works or sends takes no time, and is not a
    /// step.
    fn settle(&mut self, line: Line, messages: Vec<Message>) {
        let sent_late = |processor: &&Processor| !processor.outbox.is_empty();
        if let Some(late) = self.processors.iter().find(sent_late) {
            self.recorder
                .report(late.label, Rule::SendsOnlyInTheSendBeat);
        }

        let is_idle = |processor: &Processor| processor.alu.work() == 0;
        if messages.is_empty() && self.processors.iter().all(is_idle) {
            for processor in &mut self.processors {
                processor.branch = None;
            }
            return;
        }

        let sizes = messages
            .iter()
            .map(|sent| (sent.from, sent.to, sent.payload.words()));
        let sending_times = self.recorder.count_messages(sizes);
        self.charge_processors(line, sending_times);

        if self.recorder.setup.keeps_steps {
            self.check_keys_were_sent(&messages);
            self.recorder.step.messages = messages;
        }
        self.end_step(line);
    }

    /// Charges those that took part in the step, and readies them all for the next.
    fn charge_processors(&mut self, line: Line, sending_times: Vec<Option<f64>>) {
        for (processor, sending) in self.processors.iter_mut().zip(sending_times) {
            let alu = mem::take(&mut processor.alu);
            let branch = processor.branch.take();
            let kept = processor.kept.take();

            if alu.work() > 0 || sending.is_some() {
                let activity = Activity {
                    processor: processor.label,
                    line: branch.unwrap_or(line),
                    sending: sending.unwrap_or(0.0),
                    kept,
                    ..Activity::default()
                };
                self.recorder.charge(&alu, activity);
            }
        }
    }

    /// Every key of a block must have been there before this step, or have arrived in it.
    fn check_keys_were_sent(&mut self, messages: &[Message]) {
        for processor in &self.processors {
            let held = self.recorder.recorded.block(processor.label);
            if held == processor.block {
                continue;
            }

            let arrived = messages
                .iter()
                .filter(|sent| sent.to == processor.label && sent.cargo == Register::Keys)
                .flat_map(|sent| sent.payload.keys());
            let mut available_ids: Vec<_> = held.iter().chain(arrived).map(|key| key.id).collect();
            available_ids.sort_unstable();

            let is_available = |key: &Key| available_ids.binary_search(&key.id).is_ok();
            if !processor.block.iter().all(is_available) {
                self.recorder
                    .report(processor.label, Rule::KeysTravelInMessages);
            }
        }
    }

    fn end_step(&mut self, line: Line) {
        let recorder = &mut self.recorder;
        for processor in &mut self.processors {
            recorder.note_load(processor.block.len());

            if recorder.setup.keeps_steps {
                note_memory(processor, recorder);
            }
        }
        recorder.end_step(line);
    }
}

fn note_memory(processor: &mut Processor, recorder: &mut Recorder) {
    let block = Value::Keys(processor.block.clone());
    recorder.note(Register::Keys, processor.label, &block);

    if mem::take(&mut processor.registers_changed) {
        for (register, value) in &processor.registers {
            recorder.note(*register, processor.label, value);
        }
    }
}
