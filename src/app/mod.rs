//! The Yew front end. It draws and takes input; the engine runs in workers.

mod address;
mod browser;
mod canvas;
mod coflows;
mod controls;
mod download;
mod figure;
mod home;
mod hooks;
mod icons;
mod playback;
mod pool;
mod share;
mod shell;
mod sorting;
mod teaching;
mod top_bar;
mod transport;
pub(crate) mod worker;

/// Mounts the app on the page's body.
pub fn run_app() {
    yew::Renderer::<shell::App>::new().render();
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
