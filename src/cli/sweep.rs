//! `lockstep sweep`.

use std::iter;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use clap::Args;
use lockstep_coflow::export::write_trial_rows;
use lockstep_coflow::job::experiment::run_entrants;
use lockstep_coflow::job::source::Loaded;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::refusal::{Cause, Refusal};
use lockstep_coflow::settings::{Setting, Settings};
use lockstep_coflow::study::{Run, titles};
use lockstep_coflow::sweep::{Entrant, Plan, SweepAxis, SweepPoint, Trial, Varied};
use lockstep_common::setting::{Domain, Whole};
use lockstep_present::text::coflow::files;
use lockstep_present::text::{Lang, Worded};
use serde_json::Value;

use super::coflow_flags::AllFlags;
use super::context::{Context, Failure};
use super::outside::Outside;
use super::paths::is_stream;
use super::sweep_journal::{Finished, Journal};
use super::trace::TraceArgument;
use super::{json, progress, terminal};

const MOST_SEEDS: u32 = 10_000;
const MOST_SECONDS: u32 = 1_000_000;
const MOST_SHARDS: usize = 1_000_000;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep sweep trace.txt --paper-setting --vary delta=2,4,8,12 --seeds 10 -o delta.csv
  lockstep sweep trace.txt --paper-setting --vary cores=3,4,5 --vary ports=8,16,32 --shard 2/8")]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    /// A setting and its values, such as delta=2,4,8, cores=3,4,5 or rates=10,20/15,15; repeat it
    /// for a grid
    #[arg(long, value_name = "NAME=LIST")]
    vary: Vec<String>,
    /// The methods to compare, or stages as in bssi+prefix+reserve; the first is what the others are normalised by [default: the
    /// offline ones but sunflow]
    #[arg(
        long,
        value_name = "LIST",
        value_delimiter = ',',
        conflicts_with = "method"
    )]
    methods: Vec<String>,
    /// A method of your own, as in 'mine=python3 mine.py'; it can be repeated
    #[arg(long, value_name = "NAME=COMMAND")]
    external: Vec<String>,
    /// How long that command has for each instance
    #[arg(long, value_name = "SECONDS", default_value = "600")]
    external_timeout: String,
    /// How many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value = "5")]
    seeds: String,
    /// Run only the i-th of n shares of the points, counting from 1
    #[arg(long, value_name = "i/n", default_value = "1/1")]
    shard: String,
    /// How many points to run at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Where to write the table
    #[arg(long, short, value_name = "FILE.csv", default_value = "-")]
    output: PathBuf,
    /// Go on from the rows that a stopped sweep left in FILE.csv.partial
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    flags: AllFlags,
}

/// Who is compared, and the commands of those that are not ours.
#[derive(Debug)]
struct Field {
    entrants: Vec<Entrant>,
    outside: Vec<Outside>,
}

impl Field {
    /// An outside method that `--methods` does not place comes last.
    fn of(arguments: &Arguments, base: &Settings) -> Result<Self, Refusal> {
        let seconds =
            Whole(1..=MOST_SECONDS).read("external-timeout", &arguments.external_timeout)?;
        let outside = Outside::read_all(&arguments.external, seconds)?;
        let names = Vec::from_iter(outside.iter().map(|own| &own.name[..]));

        let mut entrants = match &arguments.methods[..] {
            [] if arguments.flags.has(Setting::Method) => vec![Entrant::Method(base.method)],
            [] => Plan::new(base.clone())
                .methods
                .into_iter()
                .map(Entrant::Method)
                .collect(),
            listed => listed
                .iter()
                .map(|name| Entrant::named(name, &names))
                .collect::<Result<_, _>>()?,
        };
        for entrant in names.into_iter().map(|name| Entrant::Outside(name.into())) {
            if !entrants.contains(&entrant) {
                entrants.push(entrant);
            }
        }
        Ok(Self { entrants, outside })
    }

    fn outside_named(&self, name: &str) -> Option<&Outside> {
        self.outside.iter().find(|own| own.name == name)
    }

    fn ask(&self, name: &str, instance: &[u8]) -> Result<Vec<u8>, Refusal> {
        let own = self.outside_named(name);
        own.expect("entrants are named after them").ask(instance)
    }

    fn add_commands(&self, trials: &mut [Trial]) {
        for trial in trials {
            let own = trial
                .name
                .as_ref()
                .and_then(|name| self.outside_named(name));
            trial.command = own.map(|own| own.command.clone());
        }
    }
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let trace_path = &arguments.trace.path;
    let opened = arguments.trace.open(context)?;

    let base = arguments.flags.applied_to(opened.settings, context)?;
    let reading = base.reading.clone();

    let refuse = |refusal| context.refuse(refusal);
    let field = Field::of(&arguments, &base).map_err(refuse)?;
    let mut points = points_to_run(&arguments, base, &field).map_err(refuse)?;
    let output = &arguments.output;
    let journal = (!is_stream(output))
        .then(|| Journal::beside(output, &opened.source, &points, &field, context));
    let mut outputs = vec![output.as_path()];
    outputs.extend(journal.as_ref().map(|journal| journal.path.as_path()));
    context.check_outputs(&outputs, &[trace_path])?;

    let loaded = opened.source.load(&reading, &mut |_| {});
    let loaded = loaded.map_err(|refusal| context.refuse_file(trace_path, refusal))?;

    let mut finished = Finished::new();
    if arguments.resume {
        finished = resume(journal.as_ref(), &points, field.entrants.len(), context)?;
    }
    if let Some(journal) = &journal {
        journal.start_with(&finished)?;
    }

    let trace_name = arguments.trace.name();
    let threads = arguments.threads.or(thread::available_parallelism().ok());
    let threads = threads.map_or(1, NonZero::get);
    points.retain(|point| !finished.contains_key(&point.index));
    run_points(&loaded, &points, &field, threads, |point, trials| {
        let word = |refusal: &Refusal| refusal.words(context.lang);
        let rows = trials
            .iter()
            .map(|trial| Run::of(trial, &trace_name, &word).row());
        let rows = finished.entry(point).insert_entry(rows.collect());
        journal
            .as_ref()
            .map_or(Ok(()), |journal| journal.add(rows.get()))
    })?;

    let warnings = warnings(&finished, context.lang);
    write_table(finished, output, context)?;
    warnings.iter().for_each(|warning| terminal::tell(warning));
    if let Some(journal) = journal {
        journal.remove();
    }
    Ok(())
}

fn resume(
    journal: Option<&Journal>,
    points: &[SweepPoint],
    methods: usize,
    context: Context,
) -> Result<Finished, Failure> {
    let Some(journal) = journal else {
        return Err(Failure::Refused(
            files::RESUME_NEEDS_A_FILE.of(context.lang).into(),
        ));
    };
    let finished = journal.read(methods)?;
    terminal::tell(&files::resuming(finished.len(), points.len(), context.lang));
    Ok(finished)
}

/// What is easily missed in a table: runs that were refused, and workloads smaller than asked for.
fn warnings(finished: &Finished, lang: Lang) -> Vec<String> {
    let titles = titles();
    let cells = |title: &str| {
        let column = titles.iter().take_while(|own| *own != title).count();
        finished.values().flatten().map(move |row| &row[column][..])
    };
    let counts = |title| cells(title).map(|cell| cell.parse::<u32>().ok());
    let runs = cells("point").count();
    let mut warnings = Vec::new();

    let refused = Vec::from_iter(
        cells("method")
            .zip(cells("refusal"))
            .filter(|(_, why)| !why.is_empty()),
    );
    if let Some((method, why)) = refused.first() {
        warnings.push(files::runs_refused(refused.len(), runs, method, why, lang));
    }

    let pairs = counts("scheduled_coflows").zip(counts("coflows"));
    let short =
        Vec::from_iter(pairs.filter_map(|(had, asked)| had.filter(|&had| Some(had) < asked)));
    if let Some(&fewest) = short.iter().min() {
        warnings.push(files::runs_short_of_coflows(
            short.len(),
            runs,
            fewest,
            lang,
        ));
    }
    warnings
}

/// In the order of the points, however the threads took them.
fn write_table(finished: Finished, output: &Path, context: Context) -> Result<(), Failure> {
    let titles = titles();
    let rows = finished.into_values().flatten();

    context.write(output, |mut out| {
        if context.json {
            let objects = rows.map(|row| json::trial(&titles, row));
            return writeln!(out, "{}", objects.collect::<Value>());
        }
        write_trial_rows(&mut out, [titles])?;
        write_trial_rows(out, rows)
    })
}

fn points_to_run(
    arguments: &Arguments,
    base: Settings,
    field: &Field,
) -> Result<Vec<SweepPoint>, Refusal> {
    let points = plan(arguments, base)?.points_for(&field.entrants)?;

    let shard = &arguments.shard;
    let (nth, count) = shard.split_once('/').unwrap_or((shard, ""));
    let count = Whole(1..=MOST_SHARDS).read("shard i/n (n)", count)?;
    let nth = Whole(1..=count).read("shard i/n (i)", nth)?;

    // Dealt in turn, so that each shard gets its share of the costly points.
    Ok(points.into_iter().skip(nth - 1).step_by(count).collect())
}

fn plan(arguments: &Arguments, base: Settings) -> Result<Plan, Refusal> {
    let mut plan = Plan::new(base);
    plan.seeds = Whole(1..=MOST_SEEDS).read("seeds", &arguments.seeds)?;

    for text in &arguments.vary {
        plan.vary(axis(text)?)?;
    }
    Ok(plan)
}

/// As in `delta=2,4,8`.
fn axis(text: &str) -> Result<SweepAxis, Refusal> {
    let Some((name, values)) = text.split_once('=') else {
        return Err(Refusal::quoting(text, Cause::NotAnAxis));
    };
    let varied = Varied::named(name)?;
    let values = values.split(varied.separator());

    Ok(SweepAxis {
        varied,
        values: values.map(|value| value.trim().into()).collect(),
    })
}

/// Hands each point's trials to `keep` as soon as they are done, and stops if that fails.
fn run_points(
    loaded: &Loaded,
    points: &[SweepPoint],
    field: &Field,
    threads: usize,
    mut keep: impl FnMut(u32, Vec<Trial>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let next = &AtomicUsize::new(0);
    let bar = progress::bar(points.len() as u64);
    let (sender, finished) = mpsc::channel();

    let ask = |name: &str, instance: &[u8]| field.ask(name, instance);
    let take_points = move || {
        while let Some(point) = points.get(next.fetch_add(1, Ordering::Relaxed)) {
            let mut trials = run_entrants(
                loaded,
                point,
                &field.entrants,
                &ask,
                Limits::COMMAND_LINE,
                &mut |_| {},
            );
            field.add_commands(&mut trials);
            if sender.send((point.index, trials)).is_err() {
                break;
            }
        }
    };
    let kept = thread::scope(|scope| {
        for take_points in iter::repeat_n(take_points, threads.min(points.len())) {
            scope.spawn(take_points);
        }
        finished.into_iter().try_for_each(|(point, trials)| {
            bar.inc(1);
            keep(point, trials)
        })
    });
    bar.finish_and_clear();
    kept
}
