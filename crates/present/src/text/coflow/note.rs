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
            Note::FlowCountDiffers { stated, found } => {
                let stated = FLOW.counted(stated, lang);
                let found = number::count(found, lang);
                say!(
                    lang,
                    "The header says {stated}, but the file has {found}. Every row was read.",
                    "La cabecera indica {stated}, pero el archivo tiene {found}. Se han leído todas las filas.",
                )
            }
            Note::CapacitiesAreOne => say!(
                lang,
                "CoflowLib has no units, and its ports have a capacity of 1: one core of rate 1 matches them (--rates 1).",
                "CoflowLib no tiene unidades y sus puertos tienen capacidad 1: equivalen a un núcleo de velocidad 1 (--rates 1).",
            ),
            Note::SizesTakenAs(unit) => {
                let unit = unit.words(lang);
                say!(
                    lang,
                    "Sizes with no unit were taken as {unit}.",
                    "Los tamaños sin unidad se han tomado como {unit}."
                )
            }
            Note::TimesTakenAs(unit) => {
                let unit = unit.words(lang);
                say!(
                    lang,
                    "Times were taken as {unit}.",
                    "Los tiempos se han tomado como {unit}."
                )
            }
            Note::SuffixesAreBytes => say!(
                lang,
                "Sizes that end in K, M or G were taken as bytes, in powers of 1,024.",
                "Los tamaños acabados en K, M o G se han tomado como bytes, en potencias de 1024.",
            ),
            Note::GroupedByStart => say!(
                lang,
                "The file names no coflows, so flows that start together were taken as one.",
                "El archivo no nombra coflujos, así que los flujos que empiezan a la vez se han tomado como uno.",
            ),
            Note::StartsAreReleases(ref title) => {
                let title = quoted(&quotation(title), lang);
                say!(
                    lang,
                    "The column {title} gives the release times.",
                    "La columna {title} da los instantes de llegada."
                )
            }
            Note::ReleasedAtFirstStart(count) => {
                let coflows = COFLOW.counted(count, lang);
                say!(
                    lang,
                    "In {coflows} the flows start at different times, and all are released with the first.",
                    "En {coflows} los flujos empiezan en instantes distintos, y todos llegan con el primero.",
                )
            }
            Note::Matrices {
                count,
                has_numbers_for_labels,
            } => matrices(count, has_numbers_for_labels, lang),
            Note::MatrixMayBeAList => say!(
                lang,
                "This square of numbers could also be a list with a row for each flow. If it is, name its columns.",
                "Este cuadrado de números también podría ser una lista con una fila por flujo. Si lo es, nombra sus columnas.",
            ),
            Note::TitlesSkipped(1) => say!(
                lang,
                "1 line was skipped as a title.",
                "Se ha omitido 1 línea como título."
            ),
            Note::TitlesSkipped(count) => {
                let count = number::count(count, lang);
                say!(
                    lang,
                    "{count} lines were skipped as titles.",
                    "Se han omitido {count} líneas como títulos."
                )
            }
            Note::RemarksSkipped(line) => say!(
                lang,
                "From line {line} on, the file was taken for remarks and not read.",
                "Desde la línea {line}, el archivo se ha tomado por comentarios y no se ha leído.",
            ),
            Note::SettingsUnused(ref names) => {
                let names = names.join(", ");
                say!(
                    lang,
                    "This format has no use for: {names}.",
                    "Este formato no usa: {names}."
                )
            }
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

fn matrices(count: u64, has_numbers_for_labels: bool, lang: Lang) -> String {
    let mut sentences = if count == 1 {
        say!(
            lang,
            "The matrix is one coflow, with a row for each sender.",
            "La matriz es un coflujo, con una fila por emisor."
        )
    } else {
        let count = number::count(count, lang);
        say!(
            lang,
            "Each of the {count} matrices is a coflow, with a row for each sender.",
            "Cada una de las {count} matrices es un coflujo, con una fila por emisor."
        )
    };
    if has_numbers_for_labels {
        sentences += lang.pick(
            " The numbers of the first row and column were taken as labels.",
            " Los números de la primera fila y la primera columna se han tomado como etiquetas.",
        );
    }
    sentences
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
