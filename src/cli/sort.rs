//! `lockstep sort`: one run, as sentences, as JSON, or as figures.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_common::Named;
use lockstep_present::catalogue::Entry;
use lockstep_present::text::coflow::report::Row;
use lockstep_present::text::command_line::{INPUT, MACHINE, OUTPUT};
use lockstep_present::text::sorting::names::{LOAD, counters, machine_name};
use lockstep_present::text::{Lang, number};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::keys::Key;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::{Beat, Frame, Run};
use lockstep_sorting::settings::Setting;
use lockstep_sorting::step::Line;
use lockstep_sorting::topology::{Kind, Topology};
use serde_json::{Value, json};

use super::context::{Context, Failure, STANDARD_STREAM, is_standard};
use super::figure_flags::FigureFlags;
use super::report::aligned;
use super::sort_flags::InputFlags;

/// Room for the most keys that any algorithm counts, at their longest, in UTF-16.
const LARGEST_KEYS_FILE_MIB: usize = 32;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep sort bitonic-mesh --set order=snake
  lockstep sort sample --preset skewed -n 1000000 -p 64 --count
  lockstep sort quicksort-pram --keys \"33 21 13 54\" --svg step.svg --step 2
  lockstep sort shearsort --preset zero-one --figure idea --gif rows.gif
  lockstep sort bitonic-merge --figure machine,idea --tikz merge.tex --steps 0-4")]
pub(super) struct Arguments {
    /// An id from `lockstep list`
    algorithm: String,
    #[command(flatten)]
    input: InputFlags,
    /// A file of keys, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["keys", "preset", "n"])]
    keys_file: Option<PathBuf>,
    /// An option of the algorithm, a cost (tc, ts, tw, th), threshold=KEY, pivots=STEP:PLACE,… or winners=STEP:PROCESSOR,…
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Keep the totals and no steps, which allows far more keys
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    figure: FigureFlags,
}

impl Arguments {
    /// `--keys -` is standard input too.
    fn keys_path(&self) -> Option<&Path> {
        let is_piped = self
            .input
            .0
            .contains(&(Setting::Keys, STANDARD_STREAM.into()));
        let piped = is_piped.then(|| Path::new(STANDARD_STREAM));
        self.keys_file.as_deref().or(piped)
    }
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let picture_paths = arguments.figure.paths();
    context.check_outputs(&picture_paths, arguments.keys_path().as_slice())?;
    let request = request(&arguments, context)?;
    let run = if arguments.count {
        request.count()
    } else {
        request.record()
    };
    let run = run.map_err(|refusal| context.refuse(refusal))?;
    let entry = Entry::of(request.algorithm);

    arguments.figure.save(entry, &run, context)?;
    if picture_paths.into_iter().any(is_standard) {
        return Ok(());
    }

    if context.json {
        return context.print_json(&as_json(entry, &run, context.lang));
    }
    context.print(&as_text(entry, &run, context.lang))
}

fn request(arguments: &Arguments, context: Context) -> Result<SortRequest, Failure> {
    let refuse = |refusal| context.refuse(refusal);
    let mut request = SortRequest::new(Algorithm::named(&arguments.algorithm).map_err(refuse)?);

    let mut given = arguments.input.0.clone();
    if let Some(path) = arguments.keys_path() {
        given.retain(|(setting, _)| *setting != Setting::Keys);
        given.push((Setting::Keys, read_keys(path, context)?));
    }

    for (setting, text) in given {
        request.settings.set(setting, &text).map_err(refuse)?;
    }
    for pair in &arguments.set {
        let (name, text) = pair.split_once('=').unwrap_or((pair, ""));
        request.set_named(name, text).map_err(refuse)?;
    }
    Ok(request)
}

fn read_keys(path: &Path, context: Context) -> Result<String, Failure> {
    let megabytes = LARGEST_KEYS_FILE_MIB;
    let most_bytes = megabytes << 20;
    let bytes = context.read(path, most_bytes)?;
    if bytes.len() > most_bytes {
        return Err(context.refuse(Refusal::KeysFileTooLarge { megabytes }));
    }

    // A byte-order mark overrules UTF-8.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.into_owned())
}

fn as_text(entry: Entry, run: &Run, lang: Lang) -> String {
    let width = run.last_step().to_string().len();
    let mut steps = String::new();
    for index in 0..run.steps.len() {
        let sentence = entry.script.sentence(&run.frame(index), Beat::Keep, lang);
        steps += &format!("{index:>width$}  {}\n", sentence.plain());
    }

    let title = entry.script.title(lang);
    format!("{title}\n{steps}\n{}", aligned(&summary_rows(run, lang)))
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

fn as_json(entry: Entry, run: &Run, lang: Lang) -> Value {
    let values = |keys: &[Key]| -> Value { keys.iter().map(|key| key.value).collect() };
    let listing = entry.script.listing(&run.options, lang);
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

    json!({
        "algorithm": entry.algorithm.id(),
        "input": values(&run.input),
        "output": values(&run.output),
        "pseudocode": pseudocode,
        "sorted": run.has_sorted(),
        "machine": machine,
        "totals": run.totals,
        "steps": steps,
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
        "phase": entry.script.phase_of(step, lang),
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
