//! One processor's whole state. It runs until it pauses, and whoever drives it says when it goes on.

use super::budget::Lease;
use super::datum::{CELLS_PER_DATUM, Datum};
use super::stop::Ran;
use super::world::World;
use crate::keys::Key;
use crate::language::code::{Address, Code, Instruction, MAIN};
use crate::machine::Alu;
use crate::memory::Register;
use crate::step::{Half, Line, Step};
use crate::verdict::Resource;

pub(super) struct Process {
    pub label: usize,
    /// Always a list that holds plain keys. Unset without a network.
    pub block: Datum,
    /// What it has done since its driver last took this.
    pub alu: Alu,
    pub compared: Option<(Key, Key)>,

    /// The instruction that is running, or that it has paused after.
    pub at: Address,
    pub next: Address,
    pub stack: Vec<Datum>,
    /// The variables of every call, those of the innermost last.
    pub slots: Vec<Datum>,
    /// Where the innermost call's variables begin.
    pub base: usize,
    /// Never empty: the outermost stays when it ends, so that its variables can be seen.
    pub calls: Vec<Call>,
    /// The variables as they were before this processor of a `for each` made them its own.
    pub saved: Vec<Datum>,
}

pub(super) struct Call {
    pub routine: usize,
    pub base: usize,
    /// The operands of its callers, which wait for it to return.
    stack_below: usize,
    pub returns_to: Address,
    pub wants_result: bool,
    _room: Lease,
}

/// Why [`Process::run`] has returned.
pub(super) enum Pause {
    /// It has done something that is counted.
    Worked,
    /// It has added to the world's writes.
    Wrote,
    /// The same, but both its writes are one placement.
    Swapped,
    /// It is about to go round the loop that begins at this address again.
    Turned(Address),
    /// It has come to the end of an `if` or a loop.
    Decided,
    /// It is about to leave a procedure.
    Returning,
    /// If it has a sender, [`Process::deliver`] has to be called before it goes on.
    Talks(Talk),
    AtBarrier,
    Parallel(Mark),
    Ended,
}

/// A send, a receive, or both.
pub(super) struct Talk {
    pub sends: Option<(usize, Datum)>,
    pub receives_from: Option<usize>,
}

/// A place in a `for each`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mark {
    Begin,
    BeginProcessor,
    EndProcessor,
    End,
}

impl Process {
    pub(super) fn new(label: usize, routine: usize, world: &mut World) -> Ran<Process> {
        let entry = world.code.routines[routine].entry;
        let mut process = Process {
            label,
            block: Datum::Unset,
            alu: Alu::default(),
            compared: None,
            at: entry,
            next: entry,
            stack: Vec::new(),
            slots: Vec::new(),
            base: 0,
            calls: Vec::new(),
            saved: Vec::new(),
        };
        process.call(routine, true, world)?;
        Ok(process)
    }

    /// Its arguments are on the stack.
    pub(super) fn call(&mut self, routine: usize, wants_result: bool, world: &mut World) -> Ran {
        /// For the record of the call itself.
        const OVERHEAD: usize = 4;

        if self.calls.len() > world.allowance.budget.calls {
            return Err(Resource::Calls.into());
        }
        let called = &world.code.routines[routine];
        let waiting = self.stack.len() - self.calls.last().map_or(0, |caller| caller.stack_below);
        let room = world
            .allowance
            .lease((called.slots.len() + waiting + OVERHEAD) * CELLS_PER_DATUM)?;

        let stack_below = self.stack.len() - called.parameters;
        self.base = self.slots.len();
        self.slots.extend(self.stack.drain(stack_below..));
        self.slots
            .resize(self.base + called.slots.len(), Datum::Unset);
        self.calls.push(Call {
            routine,
            base: self.base,
            stack_below,
            returns_to: self.next,
            wants_result,
            _room: room,
        });
        self.next = called.entry;
        Ok(())
    }

    pub(super) fn deliver(&mut self, received: Datum) {
        self.stack.push(received);
    }

    pub(super) fn line(&self, code: &Code) -> Line {
        code.lines[self.at]
    }

    pub(super) fn keys(&self) -> &[Key] {
        self.block.plain_keys().unwrap_or_default()
    }

    /// The half that it is going to keep, if it has paused in a compare-split.
    pub(super) fn half_to_keep(&self, code: &Code) -> Option<Half> {
        match code.instructions[self.at..] {
            [Instruction::Exchange, _, Instruction::Keep(half), ..] => Some(half),
            _ => None,
        }
    }

    /// By the number of their register: the main program's, and over them the innermost call's.
    pub(super) fn variables(&self, code: &Code) -> Vec<Datum> {
        let mut variables = vec![Datum::Unset; code.names.len()];
        for call in self.calls.first().into_iter().chain(self.calls.last()) {
            let registers = &code.routines[call.routine].slots;
            for (register, value) in registers.iter().zip(&self.slots[call.base..]) {
                if let Some(Register::Named(number)) = *register {
                    variables[usize::from(number)] = value.clone();
                }
            }
        }
        variables
    }

    /// Where it is in the program, for the name of the step.
    pub(super) fn note_place(&self, step: &mut Step, code: &Code) {
        let call = self.calls.get(1).map(|call| call.returns_to - 1);
        let is_in_a_loop = |at: &Address| {
            code.routines[MAIN]
                .loops
                .iter()
                .any(|(addresses, _)| addresses.contains(at))
        };
        step.called_from = call.filter(|at| !is_in_a_loop(at)).map(|at| code.lines[at]);
        step.counters = self.counters(code);
    }

    /// Those of the `for` loops that it is in, the outermost first. Of a deep recursion, only the
    /// outer calls are looked at.
    fn counters(&self, code: &Code) -> Vec<(Register, i64)> {
        const MOST_LISTED: usize = 3;

        let mut counters = Vec::new();
        for (depth, call) in self.calls.iter().enumerate().take(MOST_LISTED) {
            let at = self
                .calls
                .get(depth + 1)
                .map_or(self.at, |inner| inner.returns_to - 1);
            let routine = &code.routines[call.routine];
            for (addresses, slot) in &routine.loops {
                if let (Some(register), Datum::Number(value)) =
                    (routine.slots[*slot], &self.slots[call.base + slot])
                    && addresses.contains(&at)
                {
                    counters.push((register, *value));
                }
            }
        }
        counters.truncate(MOST_LISTED);
        counters
    }
}
