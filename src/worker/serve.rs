//! The worker's end: it performs each task that it is sent.

use js_sys::{Array, Date, Uint8Array};
use lockstep_coflow::observer::Progress;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, FileReaderSync, MessageEvent, console};

use super::member;
use super::message::{Message, scope, send};
use super::reply::decode;
use super::task::Task;

/// The page renders for each report, and may share a core with this worker.
const PROGRESS_EVERY_MS: f64 = 100.0;

/// Answers the page's tasks until it is terminated, or is sent a label in a crew.
pub fn run_worker() {
    // The trap that follows a panic reaches the page as the worker's error event.
    std::panic::set_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into())
    }));

    let on_message =
        Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| match event.data().as_f64() {
            Some(label) => member::join(label as usize, &event.ports()),
            None => answer(&event.data().into()).unwrap_throw(),
        });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    send(&Message::Ready).unwrap_throw();
}

/// `request` is a task, followed by its files.
fn answer(request: &Array) -> Result<(), JsValue> {
    let task: Task = decode(&request.get(0))?;
    let files = request.iter().skip(1).map(read).collect::<Result<_, _>>()?;

    let mut last_report = None;
    let mut on_progress = |progress: Progress| {
        // A new stage is always reported, because the page times some of them.
        let now = Date::now();
        let is_due = last_report
            .is_none_or(|(stage, at)| stage != progress.stage || now > at + PROGRESS_EVERY_MS);
        if is_due {
            last_report = Some((progress.stage, now));
            send(&Message::Progress(progress)).unwrap_throw();
        }
    };

    send(&Message::Reply(task.perform(files, &mut on_progress)?))
}

fn read(file: JsValue) -> Result<Vec<u8>, JsValue> {
    let buffer = match file.dyn_into::<Blob>() {
        Ok(blob) => FileReaderSync::new()?.read_as_array_buffer(&blob)?.into(),
        Err(buffer) => buffer,
    };
    Ok(Uint8Array::new(&buffer).to_vec())
}
