//! Parallel sorting: simulated machines, the built-in programs that run on them, and the language
//! in which users write their own.
//!
//! A [`request::SortRequest`] names an algorithm and its settings. Recording it gives a
//! [`run::Run`], whose steps are all that sentences and figures are made from.
//!
//! This crate knows no words, no pictures and no coflows.

pub mod algorithms;
pub mod cost;
mod execute;
pub mod fault;
pub mod hints;
mod key_list;
pub mod keys;
pub mod language;
pub mod machine;
pub mod measuring;
pub mod memory;
pub mod mistake;
pub mod options;
pub mod presets;
pub mod program;
pub mod refusal;
pub mod request;
pub mod run;
pub mod settings;
pub mod sorter;
pub mod step;
pub mod terms;
#[cfg(test)]
mod tests;
pub mod textbook;
pub mod topology;
pub mod variable;
pub mod verdict;
pub mod written;
