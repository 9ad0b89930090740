//! Trouble with the files that a command is given.

use std::io::{Error, ErrorKind};

use super::verbatim::quoted;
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
        "{path} is the trace itself. Give the output another name.",
        "{path} es la propia traza. Da otro nombre al archivo de salida.",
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
