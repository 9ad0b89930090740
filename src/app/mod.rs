//! The Yew front end. It draws and takes input; the engine runs in workers.

mod address;
mod browser;
mod canvas;
mod chart_card;
mod coflows;
mod controls;
mod download;
mod figure;
mod handover;
mod home;
mod hooks;
mod icons;
mod playback;
mod pool;
mod routes;
mod screen;
mod share;
mod shell;
mod sorting;
mod teaching;
mod top_bar;
mod transport;
pub(crate) mod worker;

/// Mounts the app on the page's body.
pub fn run_app() {
    handover::mount(routes::every_page);
}

/// Mounts the home page and the sorting page alone, which hand over to the whole app when another is wanted.
pub fn run_first_pages() {
    handover::mount(routes::first_pages);
}

/// What nearly every component names.
mod prelude {
    pub(super) use std::rc::Rc;

    pub(super) use yew::prelude::*;

    pub(super) use super::controls::*;
    pub(super) use super::hooks::*;
    pub(super) use super::icons::{Icon, icon};
    pub(super) use super::shell::{PageProps, use_shell};
    pub(super) use crate::saved::link::Link;
    pub(super) use crate::text::page::shell as common;
    pub(super) use crate::text::{Lang, Phrase, Worded, number};
}
