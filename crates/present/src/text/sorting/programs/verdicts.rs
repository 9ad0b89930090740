//! A verdict, told so that a student learns from it.

use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Run;
use lockstep_sorting::step::{Half, Step};
use lockstep_sorting::topology::{Kind, WriteRule};
use lockstep_sorting::verdict::{Measure, Outcome, Spending, Verdict};

use super::{slips, stalls};
use crate::text::sorting::wording::{
    KEYS, PAIRS, ROUNDS, and_list, key_name, processor_list, register_text, signed,
};
use crate::text::spans::Marked;
use crate::text::{Lang, Phrase, number};

const MOST_NAMED: usize = 4;

pub struct VerdictWords {
    pub title: &'static str,
    pub happened: Marked,
    /// Why such a thing happens, and what to try.
    pub advice: Marked,
}

impl VerdictWords {
    pub fn plain(&self) -> String {
        format!(
            "{}. {} {}",
            self.title,
            self.happened.plain(),
            self.advice.plain()
        )
    }
}

pub(super) const NOT_SORTED: Phrase = Phrase("Not sorted", "Sin ordenar");

fn title(outcome: &Outcome) -> Phrase {
    match outcome {
        Outcome::Sorted => Phrase("Sorted", "Ordenado"),
        Outcome::Finished => Phrase("Finished", "Terminado"),
        Outcome::Unsorted { .. } => NOT_SORTED,
        Outcome::KeysLost { missing, .. } if missing.is_empty() => {
            Phrase("Keys doubled", "Claves duplicadas")
        }
        Outcome::KeysLost { .. } => Phrase("Keys lost", "Claves perdidas"),
        Outcome::Deadlock { .. } => Phrase("Deadlock", "Interbloqueo"),
        Outcome::WriteConflict { .. } => Phrase("Write conflict", "Conflicto de escritura"),
        Outcome::NoSuchProcessor { .. } => Phrase("No such partner", "Esa pareja no existe"),
        Outcome::Error(_) => Phrase("Error", "Error"),
        Outcome::Endless { .. } => Phrase("It does not end", "No termina"),
        Outcome::OverBudget(_) => Phrase(
            "Right, but over budget",
            "Correcto, pero fuera de presupuesto",
        ),
    }
}

pub fn verdict_words(verdict: &Verdict, run: &Run, lang: Lang) -> VerdictWords {
    let (happened, advice) = match &verdict.outcome {
        Outcome::Sorted | Outcome::Finished => went_well(run, lang),
        Outcome::Unsorted { pairs } => unsorted(pairs, run, lang),
        Outcome::KeysLost {
            missing,
            doubled,
            last_holder,
        } => {
            let clauses = [
                lost(missing, *last_holder, verdict, run, lang),
                twice(doubled, run, lang),
            ];
            let clauses: Vec<_> = clauses.into_iter().flatten().collect();
            (clauses.join(" "), why_lost(verdict, run))
        }
        Outcome::Deadlock { cycle } => stalls::deadlock(cycle, run, lang),
        Outcome::WriteConflict { register, index } => {
            conflict(*register, *index, verdict, run, lang)
        }
        Outcome::NoSuchProcessor { partner } => no_partner(*partner, verdict, run, lang),
        Outcome::Error(slip) => {
            let culprit = culprit(verdict, run, lang);
            (
                format!("{culprit} {}.", slips::what_happened(slip, run, lang)),
                slips::advice(slip),
            )
        }
        Outcome::Endless {
            resource,
            limit,
            lines,
        } => stalls::endless(*resource, *limit, lines, lang),
        Outcome::OverBudget(spending) => over_budget(*spending, lang),
    };
    VerdictWords {
        title: title(&verdict.outcome).of(lang),
        happened: Marked(happened),
        advice: Marked(oversight(verdict, run, lang).unwrap_or_else(|| advice.of(lang).into())),
    }
}

/// Something left out, which says more about keys that are out of order than following them would.
fn oversight(verdict: &Verdict, run: &Run, lang: Lang) -> Option<String> {
    if !matches!(verdict.outcome, Outcome::Unsorted { .. }) {
        return None;
    }
    if let Some(name) = &run.written.as_ref()?.uncalled {
        return Some(say!(
            lang,
            "The procedure `{name}` is never called. Call it from a line that is not indented.",
            "Nunca se llama al procedimiento `{name}`. Llámalo desde una línea sin sangría."
        ));
    }

    let is_within_a_block = verdict.processors.len() == 1;
    let label = run.steps.iter().find_map(splits_an_unsorted_block);
    let label = label.or(verdict
        .processors
        .first()
        .copied()
        .filter(|_| is_within_a_block))?;
    Some(say!(
        lang,
        "P{label} has several keys, and its block is not in order. Compare-splits and `merge` need sorted blocks: call `sort_block()` first.",
        "P{label} tiene varias claves, y su bloque no está en orden. Las comparaciones-división y `merge` piden bloques ordenados: llama antes a `sort_block()`."
    ))
}

fn splits_an_unsorted_block(step: &Step) -> Option<usize> {
    let mut unsorted = step
        .messages
        .iter()
        .filter(|message| !message.payload.keys().is_sorted_by_key(|key| key.value));
    let is_splitting = |label| {
        step.activity(label)
            .is_some_and(|activity| activity.kept.is_some())
    };
    Some(unsorted.find(|message| is_splitting(message.from))?.from)
}

/// "In line 4, P3", to be followed by a verb.
fn culprit(verdict: &Verdict, run: &Run, lang: Lang) -> String {
    let line = verdict.line.unwrap_or(0) + 1;
    match verdict.processors.first() {
        Some(label) if run.topology.kind != Kind::Single => say!(
            lang,
            "In line {line}, ^P{label}^",
            "En la línea {line}, ^P{label}^"
        ),
        _ => say!(lang, "^Line {line}^", "^La línea {line}^"),
    }
}

fn went_well(run: &Run, lang: Lang) -> (String, Phrase) {
    let keys = KEYS.counted(run.input.len(), lang);
    let rounds = ROUNDS.counted(run.totals.rounds, lang);
    let time = number::brief(run.totals.time, lang);
    let happened = say!(
        lang,
        "With {keys}, it took *{rounds}* and a time of *{time}*.",
        "Con {keys}, tardó *{rounds}* y un tiempo de *{time}*."
    );
    let advice = Phrase(
        "That is one input. Check tries thousands.",
        "Eso es una sola entrada. Comprobar prueba miles.",
    );
    (happened, advice)
}

fn unsorted(pairs: &[(Key, Key)], run: &Run, lang: Lang) -> (String, Phrase) {
    let (larger, smaller) = pairs[0];
    let larger = key_name(run, larger);
    let smaller = key_name(run, smaller);
    let count = PAIRS.counted(pairs.len(), lang);
    let happened = say!(
        lang,
        "At the end every key is there, but ^{larger} comes before {smaller}^. Neighbours out of order: *{count}*.",
        "Al final están todas las claves, pero ^{larger} va antes que {smaller}^. Vecinas desordenadas: *{count}*."
    );

    let advice = Phrase(
        "Click one of the two keys to follow it, and step back to see where it should have moved.",
        "Pulsa una de las dos claves para seguirla, y retrocede para ver dónde debió moverse.",
    );
    (happened, advice)
}

fn names(keys: &[Key], run: &Run, lang: Lang) -> String {
    let names: Vec<_> = keys.iter().map(|&key| key_name(run, key)).collect();
    and_list(&names, MOST_NAMED, lang)
}

fn lost(
    missing: &[Key],
    last_holder: Option<usize>,
    verdict: &Verdict,
    run: &Run,
    lang: Lang,
) -> Option<String> {
    let first = key_name(run, *missing.first()?);
    let all = names(missing, run, lang);
    let Some(holder) = last_holder else {
        return Some(say!(lang, "Missing: ^{all}^.", "Faltan: ^{all}^."));
    };

    let holder = if run.topology.kind.is_network() {
        format!("P{holder}")
    } else {
        format!("`A[{holder}]`")
    };
    let step = verdict.step;
    let line = verdict.line.unwrap_or(0) + 1;
    Some(say!(
        lang,
        "Missing: ^{all}^. The last copy of {first} left {holder} in *step {step}*, at line {line}.",
        "Faltan: ^{all}^. La última copia de {first} salió de {holder} en el *paso {step}*, en la línea {line}."
    ))
}

fn twice(doubled: &[Key], run: &Run, lang: Lang) -> Option<String> {
    let all = names(doubled, run, lang);
    (!doubled.is_empty()).then(|| say!(lang, "Doubled: ^{all}^.", "Duplicadas: ^{all}^."))
}

fn why_lost(verdict: &Verdict, run: &Run) -> Phrase {
    let kept: Vec<_> = run
        .steps
        .get(verdict.step)
        .iter()
        .flat_map(|step| &step.activities)
        .filter_map(|activity| activity.kept)
        .collect();
    let lows = kept.iter().filter(|&&half| half == Half::Low).count();

    if !kept.is_empty() && 2 * lows != kept.len() {
        Phrase(
            "Of two partners, one has to keep the low half and the other the high half. In that step, some keep the same.",
            "De cada pareja, uno debe quedarse con la mitad baja y el otro con la alta. En ese paso, algunos se quedan con la misma.",
        )
    } else if run.topology.kind.is_network() {
        Phrase(
            "Only keys in `block` count at the end. A `send` makes a copy, so the sender has to drop it and the receiver has to keep it.",
            "Al final solo cuentan las claves de `block`. Un `send` hace una copia: quien envía debe soltarla y quien recibe, guardarla.",
        )
    } else {
        Phrase(
            "A write replaces what was in the cell. Each cell of `A` has to get exactly one key, and each key one cell.",
            "Una escritura reemplaza lo que había en la celda. Cada celda de `A` debe recibir una sola clave, y cada clave una celda.",
        )
    }
}

fn conflict(
    register: Register,
    index: usize,
    verdict: &Verdict,
    run: &Run,
    lang: Lang,
) -> (String, Phrase) {
    let cell = format!("`{}[{index}]`", register_text(run, register, lang));
    let line = verdict.line.unwrap_or(0) + 1;
    let mut writers = verdict.processors.clone();
    writers.dedup();

    if let [only] = writers[..] {
        let happened = say!(
            lang,
            "In line {line}, ^P{only}^ writes to {cell} *twice in one step*.",
            "En la línea {line}, ^P{only}^ escribe en {cell} *dos veces en un paso*."
        );
        let advice = Phrase(
            "Writes land only when the `for each` ends, so it cannot read its own. Work in a variable, and write the result once.",
            "Las escrituras solo llegan al acabar el `para cada`, así que no puede leer las suyas. Trabaja en una variable y escribe el resultado una vez.",
        );
        return (happened, advice);
    }

    let writers = processor_list(writers, MOST_NAMED, lang);
    let happened = say!(
        lang,
        "In line {line}, ^{writers}^ write to {cell} *in the same step*.",
        "En la línea {line}, ^{writers}^ escriben en {cell} *en el mismo paso*."
    );
    let advice = match run.topology.kind {
        Kind::Pram(WriteRule::Sum) => Phrase(
            "The sum rule adds numbers, and keys have no sum. See why they worked out the same index: are their keys equal?",
            "La regla de la suma suma números, y las claves no tienen suma. Mira por qué calcularon el mismo índice: ¿son iguales sus claves?",
        ),
        _ => Phrase(
            "Under the exclusive rule a cell has one writer in a step. See why they worked out the same index: are their keys equal?",
            "Con escritura exclusiva, una celda tiene un solo escritor por paso. Mira por qué calcularon el mismo índice: ¿son iguales sus claves?",
        ),
    };
    (happened, advice)
}

fn no_partner(partner: i64, verdict: &Verdict, run: &Run, lang: Lang) -> (String, Phrase) {
    let culprit = culprit(verdict, run, lang);
    if verdict
        .processors
        .first()
        .is_some_and(|&label| label as i64 == partner)
    {
        let happened = say!(
            lang,
            "{culprit} names *itself* as its partner.",
            "{culprit} se nombra *a sí mismo* como pareja."
        );
        let advice = Phrase(
            "Nobody sends to itself. Skip that case with an `if`.",
            "Nadie se envía a sí mismo. Sáltate ese caso con un `if`.",
        );
        return (happened, advice);
    }

    let partner = signed(partner);
    let last = run.topology.processors - 1;
    let happened = say!(
        lang,
        "{culprit} asks for processor *{partner}*, but they go from 0 to {last}.",
        "{culprit} pide el procesador *{partner}*, pero van de 0 a {last}."
    );
    let advice = Phrase(
        "A processor at an end has no neighbour on that side. Test for it with an `if`, and let it sit the round out.",
        "Un procesador de un extremo no tiene vecino por ese lado. Compruébalo con un `if` y deja que descanse esa ronda.",
    );
    (happened, advice)
}

fn over_budget(
    Spending {
        measure,
        allowed,
        spent,
    }: Spending,
    lang: Lang,
) -> (String, Phrase) {
    let allowed = signed(allowed);
    let rounds = ROUNDS.counted(spent as usize, lang);
    let spent = number::brief(spent, lang);
    let (happened, advice) = match measure {
        Measure::Rounds => (
            say!(
                lang,
                "It took ^{rounds}^, and the budget is *{allowed}*.",
                "Necesitó ^{rounds}^, y el presupuesto es *{allowed}*."
            ),
            Phrase(
                "Look for processors that are idle in a round, and give them work.",
                "Busca procesadores ociosos en alguna ronda, y dales trabajo.",
            ),
        ),
        Measure::Time => (
            say!(
                lang,
                "Its time comes to ^{spent}^, and the budget is *{allowed}*.",
                "Su tiempo es ^{spent}^, y el presupuesto es *{allowed}*."
            ),
            Phrase(
                "Look for work whose result is already known, or that could be shared out.",
                "Busca trabajo cuyo resultado ya se sepa, o que se pueda repartir.",
            ),
        ),
    };
    (happened, advice)
}
