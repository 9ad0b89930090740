//! The selected coflow and what held it up, drawn over a Gantt chart's rows of ports.

use lockstep_coflow::explore::{Lanes, Side, Timeline};

use super::bars::{self, Bar, in_view, opposite};
use super::layout::Layout;
use super::view::View;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::token::{ACT, BLOCK, INK, LINK, STAGE, WARN};
use crate::scene::{Item, Layer, Scene, pill_size};
use crate::text::page::coflows as words;

const OUTLINE_WIDTH: f64 = 1.5;
const OUTLINE_RADIUS: f64 = 1.5;
/// What the mark of a less urgent circuit takes at the left of its bar.
pub(super) const OVERTAKING_MARK_ROOM: f64 = 16.0;

/// With more selected circuits than this in view, or closer rows, none has a tag.
const MOST_TAGS: usize = 24;
const LEAST_PITCH_FOR_TAGS: f64 = 12.0;
/// A selected circuit this wide names its other port on itself.
const WIDEST_TAGGED: f64 = 90.0;

pub(super) fn draw_over_bars(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let Some(selection) = view.selection else {
        return;
    };
    let timeline = view.timeline;
    let bars_of = |lanes: &[Lanes; 2]| -> Vec<Bar> {
        in_view(view, layout, &lanes[side as usize])
            .map(|(row, circuit)| Bar::of(view, layout, row, circuit))
            .collect()
    };

    let item = scene.on(Layer::Keys);
    bars::paint(item, &bars_of(&selection.ahead), BLOCK);

    let overtaking = bars_of(&selection.overtaking);
    bars::paint(item, &overtaking, WARN);
    for bar in overtaking {
        mark_as_overtaking(item, bar.whole);
    }

    let own = bars_of(&selection.own);
    bars::paint(item, &own, ACT);
    for bar in &own {
        item.rect(bar.whole, OUTLINE_RADIUS)
            .stroke(ACT, OUTLINE_WIDTH);
    }

    if own.len() <= MOST_TAGS && layout.pitch >= LEAST_PITCH_FOR_TAGS {
        let lanes = &selection.own[side as usize];
        for ((row, circuit), bar) in in_view(view, layout, lanes).zip(own) {
            let far_port = timeline.port_label(opposite(side), circuit);
            let name = words::port_name(opposite(side), far_port, view.lang);
            if bar.whole.width < WIDEST_TAGGED {
                let item = scene.on(Layer::Outlines);
                draw_tag(item, timeline, layout, lanes.row(row), bar.whole, &name);
            }
        }
    }
}

/// To the right of `bar`, unless it would cover one of its `neighbours` or leave the plot.
fn draw_tag(
    item: &mut Item,
    timeline: &Timeline,
    layout: &Layout,
    neighbours: &[u32],
    bar: Rect,
    name: &str,
) {
    const SIZE: f64 = 10.0;
    const PADDING: f64 = 5.0;
    const GAP: f64 = 2.0;

    let room = pill_size(name, SIZE).x + PADDING;
    // A pixel on, so that the circuit does not count as its own neighbour.
    let from = layout.time(bar.right() + 1.0);
    let to = layout.time(bar.right() + room);
    let is_clear = timeline.within(neighbours, from, to).is_empty();

    if is_clear && bar.right() + room < layout.plot.right() {
        let centre = bar.at(1.0, 0.5) + point(room / 2.0 + GAP, 0.0);
        item.pill(centre, name, SIZE, ACT)
            .fill(STAGE)
            .stroke(LINK, 1.0);
    }
}

fn mark_as_overtaking(item: &mut Item, bar: Rect) {
    const LEAST_BAR: Point = point(7.0, 8.0);
    const RADIUS_PER_HEIGHT: f64 = 0.42;
    const LARGEST_RADIUS: f64 = 6.0;

    if bar.width >= LEAST_BAR.x && bar.height >= LEAST_BAR.y {
        let fitting = (0.5 * bar.width).min(RADIUS_PER_HEIGHT * bar.height);
        let centre = point(
            bar.x + bar.width.min(OVERTAKING_MARK_ROOM) / 2.0,
            bar.centre().y,
        );
        overtaking_mark(item, centre, fitting.min(LARGEST_RADIUS));
    }
}

/// Marks a circuit of a less urgent coflow by shape as well as by colour.
pub(super) fn overtaking_mark(item: &mut Item, centre: Point, radius: f64) {
    const TRIANGLE: [Point; 3] = [point(0.0, -1.0), point(1.0, 0.8), point(-1.0, 0.8)];

    let corners = TRIANGLE.map(|corner| centre + corner * radius);
    item.polygon(corners, STAGE).stroke(INK, 1.0);
}

/// In thin rows a few circuits would be lost among the rest, so each gets a mark, and the last a
/// ring.
pub(super) fn draw_over_thin_rows(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    const MOST_MARKS: usize = 300;
    const LEAST_MARK_SIDE: f64 = 5.0;
    const RING_GAP: f64 = 8.0;
    const RING_WIDTH: f64 = 2.0;

    let item = scene.on(Layer::Keys);
    let Some(selection) = view.selection else {
        return;
    };
    let timeline = view.timeline;
    let bar_of =
        |row, circuit: usize| layout.bar_of(row, timeline.start[circuit], timeline.end[circuit]);

    let own: Vec<_> = in_view(view, layout, &selection.own[side as usize])
        .take(MOST_MARKS + 1)
        .collect();
    if own.len() <= MOST_MARKS {
        for (row, circuit) in own {
            let bar = bar_of(row, circuit);
            let width = bar.width.max(LEAST_MARK_SIDE);
            let height = bar.height.max(LEAST_MARK_SIDE);
            let mark = Rect::around(bar.centre(), point(width, height));
            item.rect(mark, 1.0).fill(ACT).stroke(STAGE, 1.0);
        }
    }

    if let Some(wait) = &selection.wait {
        let row = timeline.row_of(side, wait.last);
        if layout.shows(timeline.end[wait.last]) && layout.visible_rows().contains(&row) {
            let ring = bar_of(row, wait.last).inset(-RING_GAP, -RING_GAP);
            item.rect(ring, RING_GAP).stroke(ACT, RING_WIDTH);
        }
    }
}
