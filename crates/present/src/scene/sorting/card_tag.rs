//! The tag on a card's top edge: the half that it keeps, or else the register that it last learned.

use lockstep_sorting::memory::{Register, Value};
use lockstep_sorting::run::Beat;
use lockstep_sorting::step::Half;
use lockstep_sorting::topology::Kind;

use super::pills::payload_text;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Rect, point};
use crate::scene::token::{INK, NODE_EDGE, ON_INK, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::sorting::figures as words;
use crate::text::sorting::names::register_name;
use crate::text::sorting::wording::value_text;

const TEXT_SHARE: f64 = 0.2;
const SMALLEST_TAG_TEXT: f64 = 9.5;
const LARGEST_TAG_TEXT: f64 = 12.0;

/// On a longer line, a half's tag stands over the middle of its card. On its corner it would touch
/// that of a neighbour which is no partner.
const LONGEST_LINE_WITH_CORNER_TAGS: usize = 2;
const MIDDLE_LIFT_EMS: f64 = 0.7;
const CORNER_LIFT_EMS: f64 = 0.15;
const SHORT_CARD: f64 = 50.0;
const SHORT_CARD_LIFT_EMS: f64 = 0.5;

const MOST_NUMBERS_IN_TAG: usize = 16;
const WIDEST_TAG_SHARE: f64 = 1.1;
const OVERHANG_SHARE: f64 = 0.05;
const WIDEST_OVERHANG: f64 = 6.0;
const ARROW_CLEARANCE: f64 = 8.0;
const REGISTER_LIFT_EMS: f64 = 0.6;

/// The registers that a tag may show, the most noteworthy first.
const VOTE_REGISTERS: &[Register] = &[Register::Changed];
const BLOCK_REGISTERS: &[Register] = &[
    Register::Splitters,
    Register::Samples,
    Register::Pivot,
    Register::Range,
    Register::Rank,
];
const KEY_REGISTERS: &[Register] = &[Register::Rank, Register::Sums];

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout, label: usize) {
    let card = placement.cards[label];
    let size = (card.height * TEXT_SHARE).clamp(SMALLEST_TAG_TEXT, view.em(LARGEST_TAG_TEXT));

    if let Some(forms) = shown_variables(view, label) {
        draw_forms(scene, view, card, label, &forms, size);
    } else if view.beat != Beat::Send
        && let Some(half) = view.half_kept_by(label)
    {
        draw_half(scene, view, card, label, half, size);
    } else if let Some(register) = noteworthy(view, label, placement.holds_blocks) {
        draw_forms(
            scene,
            view,
            card,
            label,
            &register_forms(view, label, register),
            size,
        );
    }
}

/// Those that a user's program asks to have shown: named and whole, and then ever shorter.
fn shown_variables(view: &ViewedFrame, label: usize) -> Option<Vec<String>> {
    const ITEMS_TRIED: [usize; 3] = [MOST_NUMBERS_IN_TAG, 3, 1];

    let run = view.frame.run;
    let variables = run
        .written
        .as_ref()?
        .variables()
        .filter(|(_, name)| name.is_shown);
    let valued = variables.map(|(register, name)| (&name.text, view.memory().get(register, label)));
    let shown: Vec<_> = valued.filter(|(_, value)| !value.is_empty()).collect();

    let form = |most: usize, is_named: bool| {
        let item = |&(name, value): &(&String, &Value)| match is_named {
            true => format!("{name} = {}", value_text(run, value, most)),
            false => value_text(run, value, most),
        };
        shown.iter().map(item).collect::<Vec<_>>().join(" · ")
    };
    let forms = ITEMS_TRIED
        .into_iter()
        .flat_map(|most| [form(most, true), form(most, false)]);
    (!shown.is_empty()).then(|| forms.collect())
}

fn draw_half(
    scene: &mut Scene,
    view: &ViewedFrame,
    card: Rect,
    label: usize,
    half: Half,
    size: f64,
) {
    let is_line = view.frame.run.topology.kind == Kind::Line;
    let at = if is_line && view.processors() > LONGEST_LINE_WITH_CORNER_TAGS {
        card.at(0.5, 0.0) - point(0.0, MIDDLE_LIFT_EMS * size)
    } else {
        let across = if half == Half::Low { 0.0 } else { 1.0 };
        let lift = if card.height < SHORT_CARD {
            SHORT_CARD_LIFT_EMS
        } else {
            CORNER_LIFT_EMS
        };
        card.at(across, 0.0) - point(0.0, lift * size)
    };

    let item = scene.moving(Layer::Tags, ("half", label), at);
    let pill = match half {
        Half::Low => item
            .pill(ORIGIN, view.say(words::MIN), size, INK)
            .fill(STAGE),
        Half::High => item
            .pill(ORIGIN, view.say(words::MAX), size, ON_INK)
            .fill(INK),
    };
    pill.stroke(INK, 1.0);
}

/// With its name, and without.
fn register_forms(view: &ViewedFrame, label: usize, register: Register) -> [String; 2] {
    let value = payload_text(view, register, view.memory().get(register, label));
    // Within a segment, it is where the key goes next, and not its place among all.
    let is_a_position = register == Register::Rank && view.memory().holds(Register::Segment);
    match is_a_position {
        true => [
            format!("{} P{value}", view.say(words::GOES_TO)),
            format!("→{value}"),
        ],
        false => [
            format!("{} {value}", view.say(register_name(register))),
            value,
        ],
    }
}

/// The first that fits, and nothing if none does.
fn draw_forms(
    scene: &mut Scene,
    view: &ViewedFrame,
    card: Rect,
    label: usize,
    forms: &[String],
    size: f64,
) {
    let fits = |text: &&String| pill_size(text, size).x <= card.width * WIDEST_TAG_SHARE;
    let Some(text) = forms.iter().find(fits) else {
        return;
    };

    let overhang = (OVERHANG_SHARE * card.width).min(WIDEST_OVERHANG);
    let half_width = pill_size(text, size).x / 2.0;
    let mut across = half_width - overhang;
    // An arrow from above ends in the middle of the top edge.
    if !view.has_blocks() {
        across = across.min(card.width / 2.0 - ARROW_CLEARANCE - half_width);
    }
    let at_the_figures_edge = half_width - card.x;
    let across = across.max(at_the_figures_edge);
    let at = card.at(0.0, 0.0) + point(across, -REGISTER_LIFT_EMS * size);

    let item = scene.moving(Layer::Tags, ("register", label), at);
    item.pill(ORIGIN, text, size, INK)
        .fill(STAGE)
        .stroke(NODE_EDGE, 1.0);
}

fn noteworthy(view: &ViewedFrame, label: usize, holds_blocks: bool) -> Option<Register> {
    let first_message = view.frame.step.messages.first();
    let is_voting = first_message.is_some_and(|message| message.cargo == Register::Changed);
    let candidates = if is_voting {
        VOTE_REGISTERS
    } else if holds_blocks {
        BLOCK_REGISTERS
    } else {
        KEY_REGISTERS
    };

    candidates.iter().copied().find(|&register| {
        let value = view.memory().get(register, label);
        !value.is_empty() && value.numbers().len() <= MOST_NUMBERS_IN_TAG
    })
}
