//! Every run makes a sound exercise.

mod fairness;

use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_common::Named;

use super::question::Question;
use super::recipe::Recipe;
use super::walkthrough::Walkthrough;
use crate::catalogue::entries;
use crate::saved::link::Link;
use crate::scene::Picked;
use crate::scene::geometry::{Point, point};
use crate::scene::sorting::Viewpoint;
use crate::text::Lang;

const FIGURE_SIZE: Point = point(900.0, 560.0);

/// Fails if any part of the link is ignored.
fn open(fragment: &str) -> Walkthrough {
    let recipe = Recipe::of_link(&Link::parse(fragment), Lang::En).unwrap();
    recipe.make(&mut |_| {}).unwrap().walkthrough().unwrap()
}

fn can_be_answered_by_a_click(walkthrough: &Walkthrough, question: &Question) -> bool {
    let scene = walkthrough.figure_for(question, Viewpoint::default(), FIGURE_SIZE);
    let clicks: Vec<_> = scene
        .items
        .iter()
        .filter_map(|item| item.target)
        .map(Picked::from)
        .collect();

    let mut right_choices = question.choices.iter().filter(|choice| choice.is_right);
    right_choices.any(|choice| choice.picked.is_some_and(|picked| clicks.contains(&picked)))
}

#[test]
fn every_algorithm_has_questions_that_can_be_answered_in_its_figure() {
    let mut links = vec!["explain".to_owned(), "explain?sample=classroom".to_owned()];
    for entry in entries() {
        let id = entry.id;
        links.extend([1, 2].map(|seed| format!("sort/{id}?preset=random&seed={seed}")));
    }

    for link in links {
        let walkthrough = open(&link);
        let questions = walkthrough.questions(1, Lang::En);
        assert_eq!(
            questions,
            walkthrough.questions(1, Lang::En),
            "the seed decides"
        );

        // The others ask for a number, which has only its buttons.
        let in_the_figure: Vec<_> = questions
            .iter()
            .filter(|question| question.choices[0].picked.is_some())
            .collect();
        assert!(!in_the_figure.is_empty(), "{link}");
        for question in in_the_figure {
            assert!(
                can_be_answered_by_a_click(&walkthrough, question),
                "{link}: {question:?}"
            );
        }
    }
}

#[test]
fn the_answers_are_the_textbooks() {
    /// Enough for each question that a step can ask to come up.
    const SEEDS: u64 = 400;

    let answers = |link: &str, step: usize, asked: &str| {
        let walkthrough = open(link);
        (0..SEEDS)
            .flat_map(|seed| walkthrough.questions(seed, Lang::En))
            .find(|question| question.step == step && question.prompt.plain().contains(asked))
            .unwrap()
            .right_answers()
    };

    assert_eq!(
        answers("sort/bitonic-hypercube", 2, "(0101)'s partner"),
        ["P7"]
    );
    assert_eq!(
        answers("sort/bitonic-hypercube", 1, "does P2\u{a0}(0010) keep"),
        ["9"]
    );
    assert_eq!(answers("sort/sample", 4, "splitter 2"), ["16"]);
    assert_eq!(answers("explain", 5, "Which core"), ["Core 3"]);
}

#[test]
fn every_method_tells_each_of_its_circuits_in_both_languages() {
    const FEWEST_ITEMS: usize = 9;

    for method in Method::ALL {
        let id = method.id();
        let walkthrough = open(&format!("explain?sample=classroom&effort=0.01&method={id}"));
        let Walkthrough::Schedule(decisions) = &walkthrough else {
            panic!("not a schedule");
        };
        let last_decision = decisions.decided_at.iter().max().unwrap();
        assert!(*last_decision < decisions.last_step(), "{method:?}");

        for step in 0..=walkthrough.last_step() {
            let english = walkthrough.sentence(step, Lang::En).plain();
            let spanish = walkthrough.sentence(step, Lang::Es).plain();
            assert_ne!(english, spanish);
            assert!(!(english + &spanish).contains(['*', '^', '`']), "{spanish}");

            let figure = walkthrough.figure(step, Viewpoint::default(), point(900.0, 600.0));
            assert!(figure.items.len() >= FEWEST_ITEMS);
        }
    }
}

#[test]
fn a_round_that_shares_its_name_says_its_pairs() {
    let prompts = |link| {
        let by_hand = super::by_hand::ByHand::of(&open(link)).unwrap();
        let prompt = |round| by_hand.prompt(round, Lang::En).plain();
        Vec::from_iter(by_hand.rounds.iter().map(prompt))
    };

    let shearsort = prompts("#/sort/shearsort");
    assert!(shearsort.windows(2).all(|two| two[0] != two[1]));
    assert!(
        shearsort[1].ends_with("The pairs are P1–P2, P5–P6, P9–P10, P13–P14."),
        "{shearsort:?}"
    );
    assert!(
        !prompts("#/sort/bitonic-hypercube")
            .concat()
            .contains("pairs")
    );
}
