//! Where in the page an event happened, and what came with it.

use js_sys::Uint8Array;
use lockstep_present::scene::geometry::{Point, point};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Element, Event, File, FileList, HtmlInputElement, MouseEvent};

/// The event's target, or its nearest ancestor, that matches `selector`.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

/// Whether a key press belongs to a text field or a dialog, and so is no shortcut.
pub(crate) fn is_typing(event: &Event) -> bool {
    let input = closest(event, "input").map(JsCast::unchecked_into::<HtmlInputElement>);
    let takes_text = input.is_some_and(|input| ["text", "search"].contains(&&*input.type_()));
    takes_text || closest(event, "textarea, dialog").is_some()
}

/// In CSS pixels from the element's top left corner.
pub(crate) fn pointer_in(element: Option<Element>, event: &MouseEvent) -> Point {
    let in_window = point(event.client_x().into(), event.client_y().into());
    let Some(element) = element else {
        return in_window;
    };

    let bounds = element.get_bounding_client_rect();
    in_window - point(bounds.x(), bounds.y())
}

/// None if there are none.
pub(crate) fn files_in(list: Option<FileList>) -> Option<Vec<File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|index| list.get(index)).collect()
}

pub(crate) async fn start_of(file: &File, length: f64) -> Result<Uint8Array, JsValue> {
    let start = file.slice_with_f64_and_f64(0.0, length)?;
    Ok(Uint8Array::new(
        &JsFuture::from(start.array_buffer()).await?,
    ))
}
