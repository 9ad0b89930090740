//! The preview of a file, pasting, and what became of a file.

use lockstep_coflow::reading::Column;
use lockstep_coflow::refusal::{Cause, Refusal};
use lockstep_coflow::trace::Summary;

use crate::text::coflow::{quoted, with_remedy};
use crate::text::number::{brief, count};
use crate::text::sorting::wording::and_list;
use crate::text::time::duration;
use crate::text::{Lang, Worded};

phrases! {
    HOW_IT_IS_READ "How it is read" "Cómo se lee";
    BY_CONTENT "By content" "Según el contenido";
    AS_THE_FILE_SAYS "As the file says" "Según el archivo";
    FIRST_ROWS "The file's first rows" "Primeras filas del archivo";
    LINE "Line" "Línea";
    READING "Reading…" "Leyendo…";
    USE_IT "Schedule it" "Planificar";
    NAME_THE_COLUMNS "If each row is a flow, say in the file's preview which column is what."
        "Si cada fila es un flujo, indica en la vista previa del archivo qué es cada columna.";

    PASTE "Paste" "Pegar";
    PASTE_TITLE "Paste a matrix or table" "Pegar una matriz o tabla";
    PASTE_HINT "Copy cells in a spreadsheet and paste them here: a square matrix with a row for each sender, or a table with a row for each flow."
        "Copia celdas de una hoja de cálculo y pégalas aquí: una matriz cuadrada con una fila por emisor, o una tabla con una fila por flujo.";
    CONTINUE "Continue" "Continuar";
    PASTED "Pasted cells" "Celdas pegadas";
}

pub fn how_file_is_read(name: &str, lang: Lang) -> String {
    let name = quoted(name, lang);
    say!(lang, "How {name} is read", "Cómo se lee {name}")
}

/// With the place counted from 0.
pub fn column_name(place: usize, lang: Lang) -> String {
    let number = place + 1;
    say!(lang, "Column {number}", "Columna {number}")
}

/// Why the file cannot be read yet, and which columns it is waiting for.
pub fn still_to_name(refusal: &Refusal, missing: &[Column], lang: Lang) -> String {
    let name = |column: &Column| quoted(&column.words(lang), lang);
    let names: Vec<_> = missing.iter().map(name).collect();
    let names = and_list(&names, Column::NEEDED.len(), lang);
    let advice = say!(
        lang,
        "If each row is a flow, choose {names} in the menus above the columns.",
        "Si cada fila es un flujo, elige {names} en los menús que hay sobre las columnas."
    );
    match refusal.cause {
        Cause::MissingColumn(..) => advice,
        _ => with_remedy(refusal, &advice, lang),
    }
}

/// The name and value of each figure that shows whether a file was read as it was meant.
pub fn counts(summary: &Summary, lang: Lang) -> [(&'static str, String); 5] {
    let whole = |value: u32| count(value.into(), lang);
    let senders = whole(summary.ingress_ports);
    let receivers = whole(summary.egress_ports);
    [
        (lang.pick("Coflows", "Coflujos"), whole(summary.coflows)),
        (lang.pick("Flows", "Flujos"), whole(summary.flows)),
        (
            lang.pick("Ports", "Puertos"),
            format!("{senders} × {receivers}"),
        ),
        (
            lang.pick("Volume", "Volumen"),
            format!("{} MB", brief(summary.volume, lang)),
        ),
        (
            lang.pick("Last release", "Última llegada"),
            duration(summary.last_release, lang),
        ),
    ]
}

pub fn not_kept(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "This browser's storage is full or blocked, so “{name}” will be gone after a reload. Save a session to keep it with its settings.",
        "El almacenamiento de este navegador está lleno o bloqueado, así que «{name}» se perderá al recargar. Guarda una sesión para conservarlo con sus ajustes."
    )
}

pub fn not_the_links_file(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "This “{name}” differs from the file that the link was made with, so its results may differ too.",
        "Este «{name}» no es igual al archivo con el que se creó el enlace, así que sus resultados pueden ser otros."
    )
}
