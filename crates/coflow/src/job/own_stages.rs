//! Schedules a trace with the user's own order or cores, read from files.

use super::schedule::{Outcome, ScheduleRequest, schedule_shaped, workload_for};
use super::source::Source;
use crate::observer::Progress;
use crate::read::stage_files;
use crate::refusal::Refusal;
use crate::settings::Setting;

pub struct NotScheduled {
    /// That of the file at fault. None if it is the trace or a setting.
    pub stage: Option<Setting>,
    pub refusal: Refusal,
}

/// Each file is for `Setting::Order` or `Setting::Assign`.
pub fn schedule_with(
    source: &Source,
    files: &[(Setting, Vec<u8>)],
    mut request: ScheduleRequest,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Outcome, NotScheduled> {
    let blame = |stage| move |refusal| NotScheduled { stage, refusal };
    let settings = &request.settings;
    let shaped = workload_for(settings, source, on_progress).map_err(blame(None))?;

    for (stage, bytes) in files {
        let blame = blame(Some(*stage));
        if *stage == Setting::Order {
            request.given.order = Some(stage_files::order(bytes, &shaped.trace).map_err(blame)?);
        } else {
            let cores = stage_files::cores(bytes, &shaped.trace, settings.rates.len());
            request.given.cores = Some(cores.map_err(blame)?);
        }
    }
    schedule_shaped(shaped, request, on_progress).map_err(blame(None))
}
