//! Homework on paper: numbered variants, or their key. Variant 7 is that of the student id "7".

use lockstep_present::catalogue::View;
use lockstep_present::catalogue::gallery::Example;
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::teaching::homework::{Puzzle, Task, Variant, seed_for, student_on_paper};
use lockstep_present::teaching::lesson::{Content, Lesson, Slide};
use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::teaching::{ANSWER, ANSWER_KEY, NAME};
use lockstep_state::jobs::Prepare;
use lockstep_state::lessons::{Library, LibraryStatus};

use super::making::{library_status, use_library};
use super::prose::prose;
use crate::app::figure::still;
use crate::app::prelude::*;

const ACROSS_THE_PAGE: Point = point(700.0, 230.0);
const HALF_THE_PAGE: Point = point(340.0, 210.0);

#[derive(Properties, PartialEq)]
pub(super) struct VariantSheetsProps {
    pub lesson: Shared<Lesson>,
    pub count: usize,
    pub is_the_key: bool,
}

fn job(task: &Task, place: usize, number: usize) -> Prepare {
    Prepare::Variant(
        task.spec.clone(),
        seed_for(&student_on_paper(number), place),
    )
}

#[component]
pub(super) fn VariantSheets(
    VariantSheetsProps {
        lesson,
        count,
        is_the_key,
    }: &VariantSheetsProps,
) -> Html {
    let lang = use_shell().lang;
    let jobs_of = |number| {
        (0..)
            .zip(&lesson.tasks)
            .map(move |(place, task)| job(task, place, number))
    };
    let store = use_library((1..=*count).flat_map(jobs_of).collect());
    if store.read(Library::status) != LibraryStatus::Complete {
        return library_status(&store);
    }

    let title = lesson.title(lang);
    let item = |number, slide: &Slide| {
        let Content::Question(place) = slide.content else {
            return None;
        };
        let task = &lesson.tasks[place];
        let heading = words::question(place + 1, lesson.tasks.len(), task.points, lang);
        Some(
            match store.read(|library| library.variant(&job(task, place, number)))? {
                Ok(variant) if *is_the_key => html! { <li>{ variant.key(lang) }</li> },
                Ok(variant) => question(&heading, slide, task, &variant, lang),
                Err(unfit) => html! { <li>{ warning(&unfit.words(lang)) }</li> },
            },
        )
    };
    let items = |number| html! { <ol>{ for lesson.slides.iter().filter_map(|slide| item(number, slide)) }</ol> };

    match is_the_key {
        true => html! {
            <article class="paper variants-key">
                <h1>{ format!("{} · {title}", ANSWER_KEY.of(lang)) }</h1>
                for number in 1..=*count { <section><h2>{ words::variant(number, lang) }</h2>{ items(number) }</section> }
            </article>
        },
        false => html! {
            for number in 1..=*count {
                <article class="paper variant">
                    <h1>{ &title }<small>{ words::variant(number, lang) }</small></h1>
                    <p class="blank">{ NAME.of(lang) }</p>
                    { items(number) }
                </article>
            }
        },
    }
}

fn question(heading: &str, slide: &Slide, task: &Task, variant: &Variant, lang: Lang) -> Html {
    let text = slide.prose(lang);
    html! {
        <li>
            <h2>{ prose(&text.title) }<small>{ heading }</small></h2>
            <div class="prose">{ prose(&text.body) }</div>
            <p class="options">{ variant.subject(lang) }</p>
            <p>{ marked(&variant.prompt(lang)) }</p>
            { room_to_answer(task, variant, lang) }
        </li>
    }
}

fn room_to_answer(task: &Task, variant: &Variant, lang: Lang) -> Html {
    let viewpoint = Viewpoint {
        lang,
        ..Viewpoint::default()
    };
    let height = ACROSS_THE_PAGE
        .y
        .max(variant.walkthrough.least_height(ACROSS_THE_PAGE.x));
    let figure = || still(&variant.figure(viewpoint, point(ACROSS_THE_PAGE.x, height)));
    let blank = html! { <p class="blank">{ ANSWER.of(lang) }</p> };

    match (&variant.puzzle, task.spec.program()) {
        (Puzzle::Predict(question), _) => {
            let choices = question[lang as usize].choices.iter();
            html! { <>{ figure() }<p class="tick-boxes">for choice in choices { <span>{ &choice.label }</span> }</p></> }
        }
        (Puzzle::Round(by_hand), _) => {
            const COLUMNS: usize = 8;

            let holders = Vec::from_iter(0..by_hand.rounds[0].before.0.len());
            html! {
                <>
                    { figure() }
                    for row in holders.chunks(COLUMNS) {
                        <table class="holder-table">
                            <tr>for &holder in row { <th>{ by_hand.holder_name(holder) }</th> }</tr>
                            <tr>for _ in row { <td /> }</tr>
                        </table>
                    }
                </>
            }
        }
        (_, Some(program)) => {
            let text = Example::with_text(program.text())
                .map_or_else(|| program.text().into(), |example| example.text(lang));
            html! { <><p class="hint">{ words::PAPER_PROGRAM.of(lang) }</p><pre class="program-text">{ text }</pre></> }
        }
        _ => html! {
            <>
                <div class="panels-of-paper">
                    { still(&variant.figure(viewpoint, HALF_THE_PAGE)) }
                    { still(&variant.walkthrough.view(View::Code, 0, viewpoint, HALF_THE_PAGE)) }
                </div>
                { blank }
            </>
        },
    }
}
