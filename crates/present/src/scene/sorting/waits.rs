//! Who waits for whom in a deadlock, and at which line.

use lockstep_sorting::step::{Need, Wait};
use lockstep_sorting::verdict::Outcome;

use super::legend::{LegendEntry, Swatch};
use super::pen::Pen;
use super::placement::CardLayout;
use super::viewed_frame::ViewedFrame;
use crate::scene::geometry::{Point, curve, point};
use crate::scene::token::{ERROR, INK_2, INK_3, ON_INK, STAGE};
use crate::scene::{Layer, Scene, pill_size};
use crate::text::sorting::figures as words;

const IN_CYCLE: Pen = Pen::new(ERROR, 3.0);
const OUTSIDE_CYCLE: Pen = Pen::new(INK_2, 1.8);

/// An arrow bows to its right by a share of its length, so that two opposed ones make a ring.
const BOW_SHARE: f64 = 0.3;
const DEEPEST_BOW: f64 = 70.0;

const TAG_TEXT_SHARE: f64 = 0.2;
const SMALLEST_TAG_TEXT: f64 = 9.5;
const LARGEST_TAG_TEXT: f64 = 12.5;
const WIDEST_TAG_SHARE: f64 = 1.25;
const TAG_LIFT_EMS: f64 = 0.7;

/// None unless a deadlock is being shown.
fn cycle<'a>(view: &ViewedFrame<'a>) -> Option<&'a [usize]> {
    match &view.failure()?.outcome {
        Outcome::Deadlock { cycle } => Some(cycle),
        _ => None,
    }
}

pub(super) fn legend_entries(view: &ViewedFrame) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    let Some(cycle) = cycle(view) else {
        return entries;
    };
    if !cycle.is_empty() {
        entries.push(LegendEntry::new(
            view,
            Swatch::Arrow(IN_CYCLE),
            words::WAITS_IN_CYCLE,
        ));
    }
    if cycle.len() < view.frame.step.waits.len() {
        entries.push(LegendEntry::new(
            view,
            Swatch::Arrow(OUTSIDE_CYCLE),
            words::WAITS_FOR,
        ));
    }
    entries
}

pub(super) fn draw(scene: &mut Scene, view: &ViewedFrame, placement: &CardLayout) {
    let Some(cycle) = cycle(view) else {
        return;
    };

    let waits = &view.frame.step.waits;
    for label in 0..view.processors() {
        let Some(wait) = waits.iter().find(|wait| wait.processor == label) else {
            draw_tag(
                scene,
                view,
                placement,
                label,
                &[view.say(words::ENDED).into()],
                None,
            );
            continue;
        };

        // One at a barrier names nobody, but in a cycle it is waiting for the next.
        let place = cycle.iter().position(|&member| member == label);
        let next_in_cycle = place.map(|place| cycle[(place + 1) % cycle.len()]);
        let pen = if place.is_some() {
            IN_CYCLE
        } else {
            OUTSIDE_CYCLE
        };
        if let Some(awaited) = next_in_cycle.or(wait.need.partner()) {
            let path = bowed_path(placement, label, awaited);
            let item = scene.on(Layer::Outlines);
            item.line(path.clone(), STAGE, 2.0 * pen.width);
            item.arrow(&path, pen.colour, pen.width);
        }
        draw_tag(
            scene,
            view,
            placement,
            label,
            &forms_of(view, wait),
            Some(pen),
        );
    }
}

fn bowed_path(placement: &CardLayout, from: usize, to: usize) -> Vec<Point> {
    let start = placement.centre(from);
    let end = placement.centre(to);
    let span = end - start;
    let bow = span.unit().right() * (BOW_SHARE * span.length()).min(DEEPEST_BOW);
    let apex = start.towards(end, 0.5) + bow;

    let tail = placement.edge(from, apex);
    let tip = placement.edge(to, apex);
    let controls = [tail.towards(apex, 2.0 / 3.0), tip.towards(apex, 2.0 / 3.0)];
    curve([tail, controls[0], controls[1], tip])
}

/// The most informative first. The calls are named as the program names them.
fn forms_of(view: &ViewedFrame, wait: &Wait) -> Vec<String> {
    let line = wait.line + 1;
    let line_word = view.say(words::LINE);
    let call = match wait.need {
        Need::SendTo(_) => "send",
        Need::ReceiveFrom(_) => "receive",
        Need::ExchangeWith(_) => "exchange",
        Need::Barrier => "barrier",
    };
    vec![
        format!("{line_word} {line}: {call}"),
        format!("{line_word} {line}"),
        line.to_string(),
    ]
}

/// `pen` is None for a processor that has ended.
fn draw_tag(
    scene: &mut Scene,
    view: &ViewedFrame,
    placement: &CardLayout,
    label: usize,
    forms: &[String],
    pen: Option<Pen>,
) {
    let card = placement.cards[label];
    let size = (card.height * TAG_TEXT_SHARE).clamp(SMALLEST_TAG_TEXT, view.em(LARGEST_TAG_TEXT));
    let fits = |text: &&String| pill_size(text, size).x <= WIDEST_TAG_SHARE * card.width;
    let Some(text) = forms.iter().find(fits) else {
        return;
    };

    let at = card.at(0.5, 0.0) - point(0.0, TAG_LIFT_EMS * size);
    let item = scene.on(Layer::Tags);
    match pen {
        Some(pen) => item.pill(at, text, size, ON_INK).fill(pen.colour),
        None => item
            .pill(at, text, size, INK_3)
            .fill(STAGE)
            .stroke(INK_3, 1.0),
    };
}
