//! What the address and the browser's storage keep of a workbench, and the files that come back.

use lockstep_common::Named;
use lockstep_present::saved::coflow_link::CoflowLink;

use super::{BenchStatus, Workbench};
use crate::coflows::files::{FileContent, HeldFile, Shelf, Slot, WantedFile};
use crate::coflows::notice::CoflowNotice;

impl<File: FileContent> Workbench<File> {
    /// For the next visit. Settings that were cancelled stay in it, as they do in the controls; a
    /// file does not until it has proved sound.
    pub fn state_to_keep(&self) -> &CoflowLink {
        if self.status() == BenchStatus::Halted && !self.has_new_input() {
            &self.inputs.state
        } else {
            &self.accepted.state
        }
    }

    /// For the address while the user's own input has yet to be scheduled, so that a reload takes
    /// it up again.
    pub fn state_on_trial(&self) -> Option<&CoflowLink> {
        let has_own_input = self.has_own_trace() || self.has_new_file(Slot::Circuits);
        (has_own_input && self.has_new_input()).then_some(&self.inputs.state)
    }

    fn has_new_input(&self) -> bool {
        self.has_new_trace() || self.has_new_file(Slot::Circuits)
    }

    pub fn files_to_keep(&self) -> Vec<(Shelf, Slot, HeldFile<File>)> {
        let mut files = Vec::new();
        for &slot in Slot::ALL {
            let sound = self.accepted.file_in_use(slot);
            let on_trial = self
                .inputs
                .file_in_use(slot)
                .filter(|&new| Some(new) != sound);
            files.extend(sound.map(|file| (Shelf::Sound, slot, file.clone())));
            files.extend(on_trial.map(|file| (Shelf::OnTrial, slot, file.clone())));
        }
        files
    }

    /// With None, the user has taken note.
    pub fn set_unkept(&mut self, file: Option<HeldFile<File>>) {
        self.unkept = file;
    }

    /// It stands beside any other notice, for as long as the file is in use.
    pub fn storage_notice(&self) -> Option<CoflowNotice> {
        let file = self.unkept.as_ref()?;
        let is_in_use = |&slot| self.inputs.file_in_use(slot) == Some(file);
        let notice = CoflowNotice::NotKept(file.name.clone());
        Slot::ALL.iter().any(is_in_use).then_some(notice)
    }

    /// A file that the link names and storage may have.
    pub fn file_to_fetch(&self, slot: Slot) -> Option<WantedFile> {
        let id = match slot {
            Slot::Trace => self.inputs.state.file_id.clone(),
            Slot::Circuits => self.inputs.state.circuits_id.clone(),
        };
        let name = self.inputs.name_in(slot)?.to_owned();
        Some(WantedFile { slot, name, id })
    }

    pub fn finish_fetch(&mut self, wanted: WantedFile, found: Option<HeldFile<File>>) {
        // The user has given one meanwhile.
        if self.inputs.file(wanted.slot).is_some() {
            return;
        }
        if let Some(file) = found {
            return self.inputs.put_file(wanted.slot, file);
        }

        self.inputs.state.forget_circuits_file();
        if wanted.slot == Slot::Trace {
            self.inputs.state.trace = self.accepted.state.trace.clone();
        }
        self.notice = Some(CoflowNotice::FileNotHere(wanted.name.clone()));
        self.awaited = Some(wanted);
    }
}
