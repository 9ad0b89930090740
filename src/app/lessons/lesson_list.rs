//! `#/lessons`: the built-in lessons, and the way to one's own.

use lockstep_present::teaching::lesson::{BUILT_IN, Content, Slide, plain};
use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::write::EDIT_A_COPY;
use lockstep_state::lessons::{LessonLink, LessonSource, SlidePlace};
use lockstep_state::shell::presented;

use super::drafts;
use super::files::{self, Notices, file_alert};
use crate::app::browser::waiting_file;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonListProps {
    /// Why the link that led here opened no lesson.
    #[prop_or_default]
    pub refusal: Option<String>,
}

#[component]
pub(crate) fn LessonList(LessonListProps { refusal }: &LessonListProps) -> Html {
    let lang = use_shell().lang;
    let notices: Notices = use_store(|| None);
    let opener = notices.clone();
    let on_files = Callback::from(move |given| files::open_as_slides(given, &opener));
    use_dropped_files(on_files.clone());
    let on_arrival = on_files.clone();
    use_effect_with((), move |()| {
        let dropped = Some(waiting_file::take()).filter(|given| !given.is_empty());
        dropped.into_iter().for_each(|given| on_arrival.emit(given));
    });

    let course =
        use_memo((), |()| {
            let built_in = BUILT_IN.iter();
            Vec::from_iter(built_in.filter_map(|lesson| {
                LessonSource::named(lesson.id, &Parameters::default(), "")?.ok()
            }))
        });
    let saved = use_memo((), |()| {
        LessonSource::in_this_file(&files::lesson_in_this_file())
    });

    html! {
        <main class="home lessons">
            <h1>{ words::LESSONS.of(lang) }</h1>
            if let Some(refusal) = refusal { <p class="tagline" role="alert">{ refusal }</p> }
            { file_alert(&notices, lang) }
            <p class="tagline">{ words::LESSONS_HINT.of(lang) }</p>
            <div class="doors">
                if let Some(saved) = &*saved { { card("", saved, lang) } }
                for (number, source) in (1..).zip(course.iter()) { { card(&format!("{number}. "), source, lang) } }
                <section class="door">
                    <div>
                        <h2>{ words::YOUR_OWN.of(lang) }</h2>
                        <p>{ words::YOUR_OWN_HINT.of(lang) }</p>
                        <div class="row">
                            <a class="button primary" href={Link::to(Route::Author).fragment()}>{ words::WRITE_ONE.of(lang) }</a>
                            { file_button(words::OPEN_FILE.of(lang), false, on_files) }
                        </div>
                    </div>
                </section>
            </div>
        </main>
    }
}

fn card(number: &str, source: &LessonSource, lang: Lang) -> Html {
    let link = source.link(LessonLink::default());
    let lesson = &source.lesson;
    let summary = lesson.slides[0]
        .prose(lang)
        .body
        .get(..1)
        .unwrap_or_default();
    let is_a_question = |slide: &Slide| matches!(slide.content, Content::Question(_));
    let homework = lesson.slides.iter().position(is_a_question).map(|slide| {
        source.link(LessonLink {
            place: SlidePlace { slide, step: 0 },
            ..LessonLink::default()
        })
    });
    let text = source.text.clone();
    html! {
        <section class="door">
            <div>
                <h2>{ number }{ lesson.title(lang) }</h2>
                <p>{ plain(summary) }</p>
                <div class="row">
                    <a class="button primary" href={presented(link.clone()).fragment()}>
                        { icon(Icon::SCREEN) }
                        { common::PRESENT.of(lang) }
                    </a>
                    { link_button(&link, words::OPEN, lang) }
                    if let Some(homework) = homework { { link_button(&homework, words::HOMEWORK, lang) } }
                    <button class="button" onclick={move |_| drafts::edit(&text)}>{ EDIT_A_COPY.of(lang) }</button>
                    <small>{ words::slide_count(lesson.slides.len(), lang) }</small>
                </div>
            </div>
        </section>
    }
}
