//! Quicksort on a hypercube.

use std::ops::Range;

use lockstep_sorting::algorithms::quicksort_hypercube::{BROADCAST, ELECT, J, PICK, SORT};
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::CubePivot;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{local_sort, local_sort_phase};
use super::wording::{KEYS, first_route, keys_in, messages_sent};
use crate::text::{Lang, Phrase};

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Quicksort", "Quicksort"),
    variant: Phrase("Hypercube", "Hipercubo"),
    brief_time: Phrase("O((n/p) log n + log² p)", "O((n/p) log n + log² p)"),
    time: Phrase(
        "O((n/p) log(n/p)) + O((n/p) log p) + O(log² p), with good pivots",
        "O((n/p) log(n/p)) + O((n/p) log p) + O(log² p), con buenos pivotes",
    ),
    idea: Phrase(
        "A cube is two half-cubes joined along one dimension. A pivot sends the low keys to one half and the high keys to the other, and each half does the same. Blocks are sorted first, which makes the median free; some notes sort last instead.",
        "Un cubo son dos medios cubos unidos por una dimensión. Un pivote manda las claves bajas a una mitad y las altas a la otra, y cada mitad hace lo mismo. Los bloques se ordenan al principio, y así la mediana sale gratis; algunos apuntes ordenan al final.",
    ),
    cost: Phrase(
        "With good pivots it is cost-optimal up to p = O(n / log n), and not with p = n.",
        "Con buenos pivotes es de coste óptimo hasta p = O(n / log n), pero no con p = n.",
    ),
    fails: Phrase(
        "A bad pivot empties half the cube for the rest of the run. Try the smallest key as pivot, or sorted input.",
        "Un mal pivote vacía medio cubo para el resto de la ejecución. Prueba con la clave menor como pivote, o con una entrada ordenada.",
    ),
    slip: None,
    pseudocode: Phrase(
        "sort my block\nfor j := d − 1 downto 0 do\n  the subcube's first picks x\n  broadcast x in the subcube\n  if it had no key, elect another\n  bit j = 0: send keys > x; merge\n  bit j = 1: send keys ≤ x; merge",
        "ordenar mi bloque\npara j := d − 1 bajando hasta 0 hacer\n  el primero del subcubo elige x\n  difundir x en el subcubo\n  si no tenía claves, elegir a otro\n  bit j = 0: enviar > x; mezclar\n  bit j = 1: enviar ≤ x; mezclar",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        SORT => local_sort_phase(lang),
        _ => {
            let j = step.value_of(J);
            say!(lang, "Dimension {j}", "Dimensión {j}")
        }
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        SORT => local_sort(frame, lang),
        PICK => pick(frame, lang),
        BROADCAST => broadcast(frame, lang),
        ELECT => elect(frame, lang),
        _ => split(frame, lang),
    }
}

fn pick(frame: &Frame, lang: Lang) -> String {
    let (picker, _) = first_route(frame.step);
    let pivot = keys_in(frame, Register::Pivot, picker);
    let size = 2 << frame.step.value_of(J);

    let rule = match frame.run.options.cube_pivot {
        CubePivot::Median => lang.pick("its median", "su mediana"),
        CubePivot::Random => lang.pick("a random key", "una clave al azar"),
        CubePivot::Smallest => lang.pick("its smallest key", "su clave menor"),
        CubePivot::Chosen => lang.pick("one of its keys", "una de sus claves"),
    };
    say!(
        lang,
        "^P{picker}^, the lowest processor with keys in its subcube of {size}, picks {rule}, *{pivot}*, as the pivot.",
        "^P{picker}^, el procesador de menor índice con claves de su subcubo de {size}, elige como pivote {rule}, *{pivot}*."
    )
}

fn broadcast(frame: &Frame, lang: Lang) -> String {
    let (from, to) = first_route(frame.step);
    if frame.step.messages[0].payload.is_empty() {
        return say!(
            lang,
            "^P{from} has no pivot to give^, and tells P{to} so: their subcube must *find another processor* to pick one.",
            "^P{from} no tiene pivote que dar^ y avisa a P{to}: su subcubo debe *buscar otro procesador* que lo elija."
        );
    }

    let pivot = keys_in(frame, Register::Pivot, from);
    let messages = messages_sent(frame, lang);
    say!(
        lang,
        "The ^broadcast^ doubles those who know their pivot, with {messages}: P{from} passes *{pivot}* to P{to}.",
        "La ^difusión^ duplica el número de procesadores que conocen su pivote, con {messages}: P{from} pasa *{pivot}* a P{to}."
    )
}

fn elect(frame: &Frame, lang: Lang) -> String {
    let (from, _) = first_route(frame.step);
    let found = match frame.after.get(Register::Source, from).index() {
        Some(label) => format!("P{label}"),
        None => say!(lang, "none", "ninguno"),
    };

    let messages = messages_sent(frame, lang);
    say!(
        lang,
        "A subcube with no pivot looks for ^its lowest processor with keys^, with {messages}: so far P{from} knows of *{found}*.",
        "Un subcubo sin pivote busca ^su primer procesador con claves^, con {messages}: el que conoce P{from} por ahora es *{found}*."
    )
}

/// Follows the subcube of the first sender.
fn split(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.value_of(J);
    let (from, _) = first_route(frame.step);
    let pivot = keys_in(frame, Register::Pivot, from);

    let size = 2 << j;
    let first = from - from % size;
    let middle = first + size / 2;

    let low = KEYS.counted(load_of(frame, first..middle), lang);
    let high = load_of(frame, middle..first + size);
    say!(
        lang,
        "Across ^dimension {j}^, keys up to the pivot go to the 0 side: {pivot} leaves *{low} there and {high} on the 1 side*.",
        "Por la ^dimensión {j}^, las claves que no superan el pivote van al lado 0: {pivot} deja *{low} allí y {high} en el lado 1*."
    )
}

/// How many keys these processors hold between them.
fn load_of(frame: &Frame, labels: Range<usize>) -> usize {
    labels.map(|label| frame.after.block(label).len()).sum()
}
