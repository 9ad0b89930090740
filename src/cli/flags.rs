//! The flags that the coflow commands share. Their values go to `Settings::set` as typed.

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::{Context, Failure};
use crate::coflow::settings::Settings;

/// A flag's name, its value's placeholder, and its help.
type Flag = (&'static str, &'static str, &'static str);

/// In the order that commands need them: one that takes a group takes all those before it.
const GROUPS: [(&str, &[Flag]); 4] = [
    (
        "Trace",
        &[("format", "NAME", "benchmark, sunflow, sincronia, coflowlib or table, if not what the content shows")],
    ),
    (
        "Workload",
        &[
            ("ports", "N", "Keep the flows among N random racks"),
            ("coflows", "M", "Keep M random coflows"),
            ("jitter", "SHARE", "Scale each size by up to this share either way, such as 0.05"),
            ("weights", "RULE", "file, one, or random (whole, 1 to 10)"),
            ("release", "RULE", "file or zero"),
            ("release-scale", "FACTOR", "Multiply every release time"),
            ("drop-local", "", "Drop flows from a rack to itself"),
            ("seed", "S", "The seed of all sampling and search"),
        ],
    ),
    (
        "Network and bounds",
        &[
            ("fabric", "KIND", "ocs (optical circuit switches) or eps (packet switches)"),
            ("rates", "LIST", "Each core's rate in MB/ms"),
            ("delta", "MS", "The reconfiguration delay"),
            ("lp-solver", "NAME", "auto, minilp or saddle"),
            ("gap", "SHARE", "How close saddle must bring the LP's two bounds"),
        ],
    ),
    (
        "Method",
        &[
            (
                "method",
                "NAME",
                "paper, paper-reserve, wspt-order, load-only, sunflow-s, bvn-s, sunflow or earliest-finish",
            ),
            ("order", "RULE", "Replace stage 1: lp, wspt, sebf, fifo or bssi"),
            ("assign", "RULE", "Replace stage 2: prefix or load-only"),
            ("dispatch", "RULE", "Replace stage 3: greedy, one-by-one, reserve, sunflow or bvn"),
            ("effort", "FACTOR", "Scale the search of earliest-finish; 0 is none"),
        ],
    ),
];

pub(super) type ReadingFlags = SettingFlags<1>;
pub(super) type ModelFlags = SettingFlags<3>;
pub(super) type AllFlags = SettingFlags<4>;

/// The flags of the first `COUNT` groups.
pub(super) struct SettingFlags<const COUNT: usize>(Vec<(&'static str, String)>);

impl<const COUNT: usize> SettingFlags<COUNT> {
    pub(super) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(given, _)| *given == name)
    }

    pub(super) fn applied_to(&self, mut settings: Settings, context: Context) -> Result<Settings, Failure> {
        self.0
            .iter()
            .try_for_each(|(name, value)| settings.set(name, value))
            .map_err(|refusal| context.refuse(refusal))?;
        settings.stages().map_err(|refusal| context.refuse(refusal))?;
        Ok(settings)
    }
}

impl<const COUNT: usize> Args for SettingFlags<COUNT> {
    fn augment_args(mut command: Command) -> Command {
        let defaults = Settings::default().all_pairs();
        for &(heading, flags) in GROUPS[..COUNT].iter().rev() {
            for &(name, placeholder, help) in flags {
                let flag = Arg::new(name).long(name).help_heading(heading).help(help).overrides_with(name);
                let default = defaults.iter().find(|(other, value)| *other == name && !value.is_empty());
                command = command.arg(match (placeholder, default) {
                    ("", _) => flag.num_args(0).default_missing_value("true").action(clap::ArgAction::Set),
                    (_, None) => flag.value_name(placeholder).allow_hyphen_values(true),
                    (_, Some((_, default))) => flag
                        .value_name(placeholder)
                        .allow_hyphen_values(true)
                        .help(format!("{help} [default: {default}]")),
                });
            }
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const COUNT: usize> FromArgMatches for SettingFlags<COUNT> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flags = GROUPS[..COUNT].iter().flat_map(|(_, flags)| *flags);
        Ok(Self(flags.filter_map(|&(name, ..)| Some((name, matches.get_one::<String>(name)?.clone()))).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
