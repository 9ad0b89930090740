//! The flags that the coflow commands share. Their values go to `Settings::set` as typed.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::{Context, Failure};
use crate::coflow::limits;
use crate::coflow::refusal::Refusal;
use crate::coflow::samples::Sample;
use crate::coflow::settings::{Given, Settings};
use crate::job::source::Source;
use crate::saved::coflow_link::TraceChoice;
use crate::saved::session::{Session, is_session};
use crate::text::Worded;

/// A flag's name, its value's placeholder, and its help.
type Flag = (&'static str, &'static str, &'static str);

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

#[derive(Args)]
pub(super) struct TraceArgument {
    /// A file, - for standard input, or sample:NAME (three-coflows, classroom, cluster or datacenter)
    #[arg(value_name = "TRACE")]
    pub path: PathBuf,
}

/// A trace, and what came with it if it was in a session file.
pub(super) struct Opened {
    pub source: Source,
    /// What the flags are applied to.
    pub settings: Settings,
    pub session: Option<Session>,
}

impl TraceArgument {
    pub(super) fn open(&self, context: Context) -> Result<Opened, Failure> {
        match self.source(context)? {
            Source::File(bytes) if is_session(&bytes) => {
                let mut session = Session::read(&bytes).map_err(|fault| context.refuse(fault))?;
                let state = session.state();
                let source = match state.trace {
                    TraceChoice::Sample(sample) => Source::Sample(sample),
                    TraceChoice::Text(text) => Source::File(text.into_bytes()),
                    TraceChoice::File(_) => Source::File(session.files.swap_remove(0).0),
                };
                Ok(Opened { source, settings: state.settings, session: Some(session) })
            }
            source => Ok(Opened { source, settings: Settings::default(), session: None }),
        }
    }

    fn source(&self, context: Context) -> Result<Source, Failure> {
        match self.path.to_str().and_then(|path| path.strip_prefix("sample:")) {
            Some(value) => {
                let sample = Given { name: "sample", value }.choice(Sample::ALL, Sample::id);
                sample.map(Source::Sample).map_err(|refusal| context.refuse(refusal))
            }
            None => context.read(&self.path, limits::TEXT_BYTES).map(Source::File),
        }
    }
}

/// A refusal with the name of the file that it is about.
pub(super) fn refuse_file(path: &Path, refusal: &Refusal, context: Context) -> Failure {
    let message = refusal.words(context.lang);
    Failure::Refused(if super::io::is_standard(path) { message } else { format!("{}: {message}", path.display()) })
}
