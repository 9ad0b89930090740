//! What the commands do to the user's files and terminal.

#![cfg(unix)]

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread::sleep;
use std::time::Duration;

const TRACE: &str = "coflow,src,dst,size\na,0,1,60\nb,1,0,5\n";

/// An empty folder that commands run in.
struct Folder(PathBuf);

impl Folder {
    fn with(name: &str, files: &[(&str, &str)]) -> Self {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        for (name, content) in files {
            fs::write(path.join(name), content).unwrap();
        }
        Self(path)
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lockstep"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    fn run(&self, arguments: &str) -> Output {
        self.command(arguments).output().unwrap()
    }

    #[track_caller]
    fn printed(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn refusal(&self, arguments: &str) -> String {
        refusal_in(self.run(arguments))
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap_or_default()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

#[track_caller]
fn refusal_in(output: Output) -> String {
    assert_eq!(output.status.code(), Some(2), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn no_output_destroys_an_input_under_any_of_its_names() {
    let folder = Folder::with("inputs", &[("t", TRACE), ("k", "3 1 2")]);
    fs::hard_link(folder.0.join("t"), folder.0.join("hard")).unwrap();
    std::os::unix::fs::symlink("t", folder.0.join("soft")).unwrap();

    let commands = [
        "sort bubble --keys-file k --svg k",
        "schedule t --circuits hard",
        "schedule t --svg soft",
        "sweep t -o ./t",
    ];
    for arguments in commands {
        assert!(
            folder.refusal(arguments).contains("is being read"),
            "{arguments}"
        );
    }
    for (arguments, input) in [
        ("schedule - --circuits t", "t"),
        ("sort bubble --keys - --svg k", "k"),
    ] {
        let input = File::open(folder.0.join(input)).unwrap();
        let output = folder.command(arguments).stdin(input).output().unwrap();
        assert!(refusal_in(output).contains("is being read"), "{arguments}");
    }
    assert_eq!([folder.read("t"), folder.read("k")], [TRACE, "3 1 2"]);
}

#[test]
fn two_outputs_cannot_share_a_file_but_may_share_a_device() {
    let folder = Folder::with("outputs", &[("t", TRACE)]);
    assert!(
        folder
            .refusal("schedule t --circuits o --svg ./o")
            .contains("two outputs")
    );
    assert!(
        folder
            .refusal("schedule t --circuits o --svg no/such")
            .contains("cannot write")
    );
    folder.printed("schedule t --circuits /dev/null --svg /dev/null");
    assert_eq!(folder.names(), ["t"]);
}

#[test]
fn a_write_that_fails_leaves_the_old_file_and_no_stump() {
    let folder = Folder::with("failed", &[("old", "kept")]);
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" generate -o old";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_lockstep")])
        .current_dir(&folder.0);

    assert!(refusal_in(shell.output().unwrap()).contains("cannot write"));
    assert_eq!(folder.read("old"), "kept");
    assert_eq!(folder.names(), ["old"]);
}

#[test]
fn an_output_that_is_a_symbolic_link_stays_one() {
    let folder = Folder::with("link", &[("t", TRACE), ("real", "")]);
    std::os::unix::fs::symlink("real", folder.0.join("link")).unwrap();
    folder.printed("schedule t --circuits link");
    assert!(folder.read("real").starts_with("coflow,"));
}

#[test]
fn a_stopped_sweep_keeps_the_old_file_and_its_rows_and_goes_on_from_them() {
    const SWEEP: &str = "sweep sample:cluster --methods paper,wspt-order --bound quick --seeds 24 \
                         --weights random --threads 1 -o old.csv";
    let folder = Folder::with("sweep", &[("old.csv", "kept")]);

    let mut sweep = folder.command(SWEEP).stdout(Stdio::null()).spawn().unwrap();
    while folder.read("old.csv.partial").lines().count() < 4 {
        assert!(sweep.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(1));
    }
    sweep.kill().unwrap();
    sweep.wait().unwrap();
    assert_eq!(folder.read("old.csv"), "kept");

    // The mark shows that the row is not worked out again, and the last row is cut short.
    let marked = |table: String| table.replacen("\n0,paper,", "\n0,marked,", 1);
    let journal = marked(folder.read("old.csv.partial")) + "23,paper,,";
    fs::write(folder.0.join("old.csv.partial"), &journal).unwrap();

    let other = folder.refusal(&format!("{SWEEP} --resume --delta 3"));
    assert!(other.contains("another trace, other flags"));
    assert_eq!(folder.read("old.csv.partial"), journal);

    folder.printed(&format!("{SWEEP} --resume"));
    let unbroken = folder.printed(&SWEEP.replace("old.csv", "-"));
    assert!(folder.read("old.csv").contains("marked"));
    assert_eq!(folder.read("old.csv"), marked(unbroken));
    assert_eq!(folder.names(), ["old.csv"]);
}

#[test]
fn no_value_to_vary_is_dropped() {
    let folder = Folder::with("vary", &[("t", TRACE)]);
    let sweep = |axes| format!("sweep t --seeds 1 {axes}");
    assert_eq!(
        folder.printed(&sweep("--vary delta=1 --vary delta=2")),
        folder.printed(&sweep("--vary delta=1,2"))
    );
    assert!(
        folder
            .refusal(&sweep("--vary rates=1/2 --vary cores=2"))
            .contains("undo")
    );
}

#[test]
fn names_and_labels_cannot_steer_the_terminal() {
    let name = "a\x1b[2J\u{202e}b";
    let trace = format!("coflow,src,dst,size,{name}\n\u{202e}x,0,1,5,\n");
    let circuits = "coflow,src,dst,core,start,end,size\n";
    let folder = Folder::with("terminal", &[(name, ""), ("t", &trace), ("c", circuits)]);

    for arguments in [
        &format!("inspect {name}"),
        &format!("inspect no{name}"),
        "inspect t",
        "verify t c",
    ] {
        let output = folder.run(arguments);
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            shown.contains("\\u202e") && !shown.contains(['\x1b', '\u{202e}']),
            "{shown}"
        );
    }
}

#[test]
fn a_message_about_circuits_talks_about_circuits() {
    let core_zero = "coflow,src,dst,core,start,end,size\na,0,1,0,0,14,60\n";
    let files = [
        ("t", TRACE),
        ("empty", ""),
        ("pdf", "%PDF-1.7\n"),
        ("zero", core_zero),
    ];
    let folder = Folder::with("circuits", &files);

    for name in ["empty", "pdf", "t"] {
        let message = folder.refusal(&format!("verify t {name}"));
        assert!(
            message.contains("A circuits file is") && !message.contains("trace"),
            "{message}"
        );
    }
    let verdict = String::from_utf8(folder.run("verify t zero").stdout).unwrap();
    assert!(verdict.contains("cores count from 1"));
}

#[test]
fn each_remedy_works() {
    let folder = Folder::with("remedies", &[]);
    for (coflows, flows) in [(1, 151), (9, 2), (2, 50_000), (3, 67_499)] {
        let generate = format!("generate --ports 150 --coflows {coflows} --flows");
        let message = folder.refusal(&format!("{generate} {flows}"));
        let (_, nearest) = message
            .trim_end_matches(['.', '\n'])
            .split_once("Try --flows ")
            .unwrap();
        folder.printed(&format!("{generate} {nearest}"));
    }

    assert!(
        folder
            .refusal("generate --coflows 100000")
            .contains("--flows")
    );
    folder.printed("generate --coflows 100000 --flows 200000");

    let message = folder.refusal("sort bubble -n 99999999999");
    let (_, advice) = message.split_once("Use ").unwrap();
    let limit = advice.split(' ').next().unwrap().replace(',', "");
    folder.printed(&format!("sort bubble -n {limit}"));
}
