//! Lessons, and the questions drawn from a run.

pub(crate) mod lesson;
pub(crate) mod question;
mod schedule_questions;
mod sort_questions;
#[cfg(test)]
mod tests;
pub(crate) mod walkthrough;
