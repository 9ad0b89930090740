//! Refusals: the line, the text at fault, the cause and the remedy.

use lockstep_coflow::choice::Format;
use lockstep_coflow::limits::FLOWS;
use lockstep_coflow::refusal::{Cause, Field, FileKind, Limit, Refusal};
use lockstep_common::Named;

use super::remedy::remedy;
use super::verbatim::quoted;
use super::{limits, own_methods, sweep_tables};
use crate::text::{Lang, Phrase, Worded, capitalised};

impl Worded for Refusal {
    fn words(&self, lang: Lang) -> String {
        with_remedy(self, &remedy(&self.cause, lang), lang)
    }
}

pub(crate) fn with_remedy(refusal: &Refusal, remedy: &str, lang: Lang) -> String {
    let cause = refusal.cause.words(lang);

    let mut place = Vec::new();
    if let Some(line) = refusal.line {
        place.push(say!(lang, "line {line}", "línea {line}"));
    }
    if !refusal.text.is_empty() {
        place.push(quoted(&refusal.text, lang));
    }

    if place.is_empty() {
        format!("{}. {remedy}", capitalised(&cause))
    } else {
        // "line N" keeps its small letter, so that it can be searched for as compilers'
        // messages are.
        format!("{}: {cause}. {remedy}", place.join(", "))
    }
}

/// The cause alone, as a clause.
impl Worded for Cause {
    fn words(&self, lang: Lang) -> String {
        let field = field_of(self)
            .map(|field| field.words(lang))
            .unwrap_or_default();

        match self {
            Cause::EmptyFile => say!(lang, "the file is empty", "el archivo está vacío"),
            Cause::NotATrace(kind) => {
                let kind = kind_name(*kind).of(lang);
                say!(
                    lang,
                    "the file seems to be {kind}",
                    "el archivo parece ser {kind}"
                )
            }
            Cause::DamagedGzip => say!(
                lang,
                "the gzip file is damaged or cut short",
                "el archivo gzip está dañado o incompleto"
            ),
            Cause::UnknownFormat => say!(
                lang,
                "this is text in no known format",
                "es texto sin un formato conocido"
            ),
            Cause::NoFlows => say!(
                lang,
                "the trace has no flow with any data",
                "la traza no tiene ningún flujo con datos"
            ),
            Cause::CutShort(_) => say!(
                lang,
                "the row is cut short: {field} is missing",
                "la fila está incompleta: falta {field}"
            ),
            Cause::LeftOver(Format::Hpcc | Format::Htsim) => say!(
                lang,
                "this has no place in the format",
                "esto no tiene cabida en el formato"
            ),
            Cause::LeftOver(_) => say!(
                lang,
                "this is more than the row's counts announce",
                "sobra según los recuentos de la fila"
            ),
            Cause::MoreCellsThanColumns => say!(
                lang,
                "the row has more cells than there are columns",
                "la fila tiene más celdas que columnas hay"
            ),
            Cause::UnclosedQuote => say!(
                lang,
                "a quotation mark is never closed",
                "hay unas comillas sin cerrar"
            ),
            Cause::Blank(_) => say!(lang, "{field} is blank", "{field} está en blanco"),
            Cause::ControlCharacter(_) => say!(
                lang,
                "{field} holds a control character",
                "{field} contiene un carácter de control"
            ),
            Cause::NotANumber(_) => {
                say!(lang, "{field} is not a number", "{field} no es un número")
            }
            Cause::NotACount(_) => say!(
                lang,
                "{field} is not a whole number",
                "{field} no es un número natural"
            ),
            Cause::Negative(_) => say!(lang, "{field} is negative", "{field} es negativo"),
            Cause::OutOfRange(_) => say!(
                lang,
                "{field} is infinite or out of range",
                "{field} es infinito o está fuera de rango"
            ),
            Cause::ZeroWeight => say!(lang, "the weight is 0", "el peso es 0"),
            Cause::AmbiguousNumber => say!(
                lang,
                "the number is ambiguous, because its comma or point could mark decimals or thousands",
                "el número es ambiguo, porque su coma o su punto puede marcar decimales o millares",
            ),
            Cause::NotAReducer => say!(
                lang,
                "a receiver and its size were expected",
                "se esperaba un receptor con su tamaño"
            ),
            Cause::NoMappers => say!(
                lang,
                "the coflow has data but no sender",
                "el coflujo tiene datos pero ningún emisor"
            ),
            Cause::NotTwoPorts => say!(
                lang,
                "the flow does not have two ports",
                "el flujo no tiene dos puertos"
            ),
            Cause::RepeatedId { first_line } => say!(
                lang,
                "line {first_line} already has this id",
                "la línea {first_line} ya tiene este identificador"
            ),
            Cause::Disagrees { first_line, .. } => say!(
                lang,
                "{field} differs from the one that line {first_line} gives this coflow",
                "{field} difiere del que la línea {first_line} da a este coflujo",
            ),
            Cause::MissingColumn(_, titles) if titles.is_empty() => say!(
                lang,
                "no column gives {field}",
                "ninguna columna da {field}"
            ),
            Cause::MissingColumn(_, titles) => {
                let titles = title_list(titles, lang);
                say!(
                    lang,
                    "the columns are {titles}, and none gives {field}",
                    "las columnas son {titles}, y ninguna da {field}"
                )
            }
            Cause::NoRowOfWidth(width) => say!(
                lang,
                "{width} columns are named, and none of the first rows has {width} cells with a number among them",
                "se nombran {width} columnas, y ninguna de las primeras filas tiene {width} celdas con algún número"
            ),
            Cause::NotSquare { columns } => say!(
                lang,
                "these are neither columns with known titles nor a square matrix (this row's cells: {columns})",
                "no son columnas con títulos conocidos ni una matriz cuadrada (celdas de esta fila: {columns})"
            ),
            Cause::NotAMatrix(format) => {
                let format = format.words(lang);
                say!(
                    lang,
                    "this is not a demand matrix (its format: {format})",
                    "no es una matriz de demanda (su formato: {format})"
                )
            }
            Cause::NotCircuits(reason) => reason.words(lang),
            Cause::Dependencies => say!(
                lang,
                "triggers make flows wait for other flows, and Lockstep's model has no such dependencies",
                "los disparadores hacen que unos flujos esperen a otros, y el modelo de Lockstep no tiene esas dependencias"
            ),
            Cause::RepeatedColumn(_) => {
                say!(lang, "two columns give {field}", "dos columnas dan {field}")
            }
            Cause::UnknownUnit(_) => say!(
                lang,
                "{field} is in an unknown unit",
                "{field} está en una unidad desconocida"
            ),
            Cause::PastLimit(limit, most) => {
                let most = limits::amount(*limit, *most, lang);
                let what = limits::what_it_counts(*limit).of(lang);
                say!(
                    lang,
                    "this is past the limit of {most} {what}",
                    "se supera el límite de {most} {what}"
                )
            }
            Cause::UnknownSetting => say!(lang, "there is no such setting", "no existe ese ajuste"),
            Cause::BadSetting { name, .. } => say!(
                lang,
                "this is not a valid value for {name}",
                "no es un valor válido para {name}"
            ),
            Cause::PacketsTakeNoDispatch => say!(
                lang,
                "packet switches have a dispatch rule of their own",
                "los conmutadores de paquetes tienen su propia regla de despacho",
            ),
            Cause::MergedStages(method) => {
                let method = method.id();
                say!(
                    lang,
                    "{method} assigns and dispatches in one step",
                    "{method} asigna y despacha en un solo paso"
                )
            }
            Cause::FixedStages(method) => {
                let method = method.id();
                say!(
                    lang,
                    "{method} has stages of its own, which cannot be replaced",
                    "{method} tiene sus propias etapas, que no se pueden sustituir"
                )
            }
            Cause::NoSpanToLoad => say!(
                lang,
                "all the coflows are released at once, so no load can be set",
                "todos los coflujos llegan a la vez, así que no se puede fijar una carga"
            ),
            Cause::Own(fault) => own_methods::cause(*fault, lang),
            Cause::Table(fault) => sweep_tables::cause(fault, lang),
            Cause::NotAnAxis => say!(
                lang,
                "a sweep cannot vary this",
                "un barrido no puede variar esto"
            ),
            Cause::NothingLeft => say!(
                lang,
                "no flow is left after sampling",
                "no queda ningún flujo tras el muestreo"
            ),
            Cause::TooManyFlowsDrawn => {
                let too_many = Cause::PastLimit(Limit::Flows, FLOWS as u64);
                too_many.words(lang)
            }
            Cause::LastFlow => say!(
                lang,
                "this would leave the trace with no flow",
                "así la traza se quedaría sin flujos"
            ),
            Cause::CoresAndRatesVaried => say!(
                lang,
                "cores and rates both set the cores' rates, so one would undo the other",
                "tanto cores como rates fijan las velocidades de los núcleos, y uno anularía al otro"
            ),
            Cause::FlowCountUnreachable { .. } => say!(
                lang,
                "these coflows and ports cannot make exactly that many flows",
                "con esos coflujos y puertos no se obtiene ese número exacto de flujos",
            ),
            Cause::InvalidSchedule => say!(
                lang,
                "the schedule failed verification",
                "la planificación no ha superado la verificación"
            ),
        }
    }
}

fn title_list(titles: &[String], lang: Lang) -> String {
    const MOST_TITLES: usize = 20;

    let shown = titles.iter().take(MOST_TITLES);
    let mut list: Vec<_> = shown.map(|title| quoted(title, lang)).collect();
    if titles.len() > MOST_TITLES {
        list.push("…".into());
    }
    list.join(", ")
}

fn field_of(cause: &Cause) -> Option<Field> {
    match *cause {
        Cause::CutShort(field)
        | Cause::Blank(field)
        | Cause::ControlCharacter(field)
        | Cause::NotANumber(field)
        | Cause::NotACount(field)
        | Cause::Negative(field)
        | Cause::OutOfRange(field)
        | Cause::Disagrees { field, .. }
        | Cause::MissingColumn(field, _)
        | Cause::RepeatedColumn(field)
        | Cause::UnknownUnit(field) => Some(field),
        _ => None,
    }
}

fn kind_name(kind: FileKind) -> Phrase {
    match kind {
        FileKind::Workbook => Phrase(
            "a spreadsheet workbook or another office document",
            "un libro de hoja de cálculo u otro documento ofimático",
        ),
        FileKind::Archive => Phrase("an archive", "un paquete comprimido"),
        FileKind::Image => Phrase("an image", "una imagen"),
        FileKind::Pdf => Phrase("a PDF document", "un documento PDF"),
        FileKind::Markup => Phrase("a web page or XML", "una página web o XML"),
        FileKind::Json => Phrase(
            "JSON, but not a saved session",
            "JSON, pero no una sesión guardada",
        ),
        FileKind::Binary => Phrase("binary data", "de datos binarios"),
    }
}
