//! The Gantt chart: a track of coflows, and a group of rows for each core, on one time axis.

use lockstep_coflow::explore::Side;
use lockstep_coflow::job::explored::Explored;

use super::encoding::Encoding;
use super::frame::LABEL_MARGIN;
use super::layout::{FEW_CIRCUITS, Layout};
use super::view::View;
use super::{bars, coflow_rows, frame, highlights, labels, raster, track, violations};
use crate::scene::geometry::{Point, point};
use crate::scene::token::INK_3;
use crate::scene::{Layer, Scene};
use crate::text::Lang;
use crate::text::page::coflows as words;

/// Past this many circuits in view, or past a few with thinner bars than this, rows are drawn as
/// pixels.
const MOST_SHAPES: usize = 3500;
const THINNEST_SHAPE: f64 = 4.0;

pub fn draw(view: &View, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let layout = Layout::new(view, size);

    track::draw(&mut scene, view, &layout);
    match view.rows.side() {
        Some(side) => draw_ports(&mut scene, view, &layout, side),
        None => coflow_rows::draw(&mut scene, view, &layout),
    }
    violations::draw(&mut scene, view, &layout);
    let circuits = view.timeline.circuits_by_core();
    let track_title = track::title(view, &layout);
    frame::draw(&mut scene, view, &layout, &circuits, track_title);
    scene
}

fn draw_ports(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let are_thin = layout.bar < THINNEST_SHAPE;
    let most_shapes = if are_thin { FEW_CIRCUITS } else { MOST_SHAPES };
    let lanes = &view.timeline.lanes[side as usize];
    let is_dense = bars::in_view(view, layout, lanes)
        .nth(most_shapes)
        .is_some();

    if is_dense {
        raster::draw(scene, view, layout, side);
    } else {
        bars::draw(scene, view, layout, side);
        highlights::draw_over_bars(scene, view, layout, side);
    }
    if is_dense || are_thin {
        highlights::draw_over_thin_rows(scene, view, layout, side);
    }
    labels::draw(scene, view, layout, side);
}

pub const THUMBNAIL_SIZE: Point = point(272.0, 200.0);

/// The bars alone, for the home page.
pub fn thumbnail(explored: &Explored, lang: Lang) -> Scene {
    /// The chart is laid out with room for an axis, which is then pushed off the top.
    const UNCROPPED_SIZE: Point = point(272.0, 226.0);
    const SHIFT: Point = point(10.0, -36.0);
    const NAME_SIZE: f64 = 10.5;

    let encoding = Encoding::plain(explored);
    let view = View::whole(&explored.timeline, &encoding, lang);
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
