//! `#/author`: a lesson's text, beside the slide that the caret is in.

use lockstep_present::teaching::lesson::{Lesson, Mistake};
use lockstep_present::text::page::author as words;
use lockstep_present::text::page::lessons::{
    MARKING, NOT_STORED, ON_PAPER, OPEN_FILE, SLIDE, slide_count,
};
use lockstep_present::text::page::sorting::VIEW;
use lockstep_state::lessons::additions::insertion;
use lockstep_state::lessons::{LessonLink, LessonSource, Part, SlidePlace, Slideshow};
use lockstep_state::shell::presented;
use web_sys::{File, HtmlTextAreaElement};

use super::drafts;
use super::files::{self, Notices, file_alert};
use super::making::{slideshow_status, use_slideshow};
use super::slide::{self, Audience, title_of};
use super::source_area::{SourceArea, caret_line, go_to_line};
use crate::app::browser::{address, log_error, text_area, waiting_file};
use crate::app::prelude::*;

#[derive(Clone)]
struct Draft {
    text: String,
    lesson: Shared<Lesson>,
    is_stored: bool,
}

impl Draft {
    fn of(text: String, is_stored: bool) -> Draft {
        let lesson = Shared::new(Lesson::read(&text));
        Draft {
            text,
            lesson,
            is_stored,
        }
    }

    fn edit(&mut self, text: String) {
        let is_stored = drafts::change(|drafts| drafts.revise(&self.text, &text));
        *self = Draft::of(text, is_stored);
    }

    /// What was there is kept among the earlier drafts.
    fn begin(&mut self, text: String) {
        let is_stored = drafts::change(|drafts| drafts.begin(&text));
        *self = Draft::of(text, is_stored);
    }
}

#[component]
pub(crate) fn AuthorPage() -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let store = use_store(|| Draft::of(drafts::my_lesson(lang), true));
    let notices: Notices = use_store(|| None);
    let shows_slide = use_store(|| false);
    let area = use_node_ref();
    use_address(Some(Link::to(Route::Author)));

    // A lecturer keeps this page open in one tab, and adds views from another.
    let follow =
        store.action(move |draft| *draft = Draft::of(drafts::my_lesson(lang), draft.is_stored));
    use_window_event("storage", move |_| follow.emit(()));

    // It opens where the latest slide was added.
    let draft = store.get();
    let slide = draft.lesson.slides.len() - 1;
    let show = use_slideshow(&draft.lesson, SlidePlace { slide, step: 0 });
    let on_files = on_files(&store, &notices);
    use_dropped_files(on_files.clone());

    let mistakes = show.read(Slideshow::mistakes);
    let current = show.read(|show| show.lesson().slides[show.place().slide].lines.clone());
    let halves = [(false, words::TEXT.of(lang)), (true, SLIDE.of(lang))];
    html! {
        <main class="author lesson" data-half={if shows_slide.get() { "slide" } else { "text" }}>
            { toolbar(&store, &show, on_files, &notices, lang) }
            { file_alert(&notices, lang) }
            if !draft.is_stored { { warning(NOT_STORED.of(lang)) } }
            <div class="phone-only halves">
                { segmented(VIEW.of(lang), halves, Some(shows_slide.get()), shows_slide.on(|shows, wanted| *shows = wanted)) }
            </div>
            <div class="writing-desk">
                <section class="source">
                    <header>{ insert_menu(&store, &area, lang) }<small>{ words::VIEW_HINT.of(lang) }</small></header>
                    <SourceArea
                        area={area.clone()}
                        text={draft.text.clone()}
                        {current}
                        mistaken={Vec::from_iter(mistakes.iter().map(|mistake| mistake.line))}
                        on_edit={store.on(Draft::edit)}
                        on_caret={show.on(Slideshow::follow_line)}
                    />
                    { mistake_list(&mistakes, &area, lang) }
                </section>
                <section class="preview">
                    { slideshow_status(&show) }
                    { slide::slide(&show, Audience::Author, shell.viewpoint()) }
                    { optional(show.read(|show| slide::notes(show, lang))) }
                    { slide::transport(&show, lang) }
                </section>
            </div>
        </main>
    }
}

/// A lesson takes the draft's place, and submissions go to be marked against it.
fn on_files(store: &Store<Draft>, notices: &Notices) -> Callback<Vec<File>> {
    let (store, notices) = (store.clone(), notices.clone());
    Callback::from(move |given: Vec<File>| {
        if files::has_submissions(&given) {
            waiting_file::put(given);
            return address::go_to(&link_to(&store, LessonLink::to(Part::Marking)).fragment());
        }
        let on_text = store.on(Draft::begin);
        files::read(given, &notices, move |text| on_text.emit(text));
    })
}

fn link_to(store: &Store<Draft>, at: LessonLink) -> Link {
    store.read(|draft| LessonSource::own(&draft.text).link(at))
}

fn toolbar(
    store: &Store<Draft>,
    show: &Store<Slideshow>,
    on_files: Callback<Vec<File>>,
    notices: &Notices,
    lang: Lang,
) -> Html {
    // The links are made only when they are followed, since each packs the whole text.
    let go = |part: Part, finish: fn(Link) -> Link| {
        let store = store.clone();
        Callback::from(move |_: MouseEvent| {
            address::go_to(&finish(link_to(&store, LessonLink::to(part))).fragment())
        })
    };
    let Draft { text, lesson, .. } = store.get();
    let on_new = store.action(move |draft| draft.begin(words::BLANK.of(lang).into()));
    let slides = show.read(|show| show.shows().len());

    html! {
        <div class="toolbar lesson-bar">
            <button onclick={on_new}>{ words::NEW.of(lang) }</button>
            { file_button(OPEN_FILE.of(lang), false, on_files) }
            { earlier_drafts(store, lang) }
            { files::save_buttons(&text, &lesson.title(lang), notices, lang) }
            <span class="row">
                <small>{ slide_count(slides, lang) }</small>
                <button onclick={go(Part::Paper, |link| link)}>{ ON_PAPER.of(lang) }</button>
                if !lesson.tasks.is_empty() { <button onclick={go(Part::Marking, |link| link)}>{ MARKING.of(lang) }</button> }
                <button class="primary" onclick={go(Part::Slides, presented)}>{ icon(Icon::SCREEN) }{ common::PRESENT.of(lang) }</button>
            </span>
        </div>
    }
}

/// A menu whose first item is its name, and whose others are things to do.
fn action_menu(
    name: &'static str,
    items: impl Iterator<Item = String>,
    on_choose: Callback<usize>,
) -> Html {
    let items = (0..)
        .zip(items)
        .map(|(place, item): (usize, _)| MenuItem::new(place, item));
    let items: Vec<_> = [MenuItem::new("", format!("{name}…"))]
        .into_iter()
        .chain(items)
        .collect();
    html! { <Menu label={name} {items} value="" on_choose={by_number(on_choose)} /> }
}

fn earlier_drafts(store: &Store<Draft>, lang: Lang) -> Html {
    let mut earlier = drafts::stored().0;
    store.read(|draft| earlier.retain(|text| *text != draft.text));
    if earlier.is_empty() {
        return Html::default();
    }
    let names: Vec<_> = earlier.iter().map(|text| draft_name(text, lang)).collect();
    let on_choose = store.on(move |draft, place: usize| draft.begin(earlier[place].clone()));
    action_menu(words::EARLIER_DRAFTS.of(lang), names.into_iter(), on_choose)
}

/// From its first lines alone, since it is worked out at every key.
fn draft_name(text: &str, lang: Lang) -> String {
    const ENOUGH_BYTES: usize = 1000;

    let title = title_of(
        &Lesson::read(&text[..text.floor_char_boundary(ENOUGH_BYTES)]),
        0,
        lang,
    );
    format!(
        "{title} ({})",
        words::line_count(text.lines().count(), lang)
    )
}

fn insert_menu(store: &Store<Draft>, area: &NodeRef, lang: Lang) -> Html {
    let (store, area) = (store.clone(), area.clone());
    let on_choose = Callback::from(move |place: usize| {
        let Some(area) = area.cast::<HtmlTextAreaElement>() else {
            return;
        };
        let (_, snippet) = words::SNIPPETS[place];
        let replacement = store.read(|draft| {
            insertion(
                &draft.text,
                &draft.lesson,
                caret_line(&area),
                snippet.of(lang),
            )
        });
        log_error(
            area.focus()
                .and_then(|()| text_area::replace(&area, &replacement)),
        );
    });
    let names = words::SNIPPETS
        .iter()
        .map(|(name, _)| name.of(lang).to_owned());
    action_menu(words::INSERT.of(lang), names, on_choose)
}

fn mistake_list(mistakes: &[Mistake], area: &NodeRef, lang: Lang) -> Html {
    const MOST_LISTED: usize = 50;

    let item = |mistake: &Mistake| {
        let (area, line) = (area.clone(), mistake.line);
        html! { <li><button class="link" onclick={move |_| go_to_line(&area, line)}>{ mistake.words(lang) }</button></li> }
    };
    html! {
        <ul class="mistakes" aria-label={words::MISTAKES.of(lang)} aria-live="polite" data-testid="mistakes">
            { for mistakes.iter().take(MOST_LISTED).map(item) }
        </ul>
    }
}
