//! A coflow's demand matrix: ingress ports down, egress ports across.

use super::prelude::*;
use lockstep_coflow::explore::selection::Selection;

/// More ports than this share cells, each of which shows the largest of its flows.
const MOST_CELLS: usize = 50;

/// A small switch is shown whole, and a large one only where this coflow uses it.
fn shown_ports(timeline: &Timeline, selection: &Selection, side: Side) -> Vec<usize> {
    let used: std::collections::BTreeSet<_> = selection
        .demand
        .keys()
        .map(|pair| [pair.0, pair.1][side as usize])
        .collect();
    (0..timeline.ports(side).len())
        .filter(|port| timeline.ports(side).len() <= 12 || used.contains(port))
        .collect()
}

pub fn height(timeline: &Timeline, selection: &Selection) -> usize {
    (shown_ports(timeline, selection, Side::Ingress).len() * 30 + 20).min(250)
}

pub fn draw(timeline: &Timeline, selection: &Selection, lang: Lang, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let (ports, per_cell) = (
        SIDES.map(|side| shown_ports(timeline, selection, side)),
        |ports: &[usize]| ports.len().div_ceil(MOST_CELLS).max(1),
    );
    let [rows, columns] = ports
        .each_ref()
        .map(|ports| ports.len().div_ceil(per_cell(ports)).max(1));
    let place = |side: usize, port: usize| {
        ports[side].binary_search(&port).unwrap_or(0) / per_cell(&ports[side])
    };
    let mut grid = rect(32.0, 16.0, size.x - 34.0, size.y - 18.0);
    grid = rect(
        grid.x,
        grid.y,
        grid.width.min(columns as f64 * 56.0),
        grid.height.min(rows as f64 * 36.0),
    );
    let mut volumes = vec![0.0; rows * columns];
    for (&(ingress, egress), &size) in &selection.demand {
        let volume = &mut volumes[place(0, ingress) * columns + place(1, egress)];
        *volume = size.max(*volume);
    }
    let largest = volumes.iter().copied().fold(0.0, f64::max);
    let cell =
        |row: usize, column: usize| grid.row(row, rows).column(column, columns).inset(0.5, 0.5);
    for (index, &volume) in volumes.iter().enumerate() {
        let (cell, item, text) = (
            cell(index / columns, index % columns),
            scene.on(Layer::Nodes),
            number::fixed(volume, usize::from(volume < 10.0), lang),
        );
        item.rect(cell, 2.0)
            .fill(if volume > 0.0 { ACT } else { SUNKEN });
        let size = (0.92 * cell.width / text_width(&text, 1.0))
            .min(0.7 * cell.height)
            .min(12.0);
        if volume > 0.0 && size >= 8.0 {
            item.text(cell.centre(), &text, size, ON_ACT).bold();
        } else if volume > 0.0 {
            item.opacity = 0.25 + 0.75 * (volume / largest).sqrt();
        }
        item.tooltip = (volume > 0.0).then(|| format!("{} MB", number::brief(volume, lang)).into());
    }
    let item = scene.on(Layer::Outlines);
    if let Some(wait) = &selection.wait {
        let [row, column] =
            SIDES.map(|side| place(side as usize, timeline.port_of(side, wait.last)));
        item.rect(cell(row, column).inset(-1.0, -1.0), 3.0)
            .stroke(INK, 2.0);
    }
    let label = |side: usize, place: usize| {
        &timeline.ports(SIDES[side])[ports[side][place * per_cell(&ports[side])]]
    };
    for row in (0..rows)
        .step_by(label_stride(12.0, grid.height / rows as f64))
        .filter(|_| !ports[0].is_empty())
    {
        item.text(
            point(0.0, cell(row, 0).centre().y),
            shortened(label(0, row), 10.0, 32.0),
            10.0,
            INK_3,
        )
        .mono()
        .start();
    }
    let stride = label_stride(21.0, grid.width / columns as f64);
    for column in (0..columns)
        .step_by(stride)
        .filter(|_| !ports[1].is_empty())
    {
        let room = stride as f64 * grid.width / columns as f64;
        item.text(
            point(cell(0, column).centre().x, 7.0),
            shortened(label(1, column), 10.0, room),
            10.0,
            INK_3,
        )
        .mono();
    }
    scene
}
