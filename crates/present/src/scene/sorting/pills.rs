//! The pills that carry the payloads of a round's messages along their routes.

use lockstep_sorting::memory::{Register, Value};
use lockstep_sorting::run::Beat;
use lockstep_sorting::step::Message;

use super::links::delivered;
use super::placement::CardLayout;
use super::routes::clear_spot;
use super::sizes::SMALLEST_TEXT;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{ORIGIN, Point, Rect, rect};
use crate::scene::token::{ACT, INK, INK_2, LINK, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::sorting::wording::{KEYS, value_text};

/// A payload of more keys is counted rather than listed.
const MOST_KEYS_LISTED: usize = 3;
/// In a round of more messages, each is a dot.
const MOST_READABLE_PILLS: usize = 32;
/// Keeps the ids of one step's pills apart from the next step's.
const IDS_PER_STEP: usize = 512;

/// The room that a card's tag takes over its top edge.
const TAG_HEIGHT: f64 = 13.0;
const TAG_WIDTH_SHARE: f64 = 0.6;

/// A pill's text is sized to fill a share of its link, within limits.
const LINK_FILL_SHARE: f64 = 0.74;
const SMALLEST_PILL_TEXT: f64 = 10.5;
const LARGEST_PILL_TEXT: f64 = 14.0;
const CARD_HEIGHT_SHARE: f64 = 0.34;

const TEXT_PER_OUTLINE: f64 = 5.0;
const THICKEST_OUTLINE: f64 = 3.0;
const DOT_RADIUS: f64 = 3.0;
const DELIVERED_TEXT_SHARE: f64 = 0.9;
const DELIVERED_OUTLINE: f64 = 1.2;

/// How far two pills, or two dots, that cross one link keep from its middle.
const OPPOSED_PILL_GAP: f64 = 2.5;
const OPPOSED_DOT_OFFSET: f64 = 3.5;

/// How far along its link a pill rests.
const USUAL_REST_SHARE: f64 = 0.47;
const LONG_LINK: f64 = 170.0;
const LONG_LINK_REST_SHARE: f64 = 0.62;
const MOST_PILLS_AT_RECEIVER: usize = 2;
const NEAR_SENDER_SHARE: f64 = 0.24;
const MOST_PILLS_AT_SENDER: usize = 4;
const NEAR_RECEIVER_SHARE: f64 = 0.76;

/// The steps to the right of its link that a pill tries, each a share of its own breadth. One that
/// is opposed stays on its own side. The last steps clear the cards, where a phone leaves no room
/// between them.
const SIDE_STEPS: &[f64] = &[
    0.0, 1.0, -1.0, -1.6, 1.6, -2.2, 2.2, -3.2, 3.2, -3.8, 3.8, -4.6, 4.6, -5.4, 5.4,
];
const OPPOSED_SIDE_STEPS: &[f64] = &[0.0, 0.5, 1.0, 1.5];
const SIDE_STEP_SHARE: f64 = 0.6;

/// A payload, and where it rests: on the last link of its route.
struct Pill {
    text: String,
    size: f64,
    rest: Point,
    /// How far it keeps to one side of its route.
    aside: Point,
    is_readable: bool,
}

pub(super) fn payload_text(view: &ViewedFrame, cargo: Register, payload: &Value) -> String {
    if cargo == Register::Data {
        return value_text(view.frame.run, payload, MOST_KEYS_LISTED);
    }
    if payload.words() == 0 {
        return "∅".into();
    }

    match (cargo, payload.numbers()) {
        (_, []) if payload.words() > MOST_KEYS_LISTED => KEYS.counted(payload.words(), view.lang),
        (_, []) => {
            let names: Vec<_> = payload
                .keys()
                .iter()
                .map(|&key| view.looks.name(key))
                .collect();
            names.join(" ")
        }
        (Register::Counts | Register::Places, [smaller, larger, ..]) => {
            format!("▼{smaller} ▲{larger}")
        }
        (Register::Range, [low, high]) => format!("{low}…{high}"),
        (Register::Request, [index]) => format!("A[{index}]?"),
        (Register::Source, [label]) => format!("P{label}"),
        (_, numbers) => {
            let write = |&number: &i64| match number {
                ..0 => "–".into(),
                _ => number.to_string(),
            };
            let written: Vec<_> = numbers.iter().map(write).collect();
            written.join(" ")
        }
    }
}

/// No pill leaves `area`.
pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout, area: Rect) {
    let mut taken = cards_with_tags(view, placement);
    taken.extend(beyond_the_edges(area));

    for (nth, message) in view.frame.step.messages.iter().enumerate() {
        let is_opposed = is_opposed(view, message);
        let pill = place_pill(view, placement, &mut taken, message, is_opposed);
        let id = view.frame.index * IDS_PER_STEP + nth;
        draw_travelling(scene, view, placement, message, pill, id);
    }

    // On a tree, what the sweep has delivered so far stays in sight.
    if view.memory().holds(Register::Parent) && placement.has_footers() {
        for message in delivered(view).filter(|sent| sent.cargo != Register::Pivot) {
            let pill = place_pill(view, placement, &mut taken, message, false);
            draw_delivered(scene, &pill);
        }
    }
}

fn beyond_the_edges(area: Rect) -> [Rect; 4] {
    let Rect { width, height, .. } = area;
    let shifts = [(-width, 0.0), (width, 0.0), (0.0, -height), (0.0, height)];
    shifts.map(|(across, down)| rect(area.x + across, area.y + down, width, height))
}

/// The tags on the cards' top edges are in the way too.
fn cards_with_tags(view: &ViewedFrame, placement: &CardLayout) -> Vec<Rect> {
    let has_tags = view.beat != Beat::Send || !view.is_compare_split();
    let tag_height = if has_tags { view.em(TAG_HEIGHT) } else { 0.0 };

    let with_tag = |&card: &Rect| {
        let raised = Rect {
            y: card.y - tag_height,
            width: TAG_WIDTH_SHARE * card.width,
            ..card
        };
        card.union(raised)
    };
    placement.cards.iter().map(with_tag).collect()
}

/// The processor from which a message reaches its receiver.
fn last_stop(view: &ViewedFrame, message: &Message) -> usize {
    let route = view.frame.run.topology.route(message.from, message.to);
    route[route.len() - 2]
}

/// Whether another message of this round ends on the same link, going the other way.
fn is_opposed(view: &ViewedFrame, message: &Message) -> bool {
    let stop = last_stop(view, message);
    let opposes = |other: &Message| other.to == stop && last_stop(view, other) == message.to;

    view.frame.step.messages.iter().any(opposes)
}

/// How far a pill reaches in a direction.
fn extent(text: &str, size: f64, direction: Point) -> f64 {
    let pill = pill_size(text, size);
    pill.x * direction.x.abs() + pill.y * direction.y.abs()
}

/// How far along a link of this length a pill would like to rest.
fn wanted_share(view: &ViewedFrame, message: &Message, link_length: f64) -> f64 {
    let messages = &view.frame.step.messages;
    let to_receiver = messages.iter().filter(|other| other.to == message.to);
    let from_sender = messages.iter().filter(|other| other.from == message.from);

    // Pills bound for one processor stay near their senders, where there is room for them all.
    if to_receiver.count() > MOST_PILLS_AT_RECEIVER {
        NEAR_SENDER_SHARE
    } else if from_sender.count() > MOST_PILLS_AT_SENDER {
        NEAR_RECEIVER_SHARE
    } else if link_length >= LONG_LINK {
        LONG_LINK_REST_SHARE
    } else {
        USUAL_REST_SHARE
    }
}

/// Adds the pill to what is `taken`, if it finds a clear spot.
fn place_pill(
    view: &ViewedFrame,
    placement: &CardLayout,
    taken: &mut Vec<Rect>,
    message: &Message,
    is_opposed: bool,
) -> Pill {
    let last_card = placement.cards[last_stop(view, message)];
    let receiver = placement.cards[message.to];
    let start = last_card.edge_towards(receiver.centre());
    let end = receiver.edge_towards(last_card.centre());
    let link = end - start;
    let right = link.unit().right();

    let text = payload_text(view, message.cargo, &message.payload);
    let fitting = LINK_FILL_SHARE * link.length() / extent(&text, 1.0, link.unit());
    let size = fitting
        .clamp(view.em(SMALLEST_PILL_TEXT), view.em(LARGEST_PILL_TEXT))
        .min(receiver.height * CARD_HEIGHT_SHARE);
    let breadth = extent(&text, size, right);
    let may_be_readable = size >= SMALLEST_TEXT
        && placement.has_room_for_tags()
        && view.frame.step.messages.len() <= MOST_READABLE_PILLS;

    let offset = if !is_opposed {
        0.0
    } else if may_be_readable {
        0.5 * breadth + OPPOSED_PILL_GAP
    } else {
        OPPOSED_DOT_OFFSET
    };
    let aside = right * offset;
    let on_link = |share: f64| start.towards(end, share) + aside;
    let wanted = wanted_share(view, message, link.length());

    // Where the link is too short, a pill stands off to its side.
    let outline = pill_size(&text, size);
    let spot_at = |&steps: &f64| {
        let stand_off = right * (steps * SIDE_STEP_SHARE * breadth);
        clear_spot(taken, outline, wanted, |share| on_link(share) + stand_off)
    };
    let side_steps = if is_opposed {
        OPPOSED_SIDE_STEPS
    } else {
        SIDE_STEPS
    };
    let spot = if may_be_readable {
        side_steps.iter().find_map(spot_at)
    } else {
        None
    };

    if let Some(at) = spot {
        taken.push(Rect::around(at, outline));
    }
    Pill {
        text,
        size,
        rest: spot.unwrap_or(on_link(wanted)),
        aside,
        is_readable: spot.is_some(),
    }
}

fn draw_travelling(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    message: &Message,
    pill: Pill,
    id: usize,
) {
    // A pill stays on its link, where it can be read, unless the cards already tell what it
    // carried.
    let is_evident = !placement.holds_blocks || !pill.is_readable || view.is_compare_split();
    let has_arrived = message.cargo == Register::Keys && view.beat != Beat::Send && is_evident;

    let item = scene.moving(Layer::Tags, ("message", id), pill.rest);
    if has_arrived {
        item.at = placement.centre(message.to);
        item.opacity = 0.0;
    } else {
        let route = view.frame.run.topology.route(message.from, message.to);
        let passed = route[..route.len() - 1].iter();
        item.via = passed
            .map(|&label| placement.centre(label) + pill.aside)
            .collect();
    }

    if pill.is_readable {
        let outline = (pill.size / TEXT_PER_OUTLINE).min(THICKEST_OUTLINE);
        item.pill(ORIGIN, &pill.text, pill.size, INK)
            .fill(STAGE)
            .stroke(ACT, outline);
    } else {
        item.disc(ORIGIN, DOT_RADIUS).fill(ACT).stroke(STAGE, 1.0);
        item.tooltip = Some(pill.text.into());
    }
}

fn draw_delivered(scene: &mut Scene, pill: &Pill) {
    if pill.is_readable {
        let size = DELIVERED_TEXT_SHARE * pill.size;
        let item = scene.on(Layer::Tags);
        item.pill(pill.rest, &pill.text, size, INK_2)
            .fill(STAGE)
            .stroke(LINK, DELIVERED_OUTLINE);
    }
}
