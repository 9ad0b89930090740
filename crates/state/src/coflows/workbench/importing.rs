//! The preview in which the user says how a workbench's trace is read.

use lockstep_coflow::job::preview::Preview;
use lockstep_present::saved::coflow_link::TraceChoice;

use super::Workbench;
use crate::coflows::files::FileContent;
use crate::coflows::import::Import;
use crate::coflows::notice::CoflowNotice;
use crate::jobs::{TryReading, Update, WithFiles};

impl<File: FileContent> Workbench<File> {
    pub fn import(&self) -> Option<&Import<File>> {
        self.import.as_ref()
    }

    pub fn edit_import(&mut self, edit: impl FnOnce(&mut Import<File>)) {
        if let Some(import) = &mut self.import {
            edit(import);
        }
    }

    /// A sample is not read from anything.
    pub fn has_own_trace(&self) -> bool {
        !matches!(self.inputs.state.trace, TraceChoice::Sample(_))
    }

    pub fn open_import(&mut self) {
        self.import = Some(Import::of(self.inputs.clone()));
    }

    pub fn close_import(&mut self) {
        self.import = None;
    }

    pub fn receive_preview(&mut self, job: &WithFiles<TryReading, File>, update: Update<Preview>) {
        let is_due = |import: &&mut Import<File>| import.due().as_ref() == Some(job);
        let Some(import) = self.import.as_mut().filter(is_due) else {
            return;
        };
        match update {
            Update::Progress(_) => {}
            Update::Done(preview) => import.show(preview),
            Update::Failed(failure) => {
                self.close_import();
                self.notice = Some(CoflowNotice::Failed(failure));
            }
        }
    }

    pub fn use_import(&mut self) {
        if let Some(import) = self.import.take_if(|import| import.can_be_used()) {
            self.start_on(import.into_inputs());
        }
    }
}
