//! Where times and rows fall in the Gantt chart, and what lies under a point.

use std::ops::Range;

use super::Window;
use super::prelude::*;

const TALL_PITCH: f64 = 16.0;
const WIDEST_PITCH: f64 = 52.0;

pub struct Layout {
    pub axis: Rect,
    pub plot: Rect,
    pub window: Window,
    /// One group for each core, or one of all the coflows.
    pub groups: usize,
    pub rows_per_group: usize,
    pub pitch: f64,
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
        let (timeline, snap) = (view.timeline, |length: f64| {
            (length * view.pixel_ratio).floor() / view.pixel_ratio
        });
        let (groups, rows_per_group, longest) = match view.rows.side() {
            Some(side) => (
                timeline.network.cores(),
                timeline.ports(side).len(),
                timeline
                    .ports(side)
                    .iter()
                    .map(|label| label.len() + 4)
                    .max(),
            ),
            None => (
                1,
                timeline.order.len(),
                timeline
                    .workload
                    .coflows
                    .iter()
                    .take(999)
                    .map(|coflow| coflow.label.len())
                    .max(),
            ),
        };
        let gutter = snap((longest.unwrap_or(0).clamp(5, 14) as f64 * 6.8 + 10.0) * view.scale);
        let mut plot = rect(
            gutter,
            0.0,
            snap((size.x - gutter - 12.0).max(1.0)),
            snap(size.y),
        );
        let (axis, header) = (
            plot.cut_top(snap(26.0 * view.scale)),
            snap(
                if view.rows.side().is_some() {
                    22.0
                } else {
                    4.0
                } * view.scale,
            ),
        );
        let fitting =
            (plot.height - groups as f64 * header - 2.0) / (groups * rows_per_group) as f64;
        // Whole device pixels, so that all rows are equally high.
        let pitch = snap(fitting.clamp(
            if view.tall { TALL_PITCH } else { 0.0 },
            WIDEST_PITCH * view.scale,
        ));
        // Past that, a few rows share each line of pixels rather than leave the screen.
        let pitch = if pitch > 0.0 {
            pitch
        } else {
            fitting.max(0.25 / view.pixel_ratio)
        };
        let bar = if pitch < 3.0 {
            pitch
        } else {
            snap(0.78 * pitch)
        };
        let most_scroll =
            (groups as f64 * (header + rows_per_group as f64 * pitch) - plot.height).max(0.0);
        let scroll = snap(view.scroll.clamp(0.0, most_scroll));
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
        self.plot
            .at(
                ((time - self.window.from) / self.window.span()).clamp(0.0, 1.0),
                0.0,
            )
            .x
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
        self.plot.y - self.scroll
            + (row / self.rows_per_group + 1) as f64 * self.header
            + row as f64 * self.pitch
    }

    /// The visible part of a row's bar between two times.
    pub fn bar_of(&self, row: usize, from: f64, to: f64) -> Rect {
        let (top, bottom) = (
            self.top(row).max(self.plot.y),
            (self.top(row) + self.bar).min(self.plot.bottom()),
        );
        rect(self.x(from), top, self.x(to) - self.x(from), bottom - top)
    }

    /// How many rows start above `y`.
    fn rows_above(&self, y: f64) -> usize {
        let (down, group_height) = (
            y - self.plot.y + self.scroll,
            self.header + self.rows_per_group as f64 * self.pitch,
        );
        let group = ((down / group_height) as usize).min(self.groups - 1);
        let inside =
            ((down - group as f64 * group_height - self.header) / self.pitch).ceil() as usize;
        group * self.rows_per_group + inside.min(self.rows_per_group)
    }

    pub fn visible_rows(&self) -> Range<usize> {
        self.rows_above(self.plot.y - self.bar + 0.01)..self.rows_above(self.plot.bottom())
    }

    pub fn hit(&self, view: &View, at: Point) -> Option<Hit> {
        let row = self
            .rows_above(at.y + 0.01)
            .checked_sub(1)
            .filter(|&row| at.y < self.top(row) + self.pitch && self.plot.contains(at))?;
        let (timeline, time) = (view.timeline, self.time(at.x));
        let Some(side) = view.rows.side() else {
            return Some(Hit::Coflow(timeline.order[row] as usize));
        };
        // A circuit thinner than the pointer can still be hit, and a selected one first.
        let near = |lanes: &Lanes, slack: f64| {
            let circuits = timeline.within(
                lanes.row(row),
                self.time(at.x - slack),
                self.time(at.x + slack).next_up(),
            );
            let place = circuits.partition_point(|&circuit| timeline.end[circuit as usize] <= time);
            circuits
                .get(place)
                .or(circuits.last())
                .map(|&circuit| Hit::Circuit(circuit as usize))
        };
        let selected = view
            .selection
            .and_then(|selection| near(&selection.own[side as usize], 2.0));
        selected.or_else(|| near(&timeline.lanes[side as usize], 3.0))
    }

    /// The stretches that `circuits` cover, joined where under two pixels apart, in as many searches as there are stretches of
    /// pixels. `reach` gives the latest end up to each of them.
    pub fn stretches(
        &self,
        timeline: &Timeline,
        circuits: &[u32],
        reach: impl Fn(usize) -> f64,
    ) -> Vec<(f64, f64)> {
        let starting_before = |time: f64| {
            circuits.partition_point(|&circuit| timeline.start[circuit as usize] < time)
        };
        let (gap, mut stretches) = (
            2.0 * self.window.span() / self.plot.width,
            Vec::<(f64, f64)>::new(),
        );
        let (mut place, last) = (
            starting_before(self.window.from).saturating_sub(1),
            starting_before(self.window.to),
        );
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
