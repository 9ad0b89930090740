//! The jobs that look at a file before it is scheduled.

use lockstep_coflow::explore::Column;
use lockstep_coflow::job::preview::Preview;
use lockstep_coflow::observer::Progress;
use lockstep_coflow::read::join::JoinedMatrices;
use lockstep_coflow::read::sweep_tables::JoinedTables;
use lockstep_coflow::reading::Reading;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::study::RunTable;
use lockstep_present::saved::coflow_link::{LONGEST_TEXT, TraceChoice};
use lockstep_present::saved::session::is_session;
use serde::{Deserialize, Serialize};

use super::job::Job;
use crate::file_id;

/// Makes one file, with an id, of those that the user gave together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TakeIn {
    /// One for each of the job's files.
    pub names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct TakenIn {
    pub id: String,
    /// If it is short enough to ride in a link, which would give back exactly the same trace.
    pub text_for_link: Option<String>,
    /// The one file, if there were several.
    pub joined: Option<Column<u8>>,
}

#[derive(Serialize, Deserialize)]
pub struct NotTakenIn {
    pub name: String,
    pub refusal: Refusal,
}

impl Job for TakeIn {
    type Output = Result<TakenIn, NotTakenIn>;

    fn perform(self, files: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Self::Output {
        if let [only] = &files[..] {
            return Ok(TakenIn::of(only));
        }

        let mut matrices = JoinedMatrices::default();
        for (name, bytes) in self.names.into_iter().zip(files) {
            let added = matrices.add(&name, &bytes);
            added.map_err(|refusal| NotTakenIn { name, refusal })?;
        }

        let table = matrices.into_table();
        let mut taken = TakenIn::of(&table);
        taken.joined = Some(Column(table));
        Ok(taken)
    }
}

impl TakenIn {
    fn of(bytes: &[u8]) -> Self {
        let suits_a_link = bytes.len() <= LONGEST_TEXT && !bytes.contains(&0) && !is_session(bytes);
        let text = suits_a_link.then(|| str::from_utf8(bytes).ok()).flatten();
        Self {
            id: file_id::of(bytes),
            text_for_link: text.map(String::from),
            joined: None,
        }
    }
}

/// Reads the user's own trace in one way. If it is a file, that is the job's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryReading {
    pub trace: TraceChoice,
    pub reading: Reading,
}

impl Job for TryReading {
    type Output = Preview;

    fn perform(self, mut files: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Preview {
        let bytes = match self.trace {
            TraceChoice::Text(text) => text.into_bytes(),
            _ => files.pop().unwrap_or_default(),
        };
        Preview::of(bytes, &self.reading)
    }
}

/// Reads the tables of a sweep as one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadTables {
    /// One for each of the job's files.
    pub names: Vec<String>,
}

impl Job for ReadTables {
    type Output = Result<RunTable, NotTakenIn>;

    fn perform(self, files: Vec<Vec<u8>>, _: &mut dyn FnMut(Progress)) -> Self::Output {
        let mut tables = JoinedTables::default();
        for (name, bytes) in self.names.iter().cloned().zip(files) {
            tables
                .add(&bytes)
                .map_err(|refusal| NotTakenIn { name, refusal })?;
        }
        let name = self.names.join(", ");
        tables
            .into_table()
            .map_err(|refusal| NotTakenIn { name, refusal })
    }
}
