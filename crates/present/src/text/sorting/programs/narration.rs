//! A sentence for any step of any program, worked out from what happened in it.

use std::cmp::Ordering;

use lockstep_sorting::memory::Register;
use lockstep_sorting::run::{Frame, Run};
use lockstep_sorting::step::{Comparison, Half, Message, Step, VERDICT, Write};

use super::verdicts::verdict_words;
use crate::text::sorting::script::{EVERY_LINE, Script};
use crate::text::sorting::shared_steps::trades;
use crate::text::sorting::wording::{
    FrameWords, PROCESSORS, WRITES, counters_text, messages_sent, processor_list, register_text,
};
use crate::text::{Lang, Phrase};

const MOST_NAMED: usize = 3;
const NOT_KNOWN: Phrase = Phrase("", "");

/// Its listing is the program's own text, and it has no notes.
pub const SCRIPT: Script = Script {
    name: Phrase("Your program", "Tu programa"),
    variant: NOT_KNOWN,
    brief_time: NOT_KNOWN,
    time: NOT_KNOWN,
    idea: NOT_KNOWN,
    cost: NOT_KNOWN,
    fails: NOT_KNOWN,
    slip: None,
    pseudocode: NOT_KNOWN,
    shows_line: EVERY_LINE,
    phase,
    narrate,
};

/// For a step outside any loop.
fn phase(step: &Step, lang: Lang) -> String {
    if step.line == VERDICT {
        return say!(lang, "Verdict", "Veredicto");
    }
    let line = step.called_from.unwrap_or(step.line) + 1;
    say!(lang, "Line {line}", "Línea {line}")
}

fn narrate(frame: &Frame, lang: Lang) -> String {
    let Frame { run, step, .. } = *frame;
    if let Some(verdict) = run.verdict().filter(|_| step.line == VERDICT) {
        let words = verdict_words(verdict, run, lang);
        return format!("*{}.* {}", words.title, words.happened.0);
    }

    let happened = if !step.messages.is_empty() {
        round(frame, lang)
    } else if run.topology.kind.is_network() {
        local_work(frame, lang)
    } else if let [only] = step.activities[..] {
        one_at_work(frame, only.processor, lang)
    } else {
        many_at_work(frame, lang)
    };
    format!("{}: {happened}.", place(run, step, lang))
}

/// "Line 7, with i = 1".
fn place(run: &Run, step: &Step, lang: Lang) -> String {
    let mut lines: Vec<_> = step
        .activities
        .iter()
        .map(|activity| activity.line + 1)
        .collect();
    lines.sort_unstable();
    lines.dedup();

    let lines = match lines[..] {
        [first, second] => say!(
            lang,
            "^Lines {first} and {second}^",
            "^Líneas {first} y {second}^"
        ),
        [first, .., last] => say!(
            lang,
            "^Lines {first} to {last}^",
            "^Líneas {first} a {last}^"
        ),
        _ => {
            let line = lines.first().copied().unwrap_or(step.line + 1);
            say!(lang, "^Line {line}^", "^Línea {line}^")
        }
    };
    match counters_text(run, &step.counters).as_str() {
        "" => lines,
        counters => say!(
            lang,
            "{lines}, with `{counters}`",
            "{lines}, con `{counters}`"
        ),
    }
}

fn round(frame: &Frame, lang: Lang) -> String {
    let step = frame.step;
    let kept_by = |label| step.activity(label).and_then(|activity| activity.kept);
    let mut halves = step
        .messages
        .iter()
        .map(|sent| (sent, kept_by(sent.from).zip(kept_by(sent.to))));

    let same = halves.clone().find_map(|(sent, halves)| {
        halves
            .filter(|(own, other)| own == other)
            .map(|(half, _)| (sent, half))
    });
    if let Some((sent, half)) = same {
        let pair = processor_list([sent.from, sent.to], MOST_NAMED, lang);
        return match half {
            Half::Low => say!(
                lang,
                "{pair} *both keep the low half*, so nobody keeps the high one",
                "{pair} *se quedan los dos con la mitad baja*, y nadie con la alta"
            ),
            Half::High => say!(
                lang,
                "{pair} *both keep the high half*, so nobody keeps the low one",
                "{pair} *se quedan los dos con la mitad alta*, y nadie con la baja"
            ),
        };
    }
    if halves.all(|(_, halves)| halves.is_some()) {
        return trades(frame, lang);
    }

    let first = &step.messages[0];
    let Message { from, to, .. } = *first;
    let payload = frame.value(&first.payload);
    let mut sentence = say!(
        lang,
        "P{from} sends `{payload}` to P{to}",
        "P{from} envía `{payload}` a P{to}"
    );
    if step.messages.len() > 1 {
        let messages = messages_sent(frame, lang);
        sentence = say!(
            lang,
            "*{messages}* at once; {sentence}",
            "*{messages}* a la vez; {sentence}"
        );
    }
    sentence + &aftermath(frame, to, lang) + &waiting(step, lang)
}

/// What has changed on a processor: its block, or else a variable that is shown.
fn aftermath(frame: &Frame, label: usize, lang: Lang) -> String {
    if frame.before.block(label) != frame.after.block(label) {
        let block = frame.held_after(label);
        return say!(
            lang,
            ", and P{label} now holds *{block}*",
            ", y P{label} tiene ahora *{block}*"
        );
    }

    let variables = frame
        .run
        .written
        .iter()
        .flat_map(|written| written.variables());
    let mut shown = variables.filter(|(_, name)| name.is_shown);
    let changed = shown.find(|&(register, _)| {
        frame.before.get(register, label) != frame.after.get(register, label)
    });
    changed.map_or_else(String::new, |(register, name)| {
        let equation = format!(
            "`{} = {}`",
            name.text,
            frame.value(frame.after.get(register, label))
        );
        say!(
            lang,
            ", and P{label} now has {equation}",
            ", y P{label} tiene ahora {equation}"
        )
    })
}

fn waiting(step: &Step, lang: Lang) -> String {
    let labels = step.waits.iter().map(|wait| wait.processor);
    let who = processor_list(labels, MOST_NAMED, lang);
    match step.waits.len() {
        0 => String::new(),
        1 => say!(lang, "; {who} waits", "; {who} espera"),
        _ => say!(lang, "; {who} wait", "; {who} esperan"),
    }
}

fn local_work(frame: &Frame, lang: Lang) -> String {
    let mut labels = 0..frame.run.topology.processors;
    let changed = labels.find(|&label| frame.before.block(label) != frame.after.block(label));
    let first_at_work = frame
        .step
        .activities
        .first()
        .map(|activity| activity.processor);
    let aftermath = aftermath(frame, changed.or(first_at_work).unwrap_or(0), lang);

    if first_at_work.is_none() {
        return say!(
            lang,
            "blocks change at no cost{aftermath}",
            "los bloques cambian sin coste{aftermath}"
        );
    }
    let who = PROCESSORS.counted(frame.step.activities.len(), lang);
    let made = frame.comparisons_made(lang);
    say!(
        lang,
        "local work on {who}, with *{made}* and no message{aftermath}",
        "trabajo local en {who}, con *{made}* y sin mensajes{aftermath}"
    )
}

fn assignment(frame: &Frame, write: &Write, lang: Lang) -> String {
    let array = register_text(frame.run, write.register, lang);
    format!(
        "`{array}[{}] := {}`",
        write.index,
        frame.value(&write.value)
    )
}

fn relation(frame: &Frame, Comparison { first, second, .. }: Comparison) -> String {
    let sign = match first.value.cmp(&second.value) {
        Ordering::Less => '<',
        Ordering::Equal => '=',
        Ordering::Greater => '>',
    };
    format!("{} {sign} {}", frame.name(first), frame.name(second))
}

fn one_at_work(frame: &Frame, label: usize, lang: Lang) -> String {
    let step = frame.step;
    let made = step.totals.comparisons - frame.earlier_totals().comparisons;
    let thought = match (made, step.comparisons.first()) {
        (0, _) => None,
        (1, Some(&comparison)) => {
            let relation = relation(frame, comparison);
            Some(say!(lang, "finds that *{relation}*", "ve que *{relation}*"))
        }
        _ => Some(format!(
            "{} *{}*",
            lang.pick("makes", "hace"),
            frame.comparisons_made(lang)
        )),
    };

    let held = |write: &Write| frame.before.get(Register::Keys, write.index);
    let deed = match &step.writes[..] {
        [] => None,
        [first, second]
            if first.register == Register::Keys
                && first.value == *held(second)
                && second.value == *held(first) =>
        {
            let i = first.index;
            let j = second.index;
            Some(say!(
                lang,
                "swaps `A[{i}]` with `A[{j}]`",
                "intercambia `A[{i}]` con `A[{j}]`"
            ))
        }
        [only] => Some(format!(
            "{} {}",
            lang.pick("writes", "escribe"),
            assignment(frame, only, lang)
        )),
        [first, ..] => {
            let writes = WRITES.counted(step.writes.len(), lang);
            let first = assignment(frame, first, lang);
            Some(say!(
                lang,
                "makes *{writes}*, from {first} on",
                "hace *{writes}*, desde {first}"
            ))
        }
    };

    let done = match (thought, deed) {
        (Some(thought), Some(deed)) => {
            say!(lang, "{thought}, and {deed}", "{thought}, y luego {deed}")
        }
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => say!(
            lang,
            "does one operation, and moves no key",
            "hace una operación, sin mover ninguna clave"
        ),
    };
    match frame.run.topology.kind.is_pram() {
        true => say!(lang, "P{label} alone {done}", "solo P{label} {done}"),
        false => say!(lang, "it {done}", "{done}"),
    }
}

fn many_at_work(frame: &Frame, lang: Lang) -> String {
    let step = frame.step;
    let who = PROCESSORS.counted(step.activities.len(), lang);
    let made = frame.comparisons_made(lang);
    let writes = WRITES.counted(step.writes.len(), lang);
    let sentence = say!(
        lang,
        "*{who}* at once make {made} and {writes}",
        "*{who}* hacen a la vez {made} y {writes}"
    );

    let same_cell = |a: &Write, b: &Write| (a.register, a.index) == (b.register, b.index);
    // Reversed, so that the first wins a tie.
    let Some(rivals) = step
        .writes
        .chunk_by(same_cell)
        .rev()
        .max_by_key(|rivals| rivals.len())
    else {
        return sentence;
    };
    let landed = rivals
        .iter()
        .find(|write| write.lands)
        .unwrap_or(&rivals[0]);
    let label = landed.processor;
    let count = rivals.len();
    let outcome = Write {
        value: frame.after.get(landed.register, landed.index).clone(),
        ..landed.clone()
    };
    let outcome = assignment(frame, &outcome, lang);

    if count == 1 {
        say!(
            lang,
            "{sentence}; P{label} writes {outcome}",
            "{sentence}; P{label} escribe {outcome}"
        )
    } else if rivals.iter().all(|write| write.lands) {
        say!(
            lang,
            "{sentence}; {count} of them add up to {outcome}",
            "{sentence}; {count} de ellas suman {outcome}"
        )
    } else {
        say!(
            lang,
            "{sentence}; of {count} rivals, P{label} wins with {outcome}",
            "{sentence}; de {count} rivales, gana P{label} con {outcome}"
        )
    }
}
