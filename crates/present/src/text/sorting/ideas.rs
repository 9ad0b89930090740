//! The words in the figures that show why a sort works.

use crate::text::Lang;

phrases! {
    CUT_IN_HALF "1. Cut each run in half" "1. Partir cada tramo por la mitad";
    SLIDE_OVER "2. Slide one half over the other" "2. Deslizar una mitad sobre la otra";
    PEEL_APART "3. The lower keys stay, the upper ones go right" "3. Las de abajo se quedan; las de arriba, a la derecha";
    THEY_CROSS_ONCE "A bitonic run, read as a ring, rises once and falls once, so its halves cross at most once (circled). One level (dashed) then parts the low keys from the high, and each half is bitonic again."
        "Un tramo bitónico, leído en anillo, sube y baja una vez, así que sus mitades se cruzan como mucho una vez (círculo). Un nivel (a trazos) separa las claves bajas de las altas, y cada mitad vuelve a ser bitónica.";

    NOT_BITONIC "These keys are not bitonic, so their halves may cross several times (circled), and nothing keeps every low key below every high one."
        "Estas claves no son bitónicas, así que sus mitades pueden cruzarse varias veces (círculos), y nada asegura que cada clave baja quede por debajo de las altas.";

    MERGES_DOUBLE "A rising run beside a falling one is bitonic, so one merge box sorts both. Runs double until one is left."
        "Un tramo creciente junto a uno decreciente es bitónico, así que una caja de mezcla ordena ambos. Los tramos se duplican hasta que queda uno.";

    WIRE_ORDER "Wire numbers: the sorted order"
        "Números de cable: el orden final";
    ONE_PAIR "One pair of partners" "Una pareja";
    MESSAGES_ON_LINK "Messages that share a link, each way" "Mensajes por enlace, en cada sentido";
    WIRES_ON_A_MESH "Each processor plays one wire of the sorting network. Partners that lie far apart take more hops, and their messages share links, so the numbering decides the cost."
        "Cada procesador hace de un cable de la red de ordenación. Las parejas lejanas dan más saltos y comparten enlaces, así que la numeración decide el coste.";

    MIXED "mixed" "mixta";
    ROWS_HALVE "Neighbouring rows sort in opposite directions, so sorting the columns makes one of each pair of mixed rows all light or all dark: half are left, rounded up. Any keys sort, since it holds for every threshold."
        "Las filas vecinas van en sentidos opuestos, así que al ordenar las columnas una de cada par de filas mixtas queda de un solo tono: queda la mitad, por exceso. Vale para cualquier umbral, y por eso ordena cualquier clave.";

    UNROLLED "The cube, unrolled in Gray-code order" "El cubo, desplegado en orden de Gray";
    ODD_PAIRS "Odd" "Impar";
    EVEN_PAIRS "Even" "Par";
    MIRRORS_ARE_LINKED "In this order, the ends of every arc differ in one bit, so even the longest is one link. Jumps take keys near their places. Odd and even phases then repeat until no neighbours are out of order, which is usually soon."
        "En este orden, los extremos de cada arco difieren en un bit: hasta el más largo es un solo enlace. Los saltos acercan las claves a su sitio. Luego se repiten fases impares y pares hasta que no hay vecinos en desorden: suelen ser pocas.";

    SORTED_SAMPLES "Samples from every block, sorted; the splitters are framed"
        "Muestras de cada bloque, ordenadas; los separadores, en un marco";
    EACH_CUTS "Each block, cut by value" "Cada bloque, cortado por valor";
    EACH_GETS "Arrived so far" "Lo que ha llegado";
    COLUMNS_BECOME_ROWS "Each column becomes a row, so each processor ends with one range of values. Sorting those ranges sorts everything. A heavy edge marks what this round sends."
        "Cada columna pasa a ser una fila, así que cada procesador acaba con un intervalo de valores. Al ordenarlos, queda todo ordenado. El borde grueso marca lo que envía esta ronda.";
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
        "These keys are not bitonic, and the low and high keys overlap (the band): {low} stays in a low half above the {high} of its high half, and no later step can bring them across.",
        "Estas claves no son bitónicas, y las bajas y las altas se solapan (la franja): {low} queda en una mitad baja, por encima del {high} de su mitad alta, y ningún paso posterior puede cruzarlas."
    )
}

/// `rounds` is what the run would take if all partners were neighbours.
pub(crate) fn hops_of_the_run(hops: u64, rounds: u64, lang: Lang) -> String {
    say!(
        lang,
        "Longest route of each step, summed: {hops} hops. Between neighbours: {rounds}",
        "Suma de la ruta más larga de cada paso: {hops} saltos. Entre vecinos: {rounds}"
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

pub(crate) fn still_to_send(keys: usize, lang: Lang) -> String {
    say!(lang, "{keys} to send", "{keys} sin enviar")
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
            "Sorting three keys: a is {a}, b is {b}, c is {c}",
            "Ordenar tres claves: a es {a}, b es {b}, c es {c}"
        ),
        None => say!(lang, "Sorting three keys", "Ordenar tres claves"),
    }
}

/// `least` is ⌈log₂ n!⌉, and `made` the comparisons of the whole run.
pub(crate) fn comparison_bound(n: usize, least: u64, made: u64, lang: Lang) -> String {
    say!(
        lang,
        "Each of the 3! = 6 orders needs a leaf of its own, and a comparison has only two answers. So some input takes log n! comparisons, which grows as n\u{a0}log\u{a0}n. For n\u{a0}=\u{a0}{n}, log n! rounds up to {least}. This run, which does not use the tree, makes {made}.",
        "Cada uno de los 3! = 6 órdenes necesita su hoja, y una comparación solo tiene dos respuestas. Así que alguna entrada exige log n! comparaciones, que crece como n\u{a0}log\u{a0}n. Para n\u{a0}=\u{a0}{n}, log n! se redondea a {least}. Esta ejecución, que no usa el árbol, hace {made}."
    )
}
