//! What is wrong with someone's schedule.

use lockstep_coflow::job::verify::Violation;
use lockstep_coflow::refusal::Field;
use lockstep_coflow::refusal::quotation;
use lockstep_coflow::verify::{Fault, Side};

use super::verbatim::{exact, quoted};
use crate::text::{Lang, Worded};

impl Worded for Violation {
    fn words(&self, lang: Lang) -> String {
        let what = what_is_wrong(self, lang);
        match self.lines[..] {
            [line] => say!(lang, "line {line}: {what}.", "línea {line}: {what}."),
            [first, second] => say!(
                lang,
                "lines {first} and {second}: {what}.",
                "líneas {first} y {second}: {what}."
            ),
            _ => format!("{what}."),
        }
    }
}

/// As a clause.
fn what_is_wrong(violation: &Violation, lang: Lang) -> String {
    let labels = violation.labels.clone().unwrap_or_default();
    let [coflow, ingress, egress] = labels.map(|label| quotation(&label));
    let flow = say!(
        lang,
        "flow {ingress} → {egress} of coflow {coflow}",
        "el flujo {ingress} → {egress} del coflujo {coflow}"
    );
    let time = exact(violation.time.unwrap_or_default(), lang);
    let other = exact(violation.other_value.unwrap_or_default(), lang);
    let core = violation.core.map_or(0, |core| core + 1);

    match violation.fault {
        Fault::Overlap { side, .. } => {
            let port = match side {
                Side::Ingress => say!(
                    lang,
                    "ingress port {ingress}",
                    "el puerto de entrada {ingress}"
                ),
                Side::Egress => say!(lang, "egress port {egress}", "el puerto de salida {egress}"),
            };
            say!(
                lang,
                "{port} of core {core} is in two circuits at {time} ms, when {flow} starts",
                "{port} del núcleo {core} está en dos circuitos a los {time} ms, cuando empieza {flow}",
            )
        }
        Fault::BeforeRelease { release, .. } => {
            let release = exact(release, lang);
            say!(
                lang,
                "{flow} starts at {time} ms, before its release at {release} ms",
                "{flow} empieza a los {time} ms, antes de su llegada a los {release} ms",
            )
        }
        Fault::WrongDuration { expected, .. } => {
            let expected = exact(expected, lang);
            say!(
                lang,
                "{flow} holds core {core} for {other} ms from {time} ms, but δ + size/rate is {expected} ms",
                "{flow} ocupa el núcleo {core} durante {other} ms desde los {time} ms, pero δ + tamaño/tasa es {expected} ms",
            )
        }
        Fault::NoData { .. } => say!(
            lang,
            "{flow} has a circuit at {time} ms whose size is not above 0",
            "{flow} tiene a los {time} ms un circuito cuyo tamaño no es mayor que 0",
        ),
        Fault::NoSuchFlow { .. } => say!(
            lang,
            "{flow} has a circuit at {time} ms but is not in the trace",
            "{flow} tiene un circuito a los {time} ms, pero no está en la traza",
        ),
        Fault::TwoCores { .. } => say!(
            lang,
            "{flow} uses a second core, core {core}, at {time} ms",
            "{flow} usa un segundo núcleo, el {core}, a los {time} ms",
        ),
        Fault::Cut { .. } => say!(
            lang,
            "{flow} has another circuit at {time} ms, and cuts are not allowed",
            "{flow} tiene otro circuito a los {time} ms, y no se permiten cortes",
        ),
        Fault::WrongVolume { circuit: None, .. } => say!(
            lang,
            "{flow}, of {other} MB, has no circuit",
            "{flow}, de {other} MB, no tiene ningún circuito"
        ),
        Fault::WrongVolume { carried, .. } => {
            let carried = exact(carried, lang);
            say!(
                lang,
                "{flow} has {other} MB, but its circuits carry {carried} MB",
                "{flow} tiene {other} MB, pero sus circuitos llevan {carried} MB",
            )
        }
        Fault::Unknown {
            field: Field::Core,
            ref text,
            ..
        } if text == "0" => say!(
            lang,
            "there is no core 0, since cores count from 1",
            "no existe el núcleo 0, porque los núcleos se cuentan desde 1"
        ),
        Fault::Unknown {
            field, ref text, ..
        } => {
            let field = field.words(lang);
            let text = quoted(text, lang);
            say!(
                lang,
                "{field} {text} does not exist",
                "{field} {text} no existe"
            )
        }
    }
}
