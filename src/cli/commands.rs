//! The list of commands, and which module runs each.

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::context::{Context, Failure};
use super::{export, generate, grade, inspect, list, program, schedule, sort, sweep, verify};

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
pub(super) struct CommandLine {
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
    /// Run a program of your own on its simulated machine, and give its verdict
    Run(program::RunArguments),
    /// Find the smallest input on which a program fails, or prove that it sorts
    Check(program::CheckArguments),
    /// Mark students' submissions against a lesson, and print the gradebook as CSV
    Grade(grade::Arguments),
    /// Count the coflows, flows and ports of a trace
    Inspect(inspect::Arguments),
    /// Write a trace as the workload flags shape it, as a table at full precision
    Export(export::Arguments),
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
        shell: Shell,
    },
}

impl CommandLine {
    pub(super) fn run(self) -> Result<(), Failure> {
        let context = self.context;
        match self.command {
            Command::List => list::run(context),
            Command::Sort(arguments) => sort::run(arguments, context),
            Command::Run(arguments) => program::run(arguments, context),
            Command::Check(arguments) => program::check(arguments, context),
            Command::Grade(arguments) => grade::run(arguments, context),
            Command::Inspect(arguments) => inspect::run(arguments, context),
            Command::Export(arguments) => export::run(arguments, context),
            Command::Schedule(arguments) => schedule::run(arguments, context),
            Command::Verify(arguments) => verify::run(arguments, context),
            Command::Sweep(arguments) => sweep::run(arguments, context),
            Command::Generate(arguments) => generate::run(arguments, context),
            Command::Completions { shell } => print_completions(shell, context),
        }
    }
}

fn print_completions(shell: Shell, context: Context) -> Result<(), Failure> {
    // Into memory first, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "lockstep", &mut script);
    context.print(&String::from_utf8_lossy(&script))
}
