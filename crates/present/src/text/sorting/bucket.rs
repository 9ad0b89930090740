//! Bucket sort, sequential and parallel.

use lockstep_sorting::algorithms::bucket::{B, DROP, FIND, J, JOIN, K, RANGE, SORT, buckets};
use lockstep_sorting::algorithms::bucket_parallel as parallel;
use lockstep_sorting::algorithms::quicksort::{Q, S};
use lockstep_sorting::hints::BucketRanges;
use lockstep_sorting::memory::Register;
use lockstep_sorting::options::BucketRule;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{
    all_to_all, cut, local_sort_phase, range_phase, range_round, sort_buckets, take_output,
};
use super::wording::{FrameWords, keys_in};
use crate::text::{Lang, Phrase};

pub(crate) const SEQUENTIAL: Script = Script {
    name: Phrase("Bucket sort", "Cubetas"),
    variant: Phrase("Sequential", "Secuencial"),
    brief_time: Phrase("O(n log(n/m))", "O(n log(n/m))"),
    time: Phrase(
        "O(n) + O(n log(n/m)) for uniform keys; comparing with the boundaries adds O(nm)",
        "O(n) + O(n log(n/m)) con claves uniformes; comparar con los límites añade O(nm)",
    ),
    idea: Phrase(
        "Cut the range of the keys into m equal parts. A key's value tells its bucket at once; the buckets are sorted apart, here by quicksort, and joined.",
        "Se corta el intervalo de las claves en m partes iguales. El valor de una clave indica su cubeta; las cubetas se ordenan por separado, aquí con quicksort, y se concatenan.",
    ),
    cost: Phrase(
        "Optimal for uniform keys, and linear when m grows with n: it can beat n log n because it uses the keys' values.",
        "Óptimo con claves uniformes, y lineal si m crece con n: puede bajar de n log n porque usa el valor de las claves.",
    ),
    fails: Phrase(
        "Skewed keys, or one outlier, put nearly everything in one bucket.",
        "Unas claves sesgadas, o un solo valor atípico, llevan casi todo a una cubeta.",
    ),
    slip: Some(Phrase(
        "The buckets cover [min, max + 1), or the largest key has none. And the divisor is the bucket's width, not m.",
        "Las cubetas cubren [mín, máx + 1); si no, la clave mayor se queda sin cubeta. Y el divisor es la anchura de la cubeta, no m.",
    )),
    pseudocode: Phrase(
        "find min and max\nfor j := 0 to n − 1 do\n  b := the range that holds A[j]\n  add A[j] to bucket b\nsort each bucket\njoin the buckets in B\nA := B",
        "hallar mín y máx\npara j := 0 hasta n − 1 hacer\n  b := el intervalo de A[j]\n  añadir A[j] a la cubeta b\nordenar cada cubeta\nconcatenar las cubetas en B\nA := B",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        RANGE => range_phase(lang),
        FIND | DROP => say!(lang, "Distribute", "Distribuir"),
        SORT => say!(lang, "Sort buckets", "Ordenar cubetas"),
        _ => say!(lang, "Join", "Concatenar"),
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        RANGE if frame.step.value_of(J) == 0 => start_range(frame, lang),
        RANGE => widen_range(frame, lang),
        FIND => try_boundary(frame, lang),
        DROP => drop_key(frame, lang),
        SORT => sort_bucket(frame, lang),
        JOIN => join(frame, lang),
        _ => take_output(frame, lang),
    }
}

fn start_range(frame: &Frame, lang: Lang) -> String {
    let key = frame.held_before(0);
    say!(
        lang,
        "The buckets need the range of the keys, so the minimum and the maximum both start at ^`A[0]`^ = *{key}*.",
        "Las cubetas necesitan el intervalo de las claves, así que el mínimo y el máximo empiezan en ^`A[0]`^ = *{key}*."
    )
}

fn widen_range(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.value_of(J);
    let key = frame.held_before(j);

    // The program asks "key < minimum?" and "maximum < key?", so the key's side tells them apart.
    let (first, second, holds) = frame.compared();
    let is_against_minimum = frame.step.comparisons[0].first.index() == j;
    let (end, old) = if is_against_minimum {
        (lang.pick("minimum", "mínimo"), second)
    } else {
        (lang.pick("maximum", "máximo"), first)
    };

    let outcome = if holds {
        say!(lang, "becomes {key}", "pasa a ser {key}")
    } else {
        say!(lang, "stays {old}", "sigue siendo {old}")
    };
    say!(
        lang,
        "^`A[{j}]`^ = {key} is compared with the {end} so far, which *{outcome}*.",
        "^`A[{j}]`^ = {key} se compara con el {end} provisional, que *{outcome}*."
    )
}

fn try_boundary(frame: &Frame, lang: Lang) -> String {
    let key = frame.held_before(frame.step.value_of(J));
    let b = frame.step.value_of(B);
    let (_, boundary, is_below) = frame.compared();

    if is_below {
        say!(
            lang,
            "{key} is below the ^boundary {boundary}^, so it belongs in *bucket {b}*.",
            "{key} está por debajo del ^límite {boundary}^, así que va a la *cubeta {b}*."
        )
    } else {
        say!(
            lang,
            "{key} is not below the ^boundary {boundary}^, so it is *past bucket {b}*.",
            "{key} no está por debajo del ^límite {boundary}^, así que *pasa de la cubeta {b}*."
        )
    }
}

fn drop_key(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.value_of(J);
    let key = frame.held_before(j);
    let value = frame.run.input[j].wide();

    let extremes = frame.after.get(Register::Range, 0);
    let ranges = buckets(&frame.run.options).ranges(extremes);
    let BucketRanges { low, width, count } = ranges;
    let b = ranges.bucket_of(value);
    let offset = value - low;

    let why = match frame.run.options.choose {
        BucketRule::Divide => say!(
            lang,
            "it is {offset} above the minimum, and ⌊{offset} · {count} / {width}⌋ = {b}",
            "está {offset} por encima del mínimo, y ⌊{offset} · {count} / {width}⌋ = {b}"
        ),
        BucketRule::Bits => {
            let bits = width.ilog2() as usize;
            say!(
                lang,
                "less the minimum it is `{offset:0bits$b}`, and the top bits say so",
                "menos el mínimo es `{offset:0bits$b}`, y lo dicen los bits altos"
            )
        }
        BucketRule::Compare => say!(
            lang,
            "that is where the boundaries put it",
            "ahí la sitúan los límites"
        ),
    };
    say!(
        lang,
        "^`A[{j}]`^ = {key} goes into *bucket {b}*: {why}.",
        "^`A[{j}]`^ = {key} va a la *cubeta {b}*: {why}."
    )
}

fn sort_bucket(frame: &Frame, lang: Lang) -> String {
    // Bucket b's cells start at index b·n.
    let b = frame.step.value_of(Q) / frame.run.input.len();

    if frame.step.comparisons.is_empty() {
        let pivot = keys_in(frame, Register::Buckets, frame.step.value_of(S));
        return say!(
            lang,
            "Quicksort in ^bucket {b}^ puts its pivot *{pivot}* in its final place.",
            "El quicksort de la ^cubeta {b}^ deja su pivote *{pivot}* en su sitio definitivo."
        );
    }

    let (pivot, key, is_larger) = frame.compared();
    let side = if is_larger {
        lang.pick("after", "después")
    } else {
        lang.pick("before", "antes")
    };
    say!(
        lang,
        "Quicksort in ^bucket {b}^ compares {key} with its pivot {pivot}: *{key} goes {side} it*.",
        "El quicksort de la ^cubeta {b}^ compara {key} con su pivote {pivot}: *{key} va {side}*."
    )
}

fn join(frame: &Frame, lang: Lang) -> String {
    let b = frame.step.value_of(B);
    let k = frame.step.value_of(K);
    let key = keys_in(frame, Register::Output, k);
    say!(
        lang,
        "*{key}* goes from bucket {b} to ^`B[{k}]`^, with no comparison, since the buckets are in order.",
        "*{key}* pasa de la cubeta {b} a ^`B[{k}]`^, sin comparar, pues las cubetas están en orden."
    )
}

pub(crate) const PARALLEL: Script = Script {
    variant: Phrase("Hypercube", "Hipercubo"),
    brief_time: Phrase("O((n/p) log(n/p) + p log p)", "O((n/p) log(n/p) + p log p)"),
    time: Phrase(
        "O((n/p) log(n/p)) + O(p log p) for uniform keys",
        "O((n/p) log(n/p)) + O(p log p) con claves uniformes",
    ),
    idea: Phrase(
        "Each processor owns one of p equal ranges. It cuts its block into p sub-blocks, an all-to-all takes each to its owner, and the owners sort.",
        "Cada procesador es dueño de uno de p intervalos iguales. Corta su bloque en p subbloques, un intercambio de todos con todos lleva cada uno a su dueño, y los dueños ordenan.",
    ),
    cost: Phrase(
        "For uniform keys it is cost-optimal up to p = O(√n).",
        "Con claves uniformes es de coste óptimo hasta p = O(√n).",
    ),
    fails: Phrase(
        "Skewed keys overload one bucket, and all wait while its owner sorts. Sample sort repairs that.",
        "Las claves sesgadas sobrecargan una cubeta, y todos esperan mientras su dueño ordena. La ordenación por muestreo lo remedia.",
    ),
    slip: Some(Phrase(
        "The local sort costs O((n/p) log(n/p)). O(n/p) holds only if it is itself a bucket sort of uniform keys.",
        "La ordenación local cuesta O((n/p) log(n/p)). O(n/p) solo vale si es a su vez una ordenación por cubetas de claves uniformes.",
    )),
    pseudocode: Phrase(
        "find my min and max\nreduce them over the cube\ncut my block into p ranges\nfor r := 1 to p − 1 do\n  send its part to label xor r\nsort my bucket",
        "hallar mis mín y máx\nreducirlos en todo el cubo\ncortar mi bloque en p intervalos\npara r := 1 hasta p − 1 hacer\n  enviar su parte a id xor r\nordenar mi cubeta",
    ),
    phase: |step, lang| match step.line {
        parallel::OWN_RANGE | parallel::REDUCE => range_phase(lang),
        parallel::CUT => say!(lang, "Cut", "Cortar"),
        parallel::EXCHANGE => say!(lang, "All-to-all", "Todos con todos"),
        _ => local_sort_phase(lang),
    },
    narrate: |frame, lang| match frame.step.line {
        parallel::OWN_RANGE | parallel::REDUCE => range_round(frame, lang),
        parallel::CUT => cut(frame, lang.pick("equal ranges", "intervalos iguales"), lang),
        parallel::EXCHANGE => all_to_all(frame, lang),
        _ => sort_buckets(frame, lang),
    },
    ..SEQUENTIAL
};
