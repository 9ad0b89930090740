//! The TRACE that the coflow commands take: a file, a session or a sample.

use std::path::PathBuf;

use clap::Args;
use lockstep_coflow::job::source::Source;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::samples::Sample;
use lockstep_coflow::settings::Settings;
use lockstep_common::Named;
use lockstep_common::setting::{Domain, OneOf};
use lockstep_present::saved::coflow_link::TraceChoice;
use lockstep_present::saved::session::{self, Session, is_session};

use super::context::{Context, Failure, is_standard};

#[derive(Args)]
pub(super) struct TraceArgument {
    /// A file, - for standard input, or sample:NAME (three-coflows, classroom, cluster or
    /// datacenter)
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
        let source = self.source(context)?;
        if let Source::File(bytes) = &source
            && is_session(bytes)
        {
            let session = Session::read(bytes).map_err(|fault| context.refuse(fault))?;
            return Ok(Opened::of_session(session));
        }

        Ok(Opened {
            source,
            settings: Settings::default(),
            session: None,
        })
    }

    /// Without its folder. Standard input has none.
    pub(super) fn name(&self) -> String {
        let name = self.path.file_name().filter(|_| !is_standard(&self.path));
        name.unwrap_or_default().to_string_lossy().into()
    }

    fn source(&self, context: Context) -> Result<Source, Failure> {
        let path = self.path.to_str().unwrap_or_default();
        let Some(name) = path.strip_prefix("sample:") else {
            return Ok(Source::File(context.read(&self.path, session::MOST_BYTES)?));
        };

        match OneOf(Sample::ALL).read("sample", name) {
            Ok(sample) => Ok(Source::Sample(sample)),
            Err(bad_name) => Err(context.refuse(Refusal::from(bad_name))),
        }
    }
}

impl Opened {
    fn of_session(mut session: Session) -> Self {
        let state = session.state();
        let source = match state.trace {
            TraceChoice::Sample(sample) => Source::Sample(sample),
            TraceChoice::Text(text) => Source::File(text.into_bytes()),
            // Reading the session checked that the file is there.
            TraceChoice::File(_) => Source::File(session.files.swap_remove(0).0),
        };

        Self {
            source,
            settings: state.settings,
            session: Some(session),
        }
    }
}
