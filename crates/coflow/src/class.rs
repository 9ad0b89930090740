//! Varys's four classes of coflow.

use strum::{IntoStaticStr, VariantArray};

use crate::trace::Trace;

/// A coflow is long from this largest flow, in MB, and wide past this many flows.
const SHORTEST_LONG: f64 = 5.0;
const WIDEST_NARROW: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Class {
    ShortNarrow,
    ShortWide,
    LongNarrow,
    LongWide,
}

impl Class {
    pub(crate) fn of(trace: &Trace, coflow: usize) -> Self {
        let is_short = trace.largest_size_of(coflow) < SHORTEST_LONG;
        let is_narrow = trace.flows_of(coflow).len() <= WIDEST_NARROW;
        match (is_short, is_narrow) {
            (true, true) => Self::ShortNarrow,
            (true, false) => Self::ShortWide,
            (false, true) => Self::LongNarrow,
            (false, false) => Self::LongWide,
        }
    }
}
