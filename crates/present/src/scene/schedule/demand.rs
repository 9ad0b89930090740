//! A coflow's demand matrix: ingress ports down, egress ports across.

use std::collections::BTreeSet;

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::explore::{Side, Timeline};

use crate::scene::geometry::{Point, Rect, point, rect};
use crate::scene::mark::{label_stride, shortened, text_width};
use crate::scene::token::{ACT, INK, INK_3, ON_ACT, SUNKEN};
use crate::scene::{Item, Layer, Scene};
use crate::text::{Lang, number};

/// A switch of up to this many ports a side is shown whole, and a larger one only where the coflow
/// uses it.
const MOST_PORTS_SHOWN_WHOLE: usize = 12;
/// More ports than this share cells, each of which shows the largest of its flows.
const MOST_CELLS: usize = 50;

const LEFT_LABELS_WIDTH: f64 = 32.0;
const TOP_LABELS_HEIGHT: f64 = 16.0;
const TOP_LABELS_Y: f64 = 7.0;
const LABEL_SIZE: f64 = 10.0;
const ROOM_PER_LEFT_LABEL: f64 = 12.0;
const ROOM_PER_TOP_LABEL: f64 = 21.0;
/// To the right of the grid and under it.
const MARGIN: f64 = 2.0;

const LARGEST_CELL: Point = point(56.0, 36.0);
const CELL_MARGIN: f64 = 0.5;
const CELL_RADIUS: f64 = 2.0;
/// The shares of a cell's width and height that its volume may take.
const VOLUME_SHARES: Point = point(0.92, 0.7);
const LARGEST_VOLUME_SIZE: f64 = 12.0;
/// A volume that would be written smaller than this is shown by the cell's opacity instead.
const LEAST_VOLUME_SIZE: f64 = 8.0;
const LEAST_OPACITY: f64 = 0.25;
/// In MB. A smaller volume is written with a decimal.
const LEAST_WHOLE_VOLUME: f64 = 10.0;

/// The ring goes round the flow that ends last.
const RING_GAP: f64 = 1.0;
const RING_WIDTH: f64 = 2.0;

pub fn height(timeline: &Timeline, selection: &Selection) -> usize {
    const ROOM_PER_ROW: usize = 30;
    const ROOM_FOR_LABELS: usize = 20;
    const MOST_HEIGHT: usize = 250;

    let rows = ShownPorts::of(timeline, selection, Side::Ingress);
    (rows.ports.len() * ROOM_PER_ROW + ROOM_FOR_LABELS).min(MOST_HEIGHT)
}

pub fn draw(timeline: &Timeline, selection: &Selection, lang: Lang, size: Point) -> Scene {
    let mut scene = Scene::new(size);
    let grid = DemandGrid::new(timeline, selection, size);

    let volumes = grid.volumes(selection);
    let largest = volumes.iter().copied().fold(0.0, f64::max);
    let columns = grid.columns.cells;
    for (index, &volume) in volumes.iter().enumerate() {
        let cell = grid.cell(index / columns, index % columns);
        draw_cell(scene.on(Layer::Nodes), cell, volume, largest, lang);
    }

    let item = scene.on(Layer::Outlines);
    if let Some(wait) = &selection.wait {
        let ingress = timeline.port_of(Side::Ingress, wait.last);
        let egress = timeline.port_of(Side::Egress, wait.last);
        let cell = grid.cell(grid.rows.cell_of(ingress), grid.columns.cell_of(egress));
        let ring = cell.inset(-RING_GAP, -RING_GAP);
        item.rect(ring, CELL_RADIUS + RING_GAP)
            .stroke(INK, RING_WIDTH);
    }
    grid.draw_left_labels(item, timeline.ports(Side::Ingress));
    grid.draw_top_labels(item, timeline.ports(Side::Egress));
    scene
}

fn draw_cell(item: &mut Item, cell: Rect, volume: f64, largest: f64, lang: Lang) {
    let has_flow = volume > 0.0;
    item.rect(cell, CELL_RADIUS)
        .fill(if has_flow { ACT } else { SUNKEN });
    if !has_flow {
        return;
    }

    let decimals = usize::from(volume < LEAST_WHOLE_VOLUME);
    let text = number::fixed(volume, decimals, lang);
    let size = (VOLUME_SHARES.x * cell.width / text_width(&text, 1.0))
        .min(VOLUME_SHARES.y * cell.height)
        .min(LARGEST_VOLUME_SIZE);
    if size >= LEAST_VOLUME_SIZE {
        item.text(cell.centre(), text, size, ON_ACT).bold();
    } else {
        item.opacity = LEAST_OPACITY + (1.0 - LEAST_OPACITY) * (volume / largest).sqrt();
    }
    item.tooltip = Some(format!("{} MB", number::brief(volume, lang)).into());
}

/// The ports of one side that are in the matrix, and how they are dealt to its rows or columns.
struct ShownPorts {
    /// In rising order.
    ports: Vec<usize>,
    per_cell: usize,
    cells: usize,
}

impl ShownPorts {
    fn of(timeline: &Timeline, selection: &Selection, side: Side) -> ShownPorts {
        let port_on_side = |&(ingress, egress): &(usize, usize)| match side {
            Side::Ingress => ingress,
            Side::Egress => egress,
        };
        let used: BTreeSet<_> = selection.demand.keys().map(port_on_side).collect();
        let count = timeline.ports(side).len();
        let ports: Vec<_> = (0..count)
            .filter(|port| count <= MOST_PORTS_SHOWN_WHOLE || used.contains(port))
            .collect();

        let per_cell = ports.len().div_ceil(MOST_CELLS).max(1);
        let cells = ports.len().div_ceil(per_cell).max(1);
        ShownPorts {
            ports,
            per_cell,
            cells,
        }
    }

    fn cell_of(&self, port: usize) -> usize {
        self.ports.binary_search(&port).unwrap_or(0) / self.per_cell
    }

    /// Every `stride`th cell, with the first of its ports.
    fn labelled(&self, stride: usize) -> impl Iterator<Item = (usize, usize)> {
        let first_ports = self.ports.iter().copied().step_by(self.per_cell);
        first_ports.enumerate().step_by(stride)
    }
}

struct DemandGrid {
    area: Rect,
    rows: ShownPorts,
    columns: ShownPorts,
}

impl DemandGrid {
    fn new(timeline: &Timeline, selection: &Selection, size: Point) -> DemandGrid {
        let rows = ShownPorts::of(timeline, selection, Side::Ingress);
        let columns = ShownPorts::of(timeline, selection, Side::Egress);

        let room = size - point(LEFT_LABELS_WIDTH + MARGIN, TOP_LABELS_HEIGHT + MARGIN);
        let width = room.x.min(columns.cells as f64 * LARGEST_CELL.x);
        let height = room.y.min(rows.cells as f64 * LARGEST_CELL.y);
        DemandGrid {
            area: rect(LEFT_LABELS_WIDTH, TOP_LABELS_HEIGHT, width, height),
            rows,
            columns,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        self.area
            .row(row, self.rows.cells)
            .column(column, self.columns.cells)
            .inset(CELL_MARGIN, CELL_MARGIN)
    }

    /// What each cell shows, row by row.
    fn volumes(&self, selection: &Selection) -> Vec<f64> {
        let mut volumes = vec![0.0; self.rows.cells * self.columns.cells];
        for (&(ingress, egress), &size) in &selection.demand {
            let row = self.rows.cell_of(ingress);
            let column = self.columns.cell_of(egress);
            let index = row * self.columns.cells + column;
            volumes[index] = size.max(volumes[index]);
        }
        volumes
    }

    fn draw_left_labels(&self, item: &mut Item, labels: &[String]) {
        let pitch = self.area.height / self.rows.cells as f64;
        let stride = label_stride(ROOM_PER_LEFT_LABEL, pitch);
        for (row, port) in self.rows.labelled(stride) {
            let at = point(0.0, self.cell(row, 0).centre().y);
            let label = shortened(&labels[port], LABEL_SIZE, LEFT_LABELS_WIDTH);
            item.text(at, label, LABEL_SIZE, INK_3).mono().start();
        }
    }

    fn draw_top_labels(&self, item: &mut Item, labels: &[String]) {
        let columns = self.columns.cells as f64;
        let stride = label_stride(ROOM_PER_TOP_LABEL, self.area.width / columns);
        let room = stride as f64 * self.area.width / columns;
        for (column, port) in self.columns.labelled(stride) {
            let at = point(self.cell(0, column).centre().x, TOP_LABELS_Y);
            let label = shortened(&labels[port], LABEL_SIZE, room);
            item.text(at, label, LABEL_SIZE, INK_3).mono();
        }
    }
}
