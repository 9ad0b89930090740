//! What a sorting page has to tell the user.

use lockstep_present::catalogue::Entry;
use lockstep_present::text::page::refusals::beside_sort_controls;
use lockstep_present::text::page::{shell, sorting};
use lockstep_present::text::{Lang, Worded};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::refusal::Refusal;

use crate::jobs::WorkerFailure;

/// Kept unworded, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq)]
pub enum SortNotice {
    Refused(Refusal),
    /// By one of two algorithms.
    RefusedBy(Algorithm, Refusal),
    /// Parts of the link.
    Ignored(Vec<Refusal>),
    /// The algorithm that was chosen cannot take the keys, and shows its example.
    ExampleInstead(Refusal),
    Failed(WorkerFailure),
}

impl SortNotice {
    pub(super) fn of_link(ignored: Vec<Refusal>) -> Option<Self> {
        (!ignored.is_empty()).then_some(Self::Ignored(ignored))
    }
}

impl Worded for SortNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(refusal) => beside_sort_controls(refusal, lang),
            Self::RefusedBy(algorithm, refusal) => {
                let name = Entry::of(*algorithm).script.title(lang);
                format!("{name}: {}", beside_sort_controls(refusal, lang))
            }
            Self::Ignored(reasons) => shell::link_part_ignored(reasons, lang),
            Self::ExampleInstead(refusal) => sorting::example_instead(&refusal.words(lang), lang),
            Self::Failed(failure) => failure.words(lang),
        }
    }
}
