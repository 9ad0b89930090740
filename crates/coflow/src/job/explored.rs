//! A schedule as the page receives it: indexed, and ready to draw.

use serde::{Deserialize, Serialize};

use super::schedule::{Outcome, Score};
use super::source::Inspection;
use super::verify::{Verdict, Violation};
use crate::circuits::Circuits;
use crate::explore::Timeline;
use crate::instance::Solved;
use crate::metrics::Report;
use crate::observer::{Event, MOST_NARRATED_FLOWS};
use crate::settings::Settings;
use crate::trace::{Summary, Trace};

#[derive(Debug, Serialize, Deserialize)]
pub struct Explored {
    pub settings: Settings,
    pub inspection: Inspection,
    /// Of the workload as it was shaped.
    pub summary: Summary,
    pub timeline: Timeline,
    /// None for a file with violations.
    pub score: Option<Score>,
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    pub events: Vec<Event>,
    /// The page keeps this for the next job, since the worker that found it may be gone by then.
    pub solved: Solved,
}

impl Explored {
    pub fn report(&self) -> Option<&Report> {
        self.score.as_ref().map(|score| &score.report)
    }
}

impl From<Outcome> for Explored {
    fn from(outcome: Outcome) -> Self {
        let score = Some(outcome.score);
        Self {
            summary: outcome.workload.summary(),
            timeline: timeline_of(
                outcome.workload,
                &outcome.settings,
                outcome.circuits,
                &score,
            ),
            settings: outcome.settings,
            inspection: outcome.inspection,
            score,
            violations: Vec::new(),
            violation_count: 0,
            events: outcome.events,
            solved: outcome.solved,
        }
    }
}

impl From<Verdict> for Explored {
    fn from(verdict: Verdict) -> Self {
        let score = verdict.score;
        Self {
            summary: verdict.workload.summary(),
            timeline: timeline_of(
                verdict.workload,
                &verdict.settings,
                verdict.circuits,
                &score,
            ),
            settings: verdict.settings,
            inspection: verdict.inspection,
            score,
            violations: verdict.violations,
            violation_count: verdict.violation_count,
            events: Vec::new(),
            solved: verdict.solved,
        }
    }
}

fn timeline_of(
    mut workload: Trace,
    settings: &Settings,
    circuits: Circuits,
    score: &Option<Score>,
) -> Timeline {
    // Only the step-by-step view reads the flows, and they would double what crosses to the page.
    if workload.flows.len() > MOST_NARRATED_FLOWS {
        workload.flows = Vec::new();
    }
    let order = score.as_ref().map(|score| &score.priorities.order[..]);
    Timeline::new(workload, settings.network(), circuits, order)
}
