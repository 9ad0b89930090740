//! What a name means where it stands.

use std::str::FromStr;

use super::builtins::Builtin;
use super::compiler::{Compiled, Compiler};
use crate::language::code::{Given, Home, Slot};
use crate::language::reading::nearest;
use crate::language::reading::syntax::{Clause, Node, Statement};
use crate::language::reading::token::Token;
use crate::memory::Register;
use crate::mistake::Cause;
use crate::topology::Kind;

const BLOCK: &str = "block";
const KEYS_ARRAY: &str = "A";
const GIVEN_EVERYWHERE: [&str; 4] = ["id", "p", "n", "d"];
const GIVEN_ON_A_MESH: [&str; 4] = ["row", "column", "rows", "columns"];

/// What textbooks and MPI call a processor's label.
const OTHER_NAMES_FOR_ID: [&str; 5] = ["label", "rank", "my_id", "myid", "pid"];

#[derive(Clone, Copy)]
pub(super) enum Meaning {
    Home(Home),
    Given(Given),
    Array(Register),
}

impl<'a> Compiler<'a> {
    fn variable(&self, text: &str) -> Option<Slot> {
        let (_, slot) = self.variables.iter().find(|(name, _)| *name == text)?;
        Some(*slot)
    }

    /// What a name means in every procedure that does not have it as a parameter.
    pub(super) fn global(&self, text: &str) -> Option<Meaning> {
        let machine = self.header.machine;
        match text {
            BLOCK if machine.is_network() => Some(Meaning::Home(Home::Block)),
            KEYS_ARRAY if !machine.is_network() => Some(Meaning::Array(Register::Keys)),
            _ if GIVEN_ON_A_MESH.contains(&text) && machine != Kind::Mesh => None,
            _ => {
                let given = Given::from_str(text).ok().map(Meaning::Given);
                given.or_else(|| self.shared_array(text).map(Meaning::Array))
            }
        }
    }

    fn shared_array(&self, text: &str) -> Option<Register> {
        let mut named = (0..).map(Register::Named).zip(&self.code.names);
        let (register, _) = named.find(|(_, name)| name.text == text && name.cells.is_some())?;
        Some(register)
    }

    pub(super) fn known(&self, text: &str) -> Option<Meaning> {
        let variable = self.variable(text).map(Home::Variable);
        variable.map(Meaning::Home).or_else(|| self.global(text))
    }

    pub(super) fn resolve(&mut self, name: Token) -> Compiled<Meaning> {
        let meaning = self.known(name.text);
        let is_a_size = matches!(meaning, Some(Meaning::Given(given)) if !matches!(given, Given::Id | Given::Row | Given::Column));
        if self.is_in_header && !is_a_size {
            return Err(name.mistake(Cause::NotInHeader));
        }

        self.code.sees_keys |= matches!(meaning, Some(Meaning::Home(Home::Block)));
        meaning.ok_or_else(|| name.mistake(self.why_unknown(name.text)))
    }

    fn why_unknown(&self, text: &str) -> Cause {
        let is_callable = Builtin::all_named(text).next().is_some()
            || self
                .procedures
                .iter()
                .any(|procedure| procedure.name.text == text);
        match text {
            BLOCK => Cause::NeedsNetwork,
            KEYS_ARRAY => Cause::NeedsArray,
            _ if self.main_variables.contains(&text) => Cause::OutOfScope,
            _ if GIVEN_ON_A_MESH.contains(&text) => Cause::NeedsMesh,
            _ if OTHER_NAMES_FOR_ID.contains(&text) => Cause::UnknownName(Some("id".into())),
            _ if is_callable => Cause::NotCalled,
            _ => Cause::UnknownName(nearest(text, self.visible_names())),
        }
    }

    fn visible_names(&self) -> impl Iterator<Item = &str> {
        let own = self.code.names.iter().map(|name| name.text.as_str());
        let all = own
            .chain([BLOCK, KEYS_ARRAY])
            .chain(GIVEN_EVERYWHERE)
            .chain(GIVEN_ON_A_MESH);
        all.filter(|name| self.known(name).is_some())
    }

    fn add_variable(&mut self, text: &'a str) {
        let register = self.register_for(text);
        let slot = self.new_slot(Some(register));
        self.variables.push((text, slot));
    }

    /// A parameter may hide what is given, as in the textbook's quicksort(p, r).
    pub(super) fn add_parameter(&mut self, name: Token<'a>) -> Compiled {
        if self.variable(name.text).is_some() {
            return Err(name.mistake(Cause::Repeated));
        }
        if matches!(
            self.global(name.text),
            Some(Meaning::Home(_) | Meaning::Array(_))
        ) {
            return Err(name.mistake(Cause::NameTaken));
        }
        self.add_variable(name.text);
        Ok(())
    }

    /// Whatever these lines set is a variable in all of them.
    pub(super) fn add_variables_of(&mut self, nodes: &[Node<'a>]) {
        for node in nodes {
            for name in set_by(&node.clause) {
                // Setting the other machines' name for the keys is surely a mistake.
                if self.known(name).is_none() && !matches!(name, BLOCK | KEYS_ARRAY) {
                    self.add_variable(name);
                }
            }
            if !matches!(node.clause, Clause::Procedure(..)) {
                self.add_variables_of(&node.body);
            }
        }
    }

    pub(super) fn counter_slot(&mut self, name: Token) -> Compiled<Slot> {
        match self.resolve(name)? {
            Meaning::Home(Home::Variable(slot)) => Ok(slot),
            Meaning::Given(_) => Err(name.mistake(Cause::Given)),
            Meaning::Home(Home::Block) | Meaning::Array(_) => Err(name.mistake(Cause::NameTaken)),
        }
    }
}

fn set_by<'a>(clause: &Clause<'a>) -> Vec<&'a str> {
    let whole_variable = |statement: &Statement<'a>| match statement {
        Statement::Assign(place, _) if place.indices.is_empty() => Some(place.name.text),
        _ => None,
    };
    match clause {
        Clause::Statements(statements) => statements.iter().filter_map(whole_variable).collect(),
        Clause::For(range) => vec![range.variable.text],
        Clause::ForEach(ranges) => ranges.iter().map(|range| range.variable.text).collect(),
        _ => Vec::new(),
    }
}
