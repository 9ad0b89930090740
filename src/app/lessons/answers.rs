//! The ways to answer with a choice, a round or a number. None of them says whether it is right.

use lockstep_present::catalogue::View;
use lockstep_present::scene::Picked;
use lockstep_present::teaching::homework::{Puzzle, Variant};
use lockstep_present::teaching::question::Choice;
use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::teaching::{ANSWER, START_OVER};
use lockstep_sorting::refusal::Refusal;
use lockstep_state::teaching::{HandAttempt, choice_picked};
use web_sys::HtmlInputElement;

use crate::app::figure::{Drawing, FigureBox, TallStage, drawing};
use crate::app::prelude::*;
use crate::app::teaching::{hand_figure, hand_hint, holder_buttons};

#[derive(Clone, Properties, PartialEq)]
pub(super) struct AnswerProps {
    pub variant: Shared<Variant>,
    pub answer: Option<String>,
    /// None until there is a student to answer. Blank text takes an answer back.
    pub on_answer: Option<Callback<String>>,
}

#[hook]
fn use_figure(variant: &Shared<Variant>) -> Drawing {
    let viewpoint = use_shell().viewpoint();
    let made = use_memo((variant.clone(), viewpoint), |(variant, _)| {
        let variant = variant.clone();
        drawing(move |_, size| variant.figure(viewpoint, size))
    });
    (*made).clone()
}

#[component]
pub(super) fn PredictAnswer(props: &AnswerProps) -> Html {
    let lang = use_shell().lang;
    let drawing = use_figure(&props.variant);
    let Puzzle::Predict(questions) = &props.variant.puzzle else {
        return Html::default();
    };
    let [english, _] = &**questions;
    let on_answer = props.on_answer.clone().unwrap_or_default();

    let button = |(shown, kept): (&Choice, &Choice)| {
        let is_given = props.answer.as_ref() == Some(&kept.label);
        let label = kept.label.clone();
        html! {
            <button aria-pressed={is_given.to_string()} onclick={on_answer.reform(move |_| label.clone())}>
                { &shown.label }
            </button>
        }
    };
    let buttons: Html = questions[lang as usize]
        .choices
        .iter()
        .zip(&english.choices)
        .map(button)
        .collect();

    let variant = props.variant.clone();
    let english = english.clone();
    let on_pick = move |picked| {
        if let Some(place) = choice_picked(&english, &variant.walkthrough, picked) {
            on_answer.emit(english.choices[place].label.clone());
        }
    };
    let measured = props.variant.clone();
    html! {
        <>
            <TallStage least_height={move |width| measured.walkthrough.least_height(width)}>
                <FigureBox test_id="stage" {drawing} {on_pick} label={props.variant.prompt(lang).plain()} />
            </TallStage>
            <fieldset class="row choices" aria-label={ANSWER.of(lang)} disabled={props.on_answer.is_none()}>{ buttons }</fieldset>
        </>
    }
}

#[component]
pub(super) fn RoundAnswer(props: &AnswerProps) -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let Puzzle::Round(exercise) = &props.variant.puzzle else {
        unreachable!("it is chosen by its puzzle");
    };
    let exercise = Shared(exercise.clone());
    let round = &exercise.rounds[0];
    let store = use_store(|| {
        let mut attempt = HandAttempt::open(exercise.clone(), &Parameters::default());
        let earlier = props
            .answer
            .as_ref()
            .and_then(|text| round.before.rearranged(text));
        attempt.arrange(earlier.unwrap_or_else(|| round.before.clone()));
        attempt
    });

    let on_move = |apply: fn(&mut HandAttempt, Picked)| {
        let on_answer = props.on_answer.clone();
        store.on(move |attempt, picked| {
            let Some(on_answer) = &on_answer else { return };
            let before = attempt.arrangement().clone();
            apply(attempt, picked);
            if *attempt.arrangement() != before {
                on_answer.emit(attempt.arrangement().text());
            }
        })
    };
    let on_answer = props.on_answer.clone().unwrap_or_default();
    let on_undo = store.action(move |attempt| {
        attempt.start_over();
        on_answer.emit(String::new());
    });

    let attempt = store.get();
    html! {
        <>
            <div class="exhibit by-hand">
                <FigureBox
                    test_id="stage"
                    drawing={hand_figure(&exercise, &attempt, shell.viewpoint())}
                    label={props.variant.prompt(lang).plain()}
                    on_press={on_move(HandAttempt::tap)}
                    on_release={on_move(HandAttempt::release)}
                />
            </div>
            <fieldset disabled={props.on_answer.is_none()}>
                <div class="row">
                    { hand_hint(round, lang) }
                    <button class="small" onclick={on_undo}>{ START_OVER.of(lang) }</button>
                </div>
                { holder_buttons(&exercise, round, &attempt, on_move(HandAttempt::tap), lang) }
            </fieldset>
        </>
    }
}

#[component]
pub(super) fn CounterAnswer(props: &AnswerProps) -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let figure = use_figure(&props.variant);
    let Puzzle::Counter { count, .. } = props.variant.puzzle else {
        return Html::default();
    };

    let on_answer = props.on_answer.clone().unwrap_or_default();
    // It is kept as it is typed, since a student may never leave the field.
    let oninput = on_answer
        .reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());

    // What is counted depends on exactly what each line does.
    let variant = props.variant.clone();
    let viewpoint = shell.viewpoint();
    let code = drawing(move |_, size| variant.walkthrough.view(View::Code, 0, viewpoint, size));

    let label = words::YOUR_ANSWER.of(lang);
    let bad = props
        .answer
        .as_ref()
        .and_then(|text| count.read(text.trim(), lang).err());
    let told = bad.map(|bad| Refusal::from(bad).words(lang));
    html! {
        <>
            <div class="exhibit side-by-side">
                <FigureBox test_id="stage" drawing={figure} label={props.variant.walkthrough.sentence(0, lang).plain()} />
                <FigureBox drawing={code} label={props.variant.subject(lang)} />
            </div>
            <fieldset class="row" disabled={props.on_answer.is_none()} {oninput}>
                <Field {label} prefix={label} value={props.answer.clone().unwrap_or_default()} />
                if let Some(told) = &told { <p class="note error" role="alert">{ told }</p> }
            </fieldset>
        </>
    }
}
