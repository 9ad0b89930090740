//! The engine's tests, which go through the jobs as the page and the command line do.

mod bounds;
mod edges;
mod jobs;
mod more_readers;
mod online;
mod readers;
mod schedulers;
mod studies;
mod validator;
mod workloads;

use std::fmt::Write;

use lockstep_common::Named;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::job::schedule::{Outcome, ScheduleRequest, schedule};
use crate::job::source::Source;
use crate::limits::Limits;
use crate::metrics::Report;
use crate::refusal::Refusal;
use crate::samples::Sample;
use crate::settings::Settings;

const CLASSROOM: Source = Source::Sample(Sample::Classroom);
const CLUSTER: Source = Source::Sample(Sample::Cluster);

pub(crate) fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Settings written as "name=value name=value". The search is kept short.
fn settings(pairs: &str) -> Settings {
    let mut settings = Settings {
        effort: 0.01,
        ..Settings::default()
    };
    for pair in pairs.split_whitespace() {
        let (name, value) = pair.split_once('=').unwrap();
        settings.set_named(name, value).unwrap();
    }
    settings
}

pub(crate) fn file(text: &str) -> Source {
    Source::File(text.into())
}

fn request(pairs: &str) -> ScheduleRequest {
    ScheduleRequest::new(settings(pairs), Limits::BROWSER)
}

fn try_run(source: &Source, pairs: &str) -> Result<Outcome, Refusal> {
    schedule(source, request(pairs), &mut |_| {})
}

pub(crate) fn run(source: &Source, pairs: &str) -> Outcome {
    try_run(source, pairs).unwrap_or_else(|refusal| panic!("{pairs}: {refusal:?}"))
}

/// The objective over the instance's bound.
fn ratio(outcome: &Outcome) -> f64 {
    outcome
        .bound(&mut |_| {})
        .unwrap()
        .ratio(&outcome.score.report)
}

fn report(source: &Source, pairs: &str) -> Report {
    run(source, pairs).score.report
}

/// A table of up to so many coflows, flows in each, and ports. Sizes repeat, so that ties are
/// common.
pub(crate) fn tables(coflows: usize, flows: usize, ports: u8) -> impl Strategy<Value = String> {
    let size = prop_oneof![Just(16.0), (1..400_u32).prop_map(f64::from), 0.01..2000.0];
    let flows = prop::collection::vec((0..ports, 0..ports, size), 1..=flows);
    let coflows = prop::collection::vec((1..10_u8, 0..60_u8, flows), 1..=coflows);

    (coflows, any::<bool>()).prop_map(|(coflows, is_staggered)| {
        let mut table = String::from("coflow,src,dst,size,weight,release\n");
        for (id, (weight, release, flows)) in coflows.into_iter().enumerate() {
            let release = if is_staggered { release } else { 0 };
            for (src, dst, size) in flows {
                writeln!(table, "{id},{src},{dst},{size},{weight},{release}").unwrap();
            }
        }
        table
    })
}

pub(crate) fn networks() -> impl Strategy<Value = String> {
    let rates = select(&["16", "8,8", "10,20,30", "1,7,100"][..]);
    let deltas = select(&[0.0, 0.3, 8.0][..]);
    (rates, deltas).prop_map(|(rates, delta)| format!("rates={rates} delta={delta}"))
}
