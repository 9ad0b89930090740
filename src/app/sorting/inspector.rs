//! A closer look at the processor or the key that the user clicked.

use super::words;
use crate::app::prelude::*;
use crate::sorting::machine::memory::{Register, Value};
use crate::sorting::run::{Beat, Frame};
use crate::text::sorting::names::register_name;

fn card(title: String, body: Html, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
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

pub(super) fn value_text(frame: &Frame, value: &Value) -> String {
    let items = value.keys().iter().map(|&key| frame.name(key)).chain(value.numbers().iter().map(i64::to_string));
    Some(items.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty()).unwrap_or("∅".into())
}

pub(super) fn processor(frame: &Frame, beat: Beat, label: usize, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
    let (step, topology) = (frame.step, frame.run.topology);
    let memory = if beat == Beat::Keep { &frame.after } else { &frame.before };
    let mut facts: Vec<(Phrase, String)> = Vec::new();
    // With one processor for each key, cell i of each shared array is Pi's own.
    if topology.kind.is_network() || topology.processors == frame.run.input.len() {
        let own = memory.of(label).filter(|(register, _)| ![Register::Root, Register::Keys].contains(register));
        let keys = if topology.kind.is_network() {
            memory.get(Register::Keys, label).clone()
        } else {
            frame.run.input[label].into()
        };
        facts.push((words::HOLDS, value_text(frame, &keys)));
        facts.extend(own.map(|(register, value)| (register_name(register), value_text(frame, value))));
    }
    let (sent, received): (Vec<_>, Vec<_>) =
        step.messages.iter().filter(|sent| [sent.from, sent.to].contains(&label)).partition(|sent| sent.from == label);
    if let ([out], [back]) = (&sent[..], &received[..])
        && out.to == back.from
    {
        facts.push((words::PARTNER, format!("P{}", out.to)));
    }
    for message in sent.iter().chain(&received) {
        let route: Vec<_> = topology.route(message.from, message.to).iter().map(|hop| format!("P{hop}")).collect();
        let text = format!(
            "{} ({}) · {}",
            value_text(frame, &message.payload),
            register_name(message.cargo).of(lang),
            route.join(" → ")
        );
        facts.push((if message.from == label { words::SENDS } else { words::RECEIVES }, text));
    }
    for made in step.comparisons.iter().filter(|made| made.processor == label) {
        facts.push((
            words::COMPARES,
            format!("{} {} {}", frame.name(made.first), if made.holds { "<" } else { "≥" }, frame.name(made.second)),
        ));
    }
    for write in step.writes.iter().filter(|write| write.processor == label) {
        let array = if write.register == Register::Keys { "A" } else { register_name(write.register).of(lang) };
        facts.push((words::WRITES_TO, format!("{array}[{}] := {}", write.index, value_text(frame, &write.value))));
    }
    let body = html! {
        <>
            <dl class="facts">
                for (name, text) in facts { <dt>{ name.of(lang) }</dt><dd><code>{ text }</code></dd> }
            </dl>
            if step.activity(label).is_none() { <p class="hint">{ words::IDLE.of(lang) }</p> }
        </>
    };
    card(format!("P{label}"), body, on_close, lang)
}

/// Everywhere that the key has been so far.
pub(super) fn key(frame: &Frame, id: u32, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
    let key = frame.run.input[id as usize];
    let changes = frame.run.steps[..=frame.index].iter().flat_map(|step| &step.changes);
    let arrivals = changes.filter(|change| change.register == Register::Keys && change.value.keys().contains(&key));
    let place = |index| if frame.run.topology.kind.is_network() { format!("P{index}") } else { format!("A[{index}]") };
    let mut places: Vec<_> = arrivals.map(|change| place(change.index)).collect();
    places.dedup();
    card(words::following(&frame.name(key), lang), html! { <code>{ places.join(" → ") }</code> }, on_close, lang)
}
