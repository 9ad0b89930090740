//! The gallery's programs, broken at random: each is refused in words, or runs to a verdict that
//! can be told and drawn.

use std::collections::BTreeSet;

use lockstep_common::{Named, Random};
use lockstep_present::catalogue::Entry;
use lockstep_present::catalogue::gallery::GALLERY;
use lockstep_present::saved::sort_link::make_runnable;
use lockstep_present::scene::geometry::point;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::scene::svg;
use lockstep_present::text::sorting::programs::verdict_words;
use lockstep_present::text::{Lang, Worded};
use lockstep_sorting::language::{Class, Source, classes_in};
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::{Beat, Run};

const CASES: u64 = 1500;

const VALUES: [&str; 14] = [
    "0", "1", "-1", "id", "p", "n", "d", "block", "A", "[]", "[[1]]", "true", "2^62", "block[0]",
];
const SIGNS: [&str; 10] = ["+", "-", "*", "div", "xor", "<", "=", "<>", ",", "«"];
const CALLS: [&str; 10] = [
    "send",
    "receive",
    "exchange",
    "merge",
    "min",
    "append",
    "copies",
    "swap",
    "compare_split_min",
    "compare_split_max",
];

fn one_of<'a, T>(choices: &'a [T], random: &mut Random) -> &'a T {
    &choices[random.below(choices.len())]
}

fn break_a_line(lines: &mut Vec<String>, random: &mut Random) {
    let place = random.below(lines.len());
    let tokens = classes_in(&lines[place]);
    match random.below(8) {
        0 => lines[place].clear(),
        1 => lines.insert(place, lines[place].clone()),
        _ if tokens.is_empty() => {}
        _ => {
            let (bytes, class) = one_of(&tokens, random).clone();
            let others: &[&str] = match class {
                Class::Call => &CALLS,
                Class::Sign | Class::Keyword => &SIGNS,
                _ => &VALUES,
            };
            lines[place].replace_range(bytes, one_of(others, random));
        }
    }
}

fn broken_text(random: &mut Random) -> String {
    let text = one_of(GALLERY, random).text(Lang::En);
    let code = text
        .lines()
        .filter(|line| !line.is_empty() && !line.contains('#'));
    let mut lines: Vec<_> = code.map(String::from).collect();
    for _ in 0..=random.below(2) {
        break_a_line(&mut lines, random);
    }
    lines.join("\n")
}

fn assert_can_be_shown(entry: Entry, run: &Run, random: &mut Random) {
    let verdict = run.verdict().unwrap();
    let [english, spanish] =
        [Lang::En, Lang::Es].map(|lang| verdict_words(verdict, run, lang).plain());
    assert_ne!(english, spanish);

    for step in [random.below(run.steps.len()), verdict.step, run.last_step()] {
        let frame = run.frame(step);
        let viewpoint = Viewpoint {
            beat: *one_of(Beat::ALL, random),
            lang: *one_of(Lang::ALL, random),
            inspected: Some(0),
            ..Viewpoint::default()
        };
        let sentence = entry
            .script
            .sentence(&frame, viewpoint.beat, viewpoint.lang)
            .plain();
        assert!(sentence.len() > 10 && !sentence.contains('`'), "{sentence}");

        for view in entry.views() {
            let painted = svg::for_page(&entry.draw(view, &frame, viewpoint, point(700.0, 450.0)));
            assert!(
                !painted.contains("NaN") && !painted.contains("inf\""),
                "{view:?}"
            );
        }
    }
}

/// The kind of its verdict.
fn try_out(text: &str, random: &mut Random) -> &'static str {
    let source = match Source::read(text) {
        Ok(source) => source,
        Err(mistake) => {
            assert!(
                mistake.words(Lang::En).contains("line")
                    && mistake.words(Lang::Es).contains("línea")
            );
            return "refused";
        }
    };

    let mut request = SortRequest::new(source);
    let n = 1 + random.below(12);
    request.settings.keys = Some((0..n).map(|_| random.below(12) as i32 - 2).collect());
    request.settings.p = Some(1 << random.below(4));
    make_runnable(&mut request);

    let Ok(run) = request.record() else {
        return "refused";
    };
    assert_can_be_shown(Entry::of_sorter(&request.sorter), &run, random);

    let kind = run.verdict().unwrap().kind();
    // Counting has a larger budget, which would take long to spend.
    if kind != "endless" {
        let counted = request.count().unwrap();
        assert_eq!(
            (counted.verdict().unwrap().kind(), counted.totals),
            (kind, run.totals)
        );
    }
    kind
}

#[test]
fn no_broken_program_panics_and_every_verdict_comes_up() {
    let mut kinds = BTreeSet::new();
    for seed in 0..CASES {
        let mut random = Random::new(seed, 0);
        let text = broken_text(&mut random);
        let tried = std::panic::catch_unwind(|| try_out(&text, &mut random.clone()));
        kinds.insert(tried.unwrap_or_else(|_| panic!("seed {seed}:\n{text}")));
    }

    let expected = "deadlock endless error finished keys-lost no-such-processor over-budget refused sorted unsorted write-conflict";
    assert_eq!(Vec::from_iter(kinds).join(" "), expected);
}
