//! The JSON of every command, pinned. A field that is here stays here.

mod command;

use serde_json::Value;

const TRACE: &str = "\
coflow,src,dst,size,weight,release,remark
a,1,1,60,3,0,x
a,1,2,30,3,0,x
b,2,2,90,1,4,x
";

/// The second circuit starts on an ingress port that the first still holds.
const OVERLAPPING_CIRCUITS: &str = "\
coflow,src,dst,core,start,end,size
A,1,1,1,0,20,120
B,1,2,1,10,36,180
";

fn printed(arguments: &str, input: &str) -> String {
    let output = command::finish(command::start(arguments.split(' ')), input.as_bytes());
    String::from_utf8(output.stdout).unwrap()
}

/// A line for each field, and for each row of a list of objects, so that a change is easy to find.
fn in_lines(value: &Value) -> String {
    match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(name, field)| match field {
                Value::Array(rows) if rows.iter().any(Value::is_object) => {
                    format!("{name}:\n{}", in_lines(field))
                }
                _ => format!("{name}: {field}\n"),
            })
            .collect(),
        Value::Array(rows) => rows.iter().map(|row| format!("  {row}\n")).collect(),
        other => other.to_string(),
    }
}

#[track_caller]
fn pin(name: &str, arguments: &str, input: &str) {
    let json = printed(&format!("{arguments} --json"), input);
    let json = serde_json::from_str(&json).unwrap();

    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, format!("lockstep {arguments} --json\n\n{}", in_lines(&json)));
    });
}

#[test]
fn list() {
    pin("list", "list", "");
}

#[test]
fn sort() {
    pin("sort", "sort bitonic-mesh --keys 10,-20,5", "");
    pin("sort-pram", "sort quicksort-pram --keys 3,1,2", "");
    pin("sort-count", "sort sample -n 12 -p 2 --count", "");
}

#[test]
fn run_and_check() {
    let deadlock = "machine line\nsend(id xor 1, block)";
    pin("run", "run - --keys 2,1", deadlock);
    pin("check", "check -", deadlock);
}

#[test]
fn grade() {
    let files = "tests/fixtures/submissions-1/s-102.json Cargo.toml";
    pin(
        "grade",
        &format!("grade tests/fixtures/lesson-1.md {files}"),
        "",
    );
}

#[test]
fn inspect() {
    pin("inspect", "inspect -", TRACE);
}

#[test]
fn schedule() {
    pin("schedule", "schedule -", TRACE);
    pin(
        "schedule-earliest-finish",
        "schedule - --method earliest-finish --rates 10,2.5 --delta 0.5",
        TRACE,
    );
    pin(
        "schedule-packets",
        "schedule - --fabric eps --order wspt --coflows 2 --lang es",
        TRACE,
    );
}

#[test]
fn verify() {
    let legal = printed("schedule sample:three-coflows --circuits -", "");
    let command = "verify sample:three-coflows -";

    pin("verify", command, &legal);
    pin("verify-violations", command, OVERLAPPING_CIRCUITS);
}

#[test]
fn sweep() {
    let command = "sweep - --vary delta=2,8 --seeds 1 --methods paper,wspt-order";

    pin("sweep", command, TRACE);
}

#[test]
fn generate() {
    // It prints a trace, with or without `--json`.
    let trace = printed("generate --ports 4 --coflows 5 --json", "");

    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!("generate", trace);
    });
}
