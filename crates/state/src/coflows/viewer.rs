//! How the explorer's schedules are being looked at.

use lockstep_coflow::explore::Timeline;
use lockstep_coflow::job::verify::Violation;
use lockstep_coflow::spent::Part;
use lockstep_present::saved::saved_view::{ChartSide, PanelTab, SavedView, TableColumn, TableSort};
use lockstep_present::scene::schedule::layout::Layout;
use lockstep_present::scene::schedule::{Rows, TimeScale, View, Window, violations};
use lockstep_present::text::Lang;

use super::subject::Subject;
use crate::shared::Shared;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewer {
    /// The part that a link keeps.
    pub saved: SavedView,
    /// A row to scroll to, once the chart's layout is known.
    pub row_to_reveal: Option<usize>,
    /// How far across the chart the pointer is, which is where the keys zoom.
    pub pointer_share: Option<f64>,
    pub is_playing: bool,
    /// That of all the charts on the page.
    scale: Shared<TimeScale>,
    most_scroll: f64,
}

/// The stretch of time and the rows that are in view.
impl Viewer {
    pub fn of(saved: SavedView) -> Viewer {
        Viewer {
            saved,
            ..Viewer::default()
        }
    }

    /// New settings can end the schedule before the window begins.
    pub fn fit_to(&mut self, subject: &Subject) {
        self.scale = Shared(subject.encoding.scale.clone());
        self.saved
            .window
            .take_if(|window| window.from >= self.scale.end);
    }

    /// Only a layout knows how far there is to scroll.
    pub fn fit_rows_to(&mut self, layout: &Layout) {
        self.most_scroll = layout.most_scroll;
        self.scroll_by(0.0);
    }

    pub fn window(&self) -> Window {
        match self.saved.window {
            Some(window) => window.fitted(&self.scale),
            None => Window::whole(&self.scale),
        }
    }

    fn show(&mut self, window: Window) {
        self.saved.window = (window != Window::whole(&self.scale)).then_some(window);
    }

    pub fn show_all(&mut self) {
        self.saved.window = None;
    }

    /// The time that is `share` of the way across stays where it is.
    pub fn zoom(&mut self, factor: f64, share: f64) {
        self.show(
            self.window()
                .zoomed(factor, share.clamp(0.0, 1.0), &self.scale),
        );
    }

    pub fn zoom_at_pointer(&mut self, factor: f64) {
        self.zoom(factor, self.pointer_share.unwrap_or(0.5));
    }

    /// By a share of the window.
    pub fn pan(&mut self, share: f64) {
        self.show(self.window().panned(share, &self.scale));
    }

    /// On what is `share` of the way along the whole schedule.
    pub fn centre_on(&mut self, share: f64) {
        self.show(self.window().centred(share, &self.scale));
    }

    pub fn frame(&mut self, from: f64, to: f64) {
        let inside = Window {
            from: from.max(0.0),
            to: to.min(self.scale.end),
        };
        self.show(inside.framed(&self.scale));
    }

    pub fn scroll_by(&mut self, pixels: f64) {
        self.saved.scroll = (self.saved.scroll + pixels).clamp(0.0, self.most_scroll);
    }

    /// Scrolls the row that is waiting for it to the middle of the chart.
    pub fn reveal_row(&mut self, layout: &Layout) {
        if let Some(row) = self.row_to_reveal.take() {
            self.scroll_by(layout.top(row) - layout.plot.centre().y);
        }
    }

    pub fn set_rows(&mut self, rows: Rows) {
        self.saved.rows = rows;
        self.saved.scroll = 0.0;
    }

    pub fn set_tall(&mut self, tall: bool) {
        self.saved.tall = tall;
        self.saved.scroll = 0.0;
    }

    /// With what does not show in a chart left out, so that changing it repaints none.
    pub fn as_painted(&self) -> Viewer {
        let saved = SavedView {
            tab: None,
            sort: None,
            versus_sort: None,
            ..self.saved.clone()
        };
        Viewer {
            scale: self.scale.clone(),
            ..Viewer::of(saved)
        }
    }

    pub fn view<'a>(&self, subject: &'a Subject, lang: Lang) -> View<'a> {
        View {
            selection: subject.selection.as_deref(),
            violations: &subject.explored.violations,
            window: self.window(),
            rows: self.saved.rows,
            tall: self.saved.tall,
            scroll: self.saved.scroll,
            cursor: self.saved.cursor,
            ..View::whole(&subject.explored.timeline, &subject.encoding, lang)
        }
    }
}

/// The side panel, and the ways from it to the chart.
impl Viewer {
    /// Unless one was chosen, it is the one that goes with what is being pointed at.
    pub fn tab(&self, has_rival: bool) -> PanelTab {
        match self.saved.tab {
            Some(tab) if has_rival || tab != PanelTab::Versus => tab,
            _ if self.saved.selected.is_some() => PanelTab::Coflows,
            _ if self.saved.cursor.is_some() => PanelTab::Switches,
            _ if has_rival => PanelTab::Versus,
            _ => PanelTab::Summary,
        }
    }

    /// The side panel turns to the coflow, unless it shows the switches, which mark it too.
    pub fn select(&mut self, label: Option<&str>) {
        let shows_switches = self.tab(false) == PanelTab::Switches;
        self.saved.selected = label.map(String::from);
        if label.is_none() {
            return;
        }

        if shows_switches {
            self.saved.tab = Some(PanelTab::Switches);
        } else {
            self.saved.tab.take_if(|tab| *tab != PanelTab::Coflows);
        }
    }

    /// Selects it, in the schedule of `subject`, and frames it.
    pub fn go_to_coflow(&mut self, subject: &Subject, coflow: usize) {
        let timeline = &subject.explored.timeline;
        self.saved.selected = Some(timeline.label_of(coflow).into());
        self.saved.tab = None;
        self.saved.side = subject.side;
        self.frame_coflow(timeline, coflow);
    }

    /// The table of coflows, with those first that one kind of waiting cost most.
    pub fn list_by(&mut self, side: ChartSide, part: Part) {
        self.saved.selected = None;
        self.saved.tab = Some(PanelTab::Coflows);
        self.saved.side = side;
        self.saved.sort = Some(TableSort::descending(TableColumn::of_part(part)));
    }

    /// From its release to its end, with the row of its last circuit in view.
    pub fn frame_coflow(&mut self, timeline: &Timeline, coflow: usize) {
        self.row_to_reveal = match self.saved.rows.side() {
            Some(side) => {
                let last_circuit = timeline.last_circuit_of(coflow);
                last_circuit.map(|circuit| timeline.row_of(side, circuit))
            }
            None => Some(timeline.rank[coflow] as usize),
        };

        let life = timeline.life_of(coflow);
        self.frame(life.start, life.end);
    }

    /// Close up, with the circuits just before it.
    pub fn frame_last_circuit(&mut self, timeline: &Timeline, coflow: usize) {
        const LENGTHS_BEFORE: f64 = 6.0;
        const LENGTHS_AFTER: f64 = 1.5;

        let Some(circuit) = timeline.last_circuit_of(coflow) else {
            return;
        };
        if self.saved.rows == Rows::Coflows {
            self.set_rows(Rows::Ingress);
        }
        self.frame_coflow(timeline, coflow);

        let start = timeline.start[circuit];
        let end = timeline.end[circuit];
        let from = (start - LENGTHS_BEFORE * (end - start)).max(timeline.life_of(coflow).start);
        self.frame(from, end + LENGTHS_AFTER * (end - start));
    }

    /// In rows where it can be seen. A flow that has no circuit is shown by its coflow.
    pub fn frame_violation(&mut self, subject: &Subject, violation: &Violation) {
        const DELTAS_EACH_WAY: f64 = 6.0;
        /// For where δ is zero.
        const LEAST_SHARE_EACH_WAY: f64 = 1e-5;

        let timeline = &subject.explored.timeline;
        let spot = violation.spot;
        let rows = violations::rows_for(timeline, violation, self.saved.rows);
        if rows != self.saved.rows {
            self.set_rows(rows);
        }

        let delta = timeline.network.delta;
        let reach = (DELTAS_EACH_WAY * delta).max(LEAST_SHARE_EACH_WAY * self.scale.end);
        self.frame(spot.time - reach, spot.time + reach);

        let lacks_a_circuit = violation.lines.is_empty();
        let coflow = spot.coflow.filter(|_| lacks_a_circuit);
        self.saved.selected = coflow.map(|coflow| timeline.label_of(coflow).into());
        self.saved.cursor = Some(spot.time.max(0.0));
        self.saved.tab = Some(PanelTab::Versus);
        self.row_to_reveal = violations::row_of(timeline, rows, spot);
    }
}

/// The time cursor.
impl Viewer {
    /// How far across the window it is.
    pub fn cursor_share(&self) -> f64 {
        let share_at = |time| self.window().share_at(time, &self.scale);
        self.saved.cursor.map_or(0.0, share_at)
    }

    /// The time that is `share` of the way across the window.
    pub fn time_at(&self, share: f64) -> f64 {
        self.window().time_at(share, &self.scale)
    }

    pub fn put_cursor(&mut self, share: f64) {
        self.saved.cursor = Some(self.time_at(share.clamp(0.0, 1.0)));
    }

    /// One tick of playing, which stops at the window's end and starts again from its start. It
    /// keeps an even pace along the axis, and so hurries through idle time that is folded.
    pub fn advance_cursor(&mut self) {
        /// At 30 a second, the window takes 15 s.
        const TICKS_TO_CROSS: f64 = 450.0;

        let inside = Some(self.cursor_share()).filter(|share| (0.0..1.0).contains(share));
        let next = inside.unwrap_or(0.0) + 1.0 / TICKS_TO_CROSS;
        self.put_cursor(next);
        self.is_playing = next < 1.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn showing(from: f64, to: f64) -> Viewer {
        let saved = SavedView {
            window: Some(Window { from, to }),
            ..SavedView::default()
        };
        Viewer {
            scale: Shared::new(TimeScale::linear(100.0)),
            ..Viewer::of(saved)
        }
    }

    #[test]
    fn zooming_keeps_the_time_under_the_pointer_and_ends_at_the_whole() {
        let mut viewer = showing(20.0, 60.0);
        viewer.zoom(2.0, 0.25);
        assert_eq!(viewer.saved.window, showing(25.0, 45.0).saved.window);

        viewer.zoom(0.01, 0.5);
        assert_eq!(viewer.saved.window, None);
    }

    #[test]
    fn playing_stops_at_the_end_of_the_window() {
        let mut viewer = showing(20.0, 60.0);
        viewer.saved.cursor = Some(59.99);
        viewer.advance_cursor();

        assert_eq!(viewer.saved.cursor, Some(60.0));
        assert!(!viewer.is_playing);
    }

    #[test]
    fn closing_a_coflow_goes_back_to_the_tab_that_led_to_it() {
        let mut viewer = Viewer::default();
        let tabs_around_a_selection = |viewer: &mut Viewer| {
            [Some("a"), None].map(|label| {
                viewer.select(label);
                viewer.tab(true)
            })
        };
        assert_eq!(
            tabs_around_a_selection(&mut viewer),
            [PanelTab::Coflows, PanelTab::Versus]
        );

        for tab in [PanelTab::Coflows, PanelTab::Switches] {
            viewer.saved.tab = Some(tab);
            assert_eq!(tabs_around_a_selection(&mut viewer), [tab, tab]);
        }
    }
}
