//! A researcher's own order, cores and command, on the command line.

mod command;

use std::fs;
use std::path::Path;

use lockstep_coflow::read::sweep_tables::JoinedTables;
use lockstep_present::saved::sweep_command;
use serde_json::{Value, json};

/// Each circuit takes 1 ms and a tenth of its size.
const TRACE: &str = "coflow,src,dst,size\nA,1,1,90\n=B,1,2,10\n";
const NETWORK: [&str; 4] = ["--rates", "10,10", "--delta", "1"];

fn scratch(name: &str, content: &str) -> String {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("own-{name}"));
    fs::write(&path, content).unwrap();
    path.to_str().unwrap().into()
}

/// What it prints, or else its refusal.
fn lockstep(arguments: &[&str], input: &str) -> Result<String, String> {
    let output = command::finish(command::start(arguments.iter().copied()), input.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    match output.status.success() {
        true => Ok(text(output.stdout)),
        false => Err(text(output.stderr)),
    }
}

fn on_the_trace(command: &str, flags: &[&str]) -> Result<Value, String> {
    let arguments = [&[command, "-", "--json"], &NETWORK[..], flags].concat();
    lockstep(&arguments, TRACE).map(|json| serde_json::from_str(&json).unwrap())
}

#[test]
fn an_exported_workload_reads_back_as_the_same() {
    let shaping = "sample:cluster --fold 5 --coflows 30 --jitter 0.1 --weights random --load 0.9";
    let run = |line: String, input| lockstep(&Vec::from_iter(line.split(' ')), input).unwrap();

    let table = run(format!("export {shaping}"), "");
    assert_eq!(run("export -".into(), &table), table);
    assert_eq!(
        run("schedule - --circuits -".into(), &table),
        run(format!("schedule {shaping} --circuits -"), "")
    );
}

#[test]
fn files_as_windows_saves_them_decide_the_order_and_the_cores() {
    let order = scratch("order.txt", "\u{feff}'=B\r\n\r\nA \r\n");
    let cores = scratch(
        "cores.csv",
        "\u{feff}coflow;src;dst;core\r\nA;1;1;2\r\n'=B;1;2;2\r\n",
    );
    let report = on_the_trace(
        "schedule",
        &["--order-file", &order, "--assign-file", &cores],
    )
    .unwrap();

    assert_eq!(report["completion"], json!({"A": 12.0, "=B": 2.0}));
    assert_eq!(report["cores"][1]["circuits"], 2);
    assert_eq!(
        [&report["order_file"], &report["assign_file"]].map(|name| name.as_str()),
        [&order, &cores].map(|path| Path::new(path).file_name().unwrap().to_str())
    );
}

#[test]
fn a_wrong_file_is_refused_at_its_line() {
    for (flag, content, told) in [
        (
            "--order-file",
            "A\nC",
            "line 2, “C”: the workload has nothing",
        ),
        ("--order-file", "A\nA", "line 2, “A”: it is given twice"),
        ("--order-file", "", "“A”: it is left out"),
        ("--assign-file", "", "“A 1→1”: it is left out"),
        ("--order-file", "A", "“=B”: it is left out"),
        (
            "--assign-file",
            "coflow,src,dst,core\nA,1,1,0",
            "line 2, “0”: the cores are numbered from 1 to 2",
        ),
        (
            "--assign-file",
            "coflow,src,dst,core\nA,1,2,1",
            "line 2, “A 1→2”",
        ),
        (
            "--assign-file",
            "coflow,src,dst,core\nA,1,1,1",
            "“=B 1→2”: it is left out",
        ),
    ] {
        let refusal =
            on_the_trace("schedule", &[flag, &scratch("wrong.txt", content)]).unwrap_err();
        assert!(refusal.contains(told), "{refusal}");
    }
}

#[cfg(unix)]
#[test]
fn an_outside_command_that_goes_wrong_costs_only_its_own_row() {
    let printing =
        |name: &str, answer: Value| format!("{name}=cat '{}'", scratch(name, &answer.to_string()));
    let circuit = |coflow, dst, core, end, size| json!({"coflow": coflow, "src": 1, "dst": dst, "core": core, "start": 0, "end": end, "size": size});
    let on_cores =
        |second| json!({"circuits": [circuit("A", 1, 1, 10, 90), circuit("=B", 2, second, 2, 10)]});
    let cases = [
        (
            printing("order", json!({"order": ["A", "=B"], "cores": [[1], [1]]})),
            Ok(22),
        ),
        (printing("circuits", on_cores(2)), Ok(12)),
        (printing("overlap", on_cores(1)), Err("not legal")),
        (
            printing("short", json!({"order": ["A", "=B"], "cores": [[1]]})),
            Err("wrong length"),
        ),
        ("chatty=echo hello".into(), Err("no answer")),
        ("crash=false".into(), Err("command failed")),
        (
            "absent=./no-such-program".into(),
            Err("could not be started"),
        ),
        ("slow=sleep 60".into(), Err("ran out of time")),
    ];

    let mut flags = vec![
        "--seeds",
        "1",
        "--methods",
        "fifo+prefix+reserve",
        "--external-timeout",
        "3",
    ];
    flags.extend(
        cases
            .iter()
            .flat_map(|(command, _)| ["--external", command]),
    );
    let rows = on_the_trace("sweep", &flags).unwrap();

    assert_eq!(rows[0]["method"], "fifo+prefix+reserve");
    assert_eq!(rows.as_array().unwrap().len(), 1 + cases.len());
    for (row, (command, expected)) in rows.as_array().unwrap()[1..].iter().zip(&cases) {
        assert!(command.starts_with(row["method"].as_str().unwrap()));
        match expected {
            Ok(cost) => assert_eq!(row["weighted_completion"], *cost, "{row}"),
            Err(cause) => assert!(row["refusal"].as_str().unwrap().contains(cause), "{row}"),
        }
    }
}

fn guides_example() -> String {
    let guide = fs::read_to_string("docs/research.md").unwrap();
    let mut blocks = guide.split("```");
    blocks
        .find_map(|block| block.strip_prefix("python"))
        .unwrap()
        .into()
}

#[test]
fn the_example_of_the_guide_runs_and_beats_first_come() {
    let arguments = "sweep sample:cluster --release zero --seeds 1 --json --methods fifo+prefix+reserve,mine --external";
    let command = format!("mine=python3 '{}'", scratch("mine.py", &guides_example()));
    let arguments = Vec::from_iter(arguments.split(' ').chain([&command[..]]));
    let rows: Value = serde_json::from_str(&lockstep(&arguments, "").unwrap()).unwrap();

    assert!(
        rows[1]["normalised"]
            .as_f64()
            .is_some_and(|cost| cost < 1.0),
        "{}",
        rows[1]
    );
}

#[test]
fn the_command_in_a_saved_study_makes_its_table_again() {
    let script = scratch("saved rule.py", &guides_example());
    let external = format!("mine=python3 '{script}'");
    let flags = "sweep sample:classroom --methods mine,paper,bssi+prefix+reserve --seeds 2 --seed 7 \
        --drop-local --jitter 0.1 --order sebf --vary cores=2,4 --vary delta=0.5,8 --external";
    let arguments = Vec::from_iter(flags.split(' ').chain([&external[..]]));
    let table = lockstep(&arguments, "").unwrap();

    let mut tables = JoinedTables::default();
    tables.add(table.as_bytes()).unwrap();
    let read = tables.into_table().unwrap();
    let command = sweep_command::command("sample:classroom", &read.plan(), read.runs(), "-");

    let words = shlex::split(&command).unwrap();
    let arguments = Vec::from_iter(words[1..].iter().map(String::as_str));
    assert_eq!(lockstep(&arguments, "").unwrap(), table, "{command}");
}

#[test]
fn a_sweep_says_how_many_runs_were_refused_or_short_of_coflows() {
    let arguments = "sweep - --coflows 5 --seeds 2 --methods paper,mine --external mine=false";
    let output = command::finish(command::start(arguments.split(' ')), TRACE.as_bytes());
    let told = String::from_utf8(output.stderr).unwrap();

    assert!(output.status.success());
    assert!(
        told.contains("runs refused: 2 of 4. The first is of mine"),
        "{told}"
    );
    assert!(told.contains("asked for: 2 of 4, down to 2"), "{told}");
}

#[test]
fn the_papers_workload_is_exported_as_a_program_is_given_it() {
    let export = |flags: &str| {
        let line = format!("export sample:cluster --json {flags}");
        lockstep(&Vec::from_iter(line.split(' ')), "").unwrap()
    };
    let exported = export("--paper-setting --ports 4");
    let spelt_out = "--ports 4 --coflows 100 --jitter 0.05 --weights random --release zero";
    assert_eq!(exported, export(spelt_out));

    let instance: Value = serde_json::from_str(&exported).unwrap();
    assert_eq!(instance["delta"], 8.0);
    assert_eq!(instance["coflows"][0]["release"], 0.0);
}
