//! Shearsort.

use lockstep_sorting::algorithms::shearsort::{K, ROWS, SORT};
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{local_sort, local_sort_phase, trades};
use crate::text::{Lang, Phrase};

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Shearsort", "Shearsort"),
    variant: Phrase("Mesh", "Malla"),
    brief_time: Phrase("O(√n log n)", "O(√n log n)"),
    time: Phrase("O(√n log n) for p = n", "O(√n log n) con p = n"),
    idea: Phrase(
        "Odd-even sorts the rows, in alternate directions, and then the columns. Each such pass halves the rows that can still be mixed, so the keys end in snake order.",
        "Par-impar ordena las filas, en sentidos alternos, y después las columnas. Cada pasada reduce a la mitad las filas que aún pueden estar mezcladas, y las claves acaban en orden de serpiente.",
    ),
    cost: Phrase(
        "Not cost-optimal with p = n, where the cost is O(n√n log n).",
        "No es de coste óptimo con p = n, donde el coste es O(n√n log n).",
    ),
    fails: Phrase(
        "If all rows are sorted the same way, rows and columns can both be in order while the sequence is not.",
        "Si todas las filas se ordenan en el mismo sentido, filas y columnas pueden estar en orden sin que lo esté la secuencia.",
    ),
    slip: None,
    pseudocode: Phrase(
        "sort my block\nfor i := 1 to ⌈log rows⌉ + 1 do\n  odd-even sort my row, snakewise\n  if i is not the last then\n    odd-even sort my column",
        "ordenar mi bloque\npara i := 1 hasta ⌈log filas⌉ + 1 hacer\n  par-impar en mi fila, en serpiente\n  si i no es la última entonces\n    par-impar en mi columna",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        SORT => local_sort_phase(lang),
        ROWS => say!(lang, "Rows", "Filas"),
        _ => say!(lang, "Columns", "Columnas"),
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    if frame.step.line == SORT {
        return local_sort(frame, lang);
    }

    let k = frame.step.value_of(K);
    let trades = trades(frame, lang);
    match frame.step.line {
        ROWS => say!(
            lang,
            "^Phase {k} along the rows^, which run in alternate directions: {trades}.",
            "^Fase {k} en las filas^, que van en sentidos alternos: {trades}."
        ),
        _ => say!(
            lang,
            "^Phase {k} down the columns^, with small keys going up: {trades}.",
            "^Fase {k} en las columnas^, donde suben las claves menores: {trades}."
        ),
    }
}
