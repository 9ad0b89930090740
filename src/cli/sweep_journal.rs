//! Keeps a sweep's finished rows beside its output, so that one that is stopped can go on.
//!
//! The journal is the sweep's own table, under a line that says which sweep it is.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use lockstep_coflow::export::{TrialRow, read_trial_rows, write_trial_rows};
use lockstep_coflow::job::source::Source;
use lockstep_coflow::study::titles;
use lockstep_coflow::sweep::SweepPoint;
use lockstep_common::Named;
use lockstep_present::text::coflow::files;

use super::context::{Context, Failure};

const SUFFIX: &str = ".partial";
const FORMAT: u32 = 1;

/// By the index of each finished point, its rows.
pub(super) type Finished = BTreeMap<u32, Vec<TrialRow>>;

pub(super) struct Journal {
    pub path: PathBuf,
    first_line: String,
    context: Context,
}

impl Journal {
    pub(super) fn beside(
        output: &Path,
        source: &Source,
        points: &[SweepPoint],
        methods: &impl Debug,
        context: Context,
    ) -> Self {
        let mut hasher = DefaultHasher::new();
        match source {
            Source::File(bytes) => bytes.hash(&mut hasher),
            Source::Sample(sample) => sample.id().hash(&mut hasher),
        }
        for point in points {
            format!("{point:?}").hash(&mut hasher);
        }
        format!("{methods:?}").hash(&mut hasher);
        (env!("CARGO_PKG_VERSION"), titles()).hash(&mut hasher);

        let mut path = output.as_os_str().to_owned();
        path.push(SUFFIX);
        Self {
            path: path.into(),
            first_line: format!(
                "# lockstep sweep journal {FORMAT} {:016x}\n",
                hasher.finish()
            ),
            context,
        }
    }

    /// The points that have a row for each of the sweep's methods. None do if there is no journal.
    pub(super) fn read(&self, methods: usize) -> Result<Finished, Failure> {
        if !self.path.exists() {
            return Ok(Finished::new());
        }
        let bytes = self.context.read(&self.path, u32::MAX as usize)?;
        let Some(table) = bytes.strip_prefix(self.first_line.as_bytes()) else {
            let message = files::is_another_sweep(&self.path.to_string_lossy(), self.context.lang);
            return Err(Failure::Refused(message));
        };

        let mut finished = Finished::new();
        for row in read_trial_rows(table) {
            if let Some(Ok(point)) = row.first().map(|point| point.parse()) {
                finished.entry(point).or_default().push(row);
            }
        }
        finished.retain(|_, rows| rows.len() == methods);
        Ok(finished)
    }

    /// Makes it hold just these, which drops any row that was cut short.
    pub(super) fn start_with(&self, finished: &Finished) -> Result<(), Failure> {
        self.context.write(&self.path, |mut out| {
            out.write_all(self.first_line.as_bytes())?;
            write_trial_rows(&mut out, [titles()])?;
            write_trial_rows(out, finished.values().flatten())
        })
    }

    pub(super) fn add(&self, rows: &[TrialRow]) -> Result<(), Failure> {
        let file = File::options().append(true).open(&self.path);
        let added = file.and_then(|file| write_trial_rows(file, rows));
        added.map_err(|error| self.context.cannot_write(&self.path, &error))
    }

    pub(super) fn remove(self) {
        // The output is whole by now, so one that stays behind does no harm.
        let _ = fs::remove_file(self.path);
    }
}
