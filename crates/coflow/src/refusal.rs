//! Why an input was not taken, as facts that are put into words elsewhere.

use lockstep_common::setting::{BadValue, Expected};
use serde::{Deserialize, Serialize};

use crate::choice::{Format, Method};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// Counted from 1 in the file as saved.
    pub line: Option<u32>,
    /// The text at fault, shortened; empty where there is none to quote.
    pub text: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    EmptyFile,
    NotATrace(FileKind),
    DamagedGzip,
    UnknownFormat,
    NoFlows,
    CutShort(Field),
    LeftOver(Format),
    MoreCellsThanColumns,
    UnclosedQuote,
    Blank(Field),
    ControlCharacter(Field),
    NotANumber(Field),
    NotACount(Field),
    Negative(Field),
    OutOfRange(Field),
    ZeroWeight,
    AmbiguousNumber,
    NotAReducer,
    NoMappers,
    NotTwoPorts,
    RepeatedId {
        first_line: u32,
    },
    Disagrees {
        field: Field,
        first_line: u32,
    },
    /// With the titles that the table has.
    MissingColumn(Field, Vec<String>),
    /// No row has as many cells as there are columns named.
    NoRowOfWidth(u32),
    NotSquare {
        columns: u32,
    },
    /// Flows that wait for other flows.
    Dependencies,
    /// One of several files that were given together is in this format.
    NotAMatrix(Format),
    /// The file that was given for circuits holds none, for this reason.
    NotCircuits(Box<Cause>),
    RepeatedColumn(Field),
    UnknownUnit(Field),
    PastLimit(Limit, u64),
    UnknownSetting,
    BadSetting {
        name: String,
        expected: Expected,
    },
    PacketsTakeNoDispatch,
    MergedStages(Method),
    FixedStages(Method),
    NotAnAxis,
    NothingLeft,
    /// With a number near it that can be made.
    FlowCountUnreachable {
        nearest: u64,
    },
    TooManyFlowsDrawn,
    /// An edit would leave the trace with no flow.
    LastFlow,
    CoresAndRatesVaried,
    /// Every coflow has the same release.
    NoSpanToLoad,
    /// What is wrong with a stage or a schedule that the user has supplied.
    Own(OwnFault),
    /// What is wrong with a file that was given as a sweep's table.
    Table(TableFault),
    /// A scheduler broke the model. This is our fault, never the input's.
    InvalidSchedule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OwnFault {
    NotInTheWorkload,
    NoSuchCore {
        cores: u8,
    },
    Repeated,
    /// The one that is quoted, and so many in all.
    LeftOut {
        count: u64,
    },
    /// A list of cores is not as long as the list that it is for.
    WrongLength,
    Illegal {
        violations: u64,
    },
    BadCommand,
    NotStarted,
    Crashed,
    TimedOut,
    NotAnAnswer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum TableFault {
    NotATable,
    NoRuns,
    CutShort,
    BadCell {
        column: String,
    },
    AnotherTrace,
    /// An earlier row has the same method, settings and seed, and another result.
    Disagrees,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Coflow,
    Ingress,
    Egress,
    Size,
    Weight,
    Release,
    Deadline,
    Capacity,
    Mappers,
    Reducers,
    Flows,
    Coflows,
    Ports,
    Core,
    Start,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileKind {
    Workbook,
    Archive,
    Image,
    Pdf,
    Markup,
    Json,
    Binary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    TextBytes,
    RowBytes,
    Flows,
    Coflows,
    Ports,
    Cores,
    Circuits,
    MatchedPairs,
    LpCoflows,
    /// The same limit, met by the bound and not by the order.
    BoundCoflows,
    SweepPoints,
    MethodsInTables,
}

/// The user's text, made short and safe to print on one line.
pub fn quotation(text: &str) -> String {
    const LONGEST_QUOTE: usize = 80;

    let printable = |character: char| {
        if character.is_control() {
            ' '
        } else {
            character
        }
    };
    let mut characters = text.trim().chars().map(printable);

    let mut quote: String = characters.by_ref().take(LONGEST_QUOTE).collect();
    if characters.next().is_some() {
        quote.push('…');
    }
    quote
}

impl OwnFault {
    pub fn quoting(self, text: &str) -> Refusal {
        Refusal::quoting(text, Cause::Own(self))
    }
}

impl Refusal {
    pub fn quoting(text: &str, cause: Cause) -> Self {
        Self {
            line: None,
            text: quotation(text),
            cause,
        }
    }

    pub fn at(line: u32, text: &str, cause: Cause) -> Self {
        Self {
            line: Some(line),
            ..Self::quoting(text, cause)
        }
    }
}

impl Cause {
    /// Whether the file may be sound, and only need to be told how it is read.
    pub fn is_about_reading(&self) -> bool {
        matches!(
            self,
            Self::UnknownFormat
                | Self::MissingColumn(..)
                | Self::RepeatedColumn(_)
                | Self::NoRowOfWidth(_)
                | Self::NotSquare { .. }
                | Self::UnknownUnit(_)
        )
    }
}

impl From<Cause> for Refusal {
    fn from(cause: Cause) -> Self {
        Self::quoting("", cause)
    }
}

impl From<BadValue> for Refusal {
    fn from(bad: BadValue) -> Self {
        let BadValue {
            name,
            text,
            expected,
        } = bad;
        Self::quoting(&text, Cause::BadSetting { name, expected })
    }
}

impl Limit {
    pub fn check(self, count: usize, most: usize) -> Result<(), Cause> {
        if count > most {
            Err(Cause::PastLimit(self, most as u64))
        } else {
            Ok(())
        }
    }
}

/// Why a session file cannot be opened.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SessionFault {
    NotJson { line: usize },
    NewerFormat { format: u64 },
    Missing { field: String },
    Setting(Refusal),
}
