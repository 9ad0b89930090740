//! The things that are counted.

use crate::text::{Lang, Phrase, number};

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
pub(super) const RACK: Noun = Noun(Phrase("rack", "rack"), Phrase("racks", "racks"));

impl Noun {
    /// "1 coflow", "1,200 coflows".
    pub fn counted(self, count: impl Into<u64>, lang: Lang) -> String {
        let Noun(singular, plural) = self;
        let count = count.into();
        let noun = if count == 1 { singular } else { plural };
        format!("{} {}", number::count(count, lang), noun.of(lang))
    }
}
