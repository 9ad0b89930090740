//! Circuits as shapes, for when there are few enough in view.

use super::prelude::*;

/// Stripes while it reconfigures, and then solid while it sends.
pub(super) fn circuit(
    item: &mut Item,
    timeline: &Timeline,
    layout: &Layout,
    row: usize,
    circuit: usize,
    colour: Token,
) -> Rect {
    let (start, ready, end) = (
        timeline.start[circuit],
        timeline.ready(circuit),
        timeline.end[circuit],
    );
    let mut whole = layout.bar_of(row, start, end);
    // A hairline keeps neighbours of one colour apart.
    whole.width -= if whole.width > 4.0 && layout.shows(end) {
        0.8
    } else {
        0.0
    };
    let least_sending = if layout.shows(end) {
        1.2_f64.min(0.5 * whole.width)
    } else {
        0.0
    };
    let mut sending = whole;
    let reconfiguring =
        sending.cut_left((layout.x(ready) - whole.x).min(whole.width - least_sending));
    if reconfiguring.width > 0.0 {
        item.hatch(reconfiguring, colour);
    }
    if sending.width > 0.0 {
        item.rect(sending, 0.0).fill(colour);
    }
    whole
}

pub(super) fn draw(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let (timeline, item) = (view.timeline, scene.on(Layer::Nodes));
    let size = (0.62 * layout.bar).min(12.0 * view.scale);
    for (row, index) in in_view(view, layout, &timeline.lanes[side as usize]) {
        let coflow = timeline.coflow[index] as usize;
        let whole = circuit(
            item,
            timeline,
            layout,
            row,
            index,
            if view.selection.is_some() {
                IDLE_FILL
            } else {
                colour_of(coflow)
            },
        );
        let name = format!(
            "{} {}",
            timeline.label_of(coflow),
            words::towards(side, timeline.port_label(other(side), index))
        );
        let sending = rect(
            layout.x(timeline.ready(index)),
            whole.y,
            whole.right() - layout.x(timeline.ready(index)),
            whole.height,
        );
        let fitting = [&name[..], timeline.label_of(coflow)]
            .into_iter()
            .find(|name| text_width(name, size) + 6.0 < sending.width);
        if let Some(name) = fitting
            .filter(|_| size >= 7.4 && view.selection.is_none() && whole.height >= layout.bar)
        {
            item.text(sending.centre(), name, size.max(9.0), STAGE)
                .bold();
        }
    }
}

pub(super) fn other(side: Side) -> Side {
    SIDES[1 - side as usize]
}

pub(super) fn in_view<'a>(
    view: &'a View,
    layout: &'a Layout,
    lanes: &'a Lanes,
) -> impl Iterator<Item = (usize, usize)> {
    let in_row = move |row| {
        view.timeline
            .within(lanes.row(row), view.window.from, view.window.to)
            .iter()
            .map(move |&circuit| (row, circuit as usize))
    };
    layout.visible_rows().flat_map(in_row)
}

/// The selected coflow and what held it up, each at least two pixels wide.
pub(super) fn draw_selection(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    let (Some(selection), timeline) = (view.selection, view.timeline) else {
        return;
    };
    let is_few = in_view(view, layout, &selection.own[side as usize])
        .nth(24)
        .is_none();
    for (lanes, colour) in [
        (&selection.ahead, BLOCK),
        (&selection.overtaking, WARN),
        (&selection.own, ACT),
    ] {
        let (item, lanes) = (scene.on(Layer::Keys), &lanes[side as usize]);
        for (row, index) in in_view(view, layout, lanes) {
            let whole = layout.bar_of(row, timeline.start[index], timeline.end[index]);
            if whole.width < 3.0 {
                item.rect(
                    Rect::around(whole.centre(), point(whole.width.max(2.0), whole.height)),
                    0.0,
                )
                .fill(colour);
            } else {
                item.rect(whole, 0.0).fill(STAGE);
                circuit(item, timeline, layout, row, index, colour);
            }
            if colour == ACT {
                item.rect(whole, 1.5).stroke(ACT, 1.5);
            } else if colour == WARN && whole.width >= 7.0 && whole.height >= 8.0 {
                overtaking_mark(
                    item,
                    whole.centre(),
                    (0.5 * whole.width).min(0.42 * whole.height).min(6.0),
                );
            }
            let name = words::port_name(
                other(side),
                timeline.port_label(other(side), index),
                view.lang,
            );
            let room = crate::scene::pill_size(&name, 10.0).x + 5.0;
            let is_clear = timeline
                .within(
                    lanes.row(row),
                    layout.time(whole.right() + 1.0),
                    layout.time(whole.right() + room),
                )
                .is_empty();
            if colour == ACT
                && is_few
                && is_clear
                && layout.pitch >= 12.0
                && whole.right() + room < layout.plot.right()
            {
                item.pill(
                    whole.at(1.0, 0.5) + point(room / 2.0 + 2.0, 0.0),
                    &name,
                    10.0,
                    ACT,
                )
                .fill(STAGE)
                .stroke(LINK, 1.0);
            }
        }
    }
}

/// Over a raster, where a few circuits would be lost among the rest: a mark for each, and a ring round the last.
pub(super) fn point_out_selection(scene: &mut Scene, view: &View, layout: &Layout, side: Side) {
    const MOST_MARKS: usize = 300;
    let (Some(selection), timeline, item) = (view.selection, view.timeline, scene.on(Layer::Keys))
    else {
        return;
    };
    let place =
        |row, circuit: usize| layout.bar_of(row, timeline.start[circuit], timeline.end[circuit]);
    let own: Vec<_> = in_view(view, layout, &selection.own[side as usize])
        .take(MOST_MARKS + 1)
        .collect();
    for bar in own
        .iter()
        .filter(|_| own.len() <= MOST_MARKS)
        .map(|&(row, circuit)| place(row, circuit))
    {
        item.rect(
            Rect::around(bar.centre(), point(bar.width.max(5.0), bar.height.max(5.0))),
            1.0,
        )
        .fill(ACT)
        .stroke(STAGE, 1.0);
    }
    if let Some(wait) = &selection.wait
        && let row = timeline.row_of(side, wait.last)
        && layout.shows(timeline.end[wait.last])
        && layout.visible_rows().contains(&row)
    {
        item.rect(place(row, wait.last).inset(-8.0, -8.0), 8.0)
            .stroke(ACT, 2.0);
    }
}

/// Marks a circuit of a less urgent coflow by shape as well as by colour.
pub(super) fn overtaking_mark(item: &mut Item, centre: Point, radius: f64) {
    let corners =
        [(0.0, -1.0), (1.0, 0.8), (-1.0, 0.8)].map(|(x, y)| centre + point(x, y) * radius);
    item.polygon(corners, STAGE).stroke(INK, 1.0);
}
