//! Quicksort's tasks, one row for each level, each spread over the processors where its keys will end.

use super::prelude::*;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, run) = (view.key_count(), view.frame.run);
    let mut entries = legend::sides(view).to_vec();
    entries.extend(
        [(ACT_WASH, words::PARTITIONING), (SUNKEN, words::IDLE)]
            .map(|(colour, name)| (Swatch::Patch(colour), view.say(name).into())),
    );
    legend::footer(scene, view, &mut area, &entries);
    let labels = area.cut_left(view.gutter(if area.width < 450.0 { 44.0 } else { 66.0 }));
    let mut area = area.at_most(point(n as f64 * view.em(110.0), area.height));
    let rows = levels(view);
    draw_processors(scene, view, area.cut_top(view.gutter(26.0)));
    let total = run
        .steps
        .iter()
        .filter(|step| !step.messages.is_empty())
        .count()
        + 1;
    let shown = total.min(((area.height / view.em(48.0)) as usize).max(2));
    let (first, pitch) = (
        rows.len().saturating_sub(shown),
        (area.height / shown as f64).min(view.em(130.0)),
    );
    let strip = |level: usize| {
        let lane = rect(
            area.x,
            area.y + (level - first) as f64 * pitch,
            area.width,
            pitch,
        );
        Rect {
            y: lane.bottom() - 0.12 * pitch - (0.56 * pitch).min(view.em(50.0)),
            height: (0.56 * pitch).min(view.em(50.0)),
            ..lane
        }
    };
    let span = |level: usize, label: usize, len: usize| {
        strip(level)
            .column(label, n)
            .union(strip(level).column(label + len - 1, n))
    };
    for (level, memory) in rows.iter().enumerate().skip(first) {
        let is_current = level + 1 == rows.len();
        let busy = (0..n)
            .filter(|&label| memory.block(label).len() > 1)
            .count();
        let (item, size) = (scene.on(Layer::Tags), view.em(12.0).min(labels.width / 5.3));
        let at = point(labels.x.max(area.x - labels.width), strip(level).centre().y);
        let name = format!("{} {}", view.say(words::LEVEL), level + 1);
        item.text(
            at - point(0.0, 0.6 * size),
            name,
            size,
            if is_current { ACT } else { INK_2 },
        )
        .bold()
        .start();
        let share = format!("{busy}/{n} {}", view.say(words::BUSY));
        item.text(
            at + point(0.0, 0.65 * size),
            &share,
            size.min((labels.width - 5.0) / text_width(&share, 1.0)),
            INK_3,
        )
        .start();
        for label in (0..n).filter(|&label| !memory.block(label).is_empty()) {
            let block = memory.block(label);
            let source = level
                .checked_sub(1)
                .and_then(|above| (0..=label).rfind(|&from| !rows[above].block(from).is_empty()));
            let source = source.map(|from| (from, rows[level - 1].block(from).len()));
            if block.len() == 1 && source.is_some_and(|(_, len)| len == 1) && !is_current {
                continue;
            }
            let task = span(level, label, block.len());
            if let Some((from, len)) = source.filter(|&(_, len)| len > 1 && level > first) {
                let is_sent = is_current && from != label && !view.frame.step.messages.is_empty();
                let start =
                    span(level - 1, from, len).column(0, len).at(0.5, 1.0) + point(0.0, 2.0);
                let end = task.column(0, block.len()).at(0.5, 0.0) - point(0.0, 2.0);
                scene.on(Layer::Links).arrow(
                    &[start, end],
                    if is_sent { ACT } else { LINK },
                    if is_sent { 2.2 } else { 1.2 },
                );
            }
            draw_task(
                scene,
                view,
                task,
                block,
                memory.get(Register::Pivot, label).key(),
                is_current,
            );
        }
    }
}

/// The memory at the end of each level's partitions, and last the memory now.
fn levels(view: &View) -> Vec<Memory> {
    let (mut memory, mut levels) = (Memory::default(), Vec::new());
    for step in &view.frame.run.steps[..=view.frame.index - usize::from(view.beat != Beat::Keep)] {
        if !step.messages.is_empty() {
            levels.push(memory.clone());
        }
        step.apply(&mut memory);
    }
    levels.push(memory);
    levels
}

fn draw_task(
    scene: &mut Scene,
    view: &View,
    task: Rect,
    block: &[Key],
    pivot: Option<Key>,
    is_current: bool,
) {
    let is_working = is_current && pivot.is_some();
    if block.len() > 1 {
        let (fill, edge) = if is_working {
            (ACT_WASH, ACT)
        } else {
            (STAGE, NODE_EDGE)
        };
        scene
            .on(Layer::Nodes)
            .rect(task.inset(0.5, -2.0), 7.0)
            .fill(fill)
            .stroke(edge, if is_working { 2.0 } else { 1.0 });
    }
    for (index, &key) in block.iter().enumerate() {
        let tint = pivot.map_or(Tint::Rank, |pivot| {
            if pivot == key {
                Tint::Pivot
            } else {
                Tint::of_side(key.value > pivot.value)
            }
        });
        let (chip, cell) = (
            if is_current {
                Chip::of(key)
            } else {
                Chip::copy_of(key)
            },
            task.column(index, block.len()),
        );
        chip.tinted(tint)
            .draw(scene, view, cell.inset((0.08 * cell.width).min(5.0), 2.0));
    }
}

fn draw_processors(scene: &mut Scene, view: &View, row: Rect) {
    let (n, size) = (view.key_count(), view.em(12.0));
    let stride = label_stride(
        mono_width(&format!("P{}", n - 1), size) + 3.0,
        row.width / n as f64,
    );
    for label in 0..n {
        let is_busy = view
            .frame
            .step
            .activity(label)
            .is_some_and(|by| by.computing + by.sending > 0.0);
        let (mut cell, item) = (row.column(label, n).spaced(), scene.on(Layer::Nodes));
        item.target = Some(Target::Processor(label));
        let name = if stride == 1 {
            cell
        } else {
            cell.cut_top(0.62 * cell.height)
        };
        let mark = item
            .rect(cell, 5.0)
            .fill(if is_busy { ACT_WASH } else { SUNKEN });
        if is_busy {
            mark.stroke(ACT, 1.6);
        }
        if label % stride == 0 {
            item.text(
                name.centre(),
                format!("P{label}"),
                size,
                if is_busy { ACT } else { INK_3 },
            )
            .mono()
            .bold_if(is_busy);
        }
    }
}
