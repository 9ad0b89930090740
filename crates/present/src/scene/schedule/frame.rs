//! What surrounds a Gantt chart's bars: the axis, the labels of the rows, the titles and the scroll
//! bar.

use super::axis;
use super::layout::Layout;
use super::title::{TITLE_SIZE, Title};
use super::view::View;
use crate::scene::geometry::{point, rect};
use crate::scene::mark::shortened;
use crate::scene::token::{ACT, INK_3, LINK};
use crate::scene::{Item, Layer, Scene};
use crate::text::page::chart::core_facts;
use crate::text::page::coflows as words;

pub(super) const LABEL_SIZE: f64 = 11.0;
/// How far a label reaches above and below its centre, in text sizes.
const LABEL_REACH: f64 = 0.4;
/// The height that a label needs, in text sizes.
const LABEL_LINE: f64 = 1.05;
/// Added between labels once some are left out.
const SPARSE_LABEL_GAP: f64 = 4.0;
/// Between a label and the plot.
pub(super) const LABEL_MARGIN: f64 = 6.0;
const ROUND_STRIDES: [usize; 13] = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000, 5000];

const THUMB_WIDTH: f64 = 5.0;
const THUMB_GAP: f64 = 5.0;
const SHORTEST_THUMB: f64 = 20.0;

/// `circuits` has the number to state for each core.
pub(super) fn draw(
    scene: &mut Scene,
    view: &View,
    layout: &Layout,
    circuits: &[usize],
    track_title: Option<Title>,
) {
    let flags = axis::draw(scene, view, layout);

    let item = scene.on(Layer::Outlines);
    draw_row_labels(item, view, layout);
    let mut titles = Vec::from_iter(track_title);
    if view.rows.side().is_some() {
        for (core, &count) in circuits.iter().enumerate() {
            titles.extend(core_title(view, layout, core, count));
        }
    }
    for title in titles {
        title.draw(item, &flags);
    }
    if layout.most_scroll > 0.0 {
        draw_scroll_thumb(item, layout);
    }
}

fn has_room_for_label(view: &View, layout: &Layout, y: f64) -> bool {
    let reach = LABEL_REACH * (LABEL_SIZE * view.scale);
    y > layout.plot.y + reach && y < layout.plot.bottom() - reach
}

/// Every how many rows one is labelled.
fn row_stride(pitch: f64, size: f64) -> usize {
    let is_enough = |&stride: &usize| {
        let gap = if stride > 1 { SPARSE_LABEL_GAP } else { 0.0 };
        stride as f64 * pitch > LABEL_LINE * size + gap
    };
    ROUND_STRIDES
        .into_iter()
        .find(is_enough)
        .unwrap_or(usize::MAX)
}

fn draw_row_labels(item: &mut Item, view: &View, layout: &Layout) {
    let size = LABEL_SIZE * view.scale;
    let stride = row_stride(layout.pitch, size);
    let group_height = (layout.rows_per_group - 1) as f64 * layout.pitch + layout.bar;
    let fits = |depth: f64| depth + LABEL_REACH * size <= group_height + SPARSE_LABEL_GAP;

    // One port's name beside many rows would read as if they were all that port.
    let has_one_label =
        stride >= layout.rows_per_group || !fits(stride as f64 * layout.pitch + layout.bar / 2.0);
    let side = view
        .rows
        .side()
        .filter(|_| stride > 1 && layout.rows_per_group > 1 && has_one_label);
    let count =
        side.map(|side| words::port_name(side, &format!("×{}", layout.rows_per_group), view.lang));

    for row in layout.visible_rows() {
        let place = row % layout.rows_per_group;
        if !place.is_multiple_of(stride) {
            continue;
        }
        let mut y = layout.top(row) + layout.bar / 2.0;
        if stride > 1 {
            // On a thin row, the label would reach into the title of this group or of the next.
            y = y.max(layout.top(row - place) + LABEL_REACH * size);
            if !fits(y - layout.top(row - place)) {
                continue;
            }
        }
        if !has_room_for_label(view, layout, y) {
            continue;
        }

        let room = layout.plot.x - LABEL_MARGIN;
        let name = count
            .clone()
            .unwrap_or_else(|| shortened(&row_name(view, row, place), size, room));
        let is_selected = is_label_selected(view, row, stride);
        let colour = if is_selected { ACT } else { INK_3 };
        item.text(point(0.0, y), name, size, colour)
            .mono()
            .bold_if(is_selected)
            .start();
    }
}

/// `place` is the row's place in its group.
fn row_name(view: &View, row: usize, place: usize) -> String {
    let timeline = view.timeline;
    match view.rows.side() {
        Some(side) => words::port_name(side, &timeline.ports(side)[place], view.lang),
        None => timeline.label_of(timeline.order[row] as usize).into(),
    }
}

fn is_label_selected(view: &View, row: usize, stride: usize) -> bool {
    let Some(selection) = view.selection else {
        return false;
    };
    match view.rows.side() {
        Some(side) => stride == 1 && !selection.own[side as usize].row(row).is_empty(),
        None => selection.coflow == view.timeline.order[row] as usize,
    }
}

/// None if it is out of view.
fn core_title(view: &View, layout: &Layout, core: usize, circuits: usize) -> Option<Title> {
    let first_row = core * layout.rows_per_group;
    let last_row = first_row + layout.rows_per_group - 1;

    // While a group's rows are in view, so is its title.
    let over_first_row = layout.top(first_row) - 0.5 * layout.header;
    let at_top_of_plot = layout.plot.y + 0.5 * layout.header;
    let over_last_row = layout.top(last_row) - layout.header;
    let y = over_first_row.max(at_top_of_plot.min(over_last_row));
    if !has_room_for_label(view, layout, y) {
        return None;
    }

    Some(Title {
        y,
        size: (TITLE_SIZE * view.scale).min(layout.header),
        name: words::core_name(core, view.lang),
        facts: core_facts(view.timeline.network.rates[core], circuits, view.lang),
    })
}

fn draw_scroll_thumb(item: &mut Item, layout: &Layout) {
    let plot = layout.plot;
    let full_height = plot.height + layout.most_scroll;
    let height = (plot.height * plot.height / full_height).max(SHORTEST_THUMB);
    let top = plot.y + (plot.height - height) * layout.scroll / layout.most_scroll;

    let thumb = rect(plot.right() + THUMB_GAP, top, THUMB_WIDTH, height);
    item.rect(thumb, THUMB_WIDTH / 2.0).fill(LINK);
}
