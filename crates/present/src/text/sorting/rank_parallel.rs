//! Ranking on a PRAM: enumeration sort, and rank sort on n and on n(n − 1) processors.

use lockstep_sorting::algorithms::{enumeration, rank_n, rank_n2};
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::{Addition, Options};
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Line;

use super::rank::verdict;
use super::script::{EVERY_LINE, Script};
use super::wording::{FrameWords, and_list};
use crate::text::{Lang, Phrase};

const MOST_VALUES_LISTED: usize = 8;

pub(crate) const ENUMERATION: Script = Script {
    name: Phrase("Enumeration", "Enumeración"),
    variant: Phrase("CRCW PRAM", "PRAM CRCW"),
    brief_time: Phrase("O(1)", "O(1)"),
    time: Phrase("O(1)", "O(1)"),
    idea: Phrase(
        "n² processors make every comparison at once. Those of column j that find a key before A[j] write 1 to C[j], and the memory adds the writes up: that is the rank.",
        "n² procesadores hacen todas las comparaciones a la vez. Los de la columna j que hallan una clave anterior a A[j] escriben 1 en C[j], y la memoria suma las escrituras: ese es el rango.",
    ),
    cost: Phrase(
        "Not cost-optimal: constant time, at a cost of O(n²).",
        "No es de coste óptimo: tiempo constante, con un coste O(n²).",
    ),
    fails: Phrase(
        "It needs a memory that adds n writes in one step. Without one, the adding takes log n steps, as in rank sort.",
        "Necesita una memoria que sume n escrituras en un paso. Sin ella, la suma lleva log n pasos, como en la ordenación por rangos.",
    ),
    slip: Some(Phrase(
        "It is based on comparison: it makes n² of them. The sum rule is what gives O(1).",
        "Sí se basa en comparaciones: hace n². Lo que da O(1) es la regla de la suma.",
    )),
    pseudocode: Phrase(
        "P(0,j): C[j] := 0\neach P(i,j):\n  if (A[i], i) < (A[j], j) then\n    write 1 to C[j]\nP(0,j): A[C[j]] := A[j]",
        "P(0,j): C[j] := 0\ncada P(i,j):\n  si (A[i], i) < (A[j], j) entonces\n    escribir 1 en C[j]\nP(0,j): A[C[j]] := A[j]",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        enumeration::CLEAR => say!(lang, "Clear", "Poner a cero"),
        enumeration::COMPARE => say!(lang, "Compare and sum", "Comparar y sumar"),
        _ => place_phase(lang),
    },
    narrate: narrate_enumeration,
};

fn narrate_enumeration(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        enumeration::CLEAR => say!(
            lang,
            "The first row of processors ^sets every counter `C[j]` to 0^, as a column in which nobody writes must read *0*.",
            "La primera fila de procesadores ^pone a 0 cada contador `C[j]`^, pues una columna en la que nadie escriba debe valer *0*."
        ),
        enumeration::COMPARE => {
            let made = frame.comparisons_made(lang);
            let key = frame.held_before(0);
            let rank = count_of_first_key(frame);
            say!(
                lang,
                "^{made} at once^, and the memory sums the 1s of each column: `C[0]` = *{rank}*, the number of keys before {key}.",
                "^{made} a la vez^, y la memoria suma los unos de cada columna: `C[0]` = *{rank}*, el número de claves anteriores a {key}."
            )
        }
        _ => place(frame, lang),
    }
}

/// The sentences here all follow the key in `A[0]`.
fn count_of_first_key(frame: &Frame) -> i64 {
    frame.after.get(Register::Rank, 0).number()
}

fn place_phase(lang: Lang) -> String {
    say!(lang, "Place", "Colocar")
}

fn place(frame: &Frame, lang: Lang) -> String {
    let key = frame.held_before(0);
    let rank = count_of_first_key(frame);
    say!(
        lang,
        "No two ranks are equal, so ^all keys are written in place at once^: *{key} goes to `A[{rank}]`*.",
        "No hay dos rangos iguales, así que ^todas las claves se colocan a la vez^: *{key} va a `A[{rank}]`*."
    )
}

pub(crate) const ON_N: Script = Script {
    name: Phrase("Rank sort", "Rangos"),
    variant: Phrase("PRAM, p = n", "PRAM, p = n"),
    brief_time: Phrase("O(n)", "O(n)"),
    time: Phrase("O(n)", "O(n)"),
    idea: Phrase(
        "Ranks do not depend on each other, so each of n processors counts one. Each starts at the key after its own and has its own counter, so no two ever write to one cell.",
        "Los rangos no dependen unos de otros, así que cada uno de n procesadores cuenta uno. Cada cual empieza por la clave siguiente a la suya y tiene su propio contador, y nunca escriben dos en la misma celda.",
    ),
    cost: Phrase(
        "Not cost-optimal: the cost is O(n²), and the speed-up over a good sequential sort only O(log n).",
        "No es de coste óptimo: el coste es O(n²), y la aceleración frente a una buena ordenación secuencial, solo O(log n).",
    ),
    fails: Phrase(
        "Every processor reads every key, which is cheap only with shared memory.",
        "Cada procesador lee todas las claves, lo que solo es barato con memoria compartida.",
    ),
    slip: Some(Phrase(
        "Ranks start at 0. Written into an array that starts at 1, the smallest key is lost.",
        "Los rangos empiezan en 0. Si se escriben en un vector que empieza en 1, se pierde la clave menor.",
    )),
    pseudocode: Phrase(
        "for k := 1 to n − 1 do\n  i := (j + k) mod n\n  if (A[i], i) < (A[j], j) then\n    C[j] := C[j] + 1\nA[C[j]] := A[j]",
        "para k := 1 hasta n − 1 hacer\n  i := (j + k) mod n\n  si (A[i], i) < (A[j], j) entonces\n    C[j] := C[j] + 1\nA[C[j]] := A[j]",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        rank_n::PLACE => place_phase(lang),
        _ => say!(lang, "Count", "Contar"),
    },
    narrate: narrate_on_n,
};

fn narrate_on_n(frame: &Frame, lang: Lang) -> String {
    if frame.step.line == rank_n::PLACE {
        return place(frame, lang);
    }

    let k = frame.step.value_of(rank_n::K);
    let (other, key, is_before) = frame.compared();
    let count = count_of_first_key(frame);
    let verdict = verdict(&other, &key, is_before, count, lang);
    say!(
        lang,
        "Each Pj compares its key with ^`A[(j + {k}) mod n]`^; on P0, {verdict}.",
        "Cada Pj compara su clave con ^`A[(j + {k}) mod n]`^; en P0, {verdict}."
    )
}

pub(crate) const ON_N_SQUARED: Script = Script {
    variant: Phrase("PRAM, p ≈ n²", "PRAM, p ≈ n²"),
    brief_time: Phrase("O(log n)", "O(log n)"),
    time: Phrase(
        "O(log n) with the adder tree; O(n) with one counter",
        "O(log n) con el árbol de sumas; O(n) con un solo contador",
    ),
    idea: Phrase(
        "n − 1 processors for each key make all the comparisons in one step. Writes are exclusive, so each key's 1s are then added in pairs, up a tree.",
        "n − 1 procesadores por clave hacen todas las comparaciones en un paso. La escritura es exclusiva, así que los unos de cada clave se suman después por parejas, en un árbol.",
    ),
    cost: Phrase(
        "Not cost-optimal: the cost is O(n² log n).",
        "No es de coste óptimo: el coste es O(n² log n).",
    ),
    fails: Phrase(
        "With one shared counter for each key, the processors must take turns, and it is no faster than with n of them.",
        "Con un solo contador compartido por clave, los procesadores deben turnarse, y no es más rápido que con n.",
    ),
    slip: None,
    pseudocode: Phrase(
        "each P(i,j), i ≠ j:\n  T[i,j] := (A[i], i) < (A[j], j)\nfor l := 1 to ⌈log(n − 1)⌉ do\n  add column j's sums in pairs\nfor k := 0 to n − 2 do\n  the k-th alone adds to C[j]\nA[C[j]] := A[j]",
        "cada P(i,j), i ≠ j:\n  T[i,j] := (A[i], i) < (A[j], j)\npara l := 1 hasta ⌈log(n − 1)⌉ hacer\n  sumar por parejas la columna j\npara k := 0 hasta n − 2 hacer\n  solo el k-ésimo suma a C[j]\nA[C[j]] := A[j]",
    ),
    shows_line: shows_chosen_addition,
    phase: |step, lang| match step.line {
        rank_n2::COMPARE => say!(lang, "Compare", "Comparar"),
        rank_n2::PLACE => place_phase(lang),
        _ => say!(lang, "Add", "Sumar"),
    },
    narrate: narrate_n_squared,
    ..ON_N
};

/// The pseudocode has a loop for each way of adding: a line for its head, and one for its body.
fn shows_chosen_addition(line: Line, options: &Options) -> bool {
    let unused_body = match options.add {
        Addition::Tree => rank_n2::ADD_IN_TURN,
        Addition::Serial => rank_n2::ADD_PAIRS,
    };
    let unused_head = unused_body - 1;
    line != unused_head && line != unused_body
}

fn narrate_n_squared(frame: &Frame, lang: Lang) -> String {
    let key = frame.held_before(0);
    let values = written_in_first_column(frame, lang);
    let busy = frame.step.activities.len();
    let p = frame.run.topology.processors;

    match frame.step.line {
        rank_n2::COMPARE => say!(
            lang,
            "^All {p} comparisons happen at once^, each writing to a cell of its own: the column of {key} reads *{values}*.",
            "^Las {p} comparaciones ocurren a la vez^, cada una con su propia celda: en la columna de {key} queda *{values}*."
        ),
        rank_n2::ADD_PAIRS => say!(
            lang,
            "Every column ^adds its numbers in pairs^, halving them: for {key} that leaves *{values}*; {busy} of {p} processors work.",
            "Cada columna ^suma sus números por parejas^ y los reduce a la mitad: para {key} queda *{values}*; trabajan {busy} de {p} procesadores."
        ),
        rank_n2::ADD_IN_TURN => say!(
            lang,
            "^Only one processor may write to a counter^, so {busy} of {p} work while the rest wait: the count for {key} is *{values}*.",
            "^Solo un procesador puede escribir en cada contador^, así que trabajan {busy} de {p} y el resto espera: la cuenta de {key} es *{values}*."
        ),
        _ => place(frame, lang),
    }
}

/// The numbers that the step writes to the adder tree or the counter of `A[0]`, as a list.
fn written_in_first_column(frame: &Frame, lang: Lang) -> String {
    let n = frame.run.input.len();
    let writes = &frame.step.writes;
    let values: Vec<_> = writes
        .iter()
        .filter(|write| write.index % n == 0)
        .map(|write| write.value.number().to_string())
        .collect();
    and_list(&values, MOST_VALUES_LISTED, lang)
}
