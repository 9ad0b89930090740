//! A network's links, the groups that they form, and the tree embedded in them.

use super::placement::Placement;
use super::prelude::*;
use lockstep_sorting::topology::Kind;

/// The points of a route from the edge of its first card to the edge of its last.
pub(super) fn route_points(
    view: &View,
    placement: &Placement,
    from: usize,
    to: usize,
) -> Vec<Point> {
    let route = view.frame.run.topology.route(from, to);
    let mut points: Vec<_> = route
        .iter()
        .map(|&label| placement.cards[label].centre())
        .collect();
    let last = points.len() - 1;
    (points[0], points[last]) = (
        placement.edge(from, points[1]),
        placement.edge(to, points[last - 1]),
    );
    points
}

pub(super) fn draw(scene: &mut Scene, view: &View, placement: &Placement) {
    let (topology, memory) = (view.frame.run.topology, view.memory());
    if topology.kind == Kind::Complete && topology.processors > 8 {
        return;
    }
    let segment = |label: usize| memory.get(Register::Segment, label).span();
    let (has_segments, has_tree) = (
        memory.holds(Register::Segment),
        memory.holds(Register::Parent),
    );
    let is_star = placement.cards[0].size() != placement.cards[topology.processors - 1].size();
    let links: Vec<_> = topology
        .links()
        .filter(|&(low, _)| !is_star || low == 0)
        .collect();
    let item = scene.on(Layer::Links);
    for &(a, b) in &links {
        let is_cut =
            has_tree || has_segments && segment(a) != segment(b) || topology.kind == Kind::Complete;
        let is_far = topology.kind == Kind::Hypercube && a ^ b >= 8;
        let (ends, width) = (
            [a, b].map(|label| placement.cards[label].centre()),
            if topology.processors > 32 { 1.0 } else { 1.5 },
        );
        item.line(ends, if is_cut { LINK_FAINT } else { LINK }, width)
            .dash(if is_far { Dash::Dotted } else { Dash::Solid });
    }
    let mut segments: Vec<_> = (0..topology.processors).filter_map(segment).collect();
    segments.dedup();
    segments.retain(|(first, last)| first < last && last - first + 1 < topology.processors);
    for (nth, &(first, last)) in segments.iter().enumerate() {
        let (item, colour) = (scene.on(Layer::Backdrop), SERIES[[0, 2, 3, 1][nth % 4]]);
        let halo = (placement.cards[first].height / 7.0).min(8.0);
        item.opacity = 0.2;
        for &(a, b) in links.iter().filter(|&&(a, b)| a >= first && b <= last) {
            item.line(
                [a, b].map(|label| placement.cards[label].centre()),
                colour,
                3.0 * halo,
            );
        }
        for card in &placement.cards[first..=last] {
            item.rect(card.inset(-halo, -halo), 8.0 + halo).fill(colour);
        }
    }
    if has_tree {
        draw_tree(scene, view, placement);
    }
}

/// The messages of the earlier rounds of the sweep that is going on.
pub(super) fn delivered<'v>(
    view: &'v View,
) -> impl Iterator<Item = &'v lockstep_sorting::step::Message> {
    let frame = view.frame;
    let earlier = frame.run.steps[..frame.index].iter().rev();
    earlier
        .take_while(|step| step.line == frame.step.line)
        .flat_map(|step| &step.messages)
}

fn draw_tree(scene: &mut Scene, view: &View, placement: &Placement) {
    let (memory, messages) = (view.memory(), &view.frame.step.messages);
    let goes_up = messages
        .first()
        .is_some_and(|message| message.cargo == Register::Counts);
    let used: Vec<_> = delivered(view)
        .map(|message| (message.from, message.to))
        .collect();
    let (item, width) = (
        scene.on(Layer::Links),
        (placement.cards[0].height / 24.0).clamp(1.0, 2.5),
    );
    for child in 0..view.processors() {
        let Some(parent) = memory.get(Register::Parent, child).index() else {
            continue;
        };
        let (from, to) = if goes_up {
            (child, parent)
        } else {
            (parent, child)
        };
        if !messages
            .iter()
            .any(|message| (message.from, message.to) == (from, to))
        {
            item.arrow(&route_points(view, placement, from, to), INK_2, width)
                .dashed_if(!used.contains(&(from, to)));
        }
    }
}
