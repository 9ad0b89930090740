//! Sequential quicksort, and quicksort as a tree of tasks.

use lockstep_sorting::algorithms::quicksort::{CHOOSE, I, K, Q, R, S};
use lockstep_sorting::algorithms::quicksort_tasks::{L, PARTITION};
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::ArrayPivot;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Message;

use super::script::{EVERY_LINE, Script};
use super::wording::{FrameWords, KEYS, and_list, keys_in};
use crate::text::{Lang, Phrase};

pub(crate) const SEQUENTIAL: Script = Script {
    name: Phrase("Quicksort", "Quicksort"),
    variant: Phrase("Sequential", "Secuencial"),
    brief_time: Phrase("O(n log n) expected", "O(n log n) esperado"),
    time: Phrase(
        "O(n log n) expected, O(n²) at worst",
        "O(n log n) esperado, O(n²) en el peor caso",
    ),
    idea: Phrase(
        "One sweep gathers the keys that are at most the pivot on the left. The pivot goes between the two parts, which is its final place, and each part is sorted in the same way.",
        "Un recorrido reúne a la izquierda las claves que no superan al pivote. El pivote va entre las dos partes, que es su sitio definitivo, y cada parte se ordena del mismo modo.",
    ),
    cost: Phrase(
        "Optimal on average: about 1.39 n log n comparisons for large n.",
        "Óptimo en promedio: unas 1,39 n log n comparaciones para n grande.",
    ),
    fails: Phrase(
        "A pivot at one end of its range removes a single key. With the first key as pivot, sorted input does that every time; so do equal keys, with any pivot.",
        "Un pivote en un extremo de su intervalo elimina una sola clave. Con la primera clave como pivote, una entrada ordenada lo provoca siempre; las claves iguales también, con cualquier pivote.",
    ),
    slip: Some(Phrase(
        "The left call is on q … s − 1. Recursing on q … s never ends on 5 5.",
        "La llamada izquierda es sobre q … s − 1. Con q … s, la recursión no termina nunca con 5 5.",
    )),
    pseudocode: Phrase(
        "quicksort(q, r): if q < r then\n  choose a pivot; swap it to A[q]\n  x := A[q]; s := q\n  for i := q + 1 to r do\n    if A[i] ≤ x then\n      s := s + 1; swap A[s], A[i]\n  swap A[q], A[s]\n  quicksort(q, s − 1); quicksort(s + 1, r)",
        "quicksort(q, r): si q < r entonces\n  elegir un pivote; llevarlo a A[q]\n  x := A[q]; s := q\n  para i := q + 1 hasta r hacer\n    si A[i] ≤ x entonces\n      s := s + 1; cambiar A[s], A[i]\n  cambiar A[q], A[s]\n  quicksort(q, s − 1); quicksort(s + 1, r)",
    ),
    shows_line: |line, options| line != CHOOSE || options.array_pivot != ArrayPivot::First,
    phase: |step, _| format!("{} … {}", step.value_of(Q), step.value_of(R)),
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    let compares = !frame.step.comparisons.is_empty();
    match frame.step.line {
        CHOOSE if compares => seek_median(frame, lang),
        CHOOSE => choose_pivot(frame, lang),
        _ if compares => sweep(frame, lang),
        _ => place_pivot(frame, lang),
    }
}

fn seek_median(frame: &Frame, lang: Lang) -> String {
    let (first, second, is_less) = frame.compared();
    let sign = if is_less { "<" } else { "≥" };
    say!(
        lang,
        "To find the ^median of the first, middle and last keys^, two are compared: *{first} {sign} {second}*.",
        "Para hallar la ^mediana de la primera, la central y la última^, se comparan dos: *{first} {sign} {second}*."
    )
}

fn choose_pivot(frame: &Frame, lang: Lang) -> String {
    let q = frame.step.value_of(Q);
    let k = frame.step.value_of(K);
    let pivot = frame.held_after(q);
    say!(
        lang,
        "*{pivot}*, from `A[{k}]`, is chosen as the ^pivot^ and takes the first place, `A[{q}]`.",
        "Se elige *{pivot}*, de `A[{k}]`, como ^pivote^, y ocupa el primer puesto, `A[{q}]`."
    )
}

fn sweep(frame: &Frame, lang: Lang) -> String {
    let i = frame.step.value_of(I);
    let (pivot, key, is_larger) = frame.compared();

    if is_larger {
        say!(
            lang,
            "^`A[{i}]`^ = {key} is greater than the pivot {pivot}, so *it stays* in the high part.",
            "^`A[{i}]`^ = {key} es mayor que el pivote {pivot}, así que *se queda* en la parte alta."
        )
    } else {
        let s = frame.step.value_of(S);
        say!(
            lang,
            "{key}, from ^`A[{i}]`^, is at most the pivot {pivot}, so *the low part grows* to take it: it is now `A[{s}]`.",
            "{key}, de ^`A[{i}]`^, no supera al pivote {pivot}, así que *la parte baja crece* para acogerla: ahora es `A[{s}]`."
        )
    }
}

fn place_pivot(frame: &Frame, lang: Lang) -> String {
    let s = frame.step.value_of(S);
    let pivot = frame.held_after(s);
    say!(
        lang,
        "The sweep is over: the pivot *{pivot}* goes to ^`A[{s}]`^, between the two parts, and never moves again.",
        "Acaba el recorrido: el pivote *{pivot}* va a ^`A[{s}]`^, entre las dos partes, y ya no se mueve."
    )
}

pub(crate) const TASKS: Script = Script {
    variant: Phrase("Task tree", "Árbol de tareas"),
    brief_time: Phrase("O(n) expected", "O(n) esperado"),
    time: Phrase("O(n) expected", "O(n) esperado"),
    idea: Phrase(
        "The two parts of a partition are independent, so they go to different processors. Each busy processor partitions alone, keeps the low part, and hands the pivot and the high part to their final places.",
        "Las dos partes de una partición son independientes, así que van a procesadores distintos. Cada procesador ocupado particiona solo, conserva la parte baja y entrega el pivote y la parte alta en sus sitios definitivos.",
    ),
    cost: Phrase(
        "Not cost-optimal: n processors for O(n) time cost O(n²).",
        "No es de coste óptimo: n procesadores durante O(n) cuestan O(n²).",
    ),
    fails: Phrase(
        "The first partition takes n − 1 comparisons on P0 while all the others idle, so no choice of pivots brings the time below n.",
        "La primera partición lleva n − 1 comparaciones en P0 con todos los demás ociosos, así que ningún pivote baja el tiempo de n.",
    ),
    slip: None,
    pseudocode: Phrase(
        "while I hold more than one key do\n  partition around my first key\n  send the pivot and the high part\n  keep the low part",
        "mientras tenga más de una clave hacer\n  particionar con mi primera clave\n  enviar el pivote y la parte alta\n  conservar la parte baja",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| {
        let level = step.value_of(L);
        say!(lang, "Level {level}", "Nivel {level}")
    },
    narrate: |frame, lang| match frame.step.line {
        PARTITION => partition(frame, lang),
        _ => hand_out(frame, lang),
    },
    ..SEQUENTIAL
};

fn partition(frame: &Frame, lang: Lang) -> String {
    let label = frame.step.activities[0].processor;
    let pivot = keys_in(frame, Register::Pivot, label);
    let keys = KEYS.counted(frame.after.block(label).len(), lang);

    let busy = frame.step.activities.len();
    let p = frame.run.topology.processors;
    say!(
        lang,
        "^P{label} partitions^ its {keys} around the pivot {pivot}, alone; at this level *{busy} of {p}* processors have work.",
        "^P{label} particiona^ sus {keys} con el pivote {pivot}, en solitario; en este nivel tienen trabajo *{busy} de {p}* procesadores."
    )
}

fn hand_out(frame: &Frame, lang: Lang) -> String {
    // The pivot and the high part.
    const MOST_PARTS: usize = 2;

    let messages = &frame.step.messages;
    let from = messages[0].from;
    let describe = |message: &Message| {
        let keys = frame.names(message.payload.keys());
        format!("*{keys}* {} P{}", lang.pick("to", "a"), message.to)
    };

    // Reversed to name the pivot first, as the high part is sent before it.
    let own = messages.iter().filter(|message| message.from == from);
    let parts: Vec<_> = own.rev().map(describe).collect();
    let parts = and_list(&parts, MOST_PARTS, lang);

    let kept = frame.held_after(from);
    say!(
        lang,
        "^P{from}^ keeps {kept} and sends {parts}, as it now knows where each part begins.",
        "^P{from}^ conserva {kept} y envía {parts}, pues ya sabe dónde empieza cada parte."
    )
}
