//! Why a sort was refused, and what would work.

use lockstep_common::setting::{BadValue, Expected};
use lockstep_sorting::fault::{Fault, Rule};
use lockstep_sorting::keys::LARGEST_KEY;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::settings::COUNTLESS;
use lockstep_sorting::step::Line;

use super::wording::{KEYS, and_list};
use crate::text::{Lang, Phrase, Worded, number};

const MOST_TURNS_LISTED: usize = 12;
/// More numbers than this, with no gap between them, are written as a range.
const MOST_CONSECUTIVE_LISTED: usize = 3;

impl Worded for Refusal {
    fn words(&self, lang: Lang) -> String {
        match self {
            Refusal::UnknownAlgorithm { text } => say!(
                lang,
                "There is no algorithm “{text}”. “lockstep list” and the home page name them all.",
                "No existe el algoritmo «{text}». «lockstep list» y la portada los muestran todos."
            ),
            Refusal::UnknownSetting { name, known } => {
                let known = known.join(", ");
                say!(
                    lang,
                    "“{name}” is not a setting here. These are: {known}.",
                    "«{name}» no es un ajuste aquí. Lo son: {known}."
                )
            }
            Refusal::BadValue(bad) => bad_value(bad, lang),
            Refusal::NoKeys => say!(
                lang,
                "There are no keys. Give whole numbers, such as 5 -3 8.",
                "No hay claves. Escribe números enteros, como 5 -3 8."
            ),
            Refusal::KeysFileTooLarge { megabytes } => say!(
                lang,
                "The file of keys is over the limit of {megabytes} MB. Use fewer keys.",
                "El archivo de claves supera el límite de {megabytes} MB. Usa menos claves."
            ),
            Refusal::NotAKey { text, place } => say!(
                lang,
                "Key {place}, “{text}”, is not a whole number. Give whole numbers parted by spaces or commas, such as 5 -3 8.",
                "La clave {place}, «{text}», no es un número entero. Escribe enteros separados por espacios o comas, como 5 -3 8."
            ),
            Refusal::CommaInsideKey { text } => say!(
                lang,
                "The comma in “{text}” could mark decimals or thousands, or part two keys. Give whole numbers with no commas inside, parted all by spaces or all by commas.",
                "La coma de «{text}» puede marcar decimales o millares, o separar dos claves. Escribe enteros sin comas dentro, separados todos por espacios o todos por comas."
            ),
            Refusal::KeyOutOfRange { text, place } => key_out_of_range(text, *place, lang),
            Refusal::TooManyKeys { given, limit } => too_many_keys(*given, *limit, lang),
            Refusal::NeedsTwoKeys { given } => say!(
                lang,
                "Compare-exchange takes exactly 2 keys, not {given}. For more, use compare-split.",
                "La comparación-intercambio necesita exactamente 2 claves, no {given}. Para más, usa la comparación-división."
            ),
            Refusal::NeedsPowerOfTwoKeys { given } => needs_power_of_two(*given, lang),
            Refusal::NotBitonic { turns } => not_bitonic(turns, lang),
            Refusal::ImpossibleProcessors {
                given,
                keys,
                possible,
            } => impossible_processors(*given, *keys, possible, lang),
            Refusal::BitsNeedPowerOfTwoBuckets { given } => say!(
                lang,
                "Top bits cannot pick among {given} buckets. Use 2, 4, 8 or 16 buckets, or find them by dividing.",
                "Los bits altos no pueden elegir entre {given} cubetas. Usa 2, 4, 8 o 16 cubetas, o el método de dividir."
            ),
            Refusal::MalformedWinner { text } => say!(
                lang,
                "“{text}” does not name a winner. Write step:processor, as in winners=1:3,2:0.",
                "«{text}» no indica un ganador. Escribe paso:procesador, como en winners=1:3,2:0."
            ),
            Refusal::MalformedPivot { text } => say!(
                lang,
                "“{text}” does not name a pivot. Write step:place, with the key's place in the input from 0, as in pivots=1:3.",
                "«{text}» no indica un pivote. Escribe paso:posición, con la posición de la clave en la entrada desde 0, como en pivots=1:3."
            ),
            Refusal::CannotBePivot { step, key } => say!(
                lang,
                "The pivot “{step}:{key}” is impossible: step {step} picks none among keys that include the one at place {key}. Set pivot=chosen, and name a step that picks a pivot.",
                "El pivote «{step}:{key}» es imposible: el paso {step} no elige ninguno entre claves que incluyan la de la posición {key}. Indica pivot=chosen y un paso que elija pivote."
            ),
            Refusal::NotAThreshold { text } => say!(
                lang,
                "The threshold “{text}” is not a key. Give one whole number.",
                "El umbral «{text}» no es una clave. Indica un solo número entero."
            ),
            Refusal::WinnerDoesNotWrite { step, processor } => say!(
                lang,
                "The winner “{step}:{processor}” is impossible: in step {step}, P{processor} does not write, or another chosen winner has its cell. Choose one of that step's contenders.",
                "El ganador «{step}:{processor}» es imposible: en el paso {step}, P{processor} no escribe, u otro ganador elegido tiene su celda. Elige a uno de los aspirantes de ese paso."
            ),
            Refusal::NoSuchStep { given, last } => say!(
                lang,
                "There is no step {given}. This run has steps 0 to {last}.",
                "No existe el paso {given}. Esta ejecución tiene los pasos 0 a {last}."
            ),
            Refusal::Mistake(mistake) => mistake.words(lang),
            Refusal::UnknownExample { text } => say!(
                lang,
                "The gallery has no program “{text}”. Open the gallery to see those that it has.",
                "La galería no tiene el programa «{text}». Ábrela para ver los que tiene."
            ),
            Refusal::NeedsUnmet { keys, line } => needs_unmet(*keys, line + 1, lang),
            Refusal::GoesWrong {
                keys,
                processors,
                was_stopped,
            } => goes_wrong(*keys, *processors, *was_stopped, lang),
            Refusal::SendsNoMessages => say!(
                lang,
                "Workers share no memory, so only a program that passes messages can be measured. Choose one for a line, a mesh, a hypercube or a complete network.",
                "Los workers no comparten memoria, así que solo se puede medir un programa que pase mensajes. Elige uno para una línea, una malla, un hipercubo o una red completa."
            ),
            Refusal::Broken(fault) => broken(*fault, lang),
        }
    }
}

fn needs_unmet(keys: Option<usize>, line: Line, lang: Lang) -> String {
    let Some(keys) = keys else {
        return say!(
            lang,
            "What the program needs in line {line} holds at no size that can be stepped through. Loosen it.",
            "Lo que el programa necesita en la línea {line} no se cumple con ningún tamaño que se pueda recorrer. Relájalo."
        );
    };
    let keys = KEYS.counted(keys, lang);
    say!(
        lang,
        "What the program needs in line {line} does not hold with {keys}. Change that line, or the number of keys.",
        "Lo que el programa necesita en la línea {line} no se cumple con {keys}. Cambia esa línea o el número de claves."
    )
}

fn key_out_of_range(text: &str, place: usize, lang: Lang) -> String {
    // With no separators, which would part one key into several.
    let most = LARGEST_KEY;
    say!(
        lang,
        "Key {place}, “{text}”, is out of range. Keys go from −{most} to {most}.",
        "La clave {place}, «{text}», está fuera de rango. Las claves van de −{most} a {most}."
    )
}

fn too_many_keys(given: usize, limit: usize, lang: Lang) -> String {
    let given = match given {
        COUNTLESS => say!(lang, "So many", "Tantas"),
        _ => number::count(given as u64, lang),
    };
    let limit = number::count(limit as u64, lang);
    say!(
        lang,
        "{given} keys are too many: this algorithm's limit here is {limit}. Use {limit} or fewer.",
        "{given} claves son demasiadas: aquí el límite de este algoritmo es {limit}. Usa {limit} o menos."
    )
}

fn needs_power_of_two(given: usize, lang: Lang) -> String {
    let above = given.next_power_of_two();
    let below = above / 2;
    say!(
        lang,
        "A bitonic merge takes a power of two of keys, not {given}. Use {below} or {above}.",
        "La mezcla bitónica necesita una potencia de dos de claves, no {given}. Usa {below} o {above}."
    )
}

fn not_bitonic(turns: &[(usize, i32)], lang: Lang) -> String {
    let times = turns.len();
    let places: Vec<_> = turns
        .iter()
        .map(|(place, key)| format!("{place} ({key})"))
        .collect();
    let places = and_list(&places, MOST_TURNS_LISTED, lang);
    say!(
        lang,
        "These keys are not bitonic: read as a ring, they change direction {times} times, at places {places}. Give keys that rise and then fall, or a cyclic shift of them, or use bitonic sort. To see the merge fail, set input=any.",
        "Estas claves no son bitónicas: leídas en anillo, cambian de sentido {times} veces, en las posiciones {places}. Usa claves que suban y luego bajen, o una rotación de ellas, o la ordenación bitónica. Para ver fallar la mezcla, indica input=any."
    )
}

fn impossible_processors(given: usize, keys: usize, possible: &[usize], lang: Lang) -> String {
    let keys = KEYS.counted(keys, lang);
    let choices = list_or_range(possible);
    if given == COUNTLESS {
        return say!(
            lang,
            "This machine cannot have so many processors for {keys}. Use p = {choices}.",
            "Esta máquina no puede tener tantos procesadores con {keys}. Usa p = {choices}."
        );
    }
    say!(
        lang,
        "This machine cannot have p = {given} for {keys}. Use p = {choices}.",
        "Esta máquina no puede tener p = {given} con {keys}. Usa p = {choices}."
    )
}

/// Rising numbers as "1, 2, 4, 8", or as "1 … 64".
fn list_or_range(numbers: &[usize]) -> String {
    if let [first, .., last] = numbers
        && numbers.len() > MOST_CONSECUTIVE_LISTED
        && last - first + 1 == numbers.len()
    {
        return format!("{first} … {last}");
    }

    let texts: Vec<_> = numbers.iter().map(usize::to_string).collect();
    texts.join(", ")
}

fn bad_value(bad: &BadValue, lang: Lang) -> String {
    let BadValue {
        name,
        text,
        expected,
    } = bad;

    let remedy = match expected {
        Expected::OneOf(choices) => {
            let choices = choices.join(", ");
            say!(
                lang,
                "Use one of: {choices}.",
                "Usa uno de estos: {choices}."
            )
        }
        Expected::Whole { least, most } if *most == COUNTLESS as u64 => say!(
            lang,
            "Use a whole number, {least} or more.",
            "Usa un número entero, {least} o más."
        ),
        Expected::Whole { least, most } => say!(
            lang,
            "Use a whole number from {least} to {most}.",
            "Usa un número entero de {least} a {most}."
        ),
        Expected::Number { least, most } | Expected::Numbers { least, most } => say!(
            lang,
            "Use a number from {least} to {most}.",
            "Usa un número de {least} a {most}."
        ),
        Expected::OneReading => {
            let whole = text.replace(',', "");
            let decimal = text.replace(',', ".");
            return say!(
                lang,
                "{name} is “{text}”, which can be read in two ways. Write {whole} or {decimal}.",
                "{name} es «{text}», que se puede leer de dos maneras. Escribe {whole} o {decimal}."
            );
        }
    };
    say!(
        lang,
        "{name} cannot be “{text}”. {remedy}",
        "{name} no puede ser «{text}». {remedy}"
    )
}

fn goes_wrong(keys: usize, p: usize, was_stopped: bool, lang: Lang) -> String {
    let keys = KEYS.counted(keys, lang);
    match was_stopped {
        true => say!(
            lang,
            "With {keys} and p = {p}, it was stopped for taking too long or too much memory. Choose fewer keys, or see whether a loop runs to n where p would do.",
            "Con {keys} y p = {p}, se detuvo por gastar demasiado tiempo o memoria. Elige menos claves, o mira si algún bucle llega a n donde bastaría p."
        ),
        false => say!(
            lang,
            "It goes wrong with {keys} and p = {p}. Press “Edit it”, and then Check.",
            "Falla con {keys} y p = {p}. Pulsa «Editarlo», y luego Comprobar."
        ),
    }
}

fn broken(fault: Fault, lang: Lang) -> String {
    let Fault {
        step,
        processor,
        rule,
    } = fault;
    let rule = rule_name(rule).of(lang);
    say!(
        lang,
        "The machine stopped the program at step {step}, on P{processor}: {rule}. This is a fault in Lockstep; please report it with these settings.",
        "La máquina detuvo el programa en el paso {step}, en P{processor}: {rule}. Es un fallo de Lockstep; comunícalo junto con estos ajustes."
    )
}

fn rule_name(rule: Rule) -> Phrase {
    match rule {
        Rule::SendsToAnotherProcessor => Phrase(
            "a message must go to another processor",
            "un mensaje debe ir a otro procesador",
        ),
        Rule::SendsOnlyInTheSendBeat => Phrase(
            "messages leave only at the start of a round",
            "los mensajes solo salen al empezar una ronda",
        ),
        Rule::KeysTravelInMessages => Phrase(
            "a key can arrive only in a message",
            "una clave solo puede llegar en un mensaje",
        ),
        Rule::LoopsNeedAgreement => Phrase(
            "all must agree on whether to go on",
            "todos deben coincidir en si se continúa",
        ),
        Rule::WritesAreExclusive => Phrase(
            "two processors wrote to one cell",
            "dos procesadores escribieron en la misma celda",
        ),
        Rule::OneComparisonPerStep => Phrase(
            "a step allows one comparison",
            "un paso admite una sola comparación",
        ),
        Rule::OutputIsTheInputSorted => Phrase(
            "the output is not the input in order",
            "la salida no es la entrada ordenada",
        ),
    }
}
