//! Saves text or a picture to the user's disk.

use gloo_timers::callback::Timeout;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url};

use super::browser::{blob_of, document};
use super::prelude::*;
use crate::scene::{Scene, svg};

/// A PNG has this many pixels for each of the scene's, which is enough for print.
const PNG_SCALE: f64 = 3.0;

pub(crate) fn save(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let (address, anchor) = (Url::create_object_url_with_blob(blob)?, document().create_element("a")?);
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&address);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&address))).forget();
    Ok(())
}

async fn save_picture(scene: Scene, name: String, is_png: bool) -> Result<(), JsValue> {
    let file = blob_of(&[svg::for_file(&scene, &name).into()], "image/svg+xml")?;
    if !is_png {
        return save(&format!("{name}.svg"), &file);
    }
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(&file)?);
    image.set_src(&address);
    JsFuture::from(image.decode()).await?;
    let (canvas, size): (HtmlCanvasElement, _) =
        (document().create_element("canvas")?.unchecked_into(), scene.size * PNG_SCALE);
    canvas.set_width(size.x as u32);
    canvas.set_height(size.y as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, size.x, size.y)?;
    Url::revoke_object_url(&address)?;
    canvas.to_blob(Closure::once_into_js(move |png: Blob| drop(save(&format!("{name}.png"), &png))).unchecked_ref())
}

/// The two buttons that save whatever `draw` makes.
pub(crate) fn picture_buttons(name: String, draw: impl Fn() -> Scene + 'static, lang: Lang) -> Html {
    let draw = Rc::new(draw);
    let button = |(label, text, is_png): (Phrase, &str, bool)| {
        let (draw, name) = (draw.clone(), name.clone());
        let onclick = move |_| {
            let saving = save_picture(draw(), name.clone(), is_png);
            spawn_local(async { saving.await.unwrap_or_else(|error| web_sys::console::error_1(&error)) });
        };
        html! {
            <button class="quiet small" title={label.of(lang)} aria-label={label.of(lang)} {onclick}>{ text }</button>
        }
    };
    html! {
        <span class="saves">
            { for [(common::SAVE_SVG, "SVG", false), (common::SAVE_PNG, "PNG", true)].map(button) }
        </span>
    }
}
