//! What must hold of every entry, on seeded random input and on its own example.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;
use crate::scene::geometry::point;
use crate::scene::sorting::Viewpoint;
use crate::scene::{Target, svg};
use crate::sorting::machine::INPUT;
use crate::sorting::presets::Preset;
use crate::sorting::request::SortRequest;
use crate::sorting::run::{Beat, Run};
use crate::text::Lang;

/// A request for each combination of the entry's options.
fn every_combination(entry: &Entry) -> Vec<SortRequest> {
    let program = &entry.program;
    program.options.iter().fold(vec![SortRequest::new(program)], |requests, option| {
        let with = |(request, value): (&SortRequest, &&str)| {
            let mut request = request.clone();
            request.set(program, option.name, value).unwrap();
            request
        };
        requests.iter().flat_map(|request| option.values.iter().map(move |value| (request, value))).map(with).collect()
    })
}

fn keys() -> impl Strategy<Value = Vec<i32>> {
    let extremes = prop::sample::select(vec![-999_999_999, -1, 0, 1, 999_999_999]);
    prop_oneof![
        prop::collection::vec(-3..4, 1..24),
        prop::collection::vec(-99..200, 1..40),
        prop::collection::vec(extremes, 1..12)
    ]
}

/// Calls `check` with seeded random runs of every entry under every combination of options.
fn for_random_runs(cases: u32, check: impl Fn(&Entry, &SortRequest, &Run)) {
    for entry in entries() {
        let (program, requests) = (&entry.program, every_combination(entry));
        let cases = cases.div_ceil(requests.len().isqrt() as u32);
        for (nth, request) in requests.into_iter().enumerate() {
            let rng_seed = RngSeed::Fixed(nth as u64);
            let mut runner =
                TestRunner::new(Config { cases, rng_seed, failure_persistence: None, ..Config::default() });
            let outcome = runner.run(&(keys(), any::<prop::sample::Index>(), any::<u64>()), |(mut keys, p, seed)| {
                keys.resize(keys.len().max(2 * usize::from(program.stepping.keys == 2)), 0);
                let fits = |n: &usize| (program.check)(&(program.adapt)(keys[..*n].to_vec()), &request.options).is_ok();
                let Some(n) = (1..=keys.len()).rev().find(fits) else { return Ok(()) };
                let p = Some(*p.get(&program.possible_processors(n, program.stepping)));
                let request =
                    SortRequest { keys: Some((program.adapt)(keys[..n].to_vec())), p, seed, ..request.clone() };
                check(entry, &request, &request.record(program).unwrap());
                Ok(())
            });
            outcome.unwrap_or_else(|failure| panic!("{} {:?}: {failure}", program.id, request.options));
        }
    }
}

#[test]
fn every_algorithm_sorts_and_never_loses_a_key_on_the_way() {
    for_random_runs(24, |entry, request, run| {
        let mut sorted = request.keys.clone().unwrap();
        sorted.sort_unstable();
        assert_eq!(run.output.iter().map(|key| key.value).collect::<Vec<_>>(), sorted);
        let mut memory = Default::default();
        let mut held = Vec::new();
        for step in &run.steps {
            step.apply(&mut memory);
            held = run
                .order
                .iter()
                .flat_map(|&label| memory.block(label))
                .filter(|key| !key.is_padding())
                .copied()
                .collect();
            let mut by_id = held.clone();
            by_id.sort_by_key(|key| key.id);
            assert_eq!(by_id, run.input);
        }
        assert_eq!(held, run.output);
        assert_eq!(run.frame(run.last_step()).after, memory);
        assert_eq!(request.count(&entry.program).unwrap().totals, run.totals, "counting alone gives the same totals");
    });
}

#[test]
fn every_step_has_its_line_and_a_sentence_in_both_languages() {
    for_random_runs(4, |entry, _, run| {
        let listing = entry.script.listing(&run.options, Lang::En);
        for frame in (0..run.steps.len()).step_by(1 + run.steps.len() / 60).map(|index| run.frame(index)) {
            for line in frame.step.activities.iter().map(|activity| activity.line) {
                assert!(line != INPUT && listing.iter().any(|(shown, _)| *shown == line), "line {line} is not shown");
            }
            for beat in Beat::ALL {
                let [english, spanish] = Lang::ALL.map(|lang| entry.script.sentence(&frame, beat, lang).0);
                assert!(english.len() > 20 && english != spanish, "{english}");
                for (sentence, mark) in
                    [&english, &spanish].into_iter().flat_map(|text| ['*', '^', '`'].map(|mark| (text, mark)))
                {
                    assert!(sentence.matches(mark).count() % 2 == 0 && !sentence.contains("**"), "{sentence}");
                }
            }
        }
    });
}

#[test]
fn the_stage_draws_each_key_once_at_any_size() {
    for_random_runs(3, |entry, _, run| {
        for frame in (0..run.steps.len()).step_by(1 + run.steps.len() / 5).map(|index| run.frame(index)) {
            for (beat, size) in Beat::ALL.into_iter().zip([point(900.0, 500.0), point(0.0, 0.0), point(358.0, 420.0)]) {
                let viewpoint = Viewpoint { beat, followed: Some(0), inspected: Some(0), ..Viewpoint::default() };
                let scene = entry.figures.stage.draw(&frame, viewpoint, size);
                let drawn = scene.items.iter().filter(|item| matches!(item.target, Some(Target::Key(_)))).count();
                // A deep pivot tree shows only the levels around the current one.
                assert!(
                    drawn == run.input.len()
                        || entry.figures.stage == PivotTree && run.input.len() > 8
                        || size.x == 0.0,
                    "{drawn} keys"
                );
                for figure in entry.figures.side.iter().chain(&entry.figures.strip).chain([&entry.figures.stage]) {
                    let painted = svg::for_page(&figure.draw(&frame, viewpoint, size));
                    assert!(size.x == 0.0 || !painted.contains("NaN") && !painted.contains("inf\""), "{figure:?}");
                }
            }
        }
    });
}

#[test]
fn no_processor_covers_another() {
    for_random_runs(6, |entry, _, run| {
        let sizes = [point(1204.0, 330.0), point(900.0, 500.0), point(374.0, 420.0)];
        for size in
            sizes.into_iter().filter(|_| [Machine, MachineAndHistory, MasterAndWorkers].contains(&entry.figures.stage))
        {
            let viewpoint = Viewpoint { density: crate::scene::sorting::Density::Presenter, ..Viewpoint::default() };
            let scene = entry.figures.stage.draw(&run.frame(0), viewpoint, size);
            let card = |item: &crate::scene::Item| match (item.target, item.marks.first().map(|mark| &mark.shape)) {
                (Some(Target::Processor(_)), Some(crate::scene::mark::Shape::Rect { rect, .. })) => Some(*rect),
                _ => None,
            };
            let cards: Vec<_> = scene.items.iter().filter_map(card).collect();
            assert_eq!(cards.len(), run.topology.processors);
            for (a, b) in cards.iter().enumerate().flat_map(|(place, a)| cards[..place].iter().map(move |b| (a, b))) {
                assert!(a.right() <= b.x || b.right() <= a.x || a.bottom() <= b.y || b.bottom() <= a.y, "{a:?} {b:?}");
            }
        }
    });
}

#[test]
fn every_preset_runs_at_its_usual_size_and_the_largest_is_the_limit() {
    for entry in entries() {
        let program = &entry.program;
        for preset in Preset::ALL {
            let request = SortRequest { preset, ..SortRequest::new(program) };
            assert_eq!(request.record(program).unwrap().input.len(), program.example.len());
        }
        let limit = program.stepping.keys;
        let sized = |n| SortRequest { preset: Preset::Random, n: Some(n), ..SortRequest::new(program) }.record(program);
        assert_eq!(sized(limit).unwrap().output.len(), limit);
        assert_eq!(sized(limit + 1), Err(Refusal::TooManyKeys { given: limit + 1, limit }));
    }
}

fn time_of(entry: &Entry, request: SortRequest) -> f64 {
    request.count(&entry.program).unwrap().totals.time
}

#[test]
fn no_preset_is_slower_than_the_worst_case_of_a_sorting_network_on_blocks() {
    for id in ["compare-split", "odd-even", "bitonic-hypercube", "bitonic-mesh", "shearsort"] {
        let (entry, p) = (known(id), Some(if id == "compare-split" { 2 } else { 4 }));
        for (n, preset) in [12, 100, 256].into_iter().flat_map(|n| Preset::ALL.map(|preset| (n, preset))) {
            let time =
                |preset| time_of(entry, SortRequest { preset, n: Some(n), p, ..SortRequest::new(&entry.program) });
            assert!(time(Preset::Worst) >= time(preset), "{id} {n} {preset:?}");
        }
    }
}

#[test]
fn a_cost_with_a_comma_is_a_decimal_unless_it_could_be_thousands() {
    let program = &known("bubble").program;
    let ts = |text| {
        let mut request = SortRequest::new(program);
        request.set(program, "ts", text).map(|()| request.costs.ts).ok()
    };
    assert_eq!(["2,5", "0,125", "1.000", "1,000"].map(ts), [Some(2.5), Some(0.125), Some(1.0), None]);
}

#[test]
fn the_worst_case_is_far_slower_wherever_the_keys_matter() {
    let sensitive = ["bubble", "shellsort", "bucket", "bucket-parallel", "sample", "radix"];
    for entry in
        entries().filter(|entry| sensitive.contains(&entry.program.id) || entry.program.id.starts_with("quicksort"))
    {
        let is_bad_anyway = |request: &SortRequest| {
            request.options.get("pivot") == "smallest"
                || request.options.get("distribution") == "one"
                || entry.program.id == "bucket" && ![4, 8, 16].contains(&request.options.number("buckets"))
        };
        for request in every_combination(entry).into_iter().filter(|request| !is_bad_anyway(request)) {
            let (n, p) = if entry.program.counting.keys >= 1 << 20 { (4096, Some(32)) } else { (256, None) };
            let [worst, random] = [Preset::Worst, Preset::Random]
                .map(|preset| time_of(entry, SortRequest { preset, n: Some(n), p, ..request.clone() }));
            // A random pivot is the defence against bad input, so there the worst case need only be slower.
            let is_mild =
                ["bubble", "shellsort"].contains(&entry.program.id) || request.options.get("pivot") == "random";
            let factor = if is_mild { 1.0 } else { 1.5 };
            assert!(worst > factor * random, "{} {:?}: {worst} against {random}", entry.program.id, request.options);
        }
    }
}

#[test]
fn pseudocode_has_the_same_lines_in_both_languages() {
    for entry in entries() {
        let indents = |lang| {
            entry
                .script
                .pseudocode
                .of(lang)
                .lines()
                .map(|line| line.len() - line.trim_start().len())
                .collect::<Vec<_>>()
        };
        assert_eq!(indents(Lang::En), indents(Lang::Es), "{}", entry.program.id);
    }
}
