//! What the page sends to a worker: any one job.

use js_sys::Array;
use lockstep_coflow::observer::Progress;
use lockstep_state::jobs::{
    CheckProgram, CountSort, Explore, Export, FindBound, Grade, Job, Measure, Narrate, Prepare,
    ReadTables, RecordSort, RunShowcase, TakeIn, TryReading,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::reply::Reply;

/// A job that can go to a worker, and whose output can come back.
pub(crate) trait WorkerJob: Job<Output: Reply> + Into<Task> {}

/// A job's output, as the page gets it.
pub(crate) type Received<J> = <<J as Job>::Output as Reply>::Received;

/// Declares [`Task`] with a variant for each type of job.
macro_rules! tasks {
    ($($job:ident),+) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Task {
            $($job(Box<$job>),)+
        }

        impl Task {
            /// Returns the parts of the job's packed output.
            pub(super) fn perform(
                self,
                files: Vec<Vec<u8>>,
                on_progress: &mut dyn FnMut(Progress),
            ) -> Result<Array, JsValue> {
                match self {
                    $(Self::$job(job) => job.perform(files, on_progress).pack(),)+
                }
            }
        }

        $(
            impl From<$job> for Task {
                fn from(job: $job) -> Self {
                    Self::$job(Box::new(job))
                }
            }

            impl WorkerJob for $job {}
        )+
    };
}

tasks!(
    RecordSort,
    CountSort,
    CheckProgram,
    Prepare,
    Grade,
    RunShowcase,
    Narrate,
    TakeIn,
    TryReading,
    ReadTables,
    Explore,
    FindBound,
    Measure,
    Export
);
