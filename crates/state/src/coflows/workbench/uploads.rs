//! Files that reach a workbench, from the user or from storage.

use lockstep_coflow::read::circuits_file;
use lockstep_present::saved::coflow_link::{TraceChoice, Versus};
use lockstep_present::saved::saved_view::SavedView;

use super::Workbench;
use crate::coflows::files::{FileContent, HeldFile, Slot, Upload};
use crate::coflows::notice::CoflowNotice;

impl<File: FileContent> Workbench<File> {
    /// A dropped file is a trace, unless the link named it as circuits or its `opening` has their
    /// columns. Those include a trace's, so it would otherwise pass for one.
    pub fn slot_for_dropped(&self, name: &str, opening: &[u8]) -> Slot {
        let is_circuits =
            self.is_awaited(Slot::Circuits, name) || circuits_file::begins_like_one(opening);
        if is_circuits && !self.is_awaited(Slot::Trace, name) {
            Slot::Circuits
        } else {
            Slot::Trace
        }
    }

    fn is_awaited(&self, slot: Slot, name: &str) -> bool {
        self.awaited == Some((slot, name.to_owned()))
    }

    /// Returns the number to give to [`Workbench::finish_upload`].
    pub fn begin_upload(&mut self) -> usize {
        self.upload_number += 1;
        self.upload_number
    }

    pub fn finish_upload(&mut self, number: usize, slot: Slot, upload: Upload<File>) {
        if number != self.upload_number {
            return;
        }

        let name = upload.file.name.clone();
        let was_awaited = self.is_awaited(slot, &name);
        let state = &mut self.inputs.state;
        match slot {
            Slot::Circuits => state.versus = Some(Versus::File(name)),
            Slot::Trace => {
                state.text_name = Some(name.clone());
                state.trace = upload
                    .text_for_link()
                    .map_or(TraceChoice::File(name), TraceChoice::Text);
                state.file_id = Some(upload.file.id.clone());
                state.forget_circuits_file();
                if !was_awaited {
                    state.view = SavedView::default();
                }
            }
        }

        self.inputs.put_file(slot, upload.file);
        self.awaited = None;
        self.expected = None;
        self.run_again();
    }

    /// The name, and the id if there is one, of a file that the link names and storage may have.
    pub fn file_to_fetch(&self, slot: Slot) -> Option<(String, Option<String>)> {
        let id = match slot {
            Slot::Trace => self.inputs.state.file_id.clone(),
            Slot::Circuits => None,
        };
        Some((self.inputs.name_in(slot)?.to_owned(), id))
    }

    pub fn finish_fetch(&mut self, slot: Slot, name: String, found: Option<HeldFile<File>>) {
        // The user has given one meanwhile.
        if self.inputs.file(slot).is_some() {
            return;
        }
        if let Some(file) = found {
            return self.inputs.put_file(slot, file);
        }

        self.inputs.state.forget_circuits_file();
        if slot == Slot::Trace {
            self.inputs.state.trace = self.accepted.state.trace.clone();
        }
        self.notice = Some(CoflowNotice::FileNotHere(name.clone()));
        self.awaited = Some((slot, name));
    }
}
