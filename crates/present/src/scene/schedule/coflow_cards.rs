//! A card for each coflow of a classroom instance: its demand matrix, with what has been decided of each flow.

use super::prelude::*;
use crate::text::page::explain as say;
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::Event;

/// Whether the step's own decision is shown yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Before,
    After,
}

pub(super) fn draw_cards(
    scene: &mut Scene,
    decisions: &Decisions,
    (step, known): (usize, Known),
    view: &View,
    area: Rect,
) {
    let (timeline, count) = (view.timeline, view.timeline.order.len());
    let [rows, columns] = SIDES.map(|side| timeline.ports(side).len() + 1);
    let cell_size = |lines: usize| {
        (area.width / count.div_ceil(lines) as f64 / columns as f64 / 1.7)
            .min((area.height / lines as f64 - 30.0) / rows as f64)
    };
    let lines = (1..=count)
        .rev()
        .max_by(|&a, &b| cell_size(a).total_cmp(&cell_size(b)))
        .unwrap_or(1);
    let (per_line, is_ordered) = (
        count.div_ceil(lines),
        (0..=step).any(|step| matches!(decisions.event(step), Some(Event::Ordered { .. }))),
    );
    for (index, coflow) in timeline.workload.coflows.iter().enumerate() {
        let place = if is_ordered {
            timeline.rank[index] as usize
        } else {
            index
        };
        let slot = area
            .row(place / per_line, lines)
            .column(place % per_line, per_line)
            .inset(4.0, 3.0);
        let slot = slot.at_most(point(columns as f64 * 72.0 * view.scale, 999.0));
        let (mut card, item) = (
            Rect::around(ORIGIN, slot.size()),
            scene.moving(Layer::Nodes, ("coflow", index), slot.centre()),
        );
        let is_active = matches!(decisions.event(step), Some(Event::Loads { coflow, .. }) if *coflow as usize == index);
        item.rect(card, 9.0).fill(STAGE).stroke(
            if is_active { ACT } else { LINK },
            if is_active { 2.5 } else { 1.0 },
        );
        let (title, facts) = (
            card.cut_top((0.2 * card.height).min(30.0 * view.scale))
                .inset(8.0, 0.0),
            say::weight_and_release(coflow.weight, coflow.release, view.lang),
        );
        let size = (0.62 * title.height)
            .min(14.0 * view.scale)
            .min(title.width / (text_width(&facts, 0.85) + 4.5));
        let name = shortened(
            &coflow.label,
            size,
            title.width - text_width(&facts, 0.85 * size) - 1.3 * size,
        );
        item.disc(title.at(0.0, 0.55) + point(0.4 * size, 0.0), 0.4 * size)
            .fill(colour_of(index));
        item.text(
            title.at(0.0, 0.55) + point(1.15 * size, 0.0),
            name,
            size,
            INK,
        )
        .bold()
        .start();
        item.text(title.at(1.0, 0.55), facts, 0.85 * size, INK_3)
            .end();
        for (flow, cell) in draw_matrix(
            item,
            decisions,
            (step, known),
            view,
            index,
            card.inset(6.0, 3.0),
        ) {
            let target = scene.moving(Layer::Tags, ("flow", flow), slot.centre());
            target.target = Some(crate::scene::Target::Choice(flow));
            target.rect(cell, 0.0);
        }
    }
}

/// Returns the cells of the flows among which a dispatch is about to choose.
fn draw_matrix(
    item: &mut Item,
    decisions: &Decisions,
    (step, known): (usize, Known),
    view: &View,
    coflow: usize,
    mut grid: Rect,
) -> Vec<(usize, Rect)> {
    let (mut candidates, is_dispatching) = (
        Vec::new(),
        matches!(decisions.event(step), Some(Event::Dispatched { .. })),
    );
    let (timeline, [rows, columns]) = (
        view.timeline,
        SIDES.map(|side| view.timeline.ports(side).len()),
    );
    let (across, down) = (
        grid.cut_top(grid.height * 0.6 / (rows as f64 + 0.6)),
        grid.cut_left(grid.width * 0.5 / (columns as f64 + 0.5)),
    );
    let (cell, small) = (
        |row, column| grid.row(row, rows).column(column, columns).inset(1.2, 1.2),
        (0.85 * across.height).min(11.0 * view.scale),
    );
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        item.rect(cell(row, column), 3.0).fill(SUNKEN);
        if column == 0 {
            item.text(
                point(down.centre().x, cell(row, 0).centre().y),
                shortened(&timeline.ports(Side::Ingress)[row], small, down.width),
                small,
                INK_3,
            )
            .mono();
        }
        if row == 0 {
            item.text(
                point(cell(0, column).centre().x, across.centre().y),
                shortened(
                    &timeline.ports(Side::Egress)[column],
                    small,
                    cell(0, 0).width,
                ),
                small,
                INK_3,
            )
            .mono();
        }
    }
    for index in timeline.workload.coflows[coflow].flows.clone() {
        let flow = timeline.workload.flows[index];
        let (mut cell, text) = (
            cell(flow.ingress.into(), flow.egress.into()),
            number::brief(flow.size, view.lang),
        );
        let (mut is_acting, mut is_waiting) = decisions.part_of(index as u32, step);
        if known == Known::Before && is_dispatching {
            (is_acting, is_waiting) = (false, is_acting || is_waiting);
            candidates.extend(is_waiting.then_some((index, cell)));
        }
        let mark = item
            .rect(cell, 3.0)
            .fill(if is_acting { ACT_WASH } else { STAGE });
        mark.stroke(
            if is_acting {
                ACT
            } else if is_waiting {
                INK
            } else {
                LINK
            },
            if is_acting || is_waiting { 2.0 } else { 1.0 },
        )
        .dashed_if(is_waiting);
        if let Some(core) =
            decisions.core_of(index as u32, step - usize::from(known == Known::Before))
        {
            let badge = cell
                .cut_right((0.3 * cell.width).min(20.0 * view.scale))
                .inset(1.5, 1.5)
                .at_most(point(99.0, 20.0 * view.scale));
            item.rect(badge, 3.0).fill(INK);
            item.text(
                badge.centre(),
                (core + 1).to_string(),
                (0.75 * badge.height).min(1.2 * badge.width),
                ON_INK,
            )
            .bold();
        }
        let size = (0.9 * cell.width / text_width(&text, 1.0))
            .min(0.7 * cell.height)
            .min(18.0 * view.scale);
        item.text(cell.centre(), text, size, INK).bold();
    }
    candidates
}
