//! Everything that people read or see, made from what the engines recorded.
//!
//! Each module knows only those above it in this list:
//!
//! - [`text`]: sentences, in English and Spanish.
//! - [`scene`]: figures, as lists of shapes that a back end paints.
//! - [`catalogue`]: which sentences and figures each algorithm has.
//! - [`saved`]: links, preferences and sessions.
//! - [`teaching`]: lessons and questions.
//!
//! This crate knows neither the browser nor the terminal.

#[macro_use]
pub mod text;

pub mod catalogue;
pub mod saved;
pub mod scene;
pub mod teaching;
#[cfg(test)]
mod testing;
