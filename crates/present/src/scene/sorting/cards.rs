//! A processor's card: its keys, its label, its load, and the register that matters now.

use super::block;
use super::messages::payload_text;
use super::placement::Placement;
use super::prelude::*;
use crate::scene::pill_size;
use crate::text::sorting::names::register_name;
use lockstep_sorting::step::Half;
use lockstep_sorting::topology::Kind;

pub(super) fn draw(
    scene: &mut Scene,
    view: &View,
    placement: &Placement,
    label: usize,
    active_bit: Option<usize>,
) {
    let (card, step) = (placement.cards[label], view.frame.step);
    let is_bar = |&key: &Key| Chip::of(key).text_size(view, card).is_none();
    let is_round = placement.footer == 0.0
        && !placement.holds_blocks
        && !view.memory().block(label).iter().any(is_bar);
    let radius = if is_round {
        card.height / 2.0
    } else {
        (card.height / 6.0).min(9.0)
    };
    let mut body = card;
    let footer = body.cut_bottom(placement.footer);
    let item = scene.on(Layer::Nodes);
    (item.target, item.tooltip) = (
        Some(Target::Processor(label)),
        Some(format!("P{label}").into()),
    );
    item.rect(card, radius).fill(STAGE).stroke(NODE_EDGE, 1.0);
    if placement.footer > 0.0 {
        draw_footer(
            item,
            view,
            footer,
            label,
            active_bit,
            placement.holds_blocks,
        );
    } else if placement.holds_blocks && view.frame.run.topology.kind == Kind::Complete {
        let outwards = (card.centre()
            - placement
                .cards
                .iter()
                .copied()
                .fold(card, Rect::union)
                .centre())
        .unit();
        let beside = card
            .inset(-7.0, -6.0)
            .edge_towards(card.centre() + outwards * 99.0);
        item.text(beside, label.to_string(), 9.0, INK_3).mono();
    } else if view.processors() <= 16 && view.density != Density::Thumbnail {
        // Sentences and questions name processors, so a few are labelled even where their cards have no room.
        item.text(
            card.at(0.86, 0.0) - point(0.0, 2.0),
            format!("P{label}"),
            9.0,
            INK_2,
        )
        .mono()
        .start();
    }
    if placement.holds_blocks {
        draw_block(
            scene,
            view,
            placement,
            body.inset((0.05 * card.width).min(4.0), (0.06 * card.height).min(4.0)),
            label,
        );
    } else if let Some(&key) = view.memory().block(label).first() {
        let radii = (radius, if placement.footer > 0.0 { 0.0 } else { radius });
        Chip {
            radii,
            ..Chip::of(key)
        }
        .tinted(tint(view, label, key))
        .draw(scene, view, body)
        .via = route_in(view, placement, label, key);
    }
    let is_busy = step
        .activity(label)
        .is_some_and(|activity| activity.kept.is_none() && activity.sending > 0.0)
        || step.messages.is_empty() && step.activity(label).is_some();
    if view.inspected == Some(label) {
        scene
            .on(Layer::Outlines)
            .rect(card.inset(-4.0, -4.0), radius + 3.0)
            .stroke(ACT, 2.5)
            .dash(Dash::Dashed);
    } else if is_busy && step.activities.len() < view.processors() {
        scene
            .on(Layer::Outlines)
            .rect(card, radius)
            .stroke(ACT, (card.height / 12.0).min(3.0));
    }
    if placement.footer > 12.0 {
        draw_tag(scene, view, card, label, placement.holds_blocks);
    }
}

/// Smaller, larger or the pivot itself, once this processor knows a pivot.
pub(super) fn tint(view: &View, label: usize, key: Key) -> Tint {
    let memory = view.memory();
    match (
        memory.get(Register::Side, label).index(),
        memory.get(Register::Pivot, label).key(),
    ) {
        _ if view.frame.is_last() && view.beat == Beat::Keep => Tint::Rank,
        (_, Some(pivot)) if pivot == key => Tint::Pivot,
        (Some(side), _) => Tint::of_side(side == 1),
        (_, Some(pivot)) => Tint::of_side(key.value > pivot.value),
        _ => Tint::Rank,
    }
}

/// The cards that a key passed on its way to `label` in this step.
fn route_in(view: &View, placement: &Placement, label: usize, key: Key) -> Vec<Point> {
    let brought = view
        .frame
        .step
        .messages
        .iter()
        .find(|sent| sent.to == label && sent.payload.keys().contains(&key));
    let route = brought
        .map(|message| view.frame.run.topology.route(message.from, label))
        .unwrap_or_default();
    route
        .iter()
        .skip(1)
        .filter(|&&hop| hop != label)
        .map(|&hop| placement.cards[hop].centre())
        .collect()
}

fn draw_block(scene: &mut Scene, view: &View, placement: &Placement, space: Rect, label: usize) {
    let (frame, memory) = (view.frame, view.memory());
    let own = memory.block(label);
    if let Some(subject) = memory.get(Register::Subject, label).key() {
        Chip::named(subject, "subject").draw(
            scene,
            view,
            space.at_most(point(view.em(72.0), 999.0)),
        );
        return;
    }
    // In the compute beat of a compare-split, both blocks are shown merged, with the half to be dropped faded.
    let is_merging = view.beat == Beat::Compute
        && frame
            .step
            .activity(label)
            .is_some_and(|by| by.kept.is_some());
    let received = frame
        .step
        .messages
        .iter()
        .filter(|message| is_merging && message.to == label);
    let mut keys: Vec<_> = own
        .iter()
        .chain(received.flat_map(|message| message.payload.keys()))
        .copied()
        .collect();
    if is_merging {
        let keeps_low = frame
            .step
            .activity(label)
            .is_some_and(|by| by.kept == Some(Half::Low));
        keys.sort_by_cached_key(|key| {
            (
                key.value,
                frame.after.block(label).contains(key) != keeps_low,
            )
        });
    }
    let usual = view.key_count().div_ceil(view.processors());
    let cells = block::cells(
        view,
        space,
        keys.len(),
        (frame.run.totals.largest_load as usize).min(2 * usual + 1),
    );
    for (&key, &cell) in keys.iter().zip(&cells) {
        let chip = if own.contains(&key) {
            Chip::of(key)
        } else {
            Chip::named(key, "received")
        };
        let is_dropped = is_merging && !frame.after.block(label).contains(&key);
        let tint = if is_dropped {
            Tint::Ghost
        } else {
            tint(view, label, key)
        };
        chip.tinted(tint).draw(scene, view, cell).via = route_in(view, placement, label, key);
    }
    let item = scene.on(Layer::Outlines);
    if memory
        .get(Register::Parts, label)
        .numbers()
        .iter()
        .filter(|&&size| size > 0)
        .count()
        > 1
    {
        block::dividers(item, &cells, memory.get(Register::Parts, label).numbers());
    }
    let (empty, size) = (view.say(words::EMPTY), view.em(12.0));
    if keys.is_empty() && text_width(empty, size) < space.width && size < space.height {
        item.text(space.centre(), empty, size, INK_3);
    }
}

fn draw_footer(
    item: &mut Item,
    view: &View,
    mut footer: Rect,
    label: usize,
    active_bit: Option<usize>,
    holds_blocks: bool,
) {
    let (memory, run) = (view.memory(), view.frame.run);
    let size = (footer.height * 0.7).clamp(9.0, view.em(15.0));
    let is_worker =
        run.totals.largest_load as usize == view.key_count() && memory.holds(Register::Rank);
    if holds_blocks && !is_worker {
        let (load, most) = (memory.block(label).len(), run.totals.largest_load as f64);
        let track = rect(
            footer.x + 5.0,
            footer.y - 1.0,
            footer.width - 10.0,
            (footer.height / 6.0).min(3.0),
        );
        item.rect(track, 1.5).fill(SUNKEN);
        item.rect(
            Rect {
                width: track.width * load as f64 / most,
                ..track
            },
            1.5,
        )
        .fill(BLOCK);
        footer.y += 1.0;
        let can_vary = !run
            .steps
            .iter()
            .any(|step| step.comparators().next().is_some());
        if can_vary && footer.width > 5.5 * size {
            let count = footer.cut_right(text_width(&load.to_string(), size) + 9.0);
            item.text(
                count.at(1.0, 0.5) - point(6.0, 0.0),
                load.to_string(),
                size,
                BLOCK,
            )
            .bold()
            .end();
        }
    }
    let own_key = memory.block(label).first().filter(|_| !holds_blocks);
    let forms = match own_key {
        Some(&key) if tint(view, label, key) == Tint::Pivot => {
            vec![vec![TextPiece::plain(view.say(words::PIVOT))]]
        }
        _ => vec![],
    };
    let width = |runs: &[TextPiece]| runs.iter().map(|run| mono_width(&run.0, 1.0)).sum::<f64>();
    let forms = [forms, label_forms(view, label, active_bit)].concat();
    let fitting = |runs: &[TextPiece]| size.min((footer.width - 6.0) / width(runs));
    if let Some(runs) = forms
        .iter()
        .find(|runs| fitting(runs) >= (0.72 * size).max(9.0))
        .or(forms.last())
    {
        item.runs(footer.centre(), runs.clone(), fitting(runs), INK_2)
            .mono();
    }
}

/// Ways to write a processor's label, the most informative first.
fn label_forms(view: &View, label: usize, active_bit: Option<usize>) -> Vec<Vec<TextPiece>> {
    let (run, name) = (view.frame.run, TextPiece::plain(format!("P{label}")));
    let (position, then) = (run.position_of(label), |text: &str| {
        vec![TextPiece::plain(text)]
    });
    let is_relabelled = run
        .order
        .iter()
        .enumerate()
        .any(|(position, &label)| position != label);
    let bits = |number: usize| -> Vec<TextPiece> {
        let accent = |bit| {
            if active_bit == Some(bit) {
                Accent::Active
            } else {
                Accent::None
            }
        };
        (0..run.topology.dimension())
            .rev()
            .map(|bit| TextPiece((number >> bit & 1).to_string(), accent(bit)))
            .collect()
    };
    let named = |runs: Vec<TextPiece>| [vec![name.clone()], then(" "), runs].concat();
    let mut forms = match run.topology.kind {
        _ if view.processors() == 1 => vec![],
        Kind::Hypercube if is_relabelled => {
            let long = [
                bits(label),
                then(&format!(" {} {position}", view.say(words::POSITION))),
            ]
            .concat();
            vec![
                named(long.clone()),
                long,
                [bits(label), then(&format!("·{position}"))].concat(),
                bits(label),
            ]
        }
        Kind::Hypercube if view.processors() <= 8 => vec![named(bits(label)), bits(label)],
        Kind::Hypercube => vec![bits(label)],
        Kind::Mesh if run.hints.has_wires => vec![named(bits(position))],
        _ if label == 0 && run.uses(Register::Request) => {
            vec![named(then(view.say(words::MASTER)))]
        }
        _ => vec![],
    };
    forms.push(vec![name]);
    forms
}

/// On the card's top edge: the half that it keeps, or else the register that it last learned.
fn draw_tag(scene: &mut Scene, view: &View, card: Rect, label: usize, holds_blocks: bool) {
    let size = (card.height * 0.2).clamp(9.5, view.em(12.0));
    if let Some(half) = view
        .frame
        .step
        .activity(label)
        .and_then(|by| by.kept)
        .filter(|_| view.beat != Beat::Send)
    {
        let (word, corner, fill, ink) = if half == Half::Low {
            (words::MIN, 0.0, STAGE, INK)
        } else {
            (words::MAX, 1.0, INK, ON_INK)
        };
        let is_crowded = view.frame.run.topology.kind == Kind::Line && view.processors() > 8;
        let at = if is_crowded {
            card.at(0.5, 0.0) - point(0.0, 0.7 * size)
        } else {
            card.at(corner, 0.0) - point(0.0, if card.height < 50.0 { 0.5 } else { 0.15 } * size)
        };
        let item = scene.moving(Layer::Tags, ("half", label), at);
        item.pill(ORIGIN, view.say(word), size, ink)
            .fill(fill)
            .stroke(INK, 1.0);
        return;
    }
    let Some((register, value)) = noteworthy(view, label, holds_blocks) else {
        return;
    };
    let (name, value) = (
        register_name(register).of(view.lang),
        payload_text(view, register, value),
    );
    let forms = [format!("{name} {value}"), value];
    if let Some(text) = forms
        .iter()
        .find(|text| pill_size(text, size).x <= card.width * 1.1)
    {
        let at = card.at(0.0, 0.0)
            + point(
                pill_size(text, size).x / 2.0 - (0.05 * card.width).min(6.0),
                -0.6 * size,
            );
        scene
            .moving(Layer::Tags, ("register", label), at)
            .pill(ORIGIN, text, size, INK)
            .fill(STAGE)
            .stroke(NODE_EDGE, 1.0);
    }
}

fn noteworthy<'v>(
    view: &'v View,
    label: usize,
    holds_blocks: bool,
) -> Option<(Register, &'v Value)> {
    use Register::{Changed, Pivot, Range, Rank, Samples, Splitters, Sums};
    let is_voting = view
        .frame
        .step
        .messages
        .first()
        .is_some_and(|message| message.cargo == Changed);
    let registers: &[_] = match (is_voting, holds_blocks) {
        (true, _) => &[Changed],
        (_, true) => &[Splitters, Samples, Pivot, Range, Rank],
        _ => &[Rank, Sums],
    };
    let held = registers
        .iter()
        .map(|&register| (register, view.memory().get(register, label)));
    held.into_iter()
        .find(|(_, value)| !value.is_empty() && value.numbers().len() <= 16)
}
