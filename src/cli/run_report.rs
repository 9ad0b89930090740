//! A run, as sentences or as JSON. A field that is here stays here.

use lockstep_common::Named;
use lockstep_present::catalogue::Entry;
use lockstep_present::text::coflow::report::Row;
use lockstep_present::text::command_line::{INPUT, MACHINE, OUTPUT};
use lockstep_present::text::sorting::names::{LOAD, counters, machine_name};
use lockstep_present::text::sorting::programs::verdict_words;
use lockstep_present::text::{Lang, number};
use lockstep_sorting::keys::Key;
use lockstep_sorting::run::{Beat, Frame, Run};
use lockstep_sorting::sorter::WRITTEN_ID;
use lockstep_sorting::step::Line;
use lockstep_sorting::topology::{Kind, Topology};
use lockstep_sorting::verdict::Verdict;
use serde_json::{Value, json};

use super::report::aligned;

pub(super) fn as_text(entry: Entry, run: &Run, lang: Lang) -> String {
    let width = run.last_step().to_string().len();
    let mut steps = String::new();
    for index in 0..run.steps.len() {
        let sentence = entry.script.sentence(&run.frame(index), Beat::Keep, lang);
        steps += &format!("{index:>width$}  {}\n", sentence.plain());
    }

    let title = entry.script.title(lang);
    let text = format!("{title}\n{steps}\n{}", aligned(&summary_rows(run, lang)));
    match run.verdict() {
        Some(verdict) => format!("{text}\n\n{}", verdict_words(verdict, run, lang).plain()),
        None => text,
    }
}

fn summary_rows(run: &Run, lang: Lang) -> Vec<Row> {
    let Topology {
        kind, processors, ..
    } = run.topology;
    let machine = format!("{}, p = {processors}", machine_name(kind).of(lang));
    let mut rows = vec![(MACHINE.of(lang).into(), machine)];

    // A run that was only counted may have a million keys.
    if !run.steps.is_empty() {
        for (label, keys) in [(INPUT, &run.input), (OUTPUT, &run.output)] {
            let keys: Vec<_> = keys.iter().map(|key| key.value.to_string()).collect();
            rows.push((label.of(lang).into(), keys.join(" ")));
        }
    }

    for counter in counters(kind).iter().chain([&LOAD]) {
        let total = number::brief((counter.read)(&run.totals), lang);
        rows.push((counter.name.of(lang).into(), total));
    }
    rows
}

pub(super) fn as_json(entry: Entry, run: &Run, lang: Lang) -> Value {
    let values = |keys: &[Key]| -> Value { keys.iter().map(|key| key.value).collect() };
    let listing = entry.script.listing(run, lang);
    let (lines, pseudocode): (Vec<_>, Vec<_>) = listing.into_iter().unzip();
    let steps: Value = (0..run.steps.len())
        .map(|index| step_as_json(entry, &run.frame(index), &lines, lang))
        .collect();

    let topology = run.topology;
    let mut machine = json!({ "kind": topology.kind.id(), "processors": topology.processors });
    if topology.kind == Kind::Mesh {
        machine["rows"] = topology.rows().into();
        machine["columns"] = topology.columns.into();
    }

    let mut object = json!({
        "algorithm": entry.algorithm.map_or(WRITTEN_ID, Named::id),
        "input": values(&run.input),
        "output": values(&run.output),
        "pseudocode": pseudocode,
        "sorted": run.has_sorted(),
        "machine": machine,
        "totals": run.totals,
        "steps": steps,
    });
    if let Some(verdict) = run.verdict() {
        object["verdict"] = verdict_as_json(verdict, run, lang);
    }
    object
}

fn verdict_as_json(verdict: &Verdict, run: &Run, lang: Lang) -> Value {
    json!({
        "kind": verdict.kind(),
        "text": verdict_words(verdict, run, lang).plain(),
        "line": verdict.line.map(|line| line + 1),
        "processors": verdict.processors,
    })
}

/// `lines` are those of the listing, in order.
fn step_as_json(entry: Entry, frame: &Frame, lines: &[Line], lang: Lang) -> Value {
    let step = frame.step;
    let is_running = |line: &Line| step.activities.iter().any(|busy| busy.line == *line);

    let messages = step.messages.iter().map(|message| {
        let path = frame.run.topology.route(message.from, message.to);
        json!({ "path": path, "words": message.payload.words() })
    });

    json!({
        "phase": entry.script.phase_of(frame.run, step, lang),
        "line": lines.iter().position(is_running).unwrap_or(0),
        "text": entry.script.sentence(frame, Beat::Keep, lang).plain(),
        "keys": blocks_as_json(frame, |key| key.wide()),
        "ids": blocks_as_json(frame, |key| key.id.into()),
        "messages": messages.collect::<Value>(),
    })
}

/// Each processor's block after the step, with null for padding.
fn blocks_as_json(frame: &Frame, read: fn(&Key) -> i64) -> Value {
    let block = |label| -> Value {
        let keys = frame.after.block(label).iter();
        keys.map(|key| (!key.is_padding()).then(|| read(key)))
            .collect()
    };
    (0..frame.run.order.len()).map(block).collect()
}
