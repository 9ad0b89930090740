//! The whole schedule in a strip: each core's ports in use, the selection, and the window in view.

use super::prelude::*;
use super::{Window, axis};

/// The part that stands for time zero to the end.
pub fn track(size: Point) -> Rect {
    rect(56.0, 3.0, size.x - 68.0, size.y - 22.0)
}

/// `end` is the end of the longest schedule on the page.
pub fn draw(view: &View, end: f64, size: Point) -> Scene {
    let (mut scene, track, timeline) = (Scene::new(size), track(size), view.timeline);
    let (item, cores) = (scene.on(Layer::Nodes), timeline.usage.len());
    let x = |time: f64| track.at(time / end, 0.0).x;
    for (core, usage) in timeline.usage.iter().enumerate() {
        let lane = Rect {
            width: x(timeline.makespan) - track.x,
            ..track
                .row(core, cores)
                .inset(0.0, if cores > 6 { 0.0 } else { 1.0 })
        };
        let top = |(bin, &share): (usize, &f32)| {
            let (column, down) = (
                lane.column(bin, usage.len()),
                if share > 0.0 {
                    1.0 - f64::from(share).max(0.08)
                } else {
                    1.0
                },
            );
            [column.at(0.0, down), column.at(1.0, down)]
        };
        let outline: Vec<_> = usage
            .iter()
            .enumerate()
            .flat_map(top)
            .chain([lane.at(1.0, 1.0), lane.at(0.0, 1.0)])
            .collect();
        item.polygon(outline, IDLE_FILL);
        let present = view.selection.iter().flat_map(|selection| {
            selection.presence[core]
                .iter()
                .enumerate()
                .filter(|bin| *bin.1)
        });
        for (bin, _) in present {
            item.rect(lane.column(bin, usage.len()).inset(-0.4, 0.0), 0.0)
                .fill(ACT);
        }
        if core % label_stride(10.0, track.height / cores as f64) == 0 {
            item.text(
                point(0.0, lane.centre().y),
                words::core_name(core, view.lang),
                10.5,
                INK_3,
            )
            .start();
        }
    }
    let (from, to) = (x(view.window.from), x(view.window.to));
    item.rect(
        Rect::around(
            point(from.midpoint(to), track.centre().y),
            point((to - from).max(3.0), track.height + 3.0),
        ),
        3.0,
    )
    .stroke(INK, 1.6);
    if let Some(time) = view.cursor {
        item.line(
            [point(x(time), track.y), point(x(time), track.bottom())],
            INK,
            1.0,
        );
    }
    let (last, y) = (
        format!("{} ms", number::brief(end, view.lang)),
        track.bottom() + 11.0,
    );
    for (time, label) in axis::ticks(Window { from: 0.0, to: end }, track.width, 11.0, view.lang) {
        if x(time) + text_width(&label, 11.0) / 2.0 + 8.0 < track.right() - text_width(&last, 11.0)
        {
            item.text(point(x(time), y), label, 11.0, INK_3);
        }
    }
    item.text(point(track.right(), y), last, 11.0, INK_3).end();
    scene
}
