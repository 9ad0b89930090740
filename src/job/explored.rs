//! A schedule as the page receives it: indexed, and ready to draw.

use serde::{Deserialize, Serialize};

use super::schedule::{Ordering, Outcome, Settings};
use super::source::Inspection;
use super::verify::{Verdict, Violation};
use crate::coflow::explore::Timeline;
use crate::coflow::metrics::Report;
use crate::coflow::observer::{Event, MOST_NARRATED_FLOWS};
use crate::coflow::trace::{Summary, Trace};

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Explored {
    pub settings: Settings,
    pub inspection: Inspection,
    /// Of the workload as it was shaped.
    pub summary: Summary,
    pub timeline: Timeline,
    /// None for a file with violations.
    pub score: Option<(Ordering, Report)>,
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    pub events: Vec<Event>,
}

fn without_bulk(mut workload: Trace) -> (Summary, Trace) {
    let summary = workload.summary();
    if workload.flows.len() > MOST_NARRATED_FLOWS {
        workload.flows = Vec::new();
    }
    (summary, workload)
}

impl From<Outcome> for Explored {
    fn from(Outcome { settings, inspection, workload, ordering, circuits, report, events }: Outcome) -> Self {
        let (summary, workload) = without_bulk(workload);
        let timeline = Timeline::new(workload, settings.network(), circuits, Some(&ordering.order));
        Explored {
            settings,
            inspection,
            summary,
            timeline,
            score: Some((ordering, report)),
            violations: vec![],
            violation_count: 0,
            events,
        }
    }
}

impl From<Verdict> for Explored {
    fn from(Verdict { settings, inspection, workload, circuits, violations, violation_count, score }: Verdict) -> Self {
        let (summary, workload) = without_bulk(workload);
        let timeline = Timeline::new(
            workload,
            settings.network(),
            circuits,
            score.as_ref().map(|(ordering, _)| &ordering.order[..]),
        );
        Explored { settings, inspection, summary, timeline, score, violations, violation_count, events: vec![] }
    }
}

impl Explored {
    #[cfg(test)]
    pub(crate) fn of(source: &super::source::Source, settings: Settings) -> Result<Explored, super::schedule::Refusal> {
        use super::schedule::{self, Limits};
        let request = schedule::Request { narrate: true, ..schedule::Request::new(settings, Limits::BROWSER) };
        schedule::schedule(source, request, &mut |_| {}).map(Explored::from)
    }

    pub(crate) fn report(&self) -> Option<&Report> {
        self.score.as_ref().map(|(_, report)| report)
    }

    pub(crate) fn ordering(&self) -> Option<&Ordering> {
        self.score.as_ref().map(|(ordering, _)| ordering)
    }
}
