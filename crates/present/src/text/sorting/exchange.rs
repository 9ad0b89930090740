//! Compare-exchange and compare-split.

use lockstep_sorting::algorithms::compare_split::{EXCHANGE, HAND_OVER, SORT};
use lockstep_sorting::options::{Options, Sides};
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Line;

use super::script::Script;
use super::shared_steps::{local_sort, local_sort_phase};
use super::wording::FrameWords;
use crate::text::{Lang, Phrase};

pub(crate) const COMPARE_SPLIT: Script = Script {
    name: Phrase("Compare-split", "Comparación-división"),
    variant: Phrase("Two blocks", "Dos bloques"),
    brief_time: Phrase("O(n/p)", "O(n/p)"),
    time: Phrase(
        "O(n/p), once the blocks are sorted",
        "O(n/p), con los bloques ya ordenados",
    ),
    idea: Phrase(
        "Compare-exchange for whole blocks. Two sorted blocks are merged; one processor keeps the low half and the other the high half.",
        "La comparación-intercambio con bloques enteros. Se mezclan dos bloques ordenados; un procesador se queda con la mitad baja y el otro con la alta.",
    ),
    cost: Phrase(
        "Cost-optimal on its two processors: the local sorts dominate. One start-up ts is shared by n/p keys.",
        "Es de coste óptimo en sus dos procesadores: domina la ordenación local. Un solo arranque ts se reparte entre n/p claves.",
    ),
    fails: Phrase(
        "The merge needs sorted blocks, and sorting networks need them equal in size, so a short block is padded with ∞.",
        "La mezcla exige bloques ordenados, y las redes de ordenación los exigen del mismo tamaño; por eso un bloque corto se rellena con ∞.",
    ),
    slip: None,
    pseudocode: Phrase(
        "sort my block\nsend my block to my partner\nif I am P0 then keep the low half\nelse keep the high half\nP0: send my block to P1\nP1: merge the two blocks\nP1: send the low half back",
        "ordenar mi bloque\nenviar mi bloque a mi pareja\nsi soy P0 entonces conservar la mitad baja\nsi no conservar la mitad alta\nP0: enviar mi bloque a P1\nP1: mezclar los dos bloques\nP1: devolver la mitad baja",
    ),
    shows_line,
    phase: |step, lang| match step.line {
        SORT => local_sort_phase(lang),
        EXCHANGE => say!(lang, "Exchange", "Intercambio"),
        HAND_OVER => say!(lang, "Send", "Envío"),
        _ => say!(lang, "Return", "Devolución"),
    },
    narrate,
};

pub(crate) const COMPARE_EXCHANGE: Script = Script {
    name: Phrase("Compare-exchange", "Comparación-intercambio"),
    variant: Phrase("Two keys", "Dos claves"),
    brief_time: Phrase("O(1)", "O(1)"),
    time: Phrase("O(1)", "O(1)"),
    idea: Phrase(
        "The step that parallel sorts are built from. Two processors hold one key each; afterwards P0 has the smaller and P1 the larger.",
        "El paso con el que se construyen las ordenaciones paralelas. Dos procesadores tienen una clave cada uno; al final P0 tiene la menor y P1 la mayor.",
    ),
    cost: Phrase(
        "One round if both compare, two if only P1 does. Not a saving in itself: a message costs far more than the one comparison.",
        "Una ronda si comparan ambos, dos si solo compara P1. No ahorra nada por sí solo: un mensaje cuesta mucho más que la única comparación.",
    ),
    fails: Phrase(
        "When both compare, both must reach the same answer, or one key is kept twice and the other is lost.",
        "Si comparan ambos, los dos deben llegar al mismo resultado; si no, una clave se duplica y la otra se pierde.",
    ),
    pseudocode: Phrase(
        "\nsend my key to my partner\nif I am P0 then keep the minimum\nelse keep the maximum\nP0: send my key to P1\nP1: compare the two keys\nP1: send the minimum back",
        "\nenviar mi clave a mi pareja\nsi soy P0 entonces conservar el mínimo\nsi no conservar el máximo\nP0: enviar mi clave a P1\nP1: comparar las dos claves\nP1: devolver el mínimo",
    ),
    // One key needs no sorting. Its line stays, blank, so that the others keep their numbers.
    shows_line: |line, options| line != SORT && shows_line(line, options),
    ..COMPARE_SPLIT
};

/// The pseudocode has both variants, the one-sided one last.
fn shows_line(line: Line, options: &Options) -> bool {
    match options.sides {
        Sides::Both => line < HAND_OVER,
        Sides::One => line == SORT || line >= HAND_OVER,
    }
}

fn narrate(frame: &Frame, lang: Lang) -> String {
    let low = frame.held_after(0);
    let high = frame.held_after(1);

    match frame.step.line {
        SORT => local_sort(frame, lang),
        EXCHANGE => say!(
            lang,
            "^Both send and both compare^, so one round is enough: P0 keeps *{low}* and P1 keeps *{high}*.",
            "^Ambos envían y ambos comparan^, así que basta una ronda: P0 se queda con *{low}* y P1 con *{high}*."
        ),
        HAND_OVER => {
            let sent = frame.held_before(0);
            let made = frame.comparisons_made(lang);
            say!(
                lang,
                "P0 sends {sent} and waits, while ^P1 alone compares^ and gets *{high}* in {made}.",
                "P0 envía {sent} y espera, mientras ^solo P1 compara^ y obtiene *{high}* con {made}."
            )
        }
        _ => say!(
            lang,
            "A ^second round^ takes the low side, *{low}*, back to P0, and P1 keeps *{high}*.",
            "Una ^segunda ronda^ devuelve a P0 la parte baja, *{low}*, y P1 se queda con *{high}*."
        ),
    }
}
