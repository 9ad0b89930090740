//! How the explorer's schedules are being looked at.

use lockstep_coflow::explore::Timeline;
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::verify::Violation;
use lockstep_present::saved::coflow_link::SavedView;
use lockstep_present::scene::schedule::layout::Layout;
use lockstep_present::scene::schedule::{Rows, View, Window, gantt};
use lockstep_present::text::Lang;

use crate::shared::Shared;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum PanelTab {
    #[default]
    Summary,
    Coflows,
    Switches,
    Versus,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewer {
    /// The part that a link keeps.
    pub saved: SavedView,
    pub scroll: f64,
    /// A row to scroll to, once the chart's layout is known.
    pub row_to_reveal: Option<usize>,
    /// How far across the chart the pointer is, which is where the keys zoom.
    pub pointer_share: Option<f64>,
    pub tab: PanelTab,
    /// Of two schedules, the one that the side panel describes.
    pub side: usize,
    pub is_playing: bool,
    /// When the longest schedule on the page ends.
    pub end: f64,
}

/// A schedule on the page, with its share of the selection.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub name: String,
    /// 0 for the schedule, and 1 for its rival.
    pub side: usize,
    pub explored: Shared<Explored>,
    pub selection: Option<Shared<Selection>>,
}

impl Viewer {
    /// The side panel opens on whatever the link points at.
    pub fn of(saved: SavedView) -> Viewer {
        let tab = if saved.selected.is_some() {
            PanelTab::Coflows
        } else if saved.cursor.is_some() {
            PanelTab::Switches
        } else {
            PanelTab::Summary
        };
        Viewer {
            saved,
            tab,
            ..Viewer::default()
        }
    }

    /// New settings can end the schedule before the window begins.
    pub fn fit_to(&mut self, end: f64) {
        self.end = end;
        self.saved.window.take_if(|(from, _)| *from >= end);
    }

    pub fn window(&self) -> Window {
        let (from, to) = self.saved.window.unwrap_or((0.0, self.end));
        Window::within(from, to - from, self.end)
    }

    fn show(&mut self, window: Window) {
        self.saved.window = (window.span() < self.end).then_some((window.from, window.to));
    }

    pub fn show_all(&mut self) {
        self.saved.window = None;
    }

    /// The time that is `share` of the way across stays where it is.
    pub fn zoom(&mut self, factor: f64, share: f64) {
        self.show(
            self.window()
                .zoomed(factor, share.clamp(0.0, 1.0), self.end),
        );
    }

    pub fn zoom_at_pointer(&mut self, factor: f64) {
        self.zoom(factor, self.pointer_share.unwrap_or(0.5));
    }

    /// By a share of the window.
    pub fn pan(&mut self, share: f64) {
        self.show(self.window().panned(share, self.end));
    }

    pub fn centre_on(&mut self, time: f64) {
        let span = self.window().span();
        self.show(Window::within(time - span / 2.0, span, self.end));
    }

    pub fn frame(&mut self, from: f64, to: f64) {
        self.show(Window::framing(from, to, self.end));
    }

    /// From its release to its end, with the row of its last circuit in view.
    pub fn frame_coflow(&mut self, timeline: &Timeline, coflow: usize) {
        let last_circuit = timeline.by_coflow.row(coflow).last();
        self.row_to_reveal = match self.saved.rows.side() {
            Some(side) => last_circuit.map(|&circuit| timeline.row_of(side, circuit as usize)),
            None => Some(timeline.rank[coflow] as usize),
        };

        let done = timeline.completions[coflow];
        self.frame(timeline.workload.coflows[coflow].release.min(done), done);
    }

    /// Does nothing for a violation that is at no place in the chart.
    pub fn frame_violation(&mut self, subject: &Subject, violation: &Violation, lang: Lang) {
        const DELTAS_EACH_WAY: f64 = 6.0;
        /// For where δ is zero.
        const LEAST_SHARE_EACH_WAY: f64 = 1e-5;

        let Some((row, time)) = gantt::place_of(&self.view(subject, lang), violation) else {
            return;
        };
        let delta = subject.explored.timeline.network.delta;
        let reach = (DELTAS_EACH_WAY * delta).max(LEAST_SHARE_EACH_WAY * self.end);

        self.frame(time - reach, time + reach);
        self.saved.cursor = Some(time);
        self.row_to_reveal = Some(row);
    }

    /// Scrolls the row that is waiting for it to the middle of the chart.
    pub fn reveal_row(&mut self, layout: &Layout) {
        if let Some(row) = self.row_to_reveal.take() {
            self.scroll = layout.scroll + layout.top(row) - layout.plot.centre().y;
        }
    }

    pub fn set_rows(&mut self, rows: Rows) {
        self.saved.rows = rows;
        self.scroll = 0.0;
    }

    pub fn select(&mut self, label: Option<&str>) {
        self.saved.selected = label.map(String::from);
        if label.is_some() && self.tab == PanelTab::Summary {
            self.tab = PanelTab::Coflows;
        }
    }

    /// One tick of playing, which stops at the window's end and starts again from its start.
    pub fn advance_cursor(&mut self) {
        /// At 30 a second, the window takes 15 s.
        const TICKS_TO_CROSS: f64 = 450.0;

        let window = self.window();
        let inside = self
            .saved
            .cursor
            .filter(|time| (window.from..window.to).contains(time));
        let next = (inside.unwrap_or(window.from) + window.span() / TICKS_TO_CROSS).min(window.to);

        self.saved.cursor = Some(next);
        self.is_playing = next < window.to;
    }

    /// With what does not show in a chart left out, so that changing it repaints none.
    pub fn as_painted(&self) -> Viewer {
        Viewer {
            pointer_share: None,
            tab: PanelTab::default(),
            is_playing: false,
            ..self.clone()
        }
    }

    pub fn view<'a>(&self, subject: &'a Subject, lang: Lang) -> View<'a> {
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

#[cfg(test)]
mod tests {
    use super::*;

    fn showing(from: f64, to: f64) -> Viewer {
        let mut viewer = Viewer::of(SavedView {
            window: Some((from, to)),
            ..SavedView::default()
        });
        viewer.fit_to(100.0);
        viewer
    }

    #[test]
    fn zooming_keeps_the_time_under_the_pointer_and_ends_at_the_whole() {
        let mut viewer = showing(20.0, 60.0);
        viewer.zoom(2.0, 0.25);
        assert_eq!(viewer.saved.window, Some((25.0, 45.0)));

        viewer.zoom(0.01, 0.5);
        assert_eq!(viewer.saved.window, None);
    }

    #[test]
    fn a_window_past_the_end_of_a_shorter_schedule_is_given_up() {
        let mut viewer = showing(20.0, 60.0);
        viewer.fit_to(10.0);

        assert_eq!(
            viewer.window(),
            Window {
                from: 0.0,
                to: 10.0
            }
        );
    }

    #[test]
    fn playing_stops_at_the_end_of_the_window() {
        let mut viewer = showing(20.0, 60.0);
        viewer.saved.cursor = Some(59.99);
        viewer.advance_cursor();

        assert_eq!(viewer.saved.cursor, Some(60.0));
        assert!(!viewer.is_playing);
    }
}
