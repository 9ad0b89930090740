//! What can be wrong with a file that was given as a sweep's table.

use lockstep_coflow::refusal::TableFault;

use crate::text::{Lang, Phrase};

pub(super) fn cause(fault: &TableFault, lang: Lang) -> String {
    match fault {
        TableFault::NotATable => say!(
            lang,
            "this is no table with the columns method, seed, weighted_completion and weighted_cct",
            "no es una tabla con las columnas method, seed, weighted_completion y weighted_cct"
        ),
        TableFault::NoRuns => say!(lang, "the table has no rows", "la tabla no tiene filas"),
        TableFault::CutShort => say!(lang, "the row is cut short", "la fila está incompleta"),
        TableFault::BadCell { column } => say!(
            lang,
            "the column {column} cannot hold this",
            "la columna {column} no admite esto"
        ),
        TableFault::AnotherTrace => say!(
            lang,
            "its trace_sha256 is not that of the rows before it",
            "su trace_sha256 no es el de las filas anteriores"
        ),
        TableFault::Disagrees => say!(
            lang,
            "an earlier row has the same method, settings and seed, and another result",
            "una fila anterior tiene el mismo método, ajustes y semilla, y otro resultado"
        ),
    }
}

pub(super) fn remedy(fault: &TableFault) -> Phrase {
    match fault {
        TableFault::NotATable | TableFault::NoRuns | TableFault::BadCell { .. } => Phrase(
            "Open the CSV files that lockstep sweep writes with -o.",
            "Abre los archivos CSV que lockstep sweep escribe con -o.",
        ),
        TableFault::CutShort => Phrase(
            "Copy the file again, or finish its sweep with --resume.",
            "Vuelve a copiar el archivo, o termina su barrido con --resume.",
        ),
        TableFault::AnotherTrace => Phrase(
            "Open the tables of one trace at a time.",
            "Abre cada vez las tablas de una sola traza.",
        ),
        TableFault::Disagrees => Phrase(
            "Leave out the older table, or give each version of a method its own name.",
            "Prescinde de la tabla más antigua, o da a cada versión de un método su propio nombre.",
        ),
    }
}
