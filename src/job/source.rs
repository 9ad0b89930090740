//! Where a coflow job's trace comes from, and what there is to say about it.

use serde::{Deserialize, Serialize};

use crate::coflow::choice::Format;
use crate::coflow::observer::{Observer, Progress};
use crate::coflow::refusal::Refusal;
use crate::coflow::samples::Sample;
use crate::coflow::settings::Settings;
use crate::coflow::shape::shape;
use crate::coflow::trace::{self, Note, Summary, Trace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    File(Vec<u8>),
    Sample(Sample),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Inspection {
    /// `None` for a sample.
    pub format: Option<Format>,
    /// Of the whole trace, before any shaping.
    pub summary: Summary,
    pub notes: Vec<Note>,
}

pub(crate) fn inspect(
    source: &Source,
    settings: &Settings,
    on_progress: &mut dyn FnMut(Progress),
) -> Result<Inspection, Refusal> {
    Ok(source.read(settings, &mut Observer::new(on_progress))?.1)
}

impl Source {
    pub(super) fn read(&self, settings: &Settings, observer: &mut Observer) -> Result<(Trace, Inspection), Refusal> {
        let (trace, format, notes) = match self {
            Source::Sample(sample) => (sample.trace()?, None, Vec::new()),
            Source::File(bytes) => {
                let (trace, format, notes) = trace::read(bytes, settings.format, observer)?;
                (trace, Some(format), notes)
            }
        };
        let inspection = Inspection { format, summary: trace.summary(), notes };
        Ok((trace, inspection))
    }

    pub(super) fn workload(
        &self,
        settings: &Settings,
        observer: &mut Observer,
    ) -> Result<(Trace, Inspection), Refusal> {
        settings.validate()?;
        let (mut trace, mut inspection) = self.read(settings, observer)?;
        shape(&mut trace, &settings.workload, &mut inspection.notes)?;
        Ok((trace, inspection))
    }
}
