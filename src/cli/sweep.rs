//! `lockstep sweep`.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use clap::Args;
use serde_json::Value;

use super::flags::AllFlags;
use super::trace::{Opened, TraceArgument, refuse_file};
use super::{Context, Failure, fallback, io, json, progress};
use crate::coflow::choice::Method;
use crate::coflow::export::write_runs;
use crate::coflow::given::Given;
use crate::coflow::refusal::{Cause, Refusal};
use crate::coflow::settings::Settings;
use crate::coflow::sweep::{Axis, Plan, Point, Run};
use crate::job::schedule::{Limits, Progress};
use crate::job::sweep::Experiment;
use crate::text::Worded;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep sweep trace.txt --paper-setting --vary delta=2,4,8,12 --seeds 10 -o delta.csv
  lockstep sweep trace.txt --paper-setting --vary cores=3,4,5 --vary ports=8,16,32 --shard 2/8")]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    /// A setting and its values, such as delta=2,4,8, cores=3,4,5 or rates=10,20/15,15; repeat it for a grid
    #[arg(long, value_name = "NAME=LIST")]
    vary: Vec<String>,
    /// The methods to compare; the first is what the others are normalised by [default: all but sunflow]
    #[arg(long, value_name = "LIST", value_delimiter = ',', conflicts_with = "method")]
    methods: Vec<String>,
    /// How many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value = "5")]
    seeds: String,
    /// Start from the paper's workload: 10 ports, 100 coflows, 5% jitter, random weights, releases at zero
    #[arg(long)]
    paper_setting: bool,
    /// Run only the i-th of n shares of the points, counting from 1
    #[arg(long, value_name = "i/n", default_value = "1/1")]
    shard: String,
    /// How many points to run at once [default: one for each processor]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
    /// Where to write the table
    #[arg(long, short, value_name = "FILE.csv", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    flags: AllFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let Opened { source, settings: mut base, .. } = arguments.trace.open(context)?;
    for (name, value) in Settings::PAPER_WORKLOAD.into_iter().filter(|_| arguments.paper_setting) {
        base.set(name, value).map_err(|refusal| context.refuse(refusal))?;
    }
    let base = arguments.flags.applied_to(base, context)?;
    let points = points(&arguments, base.clone()).map_err(|refusal| context.refuse(refusal))?;
    io::check_outputs(&[&arguments.output], &arguments.trace.path, context)?;
    let experiment = Experiment::new(&source, &base);
    let experiment = experiment.map_err(|refusal| refuse_file(&arguments.trace.path, &refusal, context))?;
    let threads = arguments.threads.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let word = |refusal: &Refusal| refusal.words(context.lang);
    // The output is opened first, so that a bad path is refused before the work and not after it.
    context.write(&arguments.output, |out| {
        let runs = run_points(&Arc::new(experiment), &points, threads);
        if !context.json {
            return write_runs(out, &runs, &word);
        }
        let rows: Vec<Value> = runs.iter().map(|run| json::typed_object(run.cells(&word))).collect();
        writeln!(out, "{}", Value::from(rows))
    })
}

/// This shard's points.
fn points(arguments: &Arguments, base: Settings) -> Result<Vec<Point>, Refusal> {
    let mut plan = Plan::new(base);
    plan.seeds = Given { name: "seeds", value: &arguments.seeds }.count(10_000)?;
    if arguments.flags.has("method") {
        plan.methods = vec![plan.base.method];
    } else if !arguments.methods.is_empty() {
        let method = |name: &String| Given { name: "methods", value: name.trim() }.choice(Method::ALL, Method::id);
        plan.methods = arguments.methods.iter().map(method).collect::<Result<_, _>>()?;
    }
    for given in &arguments.vary {
        let (name, values) = given.split_once('=').ok_or_else(|| Refusal::quoting(given, Cause::NotAnAxis))?;
        let values = values.split(if name == "rates" { '/' } else { ',' }).map(|value| value.trim().into()).collect();
        plan.axes.push(Axis { name: name.into(), values });
    }
    let (share, shares) = arguments.shard.split_once('/').unwrap_or((&arguments.shard, ""));
    let shares = Given { name: "shard i/n (n)", value: shares }.count(1_000_000)? as usize;
    let share = Given { name: "shard i/n (i)", value: share }.count(shares)? as usize;
    Ok(plan.points()?.into_iter().skip(share - 1).step_by(shares).collect())
}

/// The runs in the order of the points, however the threads took them.
fn run_points(experiment: &Arc<Experiment>, points: &[Point], threads: usize) -> Vec<Run> {
    let (next, bar) = (AtomicUsize::new(0), progress::bar(points.len() as u64));
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..threads.min(points.len()) {
            scope.spawn(|| {
                while let Some(point) = points.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let _ = sender.send(run_point(Arc::clone(experiment), point.clone()));
                    bar.inc(1);
                }
            });
        }
    });
    bar.finish_and_clear();
    let mut runs: Vec<Run> = finished.try_iter().flatten().collect();
    runs.sort_by_key(|run| run.point);
    runs
}

fn run_point(experiment: Arc<Experiment>, point: Point) -> Vec<Run> {
    let settings = point.settings.clone();
    let job = move |settings, on_progress: &mut dyn FnMut(Progress)| {
        experiment.run(&Point { settings, ..point.clone() }, Limits::COMMAND_LINE, on_progress)
    };
    fallback::run(settings, job, &mut |_| {})
}
