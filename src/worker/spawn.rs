//! Starts a worker from what the page has already loaded, so that it downloads and compiles
//! nothing.
//!
//! It is a classic worker made from a Blob, the only kind that also works from `file://`.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Url, Worker};

use super::file::blob_of;

/// The id of the element in which `static/start.js` leaves wasm-bindgen's script.
const BINDINGS: &str = "bindings";

/// The first message brings the compiled module, whose `start` then takes over `onmessage`.
const BOOTSTRAP: &str = "\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });";

thread_local! {
    static SCRIPT_ADDRESS: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// As the browser reports them. It may count a core twice, or hide some.
pub(crate) fn cores() -> usize {
    let navigator = web_sys::window().unwrap_throw().navigator();
    (navigator.hardware_concurrency() as usize).max(1)
}

pub(super) fn spawn() -> Result<Worker, JsValue> {
    let worker = Worker::new(&script_address()?)?;
    worker.post_message(&wasm_bindgen::module())?;
    Ok(worker)
}

fn script_address() -> Result<String, JsValue> {
    if let Some(address) = SCRIPT_ADDRESS.with_borrow(Clone::clone) {
        return Ok(address);
    }

    let bindings = bindings().ok_or("the page has no bindings")?;
    let script = blob_of(&[bindings.into(), BOOTSTRAP.into()], "text/javascript")?;
    let address = Url::create_object_url_with_blob(&script)?;
    SCRIPT_ADDRESS.set(Some(address.clone()));
    Ok(address)
}

fn bindings() -> Option<String> {
    let document = web_sys::window()?.document()?;
    document.get_element_by_id(BINDINGS)?.text_content()
}
