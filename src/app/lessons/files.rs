//! Lessons in files: reading one, and saving one as Markdown or inside a copy of the app.

use js_sys::{Function, Promise, Reflect};
use lockstep_present::saved::file_names::file_stem;
use lockstep_present::saved::lesson_file::{
    LARGEST_FILE_BYTES, META_NAME, NotALesson, inside, text_of_file,
};
use lockstep_present::text::page::lessons as words;
use lockstep_state::lessons::{LessonLink, LessonSource};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use crate::app::browser::{address, document, download, log_error, start_of, window};
use crate::app::prelude::*;

/// What `static/start.js` calls the function that gives the one-file build's text.
const APP_FILE: &str = "lockstepFile";

/// Why a file could not be opened or made.
#[derive(Clone, PartialEq)]
pub(super) enum FileNotice {
    /// With the file's name.
    NotALesson(String, NotALesson),
    NoAppFile,
}

impl Worded for FileNotice {
    fn words(&self, lang: Lang) -> String {
        match self {
            FileNotice::NotALesson(name, cause) => format!("{name}: {}", cause.words(lang)),
            FileNotice::NoAppFile => words::NO_APP_FILE.of(lang).into(),
        }
    }
}

pub(super) type Notices = Store<Option<FileNotice>>;

pub(super) fn file_alert(notices: &Notices, lang: Lang) -> Html {
    alert(
        notices.get().as_ref(),
        notices.action(|notice| *notice = None),
        lang,
    )
}

pub(crate) fn is_a_lesson(file: &File) -> bool {
    let name = file.name().to_lowercase();
    [".md", ".markdown", ".md.txt"]
        .iter()
        .any(|ending| name.ends_with(ending))
}

pub(super) fn has_submissions(files: &[File]) -> bool {
    files
        .iter()
        .any(|file| file.name().to_lowercase().contains(".json"))
}

/// Packed. It is empty unless this page is a saved lesson.
pub(super) fn lesson_in_this_file() -> String {
    let meta = document().query_selector(&format!("meta[name={META_NAME}]"));
    meta.ok()
        .flatten()
        .and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

/// Of several files, the one that is named like a lesson.
pub(super) fn read(mut files: Vec<File>, notices: &Notices, then: impl FnOnce(String) + 'static) {
    let file = files.swap_remove(files.iter().position(is_a_lesson).unwrap_or(0));
    let notices = notices.clone();
    spawn_local(async move {
        let bytes = start_of(&file, LARGEST_FILE_BYTES as f64).await;
        let text = bytes.map_or(Err(NotALesson::CannotBeRead), |bytes| {
            text_of_file(&bytes.to_vec())
        });
        let refusal = text.map(then).err();
        notices.update(|notice| {
            *notice = refusal.map(|cause| FileNotice::NotALesson(file.name(), cause))
        });
    });
}

pub(super) fn open_as_slides(files: Vec<File>, notices: &Notices) {
    read(files, notices, |text| {
        address::go_to(
            &LessonSource::own(&text)
                .link(LessonLink::default())
                .fragment(),
        );
    });
}

pub(super) fn save_buttons(text: &str, title: &str, notices: &Notices, lang: Lang) -> Html {
    let stem = file_stem(title, "lesson");
    let on_markdown = {
        let text = text.to_owned();
        let name = format!("{stem}.md");
        move |_| log_error(download::save_text(&name, &text, "text/markdown"))
    };
    let on_html = {
        let text = text.to_owned();
        let notices = notices.clone();
        move |_| {
            spawn_local(save_inside_the_app(
                format!("{stem}.html"),
                text.clone(),
                notices.clone(),
            ))
        }
    };

    html! {
        <>
            <button onclick={on_markdown}>{ words::SAVE_MARKDOWN.of(lang) }</button>
            <button title={words::SAVE_HTML_HINT.of(lang)} onclick={on_html}>{ words::SAVE_HTML.of(lang) }</button>
        </>
    }
}

async fn save_inside_the_app(name: String, text: String, notices: Notices) {
    let app = app_file().await.ok().and_then(|app| app.as_string());
    match app.and_then(|app| inside(&app, &text)) {
        Some(html) => log_error(download::save_text(&name, &html, "text/html")),
        None => notices.update(|notice| *notice = Some(FileNotice::NoAppFile)),
    }
}

async fn app_file() -> Result<JsValue, JsValue> {
    let give: Function = Reflect::get(&window(), &APP_FILE.into())?.dyn_into()?;
    JsFuture::from(give.call0(&JsValue::NULL)?.dyn_into::<Promise>()?).await
}
