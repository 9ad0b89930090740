//! The largest inputs and results that are taken on.

use serde::{Deserialize, Serialize};

pub const TEXT_BYTES: usize = 256_000_000;
/// Only in a table, where each cell of a row takes memory.
pub(crate) const ROW_BYTES: usize = 1_000_000;
/// Above one matrix.
pub(crate) const TITLE_LINES: usize = 200;
pub const FLOWS: usize = 10_000_000;
pub const COFLOWS: usize = 100_000;
pub const PORTS: usize = 4096;
pub const CORES: usize = 16;
pub(crate) const LP_COFLOWS: usize = 6000;

/// Sizes, weights and times in a file stay within these, so that no sum or product overflows or
/// vanishes.
pub(crate) const SMALLEST_VALUE: f64 = 1e-15;
pub(crate) const LARGEST_VALUE: f64 = 1e15;

/// The limits that depend on where the engine runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    pub circuits: usize,
}

impl Limits {
    pub const COMMAND_LINE: Limits = Limits {
        circuits: 30_000_000,
    };
    pub const BROWSER: Limits = Limits {
        circuits: 8_000_000,
    };
}
