//! The worker's side: each message is a task followed by its files.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, FileReaderSync, MessageEvent};

use super::browser::blob_of;
use crate::job::schedule::Progress;
use crate::job::task::{Answer, BUILD, Reply, Task};

/// The page renders for each report, and may share a core with this worker.
const PROGRESS_EVERY_MS: f64 = 100.0;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Answers the page's tasks until it is terminated.
pub fn run_worker() {
    // The trap that follows a panic reaches the page as the worker's error event.
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| answer(&event.data().into()).unwrap_throw());
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&BUILD.into()).unwrap_throw();
}

fn answer(message: &Array) -> Result<(), JsValue> {
    let task: Task =
        postcard::from_bytes(&Uint8Array::new(&message.get(0)).to_vec()).map_err(|error| error.to_string())?;
    let read = |file: JsValue| {
        Ok(Uint8Array::new(&FileReaderSync::new()?.read_as_array_buffer(file.unchecked_ref())?.into()).to_vec())
    };
    let files = message.iter().skip(1).map(read).collect::<Result<_, JsValue>>()?;
    let mut reported = None;
    let mut report = |progress: Progress| {
        let now = js_sys::Date::now();
        if reported.is_none_or(|(stage, at)| stage != progress.stage || now > at + PROGRESS_EVERY_MS) {
            reported = Some((progress.stage, now));
            send(Reply::Progress(progress)).unwrap_throw();
        }
    };
    send(Reply::Done(task.perform(files, &mut report)))
}

/// Progress is one buffer. An answer is an array: itself, and then its columns.
fn send(mut reply: Reply) -> Result<(), JsValue> {
    let buffers = Array::new();
    match &mut reply {
        Reply::Progress(_) => return scope().post_message(&encoded(&reply)?),
        // As a Blob it can be saved without ever entering the page's memory.
        Reply::Done(Answer::File(file)) => {
            return scope().post_message(&blob_of(&[buffer_of(file)], "application/octet-stream")?.into());
        }
        Reply::Done(answer) => answer
            .columns()
            .into_iter()
            .for_each(|column| column.drain(&mut |bytes| _ = buffers.push(&buffer_of(bytes)))),
    }
    buffers.unshift(&encoded(&reply)?);
    scope().post_message_with_transfer(&buffers, &buffers)
}

fn encoded(reply: &Reply) -> Result<JsValue, JsValue> {
    Ok(buffer_of(&postcard::to_stdvec(reply).map_err(|error| error.to_string())?))
}

fn buffer_of(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).buffer().into()
}
