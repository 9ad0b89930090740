//! Questions that are fair: varied, explained, and with nothing in their figure against the answer.

use std::collections::HashMap;

use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::memory::Register;

use super::*;
use crate::catalogue::tests::for_random_runs;
use crate::saved::examples::Example;
use crate::scene::mark::Shape;
use crate::scene::token::INK;
use crate::scene::{Scene, Target};
use crate::teaching::by_hand::ByHand;
use crate::teaching::sort_questions::name_of_step;

fn assert_explained(question: &Question) {
    let explanation = question.explanation.plain();
    assert!(
        question.prompt.plain().contains(&question.subject),
        "{question:?}"
    );
    assert!(explanation.contains(&question.subject), "{question:?}");
    assert!(!explanation.contains(['*', '^', '`']), "{explanation}");

    // A number may be written in words of its own, as "Core 2" is in "core 2".
    let is_named = |answer: &String| explanation.to_lowercase().contains(&answer.to_lowercase());
    assert!(
        question.right_answers().iter().any(is_named),
        "{question:?}"
    );
}

/// The keys that are drawn as a pivot: unfilled, with a heavy edge of ink.
fn marked_pivots(scene: &Scene) -> Vec<u32> {
    let pivot_of = |item: &crate::scene::Item| match (item.target?, item.marks.first()?) {
        (Target::Key(key), mark)
            if matches!(mark.shape, Shape::Rect { .. }) && mark.stroke == Some(INK) =>
        {
            Some(key.id)
        }
        _ => None,
    };
    scene.items.iter().filter_map(pivot_of).collect()
}

#[test]
fn every_explanation_names_its_subject_and_no_mark_contradicts_the_answer() {
    for_random_runs(4, |entry, request, run| {
        let walkthrough = Walkthrough::Sort(Box::new(*entry), Rc::new(run.clone()));
        let seed = request.settings.seed;
        walkthrough
            .questions(seed, Lang::Es)
            .iter()
            .for_each(assert_explained);

        for question in walkthrough.questions(seed, Lang::En) {
            assert_explained(&question);
            let scene = walkthrough.figure_for(&question, Viewpoint::default(), FIGURE_SIZE);

            // Who keeps what, who trades, and who sends to whom, belong to one step alone.
            let mut ids = scene.items.iter().filter_map(|item| item.id);
            let is_of_a_step =
                |(name, _): (&str, usize)| ["half", "trade", "message"].contains(&name);
            assert!(!ids.any(is_of_a_step), "{question:?}");

            // A key that is marked as a pivot is one in the step that is asked about.
            let frame = run.frame(question.step);
            let is_a_pivot_in = |memory: &lockstep_sorting::memory::Memory, id| {
                memory
                    .row(Register::Pivot)
                    .iter()
                    .any(|pivot| pivot.key().is_some_and(|key| key.id == id))
            };
            let keeps_its_record = matches!(
                entry.algorithm.unwrap(),
                Algorithm::QuicksortTasks | Algorithm::QuicksortPram
            );
            for id in marked_pivots(&scene)
                .into_iter()
                .filter(|_| !keeps_its_record)
            {
                let is_cleared =
                    !frame.after.holds(Register::Pivot) || !frame.step.messages.is_empty();
                let holds = is_a_pivot_in(&frame.after, id)
                    || (is_cleared && is_a_pivot_in(&frame.before, id));
                assert!(holds, "{id} in {question:?}");
            }
        }
    });
}

#[test]
fn the_name_that_a_question_gives_a_step_decides_who_pairs_with_whom() {
    for_random_runs(4, |entry, _, run| {
        if !run.topology.kind.is_network() {
            return;
        }
        let mut pairs_by_name = HashMap::new();
        for step in run.steps.iter() {
            let pairs = Vec::from_iter(step.comparators());
            if pairs.is_empty() {
                continue;
            }
            let name = name_of_step(*entry, run, step, Lang::En);
            let first = pairs_by_name.entry(name.clone()).or_insert(pairs.clone());
            assert_eq!(*first, pairs, "{name} of {}", entry.id);
        }
    });
}

#[test]
fn every_example_of_the_scheduler_has_explained_questions_under_every_method() {
    for example in Example::ALL {
        let own = format!("explain?example={}", example.id());
        let methods = Method::ALL.iter().map(|method| {
            format!(
                "explain?sample=classroom&effort=0.01&method={}",
                method.id()
            )
        });
        for link in methods.chain([own]) {
            let walkthrough = open(&link);
            for &lang in Lang::ALL {
                let questions = walkthrough.questions(1, lang);
                assert!(!questions.is_empty(), "{link}");
                questions.iter().for_each(assert_explained);
            }
        }
    }
}

#[test]
fn no_question_and_no_answer_takes_over_an_exercise() {
    for link in [
        "sort/radix",
        "sort/quicksort",
        "sort/bitonic-hypercube",
        "sort/quicksort-mesh",
    ] {
        for seed in 1..20 {
            let questions = open(link).questions(seed, Lang::En);
            assert!(questions.len() >= 8, "{link}");
            for question in &questions {
                let alike = questions.iter().filter(|other| other.kind == question.kind);
                let answered_alike = questions
                    .iter()
                    .filter(|other| other.right_answers() == question.right_answers());
                assert!(
                    10 * alike.count() <= 6 * questions.len(),
                    "{link} {seed}: {}",
                    question.kind
                );
                assert!(
                    3 * answered_alike.count() <= questions.len() + 3,
                    "{link} {seed}: {question:?}"
                );
            }
        }
    }
}

#[test]
fn the_options_that_decide_the_answers_are_stated() {
    assert!(
        open("sort/quicksort-hypercube?pivot=smallest")
            .options(Lang::En)
            .contains("Pivot: smallest")
    );
    assert!(
        open("explain?example=delta")
            .options(Lang::En)
            .contains("Core: Load only")
    );
}

#[test]
fn every_round_can_be_done_by_moving_keys_and_a_slip_is_named() {
    for_random_runs(3, |entry, _, run| {
        let Some(by_hand) = ByHand::of(&Walkthrough::Sort(Box::new(*entry), Rc::new(run.clone())))
        else {
            return;
        };
        for round in by_hand.rounds.iter().take(6) {
            let untouched = by_hand.correction(round, &round.before, Lang::En);
            assert_eq!(
                untouched.is_none(),
                round.before.slips(&round.after).is_empty()
            );

            // Each key that is out of place goes onto one that does not belong there, or else onto the holder.
            let mut given = round.before.clone();
            for (holder, right) in round.after.0.iter().enumerate() {
                for key in right {
                    let stranger = given.0[holder].iter().find(|other| !right.contains(other));
                    let target =
                        stranger.map_or(Picked::Processor(holder), |other| Picked::Key(other.id));
                    given.drop_on(key.id, target, round.keeps_block_sizes());
                }
                by_hand.figure(round, &given, Viewpoint::default(), FIGURE_SIZE);
            }
            assert_eq!(by_hand.correction(round, &given, Lang::En), None);
        }
    });
}
