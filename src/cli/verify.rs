//! `lockstep verify`.

use std::path::PathBuf;

use clap::Args;

use super::flags::ModelFlags;
use super::progress::StageDisplay;
use super::trace::{Opened, TraceArgument, refuse_file};
use super::{Context, Failure, fallback, io, json, schedule};
use crate::coflow::trace::circuits_file;
use crate::job::schedule::{Limits, Progress};
use crate::job::verify::{Refused, Request, Verdict, verify};
use crate::text::Worded;
use crate::text::coflow::{files, report};

/// The settings that say how Lockstep would schedule, which play no part here.
const UNUSED_SETTINGS: [&str; 5] = ["method", "order", "assign", "dispatch", "effort"];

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
    #[command(flatten)]
    flags: ModelFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let Arguments { trace, circuits, allow_cuts, flags } = arguments;
    if io::is_standard(&trace.path) && io::is_standard(&circuits) {
        return Err(Failure::Refused(files::ONE_STANDARD_STREAM.of(context.lang).into()));
    }
    let Opened { source, settings, .. } = trace.open(context)?;
    let (settings, limits) = (flags.applied_to(settings, context)?, Limits::COMMAND_LINE);
    let file = context.read(&circuits, circuits_file::most_bytes(limits))?;
    let job = move |settings, on_progress: &mut dyn FnMut(Progress)| {
        verify(&source, &file, Request { settings, limits, allow_cuts }, on_progress)
    };
    let mut display = StageDisplay::new(context);
    let verdict = fallback::run(settings, job, &mut move |progress| display.show(progress));
    let verdict = verdict.map_err(|refused| match refused {
        Refused::Trace(refusal) => refuse_file(&trace.path, &refusal, context),
        Refused::Circuits(refusal) => refuse_file(&circuits, &refusal, context),
    })?;
    if context.json { print_json(&verdict, context) } else { print(&verdict, context) }?;
    if verdict.violation_count == 0 { Ok(()) } else { Err(Failure::Violations) }
}

fn print_json(verdict: &Verdict, context: Context) -> Result<(), Failure> {
    let mut object =
        json::run(&verdict.settings, &verdict.workload, &verdict.inspection, verdict.circuits.len(), context.lang);
    if let Some(settings) = object["settings"].as_object_mut() {
        settings.retain(|name, _| !UNUSED_SETTINGS.contains(&name.as_str()));
    }
    object["verified"] = false.into();
    object["violation_count"] = verdict.violation_count.into();
    object["violations"] =
        verdict.violations.iter().map(|violation| json::violation(violation, context.lang)).collect();
    if let Some((ordering, report)) = &verdict.score {
        json::add_figures(&mut object, &verdict.workload, ordering, report);
    }
    context.print_json(&object)
}

fn print(verdict: &Verdict, context: Context) -> Result<(), Failure> {
    let lang = context.lang;
    let Some((ordering, figures)) = &verdict.score else {
        let mut lines: Vec<String> = verdict.violations.iter().map(|violation| violation.words(lang)).collect();
        lines.push(report::not_verified(verdict.violation_count, lines.len(), lang));
        return context.print(&lines.join("\n"));
    };
    let mut setup = report::setup_rows(&verdict.workload.summary(), &verdict.settings, &UNUSED_SETTINGS, lang);
    setup.extend(report::note_rows(&verdict.inspection, lang));
    context.print(&schedule::readable(setup, figures, ordering, lang))
}
