//! `#/print/…`: a run as a handout of its steps, or as a worksheet or a trace table with its answers.

use std::ops::Range;

use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::by_hand::ByHand;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_state::teaching::{Loader, SheetKind, Sheets, seed_in};

use super::links::TopicProps;
use super::loading::{use_ignored, use_loading};
use super::trace_table::trace_table;
use super::worksheet::{Worksheet, panels_for};
use crate::app::browser::{log_error, window};
use crate::app::figure::still;
use crate::app::prelude::*;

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

    let mut kinds = vec![
        (SheetKind::Handout, words::HANDOUT.of(lang)),
        (SheetKind::Worksheet, words::WORKSHEET.of(lang)),
    ];
    let by_hand = use_memo(walkthrough.clone(), |walkthrough| {
        ByHand::of(walkthrough.as_ref()?)
    });
    if by_hand.is_some() {
        kinds.push((SheetKind::Table, words::TRACE_TABLE.of(lang)));
    }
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
                <div class="desk" tabindex="0">{ paper(&sheets, &walkthrough, (*by_hand).as_ref(), lang) }</div>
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

fn paper(
    sheets: &Sheets,
    walkthrough: &Shared<Walkthrough>,
    by_hand: Option<&ByHand>,
    lang: Lang,
) -> Html {
    let seed = seed_in(&sheets.parameters);
    // It is printed on a page of its own, so it says which sheet it is for.
    let key_heading = format!(
        "{} · {} · {} {seed}",
        words::ANSWER_KEY.of(lang),
        walkthrough.title(lang),
        common::SEED.of(lang)
    );

    let body = match sheets.kind {
        SheetKind::Handout => handout(
            walkthrough,
            sheets.shown_part(walkthrough.last_step()),
            lang,
        ),
        SheetKind::Worksheet => html! {
            <Worksheet sheets={sheets.clone()} walkthrough={walkthrough.clone()} {key_heading} />
        },
        SheetKind::Table => match by_hand {
            Some(by_hand) => trace_table(by_hand, &key_heading, lang),
            None => html! { <p>{ words::NO_ROUNDS.of(lang) }</p> },
        },
    };

    html! {
        <article class="paper">
            <h1>
                { walkthrough.title(lang) }
                <small>{ format!("Lockstep · {} {seed}", common::SEED.of(lang)) }</small>
            </h1>
            <p class="options">{ walkthrough.options(lang) }</p>
            { body }
        </article>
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
