//! What is wrong with someone's schedule.

use super::{exact, quoted};
use crate::text::{Lang, Worded};
use lockstep_coflow::job::verify::Violation;
use lockstep_coflow::refusal::quotation;
use lockstep_coflow::verify::{Fault, Side};

impl Worded for Violation {
    fn words(&self, lang: Lang) -> String {
        let [coflow, ingress, egress] = self
            .labels
            .clone()
            .unwrap_or_default()
            .map(|label| quotation(&label));
        let flow = say!(
            lang,
            "flow {ingress} → {egress} of coflow {coflow}",
            "el flujo {ingress} → {egress} del coflujo {coflow}"
        );
        let [time, other] =
            [self.time, self.other_value].map(|value| exact(value.unwrap_or_default(), lang));
        let core = self.core.map_or(0, |core| core + 1);
        let what = match self.fault {
            Fault::Overlap { side, .. } => {
                let port = match side {
                    Side::Ingress => say!(
                        lang,
                        "ingress port {ingress}",
                        "el puerto de entrada {ingress}"
                    ),
                    Side::Egress => {
                        say!(lang, "egress port {egress}", "el puerto de salida {egress}")
                    }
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
            Fault::WrongVolume { circuit: None, .. } => {
                say!(
                    lang,
                    "{flow}, of {other} MB, has no circuit",
                    "{flow}, de {other} MB, no tiene ningún circuito"
                )
            }
            Fault::WrongVolume { carried, .. } => {
                let carried = exact(carried, lang);
                say!(
                    lang,
                    "{flow} has {other} MB, but its circuits carry {carried} MB",
                    "{flow} tiene {other} MB, pero sus circuitos llevan {carried} MB",
                )
            }
            Fault::Unknown {
                field, ref text, ..
            } => {
                let (field, text) = (field.words(lang), quoted(text, lang));
                say!(
                    lang,
                    "{field} {text} does not exist",
                    "{field} {text} no existe"
                )
            }
        };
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
