//! Coflow scheduling on K optical cores. Sizes are MB, times ms and rates MB/ms throughout.

mod assign;
pub(crate) mod bound;
pub(crate) mod choice;
pub(crate) mod circuits;
mod dispatch;
pub(crate) mod draft;
mod earliest;
pub(crate) mod explore;
pub(crate) mod export;
mod free_time;
pub(crate) mod generate;
pub(crate) mod given;
mod groups;
pub(crate) mod limits;
mod loads;
pub(crate) mod lp;
pub(crate) mod metrics;
pub(crate) mod network;
pub(crate) mod observer;
pub(crate) mod order;
pub(crate) mod refusal;
pub(crate) mod samples;
pub(crate) mod scheduler;
pub(crate) mod settings;
pub(crate) mod shape;
mod slot_finder;
pub(crate) mod sweep;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
pub(crate) mod trace;
pub(crate) mod verify;

/// The streams of a seed. Links hold only the seed, so these numbers never change.
mod stream {
    pub(crate) const RACKS: u64 = 101;
    pub(crate) const COFLOWS: u64 = 102;
    pub(crate) const JITTER: u64 = 103;
    pub(crate) const WEIGHTS: u64 = 104;
    pub(crate) const SEARCH: u64 = 105;
    pub(crate) const GENERATOR: u64 = 106;
}
