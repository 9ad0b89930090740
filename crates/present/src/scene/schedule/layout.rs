//! Where times and rows fall in the Gantt chart.

use std::ops::Range;
use std::rc::Rc;

use lockstep_coflow::explore::Timeline;
use lockstep_common::CompactSort;

use super::look::{MOST_COFLOWS_LABELLED, Track};
use super::time_scale::TimeScale;
use super::view::{Rows, View};
use super::window::Window;
use crate::scene::geometry::{Point, Rect, rect};

const AXIS_HEIGHT: f64 = 26.0;
pub(super) const RIGHT_MARGIN: f64 = 12.0;
const BOTTOM_MARGIN: f64 = 2.0;
const CORE_HEADER: f64 = 22.0;
/// With many cores, their titles take at most this share of the height.
const HEADERS_SHARE: f64 = 0.35;
/// The one group of coflows has no title.
const COFLOWS_HEADER: f64 = 4.0;

pub(super) const TRACK_HEADER: f64 = 22.0;
const GAP_UNDER_TRACK: f64 = 4.0;
/// The track's share of the chart's height, and its limits.
const TRACK_SHARE: f64 = 0.24;
const TRACK_HEIGHTS: Range<f64> = 48.0..220.0;
/// Where each coflow has a lane, the lanes are this high if they fit in this share.
const LANE_HEIGHT: f64 = 20.0;
const LANES_SHARE: f64 = 0.3;

const GUTTER_PADDING: f64 = 10.0;
const GUTTER_PER_LETTER: f64 = 6.8;
const FEWEST_GUTTER_LETTERS: usize = 5;
const MOST_GUTTER_LETTERS: usize = 14;
/// The longest word that goes before a port's label, with its space.
const PORT_PREFIX_LETTERS: usize = 4;
const MOST_LABELS_MEASURED: usize = 999;

const TALL_PITCH: f64 = 16.0;
const WIDEST_PITCH: f64 = 80.0;
/// In device pixels. It bounds the rows that a frame has to measure.
const NARROWEST_PITCH: f64 = 0.25;
/// So few circuits are drawn one by one, however close their rows are.
pub(super) const FEW_CIRCUITS: usize = 600;
/// Rows that are closer than this have no gap between their bars.
const LEAST_PITCH_WITH_GAP: f64 = 3.75;
const BAR_SHARE: f64 = 0.8;

/// Puts a height that is exactly on a row's edge just below that edge.
const NUDGE: f64 = 0.01;
/// Circuits that are fewer pixels apart than this are drawn as one stretch.
const LEAST_VISIBLE_GAP: f64 = 2.0;

pub struct Layout {
    pub axis: Rect,
    /// Without its title. It has no height if there is no track.
    pub track: Rect,
    /// The rows.
    pub plot: Rect,
    pub window: Window,
    scale: Rc<TimeScale>,
    /// The position of the plot's left edge on the scale, and the pixels to each unit from there.
    origin: f64,
    zoom: f64,
    pixel_ratio: f64,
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

impl Layout {
    pub fn new(view: &View, size: Point) -> Layout {
        let timeline = view.timeline;
        let gutter = gutter_width(view);
        let width = view.snap((size.x - gutter - RIGHT_MARGIN).max(1.0));
        let mut plot = rect(gutter, 0.0, width, view.snap(size.y));
        let axis = plot.cut_top(view.snap(AXIS_HEIGHT * view.scale));

        let track_height = view.snap(track_height(view, size.y));
        if track_height > 0.0 {
            plot.cut_top(view.snap(TRACK_HEADER * view.scale));
        }
        let track = plot.cut_top(track_height);
        plot.cut_top(view.snap(GAP_UNDER_TRACK.min(track_height)));

        let (groups, rows_per_group, header) = match view.rows.side() {
            Some(side) => (
                timeline.network.cores(),
                timeline.ports(side).len(),
                CORE_HEADER,
            ),
            None => (1, timeline.order.len(), COFLOWS_HEADER),
        };
        let mut header = header * view.scale;
        if !view.tall {
            header = header.min(HEADERS_SHARE * plot.height / groups as f64);
        }
        let header = view.snap(header);

        let room_for_rows = plot.height - groups as f64 * header - BOTTOM_MARGIN;
        let pitch = row_pitch(view, room_for_rows / (groups * rows_per_group) as f64);
        let full_height = groups as f64 * (header + rows_per_group as f64 * pitch);
        let most_scroll = (full_height - plot.height).max(0.0);

        let (origin, length) = view.window.extent(&view.encoding.scale);
        Layout {
            axis,
            track,
            plot,
            window: view.window,
            scale: view.encoding.scale.clone(),
            origin,
            zoom: width / length,
            pixel_ratio: view.pixel_ratio,
            groups,
            rows_per_group,
            pitch,
            bar: bar_height(view, pitch),
            header,
            scroll: view.snap(view.scroll.clamp(0.0, most_scroll)),
            most_scroll,
        }
    }

    /// Times outside the window fall on the plot's edges.
    pub fn x(&self, time: f64) -> f64 {
        self.x_of_position(self.scale.position(time))
    }

    pub(super) fn x_of_position(&self, position: f64) -> f64 {
        self.plot.x + ((position - self.origin) * self.zoom).clamp(0.0, self.plot.width)
    }

    /// Whether any of the stretch between two positions on the scale is in the window.
    pub(super) fn shows_any_of(&self, positions: &Range<f64>) -> bool {
        positions.end >= self.origin
            && (positions.start - self.origin) * self.zoom <= self.plot.width
    }

    pub fn share(&self, x: f64) -> f64 {
        (x - self.plot.x) / self.plot.width
    }

    pub fn time(&self, x: f64) -> f64 {
        self.scale.time(self.origin + (x - self.plot.x) / self.zoom)
    }

    pub fn shows(&self, time: f64) -> bool {
        (self.window.from..=self.window.to).contains(&time)
    }

    /// The track and the rows together, where a click selects.
    pub fn body(&self) -> Rect {
        let top = self.axis.bottom();
        rect(self.plot.x, top, self.plot.width, self.plot.bottom() - top)
    }

    /// On a whole device pixel. Rows are numbered on through the groups.
    pub fn top(&self, row: usize) -> f64 {
        let headers_above = row / self.rows_per_group + 1;
        let down = headers_above as f64 * self.header + row as f64 * self.pitch;
        self.plot.y - self.scroll + (down * self.pixel_ratio).round() / self.pixel_ratio
    }

    /// Where the last row ends, or the plot if that comes first.
    pub(super) fn foot(&self) -> f64 {
        let last_row = self.groups * self.rows_per_group - 1;
        (self.top(last_row) + self.bar).min(self.plot.bottom())
    }

    /// The visible part of a row's bar between two times.
    pub(super) fn bar_of(&self, row: usize, from: f64, to: f64) -> Rect {
        let top = self.top(row).max(self.plot.y);
        let bottom = (self.top(row) + self.bar).min(self.plot.bottom());
        let left = self.x(from);
        rect(left, top, self.x(to) - left, bottom - top)
    }

    /// The same area on whole device pixels, grown to at least `least` and kept between the edges.
    pub(super) fn crisp(&self, area: Rect, least: Point) -> Rect {
        let snap = |length: f64| (length * self.pixel_ratio).round() / self.pixel_ratio;
        let width = (snap(area.right()) - snap(area.x)).max(snap(least.x));
        let height = (snap(area.bottom()) - snap(area.y)).max(snap(least.y));
        let left = snap(area.x).min(self.plot.right() - width);
        let top = snap(area.y - (least.y - area.height).max(0.0) / 2.0);
        rect(left, top, width, height)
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

    pub(super) fn visible_rows(&self) -> Range<usize> {
        self.rows_above(self.plot.y - self.bar + NUDGE)..self.rows_above(self.plot.bottom())
    }

    /// The row at a height, and then those that start within `slack` of it, nearest first.
    pub(super) fn rows_near(&self, y: f64, slack: f64) -> Vec<usize> {
        let first = self.rows_above(y - slack - self.pitch + NUDGE);
        let mut rows: Vec<_> = (first..self.rows_above(y + slack + NUDGE)).collect();
        let distance = |row: usize| (self.top(row) + self.bar / 2.0 - y).abs();
        rows.order_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        rows
    }

    /// The stretches of time that `circuits` cover, joined where no gap would be seen. `reach`
    /// gives the latest end up to each of them.
    ///
    /// It skips ahead by searching, so its work goes by the pixels and not by the circuits.
    pub(super) fn stretches(
        &self,
        timeline: &Timeline,
        circuits: &[u32],
        reach: impl Fn(usize) -> f64,
    ) -> Vec<(f64, f64)> {
        let starting_before = |time: f64| {
            circuits.partition_point(|&circuit| timeline.start[circuit as usize] < time)
        };
        let a_gap_after = |time: f64| {
            let position = self.scale.position(time) + LEAST_VISIBLE_GAP / self.zoom;
            self.scale.time(position)
        };
        let last = starting_before(self.window.to);

        let mut stretches: Vec<(f64, f64)> = Vec::new();
        // One that starts before the window may reach into it.
        let mut place = starting_before(self.window.from).saturating_sub(1);
        while place < last {
            let start = timeline.start[circuits[place] as usize];
            place = starting_before(a_gap_after(reach(place))).clamp(place + 1, last);
            match stretches.last_mut() {
                Some((_, end)) if start < a_gap_after(*end) => *end = reach(place - 1),
                _ => stretches.push((start, reach(place - 1))),
            }
        }
        stretches.retain(|&(_, end)| end > self.window.from);
        stretches
    }
}

/// Whether each coflow has a lane and a label of its own in the track.
pub(super) fn has_lanes(view: &View) -> bool {
    view.encoding.look.track == Track::Spans && view.timeline.order.len() <= MOST_COFLOWS_LABELLED
}

/// `chart` is the whole chart's height.
pub(super) fn track_height(view: &View, chart: f64) -> f64 {
    let lanes = view.timeline.order.len() as f64;
    match view.encoding.look.track {
        Track::None => 0.0,
        // The rows would say it all again.
        Track::Spans if view.rows == Rows::Coflows => 0.0,
        Track::Spans if has_lanes(view) => {
            (lanes * LANE_HEIGHT * view.scale).min(LANES_SHARE * chart)
        }
        Track::Spans | Track::Slowdown => {
            (TRACK_SHARE * chart).clamp(TRACK_HEIGHTS.start, TRACK_HEIGHTS.end)
        }
    }
}

/// The room to the left of the plot, for the labels of the rows and of the track's lanes.
fn gutter_width(view: &View) -> f64 {
    let letters_of = |label: &String| label.chars().count();
    let mut letters = FEWEST_GUTTER_LETTERS;

    if let Some(side) = view.rows.side() {
        for label in view.timeline.ports(side) {
            letters = letters.max(letters_of(label) + PORT_PREFIX_LETTERS);
        }
    }
    if view.rows == Rows::Coflows || has_lanes(view) {
        let coflows = view.timeline.workload.coflows.iter();
        for coflow in coflows.take(MOST_LABELS_MEASURED) {
            letters = letters.max(letters_of(&coflow.label));
        }
    }

    let width = letters.min(MOST_GUTTER_LETTERS) as f64 * GUTTER_PER_LETTER + GUTTER_PADDING;
    view.snap(width * view.scale)
}

/// `fitting` is the pitch at which the rows would exactly fill the plot.
fn row_pitch(view: &View, fitting: f64) -> f64 {
    let least = if view.tall {
        TALL_PITCH
    } else if view.timeline.len() <= FEW_CIRCUITS {
        f64::EPSILON
    } else {
        // A few rows share each line of pixels rather than leave the screen.
        NARROWEST_PITCH / view.pixel_ratio
    };
    fitting.clamp(least, WIDEST_PITCH * view.scale)
}

/// Whole device pixels, so that all bars are equally high.
fn bar_height(view: &View, pitch: f64) -> f64 {
    let device_pixels = if pitch < LEAST_PITCH_WITH_GAP {
        (pitch * view.pixel_ratio).ceil()
    } else {
        (BAR_SHARE * pitch * view.pixel_ratio).floor()
    };
    device_pixels.max(1.0) / view.pixel_ratio
}
