//! Joins each sorting algorithm to its sentences and its figures.

pub mod cost_charts;
pub mod cost_study;
pub mod cost_terms;
mod entry;
pub mod export;
mod families;
pub mod gallery;
pub mod lab_report;
mod listing;
mod marking;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod view;

pub use entry::{Entry, Figures};
pub use families::{FAMILIES, FIRST_CHOICE, Family, algorithms, entries};
pub use listing::marks_of;
pub use marking::Marking;
pub(crate) use marking::{ALL_TERMS, statements, terms_of};
pub use view::{Staging, View, ViewList};
