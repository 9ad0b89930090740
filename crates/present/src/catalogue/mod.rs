//! Joins each sorting algorithm to its sentences and its figures.

pub mod cost_study;
mod entry;
mod export;
mod families;
#[cfg(test)]
mod tests;

pub use entry::{Entry, Figures};
pub use families::{FAMILIES, FIRST_CHOICE, Family, entries};
