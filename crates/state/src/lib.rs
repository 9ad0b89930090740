//! What each page remembers, and how every event changes that.
//!
//! Each page has a reducer: a plain value whose methods are the events. A reducer starts no work
//! and stores nothing. It says which [`jobs`] are due, and is told how they end.
//!
//! The page runs a job once for as long as it stays due, so a job that has ended must stop being due.
//!
//! This crate does not know the browser, so its tests run natively.

pub mod coflows;
pub mod file_id;
pub mod home;
pub mod jobs;
pub mod left_off;
pub mod lessons;
pub mod playback;
mod shared;
pub mod shell;
pub mod sorting;
pub mod teaching;
pub mod writing;

pub use shared::Shared;
