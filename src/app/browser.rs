//! Small questions put to the browser.

use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Document, Element, Event, HtmlInputElement, Window};

use crate::text::Lang;

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// The first of the user's languages that we speak.
pub(crate) fn language() -> Lang {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Lang::from_code(tag.as_string()?.get(..2)?)).unwrap_or_default()
}

pub(crate) fn is_local_file() -> bool {
    window().location().protocol().is_ok_and(|protocol| protocol == "file:")
}

/// None too where storage is blocked.
pub(crate) fn stored(key: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(key).ok()?
}

/// Does nothing where storage is blocked or full.
pub(crate) fn store(key: &str, text: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        let _ = storage.set_item(key, text);
    }
}

pub(crate) fn blob_of(parts: &[JsValue], media_type: &str) -> Result<Blob, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_u8_array_sequence_and_options(&parts.iter().collect::<js_sys::Array>(), &options)
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Whether a key press belongs to a text field or a dialog, and so is no shortcut.
pub(crate) fn is_typing(event: &Event) -> bool {
    let field = closest(event, "input").and_then(|input| input.dyn_into::<HtmlInputElement>().ok());
    field.is_some_and(|field| ["text", "search"].contains(&field.type_().as_str()))
        || closest(event, "textarea, dialog").is_some()
}
