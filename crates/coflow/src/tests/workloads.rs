//! Settings, shaping, the generator and the samples.

use super::*;
use crate::generate::{Recipe, generate, write_benchmark};
use crate::refusal::{Cause, Limit};
use crate::trace::Trace;

fn shaped(pairs: &str) -> Trace {
    run(&CLUSTER, &format!("order=fifo {pairs}")).workload
}

#[test]
fn settings_survive_their_own_pairs() {
    let original = settings(
        "method=load-only order=bssi rates=1.5,2 delta=0,5 ports=8 drop-local=1 \
         seed=18446744073709551615",
    );
    assert_eq!(original.delta, 0.5);

    let mut rebuilt = Settings::default();
    for (setting, value) in original.changed() {
        rebuilt.set(setting, &value).unwrap();
    }
    assert_eq!(rebuilt, original);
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
        let cause = settings.set_named(name, value).unwrap_err().cause;
        assert!(matches!(cause, Cause::BadSetting { .. }), "{name}={value}");
    }

    let too_many_cores = settings.set_named("rates", &"1,".repeat(17)).unwrap_err();
    assert_eq!(too_many_cores.cause, Cause::PastLimit(Limit::Cores, 16));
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
    assert_eq!(sample.coflows.len(), 20);
    assert_eq!(sample.ingress.len(), 5);
    assert_eq!(sample.ingress, sample.egress);
    assert_eq!(sample, shaped("ports=5 coflows=20 seed=3"));
    assert_ne!(sample, shaped("ports=5 coflows=20 seed=4"));
}

#[test]
fn sizes_weights_and_releases_are_reshaped() {
    let plain = shaped("");
    let changed = shaped("jitter=0.05 weights=one release-scale=2");

    for (before, after) in plain.flows.iter().zip(&changed.flows) {
        assert_ne!(after.size, before.size);
        assert!((after.size / before.size - 1.0).abs() <= 0.05);
    }
    for (before, after) in plain.coflows.iter().zip(&changed.coflows) {
        assert_eq!(after.weight, 1.0);
        assert_eq!(after.release, 2.0 * before.release);
    }
    assert_eq!(shaped("release=zero").summary().last_release, 0.0);
}

#[test]
fn a_rack_is_one_rack_even_where_egress_ports_are_numbered_on() {
    let coflowlib = file("1\n1\n1 1 0 9 2\n11 5 2 1 3\n12 7 2 1 4\n4\n1 1\n2 1\n3 1\n4 1\n");
    let between_racks = run(&coflowlib, "drop-local=true").workload;
    assert_eq!(between_racks.summary().volume, 7.0);

    let only_local = file("coflow,src,dst,size\na,x,x,1");
    let refusal = try_run(&only_local, "drop-local=true").unwrap_err();
    assert_eq!(refusal.cause, Cause::NothingLeft);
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

    let reachable = [
        (150, 40, 12_347),
        (10, 100, 100),
        (10, 100, 10_000),
        (4, 9, 61),
    ];
    for (ports, coflows, flows) in reachable {
        let shuffles = generate(recipe(ports, coflows, flows)).unwrap();
        let mut text = Vec::new();
        write_benchmark(&mut text, ports, &shuffles).unwrap();

        let loaded = Source::File(text)
            .load(&Default::default(), &mut |_| {})
            .unwrap();
        assert_eq!(loaded.inspection.summary.coflows, coflows as u32);
        assert_eq!(loaded.inspection.summary.flows, flows as u32);
        assert_eq!(loaded.inspection.notes, []);
    }

    let more_than_fit = generate(recipe(4, 2, 33));
    assert!(matches!(
        more_than_fit,
        Err(Cause::FlowCountUnreachable { .. })
    ));
}

/// Links name samples, so their contents must never change.
#[test]
fn the_samples_stay_as_they_are() {
    let counts_of = |sample: &Sample| {
        let summary = sample.trace().unwrap().summary();
        (
            summary.coflows,
            summary.flows,
            summary.volume,
            summary.last_release,
        )
    };
    let counts: Vec<_> = Sample::ALL.iter().map(counts_of).collect();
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

#[test]
fn folding_loses_no_coflow_and_no_volume() {
    let [whole, folded] = ["", "fold=3"].map(|pairs| {
        run(&CLUSTER, &format!("order=fifo {pairs}"))
            .workload
            .summary()
    });

    assert_eq!((folded.ingress_ports, folded.egress_ports), (3, 3));
    assert_eq!(folded.coflows, whole.coflows);
    assert!((folded.volume / whole.volume - 1.0).abs() < 1e-12);
    assert!(folded.flows <= 9 * folded.coflows && folded.flows < whole.flows);
}

#[test]
fn a_load_sets_the_span_of_the_releases() {
    // Ingress 1 has 3 · 2/2 + 120/40 = 6 ms of work.
    let table = file("coflow,src,dst,size,release\nA,1,1,40,100\nB,1,2,40,200\nC,1,3,40,500");
    let coflows = run(&table, "rates=10,30 delta=2 load=0.5").workload.coflows;

    assert_eq!(
        Vec::from_iter(coflows.iter().map(|coflow| coflow.release)),
        [0.0, 3.0, 12.0]
    );
    let refusal = try_run(&table, "load=0.5 release=zero").unwrap_err();
    assert_eq!(refusal.cause, crate::refusal::Cause::NoSpanToLoad);
}
