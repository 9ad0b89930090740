//! Questions about processors that write to one memory.

use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;

use super::Wording;
use super::network::in_range;
use crate::text::sorting::wording::FrameWords;
use crate::text::{Lang, Phrase};

pub(crate) const LOW_PART: Phrase = Phrase("Low part", "Parte baja");
pub(crate) const HIGH_PART: Phrase = Phrase("High part", "Parte alta");

pub(crate) fn next_pivot(frame: &Frame, key: Key, pivot: Key, lang: Lang) -> Wording {
    let (key, pivot) = (frame.name(key), frame.name(pivot));
    Wording {
        question: say!(
            lang,
            "Which pivot is ^{key}^ compared with?",
            "¿Con qué pivote se compara ^{key}^?"
        ),
        explanation: say!(
            lang,
            "Whoever wins the write to a cell is the pivot of those that lost it. {key} lost to *{pivot}*.",
            "Quien gana la escritura en una celda es el pivote de quienes la pierden. {key} perdió ante *{pivot}*."
        ),
        subject: key,
    }
}

pub(crate) fn bucket(
    frame: &Frame,
    key: Key,
    ranges: BucketRanges,
    bucket: usize,
    lang: Lang,
) -> Wording {
    let key = frame.name(key);
    Wording {
        question: say!(
            lang,
            "Which bucket does ^{key}^ go into?",
            "¿A qué cubeta va ^{key}^?"
        ),
        explanation: in_range(&key, ranges, bucket, lang),
        subject: key,
    }
}

pub(crate) fn side_of_pivot(frame: &Frame, key: Key, pivot: Key, lang: Lang) -> Wording {
    let (sign, part) = match key.value > pivot.value {
        true => (">", HIGH_PART),
        false => ("≤", LOW_PART),
    };
    let part = part.of(lang).to_lowercase();
    let (key, pivot) = (frame.name(key), frame.name(pivot));
    Wording {
        question: say!(
            lang,
            "The sweep reaches ^{key}^. Which part does it end in?",
            "El recorrido llega a ^{key}^. ¿En qué parte acaba?"
        ),
        explanation: say!(
            lang,
            "Keys that are at most the pivot join the low part. {key} {sign} {pivot}, so it ends in the *{part}*.",
            "Las claves que no superan al pivote van a la parte baja. {key} {sign} {pivot}, así que acaba en la *{part}*."
        ),
        subject: key,
    }
}

/// The pivot moves from the cell `first` to the cell `place`.
pub(crate) fn pivots_place(
    frame: &Frame,
    pivot: Key,
    first: usize,
    place: usize,
    lang: Lang,
) -> Wording {
    let pivot = frame.name(pivot);
    let low = place - first;
    Wording {
        question: say!(
            lang,
            "The sweep is over. At which index does the pivot ^{pivot}^ end?",
            "Acaba el recorrido. ¿En qué índice queda el pivote ^{pivot}^?"
        ),
        explanation: say!(
            lang,
            "The pivot {pivot} goes just after the low part, whose size is {low}: {first} + {low} = *{place}*.",
            "El pivote {pivot} va justo tras la parte baja, de tamaño {low}: {first} + {low} = *{place}*."
        ),
        subject: pivot,
    }
}

/// `rule` is the line of the pseudocode, for a write that nothing else explains.
pub(crate) fn cell(frame: &Frame, write: &Write, key: Key, rule: &str, lang: Lang) -> Wording {
    let array = if write.register == Register::Keys {
        'A'
    } else {
        'B'
    };
    let index = write.index;
    let cell = format!("`{array}[{index}]`");
    let name = frame.name(key);

    let is_ranked = frame.after.get(Register::Rank, key.index()).index() == Some(index);
    let why = match &frame.step.comparisons[..] {
        _ if is_ranked => say!(
            lang,
            "A key's place is the number of keys before it, which for {name} is {index}.",
            "El sitio de una clave es el número de claves que la preceden, que para {name} es {index}."
        ),
        [made] => {
            let sign = if made.holds { "<" } else { "≥" };
            format!(
                "{} {sign} {}. {rule}",
                frame.name(made.first),
                frame.name(made.second)
            )
        }
        _ => rule.into(),
    };
    Wording {
        question: say!(
            lang,
            "Which key is written to ^{cell}^?",
            "¿Qué clave se escribe en ^{cell}^?"
        ),
        explanation: say!(
            lang,
            "{why} So {cell} gets *{name}*.",
            "{why} Así que {cell} recibe *{name}*."
        ),
        subject: cell,
    }
}

pub(crate) fn subtree(frame: &Frame, key: Key, size: usize, lang: Lang) -> Wording {
    let key = frame.name(key);
    let below = size.saturating_sub(1);
    Wording {
        question: say!(
            lang,
            "How many keys are in the subtree of ^{key}^?",
            "¿Cuántas claves tiene el subárbol de ^{key}^?"
        ),
        explanation: say!(
            lang,
            "The subtree of {key} is that key and those of its children's subtrees: 1 + {below} = *{size}*.",
            "El subárbol de {key} es esa clave y las de los subárboles de sus hijos: 1 + {below} = *{size}*."
        ),
        subject: key,
    }
}

pub(crate) fn count(frame: &Frame, key: Key, count: usize, rule: &str, lang: Lang) -> Wording {
    let earlier = frame.before.get(Register::Rank, key.index()).number();
    let key = frame.name(key);
    Wording {
        question: say!(
            lang,
            "After this step, how many keys have been counted as before ^{key}^?",
            "Tras este paso, ¿cuántas claves se han contado como anteriores a ^{key}^?"
        ),
        explanation: say!(
            lang,
            "Smaller keys count, and equal ones that come earlier. {rule} So the count of {key} goes from {earlier} to *{count}*.",
            "Cuentan las claves menores, y las iguales que van antes. {rule} Así que la cuenta de {key} pasa de {earlier} a *{count}*."
        ),
        subject: key,
    }
}

pub(crate) fn compared_with(
    frame: &Frame,
    key: Key,
    other: Key,
    rule: &str,
    lang: Lang,
) -> Wording {
    let (key, other) = (frame.name(key), frame.name(other));
    Wording {
        question: say!(
            lang,
            "Which key is compared with ^{key}^?",
            "¿Qué clave se compara con ^{key}^?"
        ),
        explanation: say!(
            lang,
            "{rule} So {key} is now compared with *{other}*.",
            "{rule} Así que {key} se compara ahora con *{other}*."
        ),
        subject: key,
    }
}
