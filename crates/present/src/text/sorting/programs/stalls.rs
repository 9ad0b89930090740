//! The two ways in which a program fails to end: it waits for ever, or it runs for ever.

use lockstep_sorting::run::Run;
use lockstep_sorting::step::{Line, Need, Wait};
use lockstep_sorting::verdict::Resource;

use crate::text::sorting::wording::{PROCESSORS, and_list};
use crate::text::{Lang, Phrase, number};

const MOST_WAITS_TOLD: usize = 2;
const MOST_LINES_LISTED: usize = 4;

pub fn wait_clause(wait: &Wait, lang: Lang) -> String {
    let label = wait.processor;
    let line = wait.line + 1;
    let need = match wait.need {
        Need::SendTo(to) => say!(lang, "to send to P{to}", "para enviar a P{to}"),
        Need::ReceiveFrom(from) => say!(lang, "to receive from P{from}", "para recibir de P{from}"),
        Need::ExchangeWith(other) => say!(
            lang,
            "to exchange with P{other}",
            "para intercambiar con P{other}"
        ),
        Need::Barrier => say!(lang, "at a barrier", "en una barrera"),
    };
    say!(
        lang,
        "^P{label}^ waits in line {line} {need}",
        "^P{label}^ espera en la línea {line} {need}"
    )
}

/// What happened, and what to learn from it.
pub(super) fn deadlock(cycle: &[usize], run: &Run, lang: Lang) -> (String, Phrase) {
    let waits = run.steps.last().map_or(&[][..], |step| &step.waits);
    let wait_of = |label: usize| waits.iter().find(|wait| wait.processor == label);
    let in_cycle: Vec<_> = cycle.iter().filter_map(|&label| wait_of(label)).collect();
    if in_cycle.is_empty() {
        return abandoned(waits, lang);
    }

    let told: Vec<_> = in_cycle
        .iter()
        .take(MOST_WAITS_TOLD)
        .map(|wait| wait_clause(wait, lang))
        .collect();
    let told = and_list(&told, MOST_WAITS_TOLD, lang);
    let happened = match cycle.len() {
        ..=MOST_WAITS_TOLD => format!("{told}."),
        length => say!(
            lang,
            "{told}, and so on round a *cycle of {length}*.",
            "{told}, y así en un *ciclo de {length}*."
        ),
    };

    let all = |test: fn(Need) -> bool| in_cycle.iter().all(|wait| test(wait.need));
    let advice = if all(|need| matches!(need, Need::SendTo(_))) {
        Phrase(
            "A `send` waits until its receiver is receiving, as MPI_Ssend does, so they cannot all send first. Let one receive first, or use `exchange` or `send_receive`.",
            "Un `send` espera a que su destino esté recibiendo, como MPI_Ssend, así que no pueden enviar todos primero. Haz que uno reciba antes, o usa `exchange` o `send_receive`.",
        )
    } else if all(|need| matches!(need, Need::ReceiveFrom(_))) {
        Phrase(
            "They all receive first, so nobody sends. Let one send first, or use `exchange` or `send_receive`.",
            "Todos reciben primero, así que nadie envía. Haz que uno envíe antes, o usa `exchange` o `send_receive`.",
        )
    } else if !all(|need| need != Need::Barrier) {
        Phrase(
            "A barrier waits for everyone, so no message can pass from one side of it to the other. Put both ends of each message on one side.",
            "Una barrera espera a todos, así que ningún mensaje puede cruzarla. Pon los dos extremos de cada mensaje al mismo lado.",
        )
    } else {
        Phrase(
            "Partners have to name each other at the same time. Work out whom each one names, and see where they disagree.",
            "Los dos de una pareja deben nombrarse a la vez. Calcula a quién nombra cada uno y mira dónde discrepan.",
        )
    };
    (happened, advice)
}

/// Someone waits for a processor that has ended.
fn abandoned(waits: &[Wait], lang: Lang) -> (String, Phrase) {
    let has_ended = |label: usize| waits.iter().all(|wait| wait.processor != label);
    let left_waiting = waits
        .iter()
        .find(|wait| wait.need.partner().is_some_and(has_ended));
    let clause = left_waiting
        .map(|wait| wait_clause(wait, lang))
        .unwrap_or_default();
    let stuck = PROCESSORS.counted(waits.len(), lang);

    let happened = say!(
        lang,
        "{clause}, which *has ended*. That leaves {stuck} stuck.",
        "{clause}, que *ya terminó*. Eso bloquea a {stuck}."
    );
    let advice = Phrase(
        "Every send needs one receive, and every compare-split a partner that makes one too. See why the partner skipped its half.",
        "Cada envío necesita una recepción, y cada comparación-división una pareja que también la haga. Mira por qué la pareja se saltó su parte.",
    );
    (happened, advice)
}

/// "line 4", "lines 4 to 9" or "lines 4, 7 and 12".
fn lines_named(lines: &[Line], lang: Lang) -> String {
    let numbers: Vec<_> = lines.iter().map(|line| (line + 1).to_string()).collect();
    match &numbers[..] {
        [only] => say!(lang, "line {only}", "la línea {only}"),
        [first, .., last] if numbers.len() > MOST_LINES_LISTED => say!(
            lang,
            "lines {first} to {last}",
            "las líneas {first} a {last}"
        ),
        _ => {
            let listed = and_list(&numbers, MOST_LINES_LISTED, lang);
            say!(lang, "lines {listed}", "las líneas {listed}")
        }
    }
}

pub(super) fn endless(
    resource: Resource,
    limit: u64,
    lines: &[Line],
    lang: Lang,
) -> (String, Phrase) {
    let limit = number::count(limit, lang);
    let passed = match resource {
        Resource::Instructions => say!(lang, "{limit} instructions", "{limit} instrucciones"),
        Resource::Steps => say!(lang, "{limit} steps", "{limit} pasos"),
        Resource::Calls => say!(
            lang,
            "{limit} calls inside one another",
            "{limit} llamadas anidadas"
        ),
        Resource::Memory => say!(
            lang,
            "{limit} words of memory",
            "{limit} palabras de memoria"
        ),
        Resource::Record => say!(
            lang,
            "{limit} words of recorded steps",
            "{limit} palabras de pasos registrados"
        ),
        Resource::Nesting => say!(
            lang,
            "{limit} lists inside one another",
            "{limit} listas anidadas"
        ),
        Resource::Block => say!(
            lang,
            "{limit} keys in one block",
            "{limit} claves en un bloque"
        ),
        Resource::Processors => say!(
            lang,
            "{limit} processors in one step",
            "{limit} procesadores en un paso"
        ),
    };
    let lines = lines_named(lines, lang);
    let happened = say!(
        lang,
        "It was stopped at its limit of *{passed}*, while running ^{lines}^.",
        "Se detuvo en su límite de *{passed}*, mientras ejecutaba ^{lines}^."
    );

    let advice = match resource {
        Resource::Instructions | Resource::Steps | Resource::Record => Phrase(
            "A loop ends only if something in it changes what it tests. If it is only slow, try fewer keys.",
            "Un bucle solo acaba si algo en él cambia lo que comprueba. Si solo es lento, prueba con menos claves.",
        ),
        Resource::Calls => Phrase(
            "A recursion ends only if every call gets a smaller problem. Look for a call with the same arguments as its caller.",
            "Una recursión solo acaba si cada llamada recibe un problema menor. Busca una llamada con los mismos argumentos que la anterior.",
        ),
        Resource::Memory | Resource::Nesting | Resource::Block => Phrase(
            "Look for a list that keeps growing, or that is joined to itself.",
            "Busca una lista que no deje de crecer, o que se una consigo misma.",
        ),
        Resource::Processors => Phrase(
            "Use fewer keys, or fewer indices in the `for each`.",
            "Usa menos claves, o menos índices en el `para cada`.",
        ),
    };
    (happened, advice)
}
