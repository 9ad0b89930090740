//! Every lesson's slides run, and every run makes a sound exercise.

mod fairness;

use std::rc::Rc;

use lockstep_coflow::choice::Method;
use lockstep_coflow::job::decisions::Decisions;
use lockstep_coflow::job::source::Source;
use lockstep_common::Named;

use super::lesson::{Exhibit, Lesson, Prose};
use super::question::Question;
use super::walkthrough::Walkthrough;
use crate::catalogue::{Entry, entries};
use crate::saved::coflow_link::TraceChoice;
use crate::saved::explain_link::ExplainLink;
use crate::saved::link::Link;
use crate::saved::parameters::Parameters;
use crate::saved::route::{Route, Topic};
use crate::saved::sort_link::SortLink;
use crate::scene::Picked;
use crate::scene::geometry::{Point, point};
use crate::scene::sorting::Viewpoint;
use crate::testing::explored;
use crate::text::Lang;
use crate::text::spans::Marked;

const FIGURE_SIZE: Point = point(900.0, 560.0);

/// Fails if any part of the link is ignored.
fn walk_through(topic: &Topic, parameters: &Parameters) -> Walkthrough {
    match topic {
        Topic::Sort(path) => {
            let (SortLink { request, .. }, ignored) = SortLink::read(path, parameters);
            assert_eq!(ignored, [], "{topic} {parameters:?}");

            let run = request.record().unwrap();
            Walkthrough::Sort(Box::new(Entry::of_sorter(&request.sorter)), Rc::new(run))
        }
        Topic::Scheduler => {
            let ExplainLink { state, ignored, .. } = ExplainLink::read(parameters);
            assert_eq!(ignored, [], "{topic} {parameters:?}");

            let source = match state.trace {
                TraceChoice::Sample(sample) => Source::Sample(sample),
                TraceChoice::Text(text) => Source::File(text.into()),
                TraceChoice::File(name) => panic!("nobody else has {name}"),
            };
            let decisions = Decisions::of(Rc::new(explored(&source, state.settings)));
            Walkthrough::Schedule(Rc::new(decisions.unwrap()))
        }
    }
}

fn open(fragment: &str) -> Walkthrough {
    let Link {
        route: Route::Steps(topic),
        parameters,
    } = Link::parse(fragment)
    else {
        panic!("{fragment} has no steps");
    };
    walk_through(&topic, &parameters)
}

fn assert_well_written(prose: &Prose) {
    let title = prose.title(Lang::En);
    assert_ne!(prose.lines(Lang::En), prose.lines(Lang::Es), "{title}");

    for line in Lang::ALL.iter().flat_map(|&lang| prose.lines(lang)) {
        let without_marks = line.replace(['*', '^', '`'], "");
        assert_eq!(Marked(line.clone()).plain(), without_marks);
    }
}

#[test]
fn every_slide_runs_and_says_as_much_in_both_languages() {
    const FEWEST_TABLE_ROWS: usize = 10;

    // Reading them checks the id of each algorithm in a table, and that no line lacks a language.
    let lessons = Lesson::built_in();

    for slide in lessons.into_iter().flat_map(|lesson| lesson.slides) {
        let title = slide.prose.title(Lang::En);
        assert_well_written(&slide.prose);

        match &slide.exhibit {
            Exhibit::Run(run) => {
                let last_step = walk_through(&run.topic, &run.parameters).last_step();
                let steps = run.steps(last_step);
                assert!(steps.is_sorted_by(|a, b| a < b), "{title}: {steps:?}");
                assert!(
                    steps.last().is_some_and(|&step| step <= last_step),
                    "{title}: {steps:?}"
                );
            }
            Exhibit::CostTable(rows) => assert!(rows.len() >= FEWEST_TABLE_ROWS, "{title}"),
        }
    }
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
