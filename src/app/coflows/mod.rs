//! The coflow pages: the explorer, the scheduler step by step, and experiments.

mod chart;
mod editor;
mod experiments_page;
mod explain_page;
mod explorer;
mod explorer_page;
mod headline;
pub(crate) mod jobs;
mod lab;
mod selected;
pub(crate) mod shelf;
mod side_panel;
mod sidebar;
mod tables;
mod tooltip;
mod uploads;
mod viewer;
mod workbench;

pub(crate) use experiments_page::ExperimentsPage;
pub(crate) use explain_page::ExplainPage;
pub(crate) use explorer_page::ExplorerPage;

use super::prelude::*;
use crate::coflow::refusal::{Refusal, SessionFault};
use crate::text::page::coflows as words;

/// Kept unworded, so that it follows a change of language.
#[derive(Clone, PartialEq)]
enum Notice {
    /// With the name of the file at fault, if one is.
    Refused(Option<String>, Refusal),
    Ignored(Vec<Refusal>),
    Session(SessionFault),
    ResultDiffers {
        version: String,
        saved: f64,
        now: f64,
    },
    FileNotHere(String),
    Unreadable(String),
    TooLargeToTell,
    Failed(Phrase),
}

impl Worded for Notice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Notice::Refused(Some(name), refusal) => words::in_file(name, &refusal.words(lang)),
            Notice::Refused(None, refusal) => refusal.words(lang),
            Notice::Ignored(reasons) => common::link_part_ignored(reasons, lang),
            Notice::Session(fault) => fault.words(lang),
            Notice::ResultDiffers { version, saved, now } => words::result_differs(version, *saved, *now, lang),
            Notice::FileNotHere(name) => words::file_not_here(name, lang),
            Notice::Unreadable(name) => words::unreadable(name, lang),
            Notice::TooLargeToTell => crate::text::page::explain::too_large(lang),
            Notice::Failed(why) => why.of(lang).into(),
        }
    }
}
