//! `lockstep verify`.

use std::path::PathBuf;

use clap::Args;
use lockstep_coflow::bounds::Bound;
use lockstep_coflow::export::write_coflows;
use lockstep_coflow::job::verify::{Refused, Verdict, VerifyRequest, verify};
use lockstep_coflow::limits::Limits;
use lockstep_coflow::read::circuits_file;
use lockstep_coflow::settings::Scope;
use lockstep_present::text::coflow::report::{not_verified, note_rows, setup_rows};
use lockstep_present::text::{Lang, Worded};

use super::coflow_flags::NetworkFlags;
use super::context::{Context, Failure, is_standard};
use super::progress::with_progress;
use super::trace::TraceArgument;
use super::{json, report};

#[derive(Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    /// A table with the columns coflow, src, dst, core, start, end and size
    #[arg(value_name = "CIRCUITS.csv")]
    circuits: PathBuf,
    /// Let a flow have several circuits on its core, each paying δ
    #[arg(long)]
    allow_cuts: bool,
    /// Write one CSV row for each coflow, with its slowdown and where its time went
    #[arg(long, value_name = "FILE.csv")]
    per_coflow: Option<PathBuf>,
    #[command(flatten)]
    flags: NetworkFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let trace_path = &arguments.trace.path;
    let circuits_path = &arguments.circuits;
    context.check_streams(&[trace_path, circuits_path])?;
    let table_path = arguments.per_coflow.as_deref();
    context.check_outputs(table_path.as_slice(), &[trace_path, circuits_path])?;

    let opened = arguments.trace.open(context)?;
    let request = VerifyRequest {
        settings: arguments.flags.applied_to(opened.settings, context)?,
        limits: Limits::COMMAND_LINE,
        allow_cuts: arguments.allow_cuts,
        solved: None,
    };
    let circuits = context.read(circuits_path, circuits_file::most_bytes(request.limits))?;

    let result = with_progress(context, |on_progress| {
        let verdict = verify(&opened.source, &circuits, request, on_progress)?;
        let bound = verdict.bound(on_progress)?;
        Ok((verdict, bound))
    });
    let (verdict, bound) = result.map_err(|refused| match refused {
        Refused::Trace(refusal) => context.refuse_file(trace_path, refusal),
        Refused::Circuits(refusal) => context.refuse_file(circuits_path, refusal),
    })?;

    if let Some((path, score)) = table_path.zip(verdict.score.as_ref()) {
        context.write(path, |out| write_coflows(out, &verdict.workload, score))?;
        if is_standard(path) {
            return Ok(());
        }
    }
    if context.json {
        context.print_json(&json::verdict(&verdict, bound.as_ref(), context.lang))?;
    } else {
        context.print(&as_text(&verdict, bound.as_ref(), context.lang))?;
    }
    match verdict.violation_count {
        0 => Ok(()),
        _ => Err(Failure::Violations),
    }
}

fn as_text(verdict: &Verdict, bound: Option<&Bound>, lang: Lang) -> String {
    let Some((score, bound)) = verdict.score.as_ref().zip(bound) else {
        let violations = verdict.violations.iter();
        let mut lines: Vec<_> = violations.map(|found| found.words(lang)).collect();
        lines.push(not_verified(verdict.violation_count, lines.len(), lang));
        return lines.join("\n");
    };

    let summary = verdict.workload.summary();
    let mut setup = setup_rows(&summary, &verdict.settings, Scope::Network, lang);
    setup.extend(note_rows(&verdict.inspection, lang));
    report::of_schedule(setup, score, bound, lang)
}
