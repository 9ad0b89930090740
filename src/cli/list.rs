//! `lockstep list`: the catalogue of sorting algorithms.

use serde_json::{Map, Value, json};

use super::io::aligned;
use super::{Context, Failure};
use crate::catalogue::{self, Entry};
use crate::sorting::program::{Choice, Limit};
use crate::text::Lang;

pub(super) fn run(context: Context) -> Result<(), Failure> {
    let lang = context.lang;
    if context.json {
        let algorithms: Vec<_> = catalogue::entries().map(|entry| describe(entry, lang)).collect();
        return context.print_json(&json!({ "algorithms": algorithms }));
    }
    let row = |Entry { program, script, .. }: &Entry| {
        let option = |option: &Choice| format!("  {}={}", option.name, option.values.join("|"));
        let options: String = program.options.iter().map(option).collect();
        (program.id.to_owned(), format!("{}, {}{options}", script.title(lang), script.brief_time.of(lang)))
    };
    context.print(&aligned(&catalogue::entries().map(row).collect::<Vec<_>>()))
}

fn describe(Entry { program, script, .. }: &Entry, lang: Lang) -> Value {
    let options: Map<_, _> = program.options.iter().map(|option| (option.name.into(), json!(option.values))).collect();
    let limit = |limit: Limit| {
        let most = program.possible_processors(limit.keys, limit).last().copied();
        json!({ "keys": limit.keys, "processors": most })
    };
    json!({
        "id": program.id,
        "name": script.title(lang),
        "machine": program.kind().id(),
        "time": script.time.of(lang),
        "options": options,
        "limits": { "stepping": limit(program.stepping), "counting": limit(program.counting) },
    })
}
