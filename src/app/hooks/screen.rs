//! The state of the display that a canvas has to be painted again for.

use gloo_events::EventListener;
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::token::Theme;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::FontFaceSetLoadStatus;
use yew::prelude::*;

use super::store::use_store;
use crate::app::browser::{document, window};
use crate::app::shell::use_shell;

/// Everything besides the scene that decides a canvas's pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    pub theme: Theme,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// Text that was painted before its font arrived has to be painted again.
    font_loads: usize,
}

impl Screen {
    /// The CSS size at which a canvas for `size` maps one to one on the device's pixels.
    pub(crate) fn size_style(self, size: Point) -> String {
        let snapped = |length: f64| (length * self.pixel_ratio).round() / self.pixel_ratio;
        format!("width:{}px;height:{}px", snapped(size.x), snapped(size.y))
    }
}

#[hook]
pub(crate) fn use_screen() -> Screen {
    Screen {
        theme: use_shell().theme,
        pixel_ratio: use_pixel_ratio(),
        font_loads: use_font_loads(),
    }
}

#[hook]
fn use_font_loads() -> usize {
    let loads = use_store(|| 0);

    let count = loads.action(|loads| *loads += 1);
    use_effect_with((), move |()| {
        let fonts = document().fonts();
        // WebKit never sends the event.
        if let Ok(ready) = fonts.ready()
            && fonts.status() == FontFaceSetLoadStatus::Loading
        {
            let count = count.clone();
            spawn_local(async move {
                if JsFuture::from(ready).await.is_ok() {
                    count.emit(());
                }
            });
        }
        let listener = EventListener::new(&fonts, "loadingdone", move |_| count.emit(()));
        move || drop(listener)
    });
    loads.get()
}

/// It changes with zoom, and when the window moves to another screen.
#[hook]
fn use_pixel_ratio() -> f64 {
    let ratio = window().device_pixel_ratio();
    let redraw = use_force_update();

    // There is no event for it, but a query for the present ratio stops matching.
    use_effect_with(ratio, move |ratio| {
        let query = window().match_media(&format!("(resolution: {ratio}dppx)"));
        let listen = |query| EventListener::new(&query, "change", move |_| redraw.force_update());
        let listener = query.ok().flatten().map(Into::into).map(listen);
        move || drop(listener)
    });
    ratio
}
