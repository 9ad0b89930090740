//! `#/write`: a program that is being edited, its run, and its check.

#[cfg(test)]
mod tests;
pub mod typing;
mod writer;

pub use writer::{CheckStatus, Writer};
