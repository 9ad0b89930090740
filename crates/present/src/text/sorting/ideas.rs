//! The words in the figures that show why a sort works.

use crate::text::Lang;

phrases! {
    CUT_IN_HALF "1. Cut each run in half" "1. Partir cada tramo por la mitad";
    SLIDE_OVER "2. Slide one half over the other" "2. Deslizar una mitad sobre la otra";
    PEEL_APART "3. The lower keys stay, the upper ones go right" "3. Las de abajo se quedan; las de arriba, a la derecha";
    THEY_CROSS_ONCE "The halves of a bitonic run cross at most once (ringed). So no low key is above any high key, and each half is bitonic again."
        "Las mitades de un tramo bitónico se cruzan como mucho una vez (anillo). Así, ninguna clave baja supera a una alta, y cada mitad vuelve a ser bitónica.";

    NOT_BITONIC "These keys are not bitonic, so their halves may cross several times (ringed), and nothing keeps every low key below every high one."
        "Estas claves no son bitónicas, así que sus mitades pueden cruzarse varias veces (anillos), y nada asegura que cada clave baja quede por debajo de las altas.";

    MERGES_DOUBLE "A rising run beside a falling one is bitonic, so one merge box sorts both. Runs double until one is left."
        "Un tramo creciente junto a uno decreciente es bitónico, así que una caja de mezcla ordena ambos. Los tramos se duplican hasta que queda uno.";

    WIRE_ORDER "Wires in order" "Cables en orden";
    MESSAGES_ON_LINK "Messages that share a link, each way" "Mensajes por enlace, en cada sentido";
    WIRES_ON_A_MESH "The mesh runs the hypercube's sorting network, with one wire on each processor. The closer partners lie, the fewer hops and the fewer messages on one link."
        "La malla ejecuta la red de ordenación del hipercubo, con un cable en cada procesador. Cuanto más cerca están las parejas, menos saltos y menos mensajes por enlace.";

    MIXED "mixed" "mixta";
    ROWS_HALVE "Neighbouring rows sort in opposite directions, so sorting the columns makes one of any two mixed rows all light or all dark. The mixed rows at least halve with each pass."
        "Las filas vecinas se ordenan en sentidos opuestos, así que al ordenar las columnas una de cada dos filas mixtas queda toda clara o toda oscura. Cada pasada deja como mucho la mitad de filas mixtas.";

    UNROLLED "The cube, unrolled in Gray-code order" "El cubo, desplegado en orden de Gray";
    ODD_PAIRS "Odd" "Impar";
    EVEN_PAIRS "Even" "Par";
    MIRRORS_ARE_LINKED "The ends of every arc differ in one bit, so even the longest is one link. Jumps carry keys most of the way, and few odd and even phases are left to do."
        "Los extremos de cada arco difieren en un bit, así que hasta el más largo es un solo enlace. Los saltos acercan las claves a su sitio, y quedan pocas fases impares y pares.";

    SORTED_SAMPLES "Sorted samples, and the splitters among them" "Muestras ordenadas, con sus separadores";
    EACH_CUTS "Each block, cut by value" "Cada bloque, cortado por valor";
    EACH_GETS "After the exchange" "Tras el intercambio";
    COLUMNS_BECOME_ROWS "Each column becomes a row, so each processor ends with one range of values. Sorting those ranges sorts everything."
        "Cada columna pasa a ser una fila, así que cada procesador acaba con un intervalo de valores. Al ordenarlos, queda todo ordenado.";
    NOTHING_TO_EXCHANGE "One processor has nothing to exchange." "Un solo procesador no tiene nada que intercambiar.";

    DIGIT_VALUE "digit" "dígito";
    HOW_MANY "keys" "claves";
    STARTS_AT "start at" "desde";
    PASSES_ARE_STABLE "Place = where its digit starts + earlier keys with that digit. Lines of one colour never cross, so each pass keeps the order of the digits before it."
        "Posición = inicio de su dígito + claves anteriores con ese dígito. Las líneas de un color no se cruzan, así que cada pasada conserva el orden de los dígitos previos.";

    YES "yes" "sí";
    NO "no" "no";
}

/// `low` is the largest key that a split left in a low half, and `high` the least in its high half.
pub(crate) fn halves_overlap(low: &str, high: &str, lang: Lang) -> String {
    say!(
        lang,
        "These keys are not bitonic, and the envelopes overlap: {low} stays in a low half above the {high} of its high half, and no later step can bring them across.",
        "Estas claves no son bitónicas, y las envolventes se solapan: {low} queda en una mitad baja, por encima del {high} de su mitad alta, y ningún paso posterior puede cruzarlas."
    )
}

pub(crate) fn dark_from(threshold: &str, lang: Lang) -> String {
    say!(
        lang,
        "Dark: {threshold} or more",
        "Oscuras: {threshold} o más"
    )
}

/// At first, and after each pass so far.
pub(crate) fn mixed_rows(counts: &[usize], lang: Lang) -> String {
    let counts: Vec<_> = counts.iter().map(usize::to_string).collect();
    let counts = counts.join(" → ");
    say!(
        lang,
        "Mixed rows, by pass: {counts}",
        "Filas mixtas, por pasada: {counts}"
    )
}

pub(crate) fn jump(nth: usize, lang: Lang) -> String {
    say!(lang, "Jump {nth}", "Salto {nth}")
}

pub(crate) fn from_processor(label: usize, lang: Lang) -> String {
    say!(lang, "from P{label}", "de P{label}")
}

pub(crate) fn by_digit(place: usize, lang: Lang) -> String {
    say!(lang, "By d{place}", "Por d{place}")
}

pub(crate) fn digits_in_base(base: i64, is_shifted: bool, lang: Lang) -> String {
    match is_shifted {
        true => say!(
            lang,
            "Keys less the minimum, in base {base}",
            "Claves menos el mínimo, en base {base}"
        ),
        false => say!(lang, "Keys in base {base}", "Claves en base {base}"),
    }
}

pub(crate) fn sorting_three(keys: Option<[&str; 3]>, lang: Lang) -> String {
    match keys {
        Some([a, b, c]) => say!(
            lang,
            "Sorting three keys: a = {a}, b = {b}, c = {c}",
            "Ordenar tres claves: a = {a}, b = {b}, c = {c}"
        ),
        None => say!(lang, "Sorting three keys", "Ordenar tres claves"),
    }
}

/// `least` is ⌈log₂ n!⌉, and `made` the comparisons of the whole run.
pub(crate) fn comparison_bound(n: usize, least: u64, made: u64, lang: Lang) -> String {
    say!(
        lang,
        "Each of the 3! = 6 orders needs a leaf of its own, and a comparison has only two answers. So some input takes log n! comparisons, which is about n\u{a0}log\u{a0}n. For n\u{a0}=\u{a0}{n} that is {least}. This run makes {made}.",
        "Cada uno de los 3! = 6 órdenes necesita su hoja, y una comparación solo tiene dos respuestas. Así que alguna entrada exige log n! comparaciones, es decir, unas n\u{a0}log\u{a0}n. Para n\u{a0}=\u{a0}{n} son {least}. Esta ejecución hace {made}."
    )
}
