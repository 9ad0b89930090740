//! Radix sort as a table: a row for each processor, a column for each digit, and the registers that make the ranks.

use super::prelude::*;
use crate::text::sorting::names::register_name;
use lockstep_sorting::hints::shift_and_digits;

/// Long keys show this many digits, around the one being sorted by.
const MOST_DIGITS: usize = 8;

struct Columns {
    arcs: Rect,
    label: Rect,
    key: Rect,
    digits: Rect,
    registers: Rect,
}

pub(super) fn draw(scene: &mut Scene, view: &View, area: Rect) {
    let (p, run) = (view.processors(), view.frame.run);
    let panels = if area.width > 600.0 {
        ((p as f64 * 15.0 / area.height).ceil() as usize).next_power_of_two()
    } else {
        1
    };
    let Some(base) = run.hints.base.map(|base| base as i64) else {
        return;
    };
    let (shift, count) = shift_and_digits(
        run.output[0].wide(),
        run.output[run.output.len() - 1].wide(),
        base,
    );
    let lowest = view
        .frame
        .step
        .in_role(Role::Digit)
        .unwrap_or(0)
        .saturating_sub(MOST_DIGITS / 2)
        .min(count.saturating_sub(MOST_DIGITS));
    let places: Vec<_> = (lowest..count.min(lowest + MOST_DIGITS)).rev().collect();
    for panel in 0..panels {
        let mut area = area
            .column(panel, panels)
            .at_most(point(
                view.em(860.0),
                (p / panels) as f64 * view.em(60.0) + 30.0,
            ))
            .inset(4.0, 0.0);
        let header = area.cut_top(view.gutter(22.0));
        let unit =
            area.width / (11.5 + 0.7 * places.len() as f64 + (view.looks.widest / 2.0).max(1.0));
        let columns = Columns {
            arcs: area.cut_left(2.2 * unit),
            label: area.cut_left(1.2 * unit),
            key: area.cut_left(unit * (0.6 + (view.looks.widest / 2.0).max(1.0))),
            digits: area
                .cut_left(unit * (0.7 * places.len() as f64 + 0.7))
                .inset(0.35 * unit, 0.0),
            registers: area,
        };
        let labels = panel * p / panels..(panel + 1) * p / panels;
        draw_header(scene, view, &columns, header, &places);
        for label in labels.clone() {
            let row = |column: Rect| column.row(label - labels.start, labels.len());
            let size = (0.62 * row(area).height)
                .min(view.em(20.0))
                .min(0.72 * unit);
            let item = scene.on(Layer::Nodes);
            item.target = Some(Target::Processor(label));
            item.line(
                [row(columns.label).at(0.0, 1.0), row(area).at(1.0, 1.0)],
                RULE,
                1.0,
            );
            if size >= 7.5 {
                item.text(
                    row(columns.label).centre(),
                    format!("P{label}"),
                    size.min(view.em(13.0)).min(0.55 * unit),
                    INK_3,
                )
                .mono();
                draw_registers(item, view, row(columns.registers), label, size);
            }
            if let Some(&key) = view.memory().block(label).first() {
                let is_flagged = view.memory().get(Register::Flag, label).number() == 1;
                Chip::of(key).active_if(is_flagged).draw(
                    scene,
                    view,
                    row(columns.key).inset(2.0, (0.03 * row(area).height).max(0.7)),
                );
                let cells = row(columns.digits);
                let item = scene.moving(Layer::Keys, ("digits", key.index()), cells.centre());
                for (nth, &place) in places.iter().enumerate().filter(|_| size >= 7.5) {
                    let is_current = view.frame.step.in_role(Role::Digit) == Some(place);
                    let digit =
                        format!("{:X}", (key.wide() + shift) / base.pow(place as u32) % base);
                    let at = cells.column(nth, places.len()).centre() - cells.centre();
                    item.text(at, digit, size, if is_current { ACT } else { INK_2 })
                        .mono()
                        .bold_if(is_current);
                }
            }
        }
        draw_messages(scene, view, columns.arcs, labels);
    }
}

fn draw_header(scene: &mut Scene, view: &View, columns: &Columns, header: Rect, places: &[usize]) {
    let (y, size) = (header.centre().y, view.em(12.0));
    let names = [
        register_name(Register::Flag),
        words::PREFIX,
        words::TOTAL,
        register_name(Register::Offset),
        register_name(Register::Rank),
    ];
    let item = scene.on(Layer::Backdrop);
    for (nth, name) in names.into_iter().enumerate() {
        let column = columns.registers.column(nth, names.len());
        item.text(
            point(column.centre().x, y),
            view.say(name),
            size.min(column.width / 4.0),
            INK_2,
        )
        .bold();
    }
    item.text(
        point(columns.key.centre().x, y),
        view.say(words::KEY),
        size.min(columns.key.width / 3.2),
        INK_2,
    )
    .bold();
    for (nth, &place) in places.iter().enumerate() {
        let (column, is_current) = (
            columns.digits.column(nth, places.len()),
            view.frame.step.in_role(Role::Digit) == Some(place),
        );
        if is_current {
            item.rect(
                Rect {
                    y: header.y,
                    height: header.height + column.height,
                    ..column
                },
                6.0,
            )
            .fill(ACT_WASH);
        }
        let name = format!("d{place}");
        let size = size.min(0.95 * column.width / mono_width(&name, 1.0));
        item.text(
            point(column.centre().x, y),
            name,
            size,
            if is_current { ACT } else { INK_3 },
        )
        .mono()
        .bold_if(is_current);
    }
}

fn draw_registers(item: &mut Item, view: &View, row: Rect, label: usize, size: f64) {
    use Register::{Flag, Offset, Rank, Sums};
    for (nth, (register, place)) in [(Flag, 0), (Sums, 0), (Sums, 1), (Offset, 0), (Rank, 0)]
        .into_iter()
        .enumerate()
    {
        let read = |memory: &Memory| memory.get(register, label).numbers().get(place).copied();
        if let Some(value) = read(view.memory()) {
            let is_new = read(&view.frame.before) != Some(value);
            let ink = if is_new {
                ACT
            } else if value == 0 && register != Rank {
                INK_3
            } else {
                INK
            };
            // Ranks are made from the offset as it was, so both are shown when it grows.
            let earlier =
                read(&view.frame.before).filter(|&earlier| register == Offset && earlier < value);
            let text = earlier.map_or(value.to_string(), |earlier| format!("{earlier}→{value}"));
            let size = size.min(0.96 * row.width / 5.0 / text_width(&text, 1.0));
            item.text(row.column(nth, 5).centre(), text, size, ink)
                .bold_if(is_new || register == Rank);
        }
    }
}

/// An arc for each message that reaches these rows; one from another panel starts at this panel's edge.
fn draw_messages(scene: &mut Scene, view: &View, margin: Rect, labels: std::ops::Range<usize>) {
    let beside = |label: usize| margin.row(label - labels.start, labels.len()).at(1.0, 0.5);
    let (item, width) = (
        scene.on(Layer::Links),
        (margin.height / labels.len() as f64 / 16.0).clamp(0.8, 2.0),
    );
    for message in view
        .frame
        .step
        .messages
        .iter()
        .filter(|message| labels.contains(&message.to))
    {
        let to = beside(message.to);
        if labels.contains(&message.from) {
            let reach = (message.from.abs_diff(message.to) as f64 / labels.len() as f64).sqrt();
            let (from, bulge) = (
                beside(message.from),
                point(-1.25 * reach * margin.width, 0.0),
            );
            let mut points = curve([from, from + bulge, to + bulge, to]);
            points.remove(points.len() - 2);
            item.arrow(&points, ACT, width);
        } else {
            item.arrow(&[to - point(0.5 * margin.width, 0.0), to], ACT, width);
        }
    }
}
