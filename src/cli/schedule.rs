//! `lockstep schedule`.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;

use super::flags::AllFlags;
use super::progress::StageDisplay;
use super::trace::{Opened, TraceArgument, refuse_file};
use super::{Context, Failure, fallback, io, json};
use crate::coflow::explore::Timeline;
use crate::coflow::metrics::Report;
use crate::job::schedule::{Limits, Ordering, Outcome, Progress, Request, schedule};
use crate::scene::schedule::{View, gantt};
use crate::scene::svg;
use crate::text::Lang;
use crate::text::coflow::report::{self, Row};
use crate::text::page::coflows::result_differs;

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
    /// Write the schedule as Chrome trace JSON, for ui.perfetto.dev
    #[arg(long, value_name = "FILE.json")]
    perfetto: Option<PathBuf>,
    /// Draw the Gantt chart of the whole schedule
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    flags: AllFlags,
}

pub(super) fn run(arguments: Arguments, context: Context) -> Result<(), Failure> {
    let outputs: Vec<&Path> =
        [&arguments.circuits, &arguments.perfetto, &arguments.svg].into_iter().filter_map(Option::as_deref).collect();
    io::check_outputs(&outputs, &arguments.trace.path, context)?;
    let Opened { source, settings: saved, session } = arguments.trace.open(context)?;
    let settings = arguments.flags.applied_to(saved.clone(), context)?;
    let session = session.filter(|_| settings == saved);
    let job = move |settings, on_progress: &mut dyn FnMut(Progress)| {
        schedule(&source, Request::new(settings, Limits::COMMAND_LINE), on_progress)
    };
    let mut display = StageDisplay::new(context);
    let outcome = fallback::run(settings, job, &mut move |progress| display.show(progress));
    let outcome = outcome.map_err(|refusal| refuse_file(&arguments.trace.path, &refusal, context))?;
    if let Some(path) = &arguments.circuits {
        context.write(path, |out| outcome.write_circuits(out))?;
    }
    if let Some(path) = &arguments.perfetto {
        context.write(path, |out| outcome.write_perfetto(out, context.lang))?;
    }
    if let Some(path) = &arguments.svg {
        context
            .write(path, |out| out.write_all(gantt_chart(&outcome, &arguments.trace.path, context.lang).as_bytes()))?;
    }
    if let Some(session) = session.filter(|session| session.objective != outcome.report.weighted_completion) {
        // A closed standard error must not lose the result.
        let _ = writeln!(
            std::io::stderr(),
            "lockstep: {}",
            result_differs(&session.version, session.objective, outcome.report.weighted_completion, context.lang)
        );
    }
    if outputs.iter().any(|path| io::is_standard(path)) { Ok(()) } else { print(&outcome, context) }
}

fn gantt_chart(outcome: &Outcome, trace: &Path, lang: Lang) -> String {
    let timeline = Timeline::new(
        outcome.workload.clone(),
        outcome.settings.network(),
        outcome.circuits.clone(),
        Some(&outcome.ordering.order),
    );
    let title = report::method_row(&outcome.settings, lang).1;
    let caption = report::caption(&trace.file_name().unwrap_or_default().to_string_lossy(), &outcome.settings);
    svg::for_file(&gantt::for_saving(&[(title.clone(), View::whole(&timeline, lang))], &caption), &title)
}

fn print(outcome: &Outcome, context: Context) -> Result<(), Failure> {
    let (Outcome { settings, inspection, workload, ordering, circuits, report, .. }, lang) = (outcome, context.lang);
    if context.json {
        let mut object = json::run(settings, workload, inspection, circuits.len(), lang);
        json::add_figures(&mut object, workload, ordering, report);
        return context.print_json(&object);
    }
    let mut setup = vec![report::method_row(settings, lang)];
    setup.extend(report::setup_rows(&workload.summary(), settings, &[], lang));
    setup.extend(report::note_rows(inspection, lang));
    context.print(&readable(setup, report, ordering, lang))
}

/// The report of a legal schedule, under the rows that say what was run.
pub(super) fn readable(mut rows: Vec<Row>, figures: &Report, ordering: &Ordering, lang: Lang) -> String {
    rows.push(Row::default());
    rows.extend(report::figure_rows(figures, ordering, lang));
    let mut lines = vec![io::aligned(&rows), String::new(), report::verified(figures.circuits, lang)];
    lines.extend(figures.releases_dominate().then(|| report::RELEASES_DOMINATE.of(lang).into()));
    lines.push(report::RECONSTRUCTION.of(lang).into());
    lines.join("\n")
}
