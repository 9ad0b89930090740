//! A closer look at the processor or the key that the user clicked.

use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::names::register_name;
use lockstep_present::text::sorting::wording::FrameWords;
use lockstep_sorting::memory::{Memory, Register, Value};
use lockstep_sorting::run::{Beat, Frame};

use crate::app::prelude::*;

/// What it is about, and its text.
type Fact = (Phrase, String);

/// A step's changes are made on its last beat.
pub(super) fn memory_at<'a>(frame: &'a Frame, beat: Beat) -> &'a Memory {
    if beat == Beat::Keep {
        &frame.after
    } else {
        &frame.before
    }
}

pub(super) fn value_text(frame: &Frame, value: &Value) -> String {
    let keys = value.keys().iter().map(|&key| frame.name(key));
    let numbers = value.numbers().iter().map(i64::to_string);
    let items: Vec<_> = keys.chain(numbers).collect();
    if items.is_empty() {
        "∅".into()
    } else {
        items.join(" ")
    }
}

pub(super) fn processor(
    frame: &Frame,
    beat: Beat,
    label: usize,
    on_close: Callback<MouseEvent>,
    lang: Lang,
) -> Html {
    let mut facts = holdings(frame, memory_at(frame, beat), label);
    facts.extend(messages(frame, label, lang));
    facts.extend(comparisons(frame, label));
    facts.extend(writes(frame, label, lang));

    let body = html! {
        <>
            <dl class="facts">
                for (name, text) in facts {
                    <dt>{ name.of(lang) }</dt>
                    <dd><code>{ text }</code></dd>
                }
            </dl>
            if frame.step.activity(label).is_none() { <p class="hint">{ words::IDLE.of(lang) }</p> }
        </>
    };
    card(&format!("P{label}"), body, on_close, lang)
}

fn holdings(frame: &Frame, memory: &Memory, label: usize) -> Vec<Fact> {
    let topology = frame.run.topology;
    let keys = if topology.kind.is_network() {
        memory.get(Register::Keys, label).clone()
    } else if topology.processors == frame.run.input.len() {
        // With one processor for each key, cell i of each shared array is Pi's own.
        frame.run.input[label].into()
    } else {
        return Vec::new();
    };

    let mut facts = vec![(words::HOLDS, value_text(frame, &keys))];
    for (register, value) in memory.of(label) {
        if !matches!(register, Register::Root | Register::Keys) {
            facts.push((register_name(register), value_text(frame, value)));
        }
    }
    facts
}

fn messages(frame: &Frame, label: usize, lang: Lang) -> Vec<Fact> {
    let all = frame.step.messages.iter();
    let its_own = all.filter(|message| message.from == label || message.to == label);
    let (sent, received): (Vec<_>, Vec<_>) = its_own.partition(|message| message.from == label);

    let mut facts = Vec::new();
    if let [out] = sent[..]
        && let [back] = received[..]
        && out.to == back.from
    {
        facts.push((words::PARTNER, format!("P{}", out.to)));
    }

    for (name, messages) in [(words::SENDS, sent), (words::RECEIVES, received)] {
        for message in messages {
            let payload = value_text(frame, &message.payload);
            let cargo = register_name(message.cargo).of(lang);
            let route = frame.run.topology.route(message.from, message.to);
            let route: Vec<_> = route.iter().map(|hop| format!("P{hop}")).collect();
            facts.push((name, format!("{payload} ({cargo}) · {}", route.join(" → "))));
        }
    }
    facts
}

fn comparisons(frame: &Frame, label: usize) -> impl Iterator<Item = Fact> {
    let its_own = frame
        .step
        .comparisons
        .iter()
        .filter(move |made| made.processor == label);
    its_own.map(|made| {
        let sign = if made.holds { "<" } else { "≥" };
        let text = format!(
            "{} {sign} {}",
            frame.name(made.first),
            frame.name(made.second)
        );
        (words::COMPARES, text)
    })
}

fn writes(frame: &Frame, label: usize, lang: Lang) -> impl Iterator<Item = Fact> {
    let its_own = frame
        .step
        .writes
        .iter()
        .filter(move |write| write.processor == label);
    its_own.map(move |write| {
        let array = match write.register {
            Register::Keys => "A",
            register => register_name(register).of(lang),
        };
        let value = value_text(frame, &write.value);
        (
            words::WRITES_TO,
            format!("{array}[{}] := {value}", write.index),
        )
    })
}

/// Everywhere that the key has been so far.
pub(super) fn key(frame: &Frame, id: u32, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
    let key = frame.run.input[id as usize];
    let place_name = |index| {
        if frame.run.topology.kind.is_network() {
            format!("P{index}")
        } else {
            format!("A[{index}]")
        }
    };

    let mut places: Vec<_> = frame.run.steps[..=frame.index]
        .iter()
        .flat_map(|step| &step.changes)
        .filter(|change| change.register == Register::Keys && change.value.keys().contains(&key))
        .map(|change| place_name(change.index))
        .collect();
    // Its block may change while it stays.
    places.dedup();

    let body = html! { <code>{ places.join(" → ") }</code> };
    card(
        &words::following(&frame.name(key), lang),
        body,
        on_close,
        lang,
    )
}

fn card(title: &str, body: Html, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
    html! {
        <section class="inspector" data-testid="inspector" tabindex="0">
            <header>
                <h2>{ title }</h2>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet small", on_close) }
            </header>
            { body }
        </section>
    }
}
