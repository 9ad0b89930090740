//! `lockstep export`.

use std::path::PathBuf;

use clap::Args;
use lockstep_coflow::export::write_workload;
use lockstep_coflow::job::outside::instance;
use lockstep_present::text::Worded;

use super::coflow_flags::NetworkFlags;
use super::context::{Context, Failure};
use super::progress::with_progress;
use super::terminal;
use super::trace::TraceArgument;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep export trace.txt --fold 10 --coflows 100 --weights random -o instance.csv
  lockstep export trace.txt --paper-setting --json | python3 mine.py")]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    /// Where to write the table
    #[arg(long, short, value_name = "FILE.csv", default_value = "-")]
    output: PathBuf,
    #[command(flatten)]
    flags: NetworkFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let trace_path = &arguments.trace.path;
    context.check_outputs(&[&arguments.output], &[trace_path])?;
    let opened = arguments.trace.open(context)?;
    let settings = arguments.flags.applied_to(opened.settings, context)?;

    let shaped = with_progress(context, |on_progress| {
        opened
            .source
            .load(&settings.reading, on_progress)?
            .shaped(&settings)
    });
    let shaped = shaped.map_err(|refusal| context.refuse_file(trace_path, refusal))?;
    for note in &shaped.inspection.notes {
        terminal::tell(&note.words(context.lang));
    }
    context.write(&arguments.output, |out| match context.json {
        true => writeln!(out, "{}", instance(&shaped.trace, &settings.network())),
        false => write_workload(out, &shaped.trace),
    })
}
