//! A question on a slide, in the variant of whoever has given their id.

use lockstep_present::teaching::homework::{Puzzle, Variant, seed_for};
use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::text::page::lessons as words;
use lockstep_state::jobs::Prepare;
use lockstep_state::lessons::EXAMPLE_STUDENT;

use super::answers::{AnswerProps, CounterAnswer, PredictAnswer, RoundAnswer};
use super::coursework::use_desk;
use super::making::{library_status, use_library};
use super::program_answer::ProgramAnswer;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct QuestionSlideProps {
    pub lesson: Shared<Lesson>,
    /// By its place among the lesson's.
    pub task: usize,
    /// To its author, in place of the bar for handing in.
    pub tells_the_answer: bool,
    pub on_next: Option<Callback<MouseEvent>>,
}

#[component]
pub(super) fn QuestionSlide(props: &QuestionSlideProps) -> Html {
    let lang = use_shell().lang;
    let place = props.task;
    let homework = use_memo(props.lesson.clone(), |lesson| {
        lesson.homework().expect("it has this question")
    });
    let task = &homework.tasks[place];

    let desk = use_desk(Shared(homework.clone()));
    let sheet = desk.sheet().filter(|_| !props.tells_the_answer);
    let student = sheet
        .as_ref()
        .map_or(EXAMPLE_STUDENT, |sheet| &sheet.student);
    let job = Prepare::Variant(task.spec.clone(), seed_for(student, place));
    let library = use_library(vec![job.clone()]);

    let question = |variant: Shared<Variant>| {
        let answering = AnswerProps {
            variant: variant.clone(),
            answer: sheet
                .as_ref()
                .and_then(|sheet| sheet.answer(place))
                .map(String::from),
            on_answer: sheet.as_ref().map(|_| {
                desk.on(student, move |sheet, answer| {
                    sheet.set_answer(place, answer)
                })
            }),
        };
        let answer = match (&variant.puzzle, task.spec.program()) {
            (Puzzle::Predict(_), _) => html! { <PredictAnswer ..answering /> },
            (Puzzle::Round(_), _) => html! { <RoundAnswer ..answering /> },
            (Puzzle::Program(ask), Some(set)) => {
                html! { <ProgramAnswer ask={*ask} set={set.clone()} {answering} /> }
            }
            _ => html! { <CounterAnswer ..answering /> },
        };
        html! {
            <key={format!("{student} {}", homework.fingerprint)}>
                <p class="prompt" data-testid="prompt">{ marked(&variant.prompt(lang)) }</p>
                { answer }
                if props.tells_the_answer { <p class="hand-in" data-testid="key">{ variant.key(lang) }</p> }
            </>
        }
    };

    let made = library.read(|library| library.variant(&job));
    let subject = made
        .as_ref()
        .and_then(|made| made.as_ref().ok())
        .map(|variant| variant.subject(lang));
    let body = made.map(|made| made.map_or_else(|unfit| warning(&unfit.words(lang)), question));
    html! {
        <>
            <p class="about-question">
                <b>{ words::question(place + 1, homework.tasks.len(), task.points, lang) }</b>
                { subject }
            </p>
            { library_status(&library) }
            <>{ for body }</>
            if !props.tells_the_answer { { desk.bar(props.on_next.clone(), lang) } }
        </>
    }
}
