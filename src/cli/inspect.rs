//! `lockstep inspect`.

use clap::Args;

use super::flags::ReadingFlags;
use super::progress::StageDisplay;
use super::trace::{Opened, TraceArgument, refuse_file};
use super::{Context, Failure, io, json};
use crate::job::source::inspect;
use crate::text::coflow::report;

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    #[command(flatten)]
    flags: ReadingFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let Opened { source, settings, .. } = arguments.trace.open(context)?;
    let settings = arguments.flags.applied_to(settings, context)?;
    let mut display = StageDisplay::new(context);
    let inspection = inspect(&source, &settings, &mut move |progress| display.show(progress));
    let inspection = inspection.map_err(|refusal| refuse_file(&arguments.trace.path, &refusal, context))?;
    if context.json {
        return context.print_json(&json::inspection(&inspection, context.lang));
    }
    context.print(&io::aligned(&report::inspection_rows(&inspection, context.lang)))
}
