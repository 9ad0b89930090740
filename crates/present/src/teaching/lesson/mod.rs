//! A lesson is one Markdown file, whose format is in `docs/lessons.md`.
//!
//!     text ──▶ `markdown` ──▶ blocks ──▶ `reader`, with `fields` ──▶ slides and mistakes

mod built_in;
mod fields;
mod formula;
mod markdown;
mod mistake;
mod prose;
mod reader;
mod slide;
#[cfg(test)]
mod tests;
mod words;

pub use built_in::{BUILT_IN, BuiltIn};
pub use formula::Formula;
pub use mistake::{Cause, FORMAT, LONGEST_FORMULA, MOST_QUESTIONS, MOST_SLIDES, Mistake};
pub use prose::{Kind, Node, Prose, plain};
pub use slide::{Content, Exhibit, Lesson, Slide, Steps};
