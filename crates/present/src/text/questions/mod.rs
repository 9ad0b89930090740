//! Each kind of practice question, with the explanation of its answer.

pub(crate) mod network;
pub(crate) mod pairing;
pub(crate) mod schedule;
pub(crate) mod shared_memory;

use crate::text::Lang;

/// All are templates.
pub(crate) struct Wording {
    /// The processor, key or flow that it is about, as both texts name it.
    pub subject: String,
    pub question: String,
    /// The rule, applied to the subject.
    pub explanation: String,
}

/// A step's phase, and its variables if it has any.
pub(crate) fn step_name(phase: &str, variables: &str) -> String {
    match variables {
        "" => phase.into(),
        _ => format!("{phase} (`{variables}`)"),
    }
}

pub(crate) fn prompt(step_name: &str, question: &str, lang: Lang) -> String {
    say!(
        lang,
        "Next step: {step_name}. {question}",
        "Siguiente paso: {step_name}. {question}"
    )
}

pub(crate) fn by_the_line(line: &str, lang: Lang) -> String {
    let line = line.trim();
    say!(lang, "The rule: `{line}`.", "La regla: `{line}`.")
}
