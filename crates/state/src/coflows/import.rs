//! A trace under preview, while the user says how it is read.

use lockstep_coflow::choice::Format;
use lockstep_coflow::job::preview::Preview;
use lockstep_coflow::reading::{Column, Reading};
use lockstep_coflow::settings::Setting;
use lockstep_coflow::trace::Note;

use super::files::{FileContent, Slot};
use super::inputs::Inputs;
use crate::jobs::{TryReading, WithFiles};
use crate::shared::Shared;

#[derive(Clone)]
pub struct Import<File> {
    /// What the workbench takes if the user agrees.
    inputs: Inputs<File>,
    /// The latest, which stays on screen until the next has come, and the reading that it is of.
    tried: Option<(Reading, Shared<Preview>)>,
}

impl<File: FileContent> Import<File> {
    pub(super) fn of(inputs: Inputs<File>) -> Self {
        Self {
            inputs,
            tried: None,
        }
    }

    pub fn name(&self) -> &str {
        self.inputs.state.trace_name()
    }

    fn reading(&self) -> &Reading {
        &self.inputs.state.settings.reading
    }

    /// Of a setting for reading. Empty where the file decides.
    pub fn text(&self, setting: Setting) -> String {
        self.inputs.state.settings.text(setting)
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.tried.as_ref().map(|(_, preview)| &**preview)
    }

    /// Whether the preview is for the choices as they stand.
    pub fn is_current(&self) -> bool {
        let tried = self.tried.as_ref();
        tried.is_some_and(|(reading, _)| reading == self.reading())
    }

    pub fn due(&self) -> Option<WithFiles<TryReading, File>> {
        if self.is_current() {
            return None;
        }
        Some(WithFiles {
            job: TryReading {
                trace: self.inputs.state.trace.clone(),
                reading: self.reading().clone(),
            },
            files: self.inputs.contents(&[Slot::Trace])?,
        })
    }

    pub(super) fn show(&mut self, preview: Preview) {
        self.tried = Some((self.reading().clone(), Shared::new(preview)));
    }

    /// What each column is, by its place. Empty where columns cannot be named.
    pub fn columns(&self) -> &[Column] {
        let found = self.preview().map_or(&[][..], |preview| &preview.columns);
        let stated = self.reading().columns.as_deref();
        stated
            .filter(|stated| stated.len() == found.len())
            .unwrap_or(found)
    }

    /// The needed columns that are still to be named.
    pub fn missing_columns(&self) -> Vec<Column> {
        let columns = self.columns();
        let is_missing = |needed: &Column| !columns.is_empty() && !columns.contains(needed);
        Column::NEEDED.into_iter().filter(is_missing).collect()
    }

    /// Any other column that was this is no longer used.
    pub fn name_column(&mut self, place: usize, column: Column) {
        let rename = |(index, &old): (usize, &Column)| match index == place {
            true => column,
            false if old == column => Column::Skipped,
            false => old,
        };
        let columns = self.columns().iter().enumerate().map(rename).collect();

        let reading = &mut self.inputs.state.settings.reading;
        reading.columns = Some(columns);
        reading.format.take_if(|format| *format != Format::Table);
        // A grouping would overrule the column.
        reading.group.take_if(|_| column == Column::Coflow);
    }

    /// From a menu, whose every item is valid.
    pub fn choose(&mut self, setting: Setting, text: &str) {
        let settings = &mut self.inputs.state.settings;
        if settings.set(setting, text).is_err() || setting != Setting::Format {
            return;
        }

        let reading = &mut settings.reading;
        let format = reading.format;
        reading.columns.take_if(|_| format != Some(Format::Table));
        let has_own_coflows = format.is_some_and(|format| !format.lists_flows());
        reading.group.take_if(|_| has_own_coflows);
    }

    pub fn can_be_used(&self) -> bool {
        self.is_current() && self.preview().is_some_and(|seen| seen.outcome.is_ok())
    }

    /// A square that the user let pass as a matrix is not asked about again.
    pub(super) fn into_inputs(mut self) -> Inputs<File> {
        let inspection = self.preview().and_then(|seen| seen.outcome.as_ref().ok());
        if inspection.is_some_and(|found| found.notes.contains(&Note::MatrixMayBeAList)) {
            self.inputs.state.settings.reading.format = Some(Format::Matrix);
        }
        self.inputs
    }
}
