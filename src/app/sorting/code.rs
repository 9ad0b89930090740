//! The pseudocode with its active lines, and the counters.

use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::Script;
use lockstep_present::text::sorting::names::Counter;
use lockstep_sorting::cost::Totals;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Line;
use lockstep_sorting::topology::Kind;

use crate::app::prelude::*;

pub(super) fn pseudocode(script: &Script, frame: &Frame, lang: Lang) -> Html {
    let is_single = frame.run.topology.kind == Kind::Single;
    let heading = if is_single {
        words::ONE_RUNS
    } else {
        words::EACH_RUNS
    };

    let item = |(line, text): (Line, &str)| {
        let on_it = frame
            .step
            .activities
            .iter()
            .filter(|activity| activity.line == line);
        let runners: Vec<_> = on_it.map(|activity| activity.processor).collect();
        let is_running = !runners.is_empty();
        html! {
            <li aria-current={is_running.then_some("step")}>
                <code>{ keywords_in_bold(text, lang) }</code>
                if is_running && !is_single { <small>{ words::runners(&runners, lang) }</small> }
            </li>
        }
    };

    html! {
        <section class="pseudocode">
            <header>
                <h2>{ heading.of(lang) }</h2>
                <code>{ script.variables(frame.step) }</code>
            </header>
            <ol>{ for script.listing(&frame.run.options, lang).into_iter().map(item) }</ol>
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
