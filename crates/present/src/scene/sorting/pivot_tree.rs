//! The PRAM's growing tree of pivots, with the contenders for each new node, over its shared memory.
//!
//! A pivot stands in the column of its final rank, so subtrees never overlap. The contenders for a cell are the keys
//! of one subtree, and share its columns in the order of their indices.

use super::prelude::*;
use super::shared_memory;
use crate::text::sorting::names::register_name;
use crate::text::sorting::quicksort_pram::cell_name;
use lockstep_sorting::step::Write;

struct Layout {
    area: Rect,
    columns: usize,
    first_level: usize,
    levels: usize,
    node: Point,
}

impl Layout {
    fn shows(&self, level: usize) -> bool {
        (self.first_level..self.first_level + self.levels).contains(&level)
    }

    fn place(&self, column: usize, level: usize) -> Point {
        let row = self.area.row(
            level.clamp(self.first_level, self.first_level + self.levels - 1) - self.first_level,
            self.levels,
        );
        point(
            row.column(column, self.columns).centre().x,
            row.y + self.node.y / 2.0,
        )
    }
}

pub(super) fn draw(scene: &mut Scene, view: &View, mut area: Rect) {
    let (n, frame, memory) = (view.key_count(), view.frame, view.memory());
    let gutter = view.gutter(if area.width < 450.0 {
        50.0
    } else if view.density == Density::Presenter {
        54.0
    } else {
        100.0
    });
    if view.density != Density::Thumbnail {
        let is_roomy = area.height >= 500.0 && view.density == Density::Desk;
        let height = if is_roomy {
            (0.44 * area.height).min(290.0)
        } else {
            view.em(74.0)
        };
        shared_memory::draw(scene, view, area.cut_bottom(height), gutter);
    }
    let labels = area.cut_left(gutter);
    area.cut_top(view.gutter(9.0));
    area.cut_bottom(view.gutter(20.0));
    let mut rank = vec![0; n];
    frame
        .run
        .output
        .iter()
        .enumerate()
        .for_each(|(place, key)| rank[key.index()] = place);
    let parent = |label: usize| memory.get(Register::Parent, label).index();
    let depth: Vec<_> = (0..n)
        .map(|label| std::iter::successors(parent(label), |&above| parent(above)).count())
        .collect();
    let focus = frame
        .step
        .activities
        .first()
        .map_or(0, |activity| depth[activity.processor]);
    let deepest = depth.iter().copied().max().unwrap_or(0);
    let layout = layout(view, area, focus, deepest + 1);
    draw_level_names(scene, view, &layout, labels, focus, deepest);
    let contests = frame.step.contests();
    let settled = |label: &usize| {
        !contests
            .iter()
            .flatten()
            .any(|write| write.processor == *label)
    };
    for label in (0..n)
        .filter(settled)
        .filter(|&label| layout.shows(depth[label]))
    {
        let at = layout.place(
            if frame.index == 0 { label } else { rank[label] },
            depth[label],
        );
        if let Some(above) = parent(label).filter(|&above| layout.shows(depth[above])) {
            scene
                .on(Layer::Links)
                .line([layout.place(rank[above], depth[above]), at], LINK, 1.5);
        }
        // Pivots of one level are at least two columns apart.
        let width = if frame.index == 0 {
            layout.node.x
        } else {
            layout.node.x.max((1.8 * area.width / n as f64).min(30.0))
        };
        let is_active = frame.step.activity(label).is_some() && !frame.is_last();
        draw_node(
            scene,
            view,
            Rect::around(at, point(width, layout.node.y)),
            label,
            Chip::of(frame.run.input[label]).active_if(is_active),
        );
    }
    for contest in &contests {
        let (level, first) = (
            depth[contest[0].processor],
            contest
                .iter()
                .map(|write| rank[write.processor])
                .min()
                .unwrap_or(0),
        );
        let above =
            parent(contest[0].processor).map(|above| layout.place(rank[above], depth[above]));
        draw_contest(scene, view, &layout, contest, (first, level), above);
    }
}

/// A deep tree shows the levels around the one where the work is.
fn layout(view: &View, area: Rect, focus: usize, total: usize) -> Layout {
    let least_pitch = if view.density == Density::Presenter {
        44.0
    } else {
        27.0
    };
    let levels = total
        .max(4)
        .min(((area.height / least_pitch) as usize).max(2));
    let first_level = (focus + 2)
        .saturating_sub(levels)
        .min(total.saturating_sub(levels));
    let pitch = area.height / (levels as f64 - 0.25);
    let area = Rect {
        height: pitch * levels as f64,
        ..area
    };
    let width = (area.width / view.key_count() as f64 * 0.84)
        .min(view.em(58.0).max(view.looks.widest * 15.0));
    Layout {
        area,
        columns: view.key_count(),
        first_level,
        levels,
        node: point(width, (0.72 * pitch).min(view.em(54.0))),
    }
}

fn draw_level_names(
    scene: &mut Scene,
    view: &View,
    layout: &Layout,
    labels: Rect,
    focus: usize,
    deepest: usize,
) {
    let item = scene.on(Layer::Tags);
    if view.frame.index == 0 {
        let (text, at) = (view.say(words::NO_TREE_YET), layout.place(0, 1));
        item.text(
            point(layout.area.centre().x, at.y),
            text,
            view.em(13.0).min(layout.area.width / text_width(text, 1.0)),
            INK_3,
        );
        return;
    }
    for level in (0..=deepest).filter(|&level| layout.shows(level)) {
        let name = if level == 0 {
            view.say(words::ROOT).into()
        } else {
            format!("{} {level}", view.say(words::LEVEL))
        };
        let is_focus = level == focus && !view.frame.is_last();
        let at = point(labels.x, layout.place(0, level).y);
        item.text(
            at,
            name,
            view.em(12.0).min(labels.width / 4.8),
            if is_focus { ACT } else { INK_3 },
        )
        .bold_if(is_focus)
        .start();
    }
}

fn draw_node(scene: &mut Scene, view: &View, card: Rect, label: usize, chip: Chip) {
    let (memory, mut body) = (view.memory(), card);
    let has_footer = card.height
        >= if view.density == Density::Presenter {
            48.0
        } else {
            34.0
        }
        && card.width >= 26.0;
    let footer = body.cut_bottom(if has_footer {
        (0.33 * card.height).max(13.0)
    } else {
        0.0
    });
    let item = scene.moving(Layer::Nodes, ("node", label), card.centre());
    item.target = Some(Target::Processor(label));
    let is_ghost = chip.tint == Tint::Ghost;
    if card.width > 16.0 {
        item.rect(Rect::around(ORIGIN, card.size()), 7.0)
            .fill(STAGE)
            .stroke(NODE_EDGE, 1.0)
            .dashed_if(is_ghost);
    }
    if has_footer {
        let size = (0.74 * footer.height).min(view.em(12.5));
        item.text(
            footer.centre() - card.centre(),
            format!("P{label}"),
            size,
            INK_2,
        )
        .mono();
    }
    Chip {
        radii: (7.0, if has_footer { 0.0 } else { 7.0 }),
        ..chip
    }
    .draw(scene, view, body);
    let learned = [Register::Rank, Register::Size]
        .into_iter()
        .find_map(|register| Some((register, memory.get(register, label).index()?)));
    if let Some((register, value)) = learned.filter(|_| view.key_count() <= 16) {
        let (size, long) = (
            view.em(10.5).min(0.3 * card.height).max(9.0),
            view.key_count() <= 8 && card.width > 44.0,
        );
        let text = if long {
            format!("{} {value}", register_name(register).of(view.lang))
        } else {
            value.to_string()
        };
        let (fill, ink) = if register == Register::Rank {
            (INK, ON_INK)
        } else {
            (STAGE, INK)
        };
        let at = card.at(if long { 0.5 } else { 0.95 }, 0.0)
            - point(0.0, if long { 0.55 } else { 0.1 } * size);
        scene
            .moving(Layer::Tags, ("learned", label), at)
            .pill(ORIGIN, &text, size, ink)
            .fill(fill)
            .stroke(INK, 1.0);
    }
}

fn draw_contest(
    scene: &mut Scene,
    view: &View,
    layout: &Layout,
    contest: &[&Write],
    (first, level): (usize, usize),
    above: Option<Point>,
) {
    let card = |nth: usize| Rect::around(layout.place(first + nth, level), layout.node);
    let (size, margin) = (view.em(11.5), (0.12 * layout.node.x).min(7.0));
    let mut outline = card(0)
        .union(card(contest.len() - 1))
        .inset(-margin, -margin.max(3.0));
    let name = cell_name(contest[0], view.lang);
    let column = layout.area.width / layout.columns as f64;
    let is_main = view
        .frame
        .step
        .main_contest()
        .is_some_and(|main| main[0] == contest[0]);
    let item = scene.moving(
        Layer::Links,
        ("contest", view.frame.index * 128 + first),
        ORIGIN,
    );
    let caption = point(outline.centre().x, outline.bottom() + 0.45 * size);
    let room = (contest.len() as f64 + 0.7) * column;
    let size = size.min(room / mono_width(&name, 1.0));
    let half = mono_width(&name, size) / 2.0 + 4.0;
    let is_named = size >= 9.0;
    if is_named && 2.0 * half <= outline.width {
        outline.height += 1.3 * size;
    }
    if let Some(above) = above {
        item.line([above, outline.at(0.5, 0.0)], ACT, 2.2);
    }
    item.rect(outline, 10.0)
        .fill(if is_main { ACT_WASH } else { STAGE })
        .stroke(if is_main { ACT } else { LINK }, 1.2);
    if is_named {
        let drop = if 2.0 * half <= outline.width {
            0.0
        } else {
            0.4 * size
        };
        let x = caption.x.min(layout.area.right() - half + 4.0);
        item.text(
            point(x, caption.y + drop),
            name,
            size,
            if is_main { ACT } else { INK_2 },
        )
        .mono();
    }
    for (nth, write) in contest.iter().enumerate() {
        let chip = Chip::of(view.frame.run.input[write.processor]);
        draw_node(
            scene,
            view,
            card(nth),
            write.processor,
            if write.lands {
                chip.active_if(true)
            } else {
                chip.tinted(Tint::Ghost)
            },
        );
        if write.lands {
            let radius = (layout.node.x / 5.0).clamp(4.0, view.em(9.0));
            let tick = scene.moving(
                Layer::Tags,
                ("tick", write.processor),
                card(nth).at(1.0, 0.0) - point(0.4 * radius, 0.0),
            );
            tick.disc(ORIGIN, radius).fill(ACT).stroke(STAGE, 1.2);
            tick.line(
                [(-0.45, 0.0), (-0.12, 0.35), (0.45, -0.32)].map(|(x, y)| point(x, y) * radius),
                ON_ACT,
                radius / 5.0,
            );
        }
    }
}
