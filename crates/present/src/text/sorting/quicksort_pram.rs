//! Quicksort on a PRAM.

use lockstep_sorting::algorithms::quicksort_pram::{COMPARE, RANKS, ROOT, SIZES};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Write;

use super::script::{EVERY_LINE, Script};
use super::wording::{FrameWords, WRITES, processor_list, register_text};
use crate::text::{Lang, Phrase};

const MOST_WRITERS_LISTED: usize = 4;

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Quicksort", "Quicksort"),
    variant: Phrase("CRCW PRAM", "PRAM CRCW"),
    brief_time: Phrase("O(log n) expected", "O(log n) esperado"),
    time: Phrase("O(log n) expected", "O(log n) esperado"),
    idea: Phrase(
        "No key moves until the end. Each processor compares its key with its parent's and writes to that parent's left or right child; whoever wins the write is the next pivot. The tree that grows is the sorted order.",
        "Ninguna clave se mueve hasta el final. Cada procesador compara su clave con la de su padre y escribe en el hijo izquierdo o derecho de este; quien gana la escritura es el siguiente pivote. El árbol que crece da el orden.",
    ),
    cost: Phrase(
        "Cost-optimal: n processors for O(log n) expected time. It is the only sort here that is so with p = n.",
        "Es de coste óptimo: n procesadores durante O(log n) esperado. Es la única ordenación de aquí que lo es con p = n.",
    ),
    fails: Phrase(
        "If the smallest key keeps winning, the tree is a chain n deep. And no real memory settles n writes to one cell in one step.",
        "Si siempre gana la clave menor, el árbol es una cadena de profundidad n. Y ninguna memoria real resuelve n escrituras en una celda en un solo paso.",
    ),
    slip: None,
    pseudocode: Phrase(
        "root := i\nwhile my last write lost do\n  q := parent[i] := the winner\n  if (A[i], i) < (A[q], q)\n    then leftchild[q] := i\n    else rightchild[q] := i\nsize[i] := 1 + my children's sizes\nrank[i] := from my parent's rank\nA[rank[i]] := A[i]",
        "raíz := i\nmientras pierda mi escritura hacer\n  q := padre[i] := el ganador\n  si (A[i], i) < (A[q], q)\n    entonces hijoizq[q] := i\n    si no hijoder[q] := i\ntamaño[i] := 1 + los de mis hijos\nrango[i] := según el de mi padre\nA[rango[i]] := A[i]",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        ROOT => say!(lang, "Root", "Raíz"),
        COMPARE => say!(lang, "Build the tree", "Construir el árbol"),
        SIZES => say!(lang, "Count subtrees", "Contar subárboles"),
        RANKS => say!(lang, "Pass ranks down", "Bajar los rangos"),
        _ => say!(lang, "Place", "Colocar"),
    },
    narrate,
};

/// The cell that is written to, as the pseudocode names it.
pub fn cell_name(frame: &Frame, write: &Write, lang: Lang) -> String {
    let name = register_text(frame.run, write.register, lang);
    if write.register == Register::Root {
        name
    } else {
        format!("{name}[{}]", write.index)
    }
}

fn narrate(frame: &Frame, lang: Lang) -> String {
    if let Some(contest) = frame.step.main_contest() {
        return narrate_contest(frame, &contest, lang);
    }

    let write = &frame.step.writes[0];
    let label = write.processor;
    let value = write.value.number();
    let key = frame.name(frame.run.input[label]);
    let writes = WRITES.counted(frame.step.writes.len(), lang);

    match frame.step.line {
        SIZES => say!(
            lang,
            "^Sizes go up^ the tree, with {writes}: P{label} adds itself to its subtrees and gets *{value}*.",
            "^Los tamaños suben^ por el árbol, con {writes}: P{label} se suma a sus subárboles y obtiene *{value}*."
        ),
        RANKS => say!(
            lang,
            "^Ranks come down^, with {writes}: the sizes tell P{label} that its {key} has *rank {value}*.",
            "^Los rangos bajan^, con {writes}: los tamaños le dicen a P{label} que su {key} tiene *rango {value}*."
        ),
        _ => say!(
            lang,
            "Every processor ^writes its key at its rank^, all at once: P{label} puts *{key}* in `A[0]`.",
            "Cada procesador ^escribe su clave en su rango^, todos a la vez: P{label} pone *{key}* en `A[0]`."
        ),
    }
}

fn narrate_contest(frame: &Frame, contest: &[&Write], lang: Lang) -> String {
    let landed = contest.iter().find(|write| write.lands);
    let winner = landed.map_or(0, |write| write.processor);
    let key = frame.name(frame.run.input[winner]);
    let cell = cell_name(frame, contest[0], lang);

    if contest.len() == 1 {
        return say!(
            lang,
            "P{winner} is the only one to write to ^`{cell}`^, so *its {key} becomes a pivot* with no conflict.",
            "P{winner} es el único que escribe en ^`{cell}`^, así que *su {key} pasa a ser pivote* sin conflicto."
        );
    }

    let labels = contest.iter().map(|write| write.processor);
    let writers = processor_list(labels, MOST_WRITERS_LISTED, lang);
    say!(
        lang,
        "{writers} write to ^`{cell}`^ at the same time: *P{winner} wins*, so its {key} becomes a pivot, and whoever lost tries again one level down.",
        "{writers} escriben a la vez en ^`{cell}`^: *gana P{winner}*, su {key} pasa a ser pivote y quien pierde lo intenta un nivel más abajo."
    )
}
