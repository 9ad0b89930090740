//! The programs, one to a file. Each file's constants number the lines of its pseudocode.

pub(crate) mod bitonic_hypercube;
pub(crate) mod bitonic_merge;
pub(crate) mod bitonic_mesh;
pub(crate) mod bubble;
pub(crate) mod bucket;
pub(crate) mod bucket_parallel;
pub(crate) mod compare_exchange;
pub(crate) mod compare_split;
pub(crate) mod enumeration;
pub(crate) mod odd_even;
pub(crate) mod quicksort;
pub(crate) mod quicksort_hypercube;
pub(crate) mod quicksort_mesh;
pub(crate) mod quicksort_pram;
pub(crate) mod quicksort_tasks;
pub(crate) mod radix;
pub(crate) mod rank;
pub(crate) mod rank_messages;
pub(crate) mod rank_n;
pub(crate) mod rank_n2;
pub(crate) mod sample;
pub(crate) mod shearsort;
pub(crate) mod shellsort;
#[cfg(test)]
mod tests;

/// What nearly every program names.
mod prelude {
    pub(super) use crate::sorting::machine::memory::{Register, Value};
    pub(super) use crate::sorting::machine::topology::Kind;
    pub(super) use crate::sorting::machine::*;
    pub(super) use crate::sorting::presets;
    pub(super) use crate::sorting::program::*;
    pub(super) use crate::sorting::refusal::Refusal;
}
