//! What was odd about a trace.

use lockstep_coflow::refusal::{Field, quotation};
use lockstep_coflow::trace::Note;

use super::nouns::{COFLOW, FLOW, PORT, RACK};
use super::verbatim::{exact, quoted};
use crate::text::{Lang, Worded, number};

impl Worded for Note {
    fn words(&self, lang: Lang) -> String {
        match *self {
            Note::BytesReplaced { ref encoding } => say!(
                lang,
                "Some bytes are not valid {encoding}, and show as �. Save the file again as UTF-8.",
                "Algunos bytes no son {encoding} válido y aparecen como �. Guarda de nuevo el archivo en UTF-8.",
            ),
            Note::PairsMerged(count) => {
                let flows = FLOW.counted(count, lang);
                let plural_ending = if count == 1 { "" } else { "n" };
                say!(
                    lang,
                    "{flows} of the file repeated a pair of ports within a coflow; the sizes were added up.",
                    "{flows} del archivo repetía{plural_ending} un par de puertos dentro de un coflujo; se han sumado los tamaños.",
                )
            }
            Note::EmptyFlowsDropped(count) => {
                let flows = FLOW.counted(count, lang);
                let verb = auxiliary_verb(count, lang);
                say!(
                    lang,
                    "{flows} of size 0 {verb} dropped.",
                    "Se {verb} descartado {flows} de tamaño 0."
                )
            }
            Note::EmptyCoflowsDropped(count) => {
                let coflows = COFLOW.counted(count, lang);
                let verb = auxiliary_verb(count, lang);
                say!(
                    lang,
                    "{coflows} with no flow {verb} dropped.",
                    "Se {verb} descartado {coflows} sin flujos."
                )
            }
            Note::CoflowCountDiffers { stated, found } => {
                let stated = COFLOW.counted(stated, lang);
                let found = number::count(found, lang);
                say!(
                    lang,
                    "The header says {stated}, but the file has {found}. Every row was read.",
                    "La cabecera indica {stated}, pero el archivo tiene {found}. Se han leído todas las filas.",
                )
            }
            Note::PortCountDiffers { stated, found } => {
                let stated = PORT.counted(stated, lang);
                let found = number::count(found, lang);
                say!(
                    lang,
                    "The header says {stated}, but the rows use {found}. Every row was read.",
                    "La cabecera indica {stated}, pero las filas usan {found}. Se han leído todas las filas.",
                )
            }
            Note::DeadlinesAndCapacitiesUnused => say!(
                lang,
                "The file's deadlines and port capacities are not used.",
                "No se usan los plazos ni las capacidades de los puertos del archivo.",
            ),
            Note::ColumnsIgnored(ref titles) => columns_ignored(titles, lang),
            Note::RowsCommentedOut(1) => say!(
                lang,
                "1 row starts with # and was skipped as a comment.",
                "1 fila empieza por # y se ha omitido como comentario.",
            ),
            Note::RowsCommentedOut(count) => {
                let count = number::count(count, lang);
                say!(
                    lang,
                    "{count} rows start with # and were skipped as comments.",
                    "{count} filas empiezan por # y se han omitido como comentarios.",
                )
            }
            Note::DefaultUsed { field, coflows } => {
                let coflows = COFLOW.counted(coflows, lang);
                let value = if field == Field::Weight { 1 } else { 0 };
                let field = field.words(lang);
                say!(
                    lang,
                    "For {coflows}, {field} is blank and was taken as {value}.",
                    "En {coflows}, {field} está en blanco y se ha tomado como {value}.",
                )
            }
            Note::CommaReadAs {
                line,
                ref text,
                value,
            } => {
                let text = quoted(text, lang);
                let value = exact(value, lang);
                say!(
                    lang,
                    "On line {line}, {text} was read as {value}, going by the file's other numbers.",
                    "En la línea {line}, {text} se ha leído como {value}, según los demás números del archivo.",
                )
            }
            Note::FewerRacks { asked, found } => fewer(&RACK.counted(found, lang), asked, lang),
            Note::FewerCoflows { asked, found } => fewer(&COFLOW.counted(found, lang), asked, lang),
        }
    }
}

/// As in "2 flows were dropped".
fn auxiliary_verb(count: u64, lang: Lang) -> &'static str {
    if count == 1 {
        lang.pick("was", "ha")
    } else {
        lang.pick("were", "han")
    }
}

fn columns_ignored(titles: &[String], lang: Lang) -> String {
    let quote = |title: &String| quoted(&quotation(title), lang);
    let titles: Vec<_> = titles.iter().map(quote).collect();
    let list = titles.join(", ");

    match titles.len() {
        1 => say!(
            lang,
            "The column {list} is not used.",
            "No se usa la columna {list}."
        ),
        _ => say!(
            lang,
            "The columns {list} are not used.",
            "No se usan las columnas {list}."
        ),
    }
}

fn fewer(found: &str, asked: u64, lang: Lang) -> String {
    let asked = number::count(asked, lang);
    say!(
        lang,
        "The sample has only {found} to draw from, not the {asked} asked for.",
        "La muestra solo dispone de {found}, y no de los {asked} pedidos.",
    )
}
