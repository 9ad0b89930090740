//! The names of the slowest coflows, beside their marks in the track.

use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::shortened;
use crate::scene::schedule::layout::Layout;
use crate::scene::schedule::view::View;
use crate::scene::token::{IDLE_FILL, INK, LINK, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::coflow::findings::cause_in_brief;
use crate::text::number::times;
use crate::text::page::coflows::coflow_name;

const SIZE: f64 = 11.0;
const WIDEST_LABEL: f64 = 90.0;
/// Between a pill and the corner that it points at, or another pill.
const GAP: f64 = 9.0;
const CLEARANCE: f64 = 1.5;
/// How many of its own heights a pill may move to find room, in the order tried.
const SHIFTS_OUTSIDE: [f64; 5] = [0.0, -1.0, 1.0, -2.0, 2.0];
const SHIFTS_ABOVE: [f64; 5] = [-1.0, -2.0, -3.0, 1.0, 2.0];
/// A pill tells the cause too only if that takes no more than this share of the track's width.
const WIDEST_WITH_CAUSE: f64 = 0.42;
const DOT_RADIUS: f64 = 2.5;

pub(super) struct Callout {
    pub coflow: usize,
    mark: Rect,
    /// The corner of the mark that it points at.
    anchor: Point,
    pill: Rect,
    text: String,
}

/// Slowest first, without those that end out of view or find no room. They keep off `peaks`
/// where they can.
pub(super) fn place(
    view: &View,
    layout: &Layout,
    peaks: &[Rect],
    mark_of: impl Fn(usize) -> Rect,
) -> Vec<Callout> {
    let timeline = view.timeline;
    let track = layout.track;
    let size = SIZE * view.scale;
    let mut placed: Vec<Callout> = Vec::new();

    let sufferers = view.encoding.sufferers.iter();
    let in_view = sufferers.filter(|one| layout.shows(timeline.completions[one.coflow]));
    let marks: Vec<_> = in_view.map(|one| (one, mark_of(one.coflow))).collect();

    for &(sufferer, mark) in &marks {
        let coflow = sufferer.coflow;
        let label = shortened(timeline.label_of(coflow), size, WIDEST_LABEL);
        let slowdown = times(timeline.accounts[coflow].slowdown(), view.lang);
        let brief = format!("{}: {slowdown}", coflow_name(&label, view.lang));
        let full = format!("{brief}, {}", cause_in_brief(sufferer, timeline, view.lang));
        let has_room_for_cause = pill_size(&full, size).x <= WIDEST_WITH_CAUSE * track.width;

        let is_free = |&(_, pill): &(Point, Rect)| {
            let room = pill.inset(-CLEARANCE, -CLEARANCE);
            let hides_a_corner = marks
                .iter()
                .any(|(_, other)| room.contains(other.at(1.0, 0.0)));
            let is_inside = pill.x >= track.x && pill.right() <= track.right();
            is_inside && !hides_a_corner && placed.iter().all(|other| !other.pill.overlaps(room))
        };
        // The cause is given up before the pill goes over the mark, and hides others with it.
        let mut tries = vec![(&brief, Beside::Outside), (&brief, Beside::Above)];
        if has_room_for_cause {
            tries.insert(0, (&full, Beside::Outside));
        }
        let mut candidates = Vec::new();
        for (text, beside) in tries {
            let places = beside.places(mark, pill_size(text, size), track);
            for (anchor, pill) in places.into_iter().filter(is_free) {
                candidates.push(Callout {
                    coflow,
                    mark,
                    anchor,
                    pill,
                    text: text.clone(),
                });
            }
        }
        let hides_a_peak = |callout: &Callout| peaks.iter().any(|peak| peak.overlaps(callout.pill));
        let found = candidates.into_iter().min_by_key(hides_a_peak);
        placed.extend(found);
    }
    placed
}

#[derive(Clone, Copy)]
enum Beside {
    /// After the mark's end, or before its start.
    Outside,
    /// Over its end.
    Above,
}

impl Beside {
    /// For a pill of `size`, best first: the corner to point at, and where the pill would be.
    fn places(self, mark: Rect, size: Point, track: Rect) -> Vec<(Point, Rect)> {
        let reach = point(GAP + size.x / 2.0, 0.0);
        let [start, end] = [mark.at(0.0, 0.0), mark.at(1.0, 0.0)];
        let over_end = point(end.x.min(track.right() - size.x / 2.0), end.y);
        let (sides, shifts) = match self {
            Beside::Outside => (
                vec![(end, end + reach), (start, start - reach)],
                SHIFTS_OUTSIDE,
            ),
            Beside::Above => (vec![(end, over_end), (end, end - reach)], SHIFTS_ABOVE),
        };

        let highest = track.y + size.y / 2.0;
        let lowest = (track.bottom() - size.y / 2.0).max(highest);
        let mut places = Vec::new();
        for (anchor, centre) in sides {
            for shift in shifts {
                let level = centre.y.clamp(highest, lowest) + shift * (size.y + 2.0 * CLEARANCE);
                let centre = point(centre.x, level.clamp(highest, lowest));
                places.push((anchor, Rect::around(centre, size)));
            }
        }
        places
    }
}

impl Callout {
    pub(super) fn covers(&self, at: Point, slack: f64) -> bool {
        self.pill.contains(at) || (at - self.anchor).length() <= DOT_RADIUS + slack
    }

    pub(super) fn draw(&self, scene: &mut Scene, view: &View) {
        // Among many, its own mark may have had no line of pixels.
        let colour = view.colour_or(self.coflow, IDLE_FILL);
        if self.mark.width > self.mark.height {
            scene.on(Layer::Nodes).rect(self.mark, 0.0).fill(colour);
        }

        let item = scene.on(Layer::Keys);
        item.line([self.anchor, self.pill.edge_towards(self.anchor)], INK, 1.0);
        item.disc(self.anchor, DOT_RADIUS)
            .fill(INK)
            .stroke(STAGE, 1.0);

        let size = SIZE * view.scale;
        let item = scene.on(Layer::Outlines);
        item.rect(self.pill, size).fill(STAGE).stroke(LINK, 1.0);
        item.text(self.pill.centre(), &self.text, size, INK);
    }
}
