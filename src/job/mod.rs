//! The requests, progress and replies that the worker and the command line share.

pub(crate) mod explore;
pub(crate) mod explored;
pub(crate) mod schedule;
pub(crate) mod source;
pub(crate) mod story;
pub(crate) mod sweep;
pub(crate) mod task;
pub(crate) mod verify;
