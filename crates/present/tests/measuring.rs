//! The gallery's programs do on real workers what they do on the simulated machine.

use lockstep_common::Named;
use lockstep_present::catalogue::gallery::{Example, Shelf};
use lockstep_present::catalogue::lab_report;
use lockstep_present::saved::measure_link;
use lockstep_present::text::Lang;
use lockstep_present::text::sorting::programs::measured;
use lockstep_sorting::cost::Costs;
use lockstep_sorting::language::real::{Input, PRESETS, Trial, rehearse};
use lockstep_sorting::measuring::{Lab, Readings};
use lockstep_sorting::presets::Preset;
use lockstep_sorting::request::SortRequest;

fn trials(example: &Example, preset: Preset, n: usize, most_workers: usize) -> Vec<Trial> {
    let mut lab = Lab::usual(example.source(), 1);
    lab.most_workers = most_workers;
    lab.input = Input { preset, n, seed: 3 };
    lab.input.n = lab.fitting_keys().unwrap();

    let trial = |workers| Trial {
        source: lab.source.clone(),
        input: lab.input,
        workers,
    };
    lab.worker_counts().into_iter().map(trial).collect()
}

fn on_shelf(shelf: Shelf) -> impl Iterator<Item = &'static Example> {
    let all = Example::passing_messages().iter().copied();
    // A merge of bitonic keys is not meant to sort any others.
    all.filter(move |example| example.shelf == shelf && example.id != "bitonic-merge")
}

#[test]
fn every_sort_and_building_block_is_right_on_every_kind_of_keys_up_to_32_workers() {
    for example in on_shelf(Shelf::Sorts).chain(on_shelf(Shelf::Blocks)) {
        for (luck, preset) in (0..).zip(PRESETS) {
            let most_workers = if preset == Preset::Random { 32 } else { 6 };
            for trial in trials(example, preset, 1003, most_workers) {
                let failure = rehearse(&trial, luck).err();
                assert_eq!(failure, None, "{} {preset:?} {}", example.id, trial.workers);
            }
        }
    }
}

#[test]
fn no_sort_runs_out_of_memory_when_one_worker_gets_most_of_the_keys() {
    for id in [
        "merge-tree",
        "bucket-parallel",
        "sample",
        "quicksort-hypercube",
    ] {
        let example = Example::named(id).unwrap();
        let trial = trials(example, Preset::ZeroOne, 1 << 20, 16).pop().unwrap();
        assert_eq!(rehearse(&trial, 0).err(), None, "{id}");
    }
}

#[test]
fn a_network_of_compare_splits_sends_as_many_messages_as_on_the_simulated_machine() {
    for example in on_shelf(Shelf::Sorts).filter(|example| example.source().is_oblivious()) {
        for trial in trials(example, Preset::Random, 256, 16) {
            let mut request = SortRequest::new(trial.source.clone());
            request.settings.n = Some(trial.input.n);
            request.settings.p = Some(trial.workers);

            let flights = rehearse(&trial, 1).unwrap().timeline.flights.len() as u64;
            assert_eq!(
                flights,
                request.count().unwrap().totals.messages,
                "{}",
                example.id
            );
        }
    }
}

#[test]
fn every_bug_is_caught_and_told_in_both_languages() {
    for example in on_shelf(Shelf::Bugs) {
        let trials = [Preset::Random, Preset::Reversed, Preset::FewValues]
            .into_iter()
            .flat_map(|preset| trials(example, preset, 4099, 8));
        let mut failures = trials.filter_map(|trial| Some((rehearse(&trial, 0).err()?, trial)));
        let (failure, trial) = failures.next().expect(example.id);

        let told = Lang::ALL
            .iter()
            .map(|&lang| measured::failure(&failure, &trial, lang).plain());
        let told: Vec<_> = told.collect();
        assert!(told[0].contains(&format!("p = {}", trial.workers)) && told[0] != told[1]);
    }
}

#[test]
fn the_constants_go_to_the_cost_page_in_nanoseconds() {
    let lab = Lab::usual(Example::named("odd-even").unwrap().source(), 2);
    let costs = Costs {
        tc: 1.234_56e-6,
        ts: 0.123_456,
        tw: 4e-6,
        th: 0.0,
        ..Costs::default()
    };

    assert_eq!(
        measure_link::to_cost(&lab, costs).fragment(),
        "#/cost?a=odd-even&b=sample&preset=random&n=1048576&tc=1.23&ts=123000&tw=4&th=0"
    );
}

#[test]
fn the_ideal_speed_up_is_p_and_a_program_that_does_not_sort_has_only_times() {
    let charts_of = |id| {
        let mut lab = Lab::usual(Example::named(id).unwrap().source(), 2);
        lab.input.n = 64;
        lab.repeats = 1;
        let mut readings = Readings::default();
        for turn in lab
            .turns()
            .unwrap()
            .into_iter()
            .filter(|turn| !turn.is_a_warm_up)
        {
            readings.add(&turn.trial, rehearse(&turn.trial, 0).unwrap());
        }
        let results = readings.results(&lab).unwrap();
        lab_report::charts(&results, results.point_on(2), Lang::En)
    };

    let (name, speed_up) = &charts_of("odd-even")[1];
    assert_eq!(name, "speed-up-against-p");
    assert_eq!(
        speed_up.series[2].points,
        [(1.0, 1.0), (2.0, 2.0), (4.0, 4.0)]
    );

    let names: Vec<_> = charts_of("broadcast")
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    assert_eq!(names, ["time-against-p", "time-against-n"]);
}
