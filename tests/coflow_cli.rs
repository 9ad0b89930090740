//! The coflow commands, run as a user runs them.

#![cfg(not(target_arch = "wasm32"))]

mod command;

use std::process::{Child, Output};

use serde_json::Value;

fn start(arguments: &str) -> Child {
    command::start(arguments.split(' '))
}

fn lockstep(arguments: &str, input: &str) -> Output {
    command::finish(start(arguments), input.as_bytes())
}

#[track_caller]
fn printed(arguments: &str, input: &str) -> String {
    let output = lockstep(arguments, input);
    assert_eq!(
        (
            output.status.code(),
            String::from_utf8_lossy(&output.stderr).as_ref()
        ),
        (Some(0), "")
    );
    String::from_utf8(output.stdout).unwrap()
}

fn json(arguments: &str, input: &str) -> Value {
    serde_json::from_str(&printed(&format!("{arguments} --json"), input)).unwrap()
}

#[track_caller]
fn refusal(arguments: &str, input: &str) -> String {
    let output = lockstep(arguments, input);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_generated_trace_is_read_from_standard_input() {
    let counts = json(
        "inspect -",
        &printed("generate --ports 12 --coflows 30 --flows 777", ""),
    );
    assert_eq!(
        [&counts["format"], &counts["coflows"], &counts["flows"]],
        [&Value::from("benchmark"), &30.into(), &777.into()]
    );
}

#[test]
fn the_report_repeats_the_settings_and_the_stages_that_ran() {
    let report = json(
        "schedule sample:three-coflows --method paper-reserve --order bssi --drop-local --rates 20",
        "",
    );
    let settings = &report["settings"];
    assert_eq!(
        [
            &settings["order"],
            &settings["assign"],
            &settings["dispatch"]
        ],
        ["bssi", "prefix", "reserve"]
    );
    assert_eq!(
        [&settings["drop-local"], &settings["rates"][0]],
        [&Value::from(true), &20.0.into()]
    );
    assert!(
        report.get("lp").is_none()
            && report["verified"] == true
            && report["lower_bound"].as_f64() > Some(0.0)
    );
}

#[test]
fn the_readable_report_puts_the_ratio_beside_the_papers_factor() {
    let english = printed("schedule sample:three-coflows", "");
    assert!(
        english.contains("8K = 24") && english.contains("our reading of the paper"),
        "{english}"
    );
    let spanish = printed("schedule sample:classroom --fabric eps --lang es", "");
    assert!(
        spanish.contains("4H + 1 = 13") && spanish.contains("nuestra lectura del artículo"),
        "{spanish}"
    );
}

#[test]
fn verify_scores_a_legal_schedule_and_exits_with_one_on_a_violation() {
    let circuits = printed("schedule sample:classroom --circuits -", "");
    let score = json("verify sample:classroom -", &circuits);
    assert_eq!(
        score["weighted_completion"],
        json("schedule sample:classroom", "")["weighted_completion"]
    );
    let output = lockstep("verify sample:classroom - --delta 7 --json", &circuits);
    let verdict: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &verdict["violations"][0]["kind"]),
        (Some(1), &"wrong-duration".into())
    );
}

#[test]
fn a_refusal_exits_with_two_and_quotes_the_text_at_fault() {
    assert!(refusal("inspect -", "2 1\n1 0 1 0 1 1:-4\n").contains("line 2, “-4”"));
    assert!(refusal("schedule sample:cluster --delta -3 --lang es", "").contains("«-3»"));
    assert!(refusal("schedule no-such-file.txt", "").contains("“no-such-file.txt”"));
    assert!(refusal("sweep sample:classroom --shard 3/2", "").contains("“3”"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [
        "schedule sample:cluster --circuits -",
        "schedule sample:cluster --json",
        "generate",
    ] {
        let mut child = start(arguments);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn the_shards_of_a_sweep_make_up_the_whole_table() {
    let rows = |flags: &str| -> Vec<String> {
        let sweep = "sweep sample:classroom --vary delta=2,8 --seeds 2 --methods paper,bvn-s --weights random";
        printed(&format!("{sweep} {flags}"), "")
            .lines()
            .skip(1)
            .map(String::from)
            .collect()
    };
    let mut joined = [
        rows("--shard 1/3"),
        rows("--shard 2/3"),
        rows("--shard 3/3"),
    ]
    .concat();
    joined.sort_by_key(|row| row.as_bytes()[0]);
    assert_eq!((joined.len(), joined), (8, rows("--threads 3")));
}

#[test]
fn the_table_of_coflows_is_the_same_from_schedule_and_from_verify() {
    let table = printed("schedule sample:three-coflows --per-coflow -", "");
    let circuits = printed("schedule sample:three-coflows --circuits -", "");
    assert_eq!(
        printed("verify sample:three-coflows - --per-coflow -", &circuits),
        table
    );

    // A is most urgent, and its larger flow takes 8 + 120/30 ms.
    let first_row = table.lines().nth(1).unwrap();
    assert_eq!(
        first_row,
        "A,0.0,3.0,2,180.0,long-narrow,1,12.0,12.0,12.0,1.0,12.0,0.0,0.0,0.0"
    );
}

#[test]
fn the_chart_takes_the_view_of_a_link_and_refuses_one_that_shows_nothing() {
    let chart = |flags: &str| format!("schedule sample:classroom --svg - {flags}");
    let drawn = printed(
        &chart("--colour priority --axis log --rows egress --select E --window 5,80"),
        "",
    );
    for words in ["time is logarithmic", ">out 4<", ">Coflow E<"] {
        assert!(drawn.contains(words), "{words}");
    }

    assert!(refusal(&chart("--axis sideways"), "").contains("linear, folded, log"));
    assert!(refusal(&chart("--select Z"), "").contains("“Z”"));
    assert!(refusal(&chart("--window 500,600"), "").contains("from 0 to 104 ms"));
}

#[test]
fn a_report_says_when_the_cap_has_stopped_the_lp() {
    let command = "schedule sample:cluster --release zero --coflows 40 --bound quick";
    let stopped = printed(&format!("{command} --gap 0.000001"), "");
    assert!(
        stopped.contains("stopped after 20,000 iterations") && stopped.contains("bssi needs no LP"),
        "{stopped}"
    );
    assert!(!printed(command, "").contains("stopped"));
}
