//! Lessons, and the questions drawn from a run.

pub mod by_hand;
pub mod lesson;
mod pause;
pub mod question;
mod schedule_questions;
mod sort_questions;
#[cfg(test)]
mod tests;
pub mod walkthrough;
