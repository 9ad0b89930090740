//! The PRAM's growing tree of pivots, with the contenders for each new node, over its shared
//! memory.

use super::chip::Chip;
use super::sizes::NARROW_FIGURE;
use super::tree_layout::{TreeLayout, parent_of};
use super::viewed_frame::ViewedFrame;
use super::viewpoint::Density;
use super::{contest, pivot_node, shared_memory};
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::{ACT, INK_3, LINK};
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::figures as words;

const LABELS_WIDTH: f64 = 100.0;
const NARROW_LABELS_WIDTH: f64 = 50.0;
const PRESENTED_LABELS_WIDTH: f64 = 54.0;
const TOP_MARGIN: f64 = 9.0;
const BOTTOM_MARGIN: f64 = 20.0;

/// A shorter figure gives the shared memory room for its keys alone.
const LEAST_HEIGHT_FOR_FULL_MEMORY: f64 = 500.0;
const FULL_MEMORY_SHARE: f64 = 0.44;
const TALLEST_MEMORY: f64 = 290.0;
const BRIEF_MEMORY_HEIGHT: f64 = 74.0;

const NOTICE_TEXT: f64 = 13.0;
const LEVEL_NAME_TEXT: f64 = 12.0;
const LEVEL_NAME_EMS: f64 = 4.8;

const BRANCH_STROKE: f64 = 1.5;
/// A narrow pivot is widened to this many columns, up to a limit.
const WIDENED_PIVOT_COLUMNS: f64 = 1.8;
const WIDEST_WIDENED_PIVOT: f64 = 30.0;

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, mut area: Rect) {
    let gutter = view.gutter(labels_width(view, area));
    if !view.is_thumbnail() {
        let space = area.cut_bottom(memory_height(view, area));
        shared_memory::draw(scene, view, space, gutter);
    }

    let labels = area.cut_left(gutter);
    area.cut_top(view.gutter(TOP_MARGIN));
    area.cut_bottom(view.gutter(BOTTOM_MARGIN));
    let layout = TreeLayout::new(view, area);

    let item = scene.on(Layer::Tags);
    if view.frame.index == 0 {
        draw_no_tree_notice(item, view, &layout);
    } else {
        draw_level_names(item, view, &layout, labels);
    }

    let contests = view.frame.step.contests();
    for label in 0..view.key_count() {
        let is_contending = contests
            .iter()
            .flatten()
            .any(|write| write.processor == label);
        if !is_contending && layout.shows(layout.level_of(label)) {
            draw_settled(scene, view, &layout, label);
        }
    }
    for writes in &contests {
        contest::draw(scene, view, &layout, writes);
    }
}

fn labels_width(view: &ViewedFrame, area: Rect) -> f64 {
    if area.width < NARROW_FIGURE {
        NARROW_LABELS_WIDTH
    } else if view.is_presented() {
        PRESENTED_LABELS_WIDTH
    } else {
        LABELS_WIDTH
    }
}

fn memory_height(view: &ViewedFrame, area: Rect) -> f64 {
    if area.height >= LEAST_HEIGHT_FOR_FULL_MEMORY && view.density == Density::Desk {
        (FULL_MEMORY_SHARE * area.height).min(TALLEST_MEMORY)
    } else {
        view.em(BRIEF_MEMORY_HEIGHT)
    }
}

fn draw_no_tree_notice(item: &mut Item, view: &ViewedFrame, layout: &TreeLayout) {
    let text = view.say(words::NO_TREE_YET);
    let fitting = layout.area.width / text_width(text, 1.0);
    let at = point(layout.area.centre().x, layout.place(0, 1).y);

    item.text(at, text, view.em(NOTICE_TEXT).min(fitting), INK_3);
}

fn draw_level_names(item: &mut Item, view: &ViewedFrame, layout: &TreeLayout, labels: Rect) {
    let size = view.em(LEVEL_NAME_TEXT).min(labels.width / LEVEL_NAME_EMS);

    for level in (0..=layout.deepest).filter(|&level| layout.shows(level)) {
        let name = match level {
            0 => view.say(words::ROOT).into(),
            _ => format!("{} {level}", view.say(words::LEVEL)),
        };
        let is_focus = level == layout.focus && !view.frame.is_last();
        let colour = if is_focus { ACT } else { INK_3 };

        let at = point(labels.x, layout.place(0, level).y);
        item.text(at, name, size, colour).bold_if(is_focus).start();
    }
}

/// A processor that is in no contest, and the branch to its parent.
fn draw_settled(scene: &mut Scene, view: &ViewedFrame, layout: &TreeLayout, label: usize) {
    let frame = view.frame;

    // Until there is a tree, the keys stand in the order of the input.
    let has_tree = frame.index > 0;
    let column = if has_tree {
        layout.rank_of(label)
    } else {
        label
    };
    let at = layout.place(column, layout.level_of(label));

    if let Some(parent) = parent_of(view, label)
        && layout.shows(layout.level_of(parent))
    {
        let branch = [layout.place_of_pivot(parent), at];
        scene.on(Layer::Links).line(branch, LINK, BRANCH_STROKE);
    }

    // Pivots of one level are at least two columns apart.
    let mut size = layout.node_size;
    if has_tree {
        let widened = WIDENED_PIVOT_COLUMNS * layout.area.width / view.key_count() as f64;
        size.x = size.x.max(widened.min(WIDEST_WIDENED_PIVOT));
    }

    let is_active = frame.step.activity(label).is_some() && !frame.is_last();
    let chip = Chip::of(frame.run.input[label]).active_if(is_active);
    pivot_node::draw(scene, view, Rect::around(at, size), label, chip);
}
