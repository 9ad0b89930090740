//! What must hold of every entry, on seeded random input and on its own example.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::keys::Key;
use lockstep_sorting::memory::Memory;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::{Beat, Frame, Run};
use lockstep_sorting::step::INPUT;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Entry, entries};
use crate::scene::geometry::{Rect, point};
use crate::scene::mark::Shape;
use crate::scene::sorting::{Density, Figure, Viewpoint};
use crate::scene::{Item, Target, svg};
use crate::text::Lang;

/// A request for each combination of the algorithm's options.
fn every_combination(algorithm: Algorithm) -> Vec<SortRequest> {
    let mut requests = vec![SortRequest::new(algorithm)];
    for &option in algorithm.program().options {
        for earlier in std::mem::take(&mut requests) {
            for value in option.kind().choices() {
                let mut request = earlier.clone();
                request.settings.set(option, &value).unwrap();
                requests.push(request);
            }
        }
    }
    requests
}

/// Those that the algorithm takes: top bits, for one, cannot pick among three buckets.
pub(crate) fn accepted_combinations(algorithm: Algorithm) -> Vec<SortRequest> {
    let mut requests = every_combination(algorithm);
    requests.retain(|request| request.check().is_ok());
    requests
}

fn any_keys() -> impl Strategy<Value = Vec<i32>> {
    let extremes = prop::sample::select(vec![-999_999_999, -1, 0, 1, 999_999_999]);
    prop_oneof![
        prop::collection::vec(-3..4, 1..24),
        prop::collection::vec(-99..200, 1..40),
        prop::collection::vec(extremes, 1..12)
    ]
}

/// The longest start of `keys` that the request takes, once it is adapted to the algorithm.
fn fitted(request: &SortRequest, mut keys: Vec<i32>) -> Vec<i32> {
    let program = request.program();
    let takes_only_a_pair = program.stepping.keys == 2;
    if takes_only_a_pair {
        keys.resize(2, 0);
    }

    let candidates = (1..=keys.len())
        .rev()
        .map(|n| (program.adapt)(keys[..n].to_vec()));
    let mut accepted =
        candidates.filter(|keys| (program.check)(keys, &request.settings.options).is_ok());
    accepted
        .next()
        .expect("no start of the keys fits, so nothing would be tested")
}

/// Calls `check` with seeded random runs of every entry under every combination of options.
pub(crate) fn for_random_runs(cases: u32, check: impl Fn(&Entry, &SortRequest, &Run)) {
    for entry in entries() {
        let program = entry.algorithm.unwrap().program();
        let combinations = accepted_combinations(entry.algorithm.unwrap());
        let cases = cases.div_ceil(combinations.len().isqrt() as u32);

        for (nth, combination) in combinations.into_iter().enumerate() {
            let mut runner = TestRunner::new(Config {
                cases,
                rng_seed: RngSeed::Fixed(nth as u64),
                failure_persistence: None,
                ..Config::default()
            });
            let inputs = (any_keys(), any::<prop::sample::Index>(), any::<u64>());

            let outcome = runner.run(&inputs, |(keys, machine, seed)| {
                let keys = fitted(&combination, keys);
                let possible = program.possible_processors(keys.len(), program.stepping);

                let mut request = combination.clone();
                request.settings.keys = Some(keys);
                request.settings.p = Some(*machine.get(&possible));
                request.settings.seed = seed;
                check(&entry, &request, &request.record().unwrap());
                Ok(())
            });
            outcome.unwrap_or_else(|failure| panic!("{combination:?}: {failure}"));
        }
    }
}

/// At most about `count` frames, spread over the run.
fn some_frames(run: &Run, count: usize) -> impl Iterator<Item = Frame<'_>> {
    let stride = 1 + run.steps.len() / count;
    (0..run.steps.len())
        .step_by(stride)
        .map(|index| run.frame(index))
}

#[test]
fn every_algorithm_is_in_exactly_one_family() {
    for &algorithm in Algorithm::ALL {
        let listed = entries().filter(|entry| entry.algorithm == Some(algorithm));
        assert_eq!(listed.count(), 1, "{algorithm:?}");
    }
}

#[test]
fn only_top_bits_with_an_uneven_number_of_buckets_are_refused() {
    for &algorithm in Algorithm::ALL {
        let refused = every_combination(algorithm).len() - accepted_combinations(algorithm).len();
        // Five of the sixteen numbers of buckets are powers of two.
        let expected = if algorithm == Algorithm::Bucket {
            11
        } else {
            0
        };
        assert_eq!(refused, expected, "{algorithm:?}");
    }
}

#[test]
fn every_algorithm_sorts_and_never_loses_a_key_on_the_way() {
    for_random_runs(24, |_, request, run| {
        let mut sorted = request.input();
        sorted.sort_unstable();
        assert_eq!(
            run.output.iter().map(|key| key.value).collect::<Vec<_>>(),
            sorted
        );

        let mut memory = Memory::default();
        for step in &run.steps {
            step.apply(&mut memory);
            let mut held = keys_in_order(run, &memory);
            held.sort_by_key(|key| key.id);
            assert_eq!(held, run.input);
        }
        assert_eq!(keys_in_order(run, &memory), run.output);
        assert_eq!(run.frame(run.last_step()).after, memory);

        let counted = request.count().unwrap();
        assert_eq!(
            counted.totals, run.totals,
            "counting alone gives the same totals"
        );
    });
}

fn keys_in_order(run: &Run, memory: &Memory) -> Vec<Key> {
    let held = run.order.iter().flat_map(|&label| memory.block(label));
    held.filter(|key| !key.is_padding()).copied().collect()
}

#[test]
fn every_step_has_its_line_and_a_sentence_in_both_languages() {
    for_random_runs(4, |entry, _, run| {
        let listing = entry.script.listing(run, Lang::En);
        assert!(
            entry
                .script
                .phases(run, Lang::Es)
                .iter()
                .all(|(name, _)| !name.is_empty())
        );

        for frame in some_frames(run, 60) {
            for line in frame.step.activities.iter().map(|activity| activity.line) {
                let is_shown = listing.iter().any(|(shown, _)| *shown == line);
                assert!(line != INPUT && is_shown, "line {line} is not shown");
            }

            for &beat in Beat::ALL {
                let english = entry.script.sentence(&frame, beat, Lang::En).plain();
                let spanish = entry.script.sentence(&frame, beat, Lang::Es).plain();
                assert!(english.len() > 20 && english != spanish, "{english}");

                // A mark that is left over was not paired, or stood where Markdown ignores it.
                for sentence in [english, spanish] {
                    assert!(!sentence.contains(['*', '^', '`']), "{sentence}");
                }
            }
        }
    });
}

#[test]
fn the_stage_draws_each_key_once_at_any_size() {
    let views = [
        (Beat::Send, point(900.0, 500.0)),
        // A figure that is hidden has no size. It must only not panic.
        (Beat::Compute, point(0.0, 0.0)),
        (Beat::Keep, point(358.0, 420.0)),
    ];
    for_random_runs(3, |entry, _, run| {
        let figures = entry.figures;
        // A deep pivot tree shows only the levels around the current one.
        let may_leave_keys_out = figures.stage == Figure::PivotTree && run.input.len() > 8;

        for frame in some_frames(run, 5) {
            for (beat, size) in views {
                let viewpoint = Viewpoint {
                    beat,
                    followed: Some(0),
                    inspected: Some(0),
                    ..Viewpoint::default()
                };
                let is_hidden = size.x == 0.0;

                let stage = figures.stage.draw(&frame, viewpoint, size);
                let is_a_key = |item: &&Item| matches!(item.target, Some(Target::Key(_)));
                let drawn = stage.items.iter().filter(is_a_key).count();
                assert!(
                    drawn == run.input.len() || may_leave_keys_out || is_hidden,
                    "{drawn} keys"
                );

                for figure in entry.views() {
                    let painted = svg::for_page(&entry.draw(figure, &frame, viewpoint, size));
                    let is_finite = !painted.contains("NaN") && !painted.contains("inf\"");
                    assert!(is_finite || is_hidden, "{figure:?}");
                }
            }
        }
    });
}

#[test]
fn no_processor_covers_another() {
    let with_cards = [
        Figure::Machine,
        Figure::MachineAndHistory,
        Figure::MasterAndWorkers,
    ];
    let viewpoint = Viewpoint {
        density: Density::Presenter,
        ..Viewpoint::default()
    };

    for_random_runs(6, |entry, _, run| {
        if !with_cards.contains(&entry.figures.stage) {
            return;
        }
        for size in [
            point(1204.0, 330.0),
            point(900.0, 500.0),
            point(374.0, 420.0),
        ] {
            let scene = entry.figures.stage.draw(&run.frame(0), viewpoint, size);
            let cards: Vec<_> = scene.items.iter().filter_map(processor_card).collect();
            assert_eq!(cards.len(), run.topology.processors);

            for (place, a) in cards.iter().enumerate() {
                for b in &cards[..place] {
                    let side_by_side = a.right() <= b.x || b.right() <= a.x;
                    let one_above = a.bottom() <= b.y || b.bottom() <= a.y;
                    assert!(side_by_side || one_above, "{a:?} {b:?}");
                }
            }
        }
    });
}

fn processor_card(item: &Item) -> Option<Rect> {
    match (item.target?, &item.marks.first()?.shape) {
        (Target::Processor(_), Shape::Rect { rect, .. }) => Some(*rect),
        _ => None,
    }
}

#[test]
fn pseudocode_has_the_same_lines_in_both_languages() {
    for entry in entries() {
        let indents = |lang| -> Vec<usize> {
            let lines = entry.script.pseudocode.of(lang).lines();
            lines
                .map(|line| line.len() - line.trim_start().len())
                .collect()
        };
        assert_eq!(
            indents(Lang::En),
            indents(Lang::Es),
            "{:?}",
            entry.algorithm
        );
    }
}
