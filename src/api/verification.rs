//! What the validator found in someone's circuits.

use std::fmt;

use lockstep_coflow::bounds::Bound;
use lockstep_coflow::job::verify::{self, Verdict};
use lockstep_present::text::Worded;

use super::language::Language;
use super::schedule::Figures;

/// The result of [`Trace::verify`](crate::Trace::verify).
#[derive(Clone, Debug)]
pub struct Verification(pub(super) Verdict, pub(super) Option<Bound>);

/// One way in which the circuits break the model.
#[derive(Clone, Copy, Debug)]
pub struct Violation<'a>(&'a verify::Violation);

impl Verification {
    /// Whether there is no violation.
    pub fn is_legal(&self) -> bool {
        self.0.violation_count == 0
    }

    /// None unless the schedule is legal.
    pub fn figures(&self) -> Option<Figures> {
        Some(Figures::of(
            &self.0.score.as_ref()?.report,
            self.1.as_ref()?,
        ))
    }

    /// How many violations there are in all.
    pub fn violation_count(&self) -> u64 {
        self.0.violation_count
    }

    /// The first thousand of them.
    pub fn violations(&self) -> impl ExactSizeIterator<Item = Violation<'_>> {
        self.0.violations.iter().map(Violation)
    }
}

impl Violation<'_> {
    /// As in the JSON of `lockstep verify`: `overlap`, `before-release` and so on.
    pub fn kind(&self) -> &'static str {
        self.0.kind()
    }

    /// The lines of the circuits at fault, counted from 1. Empty for a flow that has no circuit.
    pub fn lines(&self) -> &[u32] {
        &self.0.lines
    }

    /// The sentence that the command line would print. Its wording may change.
    pub fn message(&self, language: Language) -> String {
        self.0.words(language.lang())
    }
}

impl fmt::Display for Violation<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message(Language::English))
    }
}
