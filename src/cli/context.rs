//! The flags that every command takes, and the ways in which a command fails.

use std::path::Path;

use clap::Args;
use lockstep_common::Named;
use lockstep_present::text::{Lang, Worded};

pub(super) const EXIT_VIOLATIONS: u8 = 1;
pub(super) const EXIT_REFUSED: u8 = 2;

/// The path that stands for standard input or output.
pub(super) const STANDARD_STREAM: &str = "-";

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
pub(super) struct Context {
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of results and messages
    #[arg(long, global = true, value_name = "en|es", default_value = "en", value_parser = language)]
    pub lang: Lang,
    /// Print the time that each stage took on standard error
    #[arg(long, global = true)]
    pub timings: bool,
}

/// Why a command did not succeed.
pub(super) enum Failure {
    /// Of a schedule, or the fault of a program. The command has printed them.
    Violations,
    /// With the message for the user.
    Refused(String),
}

impl Context {
    pub(super) fn refuse(&self, refusal: impl Worded) -> Failure {
        Failure::Refused(refusal.words(self.lang))
    }

    /// As `refuse`, with the name of the file that it is about.
    pub(super) fn refuse_file(&self, path: &Path, refusal: impl Worded) -> Failure {
        let message = refusal.words(self.lang);
        if is_standard(path) {
            return Failure::Refused(message);
        }
        Failure::Refused(format!("{}: {message}", path.display()))
    }
}

pub(super) fn is_standard(path: &Path) -> bool {
    path == Path::new(STANDARD_STREAM)
}

fn language(code: &str) -> Result<Lang, &'static str> {
    Lang::from_id(code).ok_or("choose en or es")
}
