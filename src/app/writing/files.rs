//! Programs in files, and drafts in local storage.

use lockstep_present::saved::drafts::{DRAFTS_KEY, Drafts, file_name};
use lockstep_present::saved::write_link::LARGEST_FILE_BYTES;
use lockstep_state::writing::Writer;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::app::browser::{address, download, local_storage, log_error, start_of};
use crate::app::hooks::Store;

pub(super) fn stored_drafts() -> Drafts {
    Drafts::read(&local_storage::get(DRAFTS_KEY).unwrap_or_default())
}

/// Storage is read afresh, since another tab may have drafts of its own.
pub(super) fn change_drafts(change: impl FnOnce(&mut Drafts)) {
    let mut drafts = stored_drafts();
    change(&mut drafts);
    local_storage::set(DRAFTS_KEY, &drafts.stored());
}

/// As a new entry in the history, so that Back returns to the program that it replaces.
pub(super) fn open(store: &Store<Writer>, file: File) {
    let store = store.clone();
    spawn_local(async move {
        let bytes = start_of(&file, LARGEST_FILE_BYTES as f64).await;
        let bytes = bytes.ok().map(|bytes| bytes.to_vec());
        if let Some(link) = store.update(|writer| writer.take_file(file.name(), bytes.as_deref())) {
            address::go_to(&link.fragment());
        }
    });
}

pub(super) fn save(text: &str) {
    log_error(download::save_text(
        &file_name(text),
        text,
        "application/octet-stream",
    ));
}
