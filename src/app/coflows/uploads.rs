//! How files reach a workbench: from the user, or from the shelf when a link names them.

use js_sys::Uint8Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use super::Notice;
use super::shelf::{Held, Slot};
use super::workbench::Workbench;
use crate::app::prelude::*;
use crate::coflow::limits::Limits;
use crate::coflow::trace::circuits_file;
use crate::saved::coflow_link::{LONGEST_TEXT, TraceChoice, Versus};
use crate::saved::session;

impl Store<Workbench> {
    pub(super) fn on_file(&self, slot: Slot) -> Callback<File> {
        let store = self.clone();
        Callback::from(move |file| spawn_local(store.clone().take_file(slot, file)))
    }

    /// A dropped file is a trace, unless it is the circuits file that the link named.
    pub(super) fn on_drop(&self) -> Callback<File> {
        let store = self.clone();
        Callback::from(move |file: File| {
            let is_circuits = store.read(|bench| bench.awaited == Some((Slot::Circuits, file.name())));
            store.on_file(if is_circuits { Slot::Circuits } else { Slot::Trace }).emit(file);
        })
    }

    async fn take_file(self, slot: Slot, file: File) {
        self.update(|bench| bench.uploads += 1);
        let upload = self.read(|bench| bench.uploads);
        let most_bytes =
            if slot == Slot::Trace { session::MOST_BYTES } else { circuits_file::most_bytes(Limits::BROWSER) };
        let Ok(held) = Held::copy_of(&file, most_bytes).await else {
            return self.update(|bench| bench.notice = Some(Notice::Unreadable(file.name())));
        };
        let is_short = slot == Slot::Trace && held.content.size() <= LONGEST_TEXT as f64;
        let bytes = if is_short { JsFuture::from(held.content.array_buffer()).await.ok() } else { None };
        let text = bytes.and_then(|bytes| String::from_utf8(Uint8Array::new(&bytes).to_vec()).ok());
        let text = text.filter(|text| !text.contains('\0') && !session::is_session(text.as_bytes()));
        self.update(|bench| {
            if bench.uploads == upload {
                let state = &mut bench.inputs.state;
                match slot {
                    Slot::Trace => {
                        (state.trace, state.file_id) =
                            (text.map_or(TraceChoice::File(file.name()), TraceChoice::Text), Some(held.id.clone()));
                        if bench.awaited != Some((slot, file.name())) {
                            state.view = Default::default();
                        }
                    }
                    Slot::Circuits => state.versus = Some(Versus::File(file.name())),
                }
                // Someone's circuits belong to the trace that they were checked against.
                state.versus.take_if(|versus| slot == Slot::Trace && matches!(versus, Versus::File(_)));
                (bench.inputs.files[slot as usize], bench.notice, bench.is_halted) = (Some(held), None, false);
                (bench.awaited, bench.expected) = (None, None);
            }
        });
    }

    pub(super) async fn fetch_named_files(self) {
        for slot in [Slot::Circuits, Slot::Trace] {
            let Some(name) = self.read(|bench| bench.inputs.name_in(slot).cloned()) else { continue };
            let id = self.read(|bench| bench.inputs.state.file_id.clone()).filter(|_| slot == Slot::Trace);
            let held = slot.fetch(&name, id.as_deref()).await;
            self.update(|bench| match held {
                _ if bench.inputs.files[slot as usize].is_some() => {}
                Some(held) => bench.inputs.files[slot as usize] = Some(held),
                None => {
                    let state = &mut bench.inputs.state;
                    state.versus.take_if(|versus| matches!(versus, Versus::File(_)));
                    (bench.awaited, bench.notice) = (Some((slot, name.clone())), Some(Notice::FileNotHere(name)));
                    if slot == Slot::Trace {
                        state.trace = bench.accepted.state.trace.clone();
                    }
                }
            });
        }
    }
}
