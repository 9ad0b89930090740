//! The side panels that are text and buttons: an algorithm's note, and the PRAM's contended writes.

use super::session::Session;
use super::{settings, words};
use crate::app::prelude::*;
use crate::sorting::machine::cost::Costs;
use crate::sorting::run::{Frame, Write};
use crate::text::sorting::Script;
use crate::text::sorting::quicksort_pram::cell_name;
use crate::text::spans::Marked;

pub(super) fn notes(script: &Script, costs: Costs, on_set: &OnSet, lang: Lang) -> Html {
    html! {
        <div class="panel notes" tabindex="0">
            <h3>{ words::IDEA.of(lang) }</h3>
            <p>{ script.idea.of(lang) }</p>
            <h3>{ words::COST.of(lang) }</h3>
            <p><strong>{ format!("Tp = {}. ", script.time.of(lang)) }</strong>{ script.cost.of(lang) }</p>
            <h3>{ words::FAILS.of(lang) }</h3>
            <p>{ script.fails.of(lang) }</p>
            if let Some(slip) = script.slip { <h3>{ words::SLIP.of(lang) }</h3><p>{ slip.of(lang) }</p> }
            <h3>{ words::COST_MODEL.of(lang) }</h3>
            <p>{ words::COST_MODEL_HINT.of(lang) }</p>
            <div class="row">{ settings::cost_fields(costs, on_set) }</div>
            <p class="hint">{ words::CLICK_HINT.of(lang) }</p>
        </div>
    }
}

pub(super) fn writes(frame: &Frame, store: &Store<Session>, lang: Lang) -> Html {
    let contests = frame.step.contests();
    let row = |contest: &Vec<&Write>| {
        let contender = |write: &&Write| {
            let (label, rivals): (_, Vec<_>) = (write.processor, contest.iter().map(|write| write.processor).collect());
            let onclick = store.on(move |session, _| session.choose_winner(label, &rivals));
            html! {
                <button aria-pressed={write.lands.to_string()} {onclick}>
                    if write.lands { { icon(Icon::TICK) } }
                    <code>{ format!("P{label}") }</code>
                    { " " }
                    { frame.name(frame.run.input[label]) }
                </button>
            }
        };
        let count =
            if contest.len() == 1 { words::NO_CONFLICT.of(lang).into() } else { words::writers(contest.len(), lang) };
        html! {
            <li>
                <span><code>{ cell_name(contest[0], lang) }</code><small>{ count }</small></span>
                <div>{ for contest.iter().map(contender) }</div>
            </li>
        }
    };
    html! {
        <div class="panel writes" tabindex="0">
            <p>{ marked(&Marked(words::WRITE_RULE.of(lang).into())) }</p>
            <ul>{ for contests.iter().map(row) }</ul>
            if contests.is_empty() { <p class="hint">{ words::NO_CONTEST.of(lang) }</p> }
            if store.read(|session| !session.request.winners.is_empty()) {
                <button class="small" onclick={store.on(|session, _| session.forget_winners())}>
                    { words::SEEDED_WINNERS.of(lang) }
                </button>
            }
        </div>
    }
}
