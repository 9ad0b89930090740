//! Hears from every worker of a trial, and says how it ended.

use serde::{Deserialize, Serialize};

use super::input::Tally;
use super::member::{Report, Trial};
use super::post::{Reason, Stall};
use super::replay::Deeds;
use super::timeline::{Flight, Span, Timeline};
use crate::language::running::judge;
use crate::machine::{Recorder, Setup};
use crate::run::Run;
use crate::step::{VERDICT, Wait};
use crate::verdict::Verdict;
use crate::written::Written;

#[derive(Debug, Serialize, Deserialize)]
pub enum News {
    Stalled(Stall),
    Finished(Report),
}

/// A trial whose output was right.
#[derive(Clone, Debug, PartialEq)]
pub struct Timing {
    pub timeline: Timeline,
    pub deeds: Deeds,
    /// How many keys each worker ended with.
    pub loads: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    /// The run has no keys, and only the step of its verdict.
    Stopped(Box<Run>),
    /// Two neighbours of the output, and the worker that holds the second.
    Unsorted { pair: (i32, i32), holder: usize },
    /// The output is not the keys of the input, though it may be as many.
    OtherKeys { held: usize },
}

impl Failure {
    /// As [`Verdict::kind`] names it.
    pub fn kind(&self) -> &'static str {
        match self {
            Failure::Stopped(run) => run.verdict().map_or("", Verdict::kind),
            Failure::Unsorted { .. } => "unsorted",
            Failure::OtherKeys { .. } => "keys-lost",
        }
    }
}

pub struct Collector {
    trial: Trial,
    /// The latest of each worker.
    news: Vec<Option<News>>,
}

impl Collector {
    pub fn new(trial: Trial) -> Collector {
        let news = (0..trial.workers).map(|_| None).collect();
        Collector { trial, news }
    }

    /// None until the trial is over.
    pub fn hear(&mut self, label: usize, news: News) -> Option<Result<Timing, Failure>> {
        self.news[label] = Some(news);

        let mut stalls = Vec::new();
        let mut reports = Vec::new();
        for news in &self.news {
            match news.as_ref()? {
                News::Stalled(stall) => stalls.push(stall),
                News::Finished(report) => reports.push(report),
            }
        }

        if stalls.is_empty() {
            return Some(self.check_output(&reports).map(|()| timing(&reports)));
        }
        let is_stuck = reports.is_empty() && no_letter_is_on_its_way(&stalls);
        is_stuck.then(|| Err(Failure::Stopped(Box::new(self.stopped_run(&stalls)))))
    }

    fn check_output(&self, reports: &[&Report]) -> Result<(), Failure> {
        let header = self.trial.source.header();
        if !header.sorts {
            return Ok(());
        }

        let dealt: Tally = reports.iter().map(|report| report.dealt).sum();
        let held: Tally = reports.iter().map(|report| report.held.tally).sum();
        if held != dealt {
            return Err(Failure::OtherKeys { held: held.count });
        }

        let mut previous = i32::MIN;
        for holder in header.labels(self.trial.topology()) {
            let held = &reports[holder].held;
            let Some((first, last)) = held.ends else {
                continue;
            };
            let at_the_border = (previous > first).then_some((previous, first));
            if let Some(pair) = at_the_border.or(held.descent) {
                return Err(Failure::Unsorted { pair, holder });
            }
            previous = last;
        }
        Ok(())
    }

    fn stopped_run(&self, stalls: &[&Stall]) -> Run {
        let mut waits = Vec::new();
        let mut fault = None;
        for stall in stalls {
            match &stall.reason {
                Reason::Waits(wait) => waits.push(*wait),
                Reason::Failed(verdict) => _ = fault.get_or_insert_with(|| verdict.clone()),
                Reason::Ended => {}
            }
        }
        let verdict = fault.unwrap_or_else(|| judge::deadlock(&waits));
        self.run_with(verdict, waits)
    }

    fn run_with(&self, verdict: Verdict, waits: Vec<Wait>) -> Run {
        let Trial {
            source, workers, ..
        } = &self.trial;
        let mut recorder = Recorder::new(self.trial.topology(), Setup::without_keys(*workers));
        recorder.step.waits = waits;
        recorder.end_step(VERDICT);

        let mut run = recorder.into_run(Vec::new(), Vec::new());
        run.written = Some(Box::new(Written {
            text: source.text().into(),
            names: source.code().names.clone(),
            verdict,
            uncalled: None,
        }));
        run
    }
}

/// A stall may be old news. But a worker wakes only for a letter, so if each has taken all that the
/// others say they have sent, none of them has woken, and none ever will.
fn no_letter_is_on_its_way(stalls: &[&Stall]) -> bool {
    let labelled = || stalls.iter().enumerate();
    labelled().all(|(from, sender)| {
        labelled().all(|(to, receiver)| sender.sent[to] == receiver.taken[from])
    })
}

/// From when the first worker starts until the last one ends.
fn timing(reports: &[&Report]) -> Timing {
    let spans = || reports.iter().flat_map(|report| &report.spans);
    let origin = spans().map(|span| span.start).fold(f64::MAX, f64::min);
    let end = spans().map(|span| span.end).fold(origin, f64::max);

    let shifted_span = |span: &Span| Span {
        start: span.start - origin,
        end: span.end - origin,
        ..*span
    };
    let shifted_flight = |flight: &Flight| Flight {
        sent_at: flight.sent_at - origin,
        taken_at: flight.taken_at - origin,
        ..*flight
    };
    let lane = |report: &&Report| report.spans.iter().map(shifted_span).collect();
    let flights = reports.iter().flat_map(|report| &report.flights);

    Timing {
        timeline: Timeline {
            lanes: reports.iter().map(lane).collect(),
            flights: flights.map(shifted_flight).collect(),
            duration: end - origin,
        },
        deeds: Deeds(reports.iter().map(|report| report.deeds.clone()).collect()),
        loads: (reports.iter().map(|report| report.held.tally.count)).collect(),
    }
}
