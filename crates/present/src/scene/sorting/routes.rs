//! The routes of a round's messages, and a disc on each whose ends trade keys.

use std::collections::BTreeMap;

use lockstep_sorting::run::Beat;

use super::legend::draw_trade_disc;
use super::links::route_points;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point, Rect, along, point};
use crate::scene::token::{ACT, STAGE};
use crate::scene::{Item, Layer, Scene};

const CARD_HEIGHT_PER_STROKE: f64 = 11.0;
const THINNEST_STROKE: f64 = 1.4;
const THICKEST_STROKE: f64 = 4.5;

const LANE_PITCH_IN_STROKES: f64 = 1.9;
/// Of a card's shorter side, for all the lanes together.
const ALL_LANES_SHARE: f64 = 0.7;
/// Of the pitch, for a route beside others.
const STROKE_IN_LANE_SHARE: f64 = 0.62;
/// Tilts the test of which side of a link is which, so that an upright link has sides too.
const SIDE_TILT: f64 = 0.3;
/// Two links whose shifts differ by less than this run straight on.
const STRAIGHT_TOLERANCE: f64 = 0.01;

/// The length of the head at the start of a two-way route, as `Item::arrow` has at its end.
const HEAD_BASE_LENGTH: f64 = 3.0;
const HEAD_LENGTH_IN_STROKES: f64 = 2.6;

const MOST_LANES_WITH_DISCS: usize = 2;
/// Of the length of its link.
const DISC_RADIUS_SHARE: f64 = 0.42;
const CARD_HEIGHT_PER_DISC_RADIUS: f64 = 3.0;
const SMALLEST_DISC_RADIUS: f64 = 5.0;
const LARGEST_DISC_RADIUS: f64 = 12.0;

/// The places that are tried along a link, as shares of it from the place wanted.
const SPOT_SHIFTS: [f64; 6] = [0.0, -0.12, 0.12, -0.24, 0.24, -0.36];
const EARLIEST_SPOT_SHARE: f64 = 0.1;

/// Routes that share a link run side by side.
#[derive(Default)]
struct LinkLanes {
    /// By link, the lower label first.
    used: BTreeMap<(usize, usize), Vec<usize>>,
    count: usize,
}

impl LinkLanes {
    /// The first lane that is free all along `route`.
    fn take(&mut self, route: &[usize]) -> usize {
        let link_between = |ends: &[usize]| (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let links: Vec<_> = route.windows(2).map(link_between).collect();

        let mut lane = 0;
        while links.iter().any(|link| self.is_used(link, lane)) {
            lane += 1;
        }

        for link in links {
            self.used.entry(link).or_default().push(lane);
        }
        self.count = self.count.max(lane + 1);
        lane
    }

    fn is_used(&self, link: &(usize, usize), lane: usize) -> bool {
        self.used.get(link).is_some_and(|used| used.contains(&lane))
    }
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let is_two_way = view.is_compare_split();
    let mut lanes = LinkLanes::default();
    let mut shown = Vec::new();
    for message in &view.frame.step.messages {
        // The two messages of a compare-split share one line.
        if !is_two_way || message.from < message.to {
            let route = view.frame.run.topology.route(message.from, message.to);
            shown.push((message, lanes.take(&route)));
        }
    }

    // The last card, since the first may be a master's, which is larger.
    let card = placement.cards[view.processors() - 1];
    let mut width = (card.height / CARD_HEIGHT_PER_STROKE).clamp(THINNEST_STROKE, THICKEST_STROKE);
    let room = ALL_LANES_SHARE * card.height.min(card.width);
    let pitch = (LANE_PITCH_IN_STROKES * width).min(room / lanes.count.max(1) as f64);
    if lanes.count > 1 {
        width = width.min(STROKE_IN_LANE_SHARE * pitch);
    }

    let shows_trades =
        is_two_way && view.beat != Beat::Send && lanes.count <= MOST_LANES_WITH_DISCS;
    for (message, lane) in shown {
        let middle_lane = (lanes.count - 1) as f64 / 2.0;
        let mut points = route_points(view, placement, message.from, message.to);
        shift_sideways(&mut points, (lane as f64 - middle_lane) * pitch);
        draw_route(scene.on(Layer::Links), &points, width, is_two_way);

        if shows_trades && view.frame.gained(message.from) > 0 {
            draw_trade(scene, view, placement, message.from, &points, card.height);
        }
    }
}

/// The place along a link, near the share `wanted`, at which something of `size` covers nothing
/// that is `taken`.
pub(super) fn clear_spot(
    taken: &[Rect],
    size: Point,
    wanted: f64,
    place: impl Fn(f64) -> Point,
) -> Option<Point> {
    let covers = |at: Point, other: &Rect| other.inset(-size.x / 2.0, -size.y / 2.0).contains(at);
    let is_clear = |&at: &Point| !taken.iter().any(|other| covers(at, other));

    let shares = SPOT_SHIFTS.map(|shift| (wanted + shift).max(EARLIEST_SPOT_SHARE));
    shares.into_iter().map(place).find(is_clear)
}

/// To the same side of each link whichever way it is crossed, so that lanes never meet.
fn shift_sideways(points: &mut [Point], by: f64) {
    let shift_of = |ends: &[Point]| {
        let right = (ends[1] - ends[0]).unit().right();
        let is_reversed = right.y + SIDE_TILT * right.x < 0.0;
        if is_reversed { right * -by } else { right * by }
    };
    let shifts: Vec<_> = points.windows(2).map(shift_of).collect();

    for (index, at) in points.iter_mut().enumerate() {
        let before = shifts[index.saturating_sub(1)];
        let after = shifts[index.min(shifts.len() - 1)];

        // A corner moves with both of its links.
        let is_straight = (before - after).length() < STRAIGHT_TOLERANCE;
        let shift = if is_straight { before } else { before + after };
        *at = *at + shift;
    }
}

fn draw_route(item: &mut Item, points: &[Point], width: f64, is_two_way: bool) {
    // A halo parts the route from the links beneath it.
    item.line(points, STAGE, 2.0 * width);

    if !is_two_way {
        item.arrow(points, ACT, width);
    } else if points.len() == 2 {
        item.line(points, ACT, width);
    } else {
        let head_length = HEAD_BASE_LENGTH + HEAD_LENGTH_IN_STROKES * width;
        item.arrowhead(points[1], points[0], head_length, ACT);

        // The shaft starts inside the head, so as not to blunt its tip.
        let mut shaft = points.to_vec();
        shaft[0] = points[0] + (points[1] - points[0]).unit() * (2.0 * width);
        item.arrow(&shaft, ACT, width);
    }
}

/// On the first link of a route, if there is room.
fn draw_trade(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    sender: usize,
    points: &[Point],
    card_height: f64,
) {
    // A longer route runs on to the centre of the next card, so the link ends at that card's edge.
    let start = points[0];
    let end = if points.len() > 2 {
        Rect::around(points[1], placement.cards[0].size()).edge_towards(start)
    } else {
        points[1]
    };

    let radius = ((end - start).length() * DISC_RADIUS_SHARE)
        .min(view.em(LARGEST_DISC_RADIUS))
        .min(card_height / CARD_HEIGHT_PER_DISC_RADIUS);
    let size = point(2.0, 2.0) * radius;
    let place = |share| along(&[start, end], share);

    if radius >= SMALLEST_DISC_RADIUS
        && let Some(at) = clear_spot(&placement.cards, size, 0.5, place)
    {
        let item = scene.moving(Layer::Tags, ("trade", sender), at);
        draw_trade_disc(item, ORIGIN, radius);
    }
}
