//! What can be wrong in a lesson's text, and how large one can be.

use lockstep_common::setting::BadValue;

use crate::teaching::recipe::Unfit;

/// The version of the format, which a lesson states as `lesson: 1` in its front matter.
pub const FORMAT: u32 = 1;
pub const MOST_SLIDES: usize = 200;
pub const MOST_QUESTIONS: usize = 30;
/// In characters.
pub const LONGEST_FORMULA: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// From 0.
    pub line: usize,
    pub cause: Cause,
}

/// Any text in it is a short quotation.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    OtherFormat(String),
    TooLong,
    TooManySlides,
    TooManyQuestions,

    NoSpaceAfterHashes,
    BadName(String),
    RepeatedName(String),
    UnknownLanguage(String),
    /// It follows no slide, or one that has that language already.
    StrayTranslation,

    Html(String),
    Image,
    UnsafeLink(String),
    TexBrackets,
    StrayDollar,
    BrokenTable,
    BadFormula(String),
    LongFormula,

    Unclosed,
    MisspeltBlock {
        text: String,
        meant: &'static str,
    },
    /// Of its kind, on one slide.
    SecondBlock,
    UnknownField {
        text: String,
        known: &'static [&'static str],
    },
    RepeatedField(String),
    NoLink,
    NotAView(String),
    BadSteps(String),
    NoAsk,
    /// The question needs a program, or a sort, and its link has none.
    AskNeedsAProgram,
    AskNeedsASort,
    AskNeedsABudget,
    Unfit(Unfit),
}

impl From<Unfit> for Cause {
    fn from(unfit: Unfit) -> Self {
        Cause::Unfit(unfit)
    }
}

impl From<BadValue> for Cause {
    fn from(bad: BadValue) -> Self {
        Cause::Unfit(Unfit::Sort(bad.into()))
    }
}

impl Cause {
    pub fn at(self, line: usize) -> Mistake {
        Mistake { line, cause: self }
    }
}
