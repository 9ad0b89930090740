//! Joins each sorting algorithm to its sentences and its figures.

pub mod cost_study;
mod entry;
pub mod export;
mod families;
pub mod gallery;
mod listing;
mod marking;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use entry::{Entry, Figures};
pub use families::{FAMILIES, FIRST_CHOICE, Family, algorithms, entries};
pub use listing::marks_of;
pub use marking::Marking;
pub use view::{Staging, View, ViewList};
