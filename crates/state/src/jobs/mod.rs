//! The work that pages ask of workers. Each kind of job is a type, which names its result.

mod coflows;
mod files;
mod home;
mod job;
mod lessons;
mod sorts;

pub use coflows::{
    Explore, Export, FindBound, Measure, Narrate, NotExplored, OpenedSession, Problem, Purpose,
    Written,
};
pub use files::{NotTakenIn, ReadTables, TakeIn, TakenIn, TryReading};
pub use home::{RunShowcase, Showcase};
pub(crate) use job::distinct;
pub use job::{Job, Update, WithFiles, WorkerFailure};
pub use lessons::{Grade, Prepare, Prepared};
pub use sorts::{CheckProgram, CountSort, RecordSort};
