//! A flag for each sorting setting that decides the input. The others go through `--set`.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use lockstep_common::Named;
use lockstep_present::text::Lang;
use lockstep_present::text::command_line::with_default;
use lockstep_present::text::sorting::settings as words;
use lockstep_sorting::settings::{Setting, Settings};

/// The flags that were given, each with its text.
pub(super) struct InputFlags(pub Vec<(Setting, String)>);

pub(super) fn help(setting: Setting, lang: Lang) -> String {
    let help = words::help(setting, lang);
    match setting {
        Setting::Seed => with_default(&help, &Settings::default().text(setting), lang),
        _ => help,
    }
}

fn flag(setting: Setting) -> Arg {
    let name = setting.id();
    let flag = Arg::new(name)
        .value_name(placeholder(setting))
        .help(help(setting, Lang::En))
        // Keys may be negative, and any other negative number then gets our message.
        .allow_hyphen_values(setting != Setting::Preset);

    match setting {
        Setting::N => flag.short('n'),
        Setting::P => flag.short('p'),
        Setting::Keys => flag
            .long(name)
            .conflicts_with_all([Setting::Preset.id(), Setting::N.id()]),
        _ => flag.long(name),
    }
}

fn placeholder(setting: Setting) -> &'static str {
    match setting {
        Setting::Preset => "NAME",
        Setting::N => "N",
        Setting::P => "P",
        Setting::Keys => "KEYS",
        Setting::Seed => "SEED",
        _ => "VALUE",
    }
}

impl Args for InputFlags {
    fn augment_args(command: Command) -> Command {
        command.args(Setting::INPUT.map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for InputFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Setting::INPUT.into_iter().filter_map(|setting| {
            let text = matches.get_one::<String>(setting.id())?;
            Some((setting, text.clone()))
        });
        Ok(Self(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
