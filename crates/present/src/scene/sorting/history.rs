//! The sequence after each of the last few steps, one row for each, as textbooks print a sort.

use super::prelude::*;

struct Row {
    index: usize,
    blocks: Vec<Vec<Key>>,
}

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let run = view.frame.run;
    let labels = area.cut_left(view.gutter(54.0));
    let cells = if run.topology.kind.is_network() {
        view.processors() * view.key_count().div_ceil(view.processors())
    } else {
        view.key_count()
    };
    let area = area.at_most(point(cells as f64 * view.em(88.0), area.height));
    let wanted = if run.topology.kind.is_network() {
        run.steps.len()
    } else {
        99
    };
    let pitch = (area.height / wanted as f64).clamp(
        view.em(if cells > 32 || view.density == Density::Presenter {
            32.0
        } else {
            26.0
        }),
        view.em(48.0),
    );
    let rows = rows(view, ((area.height / pitch + 0.01) as usize).max(1));
    for (nth, row) in rows.iter().enumerate() {
        let (step, is_current) = (&run.steps[row.index], nth + 1 == rows.len());
        let strip = rect(
            area.x,
            area.y + nth as f64 * pitch + 0.27 * pitch,
            area.width,
            0.7 * pitch,
        );
        let (name, size) = (
            format!("{} {}", view.say(words::STEP), row.index),
            view.em(11.5),
        );
        let name = if row.index == 0 {
            view.say(words::INPUT).into()
        } else {
            name
        };
        let at = point(labels.x.max(area.x - labels.width), strip.centre().y);
        let size = size.min((labels.width - 3.0) / text_width(&name, 1.0));
        scene
            .on(Layer::Tags)
            .text(at, name, size, if is_current { ACT } else { INK_3 })
            .bold_if(is_current)
            .start();
        let (total, mut taken) = (row.blocks.iter().map(Vec::len).sum::<usize>(), 0);
        let mut groups = Vec::new();
        for block in &row.blocks {
            let group = strip
                .column(taken, total)
                .union(strip.column(taken + block.len().max(1) - 1, total));
            let group = group.inset(
                (0.05 * group.width).min(if block.len() > 1 { 5.0 } else { 8.0 }),
                0.0,
            );
            for (index, &key) in block.iter().enumerate() {
                Chip::copy_of(key).draw(scene, view, group.column(index, block.len()).spaced());
            }
            taken += block.len();
            groups.push(group);
        }
        let item = scene.on(Layer::Links);
        for (a, b) in step.comparators() {
            let [a, b] = [a, b].map(|label| groups[run.position_of(label)].at(0.5, 0.0));
            let (lift, (colour, width)) = (
                point(0.0, -0.15 * pitch),
                if is_current { (ACT, 2.0) } else { (LINK, 1.2) },
            );
            item.line([a, a + lift, b + lift, b], colour, width);
        }
    }
}

/// The latest `most` states, oldest first. A single processor's steps that move no key are left out.
fn rows(view: &View, most: usize) -> Vec<Row> {
    let (run, last) = (
        view.frame.run,
        view.frame.index - usize::from(view.beat != Beat::Keep),
    );
    let moves_keys = |index: usize| {
        run.steps[index]
            .changes
            .iter()
            .any(|change| change.register == Register::Keys)
    };
    let mut wanted: Vec<_> = (0..=last)
        .rev()
        .filter(|&index| run.topology.kind.is_network() || moves_keys(index))
        .take(most)
        .collect();
    wanted.reverse();
    let first = wanted.first().copied().unwrap_or(0);
    let mut memory = run.frame(first).before;
    let mut rows = Vec::new();
    for index in first..=last {
        run.steps[index].apply(&mut memory);
        if wanted.contains(&index) {
            rows.push(Row {
                index,
                blocks: run
                    .order
                    .iter()
                    .map(|&label| memory.block(label).to_vec())
                    .collect(),
            });
        }
    }
    rows
}
