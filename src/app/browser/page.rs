//! Small questions put to the browser.

use lockstep_common::Named;
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::token::Theme;
use lockstep_present::text::Lang;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Document, HtmlCanvasElement, Window, console};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn matches_media(query: &str) -> bool {
    matches!(window().match_media(query), Ok(Some(list)) if list.matches())
}

/// The first of the user's languages that we speak.
pub(crate) fn language() -> Lang {
    let spoken = |tag: JsValue| Lang::from_id(tag.as_string()?.get(..2)?);
    let tags = window().navigator().languages();
    tags.iter().find_map(spoken).unwrap_or_default()
}

pub(crate) fn theme() -> Theme {
    if matches_media("(prefers-color-scheme: dark)") {
        Theme::Dark
    } else {
        Theme::Light
    }
}

pub(crate) fn is_local_file() -> bool {
    let protocol = window().location().protocol();
    protocol.is_ok_and(|protocol| protocol == "file:")
}

/// For a failure that the user can do nothing about, and that leaves the page working.
pub(crate) fn log_error(result: Result<(), JsValue>) {
    if let Err(error) = result {
        console::error_1(&error);
    }
}

pub(crate) fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

/// Gives the canvas `size`, in its own pixels.
pub(crate) fn canvas_context(
    canvas: &HtmlCanvasElement,
    size: Point,
) -> Result<CanvasRenderingContext2d, JsValue> {
    let width = size.x.round() as u32;
    let height = size.y.round() as u32;

    // Setting even the same size would make the browser allocate the pixels again.
    if canvas.width() != width || canvas.height() != height {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Ok(canvas
        .get_context("2d")?
        .ok_or("no canvas")?
        .unchecked_into())
}
