//! One decision of the scheduler: the coflows' demand matrices above, and below them whatever is being weighed.

use super::prelude::*;
use super::{bars, gantt};
use crate::coflow::observer::Event;
use crate::job::story::Story;
use crate::text::page::explain as say;

pub(crate) fn draw(story: &Story, step: usize, scale: f64, lang: Lang, size: Point) -> Scene {
    let (mut scene, view, area) = cards(story, step, Known::After, scale, lang, size);
    let timeline = story.timeline();
    let number = |value: f64| number::brief(value, lang);
    match story.event(step) {
        Some(Event::Loads { coflow, ports }) => {
            let (network, ingress) = (&timeline.network, timeline.ports(Side::Ingress).len());
            let rows = ports.iter().flat_map(|load| {
                let (side, port) = usize::from(load.port)
                    .checked_sub(ingress)
                    .map_or((Side::Ingress, load.port.into()), |port| (Side::Egress, port));
                let (volume, setups) = (
                    load.volume / network.total_rate(),
                    f64::from(load.flows) * network.delta / network.cores() as f64,
                );
                let name = words::port_name(side, &timeline.ports(side)[port], lang);
                // Two bars and not one stacked, because the LP never adds them.
                let colour = colour_of(*coflow as usize);
                [
                    Row { name, solid: volume, striped: 0.0, colour, note: number(volume) },
                    Row { name: String::new(), solid: 0.0, striped: setups, colour, note: number(setups) },
                ]
            });
            draw_rows(&mut scene, &view, area, say::LOADS_TITLE.of(lang), rows.collect());
        }
        Some(Event::Ordered { order, values }) => {
            let rows = order.iter().map(|&coflow| coflow as usize).map(|coflow| Row {
                name: timeline.label_of(coflow).into(),
                solid: values[coflow],
                striped: 0.0,
                colour: colour_of(coflow),
                note: number(values[coflow]),
            });
            draw_rows(&mut scene, &view, area, say::order_value(story.order_rule(), lang), rows.collect());
        }
        Some(Event::Assigned { core, bounds_before, bounds_with_flow, .. }) => {
            let rows = bounds_before.iter().zip(bounds_with_flow).enumerate().map(|(other, (&before, &after))| {
                let is_chosen = other == usize::from(*core);
                let note = format!("{} → {}{}", number(before), number(after), if is_chosen { " ✓" } else { "" });
                Row {
                    name: words::core_name(other, lang),
                    solid: before,
                    striped: after - before,
                    colour: if is_chosen { ACT } else { LINK },
                    note,
                }
            });
            draw_rows(&mut scene, &view, area, say::BOUNDS_TITLE.of(lang), rows.collect());
        }
        event => {
            let cursor = if let Some(Event::Dispatched { time, .. }) = event { Some(*time) } else { None };
            scene.place(circuits_so_far(story, step, &View { cursor, ..view }, area.size()), area.at(0.0, 0.0));
        }
    }
    scene
}

/// The state in which the decision of `step` is taken, with its possible answers as targets.
pub(crate) fn draw_undecided(story: &Story, step: usize, scale: f64, lang: Lang, size: Point) -> Scene {
    let (mut scene, view, area) = cards(story, step, Known::Before, scale, lang, size);
    match story.event(step) {
        Some(Event::Assigned { bounds_before, .. }) => {
            let rows =
                bounds_before.iter().zip(&view.timeline.network.rates).enumerate().map(|(core, (&bound, &rate))| {
                    let note = format!("{} · {} MB/ms", number::brief(bound, lang), number::brief(rate, lang));
                    Row { name: words::core_name(core, lang), solid: bound, striped: 0.0, colour: LINK, note }
                });
            draw_rows(&mut scene, &view, area, &say::bounds_so_far(view.timeline.network.delta, lang), rows.collect());
        }
        event => {
            let cursor = if let Some(Event::Dispatched { time, .. }) = event { Some(*time) } else { None };
            scene.place(circuits_so_far(story, step - 1, &View { cursor, ..view }, area.size()), area.at(0.0, 0.0));
        }
    }
    scene
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Before,
    After,
}

/// A scene with the cards at its top, and the area that is left under them.
fn cards(story: &Story, step: usize, known: Known, scale: f64, lang: Lang, size: Point) -> (Scene, View<'_>, Rect) {
    let (mut scene, mut area) = (Scene::new(size), Rect::of_size(size).inset(2.0, 2.0));
    let view = View { scale, ..View::whole(story.timeline(), lang) };
    let share = if view.timeline.order.len() > 4 { 0.44 } else { 0.36 };
    draw_cards(&mut scene, story, (step, known), &view, area.cut_top(area.height * share));
    area.cut_top(8.0);
    (scene, view, area)
}

fn circuits_so_far(story: &Story, step: usize, view: &View, size: Point) -> Scene {
    let (mut scene, layout, timeline) = (Scene::new(size), Layout::new(view, size), view.timeline);
    for circuit in (0..timeline.len()).filter(|&circuit| story.decided_at[circuit] <= step) {
        let (row, coflow, item) =
            (timeline.row_of(Side::Ingress, circuit), timeline.coflow[circuit] as usize, scene.on(Layer::Nodes));
        let whole = bars::circuit(item, timeline, &layout, row, circuit, colour_of(coflow));
        if story.decided_at[circuit] == step {
            item.rect(whole.inset(-1.0, -1.0), 2.0).stroke(ACT, 2.5);
        }
        let name = format!(
            "{} {}",
            timeline.label_of(coflow),
            words::towards(Side::Ingress, timeline.port_label(Side::Egress, circuit))
        );
        let size = (0.6 * layout.bar).min(12.0 * view.scale);
        if size >= 7.5 && crate::scene::pill_size(&name, size).x < whole.width {
            item.pill(whole.centre(), &name, size, INK).fill(STAGE);
        }
    }
    gantt::draw_frame(&mut scene, view, &layout);
    scene
}

struct Row {
    name: String,
    solid: f64,
    /// Drawn after the solid part.
    striped: f64,
    colour: Token,
    note: String,
}

fn draw_rows(scene: &mut Scene, view: &View, mut area: Rect, title: &str, rows: Vec<Row>) {
    let item = scene.on(Layer::Nodes);
    item.text(
        area.cut_top(30.0 * view.scale).at(0.0, 0.5),
        title,
        (13.0 * view.scale).min(area.width / text_width(title, 1.0)),
        INK,
    )
    .bold()
    .start();
    let mut area = area.cut_top(rows.len() as f64 * 56.0 * view.scale);
    let size = (0.62 * area.height / rows.len() as f64).min(15.0 * view.scale).min(area.width / 28.0);
    let (names, _) = (
        area.cut_left(5.6 * size),
        area.cut_right(rows.iter().map(|row| text_width(&row.note, size)).fold(0.0, f64::max) + 14.0),
    );
    let unit = area.width / rows.iter().map(|row| row.solid + row.striped).fold(1e-300, f64::max);
    for (nth, row) in rows.iter().enumerate() {
        let mut lane = area.row(nth, rows.len()).inset(0.0, 0.16 * area.height / rows.len() as f64);
        let (ink, item) = (if row.colour == ACT { ACT } else { INK_2 }, scene.on(Layer::Nodes));
        item.target = Some(crate::scene::Target::Choice(nth));
        item.rect(lane.union(names.row(nth, rows.len())), 0.0);
        item.text(point(names.x, lane.centre().y), shortened(&row.name, size, names.width), size, ink).bold().start();
        item.rect(lane.cut_left(row.solid * unit), 0.0).fill(row.colour);
        item.hatch(lane.cut_left(row.striped * unit), row.colour);
        item.text(lane.at(0.0, 0.5) + point(8.0, 0.0), &row.note, size, ink).bold_if(row.colour == ACT).start();
    }
}

fn draw_cards(scene: &mut Scene, story: &Story, (step, known): (usize, Known), view: &View, area: Rect) {
    let (timeline, count) = (view.timeline, view.timeline.order.len());
    let [rows, columns] = SIDES.map(|side| timeline.ports(side).len() + 1);
    let cell_size = |lines: usize| {
        (area.width / count.div_ceil(lines) as f64 / columns as f64 / 1.7)
            .min((area.height / lines as f64 - 30.0) / rows as f64)
    };
    let lines = (1..=count).rev().max_by(|&a, &b| cell_size(a).total_cmp(&cell_size(b))).unwrap_or(1);
    let (per_line, is_ordered) =
        (count.div_ceil(lines), (0..=step).any(|step| matches!(story.event(step), Some(Event::Ordered { .. }))));
    for (index, coflow) in timeline.workload.coflows.iter().enumerate() {
        let place = if is_ordered { timeline.rank[index] as usize } else { index };
        let slot = area.row(place / per_line, lines).column(place % per_line, per_line).inset(4.0, 3.0);
        let slot = slot.at_most(point(columns as f64 * 72.0 * view.scale, 999.0));
        let (mut card, item) =
            (Rect::around(ORIGIN, slot.size()), scene.moving(Layer::Nodes, ("coflow", index), slot.centre()));
        let is_active = matches!(story.event(step), Some(Event::Loads { coflow, .. }) if *coflow as usize == index);
        item.rect(card, 9.0).fill(STAGE).stroke(if is_active { ACT } else { LINK }, if is_active { 2.5 } else { 1.0 });
        let (title, facts) = (
            card.cut_top((0.2 * card.height).min(30.0 * view.scale)).inset(8.0, 0.0),
            say::weight_and_release(coflow.weight, coflow.release, view.lang),
        );
        let size = (0.62 * title.height).min(14.0 * view.scale).min(title.width / (text_width(&facts, 0.85) + 4.5));
        let name = shortened(&coflow.label, size, title.width - text_width(&facts, 0.85 * size) - 1.3 * size);
        item.disc(title.at(0.0, 0.55) + point(0.4 * size, 0.0), 0.4 * size).fill(colour_of(index));
        item.text(title.at(0.0, 0.55) + point(1.15 * size, 0.0), name, size, INK).bold().start();
        item.text(title.at(1.0, 0.55), facts, 0.85 * size, INK_3).end();
        for (flow, cell) in draw_matrix(item, story, (step, known), view, index, card.inset(6.0, 3.0)) {
            let target = scene.moving(Layer::Tags, ("flow", flow), slot.centre());
            target.target = Some(crate::scene::Target::Choice(flow));
            target.rect(cell, 0.0);
        }
    }
}

/// Returns the cells of the flows among which a dispatch is about to choose.
fn draw_matrix(
    item: &mut Item,
    story: &Story,
    (step, known): (usize, Known),
    view: &View,
    coflow: usize,
    mut grid: Rect,
) -> Vec<(usize, Rect)> {
    let (mut candidates, is_dispatching) = (Vec::new(), matches!(story.event(step), Some(Event::Dispatched { .. })));
    let (timeline, [rows, columns]) = (view.timeline, SIDES.map(|side| view.timeline.ports(side).len()));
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
                shortened(&timeline.ports(Side::Egress)[column], small, cell(0, 0).width),
                small,
                INK_3,
            )
            .mono();
        }
    }
    for index in timeline.workload.coflows[coflow].flows.clone() {
        let flow = timeline.workload.flows[index];
        let (mut cell, text) = (cell(flow.ingress.into(), flow.egress.into()), number::brief(flow.size, view.lang));
        let (mut is_acting, mut is_waiting) = story.part_of(index as u32, step);
        if known == Known::Before && is_dispatching {
            (is_acting, is_waiting) = (false, is_acting || is_waiting);
            candidates.extend(is_waiting.then_some((index, cell)));
        }
        let mark = item.rect(cell, 3.0).fill(if is_acting { ACT_WASH } else { STAGE });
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
        if let Some(core) = story.core_of(index as u32, step - usize::from(known == Known::Before)) {
            let badge = cell
                .cut_right((0.3 * cell.width).min(20.0 * view.scale))
                .inset(1.5, 1.5)
                .at_most(point(99.0, 20.0 * view.scale));
            item.rect(badge, 3.0).fill(INK);
            item.text(badge.centre(), (core + 1).to_string(), (0.75 * badge.height).min(1.2 * badge.width), ON_INK)
                .bold();
        }
        let size = (0.9 * cell.width / text_width(&text, 1.0)).min(0.7 * cell.height).min(18.0 * view.scale);
        item.text(cell.centre(), text, size, INK).bold();
    }
    candidates
}
