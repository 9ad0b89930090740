//! Radix sort.

use lockstep_sorting::algorithms::radix::{DIGIT, FLAG, K, RANGE, RANK, SCAN, V};
use lockstep_sorting::memory::Register;
use lockstep_sorting::run::Frame;

use super::script::{EVERY_LINE, Script};
use super::shared_steps::{range_phase, range_round};
use super::wording::{FrameWords, KEYS, messages_sent};
use crate::text::{Lang, Phrase};

pub(crate) const SCRIPT: Script = Script {
    name: Phrase("Radix sort", "Radix"),
    variant: Phrase("Prefix sums", "Sumas prefijas"),
    brief_time: Phrase("O((b/r) 2ʳ log n)", "O((b/r) 2ʳ log n)"),
    time: Phrase(
        "(b/r)·2ʳ·O(log n), for keys of b bits and digits of r; the textbook adds O(n) a pass for contention",
        "(b/r)·2ʳ·O(log n), con claves de b bits y dígitos de r; el libro añade O(n) por pasada por la contención",
    ),
    idea: Phrase(
        "Sort by one digit at a time, the least significant first. For each digit value, a prefix sum of flags numbers the keys that have it in their present order, so each pass is stable and keeps the work of the earlier ones.",
        "Se ordena dígito a dígito, empezando por el menos significativo. Para cada valor del dígito, una suma prefija de marcas numera las claves que lo tienen en su orden actual; así cada pasada es estable y conserva el trabajo de las anteriores.",
    ),
    cost: Phrase(
        "Not cost-optimal: n distinct keys need b ≥ log n bits, so the cost is at least n log² n.",
        "No es de coste óptimo: n claves distintas necesitan b ≥ log n bits, así que el coste es al menos n log² n.",
    ),
    fails: Phrase(
        "Long keys mean many passes, and a larger base means a prefix sum for each of more digit values.",
        "Las claves largas exigen muchas pasadas, y una base mayor exige más sumas prefijas: una por cada valor del dígito.",
    ),
    slip: Some(Phrase(
        "Stable passes must start at the least significant digit. From the most significant, 12 21 becomes 21 12.",
        "Las pasadas estables deben empezar por el dígito menos significativo. Desde el más significativo, 12 21 acaba en 21 12.",
    )),
    pseudocode: Phrase(
        "reduce min and max over the cube\nfor each digit k, lowest first do\n  digit := my digit k; offset := 0\n  for v := 0 to base − 1 do\n    flag := 1 if digit = v, else 0\n    prefix and total of the flags\n    rank := offset + prefix − 1\n    offset := offset + total\n  send my key to P[rank]",
        "reducir mín y máx en el cubo\npara cada dígito k, desde el menor hacer\n  dígito := mi dígito k; previas := 0\n  para v := 0 hasta base − 1 hacer\n    marca := 1 si dígito = v, o 0\n    prefijo y total de las marcas\n    rango := previas + prefijo − 1\n    previas := previas + total\n  enviar mi clave a P[rango]",
    ),
    shows_line: EVERY_LINE,
    phase: |step, lang| match step.line {
        RANGE => range_phase(lang),
        _ => {
            let k = step.value_of(K);
            say!(lang, "Digit d{k}", "Dígito d{k}")
        }
    },
    narrate,
};

fn narrate(frame: &Frame, lang: Lang) -> String {
    match frame.step.line {
        RANGE => range_round(frame, lang),
        DIGIT => take_digit(frame, lang),
        FLAG => raise_flags(frame, lang),
        SCAN => prefix_sum(frame, lang),
        RANK => rank_flagged(frame, lang),
        _ => move_keys(frame, lang),
    }
}

fn take_digit(frame: &Frame, lang: Lang) -> String {
    let k = frame.step.value_of(K);
    let base = frame.run.options.base;
    let digit = frame.after.get(Register::Digit, 0).number();

    // When some key is negative, the digits are those of the keys less the minimum.
    let mut key = frame.held_after(0);
    let minimum = frame.after.get(Register::Range, 0).at(0);
    if minimum < 0 {
        let shifted = frame.after.block(0)[0].wide() - minimum;
        key = say!(
            lang,
            "{key} ({shifted}, less the minimum)",
            "{key} ({shifted}, restado el mínimo)"
        );
    }
    say!(
        lang,
        "Each processor takes ^digit d{k}^ of its key, in base {base} and from the right: for {key} it is *{digit:X}*.",
        "Cada procesador toma el ^dígito d{k}^ de su clave, en base {base} y desde la derecha: el de {key} es *{digit:X}*."
    )
}

/// The labels of the processors whose flag is up.
fn flagged(frame: &Frame) -> Vec<usize> {
    (0..frame.run.topology.processors)
        .filter(|&label| frame.after.get(Register::Flag, label).number() == 1)
        .collect()
}

fn raise_flags(frame: &Frame, lang: Lang) -> String {
    let k = frame.step.value_of(K);
    let v = frame.step.value_of(V);
    let keys = KEYS.counted(flagged(frame).len(), lang);
    say!(
        lang,
        "A flag goes up wherever ^d{k} = {v:X}^, which marks *{keys}* to be ranked next.",
        "Se levanta una marca donde ^d{k} = {v:X}^, lo que señala *{keys}* para numerar ahora."
    )
}

fn prefix_sum(frame: &Frame, lang: Lang) -> String {
    let j = frame.step.dimension();
    let group_size = 2 << j;
    let last = frame.run.topology.processors - 1;
    let sum = frame.after.get(Register::Sums, last).at(0);
    say!(
        lang,
        "Neighbours across ^dimension {j}^ swap totals, so prefix sums now cover groups of {group_size}: P{last} has counted *{sum}*.",
        "Los vecinos de la ^dimensión {j}^ intercambian totales, y las sumas prefijas ya cubren grupos de {group_size}: P{last} lleva *{sum}*."
    )
}

fn rank_flagged(frame: &Frame, lang: Lang) -> String {
    let k = frame.step.value_of(K);
    let v = frame.step.value_of(V);
    let Some(&label) = flagged(frame).last() else {
        return say!(
            lang,
            "*No key* has ^d{k} = {v:X}^, but only the prefix sum could tell the processors so.",
            "*Ninguna clave* tiene ^d{k} = {v:X}^, pero solo la suma prefija podía decírselo a los procesadores."
        );
    };

    // The step adds these keys to the offset, so the rank comes from its earlier value.
    let offset = frame.before.get(Register::Offset, label).number();
    let prefix = frame.after.get(Register::Sums, label).at(0);
    let earlier = prefix - 1;
    let rank = frame.after.get(Register::Rank, label).number();
    let key = frame.held_after(label);
    say!(
        lang,
        "Keys with ^d{k} = {v:X}^ follow the smaller digits, in their present order: {key} is number {prefix}, and gets *{offset} + {earlier} = {rank}*.",
        "Las claves con ^d{k} = {v:X}^ van tras los dígitos menores, en su orden: {key} es la número {prefix}, y recibe *{offset} + {earlier} = {rank}*."
    )
}

fn move_keys(frame: &Frame, lang: Lang) -> String {
    let k = frame.step.value_of(K);
    let messages = messages_sent(frame, lang);
    say!(
        lang,
        "^Keys move to their ranks^, in {messages}: they are now *in order up to digit d{k}*.",
        "^Las claves van a sus rangos^, en {messages}: ya están *en orden hasta el dígito d{k}*."
    )
}
