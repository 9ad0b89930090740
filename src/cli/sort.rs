//! `lockstep sort`: one run, as sentences, as JSON, or as a picture of one step.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::io::{aligned, is_standard};
use super::{Context, Failure};
use crate::catalogue::{self, Entry};
use crate::scene::sorting::Viewpoint;
use crate::scene::svg;
use crate::sorting::keys::{Key, decode_text};
use crate::sorting::refusal::Refusal;
use crate::sorting::request::SortRequest;
use crate::sorting::run::{Beat, Frame, Run};
use crate::text::sorting::names::{LOAD, counters, machine_name};
use crate::text::{Lang, number};

/// Room for the most keys that any algorithm counts, at their longest, in UTF-16.
const LARGEST_KEYS_FILE: usize = 32 << 20;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep sort bitonic-mesh --set order=snake
  lockstep sort sample --preset skewed -n 1000000 -p 64 --count
  lockstep sort quicksort-pram --keys \"33 21 13 54\" --svg step.svg --step 2")]
pub(super) struct Arguments {
    /// An id from `lockstep list`
    algorithm: String,
    /// Whole numbers, parted by spaces, commas or semicolons; - reads them from standard input
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["keys_file", "preset", "n"])]
    keys: Option<String>,
    /// A file of keys, or - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["preset", "n"])]
    keys_file: Option<PathBuf>,
    /// example, random, sorted, reversed, nearly-sorted, few-values, skewed or worst
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// How many keys the preset has
    #[arg(short, allow_hyphen_values = true)]
    n: Option<String>,
    /// How many processors the machine has
    #[arg(short, allow_hyphen_values = true)]
    p: Option<String>,
    /// Decides presets, random pivots and concurrent writes [default: 1]
    #[arg(long, allow_hyphen_values = true)]
    seed: Option<String>,
    /// An option of the algorithm, a cost (tc, ts, tw, th), or winners=STEP:PROCESSOR,…
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// Keep the totals and no steps, which allows far more keys
    #[arg(long, conflicts_with = "svg")]
    count: bool,
    /// Save a picture of one step
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The step to draw [default: the last]
    #[arg(long, value_name = "K", requires = "svg")]
    step: Option<usize>,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let refuse = |refusal: Refusal| context.refuse(refusal);
    let (entry, lang) = (catalogue::find(&arguments.algorithm).map_err(refuse)?, context.lang);
    let request = request(entry, &arguments, context)?;
    let run =
        if arguments.count { request.count(&entry.program) } else { request.record(&entry.program) }.map_err(refuse)?;
    if let Some(path) = &arguments.svg {
        let (given, last) = (arguments.step.unwrap_or(run.last_step()), run.last_step());
        if given > last {
            return Err(refuse(Refusal::NoSuchStep { given, last }));
        }
        let scene = entry.step_picture(&run.frame(given), Viewpoint { lang, ..Viewpoint::default() });
        context.write(path, |out| out.write_all(svg::for_file(&scene, &entry.script.title(lang)).as_bytes()))?;
        if is_standard(path) {
            return Ok(());
        }
    }
    if context.json {
        context.print_json(&as_json(entry, &run, lang))
    } else {
        context.print(&as_text(entry, &run, lang))
    }
}

fn request(entry: &Entry, arguments: &Arguments, context: Context) -> Result<SortRequest, Failure> {
    let file = arguments.keys_file.clone().or(arguments.keys.as_ref().filter(|keys| *keys == "-").map(PathBuf::from));
    let keys = match file.map(|path| context.read(&path, LARGEST_KEYS_FILE)).transpose()? {
        Some(bytes) if bytes.len() > LARGEST_KEYS_FILE => {
            return Err(context.refuse(Refusal::KeysFileTooLarge { megabytes: LARGEST_KEYS_FILE >> 20 }));
        }
        Some(bytes) => Some(decode_text(&bytes)),
        None => arguments.keys.clone(),
    };
    let flags = [
        ("keys", &keys),
        ("preset", &arguments.preset),
        ("n", &arguments.n),
        ("p", &arguments.p),
        ("seed", &arguments.seed),
    ];
    let flags = flags.into_iter().filter_map(|(name, value)| Some((name, value.as_deref()?)));
    let mut request = SortRequest::new(&entry.program);
    for (name, value) in flags.chain(arguments.set.iter().map(|pair| pair.split_once('=').unwrap_or((pair, "")))) {
        request.set(&entry.program, name, value).map_err(|refusal| context.refuse(refusal))?;
    }
    Ok(request)
}

fn as_text(entry: &Entry, run: &Run, lang: Lang) -> String {
    let keys = |keys: &[Key]| keys.iter().map(|key| key.value.to_string()).collect::<Vec<_>>().join(" ");
    let width = run.last_step().to_string().len();
    let sentence =
        |index| format!("{index:>width$}  {}\n", entry.script.sentence(&run.frame(index), Beat::Keep, lang).plain());
    let mut rows = vec![(
        say!(lang, "Machine", "Máquina"),
        format!("{}, p = {}", machine_name(run.topology.kind).of(lang), run.topology.processors),
    )];
    if !run.steps.is_empty() {
        rows.extend([
            (say!(lang, "Input", "Entrada"), keys(&run.input)),
            (say!(lang, "Output", "Salida"), keys(&run.output)),
        ]);
    }
    let totals = counters(run.topology.kind).iter().chain([&LOAD]);
    rows.extend(totals.map(|counter| (counter.name.of(lang).into(), number::brief((counter.read)(&run.totals), lang))));
    let steps: String = (0..run.steps.len()).map(sentence).collect();
    format!("{}\n{steps}\n{}", entry.script.title(lang), aligned(&rows))
}

fn as_json(entry: &Entry, run: &Run, lang: Lang) -> Value {
    let values = |keys: &[Key]| keys.iter().map(|key| key.value).collect::<Vec<_>>();
    let (listing, topology) = (entry.script.listing(&run.options, lang), run.topology);
    let step = |frame: Frame| {
        let blocks = |read: fn(&Key) -> i64| -> Vec<Vec<_>> {
            let block =
                |label| frame.after.block(label).iter().map(|key| (!key.is_padding()).then(|| read(key))).collect();
            (0..run.order.len()).map(block).collect()
        };
        let messages = frame.step.messages.iter();
        let messages =
            messages.map(|sent| json!({ "path": topology.route(sent.from, sent.to), "words": sent.payload.words() }));
        let is_running = |(line, _): &(_, _)| frame.step.activities.iter().any(|activity| activity.line == *line);
        json!({
            "phase": entry.script.phase_of(frame.step, lang),
            "line": listing.iter().position(is_running).unwrap_or(0),
            "text": entry.script.sentence(&frame, Beat::Keep, lang).plain(),
            "keys": blocks(|key| key.wide()),
            "ids": blocks(|key| i64::from(key.id)),
            "messages": messages.collect::<Vec<_>>(),
        })
    };
    let mut machine = json!({ "kind": topology.kind.id(), "processors": topology.processors });
    if topology.kind == crate::sorting::machine::topology::Kind::Mesh {
        (machine["rows"], machine["columns"]) = (topology.rows().into(), topology.columns.into());
    }
    json!({
        "algorithm": entry.program.id,
        "input": values(&run.input),
        "output": values(&run.output),
        "pseudocode": listing.iter().map(|(_, text)| text).collect::<Vec<_>>(),
        "machine": machine,
        "totals": run.totals,
        "steps": (0..run.steps.len()).map(|index| step(run.frame(index))).collect::<Vec<_>>(),
    })
}
