//! Quicksort on a mesh.

use super::prelude::*;
use algorithms::quicksort_mesh::{ASSIGN, BROADCAST, COUNT, FETCH};

pub const SCRIPT: Script = Script {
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
    let step = frame.step;
    let message = step.messages.first();
    let (from, to) = message.map_or((step.activities[0].processor, 0), |sent| {
        (sent.from, sent.to)
    });
    let number = |place| message.map_or(0, |sent| sent.payload.at(place));
    match step.line {
        FETCH => {
            let (first, last) = frame
                .after
                .get(Register::Segment, from)
                .span()
                .unwrap_or_default();
            let pivot = frame.held_after(first);
            say!(
                lang,
                "The segment P{first} … P{last} takes *{pivot}* as its ^pivot^, on its first processor, the root of its tree.",
                "El segmento P{first} … P{last} toma *{pivot}* como ^pivote^, en su primer procesador, la raíz de su árbol."
            )
        }
        BROADCAST => {
            let (pivot, key) = (
                frame.names(frame.after.get(Register::Pivot, to).keys()),
                frame.held_after(to),
            );
            let is_larger = frame.after.get(Register::Side, to).number() == 1;
            let side = if is_larger {
                lang.pick("larger", "mayor")
            } else {
                lang.pick("smaller", "menor")
            };
            say!(
                lang,
                "The pivot goes down the tree: ^P{to}^ gets {pivot} from P{from}, and counts *its {key} as {side}*.",
                "El pivote baja por el árbol: ^P{to}^ recibe {pivot} de P{from} y cuenta *su {key} como {side}*."
            )
        }
        COUNT => {
            let (smaller, larger) = (number(0), number(1));
            say!(
                lang,
                "Counts climb the tree towards the pivot: ^P{from}^ reports *{smaller} smaller, {larger} larger* to P{to}, its own key included.",
                "Las cuentas suben hacia el pivote: ^P{from}^ comunica a P{to} *{smaller} por debajo y {larger} por encima*, contando su propia clave."
            )
        }
        ASSIGN => {
            let (smaller, larger, key) = (number(0), number(1), frame.held_after(to));
            let place = frame.after.get(Register::Rank, to).number();
            say!(
                lang,
                "Free positions come down: ^P{to}^ is offered {smaller} for a smaller key and {larger} for a larger, and takes *{place} for its {key}*.",
                "Bajan las posiciones libres: a ^P{to}^ se le ofrece la {smaller} para una clave menor y la {larger} para una mayor, y toma *la {place} para su {key}*."
            )
        }
        _ => {
            let (first, _) = frame
                .before
                .get(Register::Segment, from)
                .span()
                .unwrap_or_default();
            let place = first + frame.before.get(Register::Counts, first).at(0) as usize;
            let (pivot, moved) = (
                frame.held_after(place),
                MESSAGES.count(step.messages.len(), lang),
            );
            say!(
                lang,
                "^Keys move to their positions^, in {moved}: the pivot *{pivot} is on P{place}* for good, between its two parts.",
                "^Las claves van a sus posiciones^, en {moved}: el pivote *{pivot} queda en P{place}* para siempre, entre sus dos partes."
            )
        }
    }
}
