//! A program in a link: `example=ID` if it is the gallery's unchanged, and else `program=TEXT`.

use lockstep_coflow::refusal::quotation;
use lockstep_sorting::language::tidied;
use lockstep_sorting::refusal::Refusal;

use crate::catalogue::gallery::Example;
use crate::text::Lang;

pub const PROGRAM: &str = "program";
pub const EXAMPLE: &str = "example";

/// The parameter's name and its value.
pub(super) fn write(text: &str) -> (&'static str, &str) {
    match Example::with_text(text) {
        Some(example) => (EXAMPLE, example.id),
        None => (PROGRAM, text),
    }
}

/// `name` is one of the two.
pub(super) fn read(name: &str, value: &str, lang: Lang) -> Result<String, Refusal> {
    if name == PROGRAM {
        return Ok(tidied(value));
    }
    let unknown = || Refusal::UnknownExample {
        text: quotation(value),
    };
    Ok(Example::named(value).ok_or_else(unknown)?.text(lang))
}
