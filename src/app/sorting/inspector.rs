//! A closer look at the processor or the key that the user clicked.

use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::programs::wait_clause;
use lockstep_present::text::sorting::wording::{self, FrameWords, register_text};
use lockstep_present::text::spans::Marked;
use lockstep_sorting::memory::{Memory, Register, Value};
use lockstep_sorting::run::{Beat, Frame};

use crate::app::prelude::*;

/// Of a list in a user's program, which may have a million.
const MOST_ITEMS: usize = 64;

/// What it is about, and its text.
type Fact = (String, String);

/// A step's changes are made on its last beat.
pub(super) fn memory_at<'a>(frame: &'a Frame, beat: Beat) -> &'a Memory {
    if beat == Beat::Keep {
        &frame.after
    } else {
        &frame.before
    }
}

pub(super) fn value_text(frame: &Frame, value: &Value) -> String {
    if frame.run.written.is_some() {
        return wording::value_text(frame.run, value, MOST_ITEMS);
    }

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
    let mut facts = match frame.run.written {
        Some(_) => variables(frame, label, lang),
        None => holdings(frame, memory_at(frame, beat), label, lang),
    };
    facts.extend(messages(frame, label, lang));
    facts.extend(comparisons(frame, label, lang));
    facts.extend(writes(frame, label, lang));

    let body = html! {
        <>
            <dl class="facts">
                for (name, text) in facts {
                    <dt>{ name }</dt>
                    <dd><code>{ text }</code></dd>
                }
            </dl>
            if let Some(wait) = frame.step.waits.iter().find(|wait| wait.processor == label) {
                <p>{ marked(&Marked(wait_clause(wait, lang) + ".")) }</p>
            } else if frame.step.activity(label).is_none() {
                <p class="hint">{ words::IDLE.of(lang) }</p>
            }
        </>
    };
    card(&format!("P{label}"), body, on_close, lang)
}

/// Of a user's program, as the step leaves them.
fn variables(frame: &Frame, label: usize, lang: Lang) -> Vec<Fact> {
    let is_on_a_network = frame.run.topology.kind.is_network();
    let own = frame
        .after
        .of(label)
        .filter(|(register, _)| match register {
            Register::Keys => is_on_a_network,
            _ => frame.run.is_variable(*register),
        });
    own.map(|(register, value)| {
        (
            register_text(frame.run, register, lang),
            value_text(frame, value),
        )
    })
    .collect()
}

fn holdings(frame: &Frame, memory: &Memory, label: usize, lang: Lang) -> Vec<Fact> {
    let topology = frame.run.topology;
    let keys = if topology.kind.is_network() {
        memory.get(Register::Keys, label).clone()
    } else if topology.processors == frame.run.input.len() {
        // With one processor for each key, cell i of each shared array is Pi's own.
        frame.run.input[label].into()
    } else {
        return Vec::new();
    };

    let mut facts = vec![(words::HOLDS.of(lang).into(), value_text(frame, &keys))];
    for (register, value) in memory.of(label) {
        if !matches!(register, Register::Root | Register::Keys) {
            facts.push((
                register_text(frame.run, register, lang),
                value_text(frame, value),
            ));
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
        facts.push((words::PARTNER.of(lang).into(), format!("P{}", out.to)));
    }

    for (name, messages) in [(words::SENDS, sent), (words::RECEIVES, received)] {
        for message in messages {
            let mut payload = value_text(frame, &message.payload);
            if message.cargo != Register::Data {
                payload += &format!(" ({})", register_text(frame.run, message.cargo, lang));
            }
            let route = frame.run.topology.route(message.from, message.to);
            let route: Vec<_> = route.iter().map(|hop| format!("P{hop}")).collect();
            facts.push((
                name.of(lang).into(),
                format!("{payload} · {}", route.join(" → ")),
            ));
        }
    }
    facts
}

fn comparisons(frame: &Frame, label: usize, lang: Lang) -> impl Iterator<Item = Fact> {
    let its_own = frame
        .step
        .comparisons
        .iter()
        .filter(move |made| made.processor == label);
    its_own.take(MOST_ITEMS).map(move |made| {
        let sign = if made.holds { "<" } else { "≥" };
        let text = format!(
            "{} {sign} {}",
            frame.name(made.first),
            frame.name(made.second)
        );
        (words::COMPARES.of(lang).into(), text)
    })
}

fn writes(frame: &Frame, label: usize, lang: Lang) -> impl Iterator<Item = Fact> {
    let its_own = frame
        .step
        .writes
        .iter()
        .filter(move |write| write.processor == label);
    its_own.take(MOST_ITEMS).map(move |write| {
        let array = register_text(frame.run, write.register, lang);
        let value = value_text(frame, &write.value);
        (
            words::WRITES_TO.of(lang).into(),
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
