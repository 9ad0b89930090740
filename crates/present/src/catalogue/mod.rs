//! Joins each sorting algorithm to its sentences and its figures.

pub mod cost_study;
mod entry;
pub mod export;
mod families;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use entry::{Entry, Figures};
pub use families::{FAMILIES, FIRST_CHOICE, Family, entries};
pub use view::{Staging, View, ViewList};
