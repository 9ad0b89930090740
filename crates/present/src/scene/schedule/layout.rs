//! Where times and rows fall in the Gantt chart, and what lies under a point.

use std::ops::Range;

use lockstep_coflow::explore::{Lanes, Timeline};

use super::view::View;
use super::window::Window;
use crate::scene::geometry::{Point, Rect, rect};

const AXIS_HEIGHT: f64 = 26.0;
pub(super) const RIGHT_MARGIN: f64 = 12.0;
const BOTTOM_MARGIN: f64 = 2.0;
const CORE_HEADER: f64 = 22.0;
/// The one group of coflows has no title.
const COFLOWS_HEADER: f64 = 4.0;

const GUTTER_PADDING: f64 = 10.0;
const GUTTER_PER_LETTER: f64 = 6.8;
const FEWEST_GUTTER_LETTERS: usize = 5;
const MOST_GUTTER_LETTERS: usize = 14;
/// The longest word that goes before a port's label, with its space.
const PORT_PREFIX_LETTERS: usize = 4;
const MOST_LABELS_MEASURED: usize = 999;

const TALL_PITCH: f64 = 16.0;
const WIDEST_PITCH: f64 = 52.0;
/// In device pixels.
const NARROWEST_PITCH: f64 = 0.25;
/// Rows that are closer than this have no gap between their bars.
const LEAST_PITCH_WITH_GAP: f64 = 3.0;
const BAR_SHARE: f64 = 0.78;

/// Puts a height that is exactly on a row's edge just below that edge.
const NUDGE: f64 = 0.01;
/// How far to the side of a circuit the pointer may be.
const HIT_SLACK: f64 = 3.0;
const SELECTED_HIT_SLACK: f64 = 2.0;
/// Circuits that are fewer pixels apart than this are drawn as one stretch.
const LEAST_VISIBLE_GAP: f64 = 2.0;

pub struct Layout {
    pub axis: Rect,
    pub plot: Rect,
    pub window: Window,
    /// One group for each core, or one of all the coflows.
    pub groups: usize,
    pub rows_per_group: usize,
    /// From the top of one row to the top of the next.
    pub pitch: f64,
    /// The height of a row's bars.
    pub bar: f64,
    /// The room above each group, for its title.
    pub header: f64,
    pub scroll: f64,
    pub most_scroll: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hit {
    Circuit(usize),
    Coflow(usize),
}

impl Layout {
    pub fn new(view: &View, size: Point) -> Layout {
        let timeline = view.timeline;
        let (groups, rows_per_group, header) = match view.rows.side() {
            Some(side) => (
                timeline.network.cores(),
                timeline.ports(side).len(),
                CORE_HEADER,
            ),
            None => (1, timeline.order.len(), COFLOWS_HEADER),
        };
        let header = snap(view, header * view.scale);

        let gutter = gutter_width(view);
        let width = snap(view, (size.x - gutter - RIGHT_MARGIN).max(1.0));
        let mut plot = rect(gutter, 0.0, width, snap(view, size.y));
        let axis = plot.cut_top(snap(view, AXIS_HEIGHT * view.scale));

        let room_for_rows = plot.height - groups as f64 * header - BOTTOM_MARGIN;
        let pitch = row_pitch(view, room_for_rows / (groups * rows_per_group) as f64);
        let bar = if pitch < LEAST_PITCH_WITH_GAP {
            pitch
        } else {
            snap(view, BAR_SHARE * pitch)
        };

        let full_height = groups as f64 * (header + rows_per_group as f64 * pitch);
        let most_scroll = (full_height - plot.height).max(0.0);
        let scroll = snap(view, view.scroll.clamp(0.0, most_scroll));
        Layout {
            axis,
            plot,
            window: view.window,
            groups,
            rows_per_group,
            pitch,
            bar,
            header,
            scroll,
            most_scroll,
        }
    }

    /// Times outside the window fall on the plot's edges.
    pub fn x(&self, time: f64) -> f64 {
        let share = (time - self.window.from) / self.window.span();
        self.plot.at(share.clamp(0.0, 1.0), 0.0).x
    }

    pub fn share(&self, x: f64) -> f64 {
        (x - self.plot.x) / self.plot.width
    }

    pub fn time(&self, x: f64) -> f64 {
        self.window.from + self.share(x) * self.window.span()
    }

    pub fn shows(&self, time: f64) -> bool {
        (self.window.from..=self.window.to).contains(&time)
    }

    /// Rows are numbered on through the groups.
    pub fn top(&self, row: usize) -> f64 {
        let headers_above = row / self.rows_per_group + 1;
        self.plot.y - self.scroll + headers_above as f64 * self.header + row as f64 * self.pitch
    }

    /// The visible part of a row's bar between two times.
    pub(crate) fn bar_of(&self, row: usize, from: f64, to: f64) -> Rect {
        let top = self.top(row).max(self.plot.y);
        let bottom = (self.top(row) + self.bar).min(self.plot.bottom());
        rect(self.x(from), top, self.x(to) - self.x(from), bottom - top)
    }

    /// How many rows start above `y`.
    fn rows_above(&self, y: f64) -> usize {
        let down = y - self.plot.y + self.scroll;
        let group_height = self.header + self.rows_per_group as f64 * self.pitch;
        let group = ((down / group_height) as usize).min(self.groups - 1);

        let below_header = down - group as f64 * group_height - self.header;
        let in_group = (below_header / self.pitch).ceil() as usize;
        group * self.rows_per_group + in_group.min(self.rows_per_group)
    }

    pub(crate) fn visible_rows(&self) -> Range<usize> {
        self.rows_above(self.plot.y - self.bar + NUDGE)..self.rows_above(self.plot.bottom())
    }

    fn row_at(&self, at: Point) -> Option<usize> {
        let row = self.rows_above(at.y + NUDGE).checked_sub(1)?;
        let is_on_it = at.y < self.top(row) + self.pitch && self.plot.contains(at);
        is_on_it.then_some(row)
    }

    pub fn hit(&self, view: &View, at: Point) -> Option<Hit> {
        let timeline = view.timeline;
        let row = self.row_at(at)?;
        let Some(side) = view.rows.side() else {
            return Some(Hit::Coflow(timeline.order[row] as usize));
        };

        // A circuit thinner than the pointer can still be hit, and a selected one first.
        let time = self.time(at.x);
        let near = |lanes: &Lanes, slack: f64| {
            let from = self.time(at.x - slack);
            let to = self.time(at.x + slack).next_up();
            let circuits = timeline.within(lanes.row(row), from, to);
            let ended = circuits.partition_point(|&circuit| timeline.end[circuit as usize] <= time);
            let circuit = circuits.get(ended).or(circuits.last())?;
            Some(Hit::Circuit(*circuit as usize))
        };
        view.selection
            .and_then(|selection| near(&selection.own[side as usize], SELECTED_HIT_SLACK))
            .or_else(|| near(&timeline.lanes[side as usize], HIT_SLACK))
    }

    /// The stretches of time that `circuits` cover, joined where no gap would be seen. `reach`
    /// gives the latest end up to each of them.
    ///
    /// It skips ahead by searching, so its work goes by the pixels and not by the circuits.
    pub(crate) fn stretches(
        &self,
        timeline: &Timeline,
        circuits: &[u32],
        reach: impl Fn(usize) -> f64,
    ) -> Vec<(f64, f64)> {
        let starting_before = |time: f64| {
            circuits.partition_point(|&circuit| timeline.start[circuit as usize] < time)
        };
        let gap = LEAST_VISIBLE_GAP * self.window.span() / self.plot.width;
        let last = starting_before(self.window.to);

        let mut stretches: Vec<(f64, f64)> = Vec::new();
        // One that starts before the window may reach into it.
        let mut place = starting_before(self.window.from).saturating_sub(1);
        while place < last {
            let start = timeline.start[circuits[place] as usize];
            place = starting_before(reach(place) + gap).clamp(place + 1, last);
            match stretches.last_mut() {
                Some((_, end)) if start < *end + gap => *end = reach(place - 1),
                _ => stretches.push((start, reach(place - 1))),
            }
        }
        stretches.retain(|&(_, end)| end > self.window.from);
        stretches
    }
}

/// Rounds down to whole device pixels.
fn snap(view: &View, length: f64) -> f64 {
    (length * view.pixel_ratio).floor() / view.pixel_ratio
}

/// The room to the left of the plot, for the labels of the rows.
fn gutter_width(view: &View) -> f64 {
    let longest = match view.rows.side() {
        Some(side) => {
            let labels = view.timeline.ports(side).iter();
            labels.map(|label| label.len() + PORT_PREFIX_LETTERS).max()
        }
        None => {
            let coflows = view.timeline.workload.coflows.iter();
            coflows
                .take(MOST_LABELS_MEASURED)
                .map(|coflow| coflow.label.len())
                .max()
        }
    };

    let letters = longest
        .unwrap_or(0)
        .clamp(FEWEST_GUTTER_LETTERS, MOST_GUTTER_LETTERS);
    let width = letters as f64 * GUTTER_PER_LETTER + GUTTER_PADDING;
    snap(view, width * view.scale)
}

/// `fitting` is the pitch at which the rows would exactly fill the plot.
fn row_pitch(view: &View, fitting: f64) -> f64 {
    let least = if view.tall { TALL_PITCH } else { 0.0 };
    // Whole device pixels, so that all rows are equally high.
    let pitch = snap(view, fitting.clamp(least, WIDEST_PITCH * view.scale));
    if pitch > 0.0 {
        pitch
    } else {
        // A few rows share each line of pixels rather than leave the screen.
        fitting.max(NARROWEST_PITCH / view.pixel_ratio)
    }
}
