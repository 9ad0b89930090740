//! Where a job's trace comes from, and what there is to say about it.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::choice::Format;
use crate::observer::{Observer, Progress};
use crate::read;
use crate::reading::Reading;
use crate::refusal::Refusal;
use crate::samples::Sample;
use crate::settings::Settings;
use crate::shape::shape;
use crate::trace::{Note, Summary, Trace};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    File(Vec<u8>),
    Sample(Sample),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inspection {
    /// `None` for a sample.
    pub format: Option<Format>,
    /// Of the whole trace, before any shaping.
    pub summary: Summary,
    pub notes: Vec<Note>,
    /// Of the file as it was given, in hexadecimal. `None` for a sample.
    pub sha256: Option<String>,
}

/// A trace that has been read.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub trace: Trace,
    pub inspection: Inspection,
}

impl Source {
    fn sha256(&self) -> Option<String> {
        match self {
            Source::File(bytes) => Some(format!("{:x}", Sha256::digest(bytes))),
            Source::Sample(_) => None,
        }
    }

    /// Reads the whole trace, as `reading` says and otherwise as its content shows.
    pub fn load(
        &self,
        reading: &Reading,
        on_progress: &mut dyn FnMut(Progress),
    ) -> Result<Loaded, Refusal> {
        let (trace, format, notes) = match self {
            Source::Sample(sample) => (sample.trace()?, None, Vec::new()),
            Source::File(bytes) => {
                let observer = &mut Observer::new(on_progress);
                let (trace, format, notes) = read::trace(bytes, reading, observer)?;
                (trace, Some(format), notes)
            }
        };

        let inspection = Inspection {
            format,
            summary: trace.summary(),
            notes,
            sha256: self.sha256(),
        };
        Ok(Loaded { trace, inspection })
    }
}

impl Loaded {
    /// Samples and rescales the trace as the settings ask.
    pub fn shaped(mut self, settings: &Settings) -> Result<Loaded, Refusal> {
        settings.validate()?;
        shape(
            &mut self.trace,
            &settings.workload,
            &settings.network(),
            &mut self.inspection.notes,
        )?;
        Ok(self)
    }
}
