//! Methods that know a coflow only from its release.

mod backlog;
mod borrowed;
mod ours;
mod replanning;

pub(super) use borrowed::{Aalo, Baseline};
pub(super) use ours::Ours;
