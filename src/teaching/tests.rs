//! Every lesson's slides run, and every run makes a sound exercise.

use std::rc::Rc;

use super::lesson::Lesson;
use super::walkthrough::Walkthrough;
use crate::catalogue::{self, entries};
use crate::job::explored::Explored;
use crate::job::schedule::Source;
use crate::job::story::Story;
use crate::saved::coflow_link::TraceChoice;
use crate::saved::explain_link::take_start;
use crate::saved::link::Link;
use crate::saved::sort_link::SortLink;
use crate::scene::geometry::point;
use crate::scene::{Picked, Target};
use crate::text::Lang;

fn open(mut link: Link) -> Walkthrough {
    if link.path != "explain" {
        let (SortLink { request, .. }, ignored) = SortLink::read(&link);
        assert_eq!(ignored, [], "{link:?}");
        let entry = catalogue::known(&request.algorithm);
        return Walkthrough::Sort(entry, request.record(&entry.program).unwrap().into());
    }
    let mut state = take_start(&mut link).state;
    assert_eq!(state.apply(&link.parameters), []);
    let source = match state.trace {
        TraceChoice::Sample(sample) => Source::Sample(sample),
        TraceChoice::Text(text) | TraceChoice::File(text) => Source::File(text.into()),
    };
    Walkthrough::Schedule(Story::of(Rc::new(Explored::of(&source, state.settings).unwrap())).unwrap().into())
}

#[test]
fn every_slide_runs_and_says_as_much_in_both_languages() {
    for slide in Lesson::all().into_iter().flat_map(Lesson::slides) {
        let (title, [english, spanish]) = (slide.title(Lang::En), Lang::ALL.map(|lang| slide.lines(lang)));
        assert!(english.len() == spanish.len() && english != spanish && !slide.title(Lang::Es).is_empty(), "{title}");
        match slide.link() {
            Some(link) => {
                let last = open(link).has_messages().len() - 1;
                let steps = slide.steps(last);
                assert!(
                    steps.is_sorted_by(|a, b| a < b) && steps.last().is_some_and(|&step| step <= last),
                    "{title}: {steps:?} of {last}"
                );
            }
            None => assert!(
                slide.verdicts(Lang::Es).iter().filter(|row| catalogue::find(row.algorithm).is_ok()).count() >= 10,
                "{title}"
            ),
        }
    }
}

#[test]
fn every_algorithm_has_questions_that_can_be_answered_in_its_figure() {
    let sorts =
        entries().flat_map(|entry| [1, 2].map(|seed| format!("sort/{}?preset=random&seed={seed}", entry.program.id)));
    for link in sorts.chain(["explain".into(), "explain?sample=classroom".into()]) {
        let walkthrough = open(Link::parse(&link));
        let questions = walkthrough.questions(1, Lang::En);
        let is_clickable = |question: &&super::question::Question| {
            let scene = walkthrough.figure_before(question.step, Default::default(), point(900.0, 560.0));
            let picks = scene.items.iter().filter_map(|item| item.target).map(|target| match target {
                Target::Key(key) | Target::Copy(key) => Picked::Key(key.id),
                Target::Processor(label) => Picked::Processor(label),
                Target::Choice(number) => Picked::Choice(number),
            });
            picks
                .into_iter()
                .any(|picked| question.choices.iter().any(|choice| choice.is_right && choice.picked == Some(picked)))
        };
        let with_targets: Vec<_> = questions.iter().filter(|question| question.choices[0].picked.is_some()).collect();
        assert!(!questions.is_empty() && with_targets.iter().all(is_clickable), "{link}");
        assert_eq!(questions, walkthrough.questions(1, Lang::En), "the seed decides");
    }
}

#[test]
fn the_answers_are_the_textbooks() {
    let asked = |link: &str, step: usize, containing: &str| {
        let walkthrough = open(Link::parse(link));
        let questions = (0..400).flat_map(|seed| walkthrough.questions(seed, Lang::En));
        questions
            .into_iter()
            .find(|question| question.step == step && question.prompt.plain().contains(containing))
            .unwrap()
            .right_answers()
    };
    assert_eq!(asked("sort/bitonic-hypercube", 2, "(0101)'s partner"), ["P7"]);
    assert_eq!(asked("sort/bitonic-hypercube", 1, "does P2\u{a0}(0010) keep"), ["9"]);
    assert_eq!(asked("sort/sample", 4, "splitter 2"), ["16"]);
    assert_eq!(asked("explain", 5, "Which core"), ["Core 3"]);
}
