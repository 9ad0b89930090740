//! The jobs that sort.

use lockstep_coflow::observer::{Progress, Stage};
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::{Finding, check};
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Count;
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
    type Output = Result<Count, Refusal>;

    fn perform(self, _: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Self::Output {
        Ok(self.0.count()?.unless_wrong()?.count())
    }
}

/// Tries a user's program on many inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckProgram(pub Source);

impl Job for CheckProgram {
    type Output = Result<Finding, Refusal>;

    fn perform(self, _: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Self::Output {
        let stage = Stage::Verifying;
        check(&self.0, &mut |fraction| {
            on_progress(Progress { stage, fraction })
        })
    }
}
