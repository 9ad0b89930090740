//! A file as the page holds it: a Blob, which goes to a worker without being copied.

use js_sys::{Array, Uint8Array};
use lockstep_state::coflows::FileContent;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, Worker};

/// Two are equal only if they are the same Blob.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BrowserFile(pub Blob);

impl FileContent for BrowserFile {
    fn from_bytes(bytes: &[u8]) -> Self {
        Self(blob_of(&[Uint8Array::from(bytes).into()], "").unwrap_throw())
    }
}

/// Each part is a string, a buffer or a view of one.
pub(crate) fn blob_of(parts: &[JsValue], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&Array::from_iter(parts), &options)
}

/// Where the page has no origin, as on a disk or in a sandbox, WebKit lets no worker read its
/// Blobs. There the worker is sent their bytes.
pub(super) fn post_with_files(worker: &Worker, parts: &Array) {
    let window = web_sys::window().unwrap_throw();
    let is_on_a_disk = window
        .location()
        .protocol()
        .is_ok_and(|protocol| protocol == "file:");
    let has_origin = !is_on_a_disk && window.origin() != "null";
    if has_origin {
        return worker.post_message(parts).unwrap_throw();
    }

    let worker = worker.clone();
    let parts = parts.to_vec();
    spawn_local(async move {
        let readable = Array::new();
        for part in parts {
            let bytes = match part.dyn_ref::<Blob>() {
                Some(blob) => JsFuture::from(blob.array_buffer()).await.ok(),
                None => None,
            };
            readable.push(&bytes.unwrap_or(part));
        }
        worker.post_message(&readable).unwrap_throw();
    });
}
