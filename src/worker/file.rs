//! A file as the page holds it: a Blob, which goes to a worker without being copied.

use js_sys::{Array, Uint8Array};
use lockstep_state::coflows::FileContent;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag};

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
