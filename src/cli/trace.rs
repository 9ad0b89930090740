//! The TRACE that the coflow commands take: a file, a session or a sample.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Context, Failure};
use crate::coflow::given::Given;
use crate::coflow::refusal::Refusal;
use crate::coflow::samples::Sample;
use crate::coflow::settings::Settings;
use crate::job::source::Source;
use crate::saved::coflow_link::TraceChoice;
use crate::saved::session::{self, Session, is_session};
use crate::text::Worded;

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
            None => context.read(&self.path, session::MOST_BYTES).map(Source::File),
        }
    }
}

/// A refusal with the name of the file that it is about.
pub(super) fn refuse_file(path: &Path, refusal: &Refusal, context: Context) -> Failure {
    let message = refusal.words(context.lang);
    Failure::Refused(if super::io::is_standard(path) { message } else { format!("{}: {message}", path.display()) })
}
