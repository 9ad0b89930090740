//! The gallery's programs do what their comments say.

use lockstep_common::Random;
use lockstep_present::catalogue::gallery::{Example, GALLERY, Shelf};
use lockstep_present::saved::sort_link::SortLink;
use lockstep_present::saved::write_link;
use lockstep_present::text::Lang;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::{Finding, check};
use lockstep_sorting::memory::Register;
use lockstep_sorting::program::Detail;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Run;

fn text_of(id: &str) -> String {
    Example::named(id).unwrap().text(Lang::En)
}

/// On the input that its link gives it.
fn first_run(example: &Example) -> Run {
    let input = write_link::without_text(write_link::to_example(example).parameters);
    let source = Source::read(&example.text(Lang::En)).unwrap();
    let (link, ignored) = SortLink::read_for(source.into(), &input);
    assert_eq!(ignored, [], "{}", example.id);
    link.request.record().unwrap()
}

/// "proved", "passed", or the verdict of the counterexample.
fn checked(text: &str) -> &'static str {
    match check(&Source::read(text).unwrap(), &mut |_| {}).unwrap() {
        Finding::Failed { run, .. } => run.verdict().unwrap().kind(),
        other => other.id(),
    }
}

fn changed(id: &str, old: &str, new: &str) -> String {
    let text = text_of(id);
    assert!(text.contains(old), "{id} has no {old}");
    text.replace(old, new)
}

#[test]
fn each_has_the_same_code_on_the_same_lines_in_both_languages() {
    for example in GALLERY {
        let [english, spanish] = [Lang::En, Lang::Es].map(|lang| example.text(lang));
        let code = |text: &str| {
            Vec::from_iter(
                text.lines()
                    .map(|line| line.split('#').next().unwrap().to_owned()),
            )
        };

        assert_ne!(english, spanish);
        assert_eq!(code(&english), code(&spanish), "{}", example.id);
        assert_eq!(Example::with_text(&spanish), Some(example));
        let is_an_exercise = Example::exercise_in(&spanish) == Some(example);
        assert_eq!(
            example.hint(Lang::Es).is_some(),
            is_an_exercise,
            "{}",
            example.id
        );
        assert!(!english.contains("hint"));
    }
}

#[test]
fn every_sort_sorts_its_own_input_and_passes_check() {
    for example in Shelf::Sorts.examples() {
        assert!(first_run(example).has_sorted(), "{}", example.id);

        let expected = match example.id {
            "bitonic-hypercube" | "bitonic-mesh" | "odd-even" | "shearsort" | "batcher" => "proved",
            // It is for bitonic input alone.
            "bitonic-merge" => "unsorted",
            _ => "passed",
        };
        assert_eq!(checked(&example.text(Lang::En)), expected, "{}", example.id);
    }
}

/// `docs/language.md` says why the others differ.
fn should_agree_in_rounds(id: &str, built_in: &Run) -> bool {
    let has_an_empty_block = |step| {
        built_in
            .frame(step)
            .after
            .row(Register::Keys)
            .iter()
            .any(|block| block.keys().is_empty())
    };
    match id {
        "sample" | "rank" | "bucket" => false,
        "quicksort-hypercube" => !(0..built_in.steps.len()).any(has_an_empty_block),
        _ => true,
    }
}

#[test]
fn a_copy_has_its_originals_output_and_rounds() {
    let mut random = Random::new(15, 0);
    for example in GALLERY {
        let Some(algorithm) = example.original() else {
            continue;
        };
        let source = Source::read(&example.text(Lang::En)).unwrap();
        let mut compared = 0;

        for n in [2, 2, 2, 4, 5, 8, 8, 11, 16, 16, 23, 32] {
            let keys = (0..n).map(|_| random.below(60) as i32 - 9).collect();
            let mut original = SortRequest::new(algorithm);
            original.settings.keys = Some((algorithm.program().adapt)(keys));

            for p in original
                .sorter
                .possible_processors(original.key_count(), Detail::Steps)
            {
                original.settings.p = Some(p);
                let copy = original.for_sorter(source.clone().into());
                let (Ok(built_in), Ok(written)) = (original.record(), copy.record()) else {
                    continue;
                };
                compared += 1;

                let values = |run: &Run| Vec::from_iter(run.output.iter().map(|key| key.value));
                assert_eq!(values(&written), values(&built_in), "{original:?}");
                if should_agree_in_rounds(example.id, &built_in) {
                    assert_eq!(
                        written.totals.rounds, built_in.totals.rounds,
                        "{original:?}"
                    );
                }
            }
        }
        assert!(compared >= 3, "{}", example.id);
    }
}

#[test]
fn every_bug_is_found_and_its_mend_passes() {
    let precedes = "if A[i] < A[j] or (A[i] = A[j] and i < j) then";
    let in_turn = "if id = 0 then\n  send(1, block)\n  other := receive(1)\nelse\n  other := receive(0)\n  send(0, block)";
    let bugs = [
        (
            "neighbours",
            "no-such-processor",
            "if looks_right then",
            "if looks_right and id < p - 1 then",
        ),
        (
            "polite",
            "deadlock",
            "send(1 - id, block)\nother := receive(1 - id)",
            in_turn,
        ),
        (
            "directions",
            "unsorted",
            "bit(id, j) = 0",
            "bit(id, j) = bit(id, i + 1)",
        ),
        ("thrifty", "unsorted", "deal ragged", ""),
        ("again", "endless", "quicksort(q, s)", "quicksort(q, s - 1)"),
        ("ties", "write-conflict", "if A[i] < A[j] then", precedes),
        ("counting", "keys-lost", "pram arbitrary", "pram sum"),
        ("from-one", "keys-lost", "rank := 0", "rank := 1"),
        ("fence", "error", "max(A) - low", "max(A) - low + 1"),
        (
            "digits",
            "unsorted",
            "digits - 1 downto 0",
            "0 to digits - 1",
        ),
    ];
    assert_eq!(bugs.len(), Shelf::Bugs.examples().count());

    for (id, kind, wrong, right) in bugs {
        first_run(Example::named(id).unwrap());
        assert_eq!(checked(&text_of(id)), kind, "{id}");
        assert!(
            matches!(checked(&changed(id, wrong, right)), "passed" | "proved"),
            "{id}"
        );
    }
}

#[test]
fn every_challenge_is_over_its_budget_and_can_be_met() {
    let body_of = |id, first_words| {
        let text = text_of(id);
        text[text.find(first_words).unwrap()..].to_owned()
    };
    let five = "procedure order_cells(i, j)\n  if A[j] < A[i] then swap(i, j)\norder_cells(0, 1); order_cells(2, 3); order_cells(0, 2); order_cells(1, 3); order_cells(1, 2)";
    let three = "compare(0, 1); compare(2, 3); compare(0, 2); compare(1, 3); compare(1, 2)";
    let solutions = [
        ("four-in-three", "compare(0, 1)", three.into()),
        ("five-steps", "for i := 3", five.into()),
        (
            "funnel",
            "sort_block()",
            body_of("merge-tree", "sort_block()"),
        ),
        (
            "constant",
            "for k := 1",
            body_of("enumeration", "for each j"),
        ),
        (
            "mesh-in-ten",
            "x := position_of",
            body_of("bitonic-mesh", "wire := "),
        ),
    ];
    assert_eq!(solutions.len(), Shelf::Challenges.examples().count());

    for (id, first_words, solution) in solutions {
        let example = Example::named(id).unwrap();
        assert_eq!(
            first_run(example).verdict().unwrap().kind(),
            "over-budget",
            "{id}"
        );
        assert_eq!(checked(&text_of(id)), "over-budget", "{id}");

        let solved = changed(id, &body_of(id, first_words), &solution);
        assert!(matches!(checked(&solved), "passed" | "proved"), "{id}");
    }
}

#[test]
fn the_building_blocks_give_their_results_in_the_rounds_that_they_state() {
    let run_of = |id| first_run(Example::named(id).unwrap());
    let shown = |run: &Run| {
        let mut names = run.written.as_ref().unwrap().names();
        let (register, _) = names.find(|(_, name)| name.is_shown).unwrap();
        run.frame(run.last_step()).after.row(register).to_vec()
    };

    let broadcast = run_of("broadcast");
    assert_eq!(shown(&broadcast), vec![broadcast.input[0].into(); 8]);
    assert_eq!(shown(&run_of("reduction"))[0].number(), 31);
    let sums = Vec::from_iter(shown(&run_of("prefix-sum")).iter().map(|sum| sum.number()));
    assert_eq!(sums, [3, 4, 8, 9, 14, 23, 25, 31]);

    let there_and_back = run_of("gather-scatter");
    assert_eq!(there_and_back.frame(3).after.block(0), there_and_back.input);
    assert_eq!(there_and_back.output, there_and_back.input);
    let transposed = Vec::from_iter(run_of("all-to-all").output.iter().map(|key| key.id));
    assert_eq!(transposed[..5], [0, 4, 8, 12, 1]);

    let rounds = Vec::from_iter(
        Shelf::Blocks
            .examples()
            .map(|example| first_run(example).totals.rounds),
    );
    assert_eq!(rounds, [3, 3, 3, 6, 3]);
    for example in Shelf::Blocks.examples() {
        assert_eq!(checked(&example.text(Lang::En)), "passed", "{}", example.id);
    }
}
