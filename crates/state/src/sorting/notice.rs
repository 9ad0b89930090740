//! What a sorting page has to tell the user.

use lockstep_present::catalogue::Entry;
use lockstep_present::text::page::refusals::beside_sort_controls;
use lockstep_present::text::page::{shell, sorting, write};
use lockstep_present::text::{Lang, Worded};
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::sorter::Sorter;

use crate::jobs::WorkerFailure;

/// Kept unworded, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq)]
pub enum SortNotice {
    Refused(Refusal),
    /// By one of two algorithms.
    RefusedBy(Sorter, Refusal),
    /// Parts of the link.
    Ignored(Vec<Refusal>),
    /// The algorithm that was chosen cannot take the keys, and shows its example.
    ExampleInstead(Refusal),
    /// The user's program cannot take the keys, and has been given others.
    OtherKeys(Refusal),
    /// A program's file, by its name.
    Unreadable(String),
    Failed(WorkerFailure),
}

impl SortNotice {
    pub(crate) fn of_link(ignored: Vec<Refusal>) -> Option<Self> {
        (!ignored.is_empty()).then_some(Self::Ignored(ignored))
    }
}

impl Worded for SortNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(refusal) => beside_sort_controls(refusal, lang),
            Self::RefusedBy(sorter, refusal) => {
                let name = Entry::of_sorter(sorter).script.title(lang);
                format!("{name}: {}", beside_sort_controls(refusal, lang))
            }
            Self::Ignored(reasons) => shell::link_part_ignored(reasons, lang),
            Self::ExampleInstead(refusal) => sorting::example_instead(&refusal.words(lang), lang),
            Self::OtherKeys(refusal) => write::other_keys(&refusal.words(lang), lang),
            Self::Unreadable(name) => write::unreadable(name, lang),
            Self::Failed(failure) => failure.words(lang),
        }
    }
}
