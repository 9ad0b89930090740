//! Jobs in web workers: what crosses between the page and a worker, and the code at both ends.
//!
//! The page sends a [`task`] and its files. The worker answers with [`message`]s, of which the last
//! carries a [`reply`]. A [`crew`] is apart from all that: its [`member`]s run one program together.

mod crew;
mod file;
mod member;
mod message;
mod pool;
mod reply;
mod running;
mod serve;
mod spawn;
mod task;

pub(crate) use crew::Crew;
pub(crate) use file::{BrowserFile, blob_of};
pub(crate) use running::Running;
pub use serve::run_worker;
pub(crate) use spawn::cores;
pub(crate) use task::{Received, WorkerJob};
