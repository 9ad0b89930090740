//! `lockstep list`: the catalogue of sorting algorithms.

use lockstep_common::Named;
use lockstep_present::catalogue::{self, Entry};
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::report::Row;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::program::{Limit, Program};
use serde_json::{Value, json};

use super::context::{Context, Failure};
use super::report::aligned;

pub(super) fn run(context: Context) -> Result<(), Failure> {
    let lang = context.lang;
    let algorithms = catalogue::algorithms();

    if context.json {
        let algorithms: Vec<_> = algorithms
            .map(|algorithm| as_json(algorithm, lang))
            .collect();
        return context.print_json(&json!({ "algorithms": algorithms }));
    }
    let rows: Vec<_> = algorithms
        .map(|algorithm| as_row(algorithm, lang))
        .collect();
    context.print(&aligned(&rows))
}

fn as_row(algorithm: Algorithm, lang: Lang) -> Row {
    let entry = Entry::of(algorithm);
    let title = entry.script.title(lang);
    let time = entry.script.brief_time.of(lang);

    let mut description = format!("{title}, {time}");
    for option in algorithm.program().options {
        let choices = option.kind().choices().join("|");
        description += &format!("  {}={choices}", option.id());
    }
    (algorithm.id().to_owned(), description)
}

fn as_json(algorithm: Algorithm, lang: Lang) -> Value {
    let entry = Entry::of(algorithm);
    let program = algorithm.program();
    let options: Value = program
        .options
        .iter()
        .map(|option| (option.id(), option.kind().choices()))
        .collect();

    json!({
        "id": algorithm.id(),
        "name": entry.script.title(lang),
        "machine": program.kind().id(),
        "time": entry.script.time.of(lang),
        "options": options,
        "limits": {
            "stepping": limit_as_json(program, program.stepping),
            "counting": limit_as_json(program, program.counting),
        },
    })
}

fn limit_as_json(program: &Program, limit: Limit) -> Value {
    let possible = program.possible_processors(limit.keys, limit);
    json!({ "keys": limit.keys, "processors": possible.last() })
}
