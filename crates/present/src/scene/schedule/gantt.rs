//! The Gantt chart: a group of rows for each core on one time axis.

use lockstep_coflow::explore::{Side, Timeline};

use super::frame::LABEL_MARGIN;
use super::layout::Layout;
use super::view::View;
use super::{bars, coflow_rows, frame, highlights, legend, raster, violations};
use crate::scene::geometry::{Point, point};
use crate::scene::mark::shortened;
use crate::scene::token::{INK, INK_2, INK_3, Theme};
use crate::scene::{Layer, Scene};
use crate::text::Lang;
use crate::text::page::coflows as words;

pub use super::violations::place_of;

/// Past this many circuits in view, or with thinner bars than this, rows are drawn as pixels.
const MOST_SHAPES: usize = 3500;
const THINNEST_SHAPE: f64 = 4.0;

pub fn draw(view: &View, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let layout = Layout::new(view, size);

    match view.rows.side() {
        None => coflow_rows::draw(&mut scene, view, &layout),
        Some(side) if is_too_dense_for_shapes(view, &layout, side) => {
            raster::draw(&mut scene, view, &layout, side);
            highlights::draw_over_raster(&mut scene, view, &layout, side);
        }
        Some(side) => {
            bars::draw(&mut scene, view, &layout, side);
            highlights::draw_over_bars(&mut scene, view, &layout, side);
        }
    }
    violations::draw(&mut scene, view, &layout);
    frame::draw(&mut scene, view, &layout);
    scene
}

fn is_too_dense_for_shapes(view: &View, layout: &Layout, side: Side) -> bool {
    let lanes = &view.timeline.lanes[side as usize];
    layout.bar < THINNEST_SHAPE
        || bars::in_view(view, layout, lanes)
            .nth(MOST_SHAPES)
            .is_some()
}

/// The charts side by side, each under its title, with the legend: a figure that stands alone.
pub fn for_saving(views: &[(String, View)], caption: &str) -> Scene {
    const MARGIN: f64 = 16.0;
    const CHART_GAP: f64 = 24.0;
    const TITLE_Y: f64 = 20.0;
    const TITLE_SIZE: f64 = 13.0;
    const CAPTION_Y: f64 = 39.0;
    const CAPTION_SIZE: f64 = 12.0;
    const CHART_TOP: f64 = 54.0;
    const LEGEND_GAP: f64 = 10.0;
    /// From the foot of the charts to the foot of the picture.
    const FOOTER_HEIGHT: f64 = 56.0;
    const PIXEL_RATIO: f64 = 2.0;
    /// The title and the caption are shortened as if their text were this much smaller.
    const SHORTENING_SLACK: f64 = 1.0;

    let size = saved_chart_size(views);
    let pitch = size.x + CHART_GAP;
    let width = pitch * views.len() as f64 + (2.0 * MARGIN - CHART_GAP);
    let mut scene = Scene::new(point(width, size.y + (CHART_TOP + FOOTER_HEIGHT)));

    for (nth, (title, view)) in views.iter().enumerate() {
        let left = MARGIN + pitch * nth as f64;
        let title = shortened(title, TITLE_SIZE - SHORTENING_SLACK, size.x);
        scene
            .on(Layer::Tags)
            .text(point(left, TITLE_Y), title, TITLE_SIZE, INK)
            .bold()
            .start();

        let view = View {
            theme: Theme::Light,
            pixel_ratio: PIXEL_RATIO,
            tall: false,
            scroll: 0.0,
            ..*view
        };
        let legend_top = size.y + (CHART_TOP + LEGEND_GAP);
        scene.place(draw(&view, size), point(left, CHART_TOP));
        scene.place(legend::draw(&view, size.x), point(left, legend_top));
    }

    let room = width - 2.0 * MARGIN;
    let caption = shortened(caption, CAPTION_SIZE - SHORTENING_SLACK, room);
    scene
        .on(Layer::Tags)
        .text(point(MARGIN, CAPTION_Y), caption, CAPTION_SIZE, INK_2)
        .start();
    scene
}

fn saved_chart_size(views: &[(String, View)]) -> Point {
    const WIDTH_ALONE: f64 = 960.0;
    const WIDTH_SIDE_BY_SIDE: f64 = 640.0;
    const ROOM_PER_ROW: f64 = 22.0;
    const ROOM_PER_CORE: f64 = 22.0;
    const ROOM_FOR_AXIS: f64 = 30.0;
    const USUAL_MOST_HEIGHT: f64 = 540.0;
    const MOST_HEIGHT: f64 = 4000.0;

    let (_, first) = &views[0];
    let timeline = first.timeline;
    let rows = match first.rows.side() {
        Some(side) => timeline.lanes[side as usize].rows() as f64,
        None => timeline.order.len() as f64,
    };

    // Every row is in it, with a pixel at least, up to a height that viewers can still open.
    let comfortable = (rows * ROOM_PER_ROW).min(USUAL_MOST_HEIGHT);
    let rows_height = comfortable.max(rows.min(MOST_HEIGHT));
    let height = rows_height + ROOM_FOR_AXIS + ROOM_PER_CORE * timeline.network.cores() as f64;
    let width = if views.len() > 1 {
        WIDTH_SIDE_BY_SIDE
    } else {
        WIDTH_ALONE
    };
    point(width, height)
}

pub const THUMBNAIL_SIZE: Point = point(272.0, 200.0);

/// The bars alone, for the home page.
pub fn thumbnail(timeline: &Timeline, lang: Lang) -> Scene {
    /// The chart is laid out with room for an axis, which is then pushed off the top.
    const UNCROPPED_SIZE: Point = point(272.0, 226.0);
    const SHIFT: Point = point(10.0, -36.0);
    const NAME_SIZE: f64 = 10.5;

    let view = View::whole(timeline, lang);
    let layout = Layout::new(&view, UNCROPPED_SIZE);
    let mut scene = Scene::new(UNCROPPED_SIZE);
    bars::draw(&mut scene, &view, &layout, Side::Ingress);

    let group_height = layout.pitch * layout.rows_per_group as f64;
    for core in 0..layout.groups {
        let middle = layout.top(core * layout.rows_per_group) + group_height / 2.0;
        let at = point(layout.plot.x - LABEL_MARGIN, middle);
        let name = words::core_name(core, lang);
        scene.on(Layer::Tags).text(at, name, NAME_SIZE, INK_3).end();
    }

    let mut cropped = Scene::new(THUMBNAIL_SIZE);
    cropped.place(scene, SHIFT);
    cropped
}
