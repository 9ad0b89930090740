//! `#/lessons/NAME`: one lesson, as slides, on paper, or to be marked.

use lockstep_present::text::page::lessons as words;
use lockstep_present::text::page::teaching::{ANSWER_KEY, HANDOUT, PRINT, SHEET};
use lockstep_present::text::page::write::{EDIT, EDIT_A_COPY};
use lockstep_state::lessons::{
    Grading, LessonLink, LessonSource, MOST_VARIANTS, Part, Sheet, Slideshow,
};
use lockstep_state::sorting::SortNotice;
use web_sys::File;

use super::files::{self, Notices, file_alert};
use super::handout::handout;
use super::lesson_list::LessonList;
use super::making::{slideshow_status, use_slideshow};
use super::slide::{self, Audience, title_of};
use super::variant_sheets::VariantSheets;
use super::{drafts, marking};
use crate::app::browser::{log_error, waiting_file, window};
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct LessonPageProps {
    pub id: String,
    pub parameters: Parameters,
}

#[component]
pub(crate) fn LessonPage(LessonPageProps { id, parameters }: &LessonPageProps) -> Html {
    let lang = use_shell().lang;
    let source = use_memo((), |()| {
        LessonSource::named(id, parameters, &files::lesson_in_this_file())
    });

    match (*source).clone() {
        Some(Ok(source)) => html! { <OpenLesson {source} parameters={parameters.clone()} /> },
        Some(Err(cause)) => html! { <LessonList refusal={cause.words(lang)} /> },
        None => html! { <LessonList refusal={words::no_such_lesson(id, lang)} /> },
    }
}

#[derive(Properties, PartialEq)]
struct OpenLessonProps {
    source: LessonSource,
    parameters: Parameters,
}

#[component]
fn OpenLesson(OpenLessonProps { source, parameters }: &OpenLessonProps) -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let (opened, ignored) = LessonLink::read(source, parameters);
    let at = use_store(|| opened);
    let ignored = use_store(|| (!ignored.is_empty()).then_some(SortNotice::Ignored(ignored)));
    let notices: Notices = use_store(|| None);

    let show = use_slideshow(&source.lesson, opened.place);
    let grading = use_store(|| Grading::open(&source.lesson));
    marking::use_marker(&grading);
    use_drops(&at, &grading, &notices);

    // Only slides can be presented.
    let is_presenting = shell.mode.is_presenting;
    let part = if is_presenting {
        Part::Slides
    } else {
        at.get().part
    };
    let has_opened = show.read(Slideshow::has_opened);
    let place = show.read(Slideshow::place);
    use_address(has_opened.then(|| {
        source.link(LessonLink {
            part,
            place,
            ..at.get()
        })
    }));

    // A class is not to see the notes unless the speaker asks for them.
    let shows_notes = use_store(|| false);
    let toggle_notes = shows_notes.action(|shows| *shows ^= true);
    use_keys(move |event| {
        let is_for_notes = is_presenting && event.key().eq_ignore_ascii_case("n");
        is_for_notes.then(|| toggle_notes.emit(())).is_some()
    });

    let body = match part {
        Part::Marking => marking::marking(&grading, &source.lesson, lang),
        _ if !has_opened => Html::default(),
        Part::Paper => paper(source, &show, &at, lang),
        Part::Slides => {
            let audience = if is_presenting {
                Audience::Hall
            } else {
                Audience::Reader
            };
            let notes = show.read(|show| slide::notes(show, lang));
            html! {
                <>
                    { slide::slide(&show, audience, shell.viewpoint()) }
                    { optional(notes.filter(|_| !is_presenting || shows_notes.get())) }
                    { slide::transport(&show, lang) }
                </>
            }
        }
    };

    html! {
        <main class={classes!("lesson", (part == Part::Paper).then_some("printing"))}>
            { toolbar(source, &show, &at, &notices, lang) }
            { file_alert(&notices, lang) }
            { alert(ignored.get().as_ref(), ignored.action(|ignored| *ignored = None), lang) }
            { slideshow_status(&show) }
            { body }
        </main>
    }
}

/// A lesson that is dropped opens, and anything else is marked.
#[hook]
fn use_drops(at: &Store<LessonLink>, grading: &Store<Grading>, notices: &Notices) {
    let (at, grading, notices) = (at.clone(), grading.clone(), notices.clone());
    let on_files = Callback::from(move |given: Vec<File>| match &given[..] {
        [] => {}
        [only] if files::is_a_lesson(only) => files::open_as_slides(given, &notices),
        _ => {
            at.update(|at| at.part = Part::Marking);
            marking::take_files(&grading, given);
        }
    });
    use_dropped_files(on_files.clone());
    use_effect_with((), move |()| on_files.emit(waiting_file::take()));
}

fn toolbar(
    source: &LessonSource,
    show: &Store<Slideshow>,
    at: &Store<LessonLink>,
    notices: &Notices,
    lang: Lang,
) -> Html {
    let lesson = &source.lesson;
    let part = at.get().part;
    let mut parts = vec![
        (Part::Slides, words::SLIDES.of(lang)),
        (Part::Paper, words::ON_PAPER.of(lang)),
    ];
    if !lesson.tasks.is_empty() {
        parts.push((Part::Marking, words::MARKING.of(lang)));
    }
    let item = |slide| {
        MenuItem::new(
            slide,
            format!("{}. {}", slide + 1, title_of(lesson, slide, lang)),
        )
    };

    let text = source.text.clone();
    let edit = if drafts::stored().current() == Some(&text) {
        EDIT
    } else {
        EDIT_A_COPY
    };
    html! {
        <div class="toolbar lesson-bar">
            { segmented(words::PART.of(lang), parts, Some(part), at.on(|at, part| at.part = part)) }
            if part == Part::Slides {
                <Menu
                    label={words::SLIDE.of(lang)}
                    items={Vec::from_iter((0..lesson.slides.len()).map(item))}
                    value={show.read(Slideshow::place).slide.to_string()}
                    on_choose={by_number(show.on(Slideshow::go_to_slide))}
                />
                if let Some(link) = show.read(Slideshow::link_to_view) { { link_button(&link, words::OPEN_VIEW, lang) } }
            }
            <span class="row">
                <button onclick={move |_| drafts::edit(&text)}>{ edit.of(lang) }</button>
                { files::save_buttons(&source.text, &lesson.title(lang), notices, lang) }
            </span>
        </div>
    }
}

fn paper(
    source: &LessonSource,
    show: &Store<Slideshow>,
    store: &Store<LessonLink>,
    lang: Lang,
) -> Html {
    let lesson = &source.lesson;
    let at = store.get();
    let sheet = if lesson.tasks.is_empty() {
        Sheet::Handout
    } else {
        at.sheet
    };
    let sheets = [
        (Sheet::Handout, HANDOUT),
        (Sheet::Variants, words::VARIANTS),
        (Sheet::Key, ANSWER_KEY),
    ];
    let sheets = sheets.map(|(sheet, name)| (sheet, name.of(lang)));
    let label = words::HOW_MANY.of(lang);
    let counts = (1..=MOST_VARIANTS).map(|count| MenuItem::new(count, format!("{label}: {count}")));

    html! {
        <>
            <div class="toolbar">
                if !lesson.tasks.is_empty() {
                    { segmented(SHEET.of(lang), sheets, Some(sheet), store.on(|at, sheet| at.sheet = sheet)) }
                }
                if sheet == Sheet::Handout {
                    { checkbox(words::WITH_NOTES.of(lang), at.has_notes, store.on(|at, has_notes| at.has_notes = has_notes)) }
                } else {
                    <Menu
                        {label}
                        items={Vec::from_iter(counts)}
                        value={at.variants.to_string()}
                        on_choose={by_number(store.on(|at, variants| at.variants = variants))}
                    />
                }
                <button class="primary" onclick={|_| log_error(window().print())}>{ PRINT.of(lang) }</button>
            </div>
            <div class="desk" tabindex="0">
                if sheet == Sheet::Handout {
                    { show.read(|show| handout(show, at.has_notes, lang)) }
                } else {
                    <VariantSheets lesson={lesson.clone()} count={at.variants} is_the_key={sheet == Sheet::Key} />
                }
            </div>
        </>
    }
}
