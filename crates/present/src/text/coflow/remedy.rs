//! What to do about each refusal.

use lockstep_coflow::choice::Format;
use lockstep_coflow::refusal::{Cause, Field, FileKind};
use lockstep_common::setting::Expected;

use super::limits;
use super::verbatim::exact;
use crate::text::{Lang, Phrase};

pub(crate) const WHAT_IS_READ: Phrase = Phrase(
    "Lockstep reads coflow-benchmark, Sunflow, Sincronia, CoflowLib, HPCC and htsim traces, demand matrices, and CSV \
     or TSV tables with the columns coflow, src, dst and size, gzipped or not.",
    "Lockstep lee trazas de coflow-benchmark, Sunflow, Sincronia, CoflowLib, HPCC y htsim, matrices de demanda y \
     tablas CSV o TSV con las columnas coflujo, origen, destino y tamaño, comprimidas con gzip o no.",
);
pub(crate) const WHAT_A_MATRIX_IS: Phrase = Phrase(
    "A matrix has as many rows as columns, and a blank line before the next.",
    "Una matriz tiene tantas filas como columnas, y una línea en blanco antes de la siguiente.",
);
const NAME_THE_COLUMNS: Phrase = Phrase(
    "If each row is a flow, name the columns by place, as in --columns src,dst,size,release.",
    "Si cada fila es un flujo, nombra las columnas por su posición, como en --columns src,dst,size,release.",
);
const WHAT_CIRCUITS_ARE: Phrase = Phrase(
    "A circuits file is a CSV or TSV table with a row for each circuit, and the columns coflow, src, dst, core, \
     start, end and size.",
    "Un archivo de circuitos es una tabla CSV o TSV con una fila por circuito y las columnas coflujo, origen, \
     destino, núcleo, inicio, fin y tamaño.",
);

fn to_convert(kind: FileKind, what_is_read: Phrase, lang: Lang) -> String {
    let first_step = match kind {
        FileKind::Workbook => lang.pick("Save the sheet as CSV. ", "Guarda la hoja como CSV. "),
        FileKind::Archive => lang.pick("Unpack it first. ", "Descomprímelo antes. "),
        _ => "",
    };
    format!("{first_step}{}", what_is_read.of(lang))
}

/// What to do about it, as a sentence.
pub(crate) fn remedy(cause: &Cause, lang: Lang) -> String {
    let phrase = match cause {
        Cause::NotATrace(kind) => return to_convert(*kind, WHAT_IS_READ, lang),
        Cause::NotCircuits(reason) => match **reason {
            Cause::NotATrace(kind) => return to_convert(kind, WHAT_CIRCUITS_ARE, lang),
            _ => WHAT_CIRCUITS_ARE,
        },
        Cause::UnknownFormat => {
            return format!("{} {}", WHAT_IS_READ.of(lang), NAME_THE_COLUMNS.of(lang));
        }
        Cause::NotSquare { .. } => {
            let square = WHAT_A_MATRIX_IS.of(lang);
            return format!("{square} {}", NAME_THE_COLUMNS.of(lang));
        }
        Cause::LeftOver(format) => {
            let shape = row_shape(*format).of(lang);
            return say!(
                lang,
                "Correct the counts or the row: {shape}.",
                "Corrige los recuentos o la fila: {shape}."
            );
        }
        Cause::BadSetting { expected, .. } => return expectation(expected, lang),
        Cause::EmptyFile | Cause::NoFlows => WHAT_IS_READ,
        Cause::DamagedGzip => Phrase(
            "Download or compress it again.",
            "Descárgalo o comprímelo de nuevo.",
        ),
        Cause::CutShort(_) | Cause::NoMappers => Phrase(
            "Complete the row or remove it, and check that the file was saved whole.",
            "Completa la fila o elimínala, y comprueba que el archivo se guardó entero.",
        ),
        Cause::MoreCellsThanColumns => Phrase(
            "Put quotes around any cell that holds the separator, such as a number with a decimal comma.",
            "Pon entre comillas las celdas que contengan el separador, como un número con coma decimal.",
        ),
        Cause::UnclosedQuote => Phrase("Close it or remove it.", "Ciérralas o quítalas."),
        Cause::Blank(_) => Phrase(
            "Fill it in, or remove the row.",
            "Rellénalo o elimina la fila.",
        ),
        Cause::ControlCharacter(_) => Phrase(
            "Remove it: it may be a terminal's colour code.",
            "Quítalo: puede ser un código de color de terminal.",
        ),
        Cause::NotANumber(_) => Phrase(
            "Write a plain number, such as 12.5.",
            "Escribe solo un número, como 12,5.",
        ),
        Cause::NotACount(_) => Phrase("Write a count, such as 3.", "Escribe un recuento, como 3."),
        Cause::Negative(Field::Weight) | Cause::ZeroWeight => {
            Phrase("Give a weight above 0.", "Indica un peso mayor que 0.")
        }
        Cause::Negative(_) => Phrase("Give 0 or more.", "Indica 0 o más."),
        Cause::OutOfRange(_) => Phrase(
            "Give a value from 1e-15 to 1e15.",
            "Indica un valor entre 1e-15 y 1e15.",
        ),
        Cause::AmbiguousNumber => Phrase(
            "Write thousands with no separator (1234), or decimals with a fourth digit (1.2340).",
            "Escribe los millares sin separador (1234) o los decimales con una cuarta cifra (1,2340).",
        ),
        Cause::NotAReducer => Phrase(
            "Write port:MB, such as 7:12.5.",
            "Escribe puerto:MB, como 7:12.5.",
        ),
        Cause::NotTwoPorts => Phrase(
            "Write: id, MB, 2, ingress, egress.",
            "Escribe: id, MB, 2, entrada, salida.",
        ),
        Cause::RepeatedId { .. } => Phrase(
            "Give each coflow its own id.",
            "Da a cada coflujo un identificador propio.",
        ),
        Cause::Disagrees { .. } => Phrase(
            "Give the same value in all of a coflow's rows.",
            "Indica el mismo valor en todas las filas de un coflujo.",
        ),
        Cause::MissingColumn(..) => Phrase(
            "A table needs src, dst and size, in its header or named by place, as in --columns src,dst,size.",
            "Una tabla necesita origen, destino y tamaño, en su cabecera o por posición, como en --columns src,dst,size.",
        ),
        Cause::NoRowOfWidth(_) => Phrase(
            "Name every column of the file, with _ for each one to skip.",
            "Nombra todas las columnas del archivo, con _ para cada una que se omita.",
        ),
        Cause::NotAMatrix(_) => Phrase(
            "Only matrices can be opened together. Open this file by itself.",
            "Solo las matrices se pueden abrir juntas. Abre este archivo por separado.",
        ),
        Cause::Dependencies => Phrase(
            "Give each flow a start time in place of its trigger.",
            "Da a cada flujo un instante de inicio en lugar de su disparador.",
        ),
        Cause::RepeatedColumn(_) => Phrase(
            "Rename or remove one.",
            "Cambia el nombre de una o elimínala.",
        ),
        Cause::UnknownUnit(Field::Size) => {
            Phrase("Use B, KB, MB, GB or TB.", "Usa B, KB, MB, GB o TB.")
        }
        Cause::UnknownUnit(_) => Phrase(
            "Use ns, µs, ms, s, min or h.",
            "Usa ns, µs, ms, s, min o h.",
        ),
        Cause::PastLimit(limit, _) => limits::remedy(*limit),
        Cause::UnknownSetting => Phrase("Check its spelling.", "Comprueba cómo se escribe."),
        Cause::PacketsTakeNoDispatch => Phrase(
            "With the eps fabric, choose no dispatch rule, and the method paper, wspt-order or load-only.",
            "Con la red eps, no elijas regla de despacho y usa el método paper, wspt-order o load-only.",
        ),
        Cause::MergedStages(_) | Cause::FixedStages(_) => Phrase(
            "Leave this rule out, or choose another method.",
            "Quita esta regla o elige otro método.",
        ),
        Cause::NoSpanToLoad => Phrase(
            "Leave the load out, or use the releases of a trace that has them.",
            "Quita la carga, o usa las llegadas de una traza que las tenga.",
        ),
        Cause::Own(fault) => super::own_methods::remedy(*fault),
        Cause::Table(fault) => super::sweep_tables::remedy(fault),
        Cause::NotAnAxis => Phrase(
            "Give a setting and its values, such as delta=2,4,8. The methods have a list of their own.",
            "Indica un ajuste y sus valores, como delta=2,4,8. Los métodos tienen su propia lista.",
        ),
        Cause::NothingLeft => Phrase(
            "Keep more ports, keep local flows, or try another seed.",
            "Conserva más puertos o los flujos locales, o prueba otra semilla.",
        ),
        Cause::FlowCountUnreachable { nearest } => {
            return say!(
                lang,
                "A coflow has a flow from each of its senders to each of its receivers. Try --flows {nearest}.",
                "Un coflujo tiene un flujo de cada emisor a cada receptor. Prueba con --flows {nearest}."
            );
        }
        Cause::TooManyFlowsDrawn => Phrase(
            "Ask for fewer coflows or ports, or set the number of flows with --flows.",
            "Pide menos coflujos o puertos, o fija el número de flujos con --flows.",
        ),
        Cause::LastFlow => Phrase(
            "Give another cell a size first.",
            "Antes, da un tamaño a otra celda.",
        ),
        Cause::CoresAndRatesVaried => Phrase(
            "Vary only the rates, as in rates=10,20/10,20,30.",
            "Varía solo las velocidades, como en rates=10,20/10,20,30.",
        ),
        Cause::InvalidSchedule => Phrase(
            "This is a fault in Lockstep. Please report it with the trace and the settings.",
            "Es un fallo de Lockstep. Comunícalo, por favor, con la traza y los ajustes.",
        ),
    };
    phrase.of(lang).into()
}

fn expectation(expected: &Expected, lang: Lang) -> String {
    match *expected {
        Expected::OneOf(ref names) => {
            let advice = lang.pick("Choose one of:", "Elige entre:");
            format!("{advice} {}.", names.join(", "))
        }
        Expected::Whole { least, most } => say!(
            lang,
            "Give a whole number from {least} to {most}.",
            "Indica un número entero entre {least} y {most}."
        ),
        Expected::Number { least, most } => {
            let least = exact(least, lang);
            let most = exact(most, lang);
            say!(
                lang,
                "Give a number from {least} to {most}, with no thousands separator.",
                "Indica un número entre {least} y {most}, sin separador de millares.",
            )
        }
        Expected::OneReading => say!(
            lang,
            "Its comma can be read in two ways. Leave it out, or write a decimal point.",
            "Su coma se puede leer de dos maneras. Quítala, o escribe un punto decimal.",
        ),
        Expected::Numbers { least, most } => {
            let least = exact(least, lang);
            let most = exact(most, lang);
            say!(
                lang,
                "Give numbers from {least} to {most}, such as 10,20,30.",
                "Indica números entre {least} y {most}, como 10,20,30.",
            )
        }
    }
}

fn row_shape(format: Format) -> Phrase {
    match format {
        Format::Benchmark => Phrase(
            "id arrival nMappers mapper… nReducers reducer:MB…",
            "id llegada nEmisores emisor… nReceptores receptor:MB…",
        ),
        Format::Sunflow => Phrase(
            "id arrival nMappers nReducers mapper,…#reducer:MB,…",
            "id llegada nEmisores nReceptores emisor,…#receptor:MB,…",
        ),
        Format::Sincronia => Phrase(
            "id arrival nFlows nSources nDestinations, then src dst MB for each flow",
            "id llegada nFlujos nOrígenes nDestinos, y origen destino MB por cada flujo",
        ),
        Format::CoflowLib => Phrase(
            "id weight arrival deadline nFlows, then a row of id MB 2 ingress egress for each flow",
            "id peso llegada plazo nFlujos, y una fila id MB 2 entrada salida por cada flujo",
        ),
        Format::Table => Phrase("coflow, src, dst, size", "coflujo, origen, destino, tamaño"),
        Format::Matrix => Phrase("a size for each receiver", "un tamaño por receptor"),
        Format::Hpcc => Phrase(
            "src dst priority port bytes seconds",
            "origen destino prioridad puerto bytes segundos",
        ),
        Format::Htsim => Phrase(
            "src->dst id I start PICOSECONDS size BYTES",
            "origen->destino id I start PICOSEGUNDOS size BYTES",
        ),
    }
}
