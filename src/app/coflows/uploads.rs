//! How files reach a workbench: from the user, or from storage when a link names them.

use js_sys::Uint8Array;
use lockstep_present::saved::coflow_link::LONGEST_TEXT;
use lockstep_state::coflows::{CoflowNotice, HeldFile, Slot, Upload, Workbench, file_id};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

use crate::app::browser::file_storage;
use crate::app::hooks::Store;
use crate::worker::{BrowserFile, blob_of};

pub(super) type Bench = Workbench<BrowserFile>;

/// Enough of a file for its header, after any comments.
const OPENING_BYTES: f64 = 65_536.0;

/// With no `slot`, the file goes where its name and its opening say.
pub(super) fn upload(store: &Store<Bench>, slot: Option<Slot>, file: File) {
    let store = store.clone();
    let number = store.update_quietly(Bench::begin_upload);

    spawn_local(async move {
        let slot = match slot {
            Some(slot) => slot,
            None => slot_for(&store, &file).await,
        };
        let copy = copy_of(&file, slot.most_bytes()).await;
        store.update(|bench| match copy {
            Ok(upload) => bench.finish_upload(number, slot, upload),
            Err(_) => bench.set_notice(Some(CoflowNotice::Unreadable(file.name()))),
        });
    });
}

/// A file that cannot be read is told of when it is copied.
async fn slot_for(store: &Store<Bench>, file: &File) -> Slot {
    let opening = start_of(file, OPENING_BYTES).await;
    let opening = opening.map(|bytes| bytes.to_vec()).unwrap_or_default();
    store.read(|bench| bench.slot_for_dropped(&file.name(), &opening))
}

async fn start_of(file: &File, length: f64) -> Result<Uint8Array, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, length)?;
    Ok(Uint8Array::new(
        &JsFuture::from(start.array_buffer()).await?,
    ))
}

/// The file on disk may change or go. One that is too large is cut a byte past the limit, which is
/// enough for it to be refused.
async fn copy_of(file: &File, most_bytes: usize) -> Result<Upload<BrowserFile>, JsValue> {
    let bytes = start_of(file, most_bytes as f64 + 1.0).await?;
    let length = bytes.length() as usize;

    Ok(Upload {
        short_content: (length <= LONGEST_TEXT).then(|| bytes.to_vec()),
        file: HeldFile {
            name: file.name(),
            id: file_id(length, |part| {
                bytes.subarray(part.start as u32, part.end as u32).to_vec()
            }),
            content: BrowserFile(blob_of(&[bytes.into()], "")?),
        },
    })
}

pub(super) async fn fetch_named_files(store: Store<Bench>) {
    // The trace comes last, so that if both are missing it is the one that is asked for.
    for slot in [Slot::Circuits, Slot::Trace] {
        if let Some((name, id)) = store.read(|bench| bench.file_to_fetch(slot)) {
            let found = file_storage::find(slot, &name, id.as_deref()).await;
            store.update(|bench| bench.finish_fetch(slot, name, found));
        }
    }
}
