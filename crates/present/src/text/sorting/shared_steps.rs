//! Sentences for the steps that many algorithms have in common.

use super::names::register_name;
use super::prelude::*;
use lockstep_sorting::run::Beat;
use lockstep_sorting::step::Message;
use lockstep_sorting::topology::Kind;

pub(super) fn input(frame: &Frame, lang: Lang) -> String {
    let (n, p) = (frame.run.input.len(), frame.run.topology.processors);
    let (keys, processors) = (KEYS.count(n, lang), PROCESSORS.count(p, lang));
    let (fewest, most) = frame.loads();
    let padding = (0..p)
        .map(|label| frame.after.block(label).len())
        .sum::<usize>()
        .saturating_sub(n);
    let padded = if padding > 0 {
        say!(
            lang,
            ", padded with {padding} × ∞",
            ", con {padding} × ∞ de relleno"
        )
    } else {
        String::new()
    };
    match frame.run.topology.kind {
        Kind::Single => say!(
            lang,
            "The input: *{keys}* in the array `A`, and one processor.",
            "La entrada: *{keys}* en el vector `A` y un solo procesador."
        ),
        Kind::Pram(_) => say!(
            lang,
            "The input: *{keys}* in the shared array `A`, for {processors}.",
            "La entrada: *{keys}* en el vector compartido `A`, para {processors}."
        ),
        _ if most == 1 => say!(
            lang,
            "The input: *{keys}* on {processors}, one at most on each{padded}.",
            "La entrada: *{keys}* en {processors}, como mucho una en cada uno{padded}."
        ),
        _ if most >= n && fewest == 0 => say!(
            lang,
            "The input: *{keys}* on P0{padded}, and nothing on the others.",
            "La entrada: *{keys}* en P0{padded}, y nada en los demás."
        ),
        _ => say!(
            lang,
            "The input: *{keys}* dealt to {processors} in blocks of up to {most}{padded}.",
            "La entrada: *{keys}* en {processors}, en bloques de hasta {most}{padded}."
        ),
    }
}

pub(super) fn scatter(frame: &Frame, lang: Lang) -> String {
    let (to, keys, messages) = first_delivery(frame, lang, |message| message.to);
    let (p, holding) = (
        frame.run.topology.processors,
        frame.step.totals.messages + 1,
    );
    say!(
        lang,
        "^Scatter^, in {messages}: P0 passes *{keys}* to P{to}, and now {holding} of {p} processors have a block.",
        "^Reparto^, en {messages}: P0 pasa *{keys}* a P{to}, y ya tienen bloque {holding} de {p} procesadores."
    )
}

pub(super) fn gather(frame: &Frame, lang: Lang) -> String {
    let (from, keys, messages) = first_delivery(frame, lang, |message| message.from);
    say!(
        lang,
        "^Gather^, in {messages}: P0 joins *{keys}* from P{from} to the end of its own.",
        "^Recogida^, en {messages}: P0 añade *{keys}* de P{from} al final de las suyas."
    )
}

fn first_delivery(
    frame: &Frame,
    lang: Lang,
    other: fn(&Message) -> usize,
) -> (usize, String, String) {
    let messages = &frame.step.messages;
    let with_p0 = messages
        .iter()
        .find(|message| message.from == 0 || message.to == 0)
        .unwrap_or(&messages[0]);
    (
        other(with_p0),
        KEYS.count(with_p0.payload.words(), lang),
        MESSAGES.count(messages.len(), lang),
    )
}

pub(super) fn local_sort_phase(lang: Lang) -> String {
    say!(lang, "Local sort", "Ordenación local")
}

pub(super) fn local_sort(frame: &Frame, lang: Lang) -> String {
    let fullest = frame
        .step
        .activities
        .iter()
        .rev()
        .max_by_key(|by| frame.after.block(by.processor).len());
    let label = fullest.map_or(0, |activity| activity.processor);
    let (made, block) = (frame.comparisons_made(lang), frame.held_after(label));
    say!(
        lang,
        "Every processor ^sorts its own block^, with {made} in all and no message: P{label} now holds *{block}*.",
        "Cada procesador ^ordena su bloque^, con {made} en total y sin mensajes: P{label} tiene ahora *{block}*."
    )
}

/// The outcome of a round of compare-splits, as the end of a sentence.
pub(super) fn trades(frame: &Frame, lang: Lang) -> String {
    let pairs: Vec<_> = frame.step.comparators().collect();
    let trading: Vec<_> = pairs
        .iter()
        .filter(|(low, _)| frame.gained(*low) > 0)
        .collect();
    let (count, of) = (trading.len(), PAIRS.count(pairs.len(), lang));
    let Some(&&(low, high)) = trading.first() else {
        return say!(
            lang,
            "*nothing moves*, as every pair is in order",
            "*nada se mueve*, pues toda pareja está en orden"
        );
    };
    let (small, large) = (frame.held_after(low), frame.held_after(high));
    let (low, high) = (frame.processor(low), frame.processor(high));
    let trade = if count == 1 {
        lang.pick("trades", "intercambia")
    } else {
        lang.pick("trade", "intercambian")
    };
    say!(
        lang,
        "*{count} of {of}* {trade}, leaving {small} on {low} and {large} on {high}",
        "*{count} de {of}* {trade}, y {low} se queda con {small} y {high} con {large}"
    )
}

pub(super) fn range_round(frame: &Frame, lang: Lang) -> String {
    let range = frame.after.get(Register::Range, 0);
    let (low, high) = (range.at(0), range.at(1));
    match frame.step.messages.first() {
        None => say!(
            lang,
            "Each processor notes ^its own least and greatest key^: for P0 they are *{low} and {high}*.",
            "Cada procesador anota ^su clave menor y su clave mayor^: las de P0 son *{low} y {high}*."
        ),
        Some(_) => {
            let j = frame.step.dimension();
            say!(
                lang,
                "Neighbours across ^dimension {j}^ pool their ranges, since nobody sees all the keys: P0 now knows of *{low} to {high}*.",
                "Los vecinos de la ^dimensión {j}^ combinan sus intervalos, pues nadie ve todas las claves: P0 ya conoce *de {low} a {high}*."
            )
        }
    }
}

pub(super) fn all_to_all(frame: &Frame, lang: Lang) -> String {
    let (round, rounds) = (
        frame
            .step
            .value_of(lockstep_sorting::machine::collectives::ROUND),
        frame.run.topology.processors - 1,
    );
    let Some(largest) = frame
        .step
        .messages
        .iter()
        .rev()
        .max_by_key(|message| message.payload.words())
    else {
        return String::new();
    };
    let (from, to, keys) = (
        largest.from,
        largest.to,
        KEYS.count(largest.payload.words(), lang),
    );
    let load = frame.loads().1;
    say!(
        lang,
        "^All-to-all, round {round} of {rounds}^: each sends one sub-block to its bucket's owner; P{from} sends *{keys}* to P{to}, and the largest load is {load}.",
        "^Todos con todos, ronda {round} de {rounds}^: cada uno envía un subbloque al dueño de su cubeta; P{from} envía *{keys}* a P{to} y la mayor carga es {load}."
    )
}

/// The first two beats of a round; the third is the step's own sentence.
pub(super) fn beat(frame: &Frame, beat: Beat, lang: Lang) -> String {
    let (messages, topology) = (&frame.step.messages, frame.run.topology);
    let Message {
        from,
        to,
        cargo,
        payload,
    } = &messages[0];
    if beat == Beat::Send {
        let what = match payload.keys() {
            [] if *cargo == Register::Keys => say!(lang, "an empty block", "un bloque vacío"),
            [] => format!(
                "{} ({})",
                WORDS.count(payload.words(), lang),
                register_name(*cargo).of(lang)
            ),
            keys => frame.names(keys),
        };
        let longest = messages
            .iter()
            .map(|message| topology.hops(message.from, message.to))
            .max()
            .unwrap_or(0);
        let (count, hops) = (
            MESSAGES.count(messages.len(), lang),
            HOPS.count(longest, lang),
        );
        return say!(
            lang,
            "^Send^: {count} at once, over at most {hops}; P{from} sends *{what}* to P{to}.",
            "^Envío^: {count} a la vez, con {hops} como máximo; P{from} envía *{what}* a P{to}."
        );
    }
    let made = frame.comparisons_made(lang);
    let Some((low, high)) = frame.step.comparators().next() else {
        let cargo = register_name(*cargo).of(lang);
        return say!(
            lang,
            "^Compute^: P{to} takes in what P{from} sent (*{cargo}*); this round needs {made}.",
            "^Cálculo^: P{to} procesa lo que envió P{from} (*{cargo}*); esta ronda necesita {made}."
        );
    };
    let (own, other) = (frame.held_before(low), frame.held_before(high));
    let (low, high) = (frame.processor(low), frame.processor(high));
    let trading = frame
        .step
        .comparators()
        .filter(|(low, _)| frame.gained(*low) > 0)
        .count();
    let of = PAIRS.count(frame.step.comparators().count(), lang);
    say!(
        lang,
        "^Compare^: {low} sets {own} against the {other} of {high} and will keep the low side; *{trading} of {of}* will trade.",
        "^Comparación^: {low} compara {own} con {other} de {high} y se quedará con lo menor; habrá cambio en *{trading} de {of}*."
    )
}

pub(super) fn range_phase(lang: Lang) -> String {
    say!(lang, "Min and max", "Mín y máx")
}

pub(super) fn take_output(frame: &Frame, lang: Lang) -> String {
    let keys = frame.names(&frame.run.output);
    say!(
        lang,
        "`B` is complete and ^becomes `A`^: *{keys}*.",
        "`B` está completo y ^pasa a ser `A`^: *{keys}*."
    )
}

pub(super) fn cut(frame: &Frame, by: &str, lang: Lang) -> String {
    let sizes: Vec<_> = frame
        .after
        .get(Register::Parts, 0)
        .numbers()
        .iter()
        .map(i64::to_string)
        .collect();
    let sizes = and_list(&sizes, 8, lang);
    say!(
        lang,
        "Each processor ^cuts its block by {by}^, one sub-block for each bucket: P0's have sizes *{sizes}*.",
        "Cada procesador ^corta su bloque por {by}^, un subbloque por cubeta: los de P0 tienen tamaños *{sizes}*."
    )
}

pub(super) fn sort_buckets(frame: &Frame, lang: Lang) -> String {
    let ((fewest, most), even) = (
        frame.loads(),
        frame
            .run
            .input
            .len()
            .div_ceil(frame.run.topology.processors),
    );
    say!(
        lang,
        "Each owner ^sorts its bucket^, and all wait for the fullest: loads run from {fewest} to *{most}*, where an even share is {even}.",
        "Cada dueño ^ordena su cubeta^ y todos esperan a la más llena: las cargas van de {fewest} a *{most}*, cuando lo equitativo es {even}."
    )
}
