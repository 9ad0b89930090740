//! `lockstep inspect`.

use clap::Args;
use lockstep_present::text::coflow::report::inspection_rows;

use super::coflow_flags::ReadingFlags;
use super::context::{Context, Failure};
use super::json;
use super::progress::with_progress;
use super::report::aligned;
use super::trace::TraceArgument;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    #[command(flatten)]
    flags: ReadingFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let Arguments { trace, flags } = arguments;
    let opened = trace.open(context)?;
    let settings = flags.applied_to(opened.settings, context)?;

    let loaded = with_progress(context, |on_progress| {
        opened.source.load(&settings.reading, on_progress)
    });
    let loaded = loaded.map_err(|refusal| context.refuse_file(&trace.path, refusal))?;

    if context.json {
        return context.print_json(&json::inspection(&loaded.inspection, context.lang));
    }
    context.print(&aligned(&inspection_rows(&loaded.inspection, context.lang)))
}
