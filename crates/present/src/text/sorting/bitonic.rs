//! Bitonic merge, and bitonic sort on the hypercube and the mesh.

use lockstep_sorting::algorithms::bitonic_hypercube::{I, J, SORT};
use lockstep_sorting::algorithms::bitonic_merge;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Step;
use lockstep_sorting::topology::Kind;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{local_sort, local_sort_phase, trades};
use super::wording::HOPS;
use crate::text::{Lang, Phrase};

pub(crate) const MERGE: Script = Script {
    name: Phrase("Bitonic merge", "Mezcla bitónica"),
    variant: Phrase("Hypercube", "Hipercubo"),
    brief_time: Phrase("O(log n)", "O(log n)"),
    time: Phrase("O(log n)", "O(log n)"),
    idea: Phrase(
        "A bitonic sequence rises and then falls, or is a cyclic shift of one that does. Comparing each key with the one half the length away leaves two bitonic halves, one wholly below the other.",
        "Una secuencia bitónica sube y luego baja, o es una rotación de una que lo hace. Comparar cada clave con la que está a media longitud deja dos mitades bitónicas, una entera por debajo de la otra.",
    ),
    cost: Phrase(
        "Cost O(n log n) with p = n. That is not optimal for this task: one processor merges a bitonic sequence in O(n).",
        "Coste O(n log n) con p = n. No es óptimo para esta tarea: un solo procesador mezcla una secuencia bitónica en O(n).",
    ),
    fails: Phrase(
        "It does not sort input that is not bitonic, so such input is refused unless you choose “Input: any”.",
        "No ordena una entrada que no sea bitónica, y por eso la rechaza salvo que elijas «Entrada: cualquiera».",
    ),
    slip: None,
    pseudocode: Phrase(
        "for j := d − 1 downto 0 do\n  swap keys across bit j\n  if bit j = 0 then keep the minimum\n  else keep the maximum",
        "para j := d − 1 bajando hasta 0 hacer\n  intercambiar claves por el bit j\n  si bit j = 0 entonces conservar el mínimo\n  si no conservar el máximo",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| {
        let length = 2 << step.value_of(bitonic_merge::J);
        say!(lang, "Split {length}", "Dividir {length}")
    },
    narrate: narrate_merge,
};

fn narrate_merge(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.value_of(bitonic_merge::J);
    let length = 2 << j;
    let trades = trades(frame, lang);

    if !frame.run.has_bitonic_input() {
        return say!(
            lang,
            "Across ^dimension {j}^, each run of {length} splits as if the input were bitonic: {trades}.",
            "Por la ^dimensión {j}^, cada tramo de {length} se divide como si la entrada fuera bitónica: {trades}."
        );
    }
    say!(
        lang,
        "Across ^dimension {j}^, each bitonic run of {length} splits into a low and a high half: {trades}.",
        "Por la ^dimensión {j}^, cada tramo bitónico de {length} se divide en una mitad baja y otra alta: {trades}."
    )
}

pub(crate) const HYPERCUBE: Script = Script {
    name: Phrase("Bitonic sort", "Ordenación bitónica"),
    brief_time: Phrase("O(log² n)", "O(log² n)"),
    time: Phrase(
        "O(log² n) for p = n; O((n/p) log(n/p)) + O((n/p) log² p) with blocks",
        "O(log² n) con p = n; O((n/p) log(n/p)) + O((n/p) log² p) con bloques",
    ),
    idea: Phrase(
        "A rising run beside a falling one is bitonic, and a bitonic merge sorts it. So runs double in length, in alternate directions, until one is left. Partners differ in one bit, so each exchange uses one link.",
        "Un tramo creciente junto a otro decreciente es bitónico, y una mezcla bitónica lo ordena. Así los tramos duplican su longitud, en sentidos alternos, hasta que queda uno. Las parejas difieren en un bit, de modo que cada intercambio usa un enlace.",
    ),
    cost: Phrase(
        "Not cost-optimal with p = n, where the cost is O(n log² n). With blocks it is, while log² p = O(log n).",
        "No es de coste óptimo con p = n, donde el coste es O(n log² n). Con bloques lo es mientras log² p = O(log n).",
    ),
    fails: Phrase(
        "It never looks at the keys to decide what to do: sorted input takes the same d(d + 1)/2 rounds as any other.",
        "Nunca mira las claves para decidir qué hacer: una entrada ordenada tarda las mismas d(d + 1)/2 rondas que cualquier otra.",
    ),
    pseudocode: Phrase(
        "sort my block\nfor i := 0 to d − 1 do\n  for j := i downto 0 do\n    if bit(i + 1) ≠ bit(j)\n      then compare_split_max(j)\n      else compare_split_min(j)",
        "ordenar mi bloque\npara i := 0 hasta d − 1 hacer\n  para j := i bajando hasta 0 hacer\n    si bit(i + 1) ≠ bit(j)\n      entonces compara_divide_máx(j)\n      si no compara_divide_mín(j)",
    ),
    phase: |step, lang| match step.line {
        SORT => local_sort_phase(lang),
        _ => {
            let length = run_length(step);
            say!(lang, "Runs of {length}", "Tramos de {length}")
        }
    },
    narrate,
    ..MERGE
};

pub(crate) const MESH: Script = Script {
    variant: Phrase("Mesh", "Malla"),
    brief_time: Phrase("O(√n)", "O(√n)"),
    time: Phrase(
        "O(log² n) + O(√n) for p = n in shuffled order; O(√n log n) in the others",
        "O(log² n) + O(√n) con p = n en orden entrelazado; O(√n log n) en los demás",
    ),
    idea: Phrase(
        "The hypercube's rounds, with its wires laid on a mesh. Partners are no longer neighbours, so messages take several hops. Shuffled order keeps the low bits, which are used most, closest together.",
        "Las rondas del hipercubo, con sus cables tendidos sobre una malla. Las parejas ya no son vecinas y los mensajes dan varios saltos. El orden entrelazado deja más cerca los bits bajos, que son los más usados.",
    ),
    cost: Phrase(
        "Not cost-optimal with p = n, where the cost is O(n√n); yet no sort on a mesh beats √n, the way from corner to corner. With large enough blocks it is.",
        "No es de coste óptimo con p = n, donde el coste es O(n√n); pero ninguna ordenación en malla baja de √n, la distancia entre esquinas. Con bloques bastante grandes sí lo es.",
    ),
    fails: Phrase(
        "A poor layout pays in hops: on 4 × 4, 13 shuffled, 14 row-major and 20 as a snake, against the hypercube's 10.",
        "Una mala disposición se paga en saltos: en 4 × 4, 13 con orden entrelazado, 14 por filas y 20 en serpiente, frente a los 10 del hipercubo.",
    ),
    ..HYPERCUBE
};

/// The length of the sorted runs that the step's stage builds.
fn run_length(step: &Step) -> usize {
    2 << step.value_of(I)
}

fn narrate(frame: &Frame, lang: Lang) -> String {
    if frame.step.line == SORT {
        local_sort(frame, lang)
    } else if frame.run.topology.kind == Kind::Hypercube {
        round_on_cube(frame, lang)
    } else {
        round_on_mesh(frame, lang)
    }
}

fn round_on_cube(frame: &Frame, lang: Lang) -> String {
    let length = run_length(frame.step);
    let runs = if length == frame.run.topology.processors {
        say!(lang, "one sorted run", "un solo tramo ordenado")
    } else {
        say!(
            lang,
            "rising and falling runs of {length}",
            "tramos crecientes y decrecientes de {length}"
        )
    };

    let j = frame.step.value_of(J);
    let trades = trades(frame, lang);
    say!(
        lang,
        "Neighbours across ^dimension {j}^ compare, to build {runs}: {trades}.",
        "Los vecinos de la ^dimensión {j}^ comparan para formar {runs}: {trades}."
    )
}

fn round_on_mesh(frame: &Frame, lang: Lang) -> String {
    let longest_route = frame.step.totals.hops - frame.earlier_totals().hops;
    let hops = HOPS.counted(longest_route as usize, lang);

    let j = frame.step.value_of(J);
    let trades = trades(frame, lang);
    say!(
        lang,
        "Wires that differ in ^bit {j}^ compare, up to ^{hops}^ apart on the mesh: {trades}.",
        "Se comparan los cables que difieren en el ^bit {j}^, a ^{hops}^ como máximo en la malla: {trades}."
    )
}
