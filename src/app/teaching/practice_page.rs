//! `#/practice/…`: the next step is hidden and asked about, and then shown.

use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::question::{Choice, Question};
use lockstep_present::teaching::walkthrough::Walkthrough;
use lockstep_present::text::page::teaching as words;
use lockstep_state::playback::Playback;
use lockstep_state::teaching::{
    ATTEMPT_PARAMETERS, Answer, Attempt, Loader, SheetKind, Sheets, another_exercise,
    choice_picked, seed_in,
};

use super::links::{TopicProps, link_button};
use super::loading::use_loading;
use crate::app::figure::{FigureBox, TallStage, drawing};
use crate::app::prelude::*;

#[component]
pub(crate) fn PracticePage(TopicProps { topic, parameters }: &TopicProps) -> Html {
    let lang = use_shell().lang;
    let practice_of = |parameters| Link::new(Route::Practice(topic.clone()), parameters);
    let link = practice_of(parameters.clone());
    let parameters = &parameters.clone().without(&ATTEMPT_PARAMETERS);

    let loading = use_loading(|| Loader::open([(topic, parameters)]));
    let walkthrough = loading.only();
    let subtitle = walkthrough
        .as_ref()
        .map(|run| format!(": {}", run.title(lang)));
    let another = walkthrough
        .as_ref()
        .map(|run| practice_of(another_exercise(parameters, run)));

    let run_link = Link::new(Route::Steps(topic.clone()), parameters.clone());
    let worksheet = Sheets {
        topic: topic.clone(),
        parameters: parameters.clone(),
        kind: SheetKind::Worksheet,
        from: 0,
    };

    html! {
        <main class="lesson practice">
            <div class="toolbar">
                <h1>{ words::PRACTICE.of(lang) }{ subtitle }</h1>
                if let Some(another) = another {
                    <a class="button" href={another.fragment()}>
                        { icon(Icon::SHUFFLE) }
                        { words::NEW_EXERCISE.of(lang) }
                    </a>
                }
                { link_button(&worksheet.link(), words::WORKSHEET, lang) }
                { link_button(&run_link, words::OPEN_RUN, lang) }
            </div>
            { loading.status }
            if let Some(walkthrough) = walkthrough {
                <Exercise {walkthrough} {link} />
            }
        </main>
    }
}

#[derive(Properties, PartialEq)]
struct ExerciseProps {
    walkthrough: Shared<Walkthrough>,
    /// As it was on arrival, with any answers so far.
    link: Link,
}

#[component]
fn Exercise(ExerciseProps { walkthrough, link }: &ExerciseProps) -> Html {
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
        let is_forward = count > 0 && matches!(event.key().as_str(), "PageDown" | "ArrowRight");
        if is_forward {
            clicker.emit(());
        }
        is_forward
    });

    let Some(question) = questions.get(attempt.current()) else {
        return html! { <p class="empty">{ words::NO_QUESTIONS.of(lang) }</p> };
    };
    let given = attempt.given();
    let on_answer = store.on(Attempt::answer);
    let score = words::score(attempt.score(&questions), attempt.answered(), lang);
    let next_label = if given.is_some() {
        words::NEXT_QUESTION
    } else {
        words::SKIP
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
                    { feedback(walkthrough, question, given, lang) }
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
                if attempt.answered() < count {
                    <button class={given.map(|_| "primary")} onclick={go_on.reform(|_| ())}>
                        { next_label.of(lang) }
                    </button>
                }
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
        (walkthrough.clone(), viewpoint, asked),
        |(walkthrough, ..)| {
            let walkthrough = walkthrough.clone();
            drawing(move |at, size| {
                if at.step < asked {
                    return walkthrough.figure_before(asked, viewpoint, size);
                }
                walkthrough.figure(
                    at.step,
                    Viewpoint {
                        beat: at.beat,
                        ..viewpoint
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

fn feedback(
    walkthrough: &Walkthrough,
    question: &Question,
    given: Option<Answer>,
    lang: Lang,
) -> Html {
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
            { marked(&walkthrough.sentence(question.step, lang)) }
        </>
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
