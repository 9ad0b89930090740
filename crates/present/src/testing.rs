//! Runs for this crate's tests to look at.

use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::schedule::{ScheduleRequest, schedule};
use lockstep_coflow::job::source::Source;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::settings::Settings;

/// A schedule with its decisions.
pub(crate) fn explored(source: &Source, settings: Settings) -> Explored {
    let request = ScheduleRequest {
        narrate: true,
        ..ScheduleRequest::new(settings, Limits::BROWSER)
    };
    let outcome = schedule(source, request, &mut |_| {}).unwrap();
    Explored::told(outcome, &mut |_| {}).unwrap()
}
