//! The processors that compete to write one cell, and so to be the next pivot of their subtree.
//!
//! The contenders for a cell are the keys of one subtree, and share its columns in the order of
//! their indices.

use lockstep_sorting::step::Write;

use super::chip::{Chip, Tint};
use super::pivot_node;
use super::tree_layout::{TreeLayout, parent_of};
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point, Rect, point};
use crate::scene::mark::mono_width;
use crate::scene::token::{ACT, ACT_WASH, INK_2, LINK, ON_ACT, STAGE};
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::quicksort_pram::cell_name;

/// Keeps the ids of one step's contests apart from the next step's.
const IDS_PER_STEP: usize = 128;

const MARGIN_SHARE: f64 = 0.12;
const WIDEST_MARGIN: f64 = 7.0;
const LEAST_END_MARGIN: f64 = 3.0;
const OUTLINE_RADIUS: f64 = 10.0;
const OUTLINE_STROKE: f64 = 1.2;
const BRANCH_STROKE: f64 = 2.2;

const SMALLEST_CAPTION_TEXT: f64 = 9.0;
const LARGEST_CAPTION_TEXT: f64 = 11.5;
/// How many columns wider than its contenders a caption may be.
const CAPTION_OVERHANG_COLUMNS: f64 = 0.7;
const CAPTION_PADDING: f64 = 4.0;
const CAPTION_HEIGHT_EMS: f64 = 1.3;
const CAPTION_DROP_EMS: f64 = 0.45;
const OUTSIDE_CAPTION_DROP_EMS: f64 = 0.4;

const NODE_WIDTH_PER_TICK_RADIUS: f64 = 5.0;
const SMALLEST_TICK_RADIUS: f64 = 4.0;
const LARGEST_TICK_RADIUS: f64 = 9.0;
const TICK_INSET_SHARE: f64 = 0.4;
const TICK_HALO: f64 = 1.2;
const TICK_RADIUS_PER_STROKE: f64 = 5.0;

/// The name of the cell, under its contenders.
struct Caption {
    text: String,
    at: Point,
    size: f64,
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, layout: &TreeLayout, writes: &[&Write]) {
    let level = layout.level_of(writes[0].processor);
    let ranks = writes.iter().map(|write| layout.rank_of(write.processor));
    let first_column = ranks.min().unwrap_or(0);
    let card_of = |nth: usize| {
        let centre = layout.place(first_column + nth, level);
        Rect::around(centre, layout.node_size)
    };

    let id = view.frame.index * IDS_PER_STEP + first_column;
    let item = scene.moving(Layer::Links, ("contest", id), ORIGIN);
    let cards = card_of(0).union(card_of(writes.len() - 1));
    draw_enclosure(item, view, layout, writes, cards);

    for (nth, write) in writes.iter().enumerate() {
        let label = write.processor;
        let card = card_of(nth);
        let chip = Chip::of(view.frame.run.input[label]);

        if write.lands {
            pivot_node::draw(scene, view, card, label, chip.active_if(true));
            draw_tick(scene, view, layout, card, label);
        } else {
            pivot_node::draw(scene, view, card, label, chip.tinted(Tint::Ghost));
        }
    }
}

/// An outline round the contenders' `cards`, with its caption and the branch from their parent.
fn draw_enclosure(
    item: &mut Item,
    view: &ViewedFrame,
    layout: &TreeLayout,
    writes: &[&Write],
    cards: Rect,
) {
    let margin = (MARGIN_SHARE * layout.node_size.x).min(WIDEST_MARGIN);
    let mut outline = cards.inset(-margin, -margin.max(LEAST_END_MARGIN));
    let caption = place_caption(view, layout, writes, &mut outline);

    if let Some(parent) = parent_of(view, writes[0].processor) {
        let branch = [layout.place_of_pivot(parent), outline.at(0.5, 0.0)];
        item.line(branch, ACT, BRANCH_STROKE);
    }

    let main_contest = view.frame.step.main_contest();
    let is_main = main_contest.is_some_and(|main| main[0] == writes[0]);
    let fill = if is_main { ACT_WASH } else { STAGE };
    let edge = if is_main { ACT } else { LINK };
    item.rect(outline, OUTLINE_RADIUS)
        .fill(fill)
        .stroke(edge, OUTLINE_STROKE);

    if let Some(caption) = caption {
        let ink = if is_main { ACT } else { INK_2 };
        item.text(caption.at, caption.text, caption.size, ink)
            .mono();
    }
}

/// None if it could not be read. An `outline` that is wide enough grows down to take it in.
fn place_caption(
    view: &ViewedFrame,
    layout: &TreeLayout,
    writes: &[&Write],
    outline: &mut Rect,
) -> Option<Caption> {
    let text = cell_name(view.frame, writes[0], view.lang);
    let column_width = layout.area.width / view.key_count() as f64;
    let room = (writes.len() as f64 + CAPTION_OVERHANG_COLUMNS) * column_width;
    let full_size = view.em(LARGEST_CAPTION_TEXT);
    let size = full_size.min(room / mono_width(&text, 1.0));
    if size < SMALLEST_CAPTION_TEXT {
        return None;
    }

    let half_width = mono_width(&text, size) / 2.0 + CAPTION_PADDING;
    let rightmost = layout.area.right() - half_width + CAPTION_PADDING;
    let x = outline.centre().x.min(rightmost);

    let mut y = outline.bottom() + CAPTION_DROP_EMS * full_size;
    if 2.0 * half_width <= outline.width {
        outline.height += CAPTION_HEIGHT_EMS * size;
    } else {
        y += OUTSIDE_CAPTION_DROP_EMS * size;
    }

    Some(Caption {
        text,
        at: point(x, y),
        size,
    })
}

/// On the winner's corner.
fn draw_tick(scene: &mut Scene, view: &ViewedFrame, layout: &TreeLayout, card: Rect, label: usize) {
    let radius = layout.node_size.x / NODE_WIDTH_PER_TICK_RADIUS;
    let radius = radius.clamp(SMALLEST_TICK_RADIUS, view.em(LARGEST_TICK_RADIUS));
    let at = card.at(1.0, 0.0) - point(TICK_INSET_SHARE * radius, 0.0);

    let item = scene.moving(Layer::Tags, ("tick", label), at);
    item.disc(ORIGIN, radius).fill(ACT).stroke(STAGE, TICK_HALO);

    let tick = [point(-0.45, 0.0), point(-0.12, 0.35), point(0.45, -0.32)];
    let stroke = radius / TICK_RADIUS_PER_STROKE;
    item.line(tick.map(|corner| corner * radius), ON_ACT, stroke);
}
