//! Finds an instance's lower bound. It is a job of its own, so that no chart has to wait for it.

use super::source::{Loaded, Source};
use crate::bounds::Bound;
use crate::instance::{Instance, Solved};
use crate::observer::{Observer, Progress};
use crate::refusal::Refusal;
use crate::settings::Settings;
use crate::trace::Trace;

/// Reads the trace, and shapes it. `solved` is from an earlier outcome, and only saves time.
pub fn bound(
    source: &Source,
    settings: &Settings,
    solved: Option<Solved>,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Bound, Refusal> {
    let loaded = source.load(settings.format, on_progress)?;
    let Loaded { trace, .. } = loaded.shaped(settings)?;
    bound_of_workload(&trace, settings, solved, on_progress)
}

/// For a workload that has been shaped already.
pub(super) fn bound_of_workload(
    workload: &Trace,
    settings: &Settings,
    solved: Option<Solved>,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Bound, Refusal> {
    let mut instance = Instance::new(workload, settings, solved);
    let observer = &mut Observer::new(on_progress);
    Ok(Bound::of(&mut instance, settings.bound, observer)?)
}
