//! Why the text of a program cannot be run.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::step::Line;

pub const MOST_BYTES: usize = 32_000;
pub const MOST_LINES: usize = 1000;
/// This and the next two keep the parser and the compiler, which recurse, within their stack.
pub const MOST_TOKENS_IN_A_LINE: usize = 200;
pub const DEEPEST_BRACKETS: usize = 24;
pub const DEEPEST_BLOCKS: usize = 24;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub line: Line,
    /// The bytes of that line that are at fault. Empty where something is missing.
    pub bytes: Range<usize>,
    /// Those bytes.
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    TooLong,
    LineTooLong,
    TooDeep,
    /// It holds a NUL, as no text does.
    NotText,

    /// A character that the language has no use for.
    Stray,
    /// It is how other languages write what is given here.
    Foreign(String),
    /// Other languages need it to close a block or a line.
    Needless,
    /// A `for` as Python or C has it.
    ForeignLoop,
    /// Such as `break`.
    NoSuchStatement,
    Fraction,
    NumberTooLarge,
    Unclosed,
    Unopened,
    /// The word that belongs here.
    Wanted(String),
    WantedValue,
    WantedName,
    WantedEndOfLine,
    /// The keyword that it is nearest to.
    Misspelt(String),
    ChainedComparison,
    NeedsOwnLine,

    /// No line above opens a block for it.
    Indented,
    /// It lines up with no line above.
    Misaligned,
    TabsAndSpaces,
    EmptyBlock,
    /// The keyword that has to come first, or after.
    Unpaired(String),

    MachineFirst,
    /// The words that may stand here, and the nearest of them.
    NotAChoice {
        choices: Vec<String>,
        nearest: Option<String>,
    },
    Repeated,
    OnlyAtTopLevel,
    /// A line of the header can use only numbers and the sizes of the run.
    NotInHeader,
    NeedsNetwork,
    NeedsMesh,
    NeedsArray,
    NeedsPram,

    /// With the nearest name that is known.
    UnknownName(Option<String>),
    UnknownProcedure(Option<String>),
    /// A procedure uses a variable of the main program.
    OutOfScope,
    /// It names a function or a procedure, but has no brackets.
    NotCalled,
    /// It is a list, but has round brackets.
    NotIndexed,
    Given,
    /// `block`, `A` and the shared arrays are visible everywhere, and so name nothing else.
    NameTaken,
    /// How a call is written.
    Arguments(String),
    GivesNoValue,
    ValueUnused,
    CellIsNoList,
    NotInForEach,
}
