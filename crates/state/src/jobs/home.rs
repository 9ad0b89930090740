//! The job behind the home page's pictures.

use lockstep_coflow::choice::Order;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::job::schedule::{ScheduleRequest, schedule};
use lockstep_coflow::job::source::Source;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::observer::Progress;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_common::Named;
use lockstep_present::catalogue::FIRST_CHOICE;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;
use serde::{Deserialize, Serialize};

use super::job::Job;

/// Few enough that each key's trail can be followed by eye.
const TRAIL_KEYS: [i32; 8] = [33, 21, 13, 54, 82, 9, 40, 72];

/// One job for them all, since each takes far less time than a worker takes to start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunShowcase;

#[derive(Serialize, Deserialize)]
pub struct Showcase {
    /// Each algorithm on its own example.
    pub examples: Vec<(Algorithm, Run)>,
    pub trails: Run,
    pub schedule: Explored,
}

impl Job for RunShowcase {
    type Output = Showcase;

    fn perform(self, _: Vec<Vec<u8>>, on_progress: &mut dyn FnMut(Progress)) -> Showcase {
        const BUILT_IN: &str = "a test runs these built-in inputs";

        let example = |&algorithm| {
            (
                algorithm,
                SortRequest::new(algorithm).record().expect(BUILT_IN),
            )
        };
        let mut trails = SortRequest::new(FIRST_CHOICE);
        trails.settings.keys = Some(TRAIL_KEYS.into());

        // This order needs no LP, and so the job needs no second try.
        let settings = Settings {
            order: Some(Order::Fifo),
            ..Settings::default()
        };
        let request = ScheduleRequest::new(settings, Limits::BROWSER);
        let outcome = schedule(&Source::Sample(Sample::Classroom), request, on_progress);

        Showcase {
            examples: Algorithm::ALL.iter().map(example).collect(),
            trails: trails.record().expect(BUILT_IN),
            schedule: outcome.expect(BUILT_IN).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::lp::recovery::patience_in;

    use super::*;

    #[test]
    fn it_has_every_algorithm_and_enters_no_stage_that_can_stall() {
        let mut stages = Vec::new();
        let showcase = RunShowcase.perform(Vec::new(), &mut |progress| stages.push(progress.stage));

        assert_eq!(showcase.examples.len(), Algorithm::ALL.len());
        assert_eq!(showcase.trails.output.first().map(|key| key.value), Some(9));
        assert!(showcase.schedule.report().is_some());
        assert!(!stages.is_empty() && stages.into_iter().all(|stage| patience_in(stage).is_none()));
    }
}
