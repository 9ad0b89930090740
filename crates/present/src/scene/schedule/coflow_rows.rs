//! A row for each coflow, most urgent first: released, waiting, served, done.

use super::prelude::*;

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout) {
    let (timeline, item) = (view.timeline, scene.on(Layer::Nodes));
    for row in layout.visible_rows() {
        let coflow = timeline.order[row] as usize;
        let (release, done) = (
            timeline.workload.coflows[coflow].release,
            timeline.completions[coflow],
        );
        if done < view.window.from || release > view.window.to {
            continue;
        }
        let colour = view.selection.map_or(colour_of(coflow), |selection| {
            if selection.coflow == coflow {
                ACT
            } else {
                IDLE_FILL
            }
        });
        let life = layout.bar_of(row, release, done);
        item.rect(
            life.at_most(point(life.width, (life.height / 3.0).clamp(0.4, 1.5))),
            0.0,
        )
        .fill(LINK);
        let reach = &timeline.reach[timeline.by_coflow.places(coflow)];
        for (from, to) in layout.stretches(timeline, timeline.by_coflow.row(coflow), |place| {
            reach[place]
        }) {
            let served = layout.bar_of(row, from, to);
            item.rect(
                Rect {
                    width: served.width.max(if colour == ACT { 3.0 } else { 1.5 }),
                    ..served
                },
                0.0,
            )
            .fill(colour);
        }
        if life.height >= 4.0 {
            let radius = (life.height / 2.0).min(4.0);
            if layout.shows(release) {
                item.disc(life.at(0.0, 0.5), radius)
                    .fill(STAGE)
                    .stroke(INK_2, 1.0);
            }
            if layout.shows(done) {
                item.disc(life.at(1.0, 0.5), radius).fill(INK);
            }
        }
    }
}
