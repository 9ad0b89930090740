//! The `lockstep` command.

mod chart_flags;
mod coflow_flags;
mod commands;
mod context;
mod export;
mod figure_flags;
mod fonts;
mod generate;
mod grade;
mod inspect;
mod io;
mod json;
mod list;
mod outside;
mod paths;
mod program;
mod progress;
mod raster;
mod report;
mod run_flags;
mod run_report;
mod schedule;
mod sort;
mod sort_flags;
mod spanish;
mod stage_flags;
mod sweep;
mod sweep_journal;
mod terminal;
mod trace;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use commands::CommandLine;
use context::{EXIT_REFUSED, EXIT_VIOLATIONS, Failure};

/// Runs the command named by the process's arguments.
pub fn run_command_line() -> ExitCode {
    let command_line = match parse() {
        Ok(command_line) => command_line,
        Err(exit_code) => return exit_code,
    };

    match command_line.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Violations) => ExitCode::from(EXIT_VIOLATIONS),
        Err(Failure::Refused(message)) => {
            terminal::tell(&message);
            ExitCode::from(EXIT_REFUSED)
        }
    }
}

fn parse() -> Result<CommandLine, ExitCode> {
    let words: Vec<_> = std::env::args_os().collect();
    if !asks_for_spanish(&words) {
        return Ok(CommandLine::parse_from(words));
    }

    spanish::translated(CommandLine::command())
        .try_get_matches_from(words)
        .and_then(|matches| CommandLine::from_arg_matches(&matches))
        .map_err(|error| spanish::report(&error))
}

/// Help and usage errors come out of parsing, so their language has to be known before it.
fn asks_for_spanish(words: &[OsString]) -> bool {
    words
        .windows(2)
        .any(|pair| (pair[0] == "--lang" && pair[1] == "es") || pair[1] == "--lang=es")
}
