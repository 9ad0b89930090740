//! The matrix on a coflow's card, with what has been decided of each flow.

use lockstep_coflow::explore::{Side, Timeline};

use super::moment::{DecisionMoment, Known};
use super::view::View;
use crate::scene::Item;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ACT, ACT_WASH, INK, INK_3, LINK, ON_INK, STAGE, SUNKEN};
use crate::text::number;

/// The room for the ports' labels, in cells.
const TOP_LABELS_HEIGHT: f64 = 0.6;
const LEFT_LABELS_WIDTH: f64 = 0.5;
/// The size of a label, as a share of the height of the top ones' strip.
const LABEL_SHARE: f64 = 0.85;
const LARGEST_LABEL: f64 = 11.0;

const CELL_MARGIN: f64 = 1.2;
const CELL_RADIUS: f64 = 3.0;
const MARKED_OUTLINE: f64 = 2.0;
/// The shares of a cell's width and height that its volume may take.
const VOLUME_SHARES: Point = point(0.9, 0.7);
const LARGEST_VOLUME_SIZE: f64 = 18.0;

/// With the room for its labels.
pub(super) fn size_in_cells(rows: f64, columns: f64) -> Point {
    point(columns + LEFT_LABELS_WIDTH, rows + TOP_LABELS_HEIGHT)
}

/// Returns the flows among which a dispatch is about to choose, each with its cell.
pub(super) fn draw(
    item: &mut Item,
    moment: DecisionMoment,
    view: &View,
    coflow: usize,
    area: Rect,
) -> Vec<(usize, Rect)> {
    let workload = &view.timeline.workload;
    let grid = FlowGrid::new(view.timeline, area);
    grid.draw_empty(item, view);

    let is_choosing = moment.known == Known::Before && moment.dispatch_time().is_some();
    let mut candidates = Vec::new();
    for index in workload.coflows[coflow].flows.clone() {
        let flow = workload.flows[index];
        let mut cell = grid.cell(flow.ingress.into(), flow.egress.into());

        let (mut is_acting, mut is_waiting) = moment.decisions.part_of(index as u32, moment.step);
        if is_choosing && (is_acting || is_waiting) {
            // The flows that will start must look like those that will not.
            is_acting = false;
            is_waiting = true;
            candidates.push((index, cell));
        }
        draw_flow_box(item, cell, is_acting, is_waiting);

        let known_step = moment.last_known_step();
        if let Some(core) = moment.decisions.core_of(index as u32, known_step) {
            draw_badge(item, &mut cell, (core + 1).to_string(), view.scale);
        }

        let volume = number::brief(flow.size, view.lang);
        let size = (VOLUME_SHARES.x * cell.width / text_width(&volume, 1.0))
            .min(VOLUME_SHARES.y * cell.height)
            .min(LARGEST_VOLUME_SIZE * view.scale);
        item.text(cell.centre(), volume, size, INK).bold();
    }
    candidates
}

fn draw_flow_box(item: &mut Item, cell: Rect, is_acting: bool, is_waiting: bool) {
    let mark = item.rect(cell, CELL_RADIUS).dashed_if(is_waiting);
    if is_acting {
        mark.fill(ACT_WASH).stroke(ACT, MARKED_OUTLINE);
    } else if is_waiting {
        mark.fill(STAGE).stroke(INK, MARKED_OUTLINE);
    } else {
        mark.fill(STAGE).stroke(LINK, 1.0);
    }
}

/// Takes its room off the right of `cell`.
fn draw_badge(item: &mut Item, cell: &mut Rect, core_number: String, scale: f64) {
    const WIDTH_SHARE: f64 = 0.33;
    const LONGEST_SIDE: f64 = 20.0;
    const MARGIN_SHARE: f64 = 0.07;
    /// The largest size of the number, in widths and in heights of the badge.
    const NUMBER_SIZE: Point = point(1.3, 0.85);

    let longest_side = LONGEST_SIDE * scale;
    let strip = cell.cut_right((WIDTH_SHARE * cell.width).min(longest_side));
    let margin = MARGIN_SHARE * strip.width;
    let badge = strip
        .inset(margin, margin)
        .at_most(point(longest_side, longest_side));
    let size = (NUMBER_SIZE.y * badge.height).min(NUMBER_SIZE.x * badge.width);

    item.rect(badge, CELL_RADIUS).fill(INK);
    item.text(badge.centre(), core_number, size, ON_INK).bold();
}

struct FlowGrid {
    top_labels: Rect,
    left_labels: Rect,
    cells: Rect,
    rows: usize,
    columns: usize,
}

impl FlowGrid {
    fn new(timeline: &Timeline, mut area: Rect) -> FlowGrid {
        let rows = timeline.ports(Side::Ingress).len();
        let columns = timeline.ports(Side::Egress).len();
        let height = area.height * TOP_LABELS_HEIGHT / (rows as f64 + TOP_LABELS_HEIGHT);
        let width = area.width * LEFT_LABELS_WIDTH / (columns as f64 + LEFT_LABELS_WIDTH);

        let top_labels = area.cut_top(height);
        let left_labels = area.cut_left(width);
        FlowGrid {
            top_labels,
            left_labels,
            cells: area,
            rows,
            columns,
        }
    }

    fn cell(&self, row: usize, column: usize) -> Rect {
        self.cells
            .row(row, self.rows)
            .column(column, self.columns)
            .inset(CELL_MARGIN, CELL_MARGIN)
    }

    fn draw_empty(&self, item: &mut Item, view: &View) {
        let size = (LABEL_SHARE * self.top_labels.height).min(LARGEST_LABEL * view.scale);
        let column_width = self.cell(0, 0).width;

        for (row, ingress) in view.timeline.ports(Side::Ingress).iter().enumerate() {
            for (column, egress) in view.timeline.ports(Side::Egress).iter().enumerate() {
                let cell = self.cell(row, column);
                item.rect(cell, CELL_RADIUS).fill(SUNKEN);
                if column == 0 {
                    let at = point(self.left_labels.centre().x, cell.centre().y);
                    let label = shortened(ingress, size, self.left_labels.width);
                    item.text(at, label, size, INK_3).mono();
                }
                if row == 0 {
                    let at = point(cell.centre().x, self.top_labels.centre().y);
                    let label = shortened(egress, size, column_width);
                    item.text(at, label, size, INK_3).mono();
                }
            }
        }
    }
}
