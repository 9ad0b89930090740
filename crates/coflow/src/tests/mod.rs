//! The engine's tests, which go through the jobs as the page and the command line do.

mod bounds;
mod jobs;
mod readers;
mod schedulers;
mod validator;
mod workloads;

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::job::schedule::{Outcome, ScheduleRequest, schedule};
use crate::job::source::Source;
use crate::limits::Limits;
use crate::refusal::Refusal;
use crate::settings::Settings;
use lockstep_common::Named;

fn seeded(cases: u32) -> Config {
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
    for (name, value) in pairs
        .split_whitespace()
        .filter_map(|pair| pair.split_once('='))
    {
        settings.set_named(name, value).unwrap();
    }
    settings
}

fn file(text: &str) -> Source {
    Source::File(text.into())
}

fn try_run(source: &Source, pairs: &str) -> Result<Outcome, Refusal> {
    schedule(
        source,
        ScheduleRequest::new(settings(pairs), Limits::BROWSER),
        &mut |_| {},
    )
}

fn run(source: &Source, pairs: &str) -> Outcome {
    try_run(source, pairs).unwrap_or_else(|refusal| panic!("{pairs}: {refusal:?}"))
}

/// A table of up to so many coflows, flows in each, and ports. Sizes repeat, so that ties are common.
fn tables(coflows: usize, flows: usize, ports: u8) -> impl Strategy<Value = String> {
    let size = prop_oneof![Just(16.0), (1..400_u32).prop_map(f64::from), 0.01..2000.0];
    let flows = prop::collection::vec((0..ports, 0..ports, size), 1..=flows);
    let coflows = prop::collection::vec((1..10_u8, 0..60_u8, flows), 1..=coflows);
    (coflows, any::<bool>()).prop_map(|(coflows, is_staggered)| {
        let mut table = String::from("coflow,src,dst,size,weight,release\n");
        for (id, (weight, release, flows)) in coflows.into_iter().enumerate() {
            for (src, dst, size) in flows {
                writeln!(
                    table,
                    "{id},{src},{dst},{size},{weight},{}",
                    release * u8::from(is_staggered)
                )
                .unwrap();
            }
        }
        table
    })
}

fn networks() -> impl Strategy<Value = String> {
    let rates = prop::sample::select(&["16", "8,8", "10,20,30", "1,7,100"][..]);
    (rates, prop::sample::select(&[0.0, 0.3, 8.0][..]))
        .prop_map(|(rates, delta)| format!("rates={rates} delta={delta}"))
}
