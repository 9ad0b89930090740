//! `lockstep schedule`.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_coflow::bounds::Bound;
use lockstep_coflow::export::{write_circuits, write_coflows, write_perfetto};
use lockstep_coflow::job::own_stages::{NotScheduled, schedule_with};
use lockstep_coflow::job::schedule::{Outcome, ScheduleRequest};
use lockstep_coflow::limits::Limits;
use lockstep_coflow::settings::Scope;
use lockstep_common::Named;
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::saved::session::Session;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::files::perfetto_names;
use lockstep_present::text::coflow::report::{
    knowledge_row, method_row_with, note_rows, setup_rows,
};
use lockstep_present::text::page::coflows::result_differs;

use super::chart_flags::{ChartFlags, chart_file};
use super::coflow_flags::AllFlags;
use super::context::{Context, Failure, is_standard};
use super::progress::with_progress;
use super::stage_flags::StageFlags;
use super::trace::TraceArgument;
use super::{json, report, terminal};

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep schedule sample:cluster --method earliest-finish
  lockstep schedule trace.txt --release zero --rates 20,20 --delta 4 --circuits circuits.csv")]
pub(super) struct Arguments {
    #[command(flatten)]
    trace: TraceArgument,
    /// Write one CSV row for each circuit; - prints them in place of the report
    #[arg(long, value_name = "FILE.csv")]
    circuits: Option<PathBuf>,
    /// Write one CSV row for each coflow, with its slowdown and where its time went
    #[arg(long, value_name = "FILE.csv")]
    per_coflow: Option<PathBuf>,
    /// Write the schedule as Chrome trace JSON, for ui.perfetto.dev
    #[arg(long, value_name = "FILE.json")]
    perfetto: Option<PathBuf>,
    /// Draw the Gantt chart
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    stages: StageFlags,
    #[command(flatten)]
    flags: AllFlags,
    #[command(flatten)]
    chart: ChartFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let trace_path = &arguments.trace.path;
    let outputs = [
        &arguments.circuits,
        &arguments.per_coflow,
        &arguments.perfetto,
        &arguments.svg,
    ];
    let outputs: Vec<&Path> = outputs.into_iter().filter_map(Option::as_deref).collect();
    let mut inputs = vec![trace_path.as_path()];
    inputs.extend(arguments.stages.files().map(|(_, path)| path));
    context.check_outputs(&outputs, &inputs)?;

    let opened = arguments.trace.open(context)?;
    let settings = arguments
        .flags
        .applied_to(opened.settings.clone(), context)?;
    let view = arguments.chart.applied_to(SavedView::default(), context)?;
    let own_stages = arguments.stages.read(context)?;

    // Once a flag has changed a setting, the session's result is no longer the one to expect.
    let session = opened
        .session
        .filter(|_| settings == opened.settings && own_stages.is_empty());

    let request = ScheduleRequest::new(settings, Limits::COMMAND_LINE);
    let source = opened.source;
    let result = with_progress(context, move |on_progress| {
        let outcome = schedule_with(&source, &own_stages, request, on_progress)?;
        let bound = outcome.bound(on_progress);
        let bound = bound.map_err(|refusal| NotScheduled {
            stage: None,
            refusal,
        })?;
        Ok((outcome, bound))
    });
    let (outcome, bound) = result.map_err(|NotScheduled { stage, refusal }| {
        let path = stage.and_then(|stage| arguments.stages.path_of(stage));
        context.refuse_file(path.unwrap_or(trace_path), refusal)
    })?;

    write_tables(&outcome, &arguments, context)?;
    if let Some(path) = &arguments.svg {
        let trace_name = trace_path.file_name().unwrap_or_default().to_string_lossy();
        let (_, title) =
            method_row_with(&outcome.settings, &arguments.stages.names(), context.lang);
        let chart = chart_file(
            &outcome.clone().into(),
            &bound,
            &view,
            &trace_name,
            title,
            context,
        )?;
        context.write(path, |out| out.write_all(chart.as_bytes()))?;
    }
    if let Some(session) = session {
        warn_if_result_differs(&session, &outcome, context.lang);
    }
    if outputs.into_iter().any(is_standard) {
        return Ok(());
    }
    print(&outcome, &bound, &arguments.stages, context)
}

fn write_tables(outcome: &Outcome, arguments: &Arguments, context: Context) -> Result<(), Failure> {
    let workload = &outcome.workload;
    let circuits = &outcome.circuits;

    if let Some(path) = &arguments.circuits {
        context.write(path, |out| write_circuits(out, workload, circuits))?;
    }
    if let Some(path) = &arguments.per_coflow {
        context.write(path, |out| write_coflows(out, workload, &outcome.score))?;
    }
    if let Some(path) = &arguments.perfetto {
        let network = outcome.settings.network();
        let names = perfetto_names(context.lang);
        context.write(path, |out| {
            write_perfetto(out, workload, &network, circuits, names)
        })?;
    }
    Ok(())
}

fn warn_if_result_differs(session: &Session, outcome: &Outcome, lang: Lang) {
    let objective = outcome.score.report.weighted_completion;
    if let Some(saved) = session.objective.filter(|&saved| saved != objective) {
        terminal::tell(&result_differs(&session.version, saved, objective, lang));
    }
}

fn print(
    outcome: &Outcome,
    bound: &Bound,
    stages: &StageFlags,
    context: Context,
) -> Result<(), Failure> {
    let lang = context.lang;
    if context.json {
        let mut object = json::outcome(outcome, bound, lang);
        for (stage, name) in stages.names() {
            object[format!("{}_file", stage.id())] = name.into();
        }
        return context.print_json(&object);
    }

    let summary = outcome.workload.summary();
    let mut setup = vec![
        method_row_with(&outcome.settings, &stages.names(), lang),
        knowledge_row(&outcome.settings, lang),
    ];
    setup.extend(setup_rows(&summary, &outcome.settings, Scope::Method, lang));
    setup.extend(note_rows(&outcome.inspection, lang));
    context.print(&report::of_schedule(setup, &outcome.score, bound, lang))
}
