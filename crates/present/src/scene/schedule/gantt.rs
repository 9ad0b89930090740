//! The Gantt chart: a group of rows for each core on one time axis.

use super::prelude::*;
use super::{Rows, axis, bars, coflow_rows, legend, raster};

/// Past this many circuits in view, rows are drawn as pixels.
const MOST_SHAPES: usize = 3500;

pub fn draw(view: &View, size: Point) -> Scene {
    let (mut scene, layout) = (Scene::new(size), Layout::new(view, size));
    match view.rows.side() {
        None => coflow_rows::draw(&mut scene, view, &layout),
        Some(side)
            if layout.bar < 4.0
                || bars::in_view(view, &layout, &view.timeline.lanes[side as usize])
                    .nth(MOST_SHAPES)
                    .is_some() =>
        {
            raster::draw(&mut scene, view, &layout, side);
            bars::point_out_selection(&mut scene, view, &layout, side);
        }
        Some(side) => {
            bars::draw(&mut scene, view, &layout, side);
            bars::draw_selection(&mut scene, view, &layout, side);
        }
    }
    draw_violations(&mut scene, view, &layout);
    draw_frame(&mut scene, view, &layout);
    scene
}

/// The axis, the titles of the groups, the labels of the rows, and the scroll bar.
pub(super) fn draw_frame(scene: &mut Scene, view: &View, layout: &Layout) {
    axis::draw(scene, view, layout);
    let (timeline, plot, item, size) = (
        view.timeline,
        layout.plot,
        scene.on(Layer::Outlines),
        11.0 * view.scale,
    );
    let is_inside = |y: f64| y > plot.y + 0.4 * size && y < plot.bottom() - 0.4 * size;
    let stride = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500]
        .into_iter()
        .find(|&stride| {
            stride as f64 * layout.pitch > 1.05 * size + if stride > 1 { 4.0 } else { 0.0 }
        })
        .unwrap_or(1000);
    for row in layout.visible_rows() {
        let (place, y) = (
            row % layout.rows_per_group,
            layout.top(row) + layout.bar / 2.0,
        );
        let y = if place == 0 {
            y.max(layout.top(row) + 0.4 * size)
        } else {
            y
        };
        if place % stride == 0 && is_inside(y) {
            let (name, is_selected) = match view.rows.side() {
                Some(side) => (
                    words::port_name(side, &timeline.ports(side)[place], view.lang),
                    stride == 1
                        && view.selection.is_some_and(|selection| {
                            !selection.own[side as usize].row(row).is_empty()
                        }),
                ),
                None => (
                    timeline.label_of(timeline.order[row] as usize).into(),
                    view.selection
                        .is_some_and(|it| it.coflow == timeline.order[row] as usize),
                ),
            };
            item.text(
                point(0.0, y),
                shortened(&name, size, plot.x - 6.0),
                size,
                if is_selected { ACT } else { INK_3 },
            )
            .mono()
            .bold_if(is_selected)
            .start();
        }
    }
    for core in (0..layout.groups).filter(|_| view.rows != Rows::Coflows) {
        let rows = core * layout.rows_per_group..(core + 1) * layout.rows_per_group;
        // While a group's rows are in view, so is its title.
        let y = (layout.top(rows.start) - 0.5 * layout.header)
            .max((plot.y + 0.5 * layout.header).min(layout.top(rows.end - 1) - layout.header));
        if is_inside(y) {
            let (lanes, name) = (
                &timeline.lanes[view.rows as usize],
                words::core_name(core, view.lang),
            );
            let facts = words::core_facts(
                timeline.network.rates[core],
                lanes.places(rows.end - 1).end - lanes.places(rows.start).start,
                view.lang,
            );
            let (size, indent) = (
                12.0 * view.scale,
                text_width(&name, 12.0 * view.scale) + 8.0,
            );
            item.rect(
                rect(
                    0.0,
                    y - 0.7 * size,
                    indent + text_width(&facts, size),
                    1.4 * size,
                ),
                3.0,
            )
            .fill(STAGE);
            item.text(point(0.0, y), name, size, INK).bold().start();
            item.text(point(indent, y), facts, size, INK_3).start();
        }
    }
    if layout.most_scroll > 0.0 {
        let height = (plot.height * plot.height / (plot.height + layout.most_scroll)).max(20.0);
        let top = plot.y + (plot.height - height) * layout.scroll / layout.most_scroll;
        item.rect(rect(plot.right() + 5.0, top, 5.0, height), 2.5)
            .fill(LINK);
    }
}

/// The row and the time of a violation, if it has a place.
pub fn place_of(
    view: &View,
    violation: &lockstep_coflow::job::verify::Violation,
) -> Option<(usize, f64)> {
    let (timeline, [coflow, ingress, egress]) = (view.timeline, violation.labels.as_ref()?);
    let row = match view.rows.side() {
        Some(side) => {
            let port = timeline
                .ports(side)
                .iter()
                .position(|label| label == [ingress, egress][side as usize])?;
            usize::from(violation.core?) * timeline.ports(side).len() + port
        }
        None => {
            timeline.rank[timeline
                .workload
                .coflows
                .iter()
                .position(|known| known.label == *coflow)?] as usize
        }
    };
    Some((row, violation.time?))
}

fn draw_violations(scene: &mut Scene, view: &View, layout: &Layout) {
    let item = scene.on(Layer::Tags);
    let in_window = view
        .violations
        .iter()
        .filter(|violation| violation.time.is_some_and(|time| layout.shows(time)));
    for (row, time) in in_window
        .filter_map(|violation| place_of(view, violation))
        .filter(|(row, _)| layout.visible_rows().contains(row))
    {
        cross(item, layout.bar_of(row, time, time).centre());
    }
}

pub(super) fn cross(item: &mut Item, centre: Point) {
    item.disc(centre, 7.0).fill(ERROR).stroke(STAGE, 1.5);
    for way in [point(3.0, 3.0), point(3.0, -3.0)] {
        item.line([centre - way, centre + way], STAGE, 1.6);
    }
}

/// The charts side by side, each under its title, with the legend: a figure that stands alone.
pub fn for_saving(views: &[(String, View)], caption: &str) -> Scene {
    let (timeline, rows) = (views[0].1.timeline, views[0].1.rows);
    let rows = rows.side().map_or(timeline.order.len(), |side| {
        timeline.lanes[side as usize].rows()
    }) as f64;
    // Every row is in it, with a pixel at least, up to a height that viewers can still open.
    let height = (rows * 22.0).min(540.0).max(rows.min(4000.0))
        + 30.0
        + 22.0 * timeline.network.cores() as f64;
    let size = point(if views.len() > 1 { 640.0 } else { 960.0 }, height);
    let mut scene = Scene::new(point(
        (size.x + 24.0) * views.len() as f64 + 8.0,
        size.y + 110.0,
    ));
    for (nth, (title, view)) in views.iter().enumerate() {
        let (left, view) = (
            16.0 + (size.x + 24.0) * nth as f64,
            View {
                theme: Theme::Light,
                pixel_ratio: 2.0,
                tall: false,
                scroll: 0.0,
                ..*view
            },
        );
        scene
            .on(Layer::Tags)
            .text(point(left, 20.0), shortened(title, 12.0, size.x), 13.0, INK)
            .bold()
            .start();
        scene.place(draw(&view, size), point(left, 54.0));
        scene.place(legend::draw(&view, size.x), point(left, size.y + 64.0));
    }
    let caption = shortened(caption, 11.0, scene.size.x - 32.0);
    scene
        .on(Layer::Tags)
        .text(point(16.0, 39.0), caption, 12.0, INK_2)
        .start();
    scene
}

/// The bars alone, for the home page.
pub fn thumbnail(timeline: &Timeline, lang: Lang) -> Scene {
    let (size, view) = (point(272.0, 226.0), View::whole(timeline, lang));
    let (mut scene, layout) = (Scene::new(size), Layout::new(&view, size));
    bars::draw(&mut scene, &view, &layout, Side::Ingress);
    for core in 0..layout.groups {
        let y = layout.top(core * layout.rows_per_group)
            + layout.pitch * layout.rows_per_group as f64 / 2.0;
        scene
            .on(Layer::Tags)
            .text(
                point(layout.plot.x - 6.0, y),
                words::core_name(core, lang),
                10.5,
                INK_3,
            )
            .end();
    }
    let mut cropped = Scene::new(point(272.0, 200.0));
    cropped.place(scene, point(10.0, -36.0));
    cropped
}
