//! The whole schedule in a strip: each core's ports in use, the selection, and the window in view.

use std::ops::Range;

use super::ticks::Ruler;
use super::view::View;
use super::window::Window;
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{label_stride, text_width};
use crate::scene::token::{ACT, INK, INK_3, LINK};
use crate::scene::{Item, Layer, Scene};
use crate::text::page::coflows as words;
use crate::text::time::duration;

const LEFT_MARGIN: f64 = 56.0;
const RIGHT_MARGIN: f64 = 12.0;
const TOP_MARGIN: f64 = 3.0;
const BOTTOM_MARGIN: f64 = 19.0;

/// With more cores than this, their lanes touch.
const MOST_SPACED_CORES: usize = 6;
const LANE_MARGIN: f64 = 1.0;
const COLUMN_WIDTH: f64 = 2.0;
/// Any use at all is drawn this high.
const LEAST_USAGE_HEIGHT: f64 = 3.0;
const NAME_SIZE: f64 = 10.5;
const ROOM_PER_NAME: f64 = 10.0;

const LEAST_WINDOW_WIDTH: f64 = 3.0;
const WINDOW_EXTRA_HEIGHT: f64 = 3.0;
const WINDOW_RADIUS: f64 = 3.0;
const WINDOW_OUTLINE: f64 = 1.6;

const TIME_SIZE: f64 = 11.0;
/// From the track down to the middle of the times.
const TIME_DROP: f64 = 11.0;
const GAP_BEFORE_LAST_TIME: f64 = 8.0;

/// The part that stands for time zero to the end.
pub fn track(size: Point) -> Rect {
    let width = size.x - (LEFT_MARGIN + RIGHT_MARGIN);
    let height = size.y - (TOP_MARGIN + BOTTOM_MARGIN);
    rect(LEFT_MARGIN, TOP_MARGIN, width, height)
}

pub fn draw(view: &View, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let item = scene.on(Layer::Nodes);
    let minimap = Minimap {
        view,
        track: track(size),
        whole: Window::whole(&view.encoding.scale),
    };

    for core in 0..view.timeline.network.cores() {
        minimap.draw_core(item, core);
    }
    minimap.draw_window(item);
    if let Some(time) = view.cursor {
        minimap.draw_cursor(item, time);
    }
    minimap.draw_times(item);
    scene
}

struct Minimap<'a> {
    view: &'a View<'a>,
    track: Rect,
    whole: Window,
}

impl Minimap<'_> {
    fn x(&self, time: f64) -> f64 {
        let share = self.whole.share_at(time, &self.view.encoding.scale);
        self.track.at(share.clamp(0.0, 1.0), 0.0).x
    }

    fn draw_core(&self, item: &mut Item, core: usize) {
        let view = self.view;
        let cores = view.timeline.network.cores();
        let margin = if cores > MOST_SPACED_CORES {
            0.0
        } else {
            LANE_MARGIN
        };
        let lane = self.track.row(core, cores).inset(0.0, margin);

        let usage = &view.encoding.usage(view.timeline)[core];
        item.polygon(self.usage_outline(usage, lane), LINK);
        if let Some(selection) = view.selection {
            self.draw_presence(item, &selection.presence[core], lane);
        }

        let stride = label_stride(ROOM_PER_NAME, self.track.height / cores as f64);
        if core.is_multiple_of(stride) {
            let name = words::core_name(core, view.lang);
            item.text(point(0.0, lane.centre().y), name, NAME_SIZE, INK_3)
                .start();
        }
    }

    /// A step for each column, on whole device pixels, closed along the foot of the lane.
    fn usage_outline(&self, bins: &[Option<f64>], lane: Rect) -> Vec<Point> {
        let snapped = |at: Point| point(self.view.snap(at.x), self.view.snap(at.y));
        let columns = ((lane.width / COLUMN_WIDTH) as usize).clamp(1, bins.len());
        let least = (LEAST_USAGE_HEIGHT / lane.height).min(1.0);

        let mut outline = vec![snapped(lane.at(0.0, 1.0))];
        for nth in 0..columns {
            let bins = &bins[nth * bins.len() / columns..(nth + 1) * bins.len() / columns];
            let total = bins.iter().flatten().copied().reduce(|a, b| a + b);
            let filled = total.map_or(0.0, |total| (total / bins.len() as f64).clamp(least, 1.0));

            let column = lane.column(nth, columns);
            let [left, right] = [0.0, 1.0].map(|across| snapped(column.at(across, 1.0 - filled)));
            match &mut outline[..] {
                [_, .., last] if last.y == left.y => *last = right,
                _ => outline.extend([left, right]),
            }
        }
        outline.push(snapped(lane.at(1.0, 1.0)));
        outline
    }

    /// It skips ahead by searching, since a coflow may have thousands of stretches to a pixel.
    fn draw_presence(&self, item: &mut Item, mut stretches: &[Range<f64>], lane: Rect) {
        while let Some(first) = stretches.first() {
            let left = self.view.snap(self.x(first.start));
            let joined = stretches.partition_point(|next| self.x(next.start) < left + COLUMN_WIDTH);
            let (drawn, rest) = stretches.split_at(joined.max(1));

            let right = self.view.snap(self.x(drawn[drawn.len() - 1].end));
            let width = (right - left).max(COLUMN_WIDTH);
            item.rect(rect(left, lane.y, width, lane.height), 0.0)
                .fill(ACT);
            stretches = rest;
        }
    }

    fn draw_window(&self, item: &mut Item) {
        let left = self.x(self.view.window.from);
        let right = self.x(self.view.window.to);
        let centre = point(left.midpoint(right), self.track.centre().y);
        let width = (right - left).max(LEAST_WINDOW_WIDTH);
        let height = self.track.height + WINDOW_EXTRA_HEIGHT;

        let outline = Rect::around(centre, point(width, height));
        item.rect(outline, WINDOW_RADIUS)
            .stroke(INK, WINDOW_OUTLINE);
    }

    fn draw_cursor(&self, item: &mut Item, time: f64) {
        let x = self.x(time);
        let ends = [point(x, self.track.y), point(x, self.track.bottom())];
        item.line(ends, INK, 1.0);
    }

    fn draw_times(&self, item: &mut Item) {
        let lang = self.view.lang;
        let y = self.track.bottom() + TIME_DROP;
        let last = duration(self.whole.to, lang);
        let start_of_last = self.track.right() - text_width(&last, TIME_SIZE);

        let ruler = Ruler {
            window: self.whole,
            scale: &self.view.encoding.scale,
            width: self.track.width,
            text_size: TIME_SIZE,
            lang,
        };
        for tick in ruler.ticks() {
            let x = self.track.x + tick.offset;
            let end_of_label = x + text_width(&tick.label, TIME_SIZE) / 2.0;
            if end_of_label + GAP_BEFORE_LAST_TIME < start_of_last {
                item.text(point(x, y), tick.label, TIME_SIZE, INK_3);
            }
        }
        item.text(point(self.track.right(), y), last, TIME_SIZE, INK_3)
            .end();
    }
}
