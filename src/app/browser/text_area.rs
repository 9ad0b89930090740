//! Reads and changes a text area as typing does, so that the browser's own undo knows of it.

use std::ops::Range;

use lockstep_state::writing::typing::Replacement;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::page::document;

pub(crate) fn selection(area: &HtmlTextAreaElement) -> Range<usize> {
    let place = |read: Result<Option<u32>, JsValue>| read.ok().flatten().unwrap_or(0) as usize;
    place(area.selection_start())..place(area.selection_end())
}

pub(crate) fn select(area: &HtmlTextAreaElement, units: &Range<usize>) -> Result<(), JsValue> {
    area.set_selection_range(units.start as u32, units.end as u32)
}

/// In place of the selection, in the area that has the focus.
pub(crate) fn insert(text: &str) -> Result<(), JsValue> {
    let command = if text.is_empty() {
        "delete"
    } else {
        "insertText"
    };
    let document: HtmlDocument = document().unchecked_into();
    document.exec_command_with_show_ui_and_value(command, false, text)?;
    Ok(())
}

pub(crate) fn replace(
    area: &HtmlTextAreaElement,
    replacement: &Replacement,
) -> Result<(), JsValue> {
    select(area, &replacement.of)?;
    insert(&replacement.text)?;
    select(area, &replacement.selection)
}
