//! The run's compare-splits as a sorting network, with the keys on their wires at the current round.

use super::prelude::*;

struct Round {
    step: usize,
    /// Each comparator as (the wire that keeps the minimum, the wire that keeps the maximum).
    comparators: Vec<(usize, usize)>,
    /// Comparators this far apart overlap, and need this many columns.
    reach: usize,
}

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (run, wires, rounds) = (view.frame.run, view.processors(), rounds(view));
    let hint = if rounds.is_empty() {
        words::NO_ROUNDS
    } else {
        words::NETWORK_HINT
    };
    scene
        .on(Layer::Tags)
        .text(
            area.cut_bottom(16.0).at(1.0, 0.7),
            view.say(hint),
            11.5,
            INK_3,
        )
        .end();
    let numbers = area.cut_top(24.0);
    let area_for_wires = rect(
        area.x,
        area.y,
        area.width,
        area.height.min(wires as f64 * 44.0),
    );
    let (mut area, pitch, d) = (
        area_for_wires,
        area_for_wires.height / wires as f64,
        run.topology.dimension(),
    );
    let labels = area.cut_left(6.6 * d.max(1) as f64 + 6.0);
    let y = |wire: usize| area_for_wires.row(wire, wires).centre().y;
    let item = scene.on(Layer::Links);
    for wire in (0..wires).step_by(label_stride(3.0, pitch)) {
        item.line(
            [point(area.x, y(wire)), point(area.right(), y(wire))],
            LINK_FAINT,
            1.0,
        );
        if wire % label_stride(12.0, pitch) == 0 {
            item.text(
                point(labels.x, y(wire)),
                format!("{wire:0d$b}"),
                10.5,
                INK_3,
            )
            .mono()
            .start();
        }
    }
    // The keys stand before the current round until it is over, and then after it.
    let done = rounds
        .iter()
        .filter(|round| round.step < view.frame.index + usize::from(view.beat == Beat::Keep))
        .count();
    let keys_width = if run.totals.largest_load > 1 {
        64.0
    } else {
        (view.looks.widest * 12.0 + 14.0).min(64.0)
    };
    let weight = |round: &Round| {
        (round.reach.min(8) as f64 + 1.3)
            * if round.step == view.frame.index {
                1.7
            } else {
                1.0
            }
    };
    let unit =
        ((area.width - keys_width) / rounds.iter().map(weight).sum::<f64>().max(1.0)).min(24.0);
    let mut numbered_to = f64::MIN;
    for (nth, round) in rounds.iter().enumerate() {
        if nth == done {
            draw_keys(scene, view, area.cut_left(keys_width));
        }
        let (column, is_current) = (
            area.cut_left(unit * weight(round)),
            round.step == view.frame.index,
        );
        let colour = if is_current {
            ACT
        } else if nth < done {
            INK_2
        } else {
            LINK
        };
        if is_current {
            scene
                .on(Layer::Backdrop)
                .rect(
                    rect(
                        column.x,
                        numbers.y,
                        column.width,
                        numbers.height + column.height,
                    ),
                    6.0,
                )
                .fill(ACT_WASH);
        }
        let (name, x) = ((nth + 1).to_string(), column.centre().x);
        let is_beside_current = rounds
            .get(nth + 1)
            .is_some_and(|next| next.step == view.frame.index)
            && column.width < 14.0;
        if is_current || x - text_width(&name, 11.0) / 2.0 > numbered_to + 2.0 && !is_beside_current
        {
            numbered_to = x + text_width(&name, 11.0) / 2.0;
            scene
                .on(Layer::Tags)
                .text(
                    point(x, numbers.centre().y),
                    name,
                    11.0,
                    if is_current { ACT } else { INK_3 },
                )
                .bold_if(is_current);
        }
        draw_comparators(
            scene,
            round,
            column.inset(0.5 * unit, 0.0),
            colour,
            wires,
            if is_current { 1.9 } else { 1.0 },
        );
    }
    if done == rounds.len() {
        draw_keys(scene, view, area.cut_left(keys_width));
    }
}

fn rounds(view: &View) -> Vec<Round> {
    let run = view.frame.run;
    let mut wire_of = vec![0; view.processors()];
    run.order
        .iter()
        .enumerate()
        .for_each(|(wire, &label)| wire_of[label] = wire);
    let round = |(step, recorded): (usize, &lockstep_sorting::step::Step)| {
        let comparators: Vec<_> = recorded
            .comparators()
            .map(|(low, high)| (wire_of[low], wire_of[high]))
            .collect();
        Some(Round {
            step,
            reach: comparators
                .iter()
                .map(|(low, high)| low.abs_diff(*high))
                .max()?,
            comparators,
        })
    };
    run.steps.iter().enumerate().filter_map(round).collect()
}

fn draw_comparators(
    scene: &mut Scene,
    round: &Round,
    column: Rect,
    colour: Token,
    wires: usize,
    width: f64,
) {
    let y = |wire: usize| column.row(wire, wires).centre().y;
    let is_dense = column.width < 2.5 * round.reach as f64 || column.height < 5.0 * wires as f64;
    let item = scene.on(Layer::Links);
    for &(low, high) in &round.comparators {
        let lane = low.min(high) % round.reach;
        if !is_dense {
            let x = column.column(lane, round.reach).centre().x;
            item.disc(point(x, y(low)), 0.9 + width).fill(colour);
            item.arrow(&[point(x, y(low)), point(x, y(high))], colour, width);
        } else if lane == 0 {
            // Too close to draw apart: the group is one band, with one arrow for its direction.
            let (top, last) = (low.min(high), round.reach - 1);
            let band = [
                (0.0, top),
                (0.0, top + round.reach),
                (1.0, top + round.reach + last),
                (1.0, top + last),
            ];
            let corners = band.map(|(across, wire)| point(column.at(across, 0.0).x, y(wire)));
            item.polygon(corners, if colour == ACT { ACT } else { LINK_FAINT })
                .stroke(colour, 0.6);
            let (middle, way) = (
                corners[0].towards(corners[2], 0.5),
                if low < high { 3.0 } else { -3.0 },
            );
            if y(top + round.reach) - y(top) > 9.0 {
                item.arrowhead(
                    middle,
                    middle + point(0.0, way),
                    6.0,
                    if colour == ACT { ON_ACT } else { colour },
                );
            }
        }
    }
}

fn draw_keys(scene: &mut Scene, view: &View, column: Rect) {
    for (wire, &label) in view.frame.run.order.iter().enumerate() {
        let (block, lane) = (
            view.memory().block(label),
            column.row(wire, view.processors()).inset(3.0, 0.0),
        );
        let lane = lane
            .inset(0.0, 0.05 * lane.height)
            .at_most(point(999.0, 24.0));
        for (index, &key) in block.iter().enumerate() {
            if lane.height < 9.0 {
                let (item, cell) = (
                    scene.moving(
                        Layer::Keys,
                        ("wire", key.index()),
                        lane.column(index, block.len()).centre(),
                    ),
                    lane.column(0, block.len()),
                );
                item.rect(Rect::around(ORIGIN, cell.size()), 0.0)
                    .fill(view.looks.shade(key));
            } else {
                Chip::named(key, "wire").draw(scene, view, lane.column(index, block.len()));
            }
        }
    }
}
