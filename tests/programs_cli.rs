//! `lockstep run` and `lockstep check` as a user runs them.

mod command;

const SORT: &str = "# Año\nmachine single\nA := sorted(A)\n";

/// The exit code, and all that is printed.
fn lockstep(arguments: &str, program: &[u8]) -> (i32, String) {
    let output = command::finish(command::start(arguments.split(' ')), program);
    let printed = String::from_utf8([output.stdout, output.stderr].concat());
    (output.status.code().unwrap(), printed.unwrap())
}

#[test]
fn the_exit_code_tells_right_from_wrong_from_refused() {
    for (program, expected) in [
        (SORT, 0),
        ("machine single", 1),
        ("machine single\nA :=", 2),
    ] {
        for arguments in [
            "run -",
            "run - --count -p 8",
            "run - --svg -",
            "check -",
            "check - --json",
        ] {
            assert_eq!(
                lockstep(arguments, program.as_bytes()).0,
                expected,
                "{arguments}: {program}"
            );
        }
    }
}

#[test]
fn a_file_as_notepad_saves_it_runs_like_a_clean_one() {
    let clean = lockstep("run - --json", SORT.as_bytes());
    let windows = format!("\u{feff}{}", SORT.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();

    assert_eq!(lockstep("run - --json", windows.as_bytes()), clean);
    assert_eq!(lockstep("run - --json", &utf16), clean);

    let (code, message) = lockstep("run - --lang es", b"m\xe1quina single");
    assert!(
        code == 2 && message.contains("línea 1") && message.contains("UTF-8"),
        "{message}"
    );
}

#[test]
fn a_programs_text_stays_text_in_a_figure_and_in_the_terminal() {
    let program = b"machine single # <b>\\input{x}\x1b[2J\nswap(0, 1)";
    assert!(
        lockstep("run - --figure code --svg -", program)
            .1
            .contains("&lt;b&gt;")
    );
    assert!(
        !lockstep("run - --figure code --tikz -", program)
            .1
            .contains("\\input{x}")
    );
    assert!(
        !lockstep("run -", b"machine single\n\x1b[2J")
            .1
            .contains('\x1b')
    );
}
