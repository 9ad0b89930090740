//! Files that the user gives to a workbench.

use lockstep_coflow::read::{circuits_file, stage_files};
use lockstep_coflow::reading::Reading;
use lockstep_present::saved::coflow_link::{TraceChoice, Versus};
use lockstep_present::saved::saved_view::SavedView;

use super::Workbench;
use crate::coflows::files::{FileContent, HeldFile, Slot, Upload, WantedFile};
use crate::coflows::import::Import;
use crate::coflows::inputs::Inputs;
use crate::coflows::notice::CoflowNotice;
use crate::file_id;
use crate::jobs::{NotTakenIn, TakeIn, TakenIn, Update, WithFiles};

impl<File: FileContent> Workbench<File> {
    /// A dropped file is a trace, unless the link named it as circuits or its `opening` has their
    /// columns. Those include a trace's, so it would otherwise pass for one. An order or cores go where circuits do.
    pub fn slot_for_dropped(&self, name: &str, opening: &[u8]) -> Slot {
        let is_awaited = |slot| self.awaited_as(slot, name).is_some();
        let is_circuits = is_awaited(Slot::Circuits)
            || circuits_file::begins_like_one(opening)
            || stage_files::is_plainly_one(opening);
        if is_circuits && !is_awaited(Slot::Trace) {
            Slot::Circuits
        } else {
            Slot::Trace
        }
    }

    fn awaited_as(&self, slot: Slot, name: &str) -> Option<&WantedFile> {
        let awaited = self.awaited.as_ref();
        awaited.filter(|wanted| wanted.slot == slot && wanted.name == name)
    }

    /// Returns the number to give to [`Workbench::finish_upload`].
    pub fn begin_upload(&mut self) -> usize {
        self.upload_number += 1;
        self.upload_number
    }

    pub fn finish_upload(&mut self, number: usize, upload: Upload<File>) {
        if number == self.upload_number {
            self.incoming = Some(upload);
        }
    }

    pub fn intake_due(&self) -> Option<WithFiles<TakeIn, File>> {
        let (names, files) = self.incoming.clone()?.files.into_iter().unzip();
        let job = TakeIn { names };
        Some(WithFiles { job, files })
    }

    pub fn receive_intake(
        &mut self,
        job: &WithFiles<TakeIn, File>,
        update: Update<Result<TakenIn, NotTakenIn>>,
    ) {
        let outcome = match update {
            Update::Progress(_) => return,
            Update::Done(done) => done.map_err(|NotTakenIn { name, refusal }| {
                CoflowNotice::FileRefused { name, refusal }
            }),
            Update::Failed(failure) => Err(CoflowNotice::Failed(failure)),
        };

        let is_due = self.intake_due().as_ref() == Some(job);
        match (self.incoming.take_if(|_| is_due), outcome) {
            (Some(upload), Ok(taken)) => self.take(&upload, taken),
            (Some(_), Err(notice)) => self.notice = Some(notice),
            (None, _) => {}
        }
    }

    fn take(&mut self, upload: &Upload<File>, taken: TakenIn) {
        let name = upload.name();
        let asked_id = self
            .awaited_as(upload.slot, &name)
            .and_then(|wanted| wanted.id.as_ref());
        let is_another = asked_id.is_some_and(|asked| !file_id::answers(&taken.id, asked));

        let inputs = self.inputs_with(upload, taken);
        self.awaited = None;
        if upload.needs_a_look() {
            self.import = Some(Import::of(inputs));
        } else {
            self.start_on(inputs);
            self.notice = is_another.then_some(CoflowNotice::NotTheLinksFile(name));
        }
    }

    fn inputs_with(&self, upload: &Upload<File>, taken: TakenIn) -> Inputs<File> {
        let name = upload.name();
        let was_awaited = self.awaited_as(upload.slot, &name).is_some();
        // A file that comes again, mended, has the columns and units that it had.
        let comes_again = !upload.needs_a_look() && self.inputs.state.trace_name() == name;

        let mut inputs = self.inputs.clone();
        let state = &mut inputs.state;
        match upload.slot {
            Slot::Circuits => state.versus = Some(Versus::File(name.clone())),
            Slot::Trace => {
                let as_a_file = TraceChoice::File(name.clone());
                state.trace = taken.text_for_link.map_or(as_a_file, TraceChoice::Text);
                state.text_name = Some(name.clone());
                state.forget_circuits_file();
                if !was_awaited {
                    state.view = SavedView::default();
                }
                if !was_awaited && !comes_again {
                    state.settings.reading = Reading::default();
                }
            }
        }

        let content = match taken.joined {
            Some(table) => File::from_bytes(&table),
            None => upload.files[0].1.clone(),
        };
        let id = taken.id;
        inputs.put_file(upload.slot, HeldFile { name, id, content });
        inputs
    }

    pub(super) fn start_on(&mut self, inputs: Inputs<File>) {
        self.inputs = inputs;
        self.import = None;
        self.expected = None;
        self.run_again();
    }
}
