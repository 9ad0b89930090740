//! Questions about processors that send messages, apart from their compare-splits.

use lockstep_sorting::hints::{BucketRanges, shift_and_digits};
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::CubePivot;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Message;
use lockstep_sorting::topology::Kind;
use lockstep_sorting::variable::Role;

use super::Wording;
use crate::text::Lang;
use crate::text::sorting::names::register_name;
use crate::text::sorting::wording::FrameWords;

/// `nth` counts from 1.
pub(crate) fn splitter(frame: &Frame, nth: usize, key: Key, lang: Lang) -> Wording {
    let samples = frame.after.get(Register::Samples, 0).keys();
    let each = samples.len() / frame.run.topology.processors;
    let place = nth * each;
    let (samples, key) = (frame.names(samples), frame.name(key));
    let subject = say!(lang, "splitter {nth}", "separador {nth}");
    Wording {
        question: say!(
            lang,
            "Which of the samples becomes ^{subject}^, counting from 1?",
            "¿Qué muestra será el ^{subject}^, contando desde 1?"
        ),
        explanation: say!(
            lang,
            "The sorted samples, {samples}, fall into groups of s = {each}, and a splitter ends each group. So {subject} is sample number {place}: *{key}*.",
            "Las muestras ordenadas, {samples}, forman grupos de s = {each}, y un separador cierra cada grupo. Así que el {subject} es la muestra número {place}: *{key}*."
        ),
        subject,
    }
}

pub(crate) fn sample(frame: &Frame, me: usize, nth: usize, key: Key, lang: Lang) -> Wording {
    let size = frame.before.block(me).len();
    let parts = frame.after.get(Register::Samples, me).words() + 1;
    let index = nth * size / parts;
    let key = frame.name(key);
    Wording {
        subject: format!("P{me}"),
        question: say!(
            lang,
            "Which key is ^P{me}'s sample {nth}^, counting from 1?",
            "¿Qué clave es la ^muestra {nth} de P{me}^, contando desde 1?"
        ),
        explanation: say!(
            lang,
            "The samples cut P{me}'s {size} keys into s + 1 = {parts} equal parts. Sample {nth} is at index {nth} × {size} / {parts}, rounded down to {index} and counted from 0: *{key}*.",
            "Las muestras parten las {size} claves de P{me} en s + 1 = {parts} partes iguales. La muestra {nth} está en el índice {nth} × {size} / {parts}, redondeado a {index} y contado desde 0: *{key}*."
        ),
    }
}

pub(crate) fn pivot(frame: &Frame, me: usize, key: Key, lang: Lang) -> Wording {
    let rule = match (frame.run.topology.kind, frame.run.options.cube_pivot) {
        (Kind::Hypercube, CubePivot::Smallest) => lang.pick("the smallest", "la menor"),
        (Kind::Hypercube, _) => lang.pick(
            "the median (the lower, if there are two)",
            "la mediana (la menor, si hay dos)",
        ),
        _ => lang.pick("the first", "la primera"),
    };
    let (block, key) = (frame.held_before(me), frame.name(key));
    Wording {
        subject: format!("P{me}"),
        question: say!(
            lang,
            "Which key does ^P{me}^ take as the pivot?",
            "¿Qué clave toma ^P{me}^ como pivote?"
        ),
        explanation: say!(
            lang,
            "P{me} takes {rule} of its keys {block}: *{key}*.",
            "P{me} toma {rule} de sus claves {block}: *{key}*."
        ),
    }
}

pub(crate) fn digit(frame: &Frame, me: usize, base: usize, digit: usize, lang: Lang) -> Wording {
    let k = frame.step.in_role(Role::Digit).unwrap_or(0);
    let range = frame.after.get(Register::Range, me);
    let (shift, _) = shift_and_digits(range.at(0), range.at(1), base as i64);
    let key = frame.held_before(me);
    let value = frame
        .before
        .block(me)
        .first()
        .map_or(0, |key| key.wide() + shift);
    let divisor = base.pow(k as u32);
    let shifted = match shift {
        0 => String::new(),
        _ => say!(
            lang,
            "Less the minimum, it is {value}. ",
            "Restado el mínimo, es {value}. "
        ),
    };
    Wording {
        question: say!(
            lang,
            "In base {base}, what is digit d{k} of ^{key}^?",
            "En base {base}, ¿cuál es el dígito d{k} de ^{key}^?"
        ),
        explanation: say!(
            lang,
            "{shifted}Digit d{k} of {key} is {value} / {divisor}, rounded down, mod {base}: *{digit}*.",
            "{shifted}El dígito d{k} de {key} es {value} / {divisor}, redondeado hacia abajo, mod {base}: *{digit}*."
        ),
        subject: key,
    }
}

/// Of the receiver of `message`.
pub(crate) fn prefix(frame: &Frame, message: &Message, lang: Lang) -> Wording {
    let (me, partner) = (frame.processor(message.to), frame.processor(message.from));
    let before = frame.before.get(Register::Sums, message.to).at(0);
    let after = frame.after.get(Register::Sums, message.to).at(0);
    let total = message.payload.number();
    let explanation = match message.from < message.to {
        true => say!(
            lang,
            "{partner} comes before {me}, so its total joins the prefix: {before} + {total} = *{after}*.",
            "{partner} va antes que {me}, así que su total se suma al prefijo: {before} + {total} = *{after}*."
        ),
        false => say!(
            lang,
            "A prefix counts only earlier processors, and {partner} comes after {me}. So it stays *{after}*.",
            "Un prefijo solo cuenta los procesadores anteriores, y {partner} va después de {me}. Así que sigue en *{after}*."
        ),
    };
    Wording {
        question: say!(
            lang,
            "^{me}^ swaps totals with {partner}. What is its prefix then?",
            "^{me}^ intercambia totales con {partner}. ¿Cuál es entonces su prefijo?"
        ),
        explanation,
        subject: me,
    }
}

pub(crate) fn new_place(frame: &Frame, me: usize, place: usize, lang: Lang) -> Wording {
    let key = frame.held_before(me);
    let sums = frame.after.get(Register::Sums, me);
    let why = match frame.after.get(Register::Side, me).index() {
        _ if !sums.is_empty() => {
            let (offset, prefix) = (frame.before.get(Register::Offset, me).number(), sums.at(0));
            say!(
                lang,
                "The place of {key} is offset + prefix − 1 = {offset} + {prefix} − 1",
                "El sitio de {key} es previas + prefijo − 1 = {offset} + {prefix} − 1"
            )
        }
        Some(0) => say!(
            lang,
            "{key} is smaller than the pivot, so it takes the next free position for smaller keys",
            "{key} es menor que el pivote, así que toma la siguiente posición libre para las menores"
        ),
        Some(_) => say!(
            lang,
            "{key} is larger than the pivot, so it takes the next free position for larger keys",
            "{key} es mayor que el pivote, así que toma la siguiente posición libre para las mayores"
        ),
        None => say!(
            lang,
            "The pivot {key} goes just after all the smaller keys of its segment",
            "El pivote {key} va justo tras todas las claves menores de su segmento"
        ),
    };
    Wording {
        question: say!(
            lang,
            "^{key}^, now on P{me}, learns its new place. Which processor will it move to?",
            "^{key}^, ahora en P{me}, averigua su nuevo sitio. ¿A qué procesador irá?"
        ),
        explanation: format!("{why}: *P{place}*."),
        subject: key,
    }
}

/// `rule` is the line of the pseudocode, for a move that no register explains.
pub(crate) fn destination(
    frame: &Frame,
    key: Key,
    message: &Message,
    rule: &str,
    lang: Lang,
) -> Wording {
    let Message { from, to, .. } = *message;
    let held = |register| frame.before.get(register, from);
    let name = frame.name(key);

    let why = match (held(Register::Pivot).key(), held(Register::Rank).index()) {
        _ if !held(Register::Parts).is_empty() => why_in_bucket(frame, key, to, lang),
        (Some(pivot), None) if frame.run.topology.kind == Kind::Hypercube => {
            let j = (from ^ to).ilog2();
            let (sign, bit) = if key.value > pivot.value {
                (">", 1)
            } else {
                ("≤", 0)
            };
            let pivot = frame.name(pivot);
            say!(
                lang,
                "{name} {sign} {pivot}, the pivot, so it belongs where bit {j} of the label is {bit}.",
                "{name} {sign} {pivot}, el pivote, así que le corresponde el lado donde el bit {j} del índice es {bit}."
            )
        }
        (_, Some(place)) if place == to => say!(
            lang,
            "The place that {name} has been given is {place}.",
            "El sitio asignado a {name} es el {place}."
        ),
        (_, Some(place)) => say!(
            lang,
            "{name} is above the pivot, whose place is {place}, and the high part goes just after that.",
            "{name} supera al pivote, cuyo sitio es el {place}, y la parte alta va justo después."
        ),
        _ => rule.into(),
    };
    Wording {
        question: say!(
            lang,
            "Which processor does ^{name}^ go to?",
            "¿A qué procesador va ^{name}^?"
        ),
        explanation: say!(
            lang,
            "{why} So P{from} sends {name} to *P{to}*.",
            "{why} Así que P{from} envía {name} a *P{to}*."
        ),
        subject: name,
    }
}

pub(crate) fn owner(frame: &Frame, key: Key, owner: usize, lang: Lang) -> Wording {
    let name = frame.name(key);
    let why = why_in_bucket(frame, key, owner, lang);
    Wording {
        question: say!(
            lang,
            "Whose bucket does ^{name}^ belong to?",
            "¿A la cubeta de qué procesador pertenece ^{name}^?"
        ),
        explanation: say!(
            lang,
            "{why} That bucket is *P{owner}*'s.",
            "{why} Esa cubeta es de *P{owner}*."
        ),
        subject: name,
    }
}

fn why_in_bucket(frame: &Frame, key: Key, bucket: usize, lang: Lang) -> String {
    let name = frame.name(key);
    let splitters = frame.before.get(Register::Splitters, 0).keys();
    match (splitters.get(bucket), splitters.is_empty()) {
        (Some(&splitter), _) => {
            let splitter = frame.name(splitter);
            say!(
                lang,
                "The first splitter that is not below {name} is {splitter}, which ends bucket {bucket}.",
                "El primer separador que no es menor que {name} es {splitter}, que cierra la cubeta {bucket}."
            )
        }
        (None, false) => say!(
            lang,
            "{name} is above every splitter, and so in the last bucket.",
            "{name} supera a todos los separadores, y va a la última cubeta."
        ),
        (None, true) => {
            let ranges = BucketRanges::covering(
                frame.before.get(Register::Range, 0),
                frame.run.topology.processors,
            );
            in_range(&name, ranges, bucket, lang)
        }
    }
}

pub(super) fn in_range(name: &str, ranges: BucketRanges, bucket: usize, lang: Lang) -> String {
    let (count, low, high) = (
        ranges.count,
        ranges.start(bucket),
        ranges.start(bucket + 1) - 1,
    );
    say!(
        lang,
        "The values are cut into {count} equal ranges, and {name} lies in range {bucket}, from {low} to {high}.",
        "Los valores se parten en {count} intervalos iguales, y {name} está en el intervalo {bucket}, de {low} a {high}."
    )
}

pub(crate) fn receiver(frame: &Frame, message: &Message, rule: &str, lang: Lang) -> Wording {
    let (me, to) = (frame.processor(message.from), frame.processor(message.to));
    let cargo = register_name(message.cargo).of(lang);
    let parent_of = |label| frame.before.get(Register::Parent, label).index();

    let how = if parent_of(message.from) == Some(message.to) {
        say!(lang, ", its parent in the tree", ", su padre en el árbol")
    } else if parent_of(message.to) == Some(message.from) {
        say!(
            lang,
            ", a child of it in the tree",
            ", un hijo suyo en el árbol"
        )
    } else if frame.run.topology.kind == Kind::Hypercube {
        let j = (message.from ^ message.to).ilog2();
        say!(
            lang,
            ", its neighbour across this round's dimension, {j}",
            ", su vecino en la dimensión de esta ronda, la {j}"
        )
    } else {
        String::new()
    };
    Wording {
        question: say!(
            lang,
            "Name a processor that ^{me}^ sends to.",
            "Señala un procesador al que envía ^{me}^."
        ),
        explanation: say!(
            lang,
            "{rule} So {me} sends “{cargo}” to *{to}*{how}.",
            "{rule} Así que {me} envía «{cargo}» a *{to}*{how}."
        ),
        subject: me,
    }
}

pub(crate) fn first_key(frame: &Frame, me: usize, key: Key, lang: Lang) -> Wording {
    let (block, key) = (frame.held_before(me), frame.name(key));
    Wording {
        subject: format!("P{me}"),
        question: say!(
            lang,
            "Which key will come first in ^P{me}^'s block?",
            "¿Qué clave quedará la primera en el bloque de ^P{me}^?"
        ),
        explanation: say!(
            lang,
            "P{me} sorts its block, so the least of {block} comes first: *{key}*.",
            "P{me} ordena su bloque, así que la menor de {block} queda la primera: *{key}*."
        ),
    }
}
