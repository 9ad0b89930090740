//! Hooks that several pages share.

mod crew;
mod events;
mod jobs;
mod screen;
mod size;
mod store;

pub(super) use crew::use_crew;
pub(super) use events::{use_dropped_files, use_keys, use_pasted_text, use_window_event};
pub(super) use jobs::use_jobs;
pub(super) use screen::{Screen, use_screen};
pub(super) use size::use_size;
pub(super) use store::{Store, use_store};
