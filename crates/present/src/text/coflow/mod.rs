//! The words for coflow scheduling.

pub mod decisions;
pub mod files;
mod names;
mod note;
mod refusal;
mod remedy;
pub mod report;
pub mod settings;
mod violation;

use super::{Lang, Phrase, number};

/// A noun's singular and plural.
#[derive(Clone, Copy)]
pub struct Noun(Phrase, Phrase);

pub const COFLOW: Noun = Noun(Phrase("coflow", "coflujo"), Phrase("coflows", "coflujos"));
pub const FLOW: Noun = Noun(Phrase("flow", "flujo"), Phrase("flows", "flujos"));
pub const CIRCUIT: Noun = Noun(
    Phrase("circuit", "circuito"),
    Phrase("circuits", "circuitos"),
);
pub const CORE: Noun = Noun(Phrase("core", "núcleo"), Phrase("cores", "núcleos"));
pub const PORT: Noun = Noun(Phrase("port", "puerto"), Phrase("ports", "puertos"));
pub const VIOLATION: Noun = Noun(
    Phrase("violation", "infracción"),
    Phrase("violations", "infracciones"),
);
const RACK: Noun = Noun(Phrase("rack", "rack"), Phrase("racks", "racks"));

impl Noun {
    /// "1 coflow", "1,200 coflows".
    pub fn counted(self, count: impl Into<u64>, lang: Lang) -> String {
        let count = count.into();
        format!(
            "{} {}",
            number::count(count, lang),
            if count == 1 { self.0 } else { self.1 }.of(lang)
        )
    }
}

/// Every digit that matters, without grouping, for values that the reader will look for in a file.
fn exact(value: f64, lang: Lang) -> String {
    let text = if value == 0.0 || (1e-4..1e16).contains(&value.abs()) {
        format!("{value:.6}")
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned()
    } else {
        format!("{value:e}")
    };
    text.replace('.', lang.pick(".", ","))
}

fn quoted(text: &str, lang: Lang) -> String {
    say!(lang, "“{text}”", "«{text}»")
}
