//! What a verdict blames, apart from waits: keys that are missing, and processors at fault.

use lockstep_sorting::keys::Key;
use lockstep_sorting::verdict::{Outcome, Seen, Slip, Verdict};

use super::chip::{Chip, Tint};
use super::legend::{LegendEntry, Swatch};
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::{shortened, text_width};
use crate::scene::token::{ERROR, ON_INK};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::Lang;
use crate::text::sorting::figures as words;
use crate::text::sorting::wording::{key_name, register_text, signed};

const STRIP_HEIGHT: f64 = 34.0;
const STRIP_TEXT: f64 = 13.0;
const STRIP_GAP: f64 = 8.0;
const CHIP_WIDTH_EMS: f64 = 1.2;
/// The words leave this share of the strip to the keys.
const LEAST_KEYS_SHARE: f64 = 0.25;

const OUTLINE_GAP: f64 = 3.0;
const OUTLINE_RADIUS: f64 = 11.0;
const OUTLINE_STROKE: f64 = 3.0;
const TAG_TEXT: f64 = 12.5;
const TAG_GAP_EMS: f64 = 1.1;

pub(super) fn legend_entry(view: &ViewedFrame) -> Option<LegendEntry> {
    let label = match &view.failure()?.outcome {
        Outcome::Unsorted { .. } => words::OUT_OF_ORDER,
        Outcome::KeysLost { doubled, .. } if !doubled.is_empty() => words::DOUBLED,
        _ => return None,
    };
    Some(LegendEntry::new(view, Swatch::Outline(ERROR), label))
}

/// The verdict, in the step in which it says that the last copy of a key went.
fn loss_now<'a>(view: &ViewedFrame<'a>) -> Option<&'a Verdict> {
    let is_now = |verdict: &&Verdict| {
        verdict.step == view.frame.index
            && matches!(
                verdict.outcome,
                Outcome::KeysLost {
                    last_holder: Some(_),
                    ..
                }
            )
    };
    view.frame.run.failure().filter(is_now)
}

/// The keys to be shown as missing, and what is said before them.
fn missing_keys(view: &ViewedFrame) -> Option<(String, Vec<Key>)> {
    let verdict = view.failure().or(loss_now(view))?;
    let Outcome::KeysLost { missing, .. } = &verdict.outcome else {
        return None;
    };
    if view.failure().is_some() {
        let heading = format!(
            "{} ({} {})",
            view.say(words::MISSING),
            view.say(words::LOST_IN_STEP),
            verdict.step
        );
        return (!missing.is_empty()).then(|| (heading, missing.clone()));
    }

    let is_gone = |key: &&Key| {
        let mut holders = view.frame.run.order.iter();
        holders.all(|&holder| !view.frame.after.block(holder).contains(key))
    };
    Some((
        view.say(words::LOST_HERE).into(),
        missing.iter().filter(is_gone).copied().collect(),
    ))
}

/// Takes a strip off the top of `area` in every step of a run that loses keys, so that the rest
/// stays put.
pub(super) fn draw_missing_keys(scene: &mut Scene, view: &ViewedFrame, area: &mut Rect) {
    let outcome = view.frame.run.failure().map(|verdict| &verdict.outcome);
    if !matches!(outcome, Some(Outcome::KeysLost { missing, .. }) if !missing.is_empty()) {
        return;
    }
    let mut strip = area.cut_top(view.gutter(STRIP_HEIGHT));
    let Some((heading, keys)) = missing_keys(view) else {
        return;
    };

    let room = (1.0 - LEAST_KEYS_SHARE) * strip.width;
    let size = view.em(STRIP_TEXT).min(room / text_width(&heading, 1.0));
    let space = strip.cut_left(text_width(&heading, size) + STRIP_GAP);
    scene
        .on(Layer::Tags)
        .text(space.at(0.0, 0.5), heading, size, ERROR)
        .bold()
        .start();

    let chip_width = strip.height * CHIP_WIDTH_EMS * view.looks.widest.max(1.0);
    let row = strip.cut_left(strip.width.min(chip_width * keys.len() as f64));
    for (nth, &key) in keys.iter().enumerate() {
        let cell = row.column(nth, keys.len()).spaced();
        Chip::copy_of(key)
            .tinted(Tint::Missing)
            .draw(scene, view, cell);
    }
}

pub(super) fn draw_on_cards(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let is_about_processors = |verdict: &&Verdict| {
        matches!(
            verdict.outcome,
            Outcome::NoSuchProcessor { .. } | Outcome::Error(_) | Outcome::Endless { .. }
        )
    };
    let Some(verdict) = view
        .failure()
        .filter(is_about_processors)
        .or(loss_now(view))
    else {
        return;
    };

    for &label in &verdict.processors {
        let surround = placement.cards[label].inset(-OUTLINE_GAP, -OUTLINE_GAP);
        scene
            .on(Layer::Outlines)
            .rect(surround, OUTLINE_RADIUS)
            .stroke(ERROR, OUTLINE_STROKE);
    }
    if let Some((&label, text)) = verdict.processors.first().zip(tag_text(view)) {
        draw_tag(scene, view, placement.cards[label], Side::Above, &text);
    }
}

#[derive(Clone, Copy)]
pub(super) enum Side {
    Above,
    Below,
}

/// On that side of `card`, or as near as the figure's edges allow.
pub(super) fn draw_tag(scene: &mut Scene, view: &ViewedFrame, card: Rect, side: Side, text: &str) {
    let size = view.em(TAG_TEXT);
    let text = shortened(text, size, scene.size.x - 2.0 * size);
    let half_width = pill_size(&text, size).x / 2.0;

    let x = card
        .centre()
        .x
        .min(scene.size.x - half_width)
        .max(half_width);
    let y = match side {
        Side::Above => (card.y - TAG_GAP_EMS * size).max(size),
        Side::Below => (card.bottom() + TAG_GAP_EMS * size).min(scene.size.y - size),
    };
    scene
        .on(Layer::Tags)
        .pill(point(x, y), &text, size, ON_INK)
        .fill(ERROR);
}

/// The line at fault and its values, in signs that need no translating.
pub(super) fn tag_text(view: &ViewedFrame) -> Option<String> {
    let verdict = view.failure()?;
    let values = match &verdict.outcome {
        Outcome::NoSuchProcessor { partner } => format!("→ {}?", signed(*partner)),
        Outcome::Error(slip) => values_of(view, slip),
        Outcome::Endless { .. } => "∞".into(),
        _ => return None,
    };
    Some(format!(
        "{} {}: {values}",
        view.say(words::LINE),
        verdict.line? + 1
    ))
}

fn values_of(view: &ViewedFrame, slip: &Slip) -> String {
    let run = view.frame.run;
    let seen = |seen: &Seen| match *seen {
        Seen::Number(number) => signed(number),
        Seen::Truth(truth) => truth.to_string(),
        Seen::Key(key) => key_name(run, key),
        Seen::List { length: 0 } => "[]".into(),
        Seen::List { .. } => "[…]".into(),
    };
    let name = |register| register_text(run, register, Lang::En);

    match slip {
        Slip::Unset { name } | Slip::NoResult { procedure: name } => format!("{name} = ?"),
        Slip::BadIndex { list, index, .. } => format!(
            "{}[{}]?",
            list.map(name).unwrap_or_default(),
            signed(*index)
        ),
        Slip::WrongType { found, .. } => format!("{}?", seen(found)),
        Slip::Mismatch { sign, left, right } => format!("{} {sign} {}?", seen(left), seen(right)),
        Slip::DivisionByZero { dividend } => format!("{} div 0", signed(*dividend)),
        Slip::Overflow { sign, left, right } => {
            format!("{} {sign} {}", signed(*left), signed(*right))
        }
        Slip::SumOverflow { register, index } => format!("Σ {}[{index}]", name(*register)),
        Slip::Negative { value } => format!("{} < 0", signed(*value)),
        Slip::ArithmeticOnPadding => "∞?".into(),
        Slip::EmptyList => "[]?".into(),
        Slip::WrongLength { wanted, found } => format!("{found} ≠ {wanted}"),
        Slip::NestedForEach => "for each?".into(),
    }
}
