//! A processor's card: its keys, its label, its load, and the register that matters now.

use lockstep_sorting::keys::Key;
use lockstep_sorting::step::Step;
use lockstep_sorting::topology::Kind;
use lockstep_sorting::verdict::Outcome;

use super::chip::Chip;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use super::{card_footer, card_keys, card_tag};
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::Dash;
use crate::scene::token::{ACT, INK_2, INK_3, NODE_EDGE, STAGE};
use crate::scene::{Item, Layer, Scene, Target};

const HEIGHT_PER_RADIUS: f64 = 6.0;
const LARGEST_RADIUS: f64 = 9.0;
const BLOCK_MARGIN_SHARE: Point = point(0.05, 0.06);
const WIDEST_BLOCK_MARGIN: f64 = 4.0;

/// The label of a card without a footer.
const OUTER_LABEL_TEXT: f64 = 9.0;
const RING_LABEL_GAP: Point = point(7.0, 6.0);
/// Far enough from a card's centre to be outside it.
const RING_LABEL_REACH: f64 = 99.0;
const MOST_CORNER_LABELS: usize = 16;
const CORNER_LABEL_ACROSS_SHARE: f64 = 0.86;
const CORNER_LABEL_LIFT: f64 = 2.0;

const INSPECTED_GAP: f64 = 4.0;
const INSPECTED_EXTRA_RADIUS: f64 = 3.0;
const INSPECTED_STROKE: f64 = 2.5;
const HEIGHT_PER_BUSY_STROKE: f64 = 12.0;
const THICKEST_BUSY_STROKE: f64 = 3.0;

pub(super) fn draw(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    label: usize,
    active_bit: Option<usize>,
) {
    let card = placement.cards[label];
    let radius = corner_radius(view, placement, label);
    let mut body = card;
    let footer = body.cut_bottom(placement.footer);

    let item = scene.on(Layer::Nodes);
    item.target = Some(Target::Processor(label));
    item.tooltip = Some(format!("P{label}").into());
    item.rect(card, radius).fill(STAGE).stroke(NODE_EDGE, 1.0);

    let is_on_ring = view.frame.run.topology.kind == Kind::Complete;
    if placement.has_footers() {
        card_footer::draw(item, view, placement, footer, label, active_bit);
    } else if placement.holds_blocks && is_on_ring {
        draw_label_outside_ring(item, placement, label);
    } else if view.processors() <= MOST_CORNER_LABELS && !view.is_thumbnail() {
        // Sentences and questions name processors, so a few are labelled even where their cards
        // have no room.
        draw_label_on_corner(item, card, label);
    }

    if placement.holds_blocks {
        let across = (BLOCK_MARGIN_SHARE.x * card.width).min(WIDEST_BLOCK_MARGIN);
        let down = (BLOCK_MARGIN_SHARE.y * card.height).min(WIDEST_BLOCK_MARGIN);
        card_keys::draw_block(scene, view, placement, label, body.inset(across, down));
    } else {
        card_keys::draw_lone_key(scene, view, placement, label, body, radius);
    }

    draw_outline(scene, view, card, radius, label);
    // A deadlock has tags of its own there.
    let is_deadlock = view
        .failure()
        .is_some_and(|verdict| matches!(verdict.outcome, Outcome::Deadlock { .. }));
    if placement.has_room_for_tags() && !is_deadlock {
        card_tag::draw(scene, view, placement, label);
    }
}

/// A card that is nothing but a chip is round.
fn corner_radius(view: &ViewedFrame, placement: &CardLayout, label: usize) -> f64 {
    let card = placement.cards[label];
    let is_chip = |&key: &Key| Chip::of(key).text_size(view, card).is_some();
    let is_bare = !placement.has_footers() && !placement.holds_blocks;

    if is_bare && view.memory().block(label).iter().all(is_chip) {
        card.height / 2.0
    } else {
        (card.height / HEIGHT_PER_RADIUS).min(LARGEST_RADIUS)
    }
}

fn draw_label_outside_ring(item: &mut Item, placement: &CardLayout, label: usize) {
    let card = placement.cards[label];
    let ring = placement.cards.iter().copied().fold(card, Rect::union);
    let outwards = (card.centre() - ring.centre()).unit();

    let surround = card.inset(-RING_LABEL_GAP.x, -RING_LABEL_GAP.y);
    let at = surround.edge_towards(card.centre() + outwards * RING_LABEL_REACH);
    item.text(at, label.to_string(), OUTER_LABEL_TEXT, INK_3)
        .mono();
}

fn draw_label_on_corner(item: &mut Item, card: Rect, label: usize) {
    let at = card.at(CORNER_LABEL_ACROSS_SHARE, 0.0) - point(0.0, CORNER_LABEL_LIFT);
    item.text(at, format!("P{label}"), OUTER_LABEL_TEXT, INK_2)
        .mono()
        .start();
}

fn draw_outline(scene: &mut Scene, view: &ViewedFrame, card: Rect, radius: f64, label: usize) {
    let step = view.frame.step;

    // When every processor takes part, an outline would single out none.
    let are_some_idle = step.activities.len() < view.processors();

    if view.inspected == Some(label) {
        let surround = card.inset(-INSPECTED_GAP, -INSPECTED_GAP);
        let item = scene.on(Layer::Outlines);
        item.rect(surround, radius + INSPECTED_EXTRA_RADIUS)
            .stroke(ACT, INSPECTED_STROKE)
            .dash(Dash::Dashed);
    } else if are_some_idle && is_busy(step, label) {
        let width = (card.height / HEIGHT_PER_BUSY_STROKE).min(THICKEST_BUSY_STROKE);
        scene
            .on(Layer::Outlines)
            .rect(card, radius)
            .stroke(ACT, width);
    }
}

/// Whether it works in a step without messages, or sends outside a compare-split.
fn is_busy(step: &Step, label: usize) -> bool {
    let Some(activity) = step.activity(label) else {
        return false;
    };
    step.messages.is_empty() || (activity.kept.is_none() && activity.sending > 0.0)
}
