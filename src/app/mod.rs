//! The Yew front end. It draws and takes input. What a page remembers is in `lockstep_state`, and
//! every algorithm runs in a worker.

mod browser;
mod canvas;
mod chart_card;
mod coflows;
mod controls;
mod figure;
mod help;
mod home;
mod hooks;
mod icons;
mod lessons;
mod prelude;
mod root;
mod routes;
mod saving;
mod scrubber;
mod sections;
mod share;
mod shell;
mod sorting;
mod teaching;
mod top_bar;
mod transport;
mod writing;

/// Mounts the app on the page's body, in place of what is there.
pub fn run_app() {
    yew::Renderer::<root::Root>::new().render();
}
