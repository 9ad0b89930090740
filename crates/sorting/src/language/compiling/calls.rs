//! Compiles calls. A user's procedure hides a built-in one of its name.

use super::builtins::{Action, BUILTINS, Builtin, Machines};
use super::compiler::{Compiled, Compiler};
use crate::language::code::{Function, Home, Instruction, MAIN};
use crate::language::reading::nearest;
use crate::language::reading::syntax::Expression;
use crate::language::reading::token::Token;
use crate::memory::Register;
use crate::mistake::Cause;

/// What other languages call things, where the spelling is too far off to be taken for a slip.
const SYNONYMS: [(&str, &str); 9] = [
    ("len", "length"),
    ("size", "length"),
    ("recv", "receive"),
    ("sort", "sort_block"),
    ("compare_split", "compare_split_min"),
    ("compare_exchange", "compare_exchange_min"),
    ("enviar", "send"),
    ("recibir", "receive"),
    ("intercambiar", "exchange"),
];

impl Compiler<'_> {
    pub(super) fn call(
        &mut self,
        name: Token,
        arguments: &[Expression],
        wants_result: bool,
    ) -> Compiled {
        let own = self
            .procedures
            .iter()
            .position(|procedure| procedure.name.text == name.text);
        match own {
            Some(place) => self.call_procedure(place, name, arguments, wants_result),
            None => {
                let builtin = self.builtin(name, arguments.len(), wants_result);
                let builtin = builtin.map_err(|cause| name.mistake(cause))?;
                self.call_builtin(builtin, arguments)?;
                if builtin.gives_value() && !wants_result {
                    self.emit(Instruction::Drop);
                }
                Ok(())
            }
        }
    }

    fn call_procedure(
        &mut self,
        place: usize,
        name: Token,
        arguments: &[Expression],
        wants_result: bool,
    ) -> Compiled {
        let procedure = &self.procedures[place];
        if self.is_in_header {
            return Err(name.mistake(Cause::NotInHeader));
        }
        if arguments.len() != procedure.parameters.len() {
            let usage = format!("{}({})", name.text, procedure.parameters.join(", "));
            return Err(name.mistake(Cause::Arguments(usage)));
        }
        if wants_result && !procedure.gives_value {
            return Err(name.mistake(Cause::GivesNoValue));
        }

        self.expressions(arguments)?;
        self.emit(Instruction::Call {
            routine: MAIN + 1 + place,
            wants_result,
        });
        Ok(())
    }

    fn builtin(
        &self,
        name: Token,
        arguments: usize,
        wants_result: bool,
    ) -> Result<&'static Builtin, Cause> {
        let Some(usual) = Builtin::all_named(name.text).next() else {
            return Err(self.why_uncallable(name.text));
        };
        let fitting =
            Builtin::all_named(name.text).find(|builtin| builtin.arguments() == arguments);
        let is_network = self.header.machine.is_network();

        match usual.machines {
            Machines::Networks | Machines::Arrays if self.is_in_header => Err(Cause::NotInHeader),
            Machines::Networks if !is_network => Err(Cause::NeedsNetwork),
            Machines::Arrays if is_network => Err(Cause::NeedsArray),
            _ if wants_result && !usual.gives_value() => Err(Cause::GivesNoValue),
            _ if !wants_result
                && matches!(usual.action, Action::Function(_) | Action::Looks(_)) =>
            {
                Err(Cause::ValueUnused)
            }
            _ => fitting.ok_or_else(|| Cause::Arguments(usual.usage.into())),
        }
    }

    fn why_uncallable(&self, text: &str) -> Cause {
        if self.known(text).is_some() {
            return Cause::NotIndexed;
        }
        let synonym = SYNONYMS
            .iter()
            .find(|(theirs, _)| text.eq_ignore_ascii_case(theirs));
        let own = self.procedures.iter().map(|procedure| procedure.name.text);
        let known = own.chain(BUILTINS.iter().map(|builtin| -> &str { builtin.name() }));

        let likeliest = synonym.map(|(_, ours)| (*ours).into());
        Cause::UnknownProcedure(likeliest.or_else(|| nearest(text, known)))
    }

    fn call_builtin(&mut self, builtin: &Builtin, arguments: &[Expression]) -> Compiled {
        const LOAD_BLOCK: Instruction = Instruction::Load(Home::Block);
        const STORE_BLOCK: Instruction = Instruction::Store(Home::Block, 0);

        self.expressions(arguments)?;
        let instructions = match builtin.action {
            Action::Function(function) => vec![Instruction::Function(function, arguments.len())],
            Action::Looks(instruction) => vec![instruction],
            Action::Gives(instruction) => {
                self.code.sees_keys = true;
                vec![instruction]
            }
            Action::Does(instruction) => {
                if instruction == Instruction::Swap {
                    arguments
                        .iter()
                        .for_each(|index| self.note_pointer(Register::Keys, index));
                }
                vec![instruction]
            }
            Action::SortBlock => vec![
                LOAD_BLOCK,
                Instruction::Function(Function::Sorted, 1),
                STORE_BLOCK,
            ],
            Action::CompareSplit(half) => vec![
                LOAD_BLOCK,
                Instruction::Exchange,
                LOAD_BLOCK,
                Instruction::Keep(half),
                STORE_BLOCK,
            ],
            Action::Append => Vec::new(),
        };
        for instruction in instructions {
            self.emit(instruction);
        }
        Ok(())
    }
}
