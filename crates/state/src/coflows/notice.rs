//! What a coflow page has to tell the user.

use lockstep_coflow::refusal::{Refusal, SessionFault};
use lockstep_present::text::page::refusals::beside_controls;
use lockstep_present::text::page::{coflows as words, explain, import, shell};
use lockstep_present::text::{Lang, Worded};

use crate::jobs::WorkerFailure;

/// Kept unworded, so that it follows a change of language.
#[derive(Clone, Debug, PartialEq)]
pub enum CoflowNotice {
    Refused(Refusal),
    FileRefused {
        name: String,
        refusal: Refusal,
    },
    /// Parts of the link.
    Ignored(Vec<Refusal>),
    Session(SessionFault),
    /// A session's objective is not what this version gives.
    ResultDiffers {
        version: String,
        saved: f64,
        now: f64,
    },
    /// The link names a file that this browser does not keep.
    FileNotHere(String),
    /// The file that was given for it has its name, and other content.
    NotTheLinksFile(String),
    /// The browser's storage would not take the file.
    NotKept(String),
    Unreadable(String),
    TooLargeToTell,
    /// A schedule was asked for as a file while the settings had none.
    NotRun,
    Failed(WorkerFailure),
}

impl Worded for CoflowNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Refused(refusal) => beside_controls(refusal, lang),
            Self::FileRefused { name, refusal } => {
                words::in_file(name, &beside_controls(refusal, lang))
            }
            Self::Ignored(reasons) => shell::link_part_ignored(reasons, lang),
            Self::Session(fault) => fault.words(lang),
            Self::ResultDiffers {
                version,
                saved,
                now,
            } => words::result_differs(version, *saved, *now, lang),
            Self::FileNotHere(name) => words::file_not_here(name, lang),
            Self::NotTheLinksFile(name) => import::not_the_links_file(name, lang),
            Self::NotKept(name) => import::not_kept(name, lang),
            Self::Unreadable(name) => words::unreadable(name, lang),
            Self::TooLargeToTell => explain::too_large(lang),
            Self::NotRun => words::NOT_RUN_TO_EXPORT.of(lang).into(),
            Self::Failed(failure) => failure.words(lang),
        }
    }
}
