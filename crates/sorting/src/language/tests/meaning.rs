//! What right programs do.

use super::{request, run, source};
use crate::algorithms::Algorithm;
use crate::memory::{Register, Value};
use crate::run::Run;

/// At the end of the run.
fn variable(run: &Run, name: &str, label: usize) -> Value {
    let mut names = run.written.as_ref().unwrap().names();
    let (register, _) = names.find(|(_, own)| own.text == name).unwrap();
    run.frame(run.last_step())
        .after
        .get(register, label)
        .clone()
}

fn x_after(statements: &str) -> Value {
    let run = run(&format!("machine line / goal none / {statements}"), &[7]);
    assert_eq!(run.failure(), None, "{statements}");
    variable(&run, "x", 0)
}

fn values(run: &Run) -> Vec<i32> {
    run.output.iter().map(|key| key.value).collect()
}

#[test]
fn operators_bind_and_round_as_the_reference_says() {
    let numbers = [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("-1 mod 8", 7),
        ("-7 div 2", -4),
        ("7 mod -2", -1),
        ("1 + 2 * 3", 7),
        ("1 + 1 xor 3", 1),
        ("10 − 2 - 3", 5),
        ("bit(6, 1) + bit(6, 70)", 1),
        ("block[0] + 1", 8),
    ];
    for (expression, expected) in numbers {
        assert_eq!(
            x_after(&format!("x := {expression}")),
            Value::Number(expected),
            "{expression}"
        );
    }

    let truths = [
        "not 1 = 2",
        "true or 1 div 0 = 0",
        "not (false and 1 div 0 = 0)",
        "true or true and false",
        "1 ≠ 2 and 1 != 2 and 2 ≥ 2",
    ];
    for expression in truths {
        assert_eq!(
            x_after(&format!("x ← {expression}")),
            Value::Truth(true),
            "{expression}"
        );
    }
}

#[test]
fn a_list_is_copied_and_a_procedure_has_variables_of_its_own() {
    let copied = "x := [1, 2] / other := x / other[0] := 9 / append(other, 3)";
    assert_eq!(x_after(copied).numbers(), [1, 2]);

    let recursive = "procedure f(k) /   if k = 0 then return 0 /   x := k /   rest := f(k - 1) /   return x + rest / x := f(4)";
    assert_eq!(x_after(recursive), Value::Number(10));
}

#[test]
fn every_loop_runs_in_either_language_and_letter_case() {
    let english = "x := 0 / FOR i := 3 Downto 1 DO x := 10 * x + i / while x > 300 do x := x - 20 / repeat /   x := x + 1 / until odd(x) / if x = 0 then /   x := 1 / else if x > 0 then /   x := -x";
    let spanish = "x := 0 / para i := 3 bajando hasta 1 hacer x := 10 * x + i / mientras x > 300 hacer x := x - 20 / repetir /   x := x + 1 / hasta que odd(x) / si x = 0 entonces /   x := 1 / si no, si x > 0 entonces /   x := -x";
    for statements in [english, spanish] {
        assert_eq!(x_after(statements), Value::Number(-283));
    }
}

#[test]
fn a_file_from_any_system_is_the_same_program() {
    let plain = source("machine line / if true then /   sort_block()");
    for saved in [
        "\u{feff}machine line\r\nif true then\r\n  sort_block()",
        "machine line\rif true then\r\u{a0}\u{a0}sort_block()",
    ] {
        assert_eq!(source(saved), plain);
    }
}

#[test]
fn a_round_carries_only_the_sends_whose_receiver_waits() {
    let funnel = "machine complete / goal none / if id > 0 then /   send(0, id) / else /   x := [] /   for other := p - 1 downto 1 do append(x, receive(other))";
    let run = run(funnel, &[1, 2, 3, 4]);

    assert_eq!((run.totals.rounds, run.totals.messages), (3, 3));
    assert_eq!(variable(&run, "x", 0).numbers(), [3, 2, 1]);
    let waiting: Vec<_> = run.steps[1]
        .waits
        .iter()
        .map(|wait| wait.processor)
        .collect();
    assert_eq!(waiting, [1, 2]);
}

#[test]
fn the_halves_of_an_exchange_may_go_in_different_rounds() {
    let lines = "machine line / goal none / if id = 0 then /   x := exchange(1, 5) / else /   x := receive(0) /   send(0, x + 1)";
    let run = run(lines, &[1, 2]);
    assert_eq!(
        (run.totals.rounds, variable(&run, "x", 0)),
        (2, Value::Number(6))
    );
}

#[test]
fn a_barrier_costs_nothing_and_does_not_wait_for_those_that_have_ended() {
    let run = run(
        "machine line / goal none / if id > 0 then barrier()",
        &[1, 2, 3],
    );
    assert_eq!(
        (run.failure(), run.totals.time, run.totals.rounds),
        (None, 0.0, 0)
    );
}

#[test]
fn a_pram_step_reads_the_old_memory_and_then_writes_by_its_rule() {
    let reversal = run(
        "machine pram exclusive / for each i in 0 to n - 1 do A[i] := A[n - 1 - i]",
        &[3, 2, 1],
    );
    assert_eq!(
        (values(&reversal), reversal.totals.rounds),
        (vec![1, 2, 3], 1)
    );

    let writing_under = |rule, seed| {
        let lines = format!(
            "machine pram {rule} / goal none / shared C[1] / C[0] := 100 / for each i in 1 to 4 do C[0] := i"
        );
        let mut request = request(&lines, &[1]);
        request.settings.seed = seed;
        variable(&request.record().unwrap(), "C", 0).number()
    };
    assert_eq!(writing_under("sum", 1), 10);
    let mut winners: Vec<_> = (1..40)
        .map(|seed| writing_under("arbitrary", seed))
        .collect();
    winners.sort_unstable();
    winners.dedup();
    assert_eq!(winners, [1, 2, 3, 4]);
}

#[test]
fn work_on_keys_is_counted_and_work_on_numbers_is_free() {
    let totals = |statements| run(&format!("machine line / goal none / {statements}"), &[7]).totals;

    assert_eq!(totals("for i := 1 to 99 do x := i * i < 50").time, 0.0);
    let on_keys = totals("x := block[0] < block[0] / x := block[0] + 1");
    assert_eq!((on_keys.comparisons, on_keys.time), (1, 2.0));
}

#[test]
fn a_program_has_the_rounds_of_the_built_in_algorithm_that_it_spells_out() {
    let bitonic = "machine hypercube / sort_block() / for i := 0 to d - 1 do /   for j := i downto 0 do /     if bit(id, i + 1) <> bit(id, j) then compare_split_max(id xor 2^j) /     else compare_split_min(id xor 2^j)";
    let mut written = request(bitonic, &[9, 4, 4, 7, -1, 3, 8, 0, 2, 6, 5]);
    written.settings.p = Some(4);

    let [own, built_in] = [
        written.clone(),
        written.for_sorter(Algorithm::BitonicHypercube.into()),
    ]
    .map(|request| request.record().unwrap());
    assert_eq!(own.totals, built_in.totals);
    assert_eq!(own.totals, written.count().unwrap().totals);
    for step in 0..built_in.steps.len() {
        assert_eq!(
            own.frame(step).after.row(Register::Keys),
            built_in.frame(step).after.row(Register::Keys)
        );
    }
}
