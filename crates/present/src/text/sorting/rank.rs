//! Rank sort on one processor, and by messages.

use lockstep_sorting::algorithms::{rank, rank_messages};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::take_output;
use super::wording::{FrameWords, messages_sent};
use crate::text::{Lang, Phrase};

const MASTER: usize = 0;
/// The worker that the sentences follow, and name as P1.
const FIRST_WORKER: usize = 1;

pub(crate) const SEQUENTIAL: Script = Script {
    name: Phrase("Rank sort", "Rangos"),
    variant: Phrase("Sequential", "Secuencial"),
    brief_time: Phrase("O(n²)", "O(n²)"),
    time: Phrase("O(n²)", "O(n²)"),
    idea: Phrase(
        "A key's final place is the number of keys that come before it, its rank. Count them, with ties decided by index, and put the key there.",
        "El sitio final de una clave es el número de claves que la preceden, su rango. Se cuentan, desempatando por índice, y se coloca la clave ahí.",
    ),
    cost: Phrase(
        "Not cost-optimal: always n(n − 1) comparisons. But none depends on another, so it is easy to share out.",
        "No es de coste óptimo: siempre n(n − 1) comparaciones. Pero ninguna depende de otra, y es fácil repartirlas.",
    ),
    fails: Phrase(
        "It learns nothing from one comparison to save the next, so every input is its worst.",
        "No aprovecha una comparación para ahorrarse otra, así que toda entrada es su peor caso.",
    ),
    slip: Some(Phrase(
        "Counting only strictly smaller keys sends equal keys to one cell. Ties must go by index.",
        "Contar solo las claves estrictamente menores lleva las iguales a la misma celda. Hay que desempatar por índice.",
    )),
    pseudocode: Phrase(
        "for j := 0 to n − 1 do\n  for each i ≠ j do\n    if (A[i], i) < (A[j], j) then\n      C[j] := C[j] + 1\n  B[C[j]] := A[j]\nA := B",
        "para j := 0 hasta n − 1 hacer\n  para cada i ≠ j hacer\n    si (A[i], i) < (A[j], j) entonces\n      C[j] := C[j] + 1\n  B[C[j]] := A[j]\nA := B",
    ),
    shows_line: EVERY_LINE,
    phase: |step, _| match step.variable(rank::J) {
        Some(j) => format!("A[{j}]"),
        None => "A := B".into(),
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    if frame.step.line == rank::FINISH {
        return take_output(frame, lang);
    }

    let j = frame.step.value_of(rank::J);
    let key = frame.held_before(j);
    let count = frame.after.get(Register::Rank, j).number();

    match frame.step.line {
        rank::COMPARE => {
            let (other, _, is_before) = frame.compared();
            let verdict = verdict(&other, &key, is_before, count, lang);
            say!(
                lang,
                "To rank ^`A[{j}]`^: {verdict}.",
                "Para el rango de ^`A[{j}]`^: {verdict}."
            )
        }
        _ => say!(
            lang,
            "{key} has been compared with all the others and has *rank {count}*, so it goes to ^`B[{count}]`^.",
            "{key} se ha comparado con todas las demás y tiene *rango {count}*, así que va a ^`B[{count}]`^."
        ),
    }
}

/// What one comparison does to the count of `key`, as the end of a sentence.
pub(super) fn verdict(other: &str, key: &str, is_before: bool, count: i64, lang: Lang) -> String {
    if is_before {
        say!(
            lang,
            "{other} comes before {key}, so *the count rises to {count}*",
            "{other} precede a {key}, así que *la cuenta sube a {count}*"
        )
    } else {
        say!(
            lang,
            "{other} does not come before {key}, so *the count stays at {count}*",
            "{other} no precede a {key}, así que *la cuenta sigue en {count}*"
        )
    }
}

pub(crate) const MESSAGE_PASSING: Script = Script {
    variant: Phrase("Master and workers", "Maestro y trabajadores"),
    brief_time: Phrase("O(n²) at the master", "O(n²) en el maestro"),
    time: Phrase(
        "O(n²/p) comparisons on each worker, but O(n²) messages at the master",
        "O(n²/p) comparaciones en cada trabajador, pero O(n²) mensajes en el maestro",
    ),
    idea: Phrase(
        "The shared-memory program, moved to messages without rethinking it. The master holds the list; each worker ranks one key at a time, asking the master for every other key.",
        "El programa de memoria compartida, pasado a mensajes sin repensarlo. El maestro guarda la lista; cada trabajador calcula un rango cada vez y le pide al maestro todas las demás claves.",
    ),
    cost: Phrase(
        "Not cost-optimal: the cost is O(p·n²), more with every worker.",
        "No es de coste óptimo: el coste es O(p·n²), y crece con cada trabajador.",
    ),
    fails: Phrase(
        "The master sends its answers one after another, so more workers hardly shorten the run. The space-time diagram shows them waiting.",
        "El maestro envía sus respuestas una tras otra, así que más trabajadores apenas acortan la ejecución. El diagrama espacio-tiempo los muestra esperando.",
    ),
    slip: None,
    pseudocode: Phrase(
        "while keys are unranked do\n  master: give each worker a key\n  for k := 1 to n − 1 do\n    worker: ask for the next key\n    master: answer each in turn\n    worker: count it if before mine\n  worker: return the rank\nmaster: put each key at its rank",
        "mientras falten rangos hacer\n  maestro: dar una clave a cada uno\n  para k := 1 hasta n − 1 hacer\n    trabajador: pedir otra clave\n    maestro: responder por turnos\n    trabajador: contarla si precede\n  trabajador: devolver el rango\nmaestro: poner cada clave en su rango",
    ),
    phase: |step, lang| match step.variable(rank_messages::J) {
        Some(j) => say!(lang, "From A[{j}]", "Desde A[{j}]"),
        None => say!(lang, "Place", "Colocar"),
    },
    narrate: narrate_messages,
    ..SEQUENTIAL
};

fn narrate_messages(frame: &Frame, lang: Lang) -> String {
    let Some(message) = frame.step.messages.first() else {
        let keys = frame.held_after(MASTER);
        return say!(
            lang,
            "The master has every rank, and ^puts each key at its own^: *{keys}*.",
            "El maestro tiene todos los rangos y ^pone cada clave en el suyo^: *{keys}*."
        );
    };

    let messages = messages_sent(frame, lang);
    let sent = frame.names(message.payload.keys());
    let subject = frame.before.get(Register::Subject, FIRST_WORKER);
    let key = frame.names(subject.keys());

    match frame.step.line {
        rank_messages::HAND_OUT => say!(
            lang,
            "The ^master hands out keys to rank^, in {messages}: P1 gets a copy of *{sent}*.",
            "El ^maestro reparte claves^, en {messages}: P1 recibe una copia de *{sent}* para hallar su rango."
        ),
        rank_messages::ASK => {
            let cell = message.payload.number();
            say!(
                lang,
                "Workers cannot read the list, so ^each asks the master^ for a key: P1 wants *`A[{cell}]`*.",
                "Los trabajadores no pueden leer la lista, así que ^cada uno pide al maestro^ una clave: P1 quiere *`A[{cell}]`*."
            )
        }
        rank_messages::ANSWER => {
            let earlier_count = frame.before.get(Register::Rank, FIRST_WORKER).number();
            let count = frame.after.get(Register::Rank, FIRST_WORKER).number();
            let verdict = verdict(&sent, &key, count > earlier_count, count, lang);
            say!(
                lang,
                "The ^master answers in turn^, with {messages}; on P1, {verdict}.",
                "El ^maestro responde por turnos^, con {messages}; en P1, {verdict}."
            )
        }
        _ => {
            let rank = message.payload.number();
            say!(
                lang,
                "^Workers return their ranks^, in {messages}: P1 reports *rank {rank}* for {key}.",
                "^Los trabajadores devuelven sus rangos^, en {messages}: P1 comunica *rango {rank}* para {key}."
            )
        }
    }
}
