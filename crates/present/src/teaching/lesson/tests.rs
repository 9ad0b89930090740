use lockstep_common::{Named, Random};

use super::*;
use crate::saved::lesson_file::MOST_BYTES;
use crate::text::{Lang, Worded};

const VIEW: &str = "```view\nsort/bubble\n```";

fn titles(lesson: &Lesson) -> Vec<String> {
    lesson
        .slides
        .iter()
        .map(|slide| slide.title(Lang::En))
        .collect()
}

fn exhibit(fields: &str) -> Exhibit {
    let lesson = Lesson::read(&format!("## A\n```view\n{fields}\n```"));
    match &lesson.slides[0].content {
        Content::View(exhibit) => exhibit.clone(),
        _ => panic!("{:?}", lesson.mistakes),
    }
}

fn walk<'a>(nodes: &'a [Node], found: &mut Vec<&'a Node>) {
    for node in nodes {
        found.push(node);
        if let Node::Group(_, children) = node {
            walk(children, found);
        }
    }
}

fn all_nodes(lesson: &Lesson) -> Vec<&Node> {
    let mut found = Vec::new();
    for prose in lesson
        .slides
        .iter()
        .flat_map(|slide| Lang::ALL.iter().map(|&lang| slide.prose(lang)))
    {
        for part in [&prose.title, &prose.body, &prose.notes] {
            walk(part, &mut found);
        }
    }
    found
}

#[test]
fn headings_and_rules_start_slides_and_a_translation_does_not() {
    let text = "---\nlesson: 1\nauthor: me\n---\n# Week 1\n\n## One {#first}\nText\n### Part\n\n\
                ## Uno {lang=es}\nTexto\n```notes\nDi *esto*.\n```\n\n---\n\nAlone\n\n---\n\n## Last\n";
    let lesson = Lesson::read(text);

    assert_eq!(lesson.mistakes, []);
    assert_eq!(titles(&lesson), ["Week 1", "One", "", "Last"]);
    assert_eq!(lesson.slides[1].name.as_deref(), Some("first"));
    assert_eq!(plain(&lesson.slides[1].prose(Lang::En).body), "TextPart");
    assert_eq!(plain(&lesson.slides[1].prose(Lang::Es).notes), "Di esto.");
    assert_eq!(lesson.title(Lang::Es), "Week 1");
    assert_eq!(
        [0, 6, 13, 18, 99].map(|line| lesson.slide_on_line(line)),
        [0, 1, 1, 2, 3]
    );
}

#[test]
fn a_view_takes_what_people_paste_and_type() {
    let pasted = exhibit("https://example.org/app/#/sort/radix?step=2&lang=es&present=1");
    assert_eq!(pasted.link.fragment(), "#/sort/radix?step=2");
    assert_eq!(pasted.steps.of_run(4), Ok(vec![2, 3, 4]));

    let typed = exhibit("  Steps : end, 0, 3 – 5\n\nlink: sort/bubble\nFIGURE: Machine, code");
    assert_eq!(typed.steps.of_run(9), Ok(vec![0, 3, 4, 5, 9]));
    assert_eq!(typed.figures, ["machine", "code"]);
    assert!(typed.steps.of_run(4).is_err());
}

#[test]
fn a_program_runs_by_itself_or_in_the_view_that_lacks_one_and_is_otherwise_only_shown() {
    let slide = |view: &str| {
        Lesson::read(&format!("```lock\nmachine line\nsort_block()\n```\n{view}"))
            .slides
            .remove(0)
    };
    let link = |view| match slide(view).content {
        Content::View(exhibit) => exhibit.link.fragment(),
        other => panic!("{other:?}"),
    };

    assert_eq!(
        link(""),
        "#/write?program=machine+line%0Asort_block%28%29%0A"
    );
    assert!(link("```view\nmeasure?n=64\n```").starts_with("#/measure?n=64&program=machine"));
    assert!(link("```view\ncost?b=sample\n```").starts_with("#/cost?b=sample&a.program=machine"));
    assert_eq!(
        plain(&slide(VIEW).prose(Lang::En).body),
        "machine line\nsort_block()\n"
    );
}

#[test]
fn each_mistake_has_its_line_and_a_remedy_and_spares_the_other_slides() {
    let cases = [
        (
            "```view\nsort/bubble\nsteps: 0 ned\n```",
            5,
            "“0 ned” is no list of steps",
        ),
        ("```view\nsort/bubble\nsteps: 5-2\n```", 5, "rising ranges"),
        (
            "```view\nsort/bubble\nstep: 3\n```",
            5,
            "no “step”. After its link, a line starts with steps:",
        ),
        (
            "```view\nsort/bubble\nsort/radix\n```",
            5,
            "no “sort/radix”",
        ),
        ("```view\nbubble\n```", 4, "“bubble” is no view"),
        ("```view\nsteps: 1\n```", 3, "does not say what to run"),
        ("```veiw\nsort/bubble\n```", 3, "Write ```view alone"),
        ("```view sort/bubble\n```", 3, "Write ```view alone"),
        ("```view\nsort/bubble\n", 3, "never closed"),
        (
            "```view\nsort/bubble\n```\n```view\nsort/radix\n```",
            6,
            "Start a new slide",
        ),
        ("```lock\nmachine line\nsort_blok()\n```", 5, "sort_block"),
        (
            "```question\nsort/bubble\n```",
            3,
            "does not say what it asks",
        ),
        ("```question\nsort/bubble\nask: guess\n```", 5, "“guess”"),
        (
            "```question\nsort/bubble\nask: fix\n```",
            4,
            "only a program",
        ),
        (
            "```question\nwrite?example=ties\nask: budget\n```",
            4,
            "no budget",
        ),
        (
            "```question\nexplain\nask: round\n```",
            4,
            "only be predicted",
        ),
        ("```question\nsort/bubbel\nask: round\n```", 4, "bubbel"),
        ("```question\ncost\nask: round\n```", 4, "a run with steps"),
        ("Text\nand $\\frac{a}{b$.", 4, "missing brace"),
        ("It is $ n/p $.", 3, "makes no formula"),
        ("| a |\n|---|\n| $|B|$ |", 5, "write \\vert"),
        ("| a | b |\n|---|\n| 1 | 2 |", 4, "as many columns"),
        ("\\$5, `$`, and $\\eqref{x}$", 3, "from “\\eqref"),
        ("$\\lgo n$", 3, "from “\\lgo n”"),
        ("\\(n^2\\)", 3, "between $ and $"),
        ("##Title", 3, "a space after"),
        ("## Otro {lang=fr}", 3, "no language “fr”"),
        ("a<br>b", 3, "“<br>” is HTML"),
        ("![a mesh](mesh.png)", 3, "loads no pictures"),
        ("[notes](notes.pdf)", 3, "starts with https://"),
    ];
    for (middle, line, told) in cases {
        let lesson = Lesson::read(&format!(
            "## Before\n## Middle\n{middle}\n\n## After\n{VIEW}"
        ));
        let [mistake] = &lesson.mistakes[..] else {
            panic!("{middle}: {:?}", lesson.mistakes);
        };

        let english = mistake.words(Lang::En);
        assert!(
            english.to_lowercase().contains(&format!("line {line}")) && english.contains(told),
            "{english}"
        );
        let spanish = mistake.words(Lang::Es).to_lowercase();
        assert!(spanish.contains(&format!("línea {line}")), "{spanish}");
        assert_eq!(titles(&lesson)[0], "Before");
        assert!(
            matches!(lesson.slides.last().unwrap().content, Content::View(_)),
            "{middle}"
        );
    }
}

#[test]
fn a_later_format_is_named_and_still_shown() {
    let lesson = Lesson::read("---\nlesson: 2\n---\n# Title");
    assert_eq!(lesson.mistakes, [Cause::OtherFormat("2".into()).at(1)]);
    assert_eq!(titles(&lesson), ["Title"]);
}

#[test]
fn text_stays_text() {
    let lesson = Lesson::read(
        "# <img src=x onerror=alert(1)>\n<script>alert(1)</script>\n\n<!-- mine -->\n\n\
         [a](javascript:alert(1)) [b]( JaVaScRiPt:x) [c](java&#115;cript:x) <javascript:x> [d](data:text/html,x)\n\
         [e](//example.org) [f][ref] ![g](https://example.org/x.png) [ok](https://example.org) <a@example.org>\n\n\
         [ref]: vbscript:x\n\n$\\text{<script>x</script> \"&} \\operatorname{<b>} <i>$",
    );

    let mut links = Vec::new();
    for node in all_nodes(&lesson) {
        match node {
            Node::Group(Kind::Link(address), _) => links.push(&address[..]),
            Node::Formula(formula) => assert_is_only_mathml(formula),
            _ => {}
        }
    }
    assert_eq!(links[..2], ["https://example.org", "mailto:a@example.org"]);
    assert_eq!(links.len(), 2 * Lang::ALL.len());
    assert_eq!(lesson.title(Lang::En), "<img src=x onerror=alert(1)>");
    let body = plain(&lesson.slides[0].prose(Lang::En).body);
    assert!(body.contains("<script>alert(1)</script>") && !body.contains("mine"));
}

/// Every tag is MathML's, or one that only styles text, and none can load or run anything.
fn assert_is_only_mathml(formula: &Formula) {
    for tag in formula.mathml().split('<').skip(1) {
        let tag = tag.split('>').next().unwrap().trim_start_matches('/');
        let name = tag.split([' ', '/']).next().unwrap();
        let is_known = name.starts_with('m') || ["b", "i", "em", "span", "code"].contains(&name);
        let is_inert = !tag.contains(" on") && !tag.contains("url(") && !tag.contains("href");
        assert!(is_known && is_inert, "{} gives <{tag}>", formula.tex);
    }
}

#[test]
fn no_formula_gives_anything_but_mathml() {
    const PIECES: &str = r#"\text{ \textbf{ \operatorname{ \mathrm{ \color{ \label{ \eqref{ \tag{ \hspace{ \frac{ \sqrt[ \left( \right) \begin{align} \end{align} \begin{array}{ \end{array} } } } { ] ^ _ & \\ <script> "onload="x 'x' url(x) ; x 1 é red"#;
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let mut random = Random::new(1, 0);
    let mut readable = 0;
    for _ in 0..30_000 {
        let tex: String = (0..=random.below(6))
            .map(|_| pieces[random.below(pieces.len())])
            .collect();
        for tex in [format!("\\begin{{align}}{tex}\\end{{align}}"), tex] {
            if let Ok(formula) = Formula::read(&tex, true) {
                assert_is_only_mathml(&formula);
                readable += 1;
            }
        }
    }
    assert!(readable > 1000);
}

#[test]
fn the_limits_are_told_and_nothing_deep_or_long_overflows() {
    let last_cause = |text: String| {
        Lesson::read(&text)
            .mistakes
            .pop()
            .map(|mistake| mistake.cause)
    };
    let question = "## Q\n```question\nsort/bubble\nask: round\n```\n";

    assert_eq!(last_cause("## A\n".repeat(MOST_SLIDES)), None);
    assert_eq!(
        last_cause("## A\n".repeat(MOST_SLIDES + 1)),
        Some(Cause::TooManySlides)
    );
    assert_eq!(
        last_cause(question.repeat(MOST_QUESTIONS + 1)),
        Some(Cause::TooManyQuestions)
    );
    assert_eq!(last_cause("é".repeat(MOST_BYTES)), Some(Cause::TooLong));
    assert_eq!(
        last_cause(format!("${}x{}$", "{".repeat(200), "}".repeat(200))),
        Some(Cause::LongFormula)
    );
    assert_eq!(
        last_cause(format!("${}x{}$", "{".repeat(150), "}".repeat(150))),
        None
    );

    for piece in [
        "> ",
        "- ",
        "*a _",
        "[",
        "```view\n",
        "$x$",
        "|a",
        "```notes\n~~~notes\n",
    ] {
        assert!(
            !Lesson::read(&piece.repeat(MOST_BYTES / piece.len()))
                .slides
                .is_empty()
        );
    }
}

#[test]
fn any_damage_to_a_lesson_leaves_one_whose_mistakes_can_be_told() {
    let mut random = Random::new(1, 0);
    for round in 0..300 {
        let text = BUILT_IN[round % BUILT_IN.len()].text;
        let mut letters: Vec<_> = text
            .chars()
            .skip(random.below(text.len() / 2))
            .take(1500)
            .collect();
        for _ in 0..8 {
            let [to, from] = [(); 2].map(|()| random.below(letters.len()));
            letters[to] = letters[from];
            letters.remove(from);
        }

        let text = String::from_iter(letters);
        let lesson = Lesson::read(&text);
        for mistake in &lesson.mistakes {
            assert!(mistake.line <= text.lines().count());
            assert!(
                Lang::ALL
                    .iter()
                    .all(|&lang| !mistake.words(lang).is_empty())
            );
        }
    }
}

#[test]
fn every_built_in_lesson_is_clean_says_as_much_in_both_languages_and_ends_with_homework() {
    for built_in in &BUILT_IN {
        let lesson = Lesson::read(built_in.text);
        assert_eq!(lesson.mistakes, [], "{}", built_in.id);
        assert!(matches!(
            lesson.slides.last().unwrap().content,
            Content::Question(_)
        ));

        for slide in &lesson.slides {
            let [english, spanish] = [Lang::En, Lang::Es].map(|lang| slide.prose(lang));
            let sizes = |prose: &Prose| (prose.body.len(), prose.notes.len());
            assert!(
                english != spanish && sizes(english) == sizes(spanish),
                "{:?}",
                slide.name
            );
        }
        for name in built_in.numbered.split_whitespace() {
            assert!(
                lesson
                    .slides
                    .iter()
                    .any(|slide| slide.name.as_deref() == Some(name)),
                "{name}"
            );
        }
    }
}
