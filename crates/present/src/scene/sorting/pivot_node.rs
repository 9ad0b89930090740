//! A processor in the pivot tree: its key, its label, and the size or the rank that it has learned.

use lockstep_sorting::memory::Register;

use super::chip::Chip;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Rect, point};
use crate::scene::token::{INK, INK_2, NODE_EDGE, ON_INK, STAGE};
use crate::scene::{Layer, Scene, Target, pill_size};
use crate::text::sorting::names::register_name;

const RADIUS: f64 = 7.0;
const NARROWEST_OUTLINED_NODE: f64 = 16.0;

const NARROWEST_NODE_WITH_FOOTER: f64 = 26.0;
const SHORTEST_NODE_WITH_FOOTER: f64 = 28.0;
const SHORTEST_PRESENTED_NODE_WITH_FOOTER: f64 = 48.0;
const FOOTER_SHARE: f64 = 0.33;
const SHORTEST_FOOTER: f64 = 12.0;
const LABEL_TEXT_SHARE: f64 = 0.74;
const LARGEST_LABEL_TEXT: f64 = 12.5;

const MOST_KEYS_WITH_TAGS: usize = 16;
const TAG_TEXT_SHARE: f64 = 0.3;
const SMALLEST_TAG_TEXT: f64 = 9.0;
const LARGEST_TAG_TEXT: f64 = 10.5;

/// A tag that names its register stands over the node; a bare number sits on its corner.
const MOST_KEYS_WITH_NAMED_TAGS: usize = 8;
const NARROWEST_NODE_WITH_NAMED_TAG: f64 = 44.0;
const BRANCH_CLEARANCE: f64 = 2.0;
const NAMED_TAG_LIFT_EMS: f64 = 0.55;
const BARE_TAG_ACROSS_SHARE: f64 = 0.95;
const BARE_TAG_LIFT_EMS: f64 = 0.1;

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, card: Rect, label: usize, chip: Chip) {
    let has_footer = has_room_for_footer(view, card);
    let footer_height = if has_footer {
        (FOOTER_SHARE * card.height).max(SHORTEST_FOOTER)
    } else {
        0.0
    };
    let mut body = card;
    let footer = body.cut_bottom(footer_height);

    let item = scene.moving(Layer::Nodes, ("node", label), card.centre());
    item.target = Some(Target::Processor(label));
    if card.width > NARROWEST_OUTLINED_NODE {
        let outline = Rect::around(ORIGIN, card.size());
        item.rect(outline, RADIUS)
            .fill(STAGE)
            .stroke(NODE_EDGE, 1.0)
            .dashed_if(chip.is_ghost());
    }
    if has_footer {
        let size = (LABEL_TEXT_SHARE * footer.height).min(view.em(LARGEST_LABEL_TEXT));
        let at = footer.centre() - card.centre();
        item.text(at, format!("P{label}"), size, INK_2).mono();
    }

    chip.in_card(RADIUS, has_footer).draw(scene, view, body);

    if view.key_count() <= MOST_KEYS_WITH_TAGS {
        draw_tag(scene, view, card, label);
    }
}

fn has_room_for_footer(view: &ViewedFrame, card: Rect) -> bool {
    let shortest = if view.is_presented() {
        SHORTEST_PRESENTED_NODE_WITH_FOOTER
    } else {
        SHORTEST_NODE_WITH_FOOTER
    };
    card.height >= shortest && card.width >= NARROWEST_NODE_WITH_FOOTER
}

/// Its rank once it knows that, and until then the size of its subtree.
fn draw_tag(scene: &mut Scene, view: &ViewedFrame, card: Rect, label: usize) {
    let read = |register: Register| {
        let value = view.memory().get(register, label).index()?;
        Some((register, value))
    };
    let Some((register, value)) = read(Register::Rank).or(read(Register::Size)) else {
        return;
    };

    let size = view
        .em(LARGEST_TAG_TEXT)
        .min(TAG_TEXT_SHARE * card.height)
        .max(SMALLEST_TAG_TEXT);
    let is_named =
        view.key_count() <= MOST_KEYS_WITH_NAMED_TAGS && card.width > NARROWEST_NODE_WITH_NAMED_TAG;
    let text = if is_named {
        format!("{} {value}", view.say(register_name(register)))
    } else {
        value.to_string()
    };
    let is_left_child = view.memory().get(Register::Side, label).index() == Some(0);
    let side_free_of_branch = if is_left_child { -1.0 } else { 1.0 };
    let at = if is_named {
        // To one side of the branch that ends on the top edge.
        let aside = pill_size(&text, size).x / 2.0 + BRANCH_CLEARANCE;
        let x = (card.centre().x + side_free_of_branch * aside).min(scene.size.x - aside);
        point(x, card.y - NAMED_TAG_LIFT_EMS * size)
    } else {
        card.at(BARE_TAG_ACROSS_SHARE, 0.0) - point(0.0, BARE_TAG_LIFT_EMS * size)
    };

    let item = scene.moving(Layer::Tags, ("learned", label), at);
    let pill = match register {
        Register::Rank => item.pill(ORIGIN, &text, size, ON_INK).fill(INK),
        _ => item.pill(ORIGIN, &text, size, INK).fill(STAGE),
    };
    pill.stroke(INK, 1.0);
}
