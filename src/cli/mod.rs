//! The `lockstep` command.

mod fallback;
mod flags;
mod generate;
mod inspect;
mod io;
mod json;
mod list;
mod progress;
mod schedule;
mod sort;
mod spanish;
mod sweep;
mod trace;
mod verify;

use std::io::Write;
use std::process::ExitCode;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::text::{Lang, Worded};

/// Step through parallel sorting algorithms and schedule coflows on optical cores.
#[derive(Parser)]
#[command(
    name = "lockstep",
    version,
    after_help = "Examples:
  lockstep sort bitonic-hypercube --keys \"10 20 5 9\"
  lockstep schedule sample:cluster --method earliest-finish
  lockstep completions bash > ~/.local/share/bash-completion/completions/lockstep"
)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

#[derive(Subcommand)]
enum Command {
    /// Name every sorting algorithm, with its machine, options and limits
    List,
    /// Run a sorting algorithm on its simulated machine, and tell every step
    Sort(sort::Arguments),
    /// Count the coflows, flows and ports of a trace
    Inspect(inspect::Arguments),
    /// Schedule a trace on optical cores, verify the schedule and report its figures
    Schedule(schedule::Arguments),
    /// Check a circuits file against a trace, and score it if it is legal
    Verify(verify::Arguments),
    /// Compare methods over settings and seeds, as a tidy CSV table
    Sweep(sweep::Arguments),
    /// Write a seeded trace like a MapReduce cluster's, in the benchmark format
    Generate(generate::Arguments),
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// The flags that every command takes.
#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "Output")]
struct Context {
    /// Print the result as JSON
    #[arg(long, global = true)]
    json: bool,
    /// The language of results and messages
    #[arg(long, global = true, value_name = "en|es", default_value = "en", value_parser = language)]
    lang: Lang,
    /// Print the time that each stage took on standard error
    #[arg(long, global = true)]
    timings: bool,
}

fn language(code: &str) -> Result<Lang, &'static str> {
    Lang::from_code(code).ok_or("choose en or es")
}

/// Why a command did not succeed.
enum Failure {
    /// Exit 1. The command has printed them.
    Violations,
    /// Exit 2, with this message.
    Refused(String),
}

impl Context {
    fn refuse(&self, refusal: impl Worded) -> Failure {
        Failure::Refused(refusal.words(self.lang))
    }
}

fn parse() -> Result<CommandLine, ExitCode> {
    let words: Vec<_> = std::env::args_os().collect();
    if !words.windows(2).any(|pair| pair[0] == "--lang" && pair[1] == "es" || pair[1] == "--lang=es") {
        return Ok(CommandLine::parse_from(words));
    }
    let matches = spanish::translated(CommandLine::command()).try_get_matches_from(words);
    matches.and_then(|matches| CommandLine::from_arg_matches(&matches)).map_err(|error| spanish::report(&error))
}

/// Runs the command named by the process's arguments.
pub fn run_command_line() -> ExitCode {
    let CommandLine { command, context } = match parse() {
        Ok(command_line) => command_line,
        Err(exit_code) => return exit_code,
    };
    let result = match command {
        Command::List => list::run(context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut CommandLine::command(), "lockstep", &mut script);
            context.print(&String::from_utf8_lossy(&script))
        }
        Command::Sort(arguments) => sort::run(arguments, context),
        Command::Inspect(arguments) => inspect::run(arguments, context),
        Command::Schedule(arguments) => schedule::run(arguments, context),
        Command::Verify(arguments) => verify::run(arguments, context),
        Command::Sweep(arguments) => sweep::run(arguments, context),
        Command::Generate(arguments) => generate::run(arguments, context),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Violations) => ExitCode::from(1),
        Err(Failure::Refused(message)) => {
            // If standard error is closed too, the exit code is all that can be said.
            let _ = writeln!(std::io::stderr(), "lockstep: {message}");
            ExitCode::from(2)
        }
    }
}
