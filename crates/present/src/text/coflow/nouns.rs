//! The things that are counted.

use crate::text::Phrase;
use crate::text::noun::Noun;

pub(crate) const COFLOW: Noun = Noun(Phrase("coflow", "coflujo"), Phrase("coflows", "coflujos"));
pub(crate) const FLOW: Noun = Noun(Phrase("flow", "flujo"), Phrase("flows", "flujos"));
pub const CIRCUIT: Noun = Noun(
    Phrase("circuit", "circuito"),
    Phrase("circuits", "circuitos"),
);
pub(crate) const CORE: Noun = Noun(Phrase("core", "núcleo"), Phrase("cores", "núcleos"));
pub(crate) const PORT: Noun = Noun(Phrase("port", "puerto"), Phrase("ports", "puertos"));
pub(crate) const VIOLATION: Noun = Noun(
    Phrase("violation", "infracción"),
    Phrase("violations", "infracciones"),
);
pub(super) const RACK: Noun = Noun(Phrase("rack", "rack"), Phrase("racks", "racks"));
