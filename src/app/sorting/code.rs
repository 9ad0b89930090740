//! The pseudocode with its active lines, and the counters.

use super::words;
use crate::app::prelude::*;
use crate::sorting::machine::cost::Totals;
use crate::sorting::machine::topology::Kind;
use crate::sorting::run::Frame;
use crate::text::sorting::Script;
use crate::text::sorting::names::Counter;

pub(super) fn pseudocode(script: &Script, frame: &Frame, lang: Lang) -> Html {
    let is_single = frame.run.topology.kind == Kind::Single;
    let line = |(id, text): (u8, &str)| {
        let running = frame.step.activities.iter().filter(|activity| activity.line == id);
        let labels: Vec<_> = running.map(|activity| activity.processor).collect();
        html! {
            <li aria-current={(!labels.is_empty()).then_some("step")}>
                <code>{ keywords_in_bold(text, lang) }</code>
                if !labels.is_empty() && !is_single { <small>{ words::runners(&labels, lang) }</small> }
            </li>
        }
    };
    html! {
        <section class="pseudocode">
            <header>
                <h2>{ if is_single { words::ONE_RUNS } else { words::EACH_RUNS }.of(lang) }</h2>
                <code>{ script.variables(frame.step) }</code>
            </header>
            <ol>{ for script.listing(&frame.run.options, lang).into_iter().map(line) }</ol>
        </section>
    }
}

/// Only in a line that starts with one: elsewhere "to" and "each" are ordinary words.
fn keywords_in_bold(line: &str, lang: Lang) -> Html {
    let is_keyword = |word: &str| words::KEYWORDS[lang as usize].contains(&word.trim());
    let is_control = line.split_whitespace().next().is_some_and(is_keyword);
    line.split_inclusive(' ')
        .map(|word| {
            if is_control && is_keyword(word) {
                html! { <b>{ word }</b> }
            } else {
                word.into()
            }
        })
        .collect()
}

pub(super) fn counters(shown: &[Counter], so_far: &Totals, in_all: &Totals, lang: Lang) -> Html {
    let counter = |Counter { name, read }: &Counter| {
        html! {
            <div>
                <dt>{ name.of(lang) }</dt>
                <dd>
                    <strong>{ number::brief(read(so_far), lang) }</strong>
                    { " " }
                    <small>{ common::out_of(&number::brief(read(in_all), lang), lang) }</small>
                </dd>
            </div>
        }
    };
    html! { <dl class="counters" data-testid="counters">{ for shown.iter().map(counter) }</dl> }
}
