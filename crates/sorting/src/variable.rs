//! The loop variables that a step records.

use serde::{Deserialize, Serialize};

/// A program declares each of its variables as a constant, which its sentences name too. A figure
/// serves many programs, so it asks for a [`Role`] instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variable {
    /// Its name in the pseudocode.
    pub letter: char,
    pub role: Option<Role>,
}

/// What a variable means to a figure or a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The cell that a pass over an array has reached.
    Cursor,
    /// The first cell of the range that is being partitioned.
    RangeFirst,
    /// The last cell of that range.
    RangeLast,
    /// The last cell of its low part so far.
    LowPartLast,
    /// The cell that is being compared with the pivot.
    Scanned,
    /// The cell whose key is being made the pivot.
    ChosenPivot,
    /// The digit that is being sorted on, counted from the least significant.
    Digit,
    /// The term that is being added to a running sum.
    Term,
    /// The stage i, which merges runs of 2^(i + 1) wires.
    MergeStage,
    /// The bit in which the wires of partners differ.
    Bit,
    /// The pass over a mesh's rows and then its columns.
    Pass,
}

impl Variable {
    pub const fn plain(letter: char) -> Self {
        Self { letter, role: None }
    }

    pub(crate) const fn with_role(letter: char, role: Role) -> Self {
        Self {
            letter,
            role: Some(role),
        }
    }
}
