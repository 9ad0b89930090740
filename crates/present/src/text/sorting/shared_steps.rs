//! Sentences for the steps that many algorithms have in common.

use lockstep_sorting::machine::collectives::ROUND;
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::{Message, Step};
use lockstep_sorting::topology::Kind;

use super::wording::{FrameWords, KEYS, PAIRS, PROCESSORS, and_list, messages_sent};
use crate::text::Lang;

const MOST_SIZES_LISTED: usize = 8;

pub(super) fn input(frame: &Frame, lang: Lang) -> String {
    let n = frame.run.input.len();
    let keys = KEYS.counted(n, lang);
    let processors = PROCESSORS.counted(frame.run.topology.processors, lang);
    let padded = padding_clause(frame, lang);
    let (fewest, most) = frame.loads();

    match frame.run.topology.kind {
        Kind::Single => say!(
            lang,
            "The input: *{keys}* in the array `A`, and one processor.",
            "La entrada: *{keys}* en el vector `A` y un solo procesador."
        ),
        Kind::Pram(_) if frame.run.written.is_some() => say!(
            lang,
            "The input: *{keys}* in the shared array `A`. The widest step has {processors}.",
            "La entrada: *{keys}* en el vector compartido `A`. El paso más ancho tiene {processors}."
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

/// Empty unless some block is filled up with ∞.
fn padding_clause(frame: &Frame, lang: Lang) -> String {
    let labels = 0..frame.run.topology.processors;
    let held: usize = labels.map(|label| frame.after.block(label).len()).sum();

    let padding = held.saturating_sub(frame.run.input.len());
    if padding == 0 {
        return String::new();
    }
    say!(
        lang,
        ", padded with {padding} × ∞",
        ", con {padding} × ∞ de relleno"
    )
}

pub(super) fn scatter(frame: &Frame, lang: Lang) -> String {
    let message = message_of_p0(frame.step);
    let to = message.to;
    let keys = KEYS.counted(message.payload.words(), lang);
    let messages = messages_sent(frame, lang);

    // A run starts with the scatter, so each message so far has given one more processor a block.
    let holding = frame.step.totals.messages + 1;
    let p = frame.run.topology.processors;
    say!(
        lang,
        "^Scatter^, in {messages}: P0 passes *{keys}* to P{to}, and now {holding} of {p} processors have a block.",
        "^Reparto^, en {messages}: P0 pasa *{keys}* a P{to}, y {holding} de los {p} procesadores ya tienen su bloque."
    )
}

pub(super) fn gather(frame: &Frame, lang: Lang) -> String {
    let message = message_of_p0(frame.step);
    let from = message.from;
    let keys = KEYS.counted(message.payload.words(), lang);
    let messages = messages_sent(frame, lang);
    say!(
        lang,
        "^Gather^, in {messages}: P0 joins *{keys}* from P{from} to the end of its own.",
        "^Recogida^, en {messages}: P0 añade *{keys}* de P{from} al final de las suyas."
    )
}

/// The message that P0 sends or receives, or else the first.
fn message_of_p0(step: &Step) -> &Message {
    step.messages
        .iter()
        .find(|message| message.from == 0 || message.to == 0)
        .unwrap_or(&step.messages[0])
}

/// As `max_by_key`, except that the first wins a tie.
fn first_largest<T>(items: &[T], size: impl Fn(&T) -> usize) -> Option<&T> {
    items.iter().rev().max_by_key(|item| size(item))
}

pub(super) fn local_sort_phase(lang: Lang) -> String {
    say!(lang, "Local sort", "Ordenación local")
}

pub(super) fn local_sort(frame: &Frame, lang: Lang) -> String {
    let fullest = first_largest(&frame.step.activities, |activity| {
        frame.after.block(activity.processor).len()
    });
    let label = fullest.map_or(0, |activity| activity.processor);

    let made = frame.comparisons_made(lang);
    let block = frame.held_after(label);
    say!(
        lang,
        "Every processor ^sorts its own block^, with {made} in all and no message: P{label} now holds *{block}*.",
        "Cada procesador ^ordena su bloque^, con {made} en total y sin mensajes: P{label} tiene ahora *{block}*."
    )
}

/// The step's comparators in which some key changes sides.
pub(super) fn trading_pairs(frame: &Frame) -> impl Iterator<Item = (usize, usize)> {
    frame
        .step
        .comparators()
        .filter(|&(low, _)| frame.gained(low) > 0)
}

/// The outcome of a round of compare-splits, as the end of a sentence.
pub(super) fn trades(frame: &Frame, lang: Lang) -> String {
    let trading: Vec<_> = trading_pairs(frame).collect();
    let Some(&(low, high)) = trading.first() else {
        return say!(
            lang,
            "*nothing moves*, as every pair is in order",
            "*nada se mueve*, pues toda pareja está en orden"
        );
    };

    let count = trading.len();
    let pairs = PAIRS.counted(frame.step.comparators().count(), lang);
    let trade = if count == 1 {
        lang.pick("trades", "intercambia")
    } else {
        lang.pick("trade", "intercambian")
    };

    let small = frame.held_after(low);
    let large = frame.held_after(high);
    let low = frame.processor(low);
    let high = frame.processor(high);
    say!(
        lang,
        "*{count} of {pairs}* {trade}, leaving {small} on {low} and {large} on {high}",
        "*{count} de {pairs}* {trade}, y {low} se queda con {small} y {high} con {large}"
    )
}

pub(super) fn range_phase(lang: Lang) -> String {
    say!(lang, "Min and max", "Mín y máx")
}

pub(super) fn range_round(frame: &Frame, lang: Lang) -> String {
    let range = frame.after.get(Register::Range, 0);
    let low = range.at(0);
    let high = range.at(1);

    if frame.step.messages.is_empty() {
        return say!(
            lang,
            "Each processor notes ^its own least and greatest key^: for P0 they are *{low} and {high}*.",
            "Cada procesador anota ^su clave menor y su clave mayor^: las de P0 son *{low} y {high}*."
        );
    }

    let j = frame.step.dimension();
    say!(
        lang,
        "Neighbours across ^dimension {j}^ pool their ranges, since nobody sees all the keys: P0 now knows of *{low} to {high}*.",
        "Los vecinos de la ^dimensión {j}^ combinan sus intervalos, pues nadie ve todas las claves: P0 ya conoce *de {low} a {high}*."
    )
}

/// `by` names what the blocks are cut by.
pub(super) fn cut(frame: &Frame, by: &str, lang: Lang) -> String {
    let parts = frame.after.get(Register::Parts, 0).numbers();
    let sizes: Vec<_> = parts.iter().map(i64::to_string).collect();
    let sizes = and_list(&sizes, MOST_SIZES_LISTED, lang);
    say!(
        lang,
        "Each processor ^cuts its block by {by}^, one sub-block for each bucket: P0's have sizes *{sizes}*.",
        "Cada procesador ^corta su bloque por {by}^, un subbloque por cubeta: los de P0 tienen tamaños *{sizes}*."
    )
}

pub(super) fn all_to_all(frame: &Frame, lang: Lang) -> String {
    let round = frame.step.value_of(ROUND);
    let rounds = frame.run.topology.processors - 1;

    let largest = first_largest(&frame.step.messages, |message| message.payload.words());
    let Some(Message {
        from, to, payload, ..
    }) = largest
    else {
        return String::new();
    };

    let keys = KEYS.counted(payload.words(), lang);
    let (_, load) = frame.loads();
    say!(
        lang,
        "^All-to-all, round {round} of {rounds}^: each sends one sub-block to its bucket's owner; P{from} sends *{keys}* to P{to}, and the largest load is {load}.",
        "^Todos con todos, ronda {round} de {rounds}^: cada uno envía un subbloque al dueño de su cubeta; P{from} envía *{keys}* a P{to} y la mayor carga es {load}."
    )
}

pub(super) fn sort_buckets(frame: &Frame, lang: Lang) -> String {
    let (fewest, most) = frame.loads();
    let n = frame.run.input.len();
    let even = n.div_ceil(frame.run.topology.processors);
    say!(
        lang,
        "Each owner ^sorts its bucket^, and all wait for the fullest: loads run from {fewest} to *{most}*, where an even share is {even}.",
        "Cada dueño ^ordena su cubeta^ y todos esperan a la más llena: las cargas van de {fewest} a *{most}*, cuando lo equitativo es {even}."
    )
}

pub(super) fn take_output(frame: &Frame, lang: Lang) -> String {
    let keys = frame.names(&frame.run.output);
    say!(
        lang,
        "`B` is complete and ^becomes `A`^: *{keys}*.",
        "`B` está completo y ^pasa a ser `A`^: *{keys}*."
    )
}
