//! What is said about each sorting algorithm: its note, its pseudocode, and a sentence for every
//! step.

mod beats;
pub mod bitonic;
pub mod bucket;
pub mod exchange;
pub mod figures;
pub mod ideas;
pub mod names;
pub mod programs;
pub mod quicksort;
pub mod quicksort_hypercube;
pub mod quicksort_mesh;
pub mod quicksort_pram;
pub mod radix;
pub mod rank;
pub mod rank_parallel;
mod refusal;
pub mod sample;
mod script;
pub mod settings;
mod shared_steps;
pub mod shearsort;
pub mod transposition;
pub mod wording;

pub use script::Script;
