//! An exercise of questions: the next step is hidden and asked about, and then shown.

use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::question::{Choice, Question};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_state::playback::Playback;
use lockstep_state::teaching::{ATTEMPT_PARAMETERS, Answer, Attempt, choice_picked, seed_in};

use crate::app::figure::{FigureBox, TallStage, drawing};
use crate::app::prelude::*;
use crate::app::transport::clicker_direction;

#[derive(Properties, PartialEq)]
pub(super) struct ExerciseProps {
    pub walkthrough: Shared<Walkthrough>,
    /// As it was on arrival, with any answers so far.
    pub link: Link,
}

#[component]
pub(super) fn Exercise(ExerciseProps { walkthrough, link }: &ExerciseProps) -> Html {
    let lang = use_shell().lang;
    let questions = use_memo(
        (walkthrough.clone(), seed_in(&link.parameters), lang),
        |(walkthrough, seed, lang)| walkthrough.questions(*seed, *lang),
    );

    let store = use_store(|| Attempt::read(&link.parameters, &questions));
    let attempt = store.get();

    let exercise = link.parameters.clone().without(&ATTEMPT_PARAMETERS);
    let parameters = attempt.added_to(exercise);
    use_address(Some(Link::new(link.route.clone(), parameters)));

    let count = questions.len();
    let go_on = store.action(move |attempt| attempt.go_on(count));
    let clicker = go_on.clone();
    use_keys(move |event| {
        let is_forward = count > 0 && clicker_direction(event) == Some(1);
        if is_forward {
            clicker.emit(());
        }
        is_forward
    });

    let Some(question) = questions.get(attempt.current()) else {
        return summary(&questions, &attempt, lang);
    };
    let given = attempt.given();
    let on_answer = store.on(Attempt::answer);
    let score = words::score(attempt.score(&questions), attempt.answered(), lang);
    let next_label = match given {
        None => words::SKIP,
        Some(_) if attempt.answered() < count => words::NEXT_QUESTION,
        Some(_) => words::FINISH,
    };

    html! {
        <>
            <article class="slide">
                { narration(&question.prompt) }
                <QuestionFigure
                    walkthrough={walkthrough.clone()}
                    question={question.clone()}
                    is_answered={given.is_some()}
                    on_answer={&on_answer}
                />
                <p class="feedback" data-testid="feedback" aria-live="polite">
                    { feedback(question, given, lang) }
                </p>
                <div class="row choices" role="group" aria-label={words::ANSWER.of(lang)}>
                    for (place, choice) in question.choices.iter().enumerate() {
                        { choice_button(choice, Answer::Chosen(place), given, &on_answer) }
                    }
                </div>
            </article>
            <footer class="toolbar">
                <span>{ words::question_of(attempt.current() + 1, count, lang) }</span>
                <strong data-testid="score">{ score }</strong>
                <button class={given.map(|_| "primary")} onclick={go_on.reform(|_| ())}>
                    { next_label.of(lang) }
                </button>
            </footer>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct QuestionFigureProps {
    walkthrough: Shared<Walkthrough>,
    question: Question,
    is_answered: bool,
    on_answer: Callback<Answer>,
}

/// It stands before the step that is asked about, and plays that step once it is answered.
#[component]
fn QuestionFigure(props: &QuestionFigureProps) -> Html {
    let walkthrough = &props.walkthrough;
    let asked = props.question.step;
    let viewpoint = use_shell().viewpoint();

    let drawing = use_memo(
        (walkthrough.clone(), viewpoint, props.question.clone()),
        |(walkthrough, _, question)| {
            let (walkthrough, question) = (walkthrough.clone(), question.clone());
            drawing(move |at, size| {
                if at.step < asked {
                    return walkthrough.figure_for(&question, viewpoint, size);
                }
                walkthrough.figure(
                    at.step,
                    Viewpoint {
                        beat: at.beat,
                        ..viewpoint.marking(question.focus)
                    },
                    size,
                )
            })
        },
    );
    let step = if props.is_answered { asked } else { asked - 1 };

    let measured = walkthrough.clone();
    let on_pick = {
        let question = props.question.clone();
        let walkthrough = walkthrough.clone();
        let on_answer = props.on_answer.clone();
        move |picked| {
            if let Some(place) = choice_picked(&question, &walkthrough, picked) {
                on_answer.emit(Answer::Chosen(place));
            }
        }
    };

    html! {
        <TallStage least_height={move |width| measured.least_height(width)}>
            <FigureBox
                test_id="stage"
                drawing={(*drawing).clone()}
                playback={Playback::showing(walkthrough.has_messages(), step, 1.0)}
                {on_pick}
                label={walkthrough.sentence(asked - 1, viewpoint.lang).plain()}
            />
        </TallStage>
    }
}

fn feedback(question: &Question, given: Option<Answer>, lang: Lang) -> Html {
    let Some(given) = given else {
        let can_be_clicked = question.choices[0].picked.is_some();
        let hint = if can_be_clicked {
            words::PRACTICE_HINT
        } else {
            words::CHOOSE_HINT
        };
        return html! { <small>{ hint.of(lang) }</small> };
    };

    let verdict = match given {
        Answer::Skipped => words::SKIPPED,
        _ if given.is_right(question) => words::RIGHT,
        _ => words::WRONG,
    };
    let answer = words::answer_was(&question.right_answers(), lang);
    html! {
        <>
            <strong>{ verdict.of(lang) }{ " " }{ answer }</strong>
            { " " }
            { marked(&question.explanation) }
            if let Some(remark) = remark_on(question, given, lang) { { " " }{ remark } }
        </>
    }
}

/// Only for a wrong answer.
fn remark_on(question: &Question, given: Answer, lang: Lang) -> Option<String> {
    let Answer::Chosen(place) = given else {
        return None;
    };
    let choice = Some(&question.choices[place]).filter(|choice| !choice.is_right)?;
    let remark = choice.remark.as_deref().unwrap_or_default();
    Some(format!(
        "{} {remark}",
        words::you_answered(&choice.label, lang)
    ))
}

/// The score, and each question that was missed.
fn summary(questions: &[Question], attempt: &Attempt, lang: Lang) -> Html {
    if questions.is_empty() {
        return html! { <p class="empty">{ words::NO_QUESTIONS.of(lang) }</p> };
    }
    let answered = (1..).zip(questions.iter().zip(attempt.answers()));
    let missed = answered.filter(|(_, (question, given))| !given.is_right(question));
    let items = missed.map(|(number, (question, &given)): (usize, _)| {
        html! {
            <li value={number.to_string()}>
                <p>{ marked(&question.prompt) }</p>
                <p>{ feedback(question, Some(given), lang) }</p>
            </li>
        }
    });
    closing_summary(
        attempt.score(questions),
        questions.len(),
        items.collect(),
        lang,
    )
}

/// `missed` has a list item for each that was not right.
pub(super) fn closing_summary(right: usize, total: usize, missed: Html, lang: Lang) -> Html {
    let advice = if right == total {
        words::ALL_RIGHT
    } else {
        words::TO_GO_OVER
    };
    html! {
        <article class="slide closing" tabindex="0">
            <h2>{ words::SUMMARY.of(lang) }</h2>
            <strong data-testid="score">{ words::score(right, total, lang) }</strong>
            <p>{ advice.of(lang) }</p>
            <ol>{ missed }</ol>
        </article>
    }
}

/// `own` is the answer that pressing it gives.
fn choice_button(
    choice: &Choice,
    own: Answer,
    given: Option<Answer>,
    on_answer: &Callback<Answer>,
) -> Html {
    let mark = match given {
        Some(_) if choice.is_right => Some(("right", Icon::TICK)),
        Some(given) if given == own => Some(("wrong", Icon::CLOSE)),
        _ => None,
    };
    let (class, picture) = mark.unzip();

    html! {
        <button {class} onclick={on_answer.reform(move |_| own)}>
            { picture.map(icon) }
            { &choice.label }
        </button>
    }
}
