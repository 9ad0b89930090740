//! A flag for each row of the table of coflow settings.

use std::cmp::Reverse;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use lockstep_coflow::settings::{Scope, Setting, Settings};
use lockstep_common::Named;
use lockstep_common::setting::Kind;
use lockstep_present::text::Lang;
use lockstep_present::text::coflow::settings as words;
use lockstep_present::text::command_line::{scope_heading, with_default};

use super::context::{Context, Failure};

pub(super) type ReadingFlags = CoflowFlags<{ Scope::Reading as u8 }>;
pub(super) type NetworkFlags = CoflowFlags<{ Scope::Network as u8 }>;
pub(super) type AllFlags = CoflowFlags<{ Scope::Method as u8 }>;

/// The flags that were given, of those up to a [`Scope`]. A constant parameter cannot be an enum,
/// so it is the scope's number.
pub(super) struct CoflowFlags<const SCOPE: u8>(Vec<(Setting, String)>);

impl<const SCOPE: u8> CoflowFlags<SCOPE> {
    fn offered() -> impl Iterator<Item = Setting> {
        let all = Setting::ALL.iter().copied();
        all.filter(|setting| setting.scope() as u8 <= SCOPE)
    }

    pub(super) fn has(&self, setting: Setting) -> bool {
        self.0.iter().any(|(given, _)| *given == setting)
    }

    pub(super) fn applied_to(
        &self,
        mut settings: Settings,
        context: Context,
    ) -> Result<Settings, Failure> {
        let refuse = |refusal| context.refuse(refusal);
        for (setting, text) in &self.0 {
            settings.set(*setting, text).map_err(refuse)?;
        }
        settings.stages().map_err(refuse)?;
        Ok(settings)
    }
}

/// With its default, if it has one to show.
pub(super) fn help(setting: Setting, lang: Lang) -> String {
    let help = words::help(setting, lang);
    let default = Settings::default().text(setting);
    if default.is_empty() || setting.kind() == Kind::Switch {
        return help;
    }
    with_default(&help, &default, lang)
}

fn flag(setting: Setting) -> Arg {
    let name = setting.id();
    let flag = Arg::new(name)
        .long(name)
        .help_heading(scope_heading(setting.scope()))
        .help(help(setting, Lang::En))
        // A flag may be repeated, and the last one counts.
        .overrides_with(name);

    if setting.kind() == Kind::Switch {
        let switch = flag.action(ArgAction::Set).num_args(0);
        return switch.default_missing_value("true");
    }
    // A negative number then gets our message, which gives the range.
    flag.value_name(words::placeholder(setting))
        .allow_hyphen_values(true)
}

impl<const SCOPE: u8> Args for CoflowFlags<SCOPE> {
    fn augment_args(command: Command) -> Command {
        // The help starts with the method, which is changed most often.
        let mut settings: Vec<_> = Self::offered().collect();
        settings.sort_by_key(|setting| Reverse(setting.scope()));
        command.args(settings.into_iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const SCOPE: u8> FromArgMatches for CoflowFlags<SCOPE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let given = Self::offered().filter_map(|setting| {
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
