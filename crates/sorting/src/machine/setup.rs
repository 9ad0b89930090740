//! What a machine starts from.

use lockstep_common::Random;

use crate::cost::Costs;
use crate::hints::Hints;
use crate::keys::Key;
use crate::options::Options;
use crate::settings::{ChosenPivot, Winner};

/// Everything that decides a run.
#[derive(Clone, Debug)]
pub struct Setup {
    pub keys: Vec<Key>,
    pub processors: usize,
    pub seed: u64,
    pub costs: Costs,
    pub options: Options,
    pub hints: Hints,
    pub winners: Vec<Winner>,
    pub pivots: Vec<ChosenPivot>,
    /// A counting run keeps totals alone.
    pub keeps_steps: bool,
}

impl Setup {
    /// For a run that has only a verdict to keep.
    pub(crate) fn without_keys(processors: usize) -> Setup {
        Setup {
            keys: Vec::new(),
            processors,
            seed: 0,
            costs: Costs::default(),
            options: Options::default(),
            hints: Hints::default(),
            winners: Vec::new(),
            pivots: Vec::new(),
            keeps_steps: true,
        }
    }
}

/// A seeded place in `first..=last`. Every processor that asks about one range gets the same
/// answer, with no message.
pub(crate) fn random_place(seed: u64, first: usize, last: usize) -> usize {
    let stream = ((first as u64) << u32::BITS) | last as u64;
    first + Random::new(seed, stream).below(last - first + 1)
}
