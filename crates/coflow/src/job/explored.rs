//! A schedule as the page receives it: indexed, and ready to draw.

use serde::{Deserialize, Serialize};

use super::schedule::{Outcome, Score};
use super::source::Inspection;
use super::verify::{Verdict, Violation};
use crate::account::Account;
use crate::bounds::Bound;
use crate::circuits::Circuits;
use crate::explore::Timeline;
use crate::explore::findings::Findings;
use crate::instance::Solved;
use crate::metrics::Report;
use crate::observer::{Event, MOST_NARRATED_FLOWS, Progress};
use crate::ranking::ascending;
use crate::refusal::Refusal;
use crate::settings::{Setting, Settings};
use crate::trace::{Summary, Trace};

#[derive(Debug, Serialize, Deserialize)]
pub struct Explored {
    pub settings: Settings,
    /// As in an [`Outcome`].
    pub given_stages: Vec<Setting>,
    pub inspection: Inspection,
    /// Of the workload as it was shaped.
    pub summary: Summary,
    pub timeline: Timeline,
    /// None for a file with violations.
    pub score: Option<Score>,
    /// Empty for a file with violations.
    pub findings: Findings,
    /// Only where decisions are told, since their last step states it. Elsewhere it comes later.
    pub bound: Option<Bound>,
    pub violations: Vec<Violation>,
    pub violation_count: u64,
    pub events: Vec<Event>,
    /// The page keeps this for the next job, since the worker that found it may be gone by then.
    pub solved: Solved,
}

impl Explored {
    /// With its bound if its decisions were recorded, which is only for a small workload.
    pub fn told(outcome: Outcome, on_progress: &mut dyn FnMut(Progress)) -> Result<Self, Refusal> {
        let mut bound = None;
        if !outcome.events.is_empty() {
            bound = Some(outcome.bound(on_progress)?);
        }
        Ok(Self {
            bound,
            ..outcome.into()
        })
    }

    pub fn report(&self) -> Option<&Report> {
        self.score.as_ref().map(|score| &score.report)
    }
}

impl From<Outcome> for Explored {
    fn from(outcome: Outcome) -> Self {
        let summary = outcome.workload.summary();
        let score = Some(outcome.score);
        let (timeline, findings) = indexed(
            outcome.workload,
            &outcome.settings,
            outcome.circuits,
            &score,
        );
        Self {
            settings: outcome.settings,
            given_stages: outcome.given_stages,
            inspection: outcome.inspection,
            summary,
            timeline,
            score,
            findings,
            bound: None,
            violations: Vec::new(),
            violation_count: 0,
            events: outcome.events,
            solved: outcome.solved,
        }
    }
}

impl From<Verdict> for Explored {
    fn from(verdict: Verdict) -> Self {
        let summary = verdict.workload.summary();
        let score = verdict.score;
        let (timeline, findings) = indexed(
            verdict.workload,
            &verdict.settings,
            verdict.circuits,
            &score,
        );
        Self {
            settings: verdict.settings,
            given_stages: Vec::new(),
            inspection: verdict.inspection,
            summary,
            timeline,
            score,
            findings,
            bound: None,
            violations: verdict.violations,
            violation_count: verdict.violation_count,
            events: Vec::new(),
            solved: verdict.solved,
        }
    }
}

fn indexed(
    mut workload: Trace,
    settings: &Settings,
    circuits: Circuits,
    score: &Option<Score>,
) -> (Timeline, Findings) {
    let network = settings.network();
    let (order, accounts) = match score {
        Some(score) => (score.priorities.order.clone(), score.accounts.clone()),
        None => {
            // A faulty file is shown at once, in an order that needs no LP.
            let accounts = Account::unexplained(&workload, &network, &circuits);
            let laxity = |coflow: usize| accounts[coflow].alone / workload.coflows[coflow].weight;
            (ascending(accounts.len(), laxity), accounts)
        }
    };

    // Only the step-by-step view reads the flows, and they would double what crosses to the page.
    if workload.flows.len() > MOST_NARRATED_FLOWS {
        workload.flows = Vec::new();
    }
    let timeline = Timeline::new(workload, network, circuits, order, accounts);
    let findings = match score {
        Some(score) => Findings::of(&timeline, score.report.spent),
        None => Findings::default(),
    };
    (timeline, findings)
}
