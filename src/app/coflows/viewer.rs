//! How the schedule is being looked at, and what each gesture does to that.

use crate::app::prelude::*;
use crate::coflow::explore::Timeline;
use crate::coflow::explore::selection::Selection;
use crate::job::explored::Explored;
use crate::saved::coflow_link::SavedView;
use crate::scene::schedule::{View, Window};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Summary,
    Coflows,
    Switches,
    Versus,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Viewer {
    pub saved: SavedView,
    pub scroll: f64,
    /// A row to scroll to, at the next paint.
    pub reveals: Option<usize>,
    /// How far across the chart the pointer is, which is where the keys zoom.
    pub focus: Option<f64>,
    pub tab: Tab,
    /// Of two schedules, the one that the side panel describes.
    pub side: usize,
    pub is_playing: bool,
    /// When the longest schedule on the page ends.
    pub end: f64,
}

/// A schedule with its share of the selection.
#[derive(Clone, PartialEq)]
pub(super) struct Subject {
    pub name: String,
    pub side: usize,
    pub explored: Shared<Explored>,
    pub selection: Option<Shared<Selection>>,
}

impl Viewer {
    pub(super) fn of(saved: &SavedView) -> Viewer {
        let tab = if saved.selected.is_some() {
            Tab::Coflows
        } else if saved.cursor.is_some() {
            Tab::Switches
        } else {
            Tab::Summary
        };
        Viewer { saved: saved.clone(), tab, ..Viewer::default() }
    }

    pub(super) fn window(&self) -> Window {
        let (from, to) = self.saved.window.unwrap_or((0.0, self.end));
        Window::within(from, to - from, self.end)
    }

    pub(super) fn show(&mut self, window: Window) {
        self.saved.window = (window.span() < self.end).then_some((window.from, window.to));
    }

    pub(super) fn zoom(&mut self, factor: f64, share: f64) {
        self.show(self.window().zoomed(factor, share.clamp(0.0, 1.0), self.end));
    }

    pub(super) fn pan(&mut self, share: f64) {
        self.show(self.window().panned(share, self.end));
    }

    pub(super) fn frame(&mut self, from: f64, to: f64) {
        self.show(Window::framing(from, to, self.end));
    }

    pub(super) fn frame_coflow(&mut self, timeline: &Timeline, coflow: usize) {
        let (done, last) = (timeline.completions[coflow], timeline.by_coflow.row(coflow).last());
        let port_row = self.saved.rows.side().zip(last).map(|(side, &last)| timeline.row_of(side, last as usize));
        self.reveals = port_row.or(Some(timeline.rank[coflow] as usize).filter(|_| self.saved.rows.side().is_none()));
        self.frame(timeline.workload.coflows[coflow].release.min(done), done);
    }

    pub(super) fn select(&mut self, label: Option<&str>) {
        self.saved.selected = label.map(String::from);
        if label.is_some() && self.tab == Tab::Summary {
            self.tab = Tab::Coflows;
        }
    }

    /// Plays the window in about fifteen seconds.
    pub(super) fn advance_cursor(&mut self) {
        let window = self.window();
        let now = self.saved.cursor.filter(|time| (window.from..window.to).contains(time)).unwrap_or(window.from);
        let next = (now + window.span() / 450.0).min(window.to);
        (self.saved.cursor, self.is_playing) = (Some(next), next < window.to);
    }

    pub(super) fn view<'a>(&self, subject: &'a Subject, lang: Lang) -> View<'a> {
        View {
            selection: subject.selection.as_deref(),
            violations: &subject.explored.violations,
            window: self.window(),
            rows: self.saved.rows,
            tall: self.saved.tall,
            scroll: self.scroll,
            cursor: self.saved.cursor,
            ..View::whole(&subject.explored.timeline, lang)
        }
    }
}
