//! The jobs that sort.

use lockstep_coflow::observer::Progress;
use lockstep_sorting::cost::Totals;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;
use serde::{Deserialize, Serialize};

use super::job::Job;

/// Keeps every step.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordSort(pub SortRequest);

impl Job for RecordSort {
    type Output = Result<Run, Refusal>;

    fn perform(self, _: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Self::Output {
        self.0.record()
    }
}

/// Keeps only the totals.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CountSort(pub SortRequest);

impl Job for CountSort {
    type Output = Result<Totals, Refusal>;

    fn perform(self, _: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Self::Output {
        Ok(self.0.count()?.totals)
    }
}
