//! A compiled program: instructions for a machine with a stack of values. A processor's whole state
//! is then plain data, so it can be paused and resumed by itself.

use std::ops::Range;

use strum::{EnumString, IntoStaticStr};

use crate::memory::Register;
use crate::step::{Half, Line};
use crate::verdict::Measure;
use crate::written::Name;

/// The place of an instruction.
pub(crate) type Address = usize;
/// The place of a variable among those of its procedure.
pub(crate) type Slot = usize;

#[derive(Debug, Default)]
pub(crate) struct Code {
    pub instructions: Vec<Instruction>,
    /// The line of each instruction.
    pub lines: Vec<Line>,
    /// The main program first. Each expression of the header is a routine too.
    pub routines: Vec<Routine>,
    /// By the number of their [`Register::Named`].
    pub names: Vec<Name>,
    /// Each shared array, and the routine that gives its length.
    pub arrays: Vec<(Register, usize)>,
    /// The routines that say whether it can run at a size.
    pub needs: Vec<usize>,
    /// Each with the routine that says how much is allowed.
    pub budgets: Vec<(Measure, usize)>,
    /// It looks at a key, or could: it names `block`, or it receives what is not for a compare-split.
    pub sees_keys: bool,
}

impl Code {
    pub(crate) fn line_of(&self, routine: usize) -> Line {
        self.lines[self.routines[routine].entry]
    }

    /// The name of a procedure that is called from nowhere but itself.
    pub(crate) fn uncalled(&self) -> Option<&str> {
        let mut is_called = vec![false; self.routines.len()];
        for (address, instruction) in self.instructions.iter().enumerate() {
            if let Instruction::Call { routine, .. } = *instruction {
                let caller = self.routines.partition_point(|own| own.entry <= address) - 1;
                is_called[routine] |= caller != routine;
            }
        }
        let mut routines = self.routines.iter().zip(is_called);
        let (routine, _) =
            routines.find(|(routine, is_called)| !is_called && !routine.name.is_empty())?;
        Some(&routine.name)
    }
}

pub(crate) const MAIN: usize = 0;

#[derive(Debug, Default)]
pub(crate) struct Routine {
    pub name: String,
    pub entry: Address,
    /// They take the first slots.
    pub parameters: usize,
    /// For each slot, the register that records it. None for what a loop keeps to itself.
    pub slots: Vec<Option<Register>>,
    /// Each `for` loop's instructions and its counter, an outer loop before those inside it.
    pub loops: Vec<(Range<Address>, Slot)>,
}

/// "Takes" means that it pops them from the stack, where the last named is on top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Instruction {
    Number(i64),
    Truth(bool),
    Given(Given),
    Load(Home),
    /// Takes this many indices, and a value.
    Store(Home, usize),
    /// Takes this many indices, and a value.
    Append(Home, usize),
    /// Takes this many items.
    List(usize),
    /// Takes a list and an index. It knows the list's register, if the list is a variable.
    Index(Option<Register>),
    Negate,
    Not,
    Binary(Operator),
    /// Takes this many arguments.
    Function(Function, usize),
    /// Takes another block and its own.
    Keep(Half),
    Drop,

    ReadCell(Register),
    ReadArray(Register),
    /// Takes an index and a value.
    WriteCell(Register),
    WriteArray(Register),
    Swap,

    Jump(Address),
    /// Takes a truth value.
    JumpUnless(Address),
    /// For `and` and `or`: jumps if the top of the stack is this truth value, and leaves it there.
    JumpIfDecided(bool, Address),
    /// Takes the first and the last value of a loop, and keeps them in this slot and the next.
    BeginCount(Slot),
    /// Gives the variable the next value of the count, or else jumps to the exit.
    Count {
        count: Slot,
        variable: Slot,
        falls: bool,
        exit: Address,
    },
    /// The end of one turn of the loop that begins at the address.
    EndTurn(Address),
    /// The end of a statement that made a decision.
    EndDecision,
    Call {
        routine: usize,
        wants_result: bool,
    },
    /// Comes before each return, while the variables are still there to be seen.
    Leave,
    Return {
        has_result: bool,
    },

    /// Takes a receiver and a value.
    Send,
    /// Takes a sender.
    Receive,
    /// Takes a receiver, a value and a sender.
    SendReceive,
    /// Takes a partner and a value.
    Exchange,
    Barrier,
    /// Takes a label.
    PositionOf,
    /// Takes a position.
    LabelAt,

    BeginParallel,
    BeginProcessor,
    EndProcessor,
    EndParallel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Home {
    Variable(Slot),
    Block,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Given {
    Id,
    P,
    N,
    D,
    Row,
    Column,
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Operator {
    #[strum(serialize = "+")]
    Plus,
    #[strum(serialize = "-")]
    Minus,
    #[strum(serialize = "*")]
    Times,
    Div,
    Mod,
    #[strum(serialize = "^")]
    Power,
    Xor,
    #[strum(serialize = "=")]
    Equal,
    #[strum(serialize = "<>")]
    Unequal,
    #[strum(serialize = "<")]
    Less,
    #[strum(serialize = "<=")]
    AtMost,
    #[strum(serialize = ">")]
    Greater,
    #[strum(serialize = ">=")]
    AtLeast,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Function {
    Bit,
    Odd,
    Even,
    Length,
    Min,
    Max,
    Sorted,
    Merge,
    AtMost,
    Above,
    Slice,
    Copies,
    Joined,
}
