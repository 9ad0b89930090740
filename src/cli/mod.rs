//! The `lockstep` command.

use std::process::ExitCode;

/// Runs the command named by the process's arguments.
pub fn run_command_line() -> ExitCode {
    ExitCode::SUCCESS
}
