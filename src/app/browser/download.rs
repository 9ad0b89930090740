//! Saves a file or a picture to the user's disk.

use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use lockstep_present::scene::archive::{NamedFile, zipped};
use lockstep_present::scene::print::Printed;
use lockstep_present::scene::token::Palette;
use lockstep_present::scene::{Scene, svg};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement,
    ImageData, Url,
};

use super::page::{canvas_context, document, log_error, new_canvas};
use crate::worker::blob_of;

/// A PNG has this many pixels for each of the scene's, which is enough for print.
const PNG_SCALE: f64 = 3.0;
/// Nothing says when a download has begun, so its address is kept for this long.
const ADDRESS_LIFETIME_MS: u32 = 60_000;

pub(crate) fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();

    let revoke = move || log_error(Url::revoke_object_url(&address));
    Timeout::new(ADDRESS_LIFETIME_MS, revoke).forget();
    Ok(())
}

pub(crate) fn save_text(name: &str, text: &str, media_type: &str) -> Result<(), JsValue> {
    save(name, &blob_of(&[text.into()], media_type)?)
}

pub(crate) fn save_bytes(name: &str, bytes: &[u8], media_type: &str) -> Result<(), JsValue> {
    save(
        name,
        &blob_of(&[Uint8Array::from(bytes).into()], media_type)?,
    )
}

/// Here and below, `name` has no extension.
pub(crate) fn save_zip(name: &str, files: &[NamedFile]) -> Result<(), JsValue> {
    let archive = zipped(files).map_err(|error| error.to_string())?;
    save_bytes(&format!("{name}.zip"), &archive, "application/zip")
}

pub(crate) fn save_svg(name: &str, scene: &Scene, palette: Palette) -> Result<(), JsValue> {
    save(&format!("{name}.svg"), &svg_file(name, scene, palette)?)
}

pub(crate) async fn save_png(name: &str, scene: &Scene, palette: Palette) -> Result<(), JsValue> {
    let (canvas, _) = painted(scene, PNG_SCALE, palette).await?;
    let name = format!("{name}.png");
    let on_encoded = Closure::once_into_js(move |png: Blob| log_error(save(&name, &png)));
    canvas.to_blob(on_encoded.unchecked_ref())
}

/// A canvas cannot say how large its picture is on paper, so this one is encoded here.
pub(crate) async fn save_printed_png(
    name: &str,
    printed: &Printed,
    palette: Palette,
) -> Result<(), JsValue> {
    let pixels = image_of(&printed.scene, printed.png_scale(), palette).await?;
    let file = Printed::png(&pixels.data(), pixels.width()).ok_or("no pixels")?;
    save_bytes(&format!("{name}.png"), &file, "image/png")
}

/// RGBA, with a pixel for each of the scene's.
pub(crate) async fn pixels_of(scene: &Scene, palette: Palette) -> Result<Vec<u8>, JsValue> {
    Ok(image_of(scene, 1.0, palette).await?.data().0)
}

async fn image_of(scene: &Scene, scale: f64, palette: Palette) -> Result<ImageData, JsValue> {
    let (canvas, context) = painted(scene, scale, palette).await?;
    context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into())
}

/// The browser paints the SVG, so that all the formats look the same.
async fn painted(
    scene: &Scene,
    scale: f64,
    palette: Palette,
) -> Result<(HtmlCanvasElement, CanvasRenderingContext2d), JsValue> {
    let address = Url::create_object_url_with_blob(&svg_file("", scene, palette)?)?;
    let image = HtmlImageElement::new()?;
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;

    let size = scene.size * scale;
    let canvas = new_canvas()?;
    let context = canvas_context(&canvas, size)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.x, size.y)?;
    Url::revoke_object_url(&address)?;
    Ok((canvas, context))
}

fn svg_file(title: &str, scene: &Scene, palette: Palette) -> Result<Blob, JsValue> {
    blob_of(
        &[svg::for_file(scene, title, palette).into()],
        "image/svg+xml",
    )
}
