//! Bubble sort and its parallel kin, odd-even transposition and Shellsort.

use lockstep_sorting::algorithms::{bubble, odd_even, shellsort};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{local_sort, local_sort_phase, trades};
use super::wording::FrameWords;
use crate::text::{Lang, Phrase};

pub(crate) const BUBBLE: Script = Script {
    name: Phrase("Bubble sort", "Burbuja"),
    variant: Phrase("Sequential", "Secuencial"),
    brief_time: Phrase("O(n²)", "O(n²)"),
    time: Phrase("O(n²)", "O(n²)"),
    idea: Phrase(
        "Each pass swaps neighbours that are out of order, which carries the largest remaining key to the right end.",
        "Cada pasada intercambia los vecinos desordenados, lo que lleva al final la mayor clave que queda.",
    ),
    cost: Phrase(
        "Not cost-optimal: up to n(n − 1)/2 comparisons.",
        "No es de coste óptimo: hasta n(n − 1)/2 comparaciones.",
    ),
    fails: Phrase(
        "Each comparison needs the one before, so a pass cannot be shared out. A small key near the end moves left only one place a pass.",
        "Cada comparación necesita la anterior, así que una pasada no se puede repartir. Una clave pequeña cerca del final solo avanza un puesto por pasada.",
    ),
    slip: None,
    pseudocode: Phrase(
        "for i := n − 1 downto 1 do\n  swapped := false\n  for j := 0 to i − 1 do\n    if A[j] > A[j + 1] then\n      swap them; swapped := true\n  if not swapped then stop",
        "para i := n − 1 bajando hasta 1 hacer\n  cambio := falso\n  para j := 0 hasta i − 1 hacer\n    si A[j] > A[j + 1] entonces\n      intercambiarlas; cambio := cierto\n  si no hubo cambio entonces parar",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| {
        let i = step.value_of(bubble::I);
        say!(lang, "Pass to {i}", "Pasada hasta {i}")
    },
    narrate: narrate_bubble,
};

fn narrate_bubble(frame: &Frame, lang: Lang) -> String {
    // The program asks whether the right key is less than the left.
    let (right, left, swaps) = frame.compared();
    let j = frame.step.value_of(bubble::J);
    let next = j + 1;

    if swaps {
        say!(
            lang,
            "{left} is greater than {right}, so *they have swapped*: now ^`A[{j}]`^ = {right} and ^`A[{next}]`^ = {left}.",
            "{left} es mayor que {right}, así que *se han intercambiado*: ahora ^`A[{j}]`^ = {right} y ^`A[{next}]`^ = {left}."
        )
    } else {
        say!(
            lang,
            "^`A[{j}]`^ = {left} is not greater than ^`A[{next}]`^ = {right}, so *both stay*.",
            "^`A[{j}]`^ = {left} no es mayor que ^`A[{next}]`^ = {right}, así que *ambas se quedan*."
        )
    }
}

pub(crate) const ODD_EVEN: Script = Script {
    name: Phrase("Odd-even", "Par-impar"),
    variant: Phrase("Linear array", "Red lineal"),
    brief_time: Phrase("O(n)", "O(n)"),
    time: Phrase("O((n/p) log(n/p)) + O(n)", "O((n/p) log(n/p)) + O(n)"),
    idea: Phrase(
        "Bubble sort's comparisons, regrouped so that none in a phase depends on another. Odd phases pair P0 with P1, P2 with P3 and so on; even phases take the pairs in between. p phases always suffice.",
        "Las comparaciones de la burbuja, reagrupadas para que ninguna de una fase dependa de otra. Las fases impares emparejan P0 con P1, P2 con P3, etc.; las pares, las parejas intermedias. Siempre bastan p fases.",
    ),
    cost: Phrase(
        "Cost O(n²) with p = n. Cost-optimal only while p = O(log n).",
        "Coste O(n²) con p = n. Solo es de coste óptimo mientras p = O(log n).",
    ),
    fails: Phrase(
        "A key moves one processor a phase, so one that starts at the wrong end needs nearly all p of them.",
        "Una clave avanza un procesador por fase, así que la que empieza en el extremo opuesto necesita casi las p fases.",
    ),
    slip: Some(Phrase(
        "Without a guard, an end processor talks to nobody. And blocks must be equal: 10 … 1 in blocks of 3, 3, 2, 2 is still unsorted after 4 phases.",
        "Si no se comprueban los extremos, un procesador intenta comunicarse con un vecino que no existe. Y los bloques deben ser iguales: 10 … 1 en bloques de 3, 3, 2, 2 sigue desordenado tras 4 fases.",
    )),
    pseudocode: Phrase(
        "sort my block\nfor i := 1 to p do\n  partner := right if label + i is odd, or left\n  if partner exists then\n    on the left: compare_split_min\n    on the right: compare_split_max",
        "ordenar mi bloque\npara i := 1 hasta p hacer\n  pareja := der. si id + i es impar, o izq.\n  si la pareja existe entonces\n    el izquierdo: compara_divide_mín\n    el derecho: compara_divide_máx",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        odd_even::SORT => local_sort_phase(lang),
        _ if step.value_of(odd_even::I) % 2 == 1 => say!(lang, "Odd", "Impar"),
        _ => say!(lang, "Even", "Par"),
    },
    narrate: narrate_odd_even,
};

fn narrate_odd_even(frame: &Frame, lang: Lang) -> String {
    if frame.step.line == odd_even::SORT {
        return local_sort(frame, lang);
    }

    let i = frame.step.value_of(odd_even::I);
    let p = frame.run.topology.processors;
    let (left, right) = frame.step.comparators().next().unwrap_or_default();
    let trades = trades(frame, lang);
    say!(
        lang,
        "^Phase {i} of {p}^ pairs neighbours from (P{left}, P{right}) on: {trades}.",
        "La ^fase {i} de {p}^ empareja vecinos a partir de (P{left}, P{right}): {trades}."
    )
}

pub(crate) const SHELLSORT: Script = Script {
    name: Phrase("Shellsort", "Shellsort"),
    variant: Phrase("Hypercube", "Hipercubo"),
    brief_time: Phrase("O((n/p)(log n + l))", "O((n/p)(log n + l))"),
    time: Phrase(
        "O((n/p) log(n/p)) + O((n/p) log p) + O(l·n/p)",
        "O((n/p) log(n/p)) + O((n/p) log p) + O(l·n/p)",
    ),
    idea: Phrase(
        "First d long jumps between mirror positions bring keys near their places; then l pairs of odd-even phases finish. Position x lives on label x xor (x >> 1), its Gray code, so every partner is one link away.",
        "Primero, d saltos largos entre posiciones simétricas acercan las claves a su sitio; después terminan l pares de fases par-impar. La posición x vive en la etiqueta x xor (x >> 1), su código Gray, y así toda pareja está a un enlace.",
    ),
    cost: Phrase(
        "Cost-optimal while l = O(log n) and blocks are large. With p = n it is not: the votes alone take l·log p rounds.",
        "Es de coste óptimo mientras l = O(log n) y los bloques sean grandes. Con p = n no lo es: solo las votaciones llevan l·log p rondas.",
    ),
    fails: Phrase(
        "When mirror positions hold similar keys, as in 1 3 5 … 6 4 2, the first jump leaves small and large keys in both halves; l grows with p, and it is as slow as odd-even.",
        "Si las posiciones simétricas tienen claves parecidas, como en 1 3 5 … 6 4 2, el primer salto deja claves pequeñas y grandes en ambas mitades; l crece con p y es tan lento como par-impar.",
    ),
    slip: None,
    pseudocode: Phrase(
        "sort my block\nfor j := d − 1 downto 0 do\n  compare-split with my mirror\nrepeat\n  odd phase: (0,1), (2,3) …\n  even phase: (1,2), (3,4) …\nuntil no block changed",
        "ordenar mi bloque\npara j := d − 1 bajando hasta 0 hacer\n  comparar-dividir con mi simétrico\nrepetir\n  fase impar: (0,1), (2,3) …\n  fase par: (1,2), (3,4) …\nhasta que ningún bloque cambie",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        shellsort::SORT => local_sort_phase(lang),
        shellsort::MIRROR => say!(lang, "Mirrors", "Simétricos"),
        _ => {
            let l = step.value_of(shellsort::L);
            say!(lang, "Odd-even, l = {l}", "Par-impar, l = {l}")
        }
    },
    narrate: narrate_shellsort,
};

fn narrate_shellsort(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        shellsort::SORT => local_sort(frame, lang),
        shellsort::MIRROR => mirror_jump(frame, lang),
        shellsort::ODD | shellsort::EVEN => transposition_phase(frame, lang),
        _ => vote(frame, lang),
    }
}

fn mirror_jump(frame: &Frame, lang: Lang) -> String {
    let group_size = 2 << frame.step.value_of(shellsort::J);
    let trades = trades(frame, lang);
    say!(
        lang,
        "In each group of {group_size}, ^mirror positions^ compare-split: {trades}.",
        "En cada grupo de {group_size}, las ^posiciones simétricas^ comparan y dividen: {trades}."
    )
}

fn transposition_phase(frame: &Frame, lang: Lang) -> String {
    let l = frame.step.value_of(shellsort::L);
    let trades = trades(frame, lang);
    match frame.step.line {
        shellsort::ODD => say!(
            lang,
            "^Odd phase {l}^ pairs positions (0,1), (2,3) …: {trades}.",
            "La ^fase impar {l}^ empareja las posiciones (0,1), (2,3) …: {trades}."
        ),
        _ => say!(
            lang,
            "^Even phase {l}^ pairs positions (1,2), (3,4) …: {trades}.",
            "La ^fase par {l}^ empareja las posiciones (1,2), (3,4) …: {trades}."
        ),
    }
}

fn vote(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.dimension();
    let is_last_round = j + 1 == frame.run.topology.dimension();

    let flags = frame.after.row(Register::Changed);
    let knowing = flags.iter().filter(|flag| flag.number() == 1).count();

    let outcome = if !is_last_round {
        let p = frame.run.topology.processors;
        say!(
            lang,
            "so far *{knowing} of {p}* know of a change",
            "por ahora *{knowing} de {p}* han tenido noticia de un cambio"
        )
    } else if knowing == 0 {
        let l = frame.step.value_of(shellsort::L);
        say!(
            lang,
            "all learn that *nothing changed*, and stop with l = {l}",
            "todos saben que *nada cambió* y paran con l = {l}"
        )
    } else {
        say!(
            lang,
            "all learn that *something changed*, and go round again",
            "todos saben que *algo cambió* y dan otra vuelta"
        )
    };
    say!(
        lang,
        "Neighbours across ^dimension {j}^ vote on whether any block changed: {outcome}.",
        "Los vecinos de la ^dimensión {j}^ votan si algún bloque cambió: {outcome}."
    )
}
