//! One decision of the scheduler: the coflows' demand matrices above, and below them whatever is being weighed.

use super::coflow_cards::{Known, draw_cards};
use super::prelude::*;
use super::{bars, gantt};
use crate::text::page::explain as say;
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::observer::Event;

pub fn draw(decisions: &Decisions, step: usize, scale: f64, lang: Lang, size: Point) -> Scene {
    let (mut scene, view, area) = cards(decisions, step, Known::After, scale, lang, size);
    let timeline = decisions.timeline();
    let number = |value: f64| number::brief(value, lang);
    match decisions.event(step) {
        Some(Event::Loads { coflow, ports }) => {
            let (network, ingress) = (&timeline.network, timeline.ports(Side::Ingress).len());
            let rows = ports.iter().flat_map(|load| {
                let (side, port) = usize::from(load.port)
                    .checked_sub(ingress)
                    .map_or((Side::Ingress, load.port.into()), |port| {
                        (Side::Egress, port)
                    });
                let (volume, setups) = (
                    load.volume / network.total_rate(),
                    f64::from(load.flows) * network.delta / network.cores() as f64,
                );
                let name = words::port_name(side, &timeline.ports(side)[port], lang);
                // Two bars and not one stacked, because the LP never adds them.
                let colour = colour_of(*coflow as usize);
                [
                    Row {
                        name,
                        solid: volume,
                        striped: 0.0,
                        colour,
                        note: number(volume),
                    },
                    Row {
                        name: String::new(),
                        solid: 0.0,
                        striped: setups,
                        colour,
                        note: number(setups),
                    },
                ]
            });
            draw_rows(
                &mut scene,
                &view,
                area,
                say::LOADS_TITLE.of(lang),
                rows.collect(),
            );
        }
        Some(Event::Ordered { order, values }) => {
            let rows = order
                .iter()
                .map(|&coflow| coflow as usize)
                .map(|coflow| Row {
                    name: timeline.label_of(coflow).into(),
                    solid: values[coflow],
                    striped: 0.0,
                    colour: colour_of(coflow),
                    note: number(values[coflow]),
                });
            draw_rows(
                &mut scene,
                &view,
                area,
                say::order_value(decisions.order_rule(), lang),
                rows.collect(),
            );
        }
        Some(Event::Assigned {
            core,
            bounds_before,
            bounds_with_flow,
            ..
        }) => {
            let rows = bounds_before.iter().zip(bounds_with_flow).enumerate().map(
                |(other, (&before, &after))| {
                    let is_chosen = other == usize::from(*core);
                    let note = format!(
                        "{} → {}{}",
                        number(before),
                        number(after),
                        if is_chosen { " ✓" } else { "" }
                    );
                    Row {
                        name: words::core_name(other, lang),
                        solid: before,
                        striped: after - before,
                        colour: if is_chosen { ACT } else { LINK },
                        note,
                    }
                },
            );
            draw_rows(
                &mut scene,
                &view,
                area,
                say::BOUNDS_TITLE.of(lang),
                rows.collect(),
            );
        }
        event => {
            let cursor = if let Some(Event::Dispatched { time, .. }) = event {
                Some(*time)
            } else {
                None
            };
            scene.place(
                circuits_so_far(decisions, step, &View { cursor, ..view }, area.size()),
                area.at(0.0, 0.0),
            );
        }
    }
    scene
}

/// The state in which the decision of `step` is taken, with its possible answers as targets.
pub fn draw_undecided(
    decisions: &Decisions,
    step: usize,
    scale: f64,
    lang: Lang,
    size: Point,
) -> Scene {
    let (mut scene, view, area) = cards(decisions, step, Known::Before, scale, lang, size);
    match decisions.event(step) {
        Some(Event::Assigned { bounds_before, .. }) => {
            let rows = bounds_before
                .iter()
                .zip(&view.timeline.network.rates)
                .enumerate()
                .map(|(core, (&bound, &rate))| {
                    let note = format!(
                        "{} · {} MB/ms",
                        number::brief(bound, lang),
                        number::brief(rate, lang)
                    );
                    Row {
                        name: words::core_name(core, lang),
                        solid: bound,
                        striped: 0.0,
                        colour: LINK,
                        note,
                    }
                });
            draw_rows(
                &mut scene,
                &view,
                area,
                &say::bounds_so_far(view.timeline.network.delta, lang),
                rows.collect(),
            );
        }
        event => {
            let cursor = if let Some(Event::Dispatched { time, .. }) = event {
                Some(*time)
            } else {
                None
            };
            scene.place(
                circuits_so_far(decisions, step - 1, &View { cursor, ..view }, area.size()),
                area.at(0.0, 0.0),
            );
        }
    }
    scene
}

/// A scene with the cards at its top, and the area that is left under them.
fn cards(
    decisions: &Decisions,
    step: usize,
    known: Known,
    scale: f64,
    lang: Lang,
    size: Point,
) -> (Scene, View<'_>, Rect) {
    let (mut scene, mut area) = (Scene::new(size), Rect::of_size(size).inset(2.0, 2.0));
    let view = View {
        scale,
        ..View::whole(decisions.timeline(), lang)
    };
    let share = if view.timeline.order.len() > 4 {
        0.44
    } else {
        0.36
    };
    draw_cards(
        &mut scene,
        decisions,
        (step, known),
        &view,
        area.cut_top(area.height * share),
    );
    area.cut_top(8.0);
    (scene, view, area)
}

fn circuits_so_far(decisions: &Decisions, step: usize, view: &View, size: Point) -> Scene {
    let (mut scene, layout, timeline) = (Scene::new(size), Layout::new(view, size), view.timeline);
    for circuit in (0..timeline.len()).filter(|&circuit| decisions.decided_at[circuit] <= step) {
        let (row, coflow, item) = (
            timeline.row_of(Side::Ingress, circuit),
            timeline.coflow[circuit] as usize,
            scene.on(Layer::Nodes),
        );
        let whole = bars::circuit(item, timeline, &layout, row, circuit, colour_of(coflow));
        if decisions.decided_at[circuit] == step {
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
    let size = (0.62 * area.height / rows.len() as f64)
        .min(15.0 * view.scale)
        .min(area.width / 28.0);
    let (names, _) = (
        area.cut_left(5.6 * size),
        area.cut_right(
            rows.iter()
                .map(|row| text_width(&row.note, size))
                .fold(0.0, f64::max)
                + 14.0,
        ),
    );
    let unit = area.width
        / rows
            .iter()
            .map(|row| row.solid + row.striped)
            .fold(1e-300, f64::max);
    for (nth, row) in rows.iter().enumerate() {
        let mut lane = area
            .row(nth, rows.len())
            .inset(0.0, 0.16 * area.height / rows.len() as f64);
        let (ink, item) = (
            if row.colour == ACT { ACT } else { INK_2 },
            scene.on(Layer::Nodes),
        );
        item.target = Some(crate::scene::Target::Choice(nth));
        item.rect(lane.union(names.row(nth, rows.len())), 0.0);
        item.text(
            point(names.x, lane.centre().y),
            shortened(&row.name, size, names.width),
            size,
            ink,
        )
        .bold()
        .start();
        item.rect(lane.cut_left(row.solid * unit), 0.0)
            .fill(row.colour);
        item.hatch(lane.cut_left(row.striped * unit), row.colour);
        item.text(lane.at(0.0, 0.5) + point(8.0, 0.0), &row.note, size, ink)
            .bold_if(row.colour == ACT)
            .start();
    }
}
