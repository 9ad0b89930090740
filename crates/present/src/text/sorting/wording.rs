//! Small parts of sentences: keys, lists and counted nouns.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::{Register, Value};
use lockstep_sorting::run::{Frame, Run};
use lockstep_sorting::step::Step;
use lockstep_sorting::topology::Kind;

use super::names::register_name;
use crate::text::noun::Noun;
use crate::text::{Lang, Phrase};

/// A row of keys loses its middle when it passes either of these.
const MOST_KEYS_IN_A_ROW: usize = 6;
const MOST_BYTES_IN_A_ROW: usize = 28;

/// The dimension of the cube whose figure has room only for binary labels.
const BINARY_ONLY_DIMENSION: usize = 4;

pub const KEYS: Noun = Noun(Phrase("key", "clave"), Phrase("keys", "claves"));
pub(crate) const PROCESSORS: Noun = Noun(
    Phrase("processor", "procesador"),
    Phrase("processors", "procesadores"),
);
pub(crate) const MESSAGES: Noun =
    Noun(Phrase("message", "mensaje"), Phrase("messages", "mensajes"));
pub const COMPARISONS: Noun = Noun(
    Phrase("comparison", "comparación"),
    Phrase("comparisons", "comparaciones"),
);
pub const HOPS: Noun = Noun(Phrase("hop", "salto"), Phrase("hops", "saltos"));
pub(crate) const WORDS: Noun = Noun(Phrase("word", "palabra"), Phrase("words", "palabras"));
pub(crate) const PAIRS: Noun = Noun(Phrase("pair", "pareja"), Phrase("pairs", "parejas"));
pub(crate) const ROUNDS: Noun = Noun(Phrase("round", "ronda"), Phrase("rounds", "rondas"));
pub const WRITES: Noun = Noun(Phrase("write", "escritura"), Phrase("writes", "escrituras"));

/// The letters that tell the `nth` of several equal keys, from 0: a, b … z, aa.
pub(crate) fn twin_letters(nth: usize) -> String {
    const LETTERS: usize = 26;

    let last = char::from(b'a' + (nth % LETTERS) as u8);
    if nth < LETTERS {
        last.into()
    } else {
        format!("{}{last}", twin_letters(nth / LETTERS - 1))
    }
}

pub(crate) fn key_value(key: Key) -> String {
    if key.is_padding() {
        "∞".into()
    } else {
        signed(key.wide())
    }
}

/// With a true minus sign.
pub(crate) fn signed(number: i64) -> String {
    number.to_string().replace('-', "−")
}

/// What the program calls an array or a variable.
pub fn register_text(run: &Run, register: Register, lang: Lang) -> String {
    let own = run
        .written
        .as_ref()
        .and_then(|written| written.name(register));
    match (own, register) {
        (Some(name), _) => name.text.clone(),
        (None, Register::Keys) if !run.topology.kind.is_network() => "A".into(),
        (None, Register::Keys) if run.written.is_some() => "block".into(),
        _ => register_name(register).of(lang).into(),
    }
}

/// The counters of a user's loops, as "i = 2, j = 0".
pub(crate) fn counters_text(run: &Run, counters: &[(Register, i64)]) -> String {
    let equation = |&(register, value): &(Register, i64)| {
        format!(
            "{} = {}",
            register_text(run, register, Lang::En),
            signed(value)
        )
    };
    let equations: Vec<_> = counters.iter().map(equation).collect();
    equations.join(", ")
}

/// As a program would write it, with `…` in place of whatever comes after the first `most` items.
pub fn value_text(run: &Run, value: &Value, most: usize) -> String {
    let mut items_left = most;
    write_value(run, value, &mut items_left)
}

fn write_value(run: &Run, value: &Value, items_left: &mut usize) -> String {
    match value {
        Value::Empty => "–".into(),
        Value::Number(number) => signed(*number),
        Value::Key(key) => key_name(run, *key),
        Value::Truth(truth) => truth.to_string(),
        Value::Numbers(numbers) => write_list(numbers, items_left, |&number, _| signed(number)),
        Value::Keys(keys) => write_list(keys, items_left, |&key, _| key_name(run, key)),
        Value::Mixed(items) => {
            write_list(items, items_left, |item, left| write_value(run, item, left))
        }
    }
}

fn write_list<T>(
    items: &[T],
    items_left: &mut usize,
    write: impl Fn(&T, &mut usize) -> String,
) -> String {
    let mut written = Vec::new();
    for item in items {
        if *items_left == 0 {
            written.push("…".into());
            break;
        }
        *items_left -= 1;
        written.push(write(item, items_left));
    }
    format!("[{}]", written.join(", "))
}

pub(crate) fn key_name(run: &Run, key: Key) -> String {
    let twins: Vec<_> = run
        .input
        .iter()
        .filter(|other| other.value == key.value)
        .collect();
    match twins.iter().position(|twin| twin.id == key.id) {
        Some(nth) if twins.len() > 1 && !run.is_on_zeros_and_ones() => {
            key_value(key) + &twin_letters(nth)
        }
        _ => key_value(key),
    }
}

/// "a, b and c", cut short past `most` items.
pub(crate) fn and_list(items: &[String], most: usize, lang: Lang) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > most => {
            // The count of the others takes the place of the last item.
            let shown = most - 1;
            let first = items[..shown].join(", ");
            let others = items.len() - shown;
            say!(lang, "{first} and {others} more", "{first} y {others} más")
        }
        [first @ .., last] => format!("{} {} {last}", first.join(", "), lang.pick("and", "y")),
    }
}

pub(crate) fn processor_list(
    labels: impl IntoIterator<Item = usize>,
    most: usize,
    lang: Lang,
) -> String {
    let names: Vec<_> = labels
        .into_iter()
        .map(|label| format!("P{label}"))
        .collect();
    and_list(&names, most, lang)
}

/// The keys in a register of one processor or cell, after the step.
pub(super) fn keys_in(frame: &Frame, register: Register, index: usize) -> String {
    frame.names(frame.after.get(register, index).keys())
}

/// How many messages the step has, as "4 messages".
pub(super) fn messages_sent(frame: &Frame, lang: Lang) -> String {
    MESSAGES.counted(frame.step.messages.len(), lang)
}

/// The sender and the receiver of the step's first message. With no message, the first processor at
/// work and P0.
pub(super) fn first_route(step: &Step) -> (usize, usize) {
    match step.messages.first() {
        Some(message) => (message.from, message.to),
        None => (step.activities[0].processor, 0),
    }
}

/// What sentences call the things in a frame.
pub trait FrameWords {
    /// 5, or 5a where the input has another 5. Zeros and ones are not told apart.
    fn name(&self, key: Key) -> String;

    /// P8, with its label in binary where the figure has room for that alone.
    fn processor(&self, label: usize) -> String;

    /// A few keys in a row, with the middle left out of a long list.
    fn names(&self, keys: &[Key]) -> String;

    /// A value of a user's program, cut short if it is long.
    fn value(&self, value: &Value) -> String;

    /// What a processor or cell held before the step, and holds after it.
    fn held_before(&self, label: usize) -> String;

    fn held_after(&self, label: usize) -> String;

    fn comparisons_made(&self, lang: Lang) -> String;

    /// The first comparison of a shared-memory step, as its two keys and its answer.
    fn compared(&self) -> (String, String, bool);

    /// The size of the smallest and of the largest block.
    fn loads(&self) -> (usize, usize);
}

impl FrameWords for Frame<'_> {
    fn name(&self, key: Key) -> String {
        key_name(self.run, key)
    }

    fn processor(&self, label: usize) -> String {
        let topology = self.run.topology;
        let bits = topology.dimension();
        if topology.kind == Kind::Hypercube && bits == BINARY_ONLY_DIMENSION {
            format!("P{label}\u{a0}({label:0bits$b})")
        } else {
            format!("P{label}")
        }
    }

    fn names(&self, keys: &[Key]) -> String {
        let whole_row = || {
            let names: Vec<_> = keys.iter().map(|&key| self.name(key)).collect();
            names.join(" ")
        };
        let is_long = || keys.len() > MOST_KEYS_IN_A_ROW || whole_row().len() > MOST_BYTES_IN_A_ROW;

        match keys {
            [] => "∅".into(),
            [first, .., last] if is_long() => {
                format!("{} … {}", self.name(*first), self.name(*last))
            }
            _ => whole_row(),
        }
    }

    fn value(&self, value: &Value) -> String {
        const MOST_ITEMS: usize = 4;

        value_text(self.run, value, MOST_ITEMS)
    }

    fn held_before(&self, label: usize) -> String {
        self.names(self.before.block(label))
    }

    fn held_after(&self, label: usize) -> String {
        self.names(self.after.block(label))
    }

    fn comparisons_made(&self, lang: Lang) -> String {
        let made = self.step.totals.comparisons - self.earlier_totals().comparisons;
        COMPARISONS.counted(made as usize, lang)
    }

    fn compared(&self) -> (String, String, bool) {
        match self.step.comparisons.first() {
            Some(made) => (self.name(made.first), self.name(made.second), made.holds),
            None => Default::default(),
        }
    }

    fn loads(&self) -> (usize, usize) {
        let labels = 0..self.run.topology.processors;
        let sizes = labels.map(|label| self.after.block(label).len());

        let fewest = sizes.clone().min().unwrap_or(0);
        let most = sizes.max().unwrap_or(0);
        (fewest, most)
    }
}
