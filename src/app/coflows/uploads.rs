//! How files reach a workbench, from the user or from storage, and how they are kept.

use lockstep_state::coflows::{CoflowNotice, HeldFile, Shelf, Slot, Upload, Workbench};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::app::browser::{file_storage, start_of};
use crate::app::hooks::Store;
use crate::worker::{BrowserFile, blob_of};

pub(super) type Bench = Workbench<BrowserFile>;

/// Enough of a file for its header, after any comments.
const OPENING_BYTES: f64 = 65_536.0;

/// With no `slot`, a file goes where its name and its opening say. Several can only be a trace.
pub(super) fn upload(store: &Store<Bench>, slot: Option<Slot>, files: Vec<File>) {
    let store = store.clone();
    let number = store.update_quietly(Bench::begin_upload);

    spawn_local(async move {
        let slot = match (slot, &files[..]) {
            (Some(slot), [_]) => slot,
            (None, [only]) => slot_for(&store, only).await,
            _ => Slot::Trace,
        };
        let copies = copies_of(&files, slot).await;
        store.update(|bench| match copies {
            Ok(upload) => bench.finish_upload(number, upload),
            Err(notice) => bench.set_notice(Some(notice)),
        });
    });
}

/// A file that cannot be read is told of when it is copied.
pub(super) async fn opening_of(file: &File) -> Vec<u8> {
    let opening = start_of(file, OPENING_BYTES).await;
    opening.map(|bytes| bytes.to_vec()).unwrap_or_default()
}

async fn slot_for(store: &Store<Bench>, file: &File) -> Slot {
    let opening = opening_of(file).await;
    store.read(|bench| bench.slot_for_dropped(&file.name(), &opening))
}

/// A file on disk may change or go. One that is too large is cut a byte past the limit, which is
/// enough for it to be refused.
pub(super) async fn copies_of(
    files: &[File],
    slot: Slot,
) -> Result<Upload<BrowserFile>, CoflowNotice> {
    let mut copies = Vec::new();
    for file in files {
        let bytes = start_of(file, slot.most_bytes() as f64 + 1.0).await;
        let blob = bytes.and_then(|bytes| blob_of(&[bytes.into()], ""));
        let blob = blob.map_err(|_| CoflowNotice::Unreadable(file.name()))?;
        copies.push((file.name(), BrowserFile(blob)));
    }
    Ok(Upload {
        slot,
        files: copies,
        is_pasted: false,
    })
}

pub(super) async fn fetch_named_files(store: Store<Bench>) {
    // The trace comes last, so that if both are missing it is the one that is asked for.
    for slot in [Slot::Circuits, Slot::Trace] {
        if let Some(wanted) = store.read(|bench| bench.file_to_fetch(slot)) {
            let found = file_storage::find(&wanted).await;
            store.update(|bench| bench.finish_fetch(wanted, found));
        }
    }
}

pub(super) async fn keep_files(
    store: Store<Bench>,
    files: Vec<(Shelf, Slot, HeldFile<BrowserFile>)>,
) {
    for (shelf, slot, file) in files {
        if file_storage::keep(shelf, slot, &file).await.is_err() {
            store.update(|bench| bench.set_unkept(Some(file)));
        }
    }
}
