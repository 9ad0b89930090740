//! Arrays in shared memory, one row each, and the writes that processors aim at their cells.

use super::prelude::*;
use crate::text::sorting::names::{machine_name, register_name};

pub(super) fn row_label(scene: &mut Scene, view: &View, labels: Rect, row: Rect, text: &str) {
    let size = view
        .em(12.5)
        .min((labels.width - 4.0) / mono_width(text, 1.0));
    scene
        .on(Layer::Tags)
        .text(point(labels.x, row.centre().y), text, size, INK_2)
        .mono()
        .start();
}

/// The cells of an array of keys.
pub(super) fn key_row(
    scene: &mut Scene,
    view: &View,
    row: Rect,
    register: Register,
    chip: impl Fn(Key) -> Chip,
) {
    for index in 0..view.key_count() {
        let cell = row.column(index, view.key_count()).spaced();
        scene.on(Layer::Backdrop).rect(cell, 4.0).fill(SUNKEN);
        if let Some(key) = view.memory().get(register, index).key() {
            chip(key).draw(scene, view, cell);
        }
    }
}

/// The cells of an array of numbers, with those written in this step marked.
pub(super) fn number_row(scene: &mut Scene, view: &View, row: Rect, register: Register) {
    let (n, item) = (view.key_count(), scene.on(Layer::Nodes));
    let written: Vec<_> = view
        .frame
        .step
        .writes
        .iter()
        .filter(|write| write.register == register)
        .map(|write| write.index)
        .collect();
    let size = (0.6 * row.height)
        .min(row.width / n as f64 * 0.92 / text_width(&n.to_string(), 1.0))
        .min(view.em(18.0));
    for index in 0..n {
        let (cell, value) = (
            row.column(index, n).spaced(),
            view.memory().get(register, index),
        );
        let is_written = written.contains(&index);
        let mark = item
            .rect(cell, 4.0)
            .fill(if is_written { ACT_WASH } else { SUNKEN });
        if is_written {
            mark.stroke(ACT, (cell.width / 14.0).min(2.0));
        }
        let (text, ink) = value.index().map_or(("–".into(), INK_3), |number| {
            (number.to_string(), if is_written { ACT } else { INK })
        });
        if size >= 7.0 {
            item.text(cell.centre(), text, size, ink)
                .bold_if(is_written);
        }
    }
}

pub(super) fn index_row(scene: &mut Scene, view: &View, row: Rect) {
    let (n, size, item) = (view.key_count(), view.em(11.0), scene.on(Layer::Tags));
    for index in (0..n).step_by(label_stride(1.6 * size, row.width / n as f64)) {
        item.text(
            row.column(index, n).centre(),
            index.to_string(),
            size,
            INK_3,
        )
        .mono();
    }
}

/// The arrays behind the pivot tree: the child pointers while it grows, and sizes and ranks afterwards.
pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect, gutter: f64) {
    let entries = [
        (ACT, 2.0, Dash::Solid, words::WRITE_LANDS),
        (INK_3, 1.3, Dash::Dashed, words::WRITE_LOST),
    ];
    let entries = entries.map(|(colour, width, dash, name)| {
        (Swatch::Line(colour, width, dash), view.say(name).into())
    });
    let title = format!(
        "{} · {}",
        view.say(words::SHARED_MEMORY),
        view.say(machine_name(view.frame.run.topology.kind))
    );
    let is_brief = area.height < 200.0;
    let title = if area.width < 450.0 {
        view.say(machine_name(view.frame.run.topology.kind))
    } else {
        &title
    };
    legend::heading(
        scene,
        view,
        &mut area,
        title,
        if is_brief { &[] } else { &entries },
    );
    let labels = area.cut_left(gutter);
    index_row(scene, view, area.cut_top(view.em(15.0)));
    let pitch = if is_brief {
        area.height
    } else {
        area.height / 7.0
    };
    let keys = area.cut_top(pitch);
    key_row(scene, view, keys, Register::Keys, |key| {
        Chip::named(key, "cell")
    });
    row_label(scene, view, labels, keys, "A[i]");
    if is_brief {
        return;
    }
    let array = |scene: &mut Scene, area: &mut Rect, register: Register| {
        let row = area.cut_top(pitch);
        number_row(scene, view, row, register);
        let name = register_name(register).of(view.lang);
        row_label(
            scene,
            view,
            labels,
            row,
            &if gutter < 70.0 {
                name.into()
            } else {
                format!("{name}[i]")
            },
        );
        row
    };
    array(scene, &mut area, Register::Parent);
    let left = array(scene, &mut area, Register::LeftChild);
    if view.memory().holds(Register::Size) {
        for register in [Register::RightChild, Register::Size, Register::Rank] {
            array(scene, &mut area, register);
        }
        return;
    }
    let processors = area.cut_top(3.0 * pitch).inset(0.0, 1.05 * pitch);
    let right = array(scene, &mut area, Register::RightChild);
    let name = view.say(words::PROCESSORS);
    row_label(
        scene,
        view,
        labels,
        processors,
        if gutter < 70.0 { "P" } else { name },
    );
    draw_processors(scene, view, processors);
    draw_writes(scene, view, processors, left, Register::LeftChild);
    draw_writes(scene, view, processors, right, Register::RightChild);
}

fn draw_processors(scene: &mut Scene, view: &View, row: Rect) {
    let contested = lockstep_sorting::step::CONTESTED;
    for label in 0..view.key_count() {
        let write = view
            .frame
            .step
            .writes
            .iter()
            .find(|write| write.processor == label && contested.contains(&write.register));
        let (state, ink, edge) = match write.map(|write| write.lands) {
            Some(true) => (view.say(words::WINS), ACT, ACT),
            Some(false) => (view.say(words::LOSES), INK_2, INK_3),
            None => (
                if view.frame.index == 0 {
                    ""
                } else {
                    view.say(words::DONE)
                },
                INK_3,
                LINK_FAINT,
            ),
        };
        let (cell, size) = (row.column(label, view.key_count()), view.em(12.0));
        let (cell, item) = (cell.inset(0.05 * cell.width, 0.0), scene.on(Layer::Nodes));
        (item.target, item.tooltip) = (
            Some(Target::Processor(label)),
            Some(format!("P{label} {state}").into()),
        );
        item.rect(cell, cell.height / 2.0)
            .fill(STAGE)
            .stroke(edge, if edge == ACT { 2.0 } else { 1.0 })
            .dashed_if(edge == INK_3 && cell.width > 16.0);
        let forms = [
            format!("P{label} {state}"),
            format!("P{label}"),
            label.to_string(),
        ];
        if let Some(text) = forms
            .into_iter()
            .find(|text| text_width(text, size) + 4.0 < cell.width)
        {
            item.text(cell.centre(), text, size, ink)
                .bold_if(edge == ACT);
        }
    }
}

/// One lane for each cell written, with the losers' writes nearer the cell than the winner's.
fn draw_writes(scene: &mut Scene, view: &View, processors: Rect, cells: Rect, register: Register) {
    let (n, contests) = (
        view.key_count(),
        view.frame.step.writes_by_cell(&[register]),
    );
    let (from, to) = if cells.y < processors.y {
        (processors.y, cells.bottom())
    } else {
        (processors.bottom(), cells.y)
    };
    let lanes = 2 * contests.len();
    let item = scene.on(Layer::Links);
    for (nth, write) in contests
        .iter()
        .enumerate()
        .flat_map(|(nth, contest)| contest.iter().map(move |write| (nth, write)))
    {
        if !write.lands && n > 24 {
            continue;
        }
        let lane = (2 * nth + usize::from(!write.lands)) as f64 + 0.7;
        let y = from + (to - from) * 0.72 * lane / lanes as f64;
        let x = [
            processors.column(write.processor, n).centre().x,
            cells
                .column(write.index, n)
                .at(if write.lands { 0.38 } else { 0.66 }, 0.0)
                .x,
        ];
        let (colour, width) = if write.lands {
            (ACT, if n > 24 { 1.2 } else { 2.0 })
        } else {
            (INK_3, 1.1)
        };
        item.arrow(
            &[
                point(x[0], from),
                point(x[0], y),
                point(x[1], y),
                point(x[1], to),
            ],
            colour,
            width,
        )
        .dashed_if(!write.lands);
    }
}
