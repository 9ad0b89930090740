//! Why a processor has its partner in a compare-split, and why it keeps the half that it does.

use lockstep_sorting::algorithms::{Algorithm, bitonic_hypercube, odd_even, shearsort, shellsort};
use lockstep_sorting::run::Frame;
use lockstep_sorting::step::Step;
use lockstep_sorting::variable::Role;

use super::Wording;
use crate::text::Lang;
use crate::text::sorting::wording::FrameWords;

/// One side of a compare-split.
pub(crate) struct Pairing<'f> {
    pub algorithm: Algorithm,
    pub frame: &'f Frame<'f>,
    pub me: usize,
    pub partner: usize,
    pub keeps_low: bool,
    pub lang: Lang,
}

impl Pairing<'_> {
    pub(crate) fn who_is_the_partner(&self) -> Wording {
        let (me, partner) = self.names();
        let why = self.why_this_partner();
        Wording {
            question: say!(
                self.lang,
                "Who is ^{me}^'s partner?",
                "¿Quién es la pareja de ^{me}^?"
            ),
            explanation: say!(
                self.lang,
                "{why}, so {me} pairs with *{partner}*.",
                "{why}, así que {me} se empareja con *{partner}*."
            ),
            subject: me,
        }
    }

    /// Of a block, it asks for the key next to the half that is given up.
    pub(crate) fn which_key_is_kept(&self) -> Wording {
        let lang = self.lang;
        let (me, partner) = self.names();
        let question = match (self.frame.after.block(self.me).len(), self.keeps_low) {
            (1, _) => say!(
                lang,
                "^{me}^ compares with {partner}. Which key does {me} keep?",
                "^{me}^ compara con {partner}. ¿Con qué clave se queda {me}?"
            ),
            (_, true) => say!(
                lang,
                "^{me}^ compare-splits with {partner}. Which is the largest key that {me} keeps?",
                "^{me}^ compara y divide con {partner}. ¿Cuál es la mayor clave con la que se queda {me}?"
            ),
            (_, false) => say!(
                lang,
                "^{me}^ compare-splits with {partner}. Which is the smallest key that {me} keeps?",
                "^{me}^ compara y divide con {partner}. ¿Cuál es la menor clave con la que se queda {me}?"
            ),
        };
        Wording {
            question,
            explanation: self.what_is_kept(),
            subject: me,
        }
    }

    pub(crate) fn what_is_kept(&self) -> String {
        let lang = self.lang;
        let (me, partner) = self.names();
        let why = self.why_this_half();
        let side = match (self.frame.after.block(self.me).len(), self.keeps_low) {
            (1, true) => lang.pick("the smaller", "la menor"),
            (1, false) => lang.pick("the larger", "la mayor"),
            (_, true) => lang.pick("the lower half", "la mitad baja"),
            (_, false) => lang.pick("the upper half", "la mitad alta"),
        };
        let own = self.frame.held_before(self.me);
        let other = self.frame.held_before(self.partner);
        let kept = self.frame.held_after(self.me);
        say!(
            lang,
            "{why}, so {me} keeps {side} of its {own} and the {other} of {partner}: *{kept}*.",
            "{why}, así que {me} se queda con {side} entre su {own} y el {other} de {partner}: *{kept}*."
        )
    }

    fn names(&self) -> (String, String) {
        (
            self.frame.processor(self.me),
            self.frame.processor(self.partner),
        )
    }

    fn positions(&self) -> (usize, usize) {
        let run = self.frame.run;
        (run.position_of(self.me), run.position_of(self.partner))
    }

    fn binary(&self, wire: usize) -> String {
        let bits = self.frame.run.topology.dimension();
        format!("{wire:0bits$b}")
    }

    fn why_this_partner(&self) -> String {
        let (lang, step) = (self.lang, self.frame.step);
        let (mine, theirs) = self.positions();
        if let Some(j) = step.in_role(Role::Bit) {
            let (mine, theirs) = (self.binary(mine), self.binary(theirs));
            return say!(
                lang,
                "Partners differ in bit j = {j}, counted from 0 on the right, which turns {mine} into {theirs}",
                "Las parejas difieren en el bit j = {j}, contado desde 0 por la derecha, que convierte {mine} en {theirs}"
            );
        }

        if let Some(is_odd) = is_odd_phase(self.algorithm, step) {
            return neighbours(is_odd, self.places(), lang);
        }

        match (self.algorithm, step.line) {
            (Algorithm::Shellsort, shellsort::MIRROR) => {
                let size = 2 << step.value_of(shellsort::J);
                say!(
                    lang,
                    "In its group of {size}, position {mine} mirrors position {theirs}",
                    "En su grupo de {size}, la posición {mine} es simétrica de la {theirs}"
                )
            }
            _ => say!(
                lang,
                "There are only two processors",
                "Solo hay dos procesadores"
            ),
        }
    }

    /// What a phase of odd-even pairs.
    fn places(&self) -> &'static str {
        let lang = self.lang;
        match (self.algorithm, self.frame.step.line) {
            (Algorithm::Shellsort, _) => lang.pick("positions", "las posiciones"),
            (Algorithm::Shearsort, shearsort::ROWS) => lang.pick(
                "a row's places, counted from 0 along the snake,",
                "los puestos de una fila, contados desde 0 según la serpiente,",
            ),
            (Algorithm::Shearsort, _) => lang.pick(
                "a column's places, counted from 0 at the top,",
                "los puestos de una columna, contados desde 0 por arriba,",
            ),
            _ => lang.pick("labels", "los índices"),
        }
    }

    fn why_this_half(&self) -> String {
        let (lang, step) = (self.lang, self.frame.step);
        let (mine, theirs) = self.positions();
        let wire = self.binary(mine);
        let bit = |place: usize| (mine >> place) & 1;

        match (self.algorithm, step.in_role(Role::Bit)) {
            (Algorithm::BitonicMerge, Some(j)) => {
                let value = bit(j);
                say!(
                    lang,
                    "Bit j = {j} of {wire} is {value}",
                    "El bit j = {j} de {wire} es {value}"
                )
            }
            (_, Some(j)) => {
                let above = step.value_of(bitonic_hypercube::I) + 1;
                let (upper, lower) = (bit(above), bit(j));
                let verdict = if upper == lower {
                    lang.pick("equal", "iguales")
                } else {
                    lang.pick("different", "distintos")
                };
                say!(
                    lang,
                    "In {wire}, bit {above} (i + 1) is {upper} and bit {j} (j) is {lower}. They are {verdict}",
                    "En {wire}, el bit {above} (i + 1) vale {upper} y el bit {j} (j) vale {lower}. Son {verdict}"
                )
            }
            (Algorithm::Shearsort, _) if step.line == shearsort::ROWS => {
                let row = self.me / self.frame.run.topology.columns;
                let side = if row.is_multiple_of(2) {
                    lang.pick("right", "derecha")
                } else {
                    lang.pick("left", "izquierda")
                };
                say!(
                    lang,
                    "Row {row} sends its larger keys to the {side}",
                    "La fila {row} lleva sus claves mayores a la {side}"
                )
            }
            (Algorithm::Shearsort, _) => say!(
                lang,
                "A column sends its larger keys down",
                "Una columna lleva sus claves mayores hacia abajo"
            ),
            (Algorithm::Shellsort, _) => say!(
                lang,
                "Smaller keys go to the earlier of positions {mine} and {theirs}",
                "Las claves menores van a la primera de las posiciones {mine} y {theirs}"
            ),
            _ => say!(
                lang,
                "Smaller keys go to the lower label",
                "Las claves menores van al índice menor"
            ),
        }
    }
}

/// None for a step that is no phase of an odd-even sort.
fn is_odd_phase(algorithm: Algorithm, step: &Step) -> Option<bool> {
    match (algorithm, step.line) {
        (Algorithm::Shellsort, shellsort::ODD) => Some(true),
        (Algorithm::Shellsort, shellsort::EVEN) => Some(false),
        (Algorithm::Shearsort, shearsort::ROWS | shearsort::COLUMNS) => {
            Some(step.value_of(shearsort::K) % 2 == 1)
        }
        (Algorithm::OddEven, _) => Some(step.value_of(odd_even::I) % 2 == 1),
        _ => None,
    }
}

/// Whether the step is an odd or an even phase, for the sorts whose names for it do not say.
pub(crate) fn unnamed_parity(
    algorithm: Algorithm,
    step: &Step,
    lang: Lang,
) -> Option<&'static str> {
    if algorithm == Algorithm::OddEven {
        return None;
    }
    Some(match is_odd_phase(algorithm, step)? {
        true => lang.pick("odd phase", "fase impar"),
        false => lang.pick("even phase", "fase par"),
    })
}

fn neighbours(is_odd: bool, places: &str, lang: Lang) -> String {
    match is_odd {
        true => say!(
            lang,
            "An odd phase pairs {places} 0 and 1, 2 and 3, and so on",
            "Una fase impar empareja {places} 0 y 1, 2 y 3, etc."
        ),
        false => say!(
            lang,
            "An even phase pairs {places} 1 and 2, 3 and 4, and so on",
            "Una fase par empareja {places} 1 y 2, 3 y 4, etc."
        ),
    }
}

/// Of a processor that was wrongly named as a partner.
pub(crate) fn its_own_partner(name: &str, partner: Option<&str>, lang: Lang) -> String {
    match partner {
        Some(partner) => say!(
            lang,
            "{name} pairs with {partner}.",
            "{name} se empareja con {partner}."
        ),
        None => say!(
            lang,
            "{name} has no partner in this round.",
            "{name} no tiene pareja en esta ronda."
        ),
    }
}
