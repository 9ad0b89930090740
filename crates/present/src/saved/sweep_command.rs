//! The `lockstep sweep` command that makes a study's table again.

use lockstep_coflow::settings::Setting;
use lockstep_coflow::study::Run;
use lockstep_coflow::sweep::{Plan, Varied};
use lockstep_common::Named;
use lockstep_common::setting::Kind;

/// For a POSIX shell. The methods are those of `runs`.
pub fn command(trace: &str, plan: &Plan, runs: &[Run], output: &str) -> String {
    // A name that starts with a hyphen would be taken for a flag.
    let folder = if trace.starts_with('-') { "./" } else { "" };
    let mut words = vec![
        "lockstep".into(),
        "sweep".into(),
        format!("{folder}{trace}"),
    ];
    let mut flag = |name: &str, value: Option<String>| {
        words.push(format!("--{name}"));
        words.extend(value);
    };

    let mut entrants = Vec::new();
    for run in runs {
        if entrants.contains(&run.entrant()) {
            continue;
        }
        entrants.push(run.entrant());
        if !run.command.is_empty() {
            flag(
                "external",
                Some(format!("{}={}", run.entrant(), run.command)),
            );
        }
    }
    flag("methods", Some(entrants.join(",")));

    for axis in &plan.axes {
        let values = axis.values.join(axis.varied.separator());
        flag("vary", Some(format!("{}={values}", axis.varied.id())));
    }
    flag("seeds", Some(plan.seeds.to_string()));

    for (setting, value) in plan.base.changed() {
        let is_varied = plan
            .axes
            .iter()
            .any(|axis| axis.varied == Varied::Setting(setting));
        if !is_varied && setting != Setting::Method {
            flag(
                setting.id(),
                (setting.kind() != Kind::Switch).then_some(value),
            );
        }
    }
    flag("output", Some(output.into()));
    Vec::from_iter(words.iter().map(|word| quoted(word))).join(" ")
}

/// Lists are left bare, as people type them.
fn quoted(word: &str) -> String {
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || "-_.,=+:/".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        return word.into();
    }
    shlex::try_quote(word).unwrap_or_default().into()
}
