//! What can be wrong with a researcher's own order, cores or command.

use lockstep_coflow::refusal::OwnFault;

use crate::text::{Lang, Phrase};

pub(super) fn cause(fault: OwnFault, lang: Lang) -> String {
    match fault {
        OwnFault::NotInTheWorkload => say!(
            lang,
            "the workload has nothing of this name",
            "la carga de trabajo no tiene nada con este nombre"
        ),
        OwnFault::NoSuchCore { cores } => say!(
            lang,
            "the cores are numbered from 1 to {cores}",
            "los núcleos se numeran de 1 a {cores}"
        ),
        OwnFault::Repeated => say!(lang, "it is given twice", "aparece dos veces"),
        OwnFault::LeftOut { count } => say!(
            lang,
            "it is left out (missing in all: {count})",
            "no aparece (faltan en total: {count})"
        ),
        OwnFault::WrongLength => say!(
            lang,
            "the list has the wrong length",
            "la lista no tiene la longitud debida"
        ),
        OwnFault::Illegal { violations } => say!(
            lang,
            "the schedule is not legal (violations: {violations})",
            "la planificación no es válida (infracciones: {violations})"
        ),
        OwnFault::BadCommand => say!(
            lang,
            "this gives no new name and command",
            "esto no da un nombre nuevo y una orden"
        ),
        OwnFault::NotStarted => say!(
            lang,
            "the command could not be started",
            "no se pudo iniciar la orden"
        ),
        OwnFault::Crashed => say!(lang, "the command failed", "la orden falló"),
        OwnFault::TimedOut => say!(
            lang,
            "the command ran out of time",
            "la orden agotó su tiempo"
        ),
        OwnFault::NotAnAnswer => say!(
            lang,
            "the command's output is no answer",
            "la salida de la orden no es una respuesta"
        ),
    }
}

pub(super) fn remedy(fault: OwnFault) -> Phrase {
    match fault {
        OwnFault::NotInTheWorkload | OwnFault::Repeated | OwnFault::LeftOut { .. } => Phrase(
            "Give each once, as lockstep export names them with the same workload flags.",
            "Da cada uno una vez, como los nombra lockstep export con las mismas opciones de carga.",
        ),
        OwnFault::NoSuchCore { .. } => Phrase(
            "Count the cores from 1, in the order of the rates.",
            "Cuenta los núcleos desde 1, en el orden de las velocidades.",
        ),
        OwnFault::WrongLength => Phrase(
            "Give a list for each coflow as it was read, with a core for each of its flows.",
            "Da una lista por coflujo, en el orden leído, con un núcleo para cada uno de sus flujos.",
        ),
        OwnFault::Illegal { .. } => Phrase(
            "Save its circuits as CSV, and lockstep verify lists them.",
            "Guarda sus circuitos como CSV, y lockstep verify las enumera.",
        ),
        OwnFault::BadCommand => Phrase(
            "Write it as 'mine=python3 mine.py', with a name of letters, digits and hyphens that no other method has.",
            "Escríbelo como 'mio=python3 mio.py', con un nombre de letras, cifras y guiones que no tenga otro método.",
        ),
        OwnFault::NotStarted | OwnFault::Crashed => Phrase(
            "Try it by itself. It is run without a shell, and its errors go to this terminal.",
            "Pruébala por separado. Se ejecuta sin intérprete de órdenes, y sus errores salen por este terminal.",
        ),
        OwnFault::TimedOut => Phrase("Raise --external-timeout.", "Aumenta --external-timeout."),
        OwnFault::NotAnAnswer => Phrase(
            "Print one JSON object, with either order or circuits, and send anything else to standard error.",
            "Imprime un solo objeto JSON, con order o con circuits, y envía lo demás a la salida de errores.",
        ),
    }
}
