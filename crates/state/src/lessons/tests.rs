use lockstep_common::Named;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::teaching::homework::Ask;
use lockstep_present::teaching::lesson::{BUILT_IN, Lesson};
use lockstep_present::text::page::author::{BLANK, SNIPPETS, STARTER};
use lockstep_present::text::{Lang, Worded};

use super::additions::{Addition, appended, insertion};
use super::*;
use crate::jobs::{Job, Update, WorkerFailure};
use crate::playback::Command;
use crate::shared::Shared;

fn settle(show: &mut Slideshow) {
    while let Some(job) = show.due().pop() {
        show.receive(
            &job,
            Update::Done(job.clone().perform(Vec::new(), &mut |_| {})),
        );
    }
}

fn opened(text: &str) -> Slideshow {
    let mut show = Slideshow::open(
        Shared::new(Lesson::read(text)),
        SlidePlace::default(),
        Lang::En,
    );
    settle(&mut show);
    show
}

fn told(text: &str) -> Vec<String> {
    opened(text)
        .mistakes()
        .iter()
        .map(|mistake| mistake.words(Lang::En))
        .collect()
}

const LESSON: &str =
    "# Title\n## One {#one}\n```view\nsort/bubble?keys=3,1,2\nsteps: 0 2-end\n```\n## Two\nText";

#[test]
fn one_clicker_walks_the_chosen_steps_of_every_slide() {
    let source = LessonSource::own(LESSON);
    // Step 1 is not among those shown.
    let (at, _) = LessonLink::read(&source, &Parameters::parse("slide=2&step=1"));
    let mut show = Slideshow::open(source.lesson.clone(), at.place, Lang::En);
    assert!(!show.has_opened());
    settle(&mut show);

    let addresses = [(); 3].map(|()| {
        let link = source.link(LessonLink {
            place: show.place(),
            ..at
        });
        show.play(Command::Forward);
        Link::new(link.route, link.parameters.without(&["packed"])).fragment()
    });
    let expected = ["slide=one&step=2", "slide=one&step=3", "slide=3"];
    assert_eq!(
        addresses,
        expected.map(|query| format!("#/lessons/own?{query}"))
    );
}

#[test]
fn an_edit_keeps_the_place_and_the_runs_that_it_leaves_alone() {
    let mut show = opened(LESSON);
    show.follow_line(3);
    show.play(Command::Forward);
    show.revise(
        Shared::new(Lesson::read(&LESSON.replace("## One", "## First"))),
        Lang::En,
    );

    assert_eq!(show.due(), []);
    assert_eq!(show.place(), SlidePlace { slide: 1, step: 2 });
    show.revise(Shared::new(Lesson::read("")), Lang::En);
    assert_eq!(show.place(), SlidePlace::default());
}

#[test]
fn a_failed_worker_waits_to_be_tried_again() {
    let mut show = Slideshow::open(
        Shared::new(Lesson::read(LESSON)),
        SlidePlace::default(),
        Lang::En,
    );
    show.receive(&show.due()[0], Update::Failed(WorkerFailure::Died));
    assert!(show.due().is_empty() && !show.has_opened());

    show.try_again();
    settle(&mut show);
    assert!(show.has_opened());
}

#[test]
fn every_view_and_question_of_the_course_can_be_shown() {
    for built_in in &BUILT_IN {
        assert_eq!(told(built_in.text), [""; 0], "{}", built_in.id);
    }
}

#[test]
fn a_released_slide_number_opens_the_slide_that_it_always_did() {
    let title = |id, query| {
        let source = LessonSource::named(id, &Parameters::default(), "")
            .unwrap()
            .unwrap();
        let (at, ignored) = LessonLink::read(&source, &Parameters::parse(query));
        assert_eq!(ignored, []);
        source.lesson.slides[at.place.slide].title(Lang::En)
    };

    assert_eq!(title("bitonic", "slide=1"), "One processor needs n log n");
    assert_eq!(title("bitonic", "slide=12"), "Odd-even transposition");
    assert_eq!(title("quicksort", "slide=11"), "On a mesh");
    assert_eq!(
        title("distribution", "slide=12"),
        "Time, cost and cost-optimality"
    );
    assert_eq!(title("coflows", "slide=10"), "What the guarantee means");
    assert_eq!(title("bitonic", "slide=zero-one"), "The 0-1 principle");
}

#[test]
fn a_view_that_cannot_be_shown_as_written_says_why_at_its_line() {
    for (view, cause) in [
        ("sort/bubble?keys=1,x", "“x”"),
        ("sort/bubble\nsteps: 99", "99"),
        (
            "sort/bubble\nfigure: network",
            "no figure “network”. Choose machine, idea, code or history",
        ),
        ("sort/odd-even\nfigure: machine code bars", "room for 2"),
        ("write", "no program"),
        ("cost?a=bubbel", "bubbel"),
        ("cost?view=terms\nfigure: c", "Choose a or b"),
        ("compare?a=compare-exchange&keys=1,2,3", "exactly 2"),
        ("measure?example=enumeration", "passes messages"),
        ("coflows?file=mine.csv", "“mine.csv” is only in one browser"),
        ("explain?sample=cluster", "12"),
    ] {
        let told = told(&format!("## A\n```view\n{view}\n```\n{LESSON}"));
        let line = format!("Line {}: ", 2 + view.lines().count());
        assert!(
            matches!(&told[..], [only] if only.starts_with(&line) && only.contains(cause)),
            "{view}: {told:?}"
        );
    }
    assert!(
        told("```question\nsort/enumeration\nask: round\n```")[0].contains("nothing of that kind")
    );
}

#[test]
fn whatever_a_page_adds_is_a_slide_with_no_mistake() {
    let pages = [
        "sort/sample?p=4&step=3&beat=send&view=machine,code&follow=2",
        "write?program=machine+line%0Abudget+rounds+1%0Asort_block%28%29%0A&keys=2,1&step=1",
        "write?example=polite",
        "cost?a=sample&b=odd-even&n=64&against=n&view=terms&at=16&term=waiting",
        "compare?a=bubble&b=odd-even&step=2",
        "measure?example=sample&p=2",
        "explain?example=inversion&step=8",
        "coflows?sample=classroom&versus=sunflow&window=0,20&tab=summary",
        "practice/sort/odd-even?mode=hand&rounds=1,0",
        "print/sort/bubble?sheet=worksheet",
        "lessons/bitonic?slide=code",
        "lessons/bitonic",
    ];
    for (page, &lang) in pages.iter().zip(Lang::ALL.iter().cycle()) {
        let addition = Addition::of(Link::parse(page)).unwrap();
        let lesson = appended(BLANK.of(lang), &addition.slide("", lang));
        let twice = appended(&lesson, &addition.slide("", lang));
        assert_eq!(told(&twice), [""; 0], "{twice}");
        assert_eq!(Lesson::read(&twice).slides.len(), 3, "{twice}");
    }

    let mut program = Addition::of(Link::parse(pages[1])).unwrap();
    assert_eq!(program.questions().last(), Some(&Ask::Budget));
    program.ask = Some(Ask::Budget);
    assert!(program.slide("", Lang::En).ends_with(
        "sort_block()\n```\n\n```question\nwrite?keys=2,1\nask: budget\npoints: 1\n```"
    ));
    assert!(Addition::of(Link::parse("coflows?file=mine.csv")).is_err());
}

#[test]
fn a_snippet_goes_at_the_end_of_the_carets_slide_and_makes_no_mistake() {
    for &lang in Lang::ALL {
        for (_, snippet) in SNIPPETS {
            let text = STARTER.of(lang);
            let inserted = insertion(text, &Lesson::read(text), 4, snippet.of(lang));
            let mut units: Vec<_> = text.encode_utf16().collect();
            units.splice(inserted.of, inserted.text.encode_utf16());

            let text = String::from_utf16(&units).unwrap();
            assert_eq!(told(&text), [""; 0], "{text}");
            assert!(
                text.contains(&format!(".\n\n{}\n\n## ", snippet.of(lang))),
                "{text}"
            );
        }
    }
}
