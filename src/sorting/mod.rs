//! Parallel sorting: simulated machines, and the programs that run on them.

pub(crate) mod algorithms;
mod execute;
pub(crate) mod keys;
pub(crate) mod machine;
pub(crate) mod presets;
pub(crate) mod program;
pub(crate) mod refusal;
pub(crate) mod request;
pub(crate) mod run;
