//! A card for each coflow of a classroom instance: its name and weight over its demand matrix.

use lockstep_coflow::explore::{SIDES, Timeline};
use lockstep_coflow::observer::Event;

use super::flow_matrix;
use super::moment::DecisionMoment;
use super::view::View;
use crate::scene::geometry::{ORIGIN, Point, Rect, point};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ACT, INK, INK_3, LINK, STAGE};
use crate::scene::{Item, Layer, Scene, Target};
use crate::text::page::explain as explain_words;

/// In choosing how many lines of cards to have, a cell is taken as this much wider than high.
const CELL_ASPECT: f64 = 1.7;
const CARD_MARGIN: Point = point(4.0, 3.0);
const WIDEST_COLUMN: f64 = 72.0;
const TALLEST_CARD: f64 = 999.0;
const CARD_RADIUS: f64 = 9.0;
const ACTIVE_OUTLINE: f64 = 2.5;
const MATRIX_MARGIN: Point = point(6.0, 3.0);

/// Of the card's height.
const TITLE_SHARE: f64 = 0.17;
const TALLEST_TITLE: f64 = 30.0;
const TITLE_MARGIN: f64 = 8.0;

/// A cell needs this much for its volume and its core's badge, and a card this much besides.
const LEAST_CELL: Point = point(25.0, 15.0);
const LEAST_TITLE: f64 = 16.0;

pub(super) fn least_height(timeline: &Timeline, width: f64) -> f64 {
    let [rows, columns] = SIDES.map(|side| timeline.ports(side).len() as f64);
    let cells = flow_matrix::size_in_cells(rows, columns);
    let margins = (CARD_MARGIN + MATRIX_MARGIN) * 2.0;

    let per_line = (width / (cells.x * LEAST_CELL.x + margins.x))
        .floor()
        .max(1.0);
    let lines = (timeline.order.len() as f64 / per_line).ceil();
    let matrix = cells.y * LEAST_CELL.y + margins.y;
    lines * (matrix + (matrix * TITLE_SHARE).max(LEAST_TITLE))
}

pub(super) fn draw(scene: &mut Scene, moment: DecisionMoment, view: &View, area: Rect) {
    let timeline = view.timeline;
    let count = timeline.order.len();
    // One more than the ports, for their labels.
    let [rows, columns] = SIDES.map(|side| (timeline.ports(side).len() + 1) as f64);
    let lines = best_line_count(count, rows, columns, area);
    let per_line = count.div_ceil(lines);
    let largest_card = point(columns * WIDEST_COLUMN * view.scale, TALLEST_CARD);

    let is_ordering = |step| matches!(moment.decisions.event(step), Some(Event::Ordered { .. }));
    let is_ordered = (0..=moment.step).any(is_ordering);
    for coflow in 0..timeline.workload.coflows.len() {
        let place = if is_ordered {
            timeline.rank[coflow] as usize
        } else {
            coflow
        };
        let slot = area
            .row(place / per_line, lines)
            .column(place % per_line, per_line)
            .inset(CARD_MARGIN.x, CARD_MARGIN.y)
            .at_most(largest_card);
        draw_card(scene, moment, view, coflow, slot);
    }
}

/// The number of lines of cards that makes their cells largest, and the least such number.
fn best_line_count(cards: usize, rows: f64, columns: f64, area: Rect) -> usize {
    let cell_height = |lines: usize| {
        let by_width = area.width / cards.div_ceil(lines) as f64 / columns / CELL_ASPECT;
        let by_height = (area.height / lines as f64 - TALLEST_TITLE) / rows;
        by_width.min(by_height)
    };
    // Reversed, because `max_by` gives the last of equals.
    (1..=cards)
        .rev()
        .max_by(|&a, &b| cell_height(a).total_cmp(&cell_height(b)))
        .unwrap_or(1)
}

fn draw_card(scene: &mut Scene, moment: DecisionMoment, view: &View, coflow: usize, slot: Rect) {
    let item = scene.moving(Layer::Nodes, ("coflow", coflow), slot.centre());
    let mut card = Rect::around(ORIGIN, slot.size());
    let is_active = match moment.event() {
        Some(Event::Loads { coflow: loaded, .. }) => *loaded as usize == coflow,
        _ => false,
    };
    let background = item.rect(card, CARD_RADIUS).fill(STAGE);
    if is_active {
        background.stroke(ACT, ACTIVE_OUTLINE);
    } else {
        background.stroke(LINK, 1.0);
    }

    let title =
        card.cut_top((TITLE_SHARE * card.height).clamp(LEAST_TITLE, TALLEST_TITLE * view.scale));
    draw_title(item, view, coflow, title.inset(TITLE_MARGIN, 0.0));

    let matrix = card.inset(MATRIX_MARGIN.x, MATRIX_MARGIN.y);
    let candidates = flow_matrix::draw(item, moment, view, coflow, matrix);
    for (flow, cell) in candidates {
        let target = scene.moving(Layer::Tags, ("flow", flow), slot.centre());
        target.target = Some(Target::Choice(flow));
        target.rect(cell, 0.0);
    }
}

fn draw_title(item: &mut Item, view: &View, index: usize, strip: Rect) {
    /// How far down the strip the title is centred, and the size of the name, as shares of it.
    const LEVEL: f64 = 0.55;
    const NAME_SHARE: f64 = 0.62;
    const LARGEST_NAME: f64 = 14.0;
    // The rest are in sizes of the name.
    const FACTS_SIZE: f64 = 0.85;
    const DOT_RADIUS: f64 = 0.4;
    const NAME_INDENT: f64 = 1.15;
    const ROOM_FOR_DOT: f64 = 1.3;
    const ROOM_FOR_DOT_AND_NAME: f64 = 4.5;

    let coflow = &view.timeline.workload.coflows[index];
    let facts = explain_words::weight_and_release(coflow.weight, coflow.release, view.lang);
    let size = (NAME_SHARE * strip.height)
        .min(LARGEST_NAME * view.scale)
        .min(strip.width / (text_width(&facts, FACTS_SIZE) + ROOM_FOR_DOT_AND_NAME));
    let facts_size = FACTS_SIZE * size;

    let start = strip.at(0.0, LEVEL);
    let radius = DOT_RADIUS * size;
    item.disc(start + point(radius, 0.0), radius)
        .fill(view.encoding.colour_of(index));

    let room = strip.width - text_width(&facts, facts_size) - ROOM_FOR_DOT * size;
    let name = shortened(&coflow.label, size, room);
    item.text(start + point(NAME_INDENT * size, 0.0), name, size, INK)
        .bold()
        .start();
    item.text(strip.at(1.0, LEVEL), facts, facts_size, INK_3)
        .end();
}
