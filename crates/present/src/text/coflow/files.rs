//! Trouble with the files that a command is given.

use std::io::{Error, ErrorKind};

use lockstep_coflow::refusal::quotation;

use super::verbatim::{exact, quoted};
use crate::text::{Lang, Phrase};

pub const ONE_STANDARD_STREAM: Phrase = Phrase(
    "“-” can stand for only one of the files. Give a path for the other.",
    "«-» solo puede representar uno de los archivos. Indica una ruta para el otro.",
);

pub fn cannot_read(path: &str, error: &Error, lang: Lang) -> String {
    let path = quoted(path, lang);
    let reason = reason(error, lang);
    say!(
        lang,
        "cannot read {path}: {reason}.",
        "no se puede leer {path}: {reason}."
    )
}

pub fn cannot_write(path: &str, error: &Error, lang: Lang) -> String {
    let path = quoted(path, lang);
    let reason = reason(error, lang);
    say!(
        lang,
        "cannot write {path}: {reason}.",
        "no se puede escribir {path}: {reason}."
    )
}

pub fn would_overwrite(path: &str, lang: Lang) -> String {
    let path = quoted(path, lang);
    say!(
        lang,
        "{path} is a file that is being read. Give the output another name.",
        "{path} es un archivo que se está leyendo. Da otro nombre al archivo de salida.",
    )
}

pub fn written_twice(path: &str, lang: Lang) -> String {
    let path = quoted(path, lang);
    say!(
        lang,
        "two outputs would be written to {path}. Give each a name of its own.",
        "se escribirían dos salidas en {path}. Da a cada una su propio nombre.",
    )
}

pub const RESUME_NEEDS_A_FILE: Phrase = Phrase(
    "--resume goes on from the rows kept beside the output file. Name that file with --output.",
    "--resume continúa desde las filas guardadas junto al archivo de salida. Indica ese archivo con --output.",
);

pub fn is_another_sweep(path: &str, lang: Lang) -> String {
    let path = quoted(path, lang);
    say!(
        lang,
        "{path} holds the rows of another trace, other flags or another version. Repeat that sweep's command, or leave out --resume to start afresh.",
        "{path} contiene filas de otra traza, otras opciones u otra versión. Repite la orden de aquel barrido, o quita --resume para empezar de cero.",
    )
}

pub fn resuming(done: usize, all: usize, lang: Lang) -> String {
    say!(
        lang,
        "points already done: {done} of {all}.",
        "puntos ya hechos: {done} de {all}."
    )
}

pub fn runs_refused(refused: usize, all: usize, method: &str, why: &str, lang: Lang) -> String {
    say!(
        lang,
        "runs refused: {refused} of {all}. The first is of {method}: {why}",
        "ejecuciones rechazadas: {refused} de {all}. La primera es de {method}: {why}"
    )
}

pub fn runs_short_of_coflows(short: usize, all: usize, fewest: u32, lang: Lang) -> String {
    say!(
        lang,
        "runs with fewer coflows than asked for: {short} of {all}, down to {fewest}. Unlike --ports, --fold loses none.",
        "ejecuciones con menos coflujos de los pedidos: {short} de {all}, con un mínimo de {fewest}. A diferencia de --ports, --fold no pierde ninguno."
    )
}

pub fn no_such_coflow(label: &str, lang: Lang) -> String {
    let label = quoted(&quotation(label), lang);
    say!(
        lang,
        "the workload has no coflow {label} to select. --per-coflow lists those that it has.",
        "la carga no tiene ningún coflujo {label} que resaltar. --per-coflow enumera los que tiene."
    )
}

pub fn window_is_outside(end: f64, lang: Lang) -> String {
    let end = exact(end, lang);
    say!(
        lang,
        "the window holds no part of the schedule. Give two times from 0 to {end} ms, the earlier first.",
        "el intervalo no contiene nada de la planificación. Indica dos instantes entre 0 y {end} ms, primero el menor."
    )
}

fn reason(error: &Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => say!(
            lang,
            "there is no such file or folder",
            "no existe ese archivo o carpeta"
        ),
        ErrorKind::PermissionDenied => say!(lang, "permission is denied", "no hay permiso"),
        ErrorKind::IsADirectory => say!(lang, "it is a folder", "es una carpeta"),
        ErrorKind::StorageFull => say!(lang, "the disk is full", "el disco está lleno"),
        _ => error.to_string(),
    }
}

/// A core, an ingress port and an egress port, as tracks are named in a Perfetto file.
pub fn perfetto_names(lang: Lang) -> [&'static str; 3] {
    lang.pick(["core", "in", "out"], ["núcleo", "ent", "sal"])
}
