//! The n × n comparisons of a rank sort, the column sums that they feed, and the array.

use super::adder;
use super::prelude::*;
use super::shared_memory::{index_row, key_row, number_row, row_label};
use crate::text::sorting::names::machine_name;
use lockstep_sorting::topology::Kind;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, run) = (view.key_count(), view.frame.run);
    let title = if run.topology.kind == Kind::Single {
        ""
    } else {
        view.say(machine_name(run.topology.kind))
    };
    legend::heading(
        scene,
        view,
        &mut area,
        title,
        &[(
            Swatch::Patch(if n > 32 { BLOCK } else { BLOCK_WASH }),
            view.say(words::GRID_ONE).into(),
        )],
    );
    if run.uses(Register::Adder) && area.width > 1.1 * area.height {
        adder::draw(
            scene,
            view,
            area.cut_right(0.32 * area.width).inset(8.0, 0.0),
        );
    }
    let mut area = area.at_most(point(
        (n + 1) as f64 * view.em(84.0).max(view.looks.widest * 14.0),
        (n + 5) as f64 * view.em(54.0),
    ));
    let arrays = 3 + usize::from(run.uses(Register::Output));
    let pitch = (area.height / (n + arrays + 1) as f64).max(view.em(24.0).min(area.height / 12.0));
    let labels = area.cut_left((area.width / (n + 1) as f64).max(view.gutter(34.0)));
    let header = area.cut_top(pitch);
    let output = (arrays == 4).then(|| area.cut_bottom(pitch));
    let (keys, indices, sums) = (
        area.cut_bottom(pitch),
        area.cut_bottom(view.gutter(17.0)),
        area.cut_bottom(pitch),
    );
    let (feed, grid) = (
        area.cut_bottom((0.45 * pitch).min(20.0)),
        area.inset(0.0, 2.0),
    );
    let is_compared = |key: Key, as_row: bool| {
        let compared = &view.frame.step.comparisons;
        compared.len() == 1
            && key
                == if as_row {
                    compared[0].first
                } else {
                    compared[0].second
                }
    };
    for (index, &key) in run.input.iter().enumerate() {
        Chip::copy_of(key).active_if(is_compared(key, false)).draw(
            scene,
            view,
            header.column(index, n).spaced(),
        );
        let side = Rect {
            x: labels.x,
            width: labels.width - 3.0,
            ..grid.row(index, n)
        };
        if side.height >= 11.5 {
            Chip::copy_of(key)
                .active_if(is_compared(key, true))
                .draw(scene, view, side.spaced());
        } else if index % label_stride(12.0, side.height) == 0 {
            scene
                .on(Layer::Tags)
                .text(side.at(1.0, 0.5), format!("{index}"), 10.5, INK_3)
                .mono()
                .end();
        }
        let is_fed = view
            .frame
            .step
            .writes
            .iter()
            .any(|write| (write.register, write.index) == (Register::Rank, index));
        let lane = feed.column(index, n);
        scene.on(Layer::Links).arrow(
            &[lane.at(0.5, 0.0), lane.at(0.5, 1.0)],
            if is_fed { ACT } else { LINK_FAINT },
            (lane.width / 12.0).min(2.0),
        );
    }
    draw_cells(scene, view, grid);
    number_row(scene, view, sums, Register::Rank);
    index_row(scene, view, indices);
    let is_copied = |key: Key| view.memory().row(Register::Output).contains(&key.into());
    key_row(scene, view, keys, Register::Keys, |key| {
        if is_copied(key) {
            Chip::copy_of(key).tinted(Tint::Ghost)
        } else {
            Chip::of(key)
        }
    });
    let names = Rect {
        x: labels.right() - view.em(32.0),
        width: view.em(34.0),
        ..labels
    };
    row_label(scene, view, names, sums, "C");
    row_label(scene, view, names, keys, "A");
    if let Some(output) = output {
        key_row(scene, view, output, Register::Output, Chip::of);
        row_label(scene, view, names, output, "B");
    }
}

fn draw_cells(scene: &mut Scene, view: &View, grid: Rect) {
    let (n, frame) = (view.key_count(), view.frame);
    let mut answers = vec![None; n * n];
    for (index, step) in frame.run.steps[..=frame.index].iter().enumerate() {
        for made in &step.comparisons {
            answers[made.first.index() * n + made.second.index()] =
                Some((made.holds, index == frame.index, made.processor));
        }
    }
    let cell_at = |place: usize| grid.row(place / n, n).column(place % n, n).spaced();
    let (size, radius) = (
        (0.66 * cell_at(0).height)
            .min(0.9 * cell_at(0).width)
            .min(view.em(22.0)),
        (cell_at(0).height / 6.0).min(4.0),
    );
    let is_dense = size < 8.0;
    if is_dense {
        scene
            .on(Layer::Backdrop)
            .rect(grid, 2.0)
            .stroke(LINK_FAINT, 1.0);
    }
    let is_selective = frame.step.comparisons.len() <= n;
    for (place, answer) in answers.into_iter().enumerate() {
        let (cell, item) = (cell_at(place), scene.on(Layer::Nodes));
        let Some((holds, is_new, processor)) = answer else {
            if !is_dense && place / n != place % n {
                item.rect(cell, radius).fill(SUNKEN);
            }
            continue;
        };
        item.target = (!is_dense).then_some(Target::Processor(processor));
        // Pale, so that a 1 is not taken for a key; dark where there is no room to write it.
        let one = if is_dense || view.density == Density::Thumbnail {
            BLOCK
        } else {
            BLOCK_WASH
        };
        let mark = item
            .rect(cell, radius)
            .fill(if holds { one } else { STAGE });
        if !is_dense {
            mark.stroke(if holds { BLOCK } else { LINK }, 1.0);
        }
        if is_new && (is_selective || !is_dense && holds) {
            mark.stroke(ACT, (cell.height / 7.0).clamp(1.5, 3.0));
        }
        if !is_dense {
            item.text(
                cell.centre(),
                u8::from(holds).to_string(),
                size,
                if holds { BLOCK } else { INK_3 },
            )
            .bold_if(holds);
        }
    }
}
