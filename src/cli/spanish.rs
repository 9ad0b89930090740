//! Help and usage errors in Spanish, for which clap has no words of its own.

use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, Command};

use crate::text::command_line::{self as words, help_in_spanish};

pub(super) fn translated(mut command: Command) -> Command {
    command.build();
    translate(command)
}

fn translate(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = help_in_spanish(&name, "").unwrap_or_default();
    let argument = |argument: Arg| {
        let help = help_in_spanish(&name, argument.get_id().as_str()).unwrap_or_default();
        let english = argument.get_help().map(ToString::to_string).unwrap_or_default();
        let written = english.split_once("[default: ").map(|(_, value)| value.trim_end_matches(']').to_owned());
        let default = written
            .filter(|value| !value.contains(' '))
            .or(argument.get_default_values().first().map(|value| value.to_string_lossy().into()));
        let help = words::with_default(help, default.filter(|_| argument.get_action().takes_values()));
        argument
            .help(help)
            .long_help(None::<&str>)
            .hide_default_value(true)
            .hide_possible_values(true)
            .help_heading(words::OPTIONS)
    };
    let examples =
        command.get_after_help().map(|text| text.to_string().replace("Examples", words::EXAMPLES)).unwrap_or_default();
    let command = command
        .about(about)
        .after_help(examples)
        .help_template(words::HELP_TEMPLATE)
        .subcommand_help_heading(words::COMMANDS);
    command.mut_args(argument).mut_subcommands(translate)
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub(super) fn report(error: &Error) -> ExitCode {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        let _ = write!(
            std::io::stdout(),
            "{}",
            error.to_string().replace("[OPTIONS]", "[OPCIONES]").replace("<COMMAND>", "<ORDEN>")
        );
        return ExitCode::SUCCESS;
    }
    let quoted =
        [ContextKind::InvalidSubcommand, ContextKind::InvalidArg, ContextKind::InvalidValue, ContextKind::PriorArg];
    let quoted: Vec<_> = quoted.into_iter().filter_map(|kind| error.get(kind)).map(ToString::to_string).collect();
    let problem = match error.kind() {
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => words::UNKNOWN,
        ErrorKind::MissingRequiredArgument | ErrorKind::MissingSubcommand => words::MISSING,
        ErrorKind::ArgumentConflict => words::CONFLICT,
        _ => words::INVALID,
    };
    let _ = writeln!(std::io::stderr(), "lockstep: {}", words::usage_error(problem, &quoted));
    ExitCode::from(2)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_flag_has_spanish_help() {
        let root = super::super::CommandLine::command();
        for command in root.get_subcommands().chain([&root]) {
            for id in command.get_arguments().map(|argument| argument.get_id().as_str()).chain([""]) {
                assert!(help_in_spanish(command.get_name(), id).is_some(), "{} {id}", command.get_name());
            }
        }
    }
}
