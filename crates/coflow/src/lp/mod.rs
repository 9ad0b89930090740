//! The ordering LP, answered with a certified interval.
//!
//! Minimise Σ w·T, where T_m is at least m's floor and, on every resource, m's own load plus the
//! load of each other coflow times the share of it that comes before m.

mod certificate;
pub mod recovery;
mod saddle;
mod simplex;
mod solution;
mod solver;
mod tiled;
mod working_set;

pub use solution::Solution;
pub(crate) use solver::Solver;
