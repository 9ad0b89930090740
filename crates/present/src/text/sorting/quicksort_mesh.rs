//! Quicksort on a mesh.

use lockstep_sorting::algorithms::quicksort_mesh::{
    ASSIGN, BROADCAST, COUNT, FETCH, LARGER, SMALLER,
};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Step;

use super::script::{EVERY_LINE, Script};
use super::wording::{FrameWords, first_route, keys_in, messages_sent};
use crate::text::{Lang, Phrase};

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Quicksort", "Quicksort"),
    variant: Phrase("Mesh", "Malla"),
    brief_time: Phrase("O(√n log n) expected", "O(√n log n) esperado"),
    time: Phrase("O(√n log n) expected", "O(√n log n) esperado"),
    idea: Phrase(
        "The partition itself runs in parallel, over a tree embedded in the mesh. The pivot goes down, counts of smaller and larger keys come up, free positions go down, and every key moves straight to its own.",
        "La propia partición se hace en paralelo, sobre un árbol embebido en la malla. El pivote baja, las cuentas de claves menores y mayores suben, las posiciones libres bajan y cada clave va directa a la suya.",
    ),
    cost: Phrase(
        "Not cost-optimal: the cost is O(n√n log n).",
        "No es de coste óptimo: el coste es O(n√n log n).",
    ),
    fails: Phrase(
        "Every level sweeps the tree three times, so bad pivots, with n levels, take O(n√n).",
        "Cada nivel recorre el árbol tres veces, así que con malos pivotes, y n niveles, tarda O(n√n).",
    ),
    slip: None,
    pseudocode: Phrase(
        "while my segment has 2 keys or more do\n  the pivot goes to its first\n  pass it down the tree; compare\n  add counts up the tree\n  pass free positions down\n  move my key; split the segment",
        "mientras mi segmento tenga 2 o más hacer\n  el pivote va al primero\n  bajarlo por el árbol; comparar\n  sumar cuentas árbol arriba\n  bajar las posiciones libres\n  mover mi clave; partir el segmento",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        FETCH | BROADCAST => say!(lang, "Broadcast", "Difusión"),
        COUNT => say!(lang, "Count", "Recuento"),
        ASSIGN => say!(lang, "Positions", "Posiciones"),
        _ => say!(lang, "Move", "Mover"),
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        FETCH => fetch_pivot(frame, lang),
        BROADCAST => pass_pivot_down(frame, lang),
        COUNT => report_counts(frame, lang),
        ASSIGN => hand_down_places(frame, lang),
        _ => move_keys(frame, lang),
    }
}

fn fetch_pivot(frame: &Frame, lang: Lang) -> String {
    let (from, _) = first_route(frame.step);
    let segment = frame.after.get(Register::Segment, from);
    let (first, last) = segment.span().unwrap_or_default();
    let pivot = frame.held_after(first);

    let mut messages = frame.step.messages.iter();
    if let Some(holder) = messages.find_map(|sent| (sent.to == first).then_some(sent.from)) {
        let displaced = frame.held_after(holder);
        return say!(
            lang,
            "The segment P{first} … P{last} takes *{pivot}* as its ^pivot^: P{holder} swaps it for the {displaced} of P{first}, the root of the tree.",
            "El segmento P{first} … P{last} toma *{pivot}* como ^pivote^: P{holder} lo cambia por el {displaced} de P{first}, la raíz del árbol."
        );
    }
    say!(
        lang,
        "The segment P{first} … P{last} takes *{pivot}* as its ^pivot^, on its first processor, the root of its tree.",
        "El segmento P{first} … P{last} toma *{pivot}* como ^pivote^, en su primer procesador, la raíz de su árbol."
    )
}

fn pass_pivot_down(frame: &Frame, lang: Lang) -> String {
    let (from, to) = first_route(frame.step);
    let pivot = keys_in(frame, Register::Pivot, to);
    let key = frame.held_after(to);

    let side = match frame.after.get(Register::Side, to).index() {
        Some(LARGER) => lang.pick("larger", "mayor"),
        _ => lang.pick("smaller", "menor"),
    };
    say!(
        lang,
        "The pivot goes down the tree: ^P{to}^ gets {pivot} from P{from}, and counts *its {key} as {side}*.",
        "El pivote baja por el árbol: ^P{to}^ recibe {pivot} de P{from} y cuenta *su {key} como {side}*."
    )
}

/// What the step's first message says of the smaller keys, and of the larger.
fn numbers_sent(step: &Step) -> (i64, i64) {
    match step.messages.first() {
        Some(message) => (message.payload.at(SMALLER), message.payload.at(LARGER)),
        None => (0, 0),
    }
}

fn report_counts(frame: &Frame, lang: Lang) -> String {
    let (from, to) = first_route(frame.step);
    let (smaller, larger) = numbers_sent(frame.step);
    say!(
        lang,
        "Counts climb the tree towards the pivot: ^P{from}^ reports *{smaller} smaller, {larger} larger* to P{to}, its own key included.",
        "Las cuentas suben hacia el pivote: ^P{from}^ comunica a P{to} *{smaller} por debajo y {larger} por encima*, contando su propia clave."
    )
}

fn hand_down_places(frame: &Frame, lang: Lang) -> String {
    let (_, to) = first_route(frame.step);
    let (smaller, larger) = numbers_sent(frame.step);
    let key = frame.held_after(to);
    let place = frame.after.get(Register::Rank, to).number();
    say!(
        lang,
        "Free positions come down: ^P{to}^ is offered {smaller} for a smaller key and {larger} for a larger, and takes *{place} for its {key}*.",
        "Bajan las posiciones libres: a ^P{to}^ se le ofrece la {smaller} para una clave menor y la {larger} para una mayor, y toma *la {place} para su {key}*."
    )
}

fn move_keys(frame: &Frame, lang: Lang) -> String {
    let (from, _) = first_route(frame.step);

    // The move clears the counts and splits the segment, so both are read from before it.
    let segment = frame.before.get(Register::Segment, from);
    let (first, _) = segment.span().unwrap_or_default();
    let smaller_keys = frame.before.get(Register::Counts, first).at(SMALLER);

    let place = first + smaller_keys as usize;
    let pivot = frame.held_after(place);

    if frame.step.messages.is_empty() {
        return say!(
            lang,
            "^Every key is at its position already^: the pivot *{pivot} stays on P{place}* for good.",
            "^Cada clave está ya en su posición^: el pivote *{pivot} se queda en P{place}* para siempre."
        );
    }
    let messages = messages_sent(frame, lang);
    say!(
        lang,
        "^Keys move to their positions^, in {messages}: the pivot *{pivot} is on P{place}* for good, between its two parts.",
        "^Las claves van a sus posiciones^, en {messages}: el pivote *{pivot} queda en P{place}* para siempre, entre sus dos partes."
    )
}
