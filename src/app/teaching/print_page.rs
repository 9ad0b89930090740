//! `#/print/…`: a run as a handout of its steps, or as a worksheet with its answer key.

use std::ops::Range;

use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::question::Question;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_state::teaching::{Loader, SheetKind, Sheets, seed_in};

use super::links::{TopicProps, link_button};
use super::loading::{use_ignored, use_loading};
use crate::app::browser::{log_error, window};
use crate::app::figure::still;
use crate::app::prelude::*;

const FIGURE_SIZE: Point = point(640.0, 400.0);
/// A figure that has a least height is drawn near its printed size: in a column if it is no taller
/// than this there, and otherwise across the page.
const IN_A_COLUMN: Point = point(380.0, 330.0);
const ACROSS_THE_PAGE: Point = point(700.0, 360.0);

#[component]
pub(crate) fn PrintPage(TopicProps { topic, parameters }: &TopicProps) -> Html {
    let lang = use_shell().lang;
    let (opened, ignored) = Sheets::open(topic, parameters);
    let store = use_store(|| opened);
    let sheets = store.get();
    let ignored = use_ignored(ignored);
    use_address(Some(sheets.link()));

    let loading = use_loading(|| Loader::open([(topic, &sheets.parameters)]));
    let walkthrough = loading.only();
    let last_step = walkthrough.as_ref().map_or(0, |run| run.last_step());

    let kinds = [
        (SheetKind::Handout, words::HANDOUT.of(lang)),
        (SheetKind::Worksheet, words::WORKSHEET.of(lang)),
    ];
    let on_kind = store.on(|sheets, kind| sheets.kind = kind);
    let run_link = Link::new(Route::Steps(topic.clone()), sheets.parameters.clone());

    html! {
        <main class="printing">
            <div class="toolbar">
                { segmented(words::SHEET.of(lang), kinds, Some(sheets.kind), on_kind) }
                { optional(part_menu(&store, last_step, lang)) }
                <button class="primary" onclick={|_| log_error(window().print())}>
                    { words::PRINT.of(lang) }
                </button>
                { link_button(&run_link, words::OPEN_RUN, lang) }
            </div>
            { loading.status }
            { ignored }
            if let Some(walkthrough) = walkthrough {
                <div class="desk" tabindex="0">{ paper(&sheets, &walkthrough, lang) }</div>
            }
        </main>
    }
}

/// None unless it is a handout of several parts.
fn part_menu(store: &Store<Sheets>, last_step: usize, lang: Lang) -> Option<Html> {
    let sheets = store.get();
    let parts = Sheets::parts(last_step);
    if sheets.kind != SheetKind::Handout || parts.len() == 1 {
        return None;
    }

    let label = words::STEPS.of(lang);
    let item =
        |Range { start, end }| MenuItem::new(start, format!("{label} {start} – {}", end - 1));
    Some(html! {
        <Menu
            {label}
            items={parts.into_iter().map(item).collect::<Vec<_>>()}
            value={sheets.shown_part(last_step).start.to_string()}
            on_choose={by_number(store.on(|sheets, from| sheets.from = from))}
        />
    })
}

fn paper(sheets: &Sheets, walkthrough: &Walkthrough, lang: Lang) -> Html {
    let seed = seed_in(&sheets.parameters);
    let body = match sheets.kind {
        SheetKind::Handout => handout(
            walkthrough,
            sheets.shown_part(walkthrough.last_step()),
            lang,
        ),
        SheetKind::Worksheet => worksheet(walkthrough, seed, lang),
    };

    html! {
        <article class="paper">
            <h1>
                { walkthrough.title(lang) }
                <small>{ format!("Lockstep · {} {seed}", common::SEED.of(lang)) }</small>
            </h1>
            { body }
        </article>
    }
}

/// The size of each figure, and the classes of their list.
fn panels_for(walkthrough: &Walkthrough) -> (Point, &'static str) {
    let in_a_column = walkthrough.least_height(IN_A_COLUMN.x);
    if in_a_column == 0.0 {
        (FIGURE_SIZE, "panels-of-paper")
    } else if in_a_column <= IN_A_COLUMN.y {
        (IN_A_COLUMN, "panels-of-paper")
    } else {
        let height = walkthrough
            .least_height(ACROSS_THE_PAGE.x)
            .max(ACROSS_THE_PAGE.y);
        (point(ACROSS_THE_PAGE.x, height), "panels-of-paper wide")
    }
}

fn handout(walkthrough: &Walkthrough, steps: Range<usize>, lang: Lang) -> Html {
    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    let (size, class) = panels_for(walkthrough);
    let panel = |step: usize| {
        let sentence = walkthrough.sentence(step, lang);
        html! {
            <li>
                <p><strong>{ format!("{step}. ") }</strong>{ marked(&sentence) }</p>
                { still(&walkthrough.figure(step, viewpoint, size)) }
            </li>
        }
    };
    html! { <ol {class}>{ for steps.map(panel) }</ol> }
}

fn worksheet(walkthrough: &Walkthrough, seed: u64, lang: Lang) -> Html {
    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    let questions = walkthrough.questions(seed, lang);
    let (size, class) = panels_for(walkthrough);
    let panel = |(number, question): (usize, &Question)| {
        html! {
            <li>
                <p><strong>{ format!("{number}. ") }</strong>{ marked(&question.prompt) }</p>
                { still(&walkthrough.figure_before(question.step, viewpoint, size)) }
                <p class="blank">{ words::ANSWER.of(lang) }</p>
            </li>
        }
    };

    html! {
        <>
            <p class="blank">{ words::NAME.of(lang) }</p>
            if questions.is_empty() { <p>{ words::NO_QUESTIONS.of(lang) }</p> }
            <ol {class}>{ for (1..).zip(&questions).map(panel) }</ol>
            { answer_key(walkthrough, &questions, seed, lang) }
        </>
    }
}

fn answer_key(walkthrough: &Walkthrough, questions: &[Question], seed: u64, lang: Lang) -> Html {
    // It is printed on a page of its own, so it says which worksheet it is for.
    let heading = format!(
        "{} · {} · {} {seed}",
        words::ANSWER_KEY.of(lang),
        walkthrough.title(lang),
        common::SEED.of(lang),
    );

    html! {
        <section class="answer-key">
            <h2>{ heading }</h2>
            <ol>
                for question in questions {
                    <li>
                        <strong>{ words::answer_was(&question.right_answers(), lang) }</strong>
                        { " " }
                        { marked(&walkthrough.sentence(question.step, lang)) }
                    </li>
                }
            </ol>
        </section>
    }
}
