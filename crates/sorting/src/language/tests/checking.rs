//! What Check finds.

use super::{request, source};
use crate::language::check::{Finding, check};

fn finding(lines: &str) -> Finding {
    check(&source(lines), &mut |_| {}).unwrap()
}

fn odd_even(phases: &str) -> String {
    format!(
        "machine line / sort_block() / for k := 1 to {phases} do /   if odd(id + k) and id < p - 1 then compare_split_min(id + 1) /   else if even(id + k) and id > 0 then compare_split_max(id - 1)"
    )
}

#[test]
fn a_sorting_network_is_proved_with_progress_that_only_grows() {
    let mut shares = Vec::new();
    let found = check(&source(&odd_even("p")), &mut |share| shares.push(share)).unwrap();

    assert!(matches!(found, Finding::Proved { sizes, .. } if sizes == Vec::from_iter(1..=16)));
    assert!(shares.len() > 100 && shares.is_sorted() && shares.last() <= Some(&1.0));
}

#[test]
fn a_program_that_looks_at_a_key_is_never_proved() {
    let peeking = odd_even("p").replace("sort_block()", "sort_block() / x := block[0] < block[0]");
    assert_eq!(finding(&peeking).id(), "passed");
}

#[test]
fn the_counterexample_is_the_smallest_and_fails_when_it_is_run() {
    let Finding::Failed { trial, run } = finding(&odd_even("p - 1")) else {
        panic!("it passed");
    };
    assert_eq!((trial.keys.len(), trial.p), (3, Some(3)));
    assert_eq!(run.verdict().unwrap().kind(), "unsorted");
}

#[test]
fn a_network_with_one_comparator_missing_is_refuted() {
    let lines = "machine line / needs p = 16 / sort_block() / for last := p - 1 downto 1 do /   for j := 0 to last - 1 do /     if last <> 8 or j <> 0 then /       if id = j then compare_split_min(id + 1) /       if id = j + 1 then compare_split_max(id - 1)";
    let Finding::Failed { trial, .. } = finding(lines) else {
        panic!("it passed");
    };
    let mut again = request(lines, &trial.keys);
    again.settings.p = trial.p;
    assert_eq!(
        again.record().unwrap().verdict().unwrap().kind(),
        "unsorted"
    );
}
