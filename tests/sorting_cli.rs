//! `lockstep sort` as a user runs it.

mod command;

use std::process::Output;

use serde_json::{Value, json};

fn lockstep(arguments: &[&str], input: &[u8]) -> Output {
    command::finish(command::start(arguments.iter().copied()), input)
}

fn sorted(arguments: &[&str], input: &[u8]) -> Value {
    serde_json::from_slice(&lockstep(&[&["sort", "--json"], arguments].concat(), input).stdout)
        .unwrap()
}

#[test]
fn json_gives_padding_ids_and_routes() {
    let run = sorted(&["bitonic-mesh", "--keys", "-3 5 -3"], b"");
    assert_eq!(
        run["machine"],
        json!({ "kind": "mesh", "processors": 4, "rows": 2, "columns": 2 })
    );
    assert_eq!(
        [&run["steps"][0]["keys"], &run["steps"][0]["ids"]],
        [
            &json!([[-3], [5], [-3], [null]]),
            &json!([[0], [1], [2], [null]])
        ]
    );
    assert_eq!(
        run["steps"][2]["messages"][0],
        json!({ "path": [0, 2], "words": 1 })
    );
    assert_eq!(run["output"], json!([-3, -3, 5]));
}

#[test]
fn keys_come_from_standard_input_as_windows_saves_them() {
    let utf16: Vec<_> = "\u{feff}3\r\n-1\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(
        sorted(&["bubble", "--keys-file", "-"], &utf16)["output"],
        json!([-1, 3])
    );
}

#[test]
fn counting_takes_more_keys_and_keeps_no_steps() {
    let run = sorted(
        &[
            "bitonic-hypercube",
            "--preset",
            "random",
            "-n",
            "4096",
            "-p",
            "4",
            "--count",
        ],
        b"",
    );
    assert_eq!(
        [&run["steps"], &run["totals"]["words"]],
        [&json!([]), &json!(3 * 4096)]
    );
}

#[test]
fn a_step_is_drawn_as_a_file_that_stands_alone() {
    let svg = String::from_utf8(
        lockstep(
            &[
                "sort", "odd-even", "--svg", "-", "--step", "2", "--lang", "es",
            ],
            b"",
        )
        .stdout,
    )
    .unwrap();
    assert!(
        svg.starts_with("<svg xmlns") && svg.contains("Paso 2 de 8") && !svg.contains("var(--")
    );
}

#[test]
fn a_refusal_exits_with_2_and_quotes_the_fault_in_the_chosen_language() {
    let cases: [(&[&str], &str); 4] = [
        (&["sort", "bubble", "--keys", "1 dos"], "Key 2, “dos”"),
        (
            &["sort", "radix", "--set", "base=7"],
            "Use one of: 4, 2, 10, 16",
        ),
        (
            &["sort", "quicksort-mesh", "-p", "20", "--lang", "es"],
            "Usa p = 16, 18, 25",
        ),
        (
            &["sort", "bubble", "--kyes", "--lang", "es"],
            "opción desconocida «--kyes»",
        ),
    ];
    for (arguments, message) in cases {
        let Output { status, stderr, .. } = lockstep(arguments, b"");
        assert!(
            status.code() == Some(2) && String::from_utf8_lossy(&stderr).contains(message),
            "{arguments:?}"
        );
    }
}
