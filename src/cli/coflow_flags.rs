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

const PAPER_SETTING: &str = "paper_setting";

pub(super) type ReadingFlags = CoflowFlags<{ Scope::Reading as u8 }>;
pub(super) type NetworkFlags = CoflowFlags<{ Scope::Network as u8 }>;
pub(super) type AllFlags = CoflowFlags<{ Scope::Method as u8 }>;

/// The flags that were given, of those up to a [`Scope`]. A constant parameter cannot be an enum,
/// so it is the scope's number.
pub(super) struct CoflowFlags<const SCOPE: u8> {
    given: Vec<(Setting, String)>,
    starts_from_the_paper: bool,
}

impl<const SCOPE: u8> CoflowFlags<SCOPE> {
    const SHAPES_A_WORKLOAD: bool = SCOPE >= Scope::Workload as u8;

    fn offered() -> impl Iterator<Item = Setting> {
        let all = Setting::ALL.iter().copied();
        all.filter(|setting| setting.scope() as u8 <= SCOPE)
    }

    pub(super) fn has(&self, setting: Setting) -> bool {
        self.given.iter().any(|(given, _)| *given == setting)
    }

    pub(super) fn applied_to(
        &self,
        mut settings: Settings,
        context: Context,
    ) -> Result<Settings, Failure> {
        let refuse = |refusal| context.refuse(refusal);
        if self.starts_from_the_paper {
            settings.workload = settings.workload.as_in_the_paper();
        }
        for (setting, text) in &self.given {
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

fn paper_flag() -> Arg {
    let help = "Start from the paper's workload: 10 ports, 100 coflows, 5% jitter, random weights, \
        releases at zero";
    Arg::new(PAPER_SETTING)
        .long("paper-setting")
        .help_heading(scope_heading(Scope::Workload))
        .help(help)
        .action(ArgAction::SetTrue)
}

impl<const SCOPE: u8> Args for CoflowFlags<SCOPE> {
    fn augment_args(command: Command) -> Command {
        // The help starts with the method, which is changed most often.
        let mut settings: Vec<_> = Self::offered().collect();
        settings.sort_by_key(|setting| Reverse(setting.scope()));
        command
            .args(settings.into_iter().map(flag))
            .args(Self::SHAPES_A_WORKLOAD.then(paper_flag))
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
        Ok(Self {
            given: given.collect(),
            starts_from_the_paper: Self::SHAPES_A_WORKLOAD && matches.get_flag(PAPER_SETTING),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
