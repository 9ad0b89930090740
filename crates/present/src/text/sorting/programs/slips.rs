//! What could not be done with the values at hand, and what would work.

use lockstep_sorting::run::Run;
use lockstep_sorting::verdict::{Seen, Slip, Type};

use crate::text::sorting::wording::{key_name, register_text, signed};
use crate::text::{Lang, Phrase};

const WHOLE_NUMBERS: Phrase = Phrase(
    "Numbers go up to 2⁶³ − 1. Look for a value that keeps growing.",
    "Los números llegan hasta 2⁶³ − 1. Busca un valor que no deje de crecer.",
);

fn described(seen: Seen, run: &Run, lang: Lang) -> String {
    match seen {
        Seen::Number(number) => {
            let number = signed(number);
            say!(lang, "the number {number}", "el número {number}")
        }
        Seen::Key(key) => {
            let key = key_name(run, key);
            say!(lang, "the key {key}", "la clave {key}")
        }
        Seen::Truth(truth) => format!("`{truth}`"),
        Seen::List { length } => say!(
            lang,
            "a list of length {length}",
            "una lista de longitud {length}"
        ),
    }
}

fn type_name(wanted: Type) -> Phrase {
    match wanted {
        Type::Number => Phrase("a number", "un número"),
        Type::Truth => Phrase("`true` or `false`", "`true` o `false`"),
        Type::Key => Phrase("a key", "una clave"),
        Type::NumberOrKey => Phrase("a number or a key", "un número o una clave"),
        Type::List => Phrase("a list", "una lista"),
        Type::Keys => Phrase("a list of keys", "una lista de claves"),
    }
}

/// As it follows "P3" and a verb's place: "P3, in line 4, …".
pub(super) fn what_happened(slip: &Slip, run: &Run, lang: Lang) -> String {
    let described = |seen: &Seen| described(*seen, run, lang);
    match slip {
        Slip::Unset { name } => say!(
            lang,
            "reads `{name}`, which has no value yet",
            "lee `{name}`, que aún no tiene valor"
        ),
        Slip::BadIndex {
            list,
            index,
            length,
        } => {
            let name = list.map_or_else(String::new, |list| register_text(run, list, lang));
            let index = signed(*index);
            match length.checked_sub(1) {
                Some(0) => say!(
                    lang,
                    "asks for `{name}[{index}]`, but there is *only* `{name}[0]`",
                    "pide `{name}[{index}]`, pero *solo* existe `{name}[0]`"
                ),
                Some(last) => say!(
                    lang,
                    "asks for `{name}[{index}]`, but the indices go from *0 to {last}*",
                    "pide `{name}[{index}]`, pero los índices van de *0 a {last}*"
                ),
                None => say!(
                    lang,
                    "asks for `{name}[{index}]`, but the list is *empty*",
                    "pide `{name}[{index}]`, pero la lista está *vacía*"
                ),
            }
        }
        Slip::WrongType { wanted, found } => {
            let wanted = type_name(*wanted).of(lang);
            let found = described(found);
            say!(
                lang,
                "has *{found}* where it needs {wanted}",
                "tiene *{found}* donde necesita {wanted}"
            )
        }
        Slip::Mismatch { sign, left, right } => {
            let left = described(left);
            let right = described(right);
            say!(
                lang,
                "cannot use `{sign}` on *{left}* and *{right}*",
                "no puede usar `{sign}` con *{left}* y *{right}*"
            )
        }
        Slip::DivisionByZero { dividend } => {
            let dividend = signed(*dividend);
            say!(
                lang,
                "divides {dividend} by *zero*",
                "divide {dividend} entre *cero*"
            )
        }
        Slip::Overflow { sign, left, right } => say!(
            lang,
            "works out `{left} {sign} {right}`, which *overflows*",
            "calcula `{left} {sign} {right}`, que *se desborda*"
        ),
        Slip::SumOverflow { register, index } => {
            let name = register_text(run, *register, lang);
            say!(
                lang,
                "adds to `{name}[{index}]`, whose sum *overflows*",
                "suma en `{name}[{index}]`, cuyo total *se desborda*"
            )
        }
        Slip::Negative { value } => {
            let value = signed(*value);
            say!(
                lang,
                "uses *{value}* as an exponent, a bit or a length",
                "usa *{value}* como exponente, bit o longitud"
            )
        }
        Slip::ArithmeticOnPadding => {
            say!(lang, "does arithmetic on *∞*", "hace aritmética con *∞*")
        }
        Slip::EmptyList => say!(
            lang,
            "looks for the least or the greatest of an *empty list*",
            "busca el menor o el mayor de una *lista vacía*"
        ),
        Slip::WrongLength { wanted, found } => say!(
            lang,
            "puts a list of length *{found}* into an array of length {wanted}",
            "pone una lista de longitud *{found}* en un vector de longitud {wanted}"
        ),
        Slip::NoResult { procedure } => say!(
            lang,
            "needs a value from `{procedure}`, which has returned none",
            "necesita un valor de `{procedure}`, que no devolvió ninguno"
        ),
        Slip::NestedForEach => say!(
            lang,
            "starts a `for each` inside another",
            "empieza un `para cada` dentro de otro"
        ),
    }
}

pub(super) fn advice(slip: &Slip) -> Phrase {
    match slip {
        Slip::Unset { .. } => Phrase(
            "Each processor has its own variables, and what a `for each` sets is gone when it ends. Set it on every path that leads here.",
            "Cada procesador tiene sus variables, y lo que asigna un `para cada` se pierde al acabar. Asígnala en todos los caminos que llevan aquí.",
        ),
        Slip::BadIndex { .. } => Phrase(
            "Indices count from 0, so the last is the length less 1. See how this one was worked out.",
            "Los índices empiezan en 0, así que el último es la longitud menos 1. Mira cómo se calculó este.",
        ),
        Slip::WrongType {
            wanted: Type::Key, ..
        } => Phrase(
            "Only keys can go into `block` or `A`, and arithmetic on a key gives a number. Move the key itself.",
            "En `block` y en `A` solo caben claves, y operar con una clave da un número. Mueve la propia clave.",
        ),
        Slip::WrongType {
            wanted: Type::Number,
            found: Seen::Key(_),
        } => Phrase(
            "A key is not a number. Arithmetic on it gives one, as in `x + 0`, and costs an operation.",
            "Una clave no es un número. Operar con ella da uno, como en `x + 0`, y cuesta una operación.",
        ),
        Slip::WrongType {
            wanted: Type::Truth,
            ..
        } => Phrase(
            "A number is neither true nor false. Compare it, as in `bit(id, 0) = 1`.",
            "Un número no es verdadero ni falso. Compáralo, como en `bit(id, 0) = 1`.",
        ),
        Slip::WrongType { .. } | Slip::Mismatch { .. } => Phrase(
            "`block` is a list even when it has one key: `block[0]` is that key, and `[x]` is a list of x alone.",
            "`block` es una lista aunque tenga una sola clave: `block[0]` es esa clave, y `[x]` es la lista que solo tiene x.",
        ),
        Slip::DivisionByZero { .. } => Phrase(
            "See why the divisor is 0 on this input.",
            "Mira por qué el divisor es 0 con esta entrada.",
        ),
        Slip::Overflow { .. } | Slip::SumOverflow { .. } => WHOLE_NUMBERS,
        Slip::Negative { .. } => Phrase(
            "None of them can be negative. Look at the bounds of the loop.",
            "Ninguno puede ser negativo. Mira los límites del bucle.",
        ),
        Slip::ArithmeticOnPadding => Phrase(
            "Short blocks are padded with ∞, which can only be compared. Add `deal ragged` to the header to do without.",
            "Los bloques cortos se rellenan con ∞, que solo se puede comparar. Añade `deal ragged` a la cabecera para evitarlo.",
        ),
        Slip::EmptyList => Phrase(
            "A block may be empty. Test `length(list) > 0` first.",
            "Un bloque puede estar vacío. Comprueba antes `length(lista) > 0`.",
        ),
        Slip::WrongLength { .. } => Phrase(
            "An array keeps its length. See where an item was lost or added.",
            "Un vector conserva su longitud. Mira dónde se perdió o se añadió un elemento.",
        ),
        Slip::NoResult { .. } => Phrase(
            "Every path through it needs a `return` with a value.",
            "Todos sus caminos necesitan un `return` con un valor.",
        ),
        Slip::NestedForEach => Phrase(
            "A processor cannot start others. Give one `for each` several indices, parted by commas.",
            "Un procesador no puede lanzar otros. Dale a un solo `para cada` varios índices, separados por comas.",
        ),
    }
}
