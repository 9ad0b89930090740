//! The compiler's state, and the emitting of instructions. The files beside this add its methods.

use crate::language::code::{Address, Code, Instruction, Routine, Slot};
use crate::language::header::Header;
use crate::language::reading::token::Token;
use crate::memory::Register;
use crate::mistake::Mistake;
use crate::step::Line;
use crate::written::Name;

pub(super) type Compiled<T = ()> = Result<T, Mistake>;

/// Stands for the target of a jump until [`Compiler::land`] gives it.
pub(super) const LATER: Address = Address::MAX;

pub(super) struct Compiler<'a> {
    pub header: Header,
    pub code: Code,
    /// The user's procedures, in the order of their routines, which follow the main program's.
    pub procedures: Vec<Procedure<'a>>,
    /// The main program's variables, to tell a procedure that it cannot see them.
    pub main_variables: Vec<&'a str>,

    /// This and the fields below are about what is being compiled.
    pub routine: Routine,
    pub variables: Vec<(&'a str, Slot)>,
    pub line: Line,
    pub is_in_header: bool,
    pub is_in_for_each: bool,
}

pub(super) struct Procedure<'a> {
    pub name: Token<'a>,
    pub parameters: Vec<&'a str>,
    pub gives_value: bool,
}

impl Compiler<'_> {
    pub(super) fn here(&self) -> Address {
        self.code.instructions.len()
    }

    pub(super) fn emit(&mut self, instruction: Instruction) -> Address {
        self.code.instructions.push(instruction);
        self.code.lines.push(self.line);
        self.here() - 1
    }

    pub(super) fn emit_return(&mut self, has_result: bool) {
        self.emit(Instruction::Leave);
        self.emit(Instruction::Return { has_result });
    }

    /// Makes the jump at that address come here.
    pub(super) fn land(&mut self, jump: Address) {
        let here = self.here();
        if let Instruction::Jump(target)
        | Instruction::JumpUnless(target)
        | Instruction::JumpIfDecided(_, target)
        | Instruction::Count { exit: target, .. } = &mut self.code.instructions[jump]
        {
            *target = here;
        }
    }

    pub(super) fn begin_routine(&mut self, name: &str) {
        self.variables.clear();
        self.routine = Routine {
            name: name.into(),
            entry: self.here(),
            ..Routine::default()
        };
    }

    pub(super) fn new_slot(&mut self, register: Option<Register>) -> Slot {
        self.routine.slots.push(register);
        self.routine.slots.len() - 1
    }

    /// Variables of one name share a register, whichever procedure they are in.
    pub(super) fn register_for(&mut self, text: &str) -> Register {
        let names = &mut self.code.names;
        let known = names.iter().position(|name| name.text == text);
        let number = known.unwrap_or_else(|| {
            names.push(Name {
                text: text.into(),
                ..Name::default()
            });
            names.len() - 1
        });
        // The limit on a program's bytes leaves room for fewer names than this can count.
        Register::Named(number as u16)
    }

    pub(super) fn name_mut(&mut self, text: &str) -> Option<&mut Name> {
        self.code.names.iter_mut().find(|name| name.text == text)
    }
}
