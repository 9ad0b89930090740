//! Settings, shaping, the generator and the samples.

use super::*;
use crate::generate::{Recipe, generate, write_benchmark};
use crate::refusal::{Cause, Limit};
use crate::samples::Sample;
use crate::trace::Trace;

fn shaped(pairs: &str) -> Trace {
    run(
        &Source::Sample(Sample::Cluster),
        &format!("order=fifo {pairs}"),
    )
    .workload
}

#[test]
fn settings_survive_their_own_pairs() {
    let changed = settings(
        "method=load-only order=bssi rates=1.5,2 delta=0,5 ports=8 drop-local=1 seed=18446744073709551615",
    );
    let mut rebuilt = Settings::default();
    changed
        .changed()
        .iter()
        .for_each(|(setting, value)| rebuilt.set(*setting, value).unwrap());
    assert_eq!((rebuilt, changed.delta), (changed.clone(), 0.5));
    assert_eq!(Settings::default().changed(), []);
}

#[test]
fn a_bad_value_is_refused_and_changes_nothing() {
    let mut settings = Settings::default();
    let bad = [
        ("delta", "NaN"),
        ("delta", "-1"),
        ("delta", "1,000"),
        ("rates", "10,0"),
        ("rates", ""),
        ("ports", "0"),
        ("method", "x"),
    ];
    for (name, value) in bad {
        assert!(
            matches!(
                settings.set_named(name, value).unwrap_err().cause,
                Cause::BadSetting { .. }
            ),
            "{name}={value}"
        );
    }
    assert_eq!(
        settings
            .set_named("rates", &"1,".repeat(17))
            .unwrap_err()
            .cause,
        Cause::PastLimit(Limit::Cores, 16)
    );
    assert_eq!(settings, Settings::default());
}

#[test]
fn stages_that_do_not_go_together_are_refused() {
    for pairs in [
        "fabric=eps dispatch=greedy",
        "fabric=eps method=bvn-s",
        "method=earliest-finish assign=prefix",
    ] {
        assert!(settings(pairs).stages().is_err(), "{pairs}");
    }
}

#[test]
fn sampling_follows_the_seed() {
    let sample = shaped("ports=5 coflows=20 seed=3");
    assert_eq!((sample.coflows.len(), sample.ingress.len()), (20, 5));
    assert_eq!(sample.ingress, sample.egress);
    assert_eq!(sample, shaped("ports=5 coflows=20 seed=3"));
    assert_ne!(sample, shaped("ports=5 coflows=20 seed=4"));
}

#[test]
fn sizes_weights_and_releases_are_reshaped() {
    let (plain, changed) = (
        shaped(""),
        shaped("jitter=0.05 weights=one release-scale=2"),
    );
    assert!(
        plain
            .flows
            .iter()
            .zip(&changed.flows)
            .all(|(a, b)| a.size != b.size && (b.size / a.size - 1.0).abs() <= 0.05)
    );
    assert!(
        plain
            .coflows
            .iter()
            .zip(&changed.coflows)
            .all(|(a, b)| b.weight == 1.0 && b.release == 2.0 * a.release)
    );
    assert_eq!(shaped("release=zero").summary().last_release, 0.0);
}

#[test]
fn a_rack_is_one_rack_even_where_egress_ports_are_numbered_on() {
    let coflowlib = file("1\n1\n1 1 0 9 2\n11 5 2 1 3\n12 7 2 1 4\n4\n1 1\n2 1\n3 1\n4 1\n");
    assert_eq!(
        run(&coflowlib, "drop-local=true").workload.summary().volume,
        7.0
    );
    assert_eq!(
        try_run(&file("coflow,src,dst,size\na,x,x,1"), "drop-local=true")
            .unwrap_err()
            .cause,
        Cause::NothingLeft
    );
}

#[test]
fn the_generator_makes_exactly_the_flows_asked_for() {
    let recipe = |ports, coflows, flows| Recipe {
        ports,
        coflows,
        flows: Some(flows),
        mean_gap: 10.0,
        seed: 2,
    };
    for (ports, coflows, flows) in [
        (150, 40, 12_347),
        (10, 100, 100),
        (10, 100, 10_000),
        (4, 9, 61),
    ] {
        let mut text = Vec::new();
        write_benchmark(
            &mut text,
            ports,
            &generate(recipe(ports, coflows, flows)).unwrap(),
        )
        .unwrap();
        let inspection = Source::File(text)
            .load(None, &mut |_| {})
            .unwrap()
            .inspection;
        assert_eq!(
            (
                inspection.summary.coflows,
                inspection.summary.flows,
                inspection.notes
            ),
            (coflows as u32, flows as u32, vec![])
        );
    }
    assert_eq!(
        generate(recipe(4, 2, 33)).err(),
        Some(Cause::FlowCountUnreachable)
    );
}

/// Links name samples, so their contents must never change.
#[test]
fn the_samples_stay_as_they_are() {
    let counts = |sample: &Sample| {
        sample
            .trace()
            .map(|trace| trace.summary())
            .map(|s| (s.coflows, s.flows, s.volume, s.last_release))
    };
    let counts: Vec<_> = Sample::ALL.iter().flat_map(counts).collect();
    assert_eq!(
        counts,
        [
            (3, 8, 1920.0, 0.0),
            (8, 28, 9420.0, 40.0),
            (100, 3000, 32_910.0, 317.0),
            (500, 300_000, 4_015_781.0, 3017.0)
        ]
    );
}
