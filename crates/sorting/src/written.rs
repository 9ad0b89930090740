//! What a run of a user's program keeps besides its steps.

use serde::{Deserialize, Serialize};

use crate::memory::Register;
use crate::verdict::Verdict;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub text: String,
    /// By the number of their [`Register::Named`].
    pub names: Vec<Name>,
    pub verdict: Verdict,
    /// In a run that went wrong, a procedure that is called from nowhere but itself.
    pub uncalled: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub text: String,
    /// Its length, if it is a shared array. A cell that nobody has written to holds 0.
    pub cells: Option<usize>,
    /// The header asks for it to be drawn.
    pub is_shown: bool,
    /// The program indexes A with it.
    pub is_pointer: bool,
}

impl Written {
    pub fn names(&self) -> impl Iterator<Item = (Register, &Name)> {
        (0..).map(Register::Named).zip(&self.names)
    }

    /// None for a register that is not one of the program's own.
    pub fn name(&self, register: Register) -> Option<&Name> {
        match register {
            Register::Named(number) => self.names.get(usize::from(number)),
            _ => None,
        }
    }

    pub fn variables(&self) -> impl Iterator<Item = (Register, &Name)> {
        self.names().filter(|(_, name)| name.cells.is_none())
    }
}
