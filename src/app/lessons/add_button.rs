//! "Add to my lesson": the page's view, as it stands, becomes the last slide of the draft.

use lockstep_present::teaching::homework::Ask;
use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::teaching::recipe::Unfit;
use lockstep_present::text::page::author as words;
use lockstep_present::text::page::lessons::NOT_STORED;
use lockstep_state::lessons::additions::{Addition, appended};
use lockstep_state::shell::pages_own_link;

use super::{drafts, files};
use crate::app::browser::address;
use crate::app::prelude::*;

#[derive(Clone)]
struct Added {
    addition: Addition,
    /// The draft without it and with it, so that a question can take its place.
    before: String,
    after: String,
    is_stored: bool,
}

#[component]
pub(crate) fn AddButton() -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| None::<Result<Added, Unfit>>);
    let on_close = store.action(|added| *added = None);
    let on_leave = store.action(|added| *added = None);
    let on_escape = on_leave.clone();
    use_window_event("hashchange", move |_| on_leave.emit(()));
    let is_open = store.read(Option::is_some);
    use_keys(move |event| {
        let closes = is_open && event.key() == "Escape";
        closes.then(|| on_escape.emit(())).is_some()
    });

    let on_add = store.action(move |added| {
        let addition = Addition::of(pages_own_link(&address::fragment()));
        *added = Some(addition.map(|addition| add(addition, None, lang)));
    });
    let on_ask = store.on(move |added, ask: Ask| {
        if let Some(Ok(added)) = added {
            let mut addition = added.addition.clone();
            addition.ask = Some(ask);
            *added = add(addition, Some(added), lang);
        }
    });

    let name = words::ADD.of(lang);
    html! {
        <>
            <button class="add-slide" title={name} onclick={on_add}>{ icon(Icon::PLUS) }<span>{ name }</span></button>
            if let Some(added) = store.get() {
                <div class="added" role="status" data-testid="added">
                    { added.map_or_else(|unfit| warning(&unfit.words(lang)), |added| receipt(&added, &on_ask, lang)) }
                    { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet", on_close) }
                </div>
            }
        </>
    }
}

/// It takes the place of the `last`, unless the draft has been changed since.
fn add(addition: Addition, last: Option<&Added>, lang: Lang) -> Added {
    let stored = drafts::stored();
    let current = stored.current().filter(|text| !text.trim().is_empty());
    let current = current.unwrap_or(words::BLANK.of(lang));
    let before = last
        .filter(|last| last.after == current)
        .map_or(current, |last| &last.before);

    let after = appended(before, &addition.slide(&files::lesson_in_this_file(), lang));
    Added {
        is_stored: drafts::change(|drafts| drafts.revise(current, &after)),
        before: before.into(),
        after,
        addition,
    }
}

fn receipt(added: &Added, on_ask: &Callback<Ask>, lang: Lang) -> Html {
    let slides = Lesson::read(&added.after).slides.len();
    let questions = added.addition.questions();
    html! {
        <div>
            <p>
                <b>{ words::added(slides, added.addition.ask.is_some(), lang) }</b>
                { " " }
                <a href={Link::to(Route::Author).fragment()}>{ words::OPEN_MY_LESSON.of(lang) }</a>
            </p>
            if !added.is_stored { { warning(NOT_STORED.of(lang)) } }
            if !questions.is_empty() {
                <div class="row">
                    <small>{ words::INSTEAD.of(lang) }</small>
                    for ask in questions {
                        <button class="small" onclick={on_ask.reform(move |_| ask)}>{ ask.wording().of(lang) }</button>
                    }
                </div>
            }
        </div>
    }
}
