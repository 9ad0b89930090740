//! Sentences for the first two beats of a round. The third has the step's own sentence.

use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Message;

use super::names::register_name;
use super::shared_steps::trading_pairs;
use super::wording::{FrameWords, HOPS, PAIRS, WORDS, messages_sent};
use crate::text::Lang;
use crate::text::spans::literal;

pub(super) fn send(frame: &Frame, lang: Lang) -> String {
    let messages = &frame.step.messages;
    let Message { from, to, .. } = messages[0];
    let what = contents(frame, &messages[0], lang);

    let longest_route = messages
        .iter()
        .map(|message| frame.run.topology.hops(message.from, message.to))
        .max()
        .unwrap_or(0);
    let hops = HOPS.counted(longest_route, lang);
    let count = messages_sent(frame, lang);
    say!(
        lang,
        "^Send^: {count} at once, over at most {hops}; P{from} sends *{what}* to P{to}.",
        "^Envío^: {count} a la vez, con {hops} como máximo; P{from} envía *{what}* a P{to}."
    )
}

/// Keys by name, and anything else by its length and its register.
fn contents(frame: &Frame, message: &Message, lang: Lang) -> String {
    match message.payload.keys() {
        [] if message.cargo == Register::Keys => say!(lang, "an empty block", "un bloque vacío"),
        [] if message.cargo == Register::Data => literal(&frame.value(&message.payload)),
        [] => {
            let words = WORDS.counted(message.payload.words(), lang);
            let cargo = register_name(message.cargo).of(lang);
            format!("{words} ({cargo})")
        }
        keys => frame.names(keys),
    }
}

pub(super) fn compute(frame: &Frame, lang: Lang) -> String {
    match frame.step.comparators().next() {
        Some((low, high)) => compare(frame, low, high, lang),
        None => take_in(frame, lang),
    }
}

fn compare(frame: &Frame, low: usize, high: usize, lang: Lang) -> String {
    let own = frame.held_before(low);
    let other = frame.held_before(high);
    let low = frame.processor(low);
    let high = frame.processor(high);

    let trading = trading_pairs(frame).count();
    let pairs = PAIRS.counted(frame.step.comparators().count(), lang);
    say!(
        lang,
        "^Compare^: {low} sets {own} against the {other} of {high} and will keep the low side; *{trading} of {pairs}* will trade.",
        "^Comparación^: {low} compara {own} con {other} de {high} y se quedará con lo menor; habrá cambio en *{trading} de {pairs}*."
    )
}

fn take_in(frame: &Frame, lang: Lang) -> String {
    let Message {
        from, to, cargo, ..
    } = frame.step.messages[0];
    let cargo = register_name(cargo).of(lang);
    let made = frame.comparisons_made(lang);
    say!(
        lang,
        "^Compute^: P{to} takes in what P{from} sent (*{cargo}*); this round needs {made}.",
        "^Cálculo^: P{to} procesa lo que envió P{from} (*{cargo}*); esta ronda necesita {made}."
    )
}
