//! A program to mend or to speed up: its editor, Check, and the run that shows what is wrong.

use std::collections::BTreeMap;

use lockstep_present::catalogue::View;
use lockstep_present::catalogue::gallery::Example;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::homework::Ask;
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::write;
use lockstep_present::text::sorting::programs::{finding_text, finding_title};
use lockstep_sorting::language::Source;
use lockstep_state::lessons::{CheckState, ProgramAttempt};

use super::answers::AnswerProps;
use super::run_exhibit::RunFigure;
use crate::app::prelude::*;
use crate::app::writing::{Editor, Reference};

#[derive(Properties, PartialEq)]
pub(super) struct ProgramAnswerProps {
    pub ask: Ask,
    /// The program as the lesson sets it.
    pub set: Source,
    pub answering: AnswerProps,
}

#[component]
pub(super) fn ProgramAnswer(
    ProgramAnswerProps {
        ask,
        set,
        answering,
    }: &ProgramAnswerProps,
) -> Html {
    let lang = use_shell().lang;
    let original = Example::with_text(set.text())
        .map_or_else(|| set.text().into(), |example| example.text(lang));
    let text = use_store(|| answering.answer.clone().unwrap_or_else(|| original.clone()));
    let shows_reference = use_store(|| false);
    let store = use_store(ProgramAttempt::default);
    let attempt = store.get();

    let receiver = store.clone();
    use_jobs(attempt.due(), move |due, update| {
        receiver.update(|attempt| attempt.receive(&due.job, update));
    });

    let on_edit = {
        let on_answer = answering.on_answer.clone().unwrap_or_default();
        let store = store.clone();
        let original = original.clone();
        text.on(move |text, edited: String| {
            on_answer.emit(if edited == original {
                String::new()
            } else {
                edited.clone()
            });
            store.update_quietly(ProgramAttempt::forget);
            *text = edited;
        })
    };
    let on_check = {
        let (ask, set, text) = (*ask, set.clone(), text.clone());
        store.action(move |attempt| attempt.check(ask, &set, &text.get()))
    };
    let on_reset = on_edit.reform(move |_| original.clone());

    let run = attempt.counterexample.clone();
    let run = run.unwrap_or_else(|| Shared::new(answering.variant.walkthrough.clone()));
    let is_for_a_network = set.header().machine.is_network();
    html! {
        <div class="exhibit side-by-side program-answer">
            <fieldset disabled={answering.on_answer.is_none()}>
                <Editor
                    text={text.get()}
                    mistake={Source::read(&text.get()).err()}
                    refusals={attempt.refusals}
                    marks={BTreeMap::new()}
                    {on_edit}
                />
                <div class="row">
                    <button class="primary" onclick={on_check}>{ icon(Icon::TICK) }{ write::CHECK.of(lang) }</button>
                    <button onclick={shows_reference.action(|shows| *shows = true)}>{ write::REFERENCE.of(lang) }</button>
                    <button onclick={on_reset}>{ words::START_AGAIN.of(lang) }</button>
                </div>
            </fieldset>
            <div>
                { stepped(&run, attempt.step, store.on(|attempt, step| attempt.step = step), lang) }
                <div class="results" aria-live="polite" tabindex="0">
                    { finding(&attempt.state, store.action(ProgramAttempt::forget), lang) }
                </div>
            </div>
            if shows_reference.get() {
                <Dialog title={write::REFERENCE.of(lang)} on_close={shows_reference.action(|shows| *shows = false)}>
                    <Reference {is_for_a_network} />
                </Dialog>
            }
        </div>
    }
}

/// With buttons of its own, since the clicker belongs to the lesson.
fn stepped(run: &Shared<Walkthrough>, step: usize, on_step: Callback<usize>, lang: Lang) -> Html {
    let last = run.last_step();
    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    html! {
        <>
            <RunFigure run={run.clone()} view={View::Machine} {viewpoint} {step} />
            <div class="row run-steps">
                { icon_button(Icon::BACK, words::EARLIER_STEP.of(lang), "", on_step.reform(move |_| step.saturating_sub(1))) }
                { icon_button(Icon::NEXT, words::LATER_STEP.of(lang), "", on_step.reform(move |_| last.min(step + 1))) }
                <p><b>{ common::step_of(step, last, lang) }{ ". " }</b>{ marked(&run.sentence(step, lang)) }</p>
            </div>
        </>
    }
}

fn finding(state: &CheckState, on_cancel: Callback<MouseEvent>, lang: Lang) -> Html {
    let (is_good, title, text) = match state {
        CheckState::Unasked => return Html::default(),
        CheckState::Checking(_, share) => {
            return progress(
                write::CHECKING.of(lang),
                Some((*share).into()),
                on_cancel,
                lang,
            );
        }
        CheckState::Failed(notice) => {
            return html! { <Response>{ warning(&notice.words(lang)) }</Response> };
        }
        CheckState::OtherTerms(terms) => (
            false,
            write::HEADER_CHANGED,
            words::keep_the_terms(terms, lang).into(),
        ),
        CheckState::Found(source, finding) if finding.is_a_whole_pass() => (
            true,
            finding_title(finding, source),
            words::WILL_COUNT.of(lang).into(),
        ),
        CheckState::Found(source, finding) => (
            false,
            finding_title(finding, source),
            marked(&finding_text(finding, source, true, lang)),
        ),
    };
    html! {
        <Response>
            <section class={classes!("result", is_good.then_some("good"))} data-testid="finding">
                <h2>{ icon(if is_good { Icon::TICK } else { Icon::WARNING }) }{ title.of(lang) }</h2>
                <p>{ text }</p>
            </section>
        </Response>
    }
}
