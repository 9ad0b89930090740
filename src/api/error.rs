//! What the API returns when it is given something that it cannot use.

use std::fmt;

use lockstep_coflow::refusal::Refusal as CoflowRefusal;
use lockstep_present::text::Worded;
use lockstep_sorting::refusal::Refusal as SortRefusal;

use super::language::Language;

/// Which input was refused, and why.
///
/// ```
/// use lockstep::{Error, Language, Trace};
///
/// let error = Trace::read("coflow,src,dst,size\na,0,1,lots\n").unwrap_err();
///
/// assert!(matches!(error, Error::Trace(_)));
/// assert_eq!(error.reason().line(), Some(2));
/// assert!(error.to_string().contains("“lots”"));
/// assert!(error.reason().message(Language::Spanish).contains("«lots»"));
/// ```
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There is no such algorithm, or it cannot run on these keys and this machine.
    #[error("{0}")]
    Sort(Reason),
    /// There is no such setting, or it cannot have this value.
    #[error("{0}")]
    Setting(Reason),
    /// The trace cannot be read.
    #[error("{0}")]
    Trace(Reason),
    /// The settings do not go together, leave nothing of the trace, or take it past a limit.
    #[error("{0}")]
    Workload(Reason),
    /// The circuits file cannot be read. One that is read and breaks a rule is no error.
    #[error("{0}")]
    Circuits(Reason),
}

impl Error {
    /// The reason, whichever input was refused.
    pub fn reason(&self) -> &Reason {
        match self {
            Self::Sort(reason)
            | Self::Setting(reason)
            | Self::Trace(reason)
            | Self::Workload(reason)
            | Self::Circuits(reason) => reason,
        }
    }
}

/// Where the fault is, what it is, and what to do about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason(Box<Refusal>);

#[derive(Clone, Debug, PartialEq)]
enum Refusal {
    Sort(SortRefusal),
    Coflow(CoflowRefusal),
}

impl Reason {
    pub(super) fn of_sort(refusal: SortRefusal) -> Self {
        Self(Box::new(Refusal::Sort(refusal)))
    }

    pub(super) fn of_coflow(refusal: impl Into<CoflowRefusal>) -> Self {
        Self(Box::new(Refusal::Coflow(refusal.into())))
    }

    /// The line at fault, counted from 1, if the fault is on a line of a file.
    pub fn line(&self) -> Option<u32> {
        match &*self.0 {
            Refusal::Sort(_) => None,
            Refusal::Coflow(refusal) => refusal.line,
        }
    }

    /// The message that the command line would print. Its wording may change.
    pub fn message(&self, language: Language) -> String {
        match &*self.0 {
            Refusal::Sort(refusal) => refusal.words(language.lang()),
            Refusal::Coflow(refusal) => refusal.words(language.lang()),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Language::English))
    }
}
