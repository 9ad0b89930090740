//! Events that belong to the whole page, and not to one element.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, File};
use yew::prelude::*;

use crate::app::browser::{files_in, is_typing, window};

/// Listens on the window, ahead of any control, with the handler of the latest render.
#[hook]
pub(crate) fn use_window_event<F: Fn(&Event) + 'static>(name: &'static str, handle: F) {
    let latest = use_mut_ref(|| None::<Rc<F>>);
    latest.replace(Some(Rc::new(handle)));

    use_effect_with(name, move |&name| {
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let listener = EventListener::new_with_options(&window(), name, options, move |event| {
            // Out of the cell first, since the handler may cause the render that replaces it.
            let handle = latest.borrow().clone();
            if let Some(handle) = handle {
                handle(event);
            }
        });
        move || drop(listener)
    });
}

/// Shortcuts. `handle` returns whether the key was one of its own. None fires while the user types.
#[hook]
pub(crate) fn use_keys<F: Fn(&KeyboardEvent) -> bool + 'static>(handle: F) {
    use_window_event("keydown", move |event| {
        // Autofill sends a "keydown" that is no keyboard event.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else {
            return;
        };

        let is_the_browsers = key.ctrl_key() || key.meta_key() || key.alt_key();
        if !is_the_browsers && !is_typing(event) && handle(key) {
            event.prevent_default();
        }
    });
}

/// Takes files that are dropped anywhere on the page.
#[hook]
pub(crate) fn use_dropped_files(on_files: Callback<Vec<File>>) {
    // Otherwise the browser opens the file itself.
    use_window_event("dragover", Event::prevent_default);

    use_window_event("drop", move |event| {
        let dropped = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(files) = dropped.and_then(|dropped| files_in(dropped.files())) {
            event.prevent_default();
            on_files.emit(files);
        }
    });
}

/// Takes text that is pasted anywhere but in a field or a dialog.
#[hook]
pub(crate) fn use_pasted_text(on_text: Callback<String>) {
    use_window_event("paste", move |event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = pasted.and_then(|pasted| pasted.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| !text.trim().is_empty() && !is_typing(event)) {
            event.prevent_default();
            on_text.emit(text);
        }
    });
}
