//! What one way of reading makes of a whole file, beside its first rows.

use serde::{Deserialize, Serialize};

use super::source::{Inspection, Source};
use crate::choice::Format;
use crate::read::first_rows::{CELLS_SHOWN, FirstRows, PreviewRow};
use crate::reading::{Column, Reading, check_columns};
use crate::refusal::{Cause, Refusal};
use crate::trace::Note;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    /// The one that was asked for, or else the one that the content shows.
    pub format: Option<Format>,
    pub rows: Vec<PreviewRow>,
    /// What each column is taken for. Empty where the file is no table, and could not be one.
    pub columns: Vec<Column>,
    pub outcome: Result<Inspection, Refusal>,
}

impl Preview {
    /// `reading` may still lack some of the columns that are needed.
    pub fn of(bytes: Vec<u8>, reading: &Reading) -> Self {
        let (format, mut first) = FirstRows::read(&bytes, reading);
        let outcome = inspect(bytes, reading);

        // Any block of numbers resembles a matrix.
        let is_a_wrong_guess = |refusal: &Refusal| {
            reading.format.is_none() && matches!(refusal.cause, Cause::NotSquare { .. })
        };
        let format = format.filter(|_| !outcome.as_ref().is_err_and(is_a_wrong_guess));

        let is_in_doubt = match &outcome {
            Ok(inspection) => inspection.notes.contains(&Note::MatrixMayBeAList),
            Err(_) => reading.format.is_none(),
        };
        let may_be_a_table = (format == Some(Format::Table) || is_in_doubt)
            && (Column::NEEDED.len()..=CELLS_SHOWN).contains(&first.columns.len());
        if !may_be_a_table {
            first.columns.clear();
        }

        Self {
            format,
            rows: first.rows,
            columns: first.columns,
            outcome,
        }
    }
}

fn inspect(bytes: Vec<u8>, reading: &Reading) -> Result<Inspection, Refusal> {
    if let Some(columns) = &reading.columns {
        check_columns(columns)?;
    }
    let loaded = Source::File(bytes).load(reading, &mut |_| {})?;
    Ok(loaded.inspection)
}
