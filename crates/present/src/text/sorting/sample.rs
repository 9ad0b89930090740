//! Sample sort.

use lockstep_sorting::algorithms::sample::{
    BROADCAST, CHOOSE, COLLECT, CUT, EXCHANGE, FIRST_SORT, PICK,
};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{all_to_all, cut, local_sort, local_sort_phase, sort_buckets};
use super::wording::{keys_in, messages_sent};
use crate::text::{Lang, Phrase};

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Sample sort", "Muestreo"),
    variant: Phrase("Complete network", "Red completa"),
    brief_time: Phrase("O((n/p) log n + p² log p)", "O((n/p) log n + p² log p)"),
    time: Phrase(
        "O((n/p) log(n/p)) + O((n/p) log p) + O(p² log p)",
        "O((n/p) log(n/p)) + O((n/p) log p) + O(p² log p)",
    ),
    idea: Phrase(
        "Bucket sort that asks the keys where the boundaries should be. Evenly spaced samples of every sorted block give p − 1 splitters, so with distinct keys and large blocks no bucket gets much more than 2n/p.",
        "Una ordenación por cubetas que pregunta a las claves dónde poner los límites. Muestras equiespaciadas de cada bloque ordenado dan p − 1 separadores; con claves distintas y bloques grandes, ninguna cubeta recibe mucho más de 2n/p.",
    ),
    cost: Phrase(
        "Cost-optimal while p³ = O(n), whatever the distribution of distinct keys.",
        "Es de coste óptimo mientras p³ = O(n), sea cual sea la distribución de unas claves distintas.",
    ),
    fails: Phrase(
        "No splitter can part equal keys. And with large p, P0 sorting p(p − 1) samples alone is the bottleneck.",
        "Ningún separador puede repartir claves iguales. Y con p grande, el cuello de botella es P0 ordenando a solas p(p − 1) muestras.",
    ),
    slip: None,
    pseudocode: Phrase(
        "sort my block\npick s evenly spaced samples\nsend them to P0\nP0: sort them; pick p − 1 splitters\nbroadcast the splitters\ncut my block at the splitters\nfor r := 1 to p − 1 do\n  send its part to (label + r) mod p\nsort my bucket",
        "ordenar mi bloque\ntomar s muestras equiespaciadas\nenviarlas a P0\nP0: ordenarlas; tomar p − 1 separadores\ndifundir los separadores\ncortar mi bloque por los separadores\npara r := 1 hasta p − 1 hacer\n  enviar su parte a (id + r) mod p\nordenar mi cubeta",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        PICK | COLLECT => say!(lang, "Samples", "Muestras"),
        CHOOSE | BROADCAST | CUT => say!(lang, "Splitters", "Separadores"),
        EXCHANGE => say!(lang, "All-to-all", "Todos con todos"),
        _ => local_sort_phase(lang),
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    let samples = keys_in(frame, Register::Samples, 0);
    let count = frame.after.get(Register::Samples, 0).words();
    let splitters = keys_in(frame, Register::Splitters, 0);
    let messages = messages_sent(frame, lang);

    match frame.step.line {
        FIRST_SORT => local_sort(frame, lang),
        PICK => say!(
            lang,
            "Each processor picks ^evenly spaced samples^, which stand for its whole block: P0 picks *{samples}*.",
            "Cada procesador toma ^muestras equiespaciadas^, que representan todo su bloque: P0 toma *{samples}*."
        ),
        COLLECT => say!(
            lang,
            "Copies of the ^samples go to P0^, in {messages}; it now has all {count}: *{samples}*.",
            "Una copia de las ^muestras va a P0^, en {messages}; ya tiene las {count}: *{samples}*."
        ),
        CHOOSE => say!(
            lang,
            "P0 sorts the samples, {samples}, and takes evenly spaced ones as ^splitters^: *{splitters}*.",
            "P0 ordena las muestras, {samples}, y toma algunas equiespaciadas como ^separadores^: *{splitters}*."
        ),
        BROADCAST => say!(
            lang,
            "The ^broadcast^ passes on *{splitters}* in {messages}, so that all will cut at the same places.",
            "La ^difusión^ transmite *{splitters}* en {messages}, para que todos corten por los mismos sitios."
        ),
        CUT => cut(frame, lang.pick("the splitters", "los separadores"), lang),
        EXCHANGE => all_to_all(frame, lang),
        _ => sort_buckets(frame, lang),
    }
}
