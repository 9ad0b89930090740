//! The whole language on one page.

use crate::text::Phrase;

pub struct Section {
    pub title: Phrase,
    /// Inline Markdown, as is each meaning.
    pub introduction: Phrase,
    pub rows: &'static [Row],
}

pub struct Row {
    pub code: &'static str,
    pub meaning: Phrase,
}

/// The part about the program's own kind of machine comes first.
pub fn sections(is_for_a_network: bool) -> [&'static Section; 5] {
    match is_for_a_network {
        true => [&NETWORKS, &STATEMENTS, &VALUES, &HEADER, &ARRAYS],
        false => [&ARRAYS, &STATEMENTS, &VALUES, &HEADER, &NETWORKS],
    }
}

static NETWORKS: Section = Section {
    title: Phrase("Networks", "Redes"),
    introduction: Phrase(
        "Every processor runs the program, on its own variables and its own list of keys, `block`. Each runs until it waits, and a round then carries every message that can go.",
        "Cada procesador ejecuta el programa, con sus propias variables y su propia lista de claves, `block`. Cada uno avanza hasta que espera, y entonces una ronda lleva todos los mensajes posibles.",
    ),
    rows: &[
        Row {
            code: "id",
            meaning: Phrase(
                "My label, from 0 to p − 1. A mesh adds `row`, `column`, `rows`, `columns`.",
                "Mi etiqueta, de 0 a p − 1. Una malla añade `row`, `column`, `rows`, `columns`.",
            ),
        },
        Row {
            code: "p  n  d",
            meaning: Phrase(
                "There are p processors and n keys, which may be more. d is log₂ p.",
                "Hay p procesadores y n claves, que pueden ser más. d es log₂ p.",
            ),
        },
        Row {
            code: "sort_block()",
            meaning: Phrase("Sorts my block.", "Ordena mi bloque."),
        },
        Row {
            code: "compare_split_min(partner)\ncompare_split_max(partner)",
            meaning: Phrase(
                "Trades sorted blocks with a partner that names me too, and keeps the low or the high half. `compare_exchange_…` is the same.",
                "Intercambia bloques ordenados con una pareja que también me nombra, y se queda con la mitad baja o la alta. `compare_exchange_…` es igual.",
            ),
        },
        Row {
            code: "send(dest, value)\nx := receive(source)",
            meaning: Phrase(
                "Each waits until the other is called.",
                "Cada uno espera a que se llame al otro.",
            ),
        },
        Row {
            code: "x := exchange(partner, value)\nx := send_receive(dest, value, source)",
            meaning: Phrase("Both at once.", "Las dos cosas a la vez."),
        },
        Row {
            code: "barrier()",
            meaning: Phrase(
                "Waits for everyone, at no cost.",
                "Espera a todos, sin coste.",
            ),
        },
        Row {
            code: "position_of(id)  label_at(x)",
            meaning: Phrase(
                "Where a processor comes in the sorted `order`, and which one comes in place x.",
                "Qué lugar ocupa un procesador en el orden final, y cuál ocupa el lugar x.",
            ),
        },
    ],
};

static STATEMENTS: Section = Section {
    title: Phrase("Statements", "Instrucciones"),
    introduction: Phrase(
        "Blocks go by indentation, and `#` starts a comment.",
        "Los bloques van por sangría, y `#` empieza un comentario. Valen también `si`, `entonces`, `si no`, `para`, `cada`, `en`, `hasta`, `bajando hasta`, `hacer`, `mientras`, `repetir`, `hasta que`, `procedimiento`, `devolver`, `y`, `o`, `no`.",
    ),
    rows: &[
        Row {
            code: "x := 5   list[i] := x",
            meaning: Phrase(
                "Lists count from 0, and are copied.",
                "Las listas empiezan en 0 y se copian.",
            ),
        },
        Row {
            code: "if a < b then\nelse if a = b then\nelse",
            meaning: Phrase(
                "Also `<>`, `<=`, `>=`, `and`, `or`, `not`.",
                "También `<>`, `<=`, `>=`, `and`, `or`, `not`.",
            ),
        },
        Row {
            code: "for i := 1 to p do",
            meaning: Phrase(
                "Both ends count. Or `downto`.",
                "Incluye los dos extremos. O `downto`.",
            ),
        },
        Row {
            code: "while x > 0 do\nrepeat … until x = 0",
            meaning: Phrase(
                "`until` has a line of its own.",
                "`until` va en su propia línea.",
            ),
        },
        Row {
            code: "procedure f(a, b)\n  return a + b",
            meaning: Phrase(
                "It sees its own variables, `block` and the shared arrays.",
                "Ve sus variables, `block` y los vectores compartidos.",
            ),
        },
    ],
};

static VALUES: Section = Section {
    title: Phrase("Values", "Valores"),
    introduction: Phrase(
        "Whole numbers, `true` and `false`, keys and lists. Work on numbers is free. With the usual costs, work on a key takes a time of 1, and a message 10 plus its words and hops.",
        "Enteros, `true` y `false`, claves y listas. El trabajo con números es gratis. Con los costes habituales, operar con una clave tarda 1, y un mensaje, 10 más sus palabras y saltos.",
    ),
    rows: &[
        Row {
            code: "^  * div mod  + -  xor",
            meaning: Phrase(
                "The tightest first. `^` is a power.",
                "De más a menos prioridad. `^` es la potencia.",
            ),
        },
        Row {
            code: "bit(x, j)  odd(x)  even(x)",
            meaning: Phrase("Bit j is 0 or 1.", "El bit j vale 0 o 1."),
        },
        Row {
            code: "min(a, b)  max(a, b)",
            meaning: Phrase("Or of one list.", "O de una lista."),
        },
        Row {
            code: "[a, b]  copies(count, value)\nlength(list)  append(list, x)\na + b  joined(lists)\nslice(list, first, last)",
            meaning: Phrase(
                "Make, grow, join and cut lists.",
                "Crean, amplían, unen y cortan listas.",
            ),
        },
        Row {
            code: "sorted(list)  merge(a, b)\nat_most(list, key)\nabove(list, key)",
            meaning: Phrase(
                "New lists of keys. `merge` takes sorted ones.",
                "Nuevas listas de claves. `merge` las pide ordenadas.",
            ),
        },
    ],
};

static ARRAYS: Section = Section {
    title: Phrase("PRAM and one processor", "PRAM y un procesador"),
    introduction: Phrase(
        "The keys are the array `A`.",
        "Las claves son el vector `A`.",
    ),
    rows: &[
        Row {
            code: "for each i in 0 to n - 1 do",
            meaning: Phrase(
                "One PRAM step, with a processor for each i: all read the old memory, and then all write. Add `, j in …` for more.",
                "Un paso de PRAM, con un procesador por cada i: todos leen la memoria anterior y luego escriben. Añade `, j in …` para tener más.",
            ),
        },
        Row {
            code: "swap(i, j)",
            meaning: Phrase(
                "Exchanges two cells of `A`.",
                "Intercambia dos celdas de `A`.",
            ),
        },
    ],
};

static HEADER: Section = Section {
    title: Phrase("Header", "Cabecera"),
    introduction: Phrase(
        "Only `machine` is needed, and it comes first.",
        "Solo hace falta `machine`, que va la primera.",
    ),
    rows: &[
        Row {
            code: "machine hypercube",
            meaning: Phrase(
                "Or `line`, `mesh`, `complete`, `single`, `pram exclusive`, `pram arbitrary`, `pram sum`.",
                "O `line`, `mesh`, `complete`, `single`, `pram exclusive`, `pram arbitrary`, `pram sum`.",
            ),
        },
        Row {
            code: "order snake",
            meaning: Phrase(
                "Where the sorted keys lie. Or `gray`, `shuffled`, `label`.",
                "Dónde quedan las claves ordenadas. O `gray`, `shuffled`, `label`.",
            ),
        },
        Row {
            code: "deal ragged",
            meaning: Phrase(
                "Short blocks are not padded with ∞.",
                "Los bloques cortos no se rellenan con ∞.",
            ),
        },
        Row {
            code: "shared C[n]",
            meaning: Phrase("An array of zeros.", "Un vector de ceros."),
        },
        Row {
            code: "show x",
            meaning: Phrase("Draws x on each card.", "Dibuja x en cada tarjeta."),
        },
        Row {
            code: "goal none",
            meaning: Phrase("It is not a sort.", "No es una ordenación."),
        },
        Row {
            code: "needs p = 2^d",
            meaning: Phrase("The sizes that it takes.", "Los tamaños que admite."),
        },
        Row {
            code: "budget rounds d",
            meaning: Phrase(
                "The most that it may take. Or `time`.",
                "Lo más que puede tardar. O `time`.",
            ),
        },
    ],
};
