//! Finds an instance's lower bound. It is a job of its own, so that no chart has to wait for it.

use std::borrow::Cow;

use super::origin::Origin;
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
    let loaded = source.load(&settings.reading, on_progress)?;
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
    let (bound, _) = bound_and_solutions(workload, settings, solved, on_progress)?;
    Ok(bound)
}

/// With what was solved for it, and whether minilp failed on the way.
pub(super) fn bound_and_solutions(
    workload: &Trace,
    settings: &Settings,
    solved: Option<Solved>,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<(Bound, Solutions), Refusal> {
    let origin = Origin::of(workload, &settings.network());
    let mut workload = Cow::Borrowed(workload);
    if let Some(origin) = &origin {
        origin.move_to_zero(workload.to_mut());
    }

    let mut instance = Instance::new(&workload, settings, solved);
    let mut bound = Bound::of(
        &mut instance,
        settings.bound,
        &mut Observer::new(on_progress),
    )?;
    if let Some(origin) = origin {
        origin.move_bound_back(&mut bound);
    }

    let solutions = Solutions {
        has_minilp_failed: instance.has_changed_solver(settings.lp_solver),
        solved: instance.into_solved(),
    };
    Ok((bound, solutions))
}

pub(super) struct Solutions {
    pub solved: Solved,
    pub has_minilp_failed: bool,
}
