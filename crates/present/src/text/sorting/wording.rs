//! Small parts of sentences: keys, lists and counted nouns.

use crate::text::{Lang, Phrase, number};
use lockstep_sorting::keys::Key;
use lockstep_sorting::run::Frame;

/// A noun in the singular and the plural.
#[derive(Clone, Copy)]
pub struct Noun(pub Phrase, pub Phrase);

pub const KEYS: Noun = Noun(Phrase("key", "clave"), Phrase("keys", "claves"));
pub const PROCESSORS: Noun = Noun(
    Phrase("processor", "procesador"),
    Phrase("processors", "procesadores"),
);
pub const MESSAGES: Noun = Noun(Phrase("message", "mensaje"), Phrase("messages", "mensajes"));
pub const COMPARISONS: Noun = Noun(
    Phrase("comparison", "comparación"),
    Phrase("comparisons", "comparaciones"),
);
pub const HOPS: Noun = Noun(Phrase("hop", "salto"), Phrase("hops", "saltos"));
pub const WORDS: Noun = Noun(Phrase("word", "palabra"), Phrase("words", "palabras"));
pub const PAIRS: Noun = Noun(Phrase("pair", "pareja"), Phrase("pairs", "parejas"));
pub const WRITES: Noun = Noun(Phrase("write", "escritura"), Phrase("writes", "escrituras"));

impl Noun {
    pub fn count(self, count: usize, lang: Lang) -> String {
        format!(
            "{} {}",
            number::count(count as u64, lang),
            if count == 1 { self.0 } else { self.1 }.of(lang)
        )
    }
}

/// The letters that tell the `nth` of several equal keys, from 0: a, b … z, aa.
pub fn twin_letters(nth: usize) -> String {
    let last = char::from(b'a' + (nth % 26) as u8);
    if nth < 26 {
        last.into()
    } else {
        format!("{}{last}", twin_letters(nth / 26 - 1))
    }
}

pub fn key_value(key: Key) -> String {
    if key.is_padding() {
        "∞".into()
    } else {
        key.value.to_string().replace('-', "−")
    }
}

/// "a, b and c", cut short past `most` items.
pub fn and_list(items: &[String], most: usize, lang: Lang) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > most => {
            let (first, others) = (items[..most - 1].join(", "), items.len() - most + 1);
            say!(lang, "{first} and {others} more", "{first} y {others} más")
        }
        [first @ .., last] => format!("{} {} {last}", first.join(", "), lang.pick("and", "y")),
    }
}

pub fn processor_list(labels: impl IntoIterator<Item = usize>, most: usize, lang: Lang) -> String {
    and_list(
        &labels
            .into_iter()
            .map(|label| format!("P{label}"))
            .collect::<Vec<_>>(),
        most,
        lang,
    )
}

/// What sentences call the things in a frame.
pub trait FrameWords {
    /// 5, or 5a where the input has another 5.
    fn name(&self, key: Key) -> String;

    /// P8, with its label in binary where the figure has room for that alone.
    fn processor(&self, label: usize) -> String;

    /// A few keys in a row, with the middle left out of a long list.
    fn names(&self, keys: &[Key]) -> String;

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
        let twins: Vec<_> = self
            .run
            .input
            .iter()
            .filter(|other| other.value == key.value)
            .collect();
        let nth = twins
            .iter()
            .position(|twin| twin.id == key.id)
            .filter(|_| twins.len() > 1);
        key_value(key) + &nth.map(twin_letters).unwrap_or_default()
    }

    fn processor(&self, label: usize) -> String {
        let (topology, bits) = (self.run.topology, self.run.topology.dimension());
        let is_binary_only =
            topology.kind == lockstep_sorting::topology::Kind::Hypercube && bits == 4;
        if is_binary_only {
            format!("P{label}\u{a0}({label:0bits$b})")
        } else {
            format!("P{label}")
        }
    }

    fn names(&self, keys: &[Key]) -> String {
        let row = |keys: &[Key]| {
            keys.iter()
                .map(|&key| self.name(key))
                .collect::<Vec<_>>()
                .join(" ")
        };
        match keys {
            [] => "∅".into(),
            [first, .., last] if keys.len() > 6 || row(keys).len() > 28 => {
                format!("{} … {}", self.name(*first), self.name(*last))
            }
            _ => row(keys),
        }
    }

    fn held_before(&self, label: usize) -> String {
        self.names(self.before.block(label))
    }

    fn held_after(&self, label: usize) -> String {
        self.names(self.after.block(label))
    }

    fn comparisons_made(&self, lang: Lang) -> String {
        COMPARISONS.count(
            (self.step.totals.comparisons - self.earlier_totals().comparisons) as usize,
            lang,
        )
    }

    fn compared(&self) -> (String, String, bool) {
        let first = self.step.comparisons.first();
        first
            .map(|made| (self.name(made.first), self.name(made.second), made.holds))
            .unwrap_or_default()
    }

    fn loads(&self) -> (usize, usize) {
        let sizes = || (0..self.run.topology.processors).map(|label| self.after.block(label).len());
        (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0))
    }
}
