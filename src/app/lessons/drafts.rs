//! "My lesson", and the drafts before it, in local storage.

use lockstep_present::saved::lesson_drafts::{LESSONS_KEY, LessonDrafts};
use lockstep_present::text::page::author::STARTER;
use lockstep_state::lessons::{LessonLink, LessonSource};

use crate::app::browser::{address, local_storage};
use crate::app::prelude::*;

pub(super) fn stored() -> LessonDrafts {
    LessonDrafts::read(&local_storage::work(LESSONS_KEY))
}

/// Storage is read afresh, since another tab may have added to it. Returns whether it was kept.
pub(super) fn change(change: impl FnOnce(&mut LessonDrafts)) -> bool {
    let mut drafts = stored();
    change(&mut drafts);
    local_storage::set_work(LESSONS_KEY, drafts.stored())
}

pub(super) fn my_lesson(lang: Lang) -> String {
    stored().current().unwrap_or(STARTER.of(lang)).into()
}

pub(crate) fn link_to_my_lesson(lang: Lang) -> Link {
    LessonSource::own(&my_lesson(lang)).link(LessonLink::default())
}

/// It becomes "my lesson", and the one that was is kept among the earlier drafts.
pub(super) fn edit(text: &str) {
    change(|drafts| drafts.begin(text));
    address::go_to(&Link::to(Route::Author).fragment());
}
