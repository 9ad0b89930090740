//! The sorting pages: stepping through one run, cost charts, and two runs side by side.

mod code;
mod compare_page;
mod cost_page;
mod inspector;
mod pair_bar;
mod panels;
mod session;
mod settings;
mod sort_page;
mod state_table;

pub(crate) use compare_page::ComparePage;
pub(crate) use cost_page::CostPage;
pub(crate) use sort_page::SortPage;

use super::figure::{Drawing, drawing};
use super::prelude::*;
use crate::scene::sorting::{Figure, Viewpoint};
use crate::sorting::refusal::Refusal;
use crate::sorting::run::Run;
use crate::text::page::sorting as words;

/// Kept unworded, so that it follows a change of language.
#[derive(Clone, PartialEq)]
enum Notice {
    Refused(Refusal),
    Ignored(Vec<Refusal>),
    ExampleInstead(Refusal),
    Failed(Phrase),
}

impl Notice {
    fn of_link(ignored: Vec<Refusal>) -> Option<Notice> {
        (!ignored.is_empty()).then_some(Notice::Ignored(ignored))
    }
}

impl Worded for Notice {
    fn words(&self, lang: Lang) -> String {
        match self {
            Notice::Refused(refusal) => refusal.words(lang),
            Notice::Ignored(reasons) => common::link_part_ignored(reasons, lang),
            Notice::ExampleInstead(refusal) => words::example_instead(&refusal.words(lang), lang),
            Notice::Failed(why) => why.of(lang).into(),
        }
    }
}

/// The same drawing for as long as its inputs stay the same, which is what lets a figure animate.
#[hook]
fn use_drawing(run: &Shared<Run>, figure: Option<Figure>, viewpoint: Viewpoint) -> Option<Drawing> {
    let made = use_memo((run.clone(), figure, viewpoint), |(run, ..)| {
        let (run, figure) = (run.clone(), figure?);
        Some(drawing(move |at, size| figure.draw(&run.frame(at.step), Viewpoint { beat: at.beat, ..viewpoint }, size)))
    });
    (*made).clone()
}
