//! What outlives a visit: links, preferences and sessions. Each must open in every later release.

pub(crate) mod coflow_link;
pub(crate) mod experiment_link;
pub(crate) mod explain_link;
pub(crate) mod link;
pub(crate) mod pair_link;
pub(crate) mod preferences;
pub(crate) mod session;
pub(crate) mod sort_link;
