//! The whole schedule in a strip: each core's ports in use, the selection, and the window in view.

use super::axis;
use super::view::View;
use super::window::Window;
use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{label_stride, text_width};
use crate::scene::token::{ACT, IDLE_FILL, INK, INK_3};
use crate::scene::{Item, Layer, Scene};
use crate::text::number;
use crate::text::page::coflows as words;

const LEFT_MARGIN: f64 = 56.0;
const RIGHT_MARGIN: f64 = 12.0;
const TOP_MARGIN: f64 = 3.0;
const BOTTOM_MARGIN: f64 = 19.0;

/// With more cores than this, their lanes touch.
const MOST_SPACED_CORES: usize = 6;
const LANE_MARGIN: f64 = 1.0;
/// Any use at all fills this share of a lane's height.
const LEAST_USAGE_SHOWN: f64 = 0.08;
/// How much wider than its bin the selection is drawn, on each side.
const PRESENCE_SPREAD: f64 = 0.4;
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

/// `end` is the end of the longest schedule on the page.
pub fn draw(view: &View, end: f64, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let item = scene.on(Layer::Nodes);
    let minimap = Minimap {
        view,
        track: track(size),
        end,
    };

    for core in 0..view.timeline.usage.len() {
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
    end: f64,
}

impl Minimap<'_> {
    fn x(&self, time: f64) -> f64 {
        self.track.at(time / self.end, 0.0).x
    }

    fn draw_core(&self, item: &mut Item, core: usize) {
        let timeline = self.view.timeline;
        let cores = timeline.usage.len();
        let margin = if cores > MOST_SPACED_CORES {
            0.0
        } else {
            LANE_MARGIN
        };
        let mut lane = self.track.row(core, cores).inset(0.0, margin);
        lane.width = self.x(timeline.makespan) - self.track.x;

        let usage = &timeline.usage[core];
        item.polygon(usage_outline(usage, lane), IDLE_FILL);

        if let Some(selection) = self.view.selection {
            for (bin, &is_present) in selection.presence[core].iter().enumerate() {
                if is_present {
                    let column = lane.column(bin, usage.len()).inset(-PRESENCE_SPREAD, 0.0);
                    item.rect(column, 0.0).fill(ACT);
                }
            }
        }

        let stride = label_stride(ROOM_PER_NAME, self.track.height / cores as f64);
        if core.is_multiple_of(stride) {
            let name = words::core_name(core, self.view.lang);
            item.text(point(0.0, lane.centre().y), name, NAME_SIZE, INK_3)
                .start();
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
        let last = format!("{} ms", number::brief(self.end, lang));
        let start_of_last = self.track.right() - text_width(&last, TIME_SIZE);

        let whole = Window {
            from: 0.0,
            to: self.end,
        };
        for (time, label) in axis::ticks(whole, self.track.width, TIME_SIZE, lang) {
            let x = self.x(time);
            let end_of_label = x + text_width(&label, TIME_SIZE) / 2.0;
            if end_of_label + GAP_BEFORE_LAST_TIME < start_of_last {
                item.text(point(x, y), label, TIME_SIZE, INK_3);
            }
        }
        item.text(point(self.track.right(), y), last, TIME_SIZE, INK_3)
            .end();
    }
}

/// A step for each bin, closed along the foot of the lane.
fn usage_outline(usage: &[f32], lane: Rect) -> Vec<Point> {
    let mut outline = Vec::with_capacity(2 * usage.len() + 2);
    for (bin, &share) in usage.iter().enumerate() {
        let filled = if share > 0.0 {
            f64::from(share).max(LEAST_USAGE_SHOWN)
        } else {
            0.0
        };
        let column = lane.column(bin, usage.len());
        outline.extend([column.at(0.0, 1.0 - filled), column.at(1.0, 1.0 - filled)]);
    }
    outline.extend([lane.at(1.0, 1.0), lane.at(0.0, 1.0)]);
    outline
}
