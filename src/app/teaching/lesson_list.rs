//! `#/lessons`: the built-in lessons.

use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::text::page::teaching as words;
use lockstep_state::shell::presented;

use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonListProps {
    /// The id that led here by naming no lesson.
    #[prop_or_default]
    pub unknown_id: Option<String>,
}

#[component]
pub(crate) fn LessonList(LessonListProps { unknown_id }: &LessonListProps) -> Html {
    let lang = use_shell().lang;
    let numbered = (1..).zip(Lesson::built_in());

    html! {
        <main class="home lessons">
            <h1>{ words::LESSONS.of(lang) }</h1>
            if let Some(id) = unknown_id {
                <p class="tagline" role="alert">{ words::no_such_lesson(id, lang) }</p>
            }
            <p class="tagline">{ words::LESSONS_HINT.of(lang) }</p>
            <div class="doors">
                { for numbered.map(|(number, lesson)| card(number, &lesson, lang)) }
            </div>
        </main>
    }
}

fn card(number: usize, lesson: &Lesson, lang: Lang) -> Html {
    let link = Link::to(Route::Lesson(lesson.id.clone()));
    html! {
        <section class="door">
            <div>
                <h2>{ format!("{number}. {}", lesson.cover.title(lang)) }</h2>
                <p>{ lesson.cover.lines(lang).concat() }</p>
                <div class="row">
                    <a class="button primary" href={presented(link.clone()).fragment()}>
                        { icon(Icon::SCREEN) }
                        { common::PRESENT.of(lang) }
                    </a>
                    { link_button(&link, words::OPEN, lang) }
                    <small>{ words::slide_count(lesson.slides.len(), lang) }</small>
                </div>
            </div>
        </section>
    }
}
