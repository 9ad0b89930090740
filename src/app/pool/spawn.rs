//! Starts a worker. It is a classic worker made from a Blob, the only kind that also works from `file://`.

use std::cell::RefCell;

use js_sys::{Array, Promise, WebAssembly};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};
use web_sys::{Response, Url, Worker};

use crate::app::browser::{blob_of, document, window};
use crate::job::task::BUILD;

/// The first message brings the compiled module; the module's `main` then takes over `onmessage`.
const BOOTSTRAP: &str = "\nonmessage = (event) => wasm_bindgen.initSync({ module: event.data });";

thread_local! {
    /// Resolves to the script's address and the compiled module, which all workers share.
    static PARTS: RefCell<Option<Promise>> = const { RefCell::new(None) };
}

pub(super) async fn spawn() -> Result<Worker, JsValue> {
    let parts = PARTS.with_borrow_mut(|parts| parts.get_or_insert_with(|| future_to_promise(load())).clone());
    let parts = Array::from(&JsFuture::from(parts).await.inspect_err(|_| PARTS.set(None))?);
    let worker = Worker::new(&parts.get(0).as_string().unwrap_or_default())?;
    worker.post_message(&parts.get(1))?;
    Ok(worker)
}

async fn load() -> Result<JsValue, JsValue> {
    let requests = ["worker.js", "worker_bg.wasm"].map(|name| window().fetch_with_str(&address_of(name)));
    let responses = Array::from(&JsFuture::from(Promise::all(&Array::from_iter(requests))).await?);
    let (script, wasm) = (body(responses.get(0)).await?, body(responses.get(1)).await?);
    let module = JsFuture::from(WebAssembly::compile(&wasm)).await?;
    let address = Url::create_object_url_with_blob(&blob_of(&[script, BOOTSTRAP.into()], "text/javascript")?)?;
    Ok(Array::of2(&address.into(), &module).into())
}

/// `lockstep.html` carries each file in an element of its name.
fn address_of(name: &str) -> String {
    // Trunk gives these files no content hash, so the query keeps an old copy from being reused.
    document()
        .get_element_by_id(name)
        .and_then(|inlined| inlined.text_content())
        .unwrap_or_else(|| format!("{name}?build={BUILD}"))
}

async fn body(response: JsValue) -> Result<JsValue, JsValue> {
    let response: Response = response.unchecked_into();
    if response.ok() { JsFuture::from(response.array_buffer()?).await } else { Err(response.into()) }
}
