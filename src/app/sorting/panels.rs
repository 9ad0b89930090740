//! The side panels that are text and buttons: an algorithm's notes, and the PRAM's contested
//! writes.

use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::Script;
use lockstep_present::text::sorting::quicksort_pram::cell_name;
use lockstep_present::text::sorting::wording::FrameWords;
use lockstep_present::text::spans::Marked;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;
use lockstep_state::sorting::Stepper;

use super::settings::SortForm;
use super::steering::Steering;
use crate::app::prelude::*;

pub(super) fn notes(script: &Script, form: &SortForm) -> Html {
    let lang = form.lang;
    let time = format!("Tp = {}. ", script.time.of(lang));

    html! {
        <div class="panel notes" tabindex="0">
            <h3>{ words::IDEA.of(lang) }</h3>
            <p>{ script.idea.of(lang) }</p>
            <h3>{ words::COST.of(lang) }</h3>
            <p><strong>{ time }</strong>{ script.cost.of(lang) }</p>
            <h3>{ words::FAILS.of(lang) }</h3>
            <p>{ script.fails.of(lang) }</p>
            if let Some(slip) = script.slip {
                <h3>{ words::SLIP.of(lang) }</h3>
                <p>{ slip.of(lang) }</p>
            }
            { cost_model(form) }
        </div>
    }
}

pub(super) fn costs(form: &SortForm) -> Html {
    html! { <div class="panel notes" tabindex="0">{ cost_model(form) }</div> }
}

fn cost_model(form: &SortForm) -> Html {
    let lang = form.lang;
    html! {
        <>
            <h3>{ words::COST_MODEL.of(lang) }</h3>
            <p>{ words::cost_model(form.request.settings.costs, lang) }</p>
            <div class="row">{ form.cost_fields() }</div>
            <p class="hint">{ words::CLICK_HINT.of(lang) }</p>
        </>
    }
}

pub(super) fn writes(
    frame: &Frame,
    request: &SortRequest,
    steering: &Steering,
    lang: Lang,
) -> Html {
    let contests = frame.step.contests();
    let has_chosen_winners = !request.settings.winners.is_empty();

    html! {
        <div class="panel writes" tabindex="0">
            <p>{ marked(&Marked(words::WRITE_RULE.of(lang).into())) }</p>
            <ul>{ for contests.iter().map(|writes| contest(frame, writes, steering, lang)) }</ul>
            if contests.is_empty() { <p class="hint">{ words::NO_CONTEST.of(lang) }</p> }
            if has_chosen_winners {
                <button class="small" onclick={steering.action(Stepper::forget_winners)}>
                    { words::SEEDED_WINNERS.of(lang) }
                </button>
            }
        </div>
    }
}

/// The writes to one cell, each as a button that makes it the winner.
fn contest(frame: &Frame, writes: &[&Write], steering: &Steering, lang: Lang) -> Html {
    let writers: Vec<_> = writes.iter().map(|write| write.processor).collect();
    let count = match writers.len() {
        1 => words::NO_CONFLICT.of(lang).into(),
        count => words::writers(count, lang),
    };

    let button = |write: &&Write| {
        let label = write.processor;
        let writers = writers.clone();
        let onclick = steering.action(move |stepper| stepper.choose_winner(label, &writers));
        // In the built-in algorithm a processor writes its label, which stands for its key.
        let offer = match frame.run.written {
            Some(_) => frame.value(&write.value),
            None => frame.name(frame.run.input[label]),
        };
        html! {
            <button aria-pressed={write.lands.to_string()} {onclick}>
                if write.lands { { icon(Icon::TICK) } }
                <code>{ format!("P{label}") }</code>
                { " " }
                { offer }
            </button>
        }
    };

    html! {
        <li>
            <span><code>{ cell_name(frame, writes[0], lang) }</code><small>{ count }</small></span>
            <div>{ for writes.iter().map(button) }</div>
        </li>
    }
}
