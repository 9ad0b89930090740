//! Lessons, and the questions drawn from a run.

pub mod lesson;
pub mod question;
mod schedule_questions;
mod sort_questions;
#[cfg(test)]
mod tests;
pub mod walkthrough;
