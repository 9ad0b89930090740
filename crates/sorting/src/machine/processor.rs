//! One processor of a network: all that a program can see or touch while it runs there.

use super::alu::Alu;
use crate::keys::Key;
use crate::memory::{Register, Value};
use crate::step::{Half, Line, Message};

#[derive(Default)]
pub struct Processor {
    pub block: Vec<Key>,
    pub alu: Alu,
    pub(super) label: usize,
    pub(super) position: usize,
    pub(super) registers: Vec<(Register, Value)>,
    /// Whether any register was set since they were last recorded.
    pub(super) registers_changed: bool,
    pub(super) outbox: Vec<Message>,
    /// The line that it took in this step, if not the statement's own.
    pub(super) branch: Option<Line>,
    /// The half that it kept in this step.
    pub(super) kept: Option<Half>,
    pub(super) halted: bool,
}

impl Processor {
    pub fn label(&self) -> usize {
        self.label
    }

    /// Its place in the sorted sequence: its wire, its Gray position, or just its label.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn get(&self, register: Register) -> &Value {
        self.registers
            .iter()
            .find(|(known, _)| *known == register)
            .map_or(&Value::Empty, |(_, value)| value)
    }

    /// Stores a value at no cost, unlike [`Processor::compute`].
    pub fn set(&mut self, register: Register, value: impl Into<Value>) {
        self.registers_changed = true;

        let held = self
            .registers
            .iter_mut()
            .find(|(known, _)| *known == register);
        match held {
            Some((_, held)) => *held = value.into(),
            None => self.registers.push((register, value.into())),
        }
    }

    /// Stores the outcome of one local operation.
    pub fn compute(&mut self, register: Register, value: impl Into<Value>) {
        let value = self.alu.operate(value);
        self.set(register, value);
    }

    pub fn clear(&mut self, registers: &[Register]) {
        for &register in registers {
            if !self.get(register).is_empty() {
                self.set(register, Value::Empty);
            }
        }
    }

    pub fn send(&mut self, to: usize, cargo: Register, payload: impl Into<Value>) {
        self.outbox.push(Message {
            from: self.label,
            to,
            cargo,
            payload: payload.into(),
        });
    }

    /// Sends a copy of a register.
    pub fn share(&mut self, to: usize, register: Register) {
        self.send(to, register, self.get(register).clone());
    }

    /// Sends the keys from place `from` on, and gives them up.
    pub(crate) fn hand_over(&mut self, to: usize, from: usize) {
        let keys = self.block.split_off(from);
        self.send(to, Register::Keys, keys);
    }

    /// Makes the keys of a message its block.
    pub(crate) fn take_block(&mut self, message: &Message) {
        self.block = message.payload.keys().to_vec();
    }

    /// Says which branch of the statement this processor takes.
    pub(crate) fn take_branch(&mut self, line: Line) {
        self.branch = Some(line);
    }

    /// Ends this processor's part in the loop that the machine is running.
    pub fn halt(&mut self) {
        self.halted = true;
    }

    pub(crate) fn sort_block(&mut self) {
        self.alu.sort(&mut self.block);
    }

    /// Merges `other` with its block as far as it needs to, and keeps one half. Ties stay where
    /// they are.
    pub fn keep(&mut self, half: Half, other: &[Key]) {
        self.kept = Some(half);
        self.block = self.alu.half(half, &self.block, other);
    }
}
