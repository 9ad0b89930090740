//! Has the workers make a lesson's views and its students' variants.

use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::text::page::lessons as words;
use lockstep_state::jobs::Prepare;
use lockstep_state::lessons::{Library, LibraryStatus, SlidePlace, Slideshow};

use crate::app::prelude::*;

/// It follows the `lesson` as that changes, and opens at `place`.
#[hook]
pub(super) fn use_slideshow(lesson: &Shared<Lesson>, place: SlidePlace) -> Store<Slideshow> {
    let lang = use_shell().lang;
    let store = use_store(|| Slideshow::open(lesson.clone(), place, lang));
    let followed = use_mut_ref(|| (lesson.clone(), lang));
    if followed.replace((lesson.clone(), lang)) != (lesson.clone(), lang) {
        store.update_quietly(|show| show.revise(lesson.clone(), lang));
    }

    let receiver = store.clone();
    use_jobs(store.read(Slideshow::due), move |due, update| {
        receiver.update(|show| show.receive(&due.job, update));
    });
    store
}

#[hook]
pub(super) fn use_library(jobs: Vec<Prepare>) -> Store<Library> {
    let store = use_store(Library::default);
    let wanted = store.clone();
    use_memo(jobs, move |jobs| {
        wanted.update_quietly(|library| library.want(jobs.clone()))
    });

    let receiver = store.clone();
    use_jobs(store.read(Library::due), move |due, update| {
        receiver.update(|library| library.receive(&due.job, update));
    });
    store
}

pub(super) fn slideshow_status(store: &Store<Slideshow>) -> Html {
    let status = store.read(Slideshow::status);
    html! { <Making {status} on_cancel={store.action(Slideshow::cancel)} on_retry={store.action(Slideshow::try_again)} /> }
}

pub(super) fn library_status(store: &Store<Library>) -> Html {
    let status = store.read(Library::status);
    html! { <Making {status} on_cancel={store.action(Library::cancel)} on_retry={store.action(Library::try_again)} /> }
}

#[derive(Properties, PartialEq)]
struct MakingProps {
    status: LibraryStatus,
    on_cancel: Callback<MouseEvent>,
    on_retry: Callback<MouseEvent>,
}

#[component]
fn Making(props: &MakingProps) -> Html {
    let lang = use_shell().lang;
    let is_dismissed = use_store(|| false);
    let retry = try_again(props.on_retry.clone(), lang);

    match props.status {
        LibraryStatus::Complete => Html::default(),
        LibraryStatus::Working { done, total } => {
            is_dismissed.update_quietly(|is_dismissed| *is_dismissed = false);
            counted_progress(
                words::views_made,
                done,
                total,
                props.on_cancel.clone(),
                lang,
            )
        }
        LibraryStatus::Cancelled => retry,
        LibraryStatus::Failed(failure) => {
            let told = Some(&failure).filter(|_| !is_dismissed.get());
            let on_close = is_dismissed.action(|is_dismissed| *is_dismissed = true);
            html! { <>{ alert(told, on_close, lang) }{ retry }</> }
        }
    }
}
