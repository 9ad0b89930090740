//! The two buttons that save a picture.

use std::rc::Rc;

use lockstep_present::scene::Scene;
use wasm_bindgen_futures::spawn_local;

use super::browser::download::{save_png, save_svg};
use super::browser::log_error;
use super::prelude::*;

/// `name` is the file's, without its extension. Nothing is drawn until a button is pressed.
pub(crate) fn picture_buttons(name: &str, draw: impl Fn() -> Scene + 'static, lang: Lang) -> Html {
    let name: Rc<str> = name.into();
    let draw = Rc::new(draw);

    let on_svg = {
        let name = name.clone();
        let draw = draw.clone();
        Callback::from(move |_| log_error(save_svg(&name, &draw())))
    };
    let on_png = Callback::from(move |_| {
        let name = name.clone();
        let scene = draw();
        spawn_local(async move { log_error(save_png(&name, &scene).await) });
    });

    html! {
        <span class="saves">
            { button("SVG", common::SAVE_SVG.of(lang), on_svg) }
            { button("PNG", common::SAVE_PNG.of(lang), on_png) }
        </span>
    }
}

fn button(text: &str, label: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="quiet small" title={label} aria-label={label} {onclick}>{ text }</button>
    }
}
