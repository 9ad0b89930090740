//! The messages of a round: their routes, and pills that carry their payloads along them.

use std::collections::BTreeMap;

use super::legend::trade_disc;
use super::links::{delivered, route_points};
use super::placement::Placement;
use super::prelude::*;
use crate::scene::pill_size;
use crate::text::sorting::wording::KEYS;
use lockstep_sorting::step::Message;

pub(super) fn payload_text(view: &View, cargo: Register, payload: &Value) -> String {
    let names = || {
        payload
            .keys()
            .iter()
            .map(|&key| view.looks.name(key))
            .collect::<Vec<_>>()
            .join(" ")
    };
    match (cargo, payload.numbers()) {
        _ if payload.words() == 0 => "∅".into(),
        (_, []) if payload.words() > 3 => KEYS.count(payload.words(), view.lang),
        (_, []) => names(),
        (Register::Counts | Register::Places, [smaller, larger, ..]) => {
            format!("▼{smaller} ▲{larger}")
        }
        (Register::Range, [low, high]) => format!("{low}…{high}"),
        (Register::Request, [index]) => format!("A[{index}]?"),
        (Register::Source, [label]) => format!("P{label}"),
        (_, numbers) => {
            let written = numbers.iter().map(|&number| {
                if number < 0 {
                    "–".into()
                } else {
                    number.to_string()
                }
            });
            written.collect::<Vec<_>>().join(" ")
        }
    }
}

pub(super) fn draw(scene: &mut Scene, view: &View, placement: &Placement) {
    let (step, card) = (view.frame.step, placement.cards[view.processors() - 1]);
    let width = (card.height / 11.0).clamp(1.4, 4.5);
    let is_compare_split = step.comparators().next().is_some();
    let mut lanes = Lanes::default();
    let shown: Vec<_> = step
        .messages
        .iter()
        .filter(|sent| !is_compare_split || sent.from < sent.to)
        .collect();
    let routes: Vec<_> = shown
        .iter()
        .map(|message| view.frame.run.topology.route(message.from, message.to))
        .collect();
    let taken: Vec<_> = routes.iter().map(|route| lanes.take(route)).collect();
    let pitch = (1.9 * width).min(0.7 * card.height.min(card.width) / lanes.count.max(1) as f64);
    for (message, lane) in shown.into_iter().zip(taken) {
        let mut points = route_points(view, placement, message.from, message.to);
        shift_sideways(
            &mut points,
            (lane as f64 - (lanes.count - 1) as f64 / 2.0) * pitch,
        );
        let width = if lanes.count > 1 {
            width.min(0.62 * pitch)
        } else {
            width
        };
        draw_route(scene.on(Layer::Links), &points, width, is_compare_split);
        if is_compare_split
            && view.beat != Beat::Send
            && view.frame.gained(message.from) > 0
            && lanes.count <= 2
        {
            let hop = &points[..2];
            let hop = [
                hop[0],
                if points.len() > 2 {
                    card_at(placement, hop[1]).edge_towards(hop[0])
                } else {
                    hop[1]
                },
            ];
            let radius = ((hop[1] - hop[0]).length() * 0.42)
                .min(view.em(12.0))
                .min(card.height / 3.0);
            let clear = clear_spot(&placement.cards, point(2.0, 2.0) * radius, 0.5, |share| {
                along(&hop, share)
            });
            if let Some(at) = clear.filter(|_| radius >= 5.0) {
                trade_disc(
                    scene.moving(Layer::Tags, ("trade", message.from), at),
                    ORIGIN,
                    radius,
                );
            }
        }
    }
    // The tags on the cards' top edges are in the way too.
    let has_tags = view.beat != Beat::Send || !is_compare_split;
    let with_tag = |card: &Rect| {
        card.union(Rect {
            y: card.y - view.em(if has_tags { 13.0 } else { 0.0 }),
            width: 0.6 * card.width,
            ..*card
        })
    };
    let mut taken: Vec<_> = placement.cards.iter().map(with_tag).collect();
    for (nth, message) in step.messages.iter().enumerate() {
        draw_pill(
            scene,
            view,
            placement,
            &mut taken,
            message,
            Some(view.frame.index * 512 + nth),
        );
    }
    if view.memory().holds(Register::Parent) && placement.footer > 0.0 {
        for sent in delivered(view).filter(|sent| sent.cargo != Register::Pivot) {
            draw_pill(scene, view, placement, &mut taken, sent, None);
        }
    }
}

/// The place along a link, near the share `wanted`, at which something of `size` covers nothing that is `taken`.
fn clear_spot(
    taken: &[Rect],
    size: Point,
    wanted: f64,
    place: impl Fn(f64) -> Point,
) -> Option<Point> {
    let is_clear = |at: &Point| {
        !taken
            .iter()
            .any(|other| other.inset(-size.x / 2.0, -size.y / 2.0).contains(*at))
    };
    [0.0, -0.12, 0.12, -0.24, 0.24, -0.36]
        .into_iter()
        .map(|shift| place((wanted + shift).max(0.1)))
        .find(is_clear)
}

fn card_at(placement: &Placement, at: Point) -> Rect {
    Rect::around(at, placement.cards[0].size())
}

/// Routes that share a link run side by side.
#[derive(Default)]
struct Lanes {
    used: BTreeMap<(usize, usize), Vec<usize>>,
    count: usize,
}

impl Lanes {
    fn take(&mut self, route: &[usize]) -> usize {
        let links: Vec<_> = route
            .windows(2)
            .map(|ends| (ends[0].min(ends[1]), ends[0].max(ends[1])))
            .collect();
        let is_free = |lane: &usize| {
            links
                .iter()
                .all(|link| self.used.get(link).is_none_or(|used| !used.contains(lane)))
        };
        let lane = (0..).find(is_free).unwrap_or(0);
        links
            .into_iter()
            .for_each(|link| self.used.entry(link).or_default().push(lane));
        self.count = self.count.max(lane + 1);
        lane
    }
}

/// To the same side of each link whichever way it is crossed, so that lanes never meet.
fn shift_sideways(points: &mut [Point], by: f64) {
    let side = |ends: &[Point]| {
        let right = (ends[1] - ends[0]).unit().right();
        if right.y + 0.3 * right.x < 0.0 {
            right * -by
        } else {
            right * by
        }
    };
    let sides: Vec<_> = points.windows(2).map(side).collect();
    for (index, at) in points.iter_mut().enumerate() {
        let (before, after) = (
            sides[index.saturating_sub(1)],
            sides[index.min(sides.len() - 1)],
        );
        *at = *at
            + if (before - after).length() < 0.01 {
                before
            } else {
                before + after
            };
    }
}

fn draw_route(item: &mut Item, points: &[Point], width: f64, is_two_way: bool) {
    item.line(points, STAGE, 2.0 * width);
    match (is_two_way, points.len()) {
        (true, 2) => item.line(points, ACT, width),
        (true, _) => {
            item.arrowhead(points[1], points[0], 3.0 + 2.6 * width, ACT);
            let start = points[0] + (points[1] - points[0]).unit() * (2.0 * width);
            item.arrow(&[&[start], &points[1..]].concat(), ACT, width)
        }
        _ => item.arrow(points, ACT, width),
    };
}

/// A pill rests on the last link of its route. `id` is None for one that was delivered in an earlier round.
fn draw_pill(
    scene: &mut Scene,
    view: &View,
    placement: &Placement,
    taken: &mut Vec<Rect>,
    message: &Message,
    id: Option<usize>,
) {
    let (step, route) = (
        view.frame.step,
        view.frame.run.topology.route(message.from, message.to),
    );
    let (last_card, target) = (
        placement.cards[route[route.len() - 2]],
        placement.cards[message.to],
    );
    let (start, end) = (
        last_card.edge_towards(target.centre()),
        target.edge_towards(last_card.centre()),
    );
    let (text, way) = (
        payload_text(view, message.cargo, &message.payload),
        (end - start).unit(),
    );
    let extent = |size: f64, towards: Point| {
        pill_size(&text, size).x * towards.x.abs() + pill_size(&text, size).y * towards.y.abs()
    };
    let fitting = 0.74 * (end - start).length() / extent(1.0, way);
    let size = fitting
        .clamp(view.em(10.5), view.em(14.0))
        .min(target.height * 0.34);
    let is_opposed = step.messages.iter().any(|other| {
        other.to == route[route.len() - 2] && id.is_some() && {
            let back = view.frame.run.topology.route(other.from, other.to);
            back[back.len() - 2] == message.to
        }
    });
    let is_readable = size >= 8.5 && placement.footer > 12.0 && step.messages.len() <= 32;
    let aside = way.right()
        * if !is_opposed {
            0.0
        } else if is_readable {
            0.5 * extent(size, way.right()) + 2.5
        } else {
            3.5
        };
    // Pills bound for one processor stay near their senders, where there is room for them all.
    let is_crowded = step
        .messages
        .iter()
        .filter(|other| other.to == message.to)
        .count()
        > 2;
    let is_fanning_out = step
        .messages
        .iter()
        .filter(|other| other.from == message.from)
        .count()
        > 4;
    let wanted = match (end - start).length() {
        _ if is_crowded => 0.24,
        _ if is_fanning_out => 0.76,
        170.0.. => 0.62,
        _ => 0.47,
    };
    let place = |share| start.towards(end, share) + aside;
    // Where the link is too short, a pill stands off to its side.
    let stand_off = |steps: f64| {
        clear_spot(taken, pill_size(&text, size), wanted, |share| {
            place(share) + way.right() * (steps * 0.6 * extent(size, way.right()))
        })
    };
    let sides: &[f64] = if is_opposed {
        &[0.0, 0.5, 1.0, 1.5]
    } else {
        &[0.0, 1.0, -1.0]
    };
    let clear = sides
        .iter()
        .filter(|_| is_readable)
        .find_map(|&steps| stand_off(steps));
    taken.extend(clear.map(|at| Rect::around(at, pill_size(&text, size))));
    let (rest, is_readable) = (clear.unwrap_or(place(wanted)), clear.is_some());
    let Some(id) = id else {
        if is_readable {
            scene
                .on(Layer::Tags)
                .pill(rest, &text, 0.9 * size, INK_2)
                .fill(STAGE)
                .stroke(LINK, 1.2);
        }
        return;
    };
    // A pill stays on its link, where it can be read, unless the cards already tell what it carried.
    let is_evident = !placement.holds_blocks || !is_readable || step.comparators().next().is_some();
    let has_arrived = message.cargo == Register::Keys && view.beat != Beat::Send && is_evident;
    let item = scene.moving(
        Layer::Tags,
        ("message", id),
        if has_arrived { target.centre() } else { rest },
    );
    if has_arrived {
        item.opacity = 0.0;
    } else {
        item.via = route[..route.len() - 1]
            .iter()
            .map(|&label| placement.cards[label].centre() + aside)
            .collect();
    }
    if is_readable {
        item.pill(ORIGIN, &text, size, INK)
            .fill(STAGE)
            .stroke(ACT, (size / 5.0).min(3.0));
    } else {
        item.disc(ORIGIN, 3.0).fill(ACT).stroke(STAGE, 1.0);
        item.tooltip = Some(text.into());
    }
}
