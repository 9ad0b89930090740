//! One processor's array, as bars over cells, with its pointers beneath.

use super::chip::Identity;
use super::prelude::*;

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, step, memory) = (view.key_count(), view.frame.step, view.memory());
    let is_partitioning = step.in_role(Role::RangeFirst).is_some() && !view.frame.is_last();
    let entries = if is_partitioning {
        legend::sides(view).to_vec()
    } else {
        vec![legend::shades(view)]
    };
    legend::footer(scene, view, &mut area, &entries);
    let mut area = area.at_most(point(n as f64 * view.em(96.0), view.em(520.0)));
    let pitch = area.width / n as f64;
    let pointers = area.cut_bottom(view.gutter(58.0));
    let indices = area.cut_bottom(view.gutter(20.0));
    let cells = area.cut_bottom(if pitch >= 14.0 * view.looks.widest.clamp(1.0, 2.0) {
        pitch.clamp(26.0, view.em(58.0))
    } else {
        0.0
    });
    area.cut_top(view.gutter(24.0));
    let range = step
        .in_role(Role::RangeFirst)
        .zip(step.in_role(Role::RangeLast))
        .filter(|_| is_partitioning);
    if let Some((q, r)) = range {
        let whole = area.union(indices);
        scene
            .on(Layer::Backdrop)
            .rect(
                whole
                    .column(q, n)
                    .union(whole.column(r, n))
                    .inset(0.0, -2.0),
                6.0,
            )
            .fill(SUNKEN);
    }
    let mut captions = Vec::new();
    for index in 0..n {
        let Some(key) = memory.get(Register::Keys, index).key() else {
            continue;
        };
        let is_compared = step
            .comparisons
            .iter()
            .any(|made| [made.first, made.second].contains(&key));
        let tint = if is_partitioning {
            partition_tint(view, index)
        } else {
            Tint::Rank
        };
        let is_active = is_compared && tint != Tint::Pivot && !view.frame.is_last();
        let opacity = if range.is_some_and(|(q, r)| index < q || index > r) {
            0.5
        } else {
            1.0
        };
        let column = area.column(index, n).inset(0.1 * pitch, 3.0);
        let chip = Chip::of(key).tinted(tint).active_if(is_active);
        if cells.height > 0.0 {
            chip.draw(scene, view, cells.column(index, n).spaced())
                .opacity = opacity;
        }
        let bar = if cells.height > 0.0 {
            Chip {
                identity: Identity::MovingCopy("bar"),
                ..chip
            }
        } else {
            chip
        };
        bar.draw_bar(scene, view, column).opacity = opacity;
        if tint == Tint::Pivot || is_compared && cells.height == 0.0 {
            let name = view.looks.name(key);
            captions.push(if tint == Tint::Pivot {
                format!("{} {name}", view.say(words::PIVOT))
            } else {
                name.to_string()
            });
        }
        if index % label_stride(view.em(17.0), pitch) == 0 {
            scene
                .on(Layer::Tags)
                .text(
                    indices.column(index, n).centre(),
                    index.to_string(),
                    view.em(11.5),
                    INK_3,
                )
                .mono();
        }
    }
    let focus = range.map_or(step.in_role(Role::Cursor).unwrap_or(0), |(q, _)| q);
    let (caption, size) = (captions.join(" · "), view.em(14.0));
    let half = text_width(&caption, size) / 2.0;
    let x = area
        .column(focus, n)
        .centre()
        .x
        .min(scene.size.x - half - 2.0)
        .max(half + 2.0);
    scene
        .on(Layer::Tags)
        .text(point(x, area.y - size), caption, size, INK)
        .bold();
    draw_pointers(scene, view, pointers);
}

/// The pivot, the low part and the high part of the range being partitioned.
fn partition_tint(view: &View, index: usize) -> Tint {
    let step = view.frame.step;
    let (Some(q), Some(r)) = (
        step.in_role(Role::RangeFirst),
        step.in_role(Role::RangeLast),
    ) else {
        return Tint::Rank;
    };
    let Some(s) = step.in_role(Role::LowPartLast) else {
        return if step.in_role(Role::ChosenPivot).is_some() && index == q {
            Tint::Pivot
        } else {
            Tint::Rank
        };
    };
    let (pivot, swept_to) = step.in_role(Role::Scanned).map_or((s, r), |i| (q, i));
    match index {
        _ if index == pivot => Tint::Pivot,
        _ if (q..=swept_to).contains(&index) => Tint::of_side(index > s),
        _ => Tint::Rank,
    }
}

/// Pointers that would collide are written one under the other.
fn draw_pointers(scene: &mut Scene, view: &View, strip: Rect) {
    let (size, mut placed) = (view.em(15.0), Vec::<f64>::new());
    for &(variable, index) in &view.frame.step.variables {
        let name = variable.letter;
        let top = strip.column(index, view.key_count()).at(0.5, 0.0) + point(0.0, 3.0);
        let depth = placed
            .iter()
            .filter(|&&x| (x - top.x).abs() < 0.75 * size)
            .count();
        let item = scene.moving(Layer::Tags, ("pointer", name as usize), top);
        let colour = if matches!(variable.role, Some(Role::RangeFirst | Role::RangeLast)) {
            INK_2
        } else {
            ACT
        };
        item.arrowhead(point(0.0, 1.0), ORIGIN, 0.6 * size, colour);
        item.text(
            point(0.0, size * (1.15 + 1.05 * depth.min(2) as f64)),
            name,
            size,
            colour,
        )
        .mono()
        .bold();
        placed.push(top.x);
    }
}
