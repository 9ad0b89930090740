//! What is wrong in a lesson, and what to do about it.

use lockstep_sorting::refusal::Refusal;

use super::mistake::{Cause, FORMAT, LONGEST_FORMULA, MOST_QUESTIONS, MOST_SLIDES, Mistake};
use crate::saved::lesson_file::NotALesson;
use crate::teaching::recipe::Unfit;
use crate::text::choices::or_list;
use crate::text::page::explain::too_large;
use crate::text::{Lang, Worded, capitalised};

impl Worded for Mistake {
    fn words(&self, lang: Lang) -> String {
        let cause = capitalised(&self.cause.words(lang));
        // A program's mistake has its line already.
        if matches!(&self.cause, Cause::Unfit(Unfit::Sort(Refusal::Mistake(own))) if usize::from(own.line) == self.line)
        {
            return cause;
        }
        let line = self.line + 1;
        say!(lang, "Line {line}: {cause}", "Línea {line}: {cause}")
    }
}

impl Worded for Cause {
    fn words(&self, lang: Lang) -> String {
        match self {
            Cause::OtherFormat(version) => say!(
                lang,
                "This lesson says that it is in format “{version}”, and this Lockstep reads format {FORMAT}. Open it in a later Lockstep, or write “lesson: {FORMAT}”.",
                "Esta lección dice estar en el formato «{version}», y este Lockstep lee el {FORMAT}. Ábrela en un Lockstep posterior, o escribe «lesson: {FORMAT}»."
            ),
            Cause::TooLong => NotALesson::TooLong.words(lang),
            Cause::TooManySlides => say!(
                lang,
                "A lesson has at most {MOST_SLIDES} slides, and the rest is left out. Move it to a second lesson.",
                "Una lección tiene como mucho {MOST_SLIDES} diapositivas, y el resto se omite. Pásalo a una segunda lección."
            ),
            Cause::TooManyQuestions => say!(
                lang,
                "A lesson has at most {MOST_QUESTIONS} questions. Move this one to a second lesson.",
                "Una lección tiene como mucho {MOST_QUESTIONS} preguntas. Pasa esta a una segunda lección."
            ),
            Cause::NoSpaceAfterHashes => say!(
                lang,
                "This starts no slide. Put a space after the ##.",
                "Esto no empieza una diapositiva. Pon un espacio tras los ##."
            ),
            Cause::BadName(name) => say!(
                lang,
                "“{name}” cannot name a slide. Start the name with a letter.",
                "«{name}» no sirve de nombre de diapositiva. Empieza el nombre por una letra."
            ),
            Cause::RepeatedName(name) => say!(
                lang,
                "An earlier slide is named “{name}” too. Give this one another name.",
                "Otra diapositiva anterior ya se llama «{name}». Dale otro nombre a esta."
            ),
            Cause::UnknownLanguage(code) => say!(
                lang,
                "Lockstep has no language “{code}”. Write {{lang=en}} or {{lang=es}}, or leave it out.",
                "Lockstep no tiene el idioma «{code}». Escribe {{lang=en}} o {{lang=es}}, o quítalo."
            ),
            Cause::StrayTranslation => say!(
                lang,
                "A heading with {{lang=…}} translates the slide above it, and here there is none to translate. Take the {{lang=…}} away, or put the original first.",
                "Un título con {{lang=…}} traduce la diapositiva de arriba, y aquí no hay ninguna por traducir. Quita el {{lang=…}}, o pon antes el original."
            ),
            Cause::Html(html) => say!(
                lang,
                "“{html}” is HTML, which is shown as it was typed. Use Markdown, or put it between backticks.",
                "«{html}» es HTML, que se muestra tal como se escribió. Usa Markdown, o ponlo entre acentos graves."
            ),
            Cause::Image => say!(
                lang,
                "A lesson loads no pictures, so that it works with no network. Use a view, or a link to the picture.",
                "Una lección no carga imágenes, para funcionar sin red. Usa una vista, o un enlace a la imagen."
            ),
            Cause::UnsafeLink(address) => say!(
                lang,
                "“{address}” is not linked. A link starts with https://, http://, mailto: or #/.",
                "«{address}» no se enlaza. Un enlace empieza por https://, http://, mailto: o #/."
            ),
            Cause::TexBrackets => say!(
                lang,
                "Markdown takes \\( and \\[ for plain brackets. Put a formula between $ and $, or between $$ and $$.",
                "Markdown toma \\( y \\[ por simples paréntesis. Pon la fórmula entre $ y $, o entre $$ y $$."
            ),
            Cause::StrayDollar => say!(
                lang,
                "A $ here makes no formula. Look for a space just inside it, a missing $ or a missing brace. In a table, write \\vert for |. A dollar sign is \\$.",
                "Aquí un $ no forma una fórmula. Busca un espacio justo por dentro, o un $ o una llave que falte. En una tabla, escribe \\vert en vez de |. El signo del dólar es \\$."
            ),
            Cause::BrokenTable => say!(
                lang,
                "This makes no table. Give this line as many columns as the headings above it.",
                "Esto no forma una tabla. Pon en esta línea tantas columnas como títulos tiene encima."
            ),
            Cause::BadFormula(rest) => say!(
                lang,
                "The formula cannot be read from “{rest}”. Look for a misspelt command or a missing brace.",
                "La fórmula no se puede leer desde «{rest}». Busca una orden mal escrita o una llave que falte."
            ),
            Cause::LongFormula => say!(
                lang,
                "A formula has at most {LONGEST_FORMULA} characters, and 150 commands and groups. Split it in two.",
                "Una fórmula tiene como mucho {LONGEST_FORMULA} caracteres, y 150 órdenes y grupos. Pártela en dos."
            ),
            Cause::Unclosed => say!(
                lang,
                "This block is never closed. End it with a line that has only ```.",
                "Este bloque no se cierra. Termínalo con una línea que solo tenga ```."
            ),
            Cause::MisspeltBlock { text, meant } => say!(
                lang,
                "There is no block “{text}”. Write ```{meant} alone on its line.",
                "No existe el bloque «{text}». Escribe ```{meant} solo en su línea."
            ),
            Cause::SecondBlock => say!(
                lang,
                "A slide has one view or one question, and one program. Start a new slide for this one, with a ## heading.",
                "Una diapositiva tiene una vista o una pregunta, y un programa. Empieza otra para este bloque, con un título ##."
            ),
            Cause::UnknownField { text, known } => {
                let known = or_list(known.iter().map(|name| format!("{name}:")).collect(), lang);
                say!(
                    lang,
                    "This block has no “{text}”. After its link, a line starts with {known}",
                    "Este bloque no tiene «{text}». Tras su enlace, cada línea empieza por {known}"
                )
            }
            Cause::RepeatedField(name) => say!(
                lang,
                "“{name}” is given twice. Keep one.",
                "«{name}» aparece dos veces. Deja uno."
            ),
            Cause::NoLink => say!(
                lang,
                "This block does not say what to run. Give it a link, such as sort/odd-even, or use “Add to my lesson” on any page.",
                "Este bloque no dice qué ejecutar. Dale un enlace, como sort/odd-even, o usa «Añadir a mi lección» en cualquier página."
            ),
            Cause::NotAView(text) => say!(
                lang,
                "“{text}” is no view. A link starts with sort/, write, cost, compare, measure, explain or coflows.",
                "«{text}» no es una vista. Un enlace empieza por sort/, write, cost, compare, measure, explain o coflows."
            ),
            Cause::BadSteps(text) => say!(
                lang,
                "“{text}” is no list of steps. Write numbers and rising ranges, as in 0 3-5 end.",
                "«{text}» no es una lista de pasos. Escribe números e intervalos crecientes, como 0 3-5 end."
            ),
            Cause::NoAsk => say!(
                lang,
                "This question does not say what it asks. Add a line with ask: and then predict, round, counter, fix or budget.",
                "Esta pregunta no dice qué pide. Añade una línea con ask: y luego predict, round, counter, fix o budget."
            ),
            Cause::AskNeedsAProgram => say!(
                lang,
                "Students can change only a program. Put one in a ```lock block on this slide, and link to write.",
                "Los estudiantes solo pueden cambiar un programa. Pon uno en un bloque ```lock de esta diapositiva, y enlaza a write."
            ),
            Cause::AskNeedsASort => say!(
                lang,
                "The scheduler can only be predicted. Write ask: predict, or link to a sort.",
                "Del planificador solo cabe predecir. Escribe ask: predict, o enlaza a una ordenación."
            ),
            Cause::AskNeedsABudget => say!(
                lang,
                "The program has no budget to meet. Add a line such as “budget rounds 3” to its header.",
                "El programa no tiene presupuesto que cumplir. Añade a su cabecera una línea como «budget rounds 3»."
            ),
            Cause::Unfit(unfit) => unfit.words(lang),
        }
    }
}

impl Worded for Unfit {
    fn words(&self, lang: Lang) -> String {
        match self {
            Unfit::Sort(refusal) => refusal.words(lang),
            Unfit::Schedule(refusal) => refusal.words(lang),
            Unfit::TooLargeToTell => too_large(lang),
            Unfit::NeedsAFile(name) => say!(
                lang,
                "The file “{name}” is only in one browser, and cannot travel with a lesson. Use a sample, or a trace small enough to ride in the link.",
                "El archivo «{name}» solo está en un navegador, y no puede viajar con una lección. Usa una muestra, o una traza tan pequeña que quepa en el enlace."
            ),
            Unfit::NoProgram => say!(
                lang,
                "There is no program to run. Put one in a ```lock block on this slide.",
                "No hay programa que ejecutar. Pon uno en un bloque ```lock de esta diapositiva."
            ),
            Unfit::NotARun => say!(
                lang,
                "A question is about a run with steps. Link to sort/, write or explain.",
                "Una pregunta trata de una ejecución con pasos. Enlaza a sort/, write o explain."
            ),
            Unfit::NothingToAsk => say!(
                lang,
                "This run has nothing of that kind to ask. Try another ask or another step. A round needs keys that move, and at most 64.",
                "Esta ejecución no tiene nada de ese tipo que preguntar. Prueba otro ask u otro step. Una ronda necesita claves que se muevan, y 64 como mucho."
            ),
            Unfit::UnknownFigure { text, known } => {
                let known = or_list(known.clone(), lang);
                say!(
                    lang,
                    "This view has no figure “{text}”. Choose {known}.",
                    "Esta vista no tiene la figura «{text}». Elige {known}."
                )
            }
            Unfit::TooManyFigures { most } => say!(
                lang,
                "A slide has room for {most} figures. Put the others on the next.",
                "En una diapositiva caben {most} figuras. Pon las demás en la siguiente."
            ),
        }
    }
}
