//! Each core as a switch at one instant: ingress ports above, egress ports below, and the circuits between them.

use super::prelude::*;

pub fn draw(view: &View, time: f64, size: Point) -> Scene {
    let (mut scene, timeline) = (Scene::new(size), view.timeline);
    let cores = timeline.network.cores();
    for core in 0..cores {
        let mut area = Rect::of_size(size).row(core, cores).inset(1.0, 5.0);
        let circuits: Vec<_> = timeline.at(core, time).collect();
        let reconfiguring = circuits
            .iter()
            .filter(|&&circuit| time < timeline.ready(circuit))
            .count();
        let (title, item) = (area.cut_top(20.0), scene.on(Layer::Nodes));
        item.text(
            title.at(0.0, 0.4),
            words::core_name(core, view.lang),
            12.0,
            INK,
        )
        .bold()
        .start();
        item.text(
            title.at(1.0, 0.4),
            words::switch_state(circuits.len() - reconfiguring, reconfiguring, view.lang),
            11.5,
            INK_3,
        )
        .end();
        let (names, labels) = (
            area.cut_left(28.0),
            [area.cut_top(15.0), area.cut_bottom(15.0)],
        );
        item.rect(area, 4.0).fill(SUNKEN);
        let spot = |side: Side, port: usize| {
            area.column(port, timeline.ports(side).len())
                .at(0.5, side as usize as f64)
        };
        for circuit in circuits {
            let coflow = timeline.coflow[circuit] as usize;
            let colour = view.selection.map_or(colour_of(coflow), |selection| {
                if selection.coflow == coflow {
                    ACT
                } else {
                    LINK
                }
            });
            let (ends, is_ready) = (
                SIDES.map(|side| spot(side, timeline.port_of(side, circuit))),
                time >= timeline.ready(circuit),
            );
            let width =
                (area.width / timeline.ports(Side::Ingress).len() as f64 / 3.0).clamp(0.9, 2.6);
            item.line(ends, colour, if is_ready { width } else { 0.6 * width })
                .dashed_if(!is_ready);
        }
        for (side, strip) in SIDES.into_iter().zip(labels) {
            let (ports, y) = (
                timeline.ports(side),
                strip.at(0.0, 0.35 + 0.3 * side as usize as f64).y,
            );
            let pitch = area.width / ports.len() as f64;
            let stride = label_stride(
                ports
                    .iter()
                    .map(|label| mono_width(label, 10.0))
                    .fold(0.0, f64::max)
                    .min(44.0)
                    + 5.0,
                pitch,
            );
            item.text(
                point(names.x, y),
                words::port_name(side, "", view.lang),
                10.0,
                INK_3,
            )
            .mono()
            .start();
            for (port, label) in ports.iter().enumerate() {
                if pitch >= 7.0 {
                    item.disc(spot(side, port), 2.8)
                        .fill(STAGE)
                        .stroke(NODE_EDGE, 1.0);
                }
                if port % stride == 0 {
                    item.text(
                        point(spot(side, port).x, y),
                        shortened(label, 10.0, 46.0),
                        10.0,
                        INK_3,
                    )
                    .mono();
                }
            }
        }
    }
    scene
}
