//! How wrong programs end.

use super::{request, run};
use crate::verdict::{Outcome, Resource, Slip, Verdict};

fn verdict(lines: &str, keys: &[i32]) -> Verdict {
    run(lines, keys).verdict().unwrap().clone()
}

#[test]
fn a_deadlock_has_its_cycle_and_the_steps_before_it() {
    let ring =
        "machine complete / x := exchange(id xor 1, 0) / if id > 0 then send(1 + id mod 3, 0)";
    let run = run(ring, &[1, 2, 3, 4]);
    let verdict = run.verdict().unwrap();

    assert_eq!(
        verdict.outcome,
        Outcome::Deadlock {
            cycle: vec![1, 2, 3]
        }
    );
    assert_eq!((verdict.line, run.totals.rounds), (Some(2), 1));
    assert_eq!(run.steps[verdict.step].waits.len(), 3);
}

#[test]
fn waiting_for_one_that_has_ended_is_a_deadlock_without_a_cycle() {
    let found = verdict("machine line / if id = 0 then x := receive(1)", &[1, 2]);
    assert_eq!(
        (found.outcome, found.processors),
        (Outcome::Deadlock { cycle: vec![] }, vec![0])
    );
}

#[test]
fn a_lost_key_is_traced_to_the_step_in_which_its_last_copy_went() {
    let lines = "machine line / x := exchange(1 - id, 0) / compare_split_min(1 - id) / x := exchange(1 - id, 0)";
    let found = verdict(lines, &[2, 1]);

    let Outcome::KeysLost {
        missing, doubled, ..
    } = found.outcome
    else {
        panic!("{found:?}");
    };
    assert_eq!((missing[0].value, doubled[0].value, found.step), (2, 1, 2));
}

#[test]
fn each_fault_has_its_kind_its_line_and_its_processors() {
    let cases: [(&str, &str, Option<u16>, &[usize]); 7] = [
        ("machine line", "unsorted", None, &[0, 1]),
        (
            "machine line / if id = 1 then send(2, 0)",
            "no-such-processor",
            Some(1),
            &[1],
        ),
        (
            "machine line / if id = 0 then send(id, 0)",
            "no-such-processor",
            Some(1),
            &[0],
        ),
        (
            "machine line / x := 1 / x := x div (1 - id)",
            "error",
            Some(2),
            &[1],
        ),
        (
            "machine pram exclusive / for each i in 0 to 1 do /   A[0] := A[i]",
            "write-conflict",
            Some(2),
            &[0, 1],
        ),
        (
            "machine line / goal none / budget rounds 0 / x := exchange(1 - id, 0)",
            "over-budget",
            Some(2),
            &[],
        ),
        ("machine line / goal none", "finished", None, &[]),
    ];
    for (lines, kind, line, processors) in cases {
        let found = verdict(lines, &[2, 1]);
        assert_eq!(
            (found.kind(), found.line, &found.processors[..]),
            (kind, line, processors),
            "{lines}"
        );
    }
}

#[test]
fn no_value_is_used_as_what_it_is_not() {
    let slip = |statements| match verdict(&format!("machine line / {statements}"), &[1]).outcome {
        Outcome::Error(slip) => slip,
        other => panic!("{statements}: {other:?}"),
    };

    for overflowing in [
        "x := 2^63",
        "x := 2^62 + 2^62",
        "x := -2^62 * 2 div -1",
        "x := -(-2^62 * 2)",
    ] {
        assert!(
            matches!(slip(overflowing), Slip::Overflow { .. }),
            "{overflowing}"
        );
    }
    for mistyped in [
        "block[0] := 5",
        "block := [1]",
        "if 1 then x := 1",
        "x := merge([1], [2])",
        "x := [1][block[0]]",
    ] {
        assert!(
            matches!(slip(mistyped), Slip::WrongType { .. }),
            "{mistyped}"
        );
    }
    assert!(matches!(
        slip("x := block[-1]"),
        Slip::BadIndex {
            index: -1,
            length: 1,
            ..
        }
    ));
    assert!(matches!(
        slip("if false then x := 1 / other := x"),
        Slip::Unset { .. }
    ));
    assert_eq!(slip("x := min([])"), Slip::EmptyList);
}

#[test]
fn whatever_does_not_end_runs_out_of_its_budget() {
    let cases = [
        (
            "machine line / while true do x := 1",
            Resource::Instructions,
        ),
        (
            "machine line / while true do barrier()",
            Resource::Instructions,
        ),
        (
            "machine line / while true do x := exchange(1 - id, 0)",
            Resource::Steps,
        ),
        ("machine single / while true do swap(0, 1)", Resource::Steps),
        (
            "machine line / procedure f() /   f() / f()",
            Resource::Calls,
        ),
        (
            "machine line / x := [1] / while true do x := x + x",
            Resource::Memory,
        ),
        ("machine line / x := copies(2^60, 0)", Resource::Memory),
        (
            "machine line / x := copies(5000, copies(5000, 0))",
            Resource::Memory,
        ),
        (
            "machine line / x := [] / while true do x := [x, x]",
            Resource::Nesting,
        ),
        (
            "machine line / while true do block := merge(block, block)",
            Resource::Block,
        ),
        (
            "machine pram sum / for each i in 0 to 2^40, j in 0 to 2^40 do x := 1",
            Resource::Processors,
        ),
        ("machine pram sum / shared C[2^40]", Resource::Memory),
    ];
    for (lines, expected) in cases {
        let found = verdict(lines, &[2, 1]).outcome;
        assert!(
            matches!(found, Outcome::Endless { resource, .. } if resource == expected),
            "{lines}: {found:?}"
        );
    }
}

#[test]
fn a_counted_run_has_the_same_verdict() {
    for lines in [
        "machine line / send(1 - id, 0)",
        "machine line / compare_split_max(1 - id)",
        "machine single",
    ] {
        let counted = request(lines, &[2, 1]).count().unwrap();
        assert_eq!(
            counted.verdict().unwrap().kind(),
            verdict(lines, &[2, 1]).kind()
        );
        assert!(counted.unless_wrong().is_err());
    }
}
