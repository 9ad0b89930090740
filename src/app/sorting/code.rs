//! The pseudocode with its active lines, and the counters.

use lockstep_present::catalogue::Entry;
use lockstep_present::scene::sorting::code::CodeLine;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::page::write::EDIT_A_COPY;
use lockstep_present::text::sorting::names::Counter;
use lockstep_sorting::cost::Totals;
use lockstep_sorting::run::Frame;
use lockstep_sorting::topology::Kind;

use crate::app::prelude::*;

/// `copy` leads to the same algorithm in the editor.
pub(super) fn pseudocode(
    entry: Entry,
    frame: &Frame,
    save_buttons: Html,
    copy: Option<Link>,
    lang: Lang,
) -> Html {
    let heading = match frame.run.topology.kind {
        Kind::Single => words::ONE_RUNS,
        _ => words::EACH_RUNS,
    };
    let item = |CodeLine { text, mark }| {
        let runners = mark.map(|mark| mark.who);
        html! {
            <li aria-current={runners.as_ref().map(|_| "step")}>
                <code>{ keywords_in_bold(text, lang) }</code>
                if let Some(runners) = runners.filter(|runners| !runners.is_empty()) { <small>{ runners }</small> }
            </li>
        }
    };

    html! {
        <section class="pseudocode">
            <header>
                <h2>{ heading.of(lang) }</h2>
                <code>{ entry.script.variables(frame.run, frame.step) }</code>
                if let Some(copy) = copy {
                    <a class="button small" href={copy.fragment()}>{ EDIT_A_COPY.of(lang) }</a>
                }
            </header>
            <ol>{ for entry.code_lines(frame, lang).into_iter().map(item) }</ol>
            { save_buttons }
        </section>
    }
}

/// Only in a line that starts with one: elsewhere "to" and "each" are ordinary words.
fn keywords_in_bold(line: &str, lang: Lang) -> Html {
    let is_keyword = |word: &str| words::KEYWORDS[lang as usize].contains(&word.trim());
    let is_control = line.split_whitespace().next().is_some_and(is_keyword);

    let styled = |word: &str| {
        if is_control && is_keyword(word) {
            return html! { <b>{ word }</b> };
        }
        word.into()
    };
    line.split_inclusive(' ').map(styled).collect()
}

pub(super) fn counters(shown: &[Counter], so_far: &Totals, in_all: &Totals, lang: Lang) -> Html {
    let counter = |Counter { name, read }: &Counter| {
        let now = number::brief(read(so_far), lang);
        let total = number::brief(read(in_all), lang);
        statistic(name.of(lang), &now, &common::out_of(&total, lang))
    };
    html! { <dl class="counters" data-testid="counters">{ for shown.iter().map(counter) }</dl> }
}
