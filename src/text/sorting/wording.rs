//! Small parts of sentences: keys, lists and counted nouns.

use crate::sorting::keys::Key;
use crate::sorting::run::Frame;
use crate::text::{Lang, Phrase, number};

/// A noun in the singular and the plural.
#[derive(Clone, Copy)]
pub(crate) struct Noun(pub Phrase, pub Phrase);

pub(crate) const KEYS: Noun = Noun(Phrase("key", "clave"), Phrase("keys", "claves"));
pub(crate) const PROCESSORS: Noun = Noun(Phrase("processor", "procesador"), Phrase("processors", "procesadores"));
pub(crate) const MESSAGES: Noun = Noun(Phrase("message", "mensaje"), Phrase("messages", "mensajes"));
pub(crate) const COMPARISONS: Noun = Noun(Phrase("comparison", "comparación"), Phrase("comparisons", "comparaciones"));
pub(crate) const HOPS: Noun = Noun(Phrase("hop", "salto"), Phrase("hops", "saltos"));
pub(crate) const WORDS: Noun = Noun(Phrase("word", "palabra"), Phrase("words", "palabras"));
pub(crate) const PAIRS: Noun = Noun(Phrase("pair", "pareja"), Phrase("pairs", "parejas"));
pub(crate) const WRITES: Noun = Noun(Phrase("write", "escritura"), Phrase("writes", "escrituras"));

impl Noun {
    pub(crate) fn count(self, count: usize, lang: Lang) -> String {
        format!("{} {}", number::count(count as u64, lang), if count == 1 { self.0 } else { self.1 }.of(lang))
    }
}

/// The letters that tell the `nth` of several equal keys, from 0: a, b … z, aa.
pub(crate) fn twin_letters(nth: usize) -> String {
    let last = char::from(b'a' + (nth % 26) as u8);
    if nth < 26 { last.into() } else { format!("{}{last}", twin_letters(nth / 26 - 1)) }
}

pub(crate) fn key_value(key: Key) -> String {
    if key.is_padding() { "∞".into() } else { key.value.to_string().replace('-', "−") }
}

/// "a, b and c", cut short past `most` items.
pub(crate) fn and_list(items: &[String], most: usize, lang: Lang) -> String {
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

pub(crate) fn processor_list(labels: impl IntoIterator<Item = usize>, most: usize, lang: Lang) -> String {
    and_list(&labels.into_iter().map(|label| format!("P{label}")).collect::<Vec<_>>(), most, lang)
}

impl Frame<'_> {
    /// 5, or 5a where the input has another 5.
    pub(crate) fn name(&self, key: Key) -> String {
        let twins: Vec<_> = self.run.input.iter().filter(|other| other.value == key.value).collect();
        let nth = twins.iter().position(|twin| twin.id == key.id).filter(|_| twins.len() > 1);
        key_value(key) + &nth.map(twin_letters).unwrap_or_default()
    }

    /// P8, with its label in binary where the figure has room for that alone.
    pub(crate) fn processor(&self, label: usize) -> String {
        let (topology, bits) = (self.run.topology, self.run.topology.dimension());
        let is_binary_only = topology.kind == crate::sorting::machine::topology::Kind::Hypercube && bits == 4;
        if is_binary_only { format!("P{label}\u{a0}({label:0bits$b})") } else { format!("P{label}") }
    }

    /// A few keys in a row, with the middle left out of a long list.
    pub(crate) fn names(&self, keys: &[Key]) -> String {
        let row = |keys: &[Key]| keys.iter().map(|&key| self.name(key)).collect::<Vec<_>>().join(" ");
        match keys {
            [] => "∅".into(),
            [first, .., last] if keys.len() > 6 || row(keys).len() > 28 => {
                format!("{} … {}", self.name(*first), self.name(*last))
            }
            _ => row(keys),
        }
    }

    /// What a processor or cell held before the step, and holds after it.
    pub(crate) fn held_before(&self, label: usize) -> String {
        self.names(self.before.block(label))
    }

    pub(crate) fn held_after(&self, label: usize) -> String {
        self.names(self.after.block(label))
    }

    pub(crate) fn comparisons_made(&self, lang: Lang) -> String {
        COMPARISONS.count((self.step.totals.comparisons - self.earlier_totals().comparisons) as usize, lang)
    }

    /// The first comparison of a shared-memory step, as its two keys and its answer.
    pub(crate) fn compared(&self) -> (String, String, bool) {
        let first = self.step.comparisons.first();
        first.map(|made| (self.name(made.first), self.name(made.second), made.holds)).unwrap_or_default()
    }

    /// The size of the smallest and of the largest block.
    pub(crate) fn loads(&self) -> (usize, usize) {
        let sizes = || (0..self.run.topology.processors).map(|label| self.after.block(label).len());
        (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0))
    }
}
