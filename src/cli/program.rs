//! `lockstep run` and `lockstep check`: a user's program, from its file.

use std::path::{Path, PathBuf};

use clap::Args;
use lockstep_coflow::observer::{Progress, Stage};
use lockstep_present::catalogue::Marking;
use lockstep_present::saved::write_link::{LARGEST_FILE_BYTES, text_of_file};
use lockstep_present::text::Lang;
use lockstep_sorting::language::Source;
use lockstep_sorting::language::check::{self, Finding};
use serde_json::json;

use super::context::{Context, Failure};
use super::progress::with_progress;
use super::run_flags::RunFlags;

#[derive(Args)]
#[command(after_help = "Examples:
  lockstep run odd-even.lock --keys \"4 3 2 1\"
  lockstep run bitonic.lock --preset random -n 1048576 -p 64 --count
  lockstep run deadlock.lock --figure machine,code --svg why.svg")]
pub(super) struct RunArguments {
    /// A .lock file, or - for standard input
    program: PathBuf,
    #[command(flatten)]
    flags: RunFlags,
}

#[derive(Args)]
pub(super) struct CheckArguments {
    /// A .lock file, or - for standard input
    program: PathBuf,
}

pub(super) fn run(arguments: RunArguments, context: Context) -> Result<(), Failure> {
    let source = read(&arguments.program, context)?;
    arguments
        .flags
        .run(source.into(), Some(&arguments.program), context)
}

pub(super) fn check(arguments: CheckArguments, context: Context) -> Result<(), Failure> {
    let source = read(&arguments.program, context)?;
    let finding = with_progress(context, |on_progress| {
        let stage = Stage::Verifying;
        check::check(&source, &mut |fraction| {
            on_progress(Progress { stage, fraction })
        })
    });
    let finding = finding.map_err(|refusal| context.refuse_file(&arguments.program, refusal))?;

    let text = told(&finding, &source, context.lang);
    let counterexample = match &finding {
        Finding::Failed { trial, .. } => Some(trial),
        _ => None,
    };
    if context.json {
        context.print_json(
            &json!({ "result": finding.id(), "text": text, "counterexample": counterexample }),
        )?;
    } else {
        context.print(&text)?;
    }
    counterexample.map_or(Ok(()), |_| Err(Failure::Violations))
}

fn read(path: &Path, context: Context) -> Result<Source, Failure> {
    let text = text_of_file(&context.read(path, LARGEST_FILE_BYTES)?);
    Source::read(&text).map_err(|mistake| context.refuse_file(path, mistake))
}

fn told(finding: &Finding, source: &Source, lang: Lang) -> String {
    let marking = Marking { finding, source };
    format!(
        "{}. {}",
        marking.title().of(lang),
        marking.text(true, lang).plain()
    )
}
