//! Lessons, practice and printing, for sorts and schedules alike.

mod lesson_page;
mod loading;
mod practice_page;
mod print_page;

pub(crate) use lesson_page::LessonsPage;
pub(crate) use practice_page::PracticePage;
pub(crate) use print_page::PrintPage;

use super::prelude::*;
use crate::coflow::refusal::Refusal;
use crate::text::page::teaching as words;

/// The links from a run's own page to its practice and its printed sheets.
pub(crate) fn doors(run: &Link, lang: Lang) -> Html {
    let mut run = run.clone();
    run.parameters.retain(|(name, _)| !["step", "beat", "follow", "inspect"].contains(&name.as_str()));
    let door = |(section, name): (&str, Phrase)| {
        html! {
            <a class="button" href={within(section, &run).fragment()}>{ name.of(lang) }</a>
        }
    };
    [("practice", words::PRACTICE), ("print", words::PRINT)].into_iter().map(door).collect()
}

/// Says which parts of a page's link could not be read, until it is dismissed.
#[hook]
fn use_ignored(ignored: Vec<Refusal>) -> Html {
    let (lang, ignored) = (use_shell().lang, use_store(|| ignored));
    let notice = ignored.read(|ignored| (!ignored.is_empty()).then(|| common::link_part_ignored(ignored, lang)));
    alert(notice, ignored.on(|ignored, _| ignored.clear()), lang)
}

/// `#/practice/sort/radix?…` from `#/sort/radix?…`.
fn within(section: &str, run: &Link) -> Link {
    Link::new(format!("{section}/{}", run.path), run.parameters.clone())
}

/// The reverse of `within`.
fn run_of(link: &Link) -> Link {
    Link::new(link.path.split_once('/').map_or("sort", |(_, path)| path), link.parameters.clone())
}

fn seed_of(link: &Link) -> u64 {
    link.clone().take("seed").and_then(|seed| seed.parse().ok()).unwrap_or(1)
}
