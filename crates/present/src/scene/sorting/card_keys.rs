//! The keys on a processor's card.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Beat;
use lockstep_sorting::step::{Half, Message};

use super::block;
use super::chip::{Chip, Tint};
use super::placement::CardLayout;
use super::sizes::AMPLE;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::text_width;
use crate::scene::token::INK_3;
use crate::scene::{Item, Layer, Scene};
use crate::text::sorting::figures as words;

const WIDEST_SUBJECT: f64 = 72.0;
const EMPTY_TEXT: f64 = 12.0;

/// Smaller, larger or the pivot itself, once this processor knows a pivot.
pub(super) fn tint_on_card(view: &ViewedFrame, label: usize, key: Key) -> Tint {
    if view.is_at_the_end() {
        return Tint::Rank;
    }

    let side = view.memory().get(Register::Side, label).index();
    let pivot = view.memory().get(Register::Pivot, label).key();
    match (side, pivot) {
        (_, Some(pivot)) if pivot == key => Tint::Pivot,
        (Some(side), _) => Tint::of_side(side == 1),
        (None, Some(pivot)) => Tint::of_side(key.value > pivot.value),
        (None, None) => Tint::Rank,
    }
}

/// A key that fills the `body` of a card whose corners have this `radius`.
pub(super) fn draw_lone_key(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    label: usize,
    body: Rect,
    radius: f64,
) {
    let Some(&key) = view.memory().block(label).first() else {
        return;
    };
    let chip = Chip::of(key)
        .in_card(radius, placement.has_footers())
        .tinted(tint_on_card(view, label, key));

    let item = chip.draw(scene, view, body);
    item.via = way_in(view, placement, label, key);
}

pub(super) fn draw_block(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    label: usize,
    space: Rect,
) {
    let memory = view.memory();

    // A worker shows only the key that it is ranking.
    if let Some(subject) = memory.get(Register::Subject, label).key() {
        let cell = space.at_most(point(view.em(WIDEST_SUBJECT), AMPLE));
        Chip::of(subject)
            .moving_copy("subject")
            .draw(scene, view, cell);
        return;
    }

    // In the compute beat of a compare-split, both blocks are shown merged, with the half to be
    // dropped faded.
    let own = memory.block(label);
    let is_merging = view.beat == Beat::Compute && view.half_kept_by(label).is_some();
    let keys = if is_merging {
        merged_keys(view, label)
    } else {
        own.to_vec()
    };

    let cells = block::cells(view, space, keys.len(), view.card_capacity());
    for (&key, &cell) in keys.iter().zip(&cells) {
        let is_dropped = is_merging && !view.frame.after.block(label).contains(&key);
        let tint = if is_dropped {
            Tint::Ghost
        } else {
            tint_on_card(view, label, key)
        };

        let mut chip = Chip::of(key).tinted(tint);
        if !own.contains(&key) {
            chip = chip.moving_copy("received");
        }

        let item = chip.draw(scene, view, cell);
        item.via = way_in(view, placement, label, key);
    }

    let item = scene.on(Layer::Outlines);
    let part_sizes = memory.get(Register::Parts, label).numbers();
    let filled_parts = part_sizes.iter().filter(|&&size| size > 0).count();
    if filled_parts > 1 {
        block::draw_dividers(item, &cells, part_sizes);
    }
    if keys.is_empty() {
        draw_empty_notice(item, view, space);
    }
}

/// A processor's own keys and those that it has just received, in order.
fn merged_keys(view: &ViewedFrame, label: usize) -> Vec<Key> {
    let mut keys = view.memory().block(label).to_vec();
    for message in &view.frame.step.messages {
        if message.to == label {
            keys.extend(message.payload.keys());
        }
    }

    // Equal keys are ordered by the half that they end in, so that the kept half is unbroken.
    let keeps_low = view.half_kept_by(label) == Some(Half::Low);
    let kept = view.frame.after.block(label);
    keys.sort_by_cached_key(|key| {
        let ends_in_high_half = kept.contains(key) != keeps_low;
        (key.value, ends_in_high_half)
    });
    keys
}

fn draw_empty_notice(item: &mut Item, view: &ViewedFrame, space: Rect) {
    let text = view.say(words::EMPTY);
    let size = view.em(EMPTY_TEXT);

    if text_width(text, size) < space.width && size < space.height {
        item.text(space.centre(), text, size, INK_3);
    }
}

/// The cards that a key passed on its way to `label` in this step.
fn way_in(view: &ViewedFrame, placement: &CardLayout, label: usize, key: Key) -> Vec<Point> {
    let brings_key = |sent: &&Message| sent.to == label && sent.payload.keys().contains(&key);
    let Some(message) = view.frame.step.messages.iter().find(brings_key) else {
        return Vec::new();
    };

    let route = view.frame.run.topology.route(message.from, label);
    let between = route.into_iter().skip(1).filter(|&hop| hop != label);
    between.map(|hop| placement.centre(hop)).collect()
}
