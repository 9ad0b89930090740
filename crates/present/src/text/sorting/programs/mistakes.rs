//! Why a program's text was refused, and what to write instead.

use lockstep_coflow::refusal::quotation;
use lockstep_sorting::mistake::{
    Cause, DEEPEST_BLOCKS, MOST_BYTES, MOST_LINES, MOST_TOKENS_IN_A_LINE, Mistake,
};

use crate::text::choices::or_list;
use crate::text::{Lang, Worded, number};

impl Worded for Mistake {
    fn words(&self, lang: Lang) -> String {
        let line = self.line + 1;
        let reason = reason(&self.cause, &quotation(&self.text), lang);
        match self.cause {
            Cause::TooLong | Cause::NotText => reason,
            _ => say!(
                lang,
                "In line {line}, {reason}",
                "En la línea {line}, {reason}"
            ),
        }
    }
}

/// A keyword as the Spanish pseudocode spells it. The English works too.
fn keyword(english: &str, lang: Lang) -> &str {
    let spanish = match english {
        "if" => "si",
        "then" => "entonces",
        "do" => "hacer",
        "to" => "hasta",
        "in" => "en",
        "repeat" => "repetir",
        "until" => "hasta que",
        other => other,
    };
    lang.pick(english, spanish)
}

fn both_spellings(english: &str, lang: Lang) -> String {
    match keyword(english, lang) {
        own if own == english => say!(lang, "“{english}”", "«{english}»"),
        own => format!("«{own}» (o «{english}»)"),
    }
}

fn did_you_mean(nearest: &str, lang: Lang) -> String {
    say!(
        lang,
        "Did you mean “{nearest}”?",
        "¿Querías decir «{nearest}»?"
    )
}

fn reason(cause: &Cause, text: &str, lang: Lang) -> String {
    let place = match text {
        "" => say!(lang, "at the end", "al final"),
        _ => say!(lang, "before “{text}”", "antes de «{text}»"),
    };

    match cause {
        Cause::TooLong => {
            let lines = number::count(MOST_LINES as u64, lang);
            let bytes = number::count(MOST_BYTES as u64, lang);
            say!(
                lang,
                "A program has at most {lines} lines and {bytes} bytes, and this has more. Shorten it.",
                "Un programa tiene como mucho {lines} líneas y {bytes} bytes, y este tiene más. Acórtalo."
            )
        }
        Cause::NotText => say!(
            lang,
            "This is not plain text. Save the program as a text file, in UTF-8.",
            "Esto no es texto plano. Guarda el programa como archivo de texto, en UTF-8."
        ),
        Cause::LineTooLong => say!(
            lang,
            "there are over {MOST_TOKENS_IN_A_LINE} words and signs. Split it, with a variable for each part.",
            "hay más de {MOST_TOKENS_IN_A_LINE} palabras y signos. Divídela, con una variable para cada parte."
        ),
        Cause::TooDeep => say!(
            lang,
            "brackets or blocks are nested over {DEEPEST_BLOCKS} deep. Move a part into a variable or a procedure.",
            "hay más de {DEEPEST_BLOCKS} niveles de paréntesis o bloques. Lleva una parte a una variable o a un procedimiento."
        ),

        Cause::Stray if text == "\u{fffd}" => say!(
            lang,
            "a letter could not be read, since the file is not in UTF-8. Type it again, or save the file as UTF-8.",
            "no se pudo leer una letra, pues el archivo no está en UTF-8. Vuelve a escribirla, o guarda el archivo en UTF-8."
        ),
        // A control character is quoted as a blank.
        Cause::Stray if text.trim().is_empty() => say!(
            lang,
            "there is a character that cannot be seen. Type the line again.",
            "hay un carácter invisible. Vuelve a escribir la línea."
        ),
        Cause::Stray => say!(
            lang,
            "“{text}” is no part of the language. Delete it, or start a comment with #.",
            "«{text}» no forma parte del lenguaje. Bórralo, o empieza un comentario con #."
        ),
        Cause::Foreign(ours) => {
            let remedy = did_you_mean(ours, lang);
            say!(
                lang,
                "“{text}” does not belong here. {remedy}",
                "«{text}» no va aquí. {remedy}"
            )
        }
        Cause::Needless => say!(
            lang,
            "“{text}” is not needed. A block opens with “then” or “do”, and ends where its indentation does.",
            "«{text}» sobra. Un bloque se abre con «entonces» o «hacer», y acaba donde acaba su sangría."
        ),
        Cause::ForeignLoop => say!(
            lang,
            "the loop is not written as here. Write “for i := 0 to p - 1 do”, in which both ends count.",
            "el bucle no se escribe así. Escribe «para i := 0 hasta p - 1 hacer», que incluye los dos extremos."
        ),
        Cause::NoSuchStatement => say!(
            lang,
            "“{text}” is no part of the language. Put the lines that it would skip under an “if”, or use “while” or “return”.",
            "«{text}» no existe en el lenguaje. Pon bajo un «si» las líneas que se saltaría, o usa «mientras» o «devolver»."
        ),
        Cause::Fraction => say!(
            lang,
            "a number has a point, but all numbers are whole. Write a div b to divide, and “to” for a range.",
            "un número tiene un punto, pero todos son enteros. Escribe a div b para dividir, y «hasta» para un intervalo."
        ),
        Cause::NumberTooLarge => say!(
            lang,
            "{text} is too large. Use a number of at most 18 digits.",
            "{text} es demasiado grande. Usa un número de 18 cifras como mucho."
        ),
        Cause::Unclosed => {
            let closing = if text == "(" { ")" } else { "]" };
            say!(
                lang,
                "this “{text}” is never closed. Add a “{closing}” on the same line.",
                "este «{text}» no se cierra. Añade un «{closing}» en la misma línea."
            )
        }
        Cause::Unopened => say!(
            lang,
            "this “{text}” closes nothing. Delete it, or add its opening bracket.",
            "este «{text}» no cierra nada. Bórralo, o añade el que lo abre."
        ),
        Cause::Wanted(word) => {
            let word = both_spellings(word, lang);
            say!(lang, "{word} is missing {place}.", "falta {word} {place}.")
        }
        Cause::WantedValue => say!(
            lang,
            "a value is missing {place}. Write a number, a name or a call there.",
            "falta un valor {place}. Escribe ahí un número, un nombre o una llamada."
        ),
        Cause::WantedName => say!(
            lang,
            "a name is missing {place}. A name starts with a letter, and is not a keyword.",
            "falta un nombre {place}. Un nombre empieza por una letra y no es una palabra clave."
        ),
        Cause::WantedEndOfLine => say!(
            lang,
            "the line should end {place}. Put an operator there, such as * or “and”, or start a new line.",
            "la línea debería acabar {place}. Pon ahí un operador, como * o «y», o empieza otra línea."
        ),
        Cause::Misspelt(nearest) => {
            let remedy = did_you_mean(nearest, lang);
            say!(
                lang,
                "no statement starts with “{text}”. {remedy}",
                "ninguna instrucción empieza por «{text}». {remedy}"
            )
        }
        Cause::ChainedComparison => say!(
            lang,
            "“{text}” cannot stand here. To compare three values, write a < b and b < c.",
            "«{text}» no puede ir aquí. Para comparar tres valores, escribe a < b y b < c."
        ),
        Cause::NeedsOwnLine => say!(
            lang,
            "“{text}” is a keyword that starts a line. Move it to a line of its own.",
            "«{text}» es una palabra clave que empieza una línea. Llévala a una línea propia."
        ),

        Cause::Indented => say!(
            lang,
            "the indentation is deeper, but the line above opens no block. Line it up with that line.",
            "la sangría es mayor, pero la línea anterior no abre un bloque. Alinéala con ella."
        ),
        Cause::Misaligned => say!(
            lang,
            "the indentation matches no block above. Line it up with the block that it belongs to.",
            "la sangría no coincide con ningún bloque anterior. Alinéala con el bloque al que pertenece."
        ),
        Cause::TabsAndSpaces => say!(
            lang,
            "the indentation mixes tabs and spaces with the lines above. Use only one of the two.",
            "la sangría mezcla tabuladores y espacios con las líneas anteriores. Usa solo uno de los dos."
        ),
        Cause::EmptyBlock => say!(
            lang,
            "“{text}” has no block. Indent the lines that belong to it.",
            "«{text}» no tiene bloque. Sangra las líneas que le pertenecen."
        ),
        Cause::Unpaired(other) => {
            let other = both_spellings(other, lang);
            say!(
                lang,
                "“{text}” has no {other} to go with it. The two need the same indentation.",
                "a «{text}» le falta su {other}. Los dos deben tener la misma sangría."
            )
        }

        Cause::MachineFirst => say!(
            lang,
            "the program has to name its machine first. Start with a line such as “machine line” or “machine hypercube”.",
            "el programa debe nombrar antes su máquina. Empieza con una línea como «machine line» o «machine hypercube»."
        ),
        Cause::NotAChoice {
            nearest: Some(nearest),
            ..
        } => {
            let remedy = did_you_mean(nearest, lang);
            say!(
                lang,
                "that is not one of the choices. {remedy}",
                "eso no es una de las opciones. {remedy}"
            )
        }
        Cause::NotAChoice { choices, .. } => {
            let choices = or_list(choices.clone(), lang);
            say!(
                lang,
                "that is not one of the choices. Write {choices}.",
                "eso no es una de las opciones. Escribe {choices}."
            )
        }
        Cause::Repeated => say!(
            lang,
            "“{text}” is declared a second time. Delete or rename one of the two.",
            "«{text}» se declara por segunda vez. Borra una de las dos, o cámbiale el nombre."
        ),
        Cause::OnlyAtTopLevel => say!(
            lang,
            "“{text}” is inside a block. Move it out, to the left margin.",
            "«{text}» está dentro de un bloque. Sácalo al margen izquierdo."
        ),
        Cause::NotInHeader => say!(
            lang,
            "the header cannot use “{text}”. It has numbers, n, p, d, rows and columns.",
            "la cabecera no puede usar «{text}». Dispone de números, n, p, d, rows y columns."
        ),
        Cause::NeedsNetwork => say!(
            lang,
            "“{text}” needs a network. Here the keys are the array A; or choose a machine such as “line”.",
            "«{text}» necesita una red. Aquí las claves son el vector A; o elige una máquina como «line»."
        ),
        Cause::NeedsMesh => say!(
            lang,
            "“{text}” needs a mesh. Start with “machine mesh”.",
            "«{text}» necesita una malla. Empieza con «machine mesh»."
        ),
        Cause::NeedsArray => say!(
            lang,
            "“{text}” needs shared memory. On a network, each processor has only its own variables and “block”.",
            "«{text}» necesita memoria compartida. En una red, cada procesador solo tiene sus variables y «block»."
        ),
        Cause::NeedsPram => say!(
            lang,
            "“for each” needs a PRAM. On a network every processor already runs the whole program; for a loop, write “for i := 0 to 3 do”.",
            "«para cada» necesita una PRAM. En una red cada procesador ya ejecuta todo el programa; para un bucle, escribe «para i := 0 hasta 3 hacer»."
        ),

        Cause::UnknownName(nearest) | Cause::UnknownProcedure(nearest) => {
            let remedy = match (nearest, cause) {
                (Some(nearest), _) => did_you_mean(nearest, lang),
                (None, Cause::UnknownName(_)) => say!(
                    lang,
                    "Give it a value first, with {text} := …",
                    "Dale antes un valor, con {text} := …"
                ),
                (None, _) => say!(
                    lang,
                    "Look in the reference, or define it with “procedure”.",
                    "Mira la referencia, o defínelo con «procedimiento»."
                ),
            };
            say!(
                lang,
                "nothing is called “{text}”. {remedy}",
                "nada se llama «{text}». {remedy}"
            )
        }
        Cause::OutOfScope => say!(
            lang,
            "a procedure cannot see the main program's “{text}”. Pass it as a parameter.",
            "un procedimiento no ve el «{text}» del programa principal. Pásalo como parámetro."
        ),
        Cause::NotCalled => say!(
            lang,
            "“{text}” stands alone. To call it, add brackets: {text}(…).",
            "«{text}» está solo. Para llamarlo, añade paréntesis: {text}(…)."
        ),
        Cause::NotIndexed => say!(
            lang,
            "“{text}” cannot be called. For an item of a list, write {text}[i].",
            "no se puede llamar a «{text}». Para un elemento de una lista, escribe {text}[i]."
        ),
        Cause::Given => say!(
            lang,
            "“{text}” is given by the machine, and cannot be changed. Choose another name.",
            "«{text}» lo da la máquina y no se puede cambiar. Elige otro nombre."
        ),
        Cause::NameTaken => say!(
            lang,
            "“{text}” already has a meaning everywhere in the program. Use it as it is, or choose another name.",
            "«{text}» ya tiene un significado en todo el programa. Úsalo tal cual, o elige otro nombre."
        ),
        Cause::Arguments(usage) => {
            let usage = quotation(usage);
            say!(
                lang,
                "“{text}” has the wrong number of arguments. Write {usage}.",
                "«{text}» no tiene el número correcto de argumentos. Escribe {usage}."
            )
        }
        Cause::GivesNoValue => say!(
            lang,
            "“{text}” gives no value. Call it on a line of its own.",
            "«{text}» no devuelve ningún valor. Llámalo en una línea propia."
        ),
        Cause::ValueUnused => say!(
            lang,
            "“{text}” changes nothing, and its result is thrown away. Keep it, as in x := {text}(…).",
            "«{text}» no cambia nada y su resultado se pierde. Guárdalo, como en x := {text}(…)."
        ),
        Cause::CellIsNoList => say!(
            lang,
            "“{text}” has a fixed length, and one value in each cell. Write {text}[i] := value.",
            "«{text}» tiene longitud fija y un valor por celda. Escribe {text}[i] := valor."
        ),
        Cause::NotInForEach => say!(
            lang,
            "“{text}” cannot stand inside “for each”. Use “if” to do nothing, and a comma for a second index.",
            "«{text}» no puede ir dentro de «para cada». Usa «si» para no hacer nada, y una coma para otro índice."
        ),
    }
}
