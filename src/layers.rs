//! A test that each folder knows only the layers below it.

use std::path::{Path, PathBuf};

/// Each folder, and what its code must not name.
const FORBIDDEN: [(&str, &[&str]); 9] = [
    ("sorting", &["crate::coflow", "crate::scene", "crate::text", "crate::catalogue", "crate::job"]),
    ("coflow", &["crate::sorting", "crate::scene", "crate::text", "crate::catalogue", "crate::job"]),
    ("text", &["crate::scene", "crate::catalogue", "crate::saved"]),
    ("scene", &["crate::catalogue", "crate::saved", "crate::teaching"]),
    ("catalogue", &["crate::teaching"]),
    ("teaching", &[]),
    ("saved", &[]),
    ("job", &[]),
    ("cli", &[]),
];
const THE_BROWSER: [&str; 5] = ["crate::app", "yew", "web_sys", "js_sys", "wasm_bindgen"];

fn sources(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => vec![],
        Ok(children) => children.flat_map(|child| sources(&child.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn offences(folder: &str, names: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for file in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        found
            .extend(names.iter().filter(|name| code.contains(*name)).map(|name| format!("{}: {name}", file.display())));
    }
    found
}

#[test]
fn arrows_point_one_way() {
    let below_the_page =
        FORBIDDEN.iter().flat_map(|(folder, names)| offences(folder, &[names, &THE_BROWSER[..]].concat()));
    let found: Vec<_> = below_the_page.chain(offences("app", &["sorting::algorithms", "crate::cli"])).collect();
    assert_eq!(found, [""; 0]);
}
