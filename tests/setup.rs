//! `scripts/lib/setup.sh` on machines that are not this one, whose commands are shell functions here.

#![cfg(unix)]

use std::process::Command;

/// Whether `script` succeeded, and all that it printed.
fn on_machine(commands: &str, script: &str) -> (bool, String) {
    let output = Command::new("bash")
        .arg("-c")
        .arg(format!(
            "exec 2>&1; set -euo pipefail; source scripts/lib/setup.sh; {commands}; {script}"
        ))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    (output.status.success(), printed)
}

fn with_wasm_opt(version: &str) -> String {
    format!(
        r#"wasm-opt() {{ echo "wasm-opt version {version}"; }}
        trunk() {{ echo "${{TRUNK_TOOLS_WASM_OPT:-any}}: $*"; }}"#
    )
}

#[test]
fn trunk_uses_the_machines_wasm_opt_only_if_it_is_new_enough() {
    let trunk_is_told = |version| on_machine(&with_wasm_opt(version), "trunk_release build").1;

    assert_eq!(trunk_is_told("108"), "version_121: build --release\n");
    assert_eq!(trunk_is_told("unknown"), "version_121: build --release\n");
    assert_eq!(
        trunk_is_told("123 (version_123-4-gabc)"),
        "any: build --release --offline\n"
    );
}

#[test]
fn an_old_wasm_opt_is_replaced_from_conda_forge_alone() {
    let machine = with_wasm_opt("108")
        + r#"; has_wasm_rust() { true; }; micromamba() { echo "micromamba $*"; exit; }"#;
    let (_, printed) = on_machine(&machine, "need_wasm_tools");

    assert!(
        printed.contains("--override-channels -c conda-forge"),
        "{printed}"
    );
    assert!(printed.contains("binaryen>=121"), "{printed}");
}

#[test]
fn a_mac_is_told_of_brew_and_its_chrome_is_found() {
    let mac = "uname() { echo Darwin; }; have() { [[ $1 = node || $1 = npm ]]; }; npm() { true; }; unset CHROMIUM";
    let (is_ready, advice) = on_machine(
        mac,
        "MAC_CHROME=/nowhere; need_browser_tools chromium-headless-shell",
    );
    assert!(!is_ready);
    assert!(
        advice.contains("brew install --cask google-chrome"),
        "{advice}"
    );
    assert!(!advice.contains("apt-get"), "{advice}");

    let with_chrome = "MAC_CHROME=/bin/sh; need_browser_tools chromium-headless-shell; need_other_browsers; echo $CHROMIUM";
    assert_eq!(on_machine(mac, with_chrome), (true, "/bin/sh\n".into()));
}

#[test]
fn when_trunk_will_not_compile_the_advice_is_to_install_it_ready_made() {
    let machine = "uname() { echo Linux; }; cargo() { false; }";
    let (is_ready, advice) = on_machine(machine, "install_trunk");

    assert!(!is_ready);
    assert!(
        advice.contains("GCC 16") && advice.contains("ready-made"),
        "{advice}"
    );
}
