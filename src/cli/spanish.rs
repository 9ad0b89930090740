//! Help and usage errors in Spanish, for which clap has no words of its own.

use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, Error, ErrorKind};
use clap::{Arg, Command};
use lockstep_coflow::settings::Setting as CoflowSetting;
use lockstep_common::Named;
use lockstep_present::text::Lang;
use lockstep_present::text::command_line::{self as words, help_in_spanish};
use lockstep_sorting::settings::Setting as SortSetting;

use super::context::EXIT_REFUSED;
use super::{coflow_flags, sort_flags};

pub(super) fn translated(mut command: Command) -> Command {
    // Building adds --help, --version and the global flags, which need translating too.
    command.build();
    translate_command(command)
}

fn translate_command(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let about = help_in_spanish(&name, "").unwrap_or_default();
    let examples = command.get_after_help().map(ToString::to_string);
    let examples = examples.unwrap_or_default();

    command
        .about(about)
        .after_help(examples.replace("Examples", words::EXAMPLES))
        .help_template(words::HELP_TEMPLATE)
        .subcommand_help_heading(words::COMMANDS)
        .mut_args(|argument| translate_argument(&name, argument))
        .mut_subcommands(translate_command)
}

fn translate_argument(command: &str, argument: Arg) -> Arg {
    let help = help_of(command, &argument).unwrap_or_default();
    argument
        .help(help)
        .long_help(None::<&str>)
        // clap would introduce these two in English.
        .hide_default_value(true)
        .hide_possible_values(true)
        .help_heading(words::OPTIONS)
}

fn help_of(command: &str, argument: &Arg) -> Option<String> {
    let id = argument.get_id().as_str();
    let Some(help) = help_in_spanish(command, id) else {
        return help_of_setting(command, id);
    };

    match argument.get_default_values() {
        [default] if argument.get_action().takes_values() => Some(words::with_default(
            help,
            &default.to_string_lossy(),
            Lang::Es,
        )),
        _ => Some(help.to_owned()),
    }
}

fn help_of_setting(command: &str, id: &str) -> Option<String> {
    match command {
        "sort" | "run" => {
            SortSetting::from_id(id).map(|setting| sort_flags::help(setting, Lang::Es))
        }
        _ => CoflowSetting::from_id(id).map(|setting| coflow_flags::help(setting, Lang::Es)),
    }
}

/// Prints the help that was asked for, or what is wrong with the arguments.
pub(super) fn report(error: &Error) -> ExitCode {
    let problem = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => return print_help(error),
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => words::UNKNOWN,
        ErrorKind::MissingRequiredArgument | ErrorKind::MissingSubcommand => words::MISSING,
        ErrorKind::ArgumentConflict => words::CONFLICT,
        _ => words::INVALID,
    };

    let at_fault = [
        ContextKind::InvalidSubcommand,
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
    ];
    let quoted: Vec<_> = at_fault
        .into_iter()
        .filter_map(|kind| error.get(kind))
        .map(ToString::to_string)
        .collect();

    let message = words::usage_error(problem, &quoted);
    let _ = writeln!(std::io::stderr(), "lockstep: {message}");
    ExitCode::from(EXIT_REFUSED)
}

fn print_help(help: &Error) -> ExitCode {
    let help = help
        .to_string()
        .replace("[OPTIONS]", "[OPCIONES]")
        .replace("<COMMAND>", "<ORDEN>");
    let _ = write!(std::io::stdout(), "{help}");
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::commands::CommandLine;

    #[test]
    fn every_command_and_flag_has_spanish_help() {
        let root = CommandLine::command();
        for command in root.get_subcommands().chain([&root]) {
            let name = command.get_name();
            assert!(help_in_spanish(name, "").is_some(), "{name}");

            for argument in command.get_arguments() {
                let id = argument.get_id();
                assert!(help_of(name, argument).is_some(), "{name} {id}");
            }
        }
    }
}
