//! Lessons, homework, and the questions drawn from a run.

pub mod by_hand;
pub mod homework;
pub mod lesson;
mod pause;
pub mod question;
pub mod recipe;
mod schedule_questions;
mod sort_questions;
#[cfg(test)]
mod tests;
pub mod walkthrough;
