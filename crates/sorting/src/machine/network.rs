//! A message-passing machine. A program is a sequence of closures that each processor runs on its own memory.
//!
//! The closures are `Fn`, so they cannot carry anything from one processor to the next.

use super::processor::Processor;
use super::setup::Setup;
use crate::fault::{Fault, Rule};
use crate::options::Options;
use crate::run::Run;
use crate::step::{Activity, INPUT, Line, Message};
use crate::variable::Variable;
use std::rc::Rc;

use super::recorder::Recorder;
use crate::keys::Key;
use crate::memory::{Register, Value};
use crate::topology::Topology;

pub struct Network {
    processors: Vec<Processor>,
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
                ..Default::default()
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
        self.running().for_each(compute);
        self.settle(line, Vec::new());
    }

    /// A round: all send, then each handles what it was sent. Returns whether there was any message.
    pub fn round(
        &mut self,
        line: Line,
        send: impl Fn(&mut Processor),
        receive: impl Fn(&mut Processor, &Message),
    ) -> bool {
        self.running().for_each(send);
        let mut messages: Vec<_> = self
            .processors
            .iter_mut()
            .flat_map(|sender| sender.outbox.drain(..))
            .collect();
        if let Some(stray) = messages
            .iter()
            .find(|message| message.to == message.from || message.to >= self.size())
        {
            self.recorder
                .report(stray.from, Rule::SendsToAnotherProcessor);
            messages.clear();
        }
        for message in &messages {
            receive(&mut self.processors[message.to], message);
        }
        let any_sent = !messages.is_empty();
        self.settle(line, messages);
        any_sent
    }

    /// Whether some processor has not halted.
    pub fn is_running(&mut self) -> bool {
        self.running().next().is_some()
    }

    /// A value that decides a loop. Every processor must hold it, or they would not all take the same branch.
    pub fn agreed(&mut self, register: Register) -> Value {
        let value = self.processors[0].get(register);
        if let Some(other) = self
            .processors
            .iter()
            .find(|other| other.get(register) != value)
        {
            self.recorder.report(other.label, Rule::LoopsNeedAgreement);
        }
        if self.recorder.has_fault() {
            Value::Empty
        } else {
            value.clone()
        }
    }

    pub fn finish(self) -> Result<Run, Fault> {
        let held = self
            .order
            .iter()
            .flat_map(|&label| &self.processors[label].block);
        let output = held.copied().filter(|key| !key.is_padding()).collect();
        self.recorder.finish(self.order.to_vec(), output)
    }

    fn running(&mut self) -> impl Iterator<Item = &mut Processor> {
        let is_sound = !self.recorder.has_fault();
        self.processors
            .iter_mut()
            .filter(move |processor| is_sound && !processor.halted)
    }

    /// Counts what was done. A step in which nobody works or sends takes no time, and is not a step.
    fn settle(&mut self, line: Line, messages: Vec<Message>) {
        if let Some(late) = self
            .processors
            .iter()
            .find(|processor| !processor.outbox.is_empty())
        {
            self.recorder
                .report(late.label, Rule::SendsOnlyInTheSendBeat);
        }
        if messages.is_empty()
            && self
                .processors
                .iter()
                .all(|processor| processor.alu.work() == 0)
        {
            self.processors
                .iter_mut()
                .for_each(|processor| processor.branch = None);
            return;
        }
        let sending = self.count_messages(&messages);
        for (processor, sending) in self.processors.iter_mut().zip(sending) {
            let (alu, branch) = (std::mem::take(&mut processor.alu), processor.branch.take());
            let (line, kept) = (branch.unwrap_or(line), processor.kept.take());
            if alu.work() > 0 || sending.is_some() {
                let sending = sending.unwrap_or(0.0);
                self.recorder.charge(
                    &alu,
                    Activity {
                        processor: processor.label,
                        line,
                        computing: 0.0,
                        sending,
                        kept,
                    },
                );
            }
        }
        if self.recorder.setup.keeps_steps {
            self.check_keys_were_sent(&messages);
            self.recorder.step.messages = messages;
        }
        self.end_step(line);
    }

    /// Adds the messages to the totals. Returns the time that each processor with any message spent sending.
    fn count_messages(&mut self, messages: &[Message]) -> Vec<Option<f64>> {
        let (topology, costs) = (self.topology(), self.recorder.costs());
        let (mut sending, mut longest_route) = (vec![None; self.size()], 0);
        let totals = &mut self.recorder.totals;
        for message in messages {
            let (words, hops) = (
                message.payload.words(),
                topology.hops(message.from, message.to),
            );
            *sending[message.from].get_or_insert(0.0) += costs.message(words as f64, hops as f64);
            sending[message.to].get_or_insert(0.0);
            totals.words += words as u64;
            longest_route = longest_route.max(hops);
        }
        totals.messages += messages.len() as u64;
        totals.rounds += u64::from(!messages.is_empty());
        totals.hops += longest_route as u64;
        sending
    }

    fn check_keys_were_sent(&mut self, messages: &[Message]) {
        for processor in &self.processors {
            let held = self.recorder.recorded.block(processor.label);
            if held == processor.block {
                continue;
            }
            let arrived = messages
                .iter()
                .filter(|sent| sent.to == processor.label && sent.cargo == Register::Keys);
            let mut available: Vec<_> = held
                .iter()
                .chain(arrived.flat_map(|sent| sent.payload.keys()))
                .collect();
            available.sort_unstable_by_key(|key| key.id);
            if processor.block.iter().any(|key| {
                available
                    .binary_search_by_key(&key.id, |known| known.id)
                    .is_err()
            }) {
                self.recorder
                    .report(processor.label, Rule::KeysTravelInMessages);
            }
        }
    }

    fn end_step(&mut self, line: Line) {
        let recorder = &mut self.recorder;
        for processor in &mut self.processors {
            recorder.totals.largest_load = recorder
                .totals
                .largest_load
                .max(processor.block.len() as u64);
            if recorder.setup.keeps_steps {
                recorder.note(
                    Register::Keys,
                    processor.label,
                    &processor.block.clone().into(),
                );
                if std::mem::take(&mut processor.registers_changed) {
                    processor
                        .registers
                        .iter()
                        .for_each(|(name, value)| recorder.note(*name, processor.label, value));
                }
            }
        }
        recorder.end_step(line);
    }
}
