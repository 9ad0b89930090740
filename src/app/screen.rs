//! The state of the display that a canvas has to be painted again for.

use gloo_events::EventListener;

use super::browser::{document, window};
use super::prelude::*;
use crate::scene::geometry::Point;
use crate::scene::token::Theme;

/// Everything besides the scene that decides a canvas's pixels.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Screen {
    pub theme: Theme,
    pub pixel_ratio: f64,
    /// Text that was painted before its font arrived has to be painted again.
    font_loads: usize,
}

impl Screen {
    /// The CSS size at which a canvas for `size` maps one to one on the device's pixels.
    pub(crate) fn size_style(self, size: Point) -> String {
        let [width, height] = [size.x, size.y].map(|length| (length * self.pixel_ratio).round() / self.pixel_ratio);
        format!("width:{width}px;height:{height}px")
    }
}

#[hook]
pub(crate) fn use_screen() -> Screen {
    let font_loads = use_store(|| 0);
    use_effect_with(font_loads.clone(), |font_loads| {
        let count = font_loads.on(|loads, ()| *loads += 1);
        let listener = EventListener::new(&document().fonts(), "loadingdone", move |_| count.emit(()));
        move || drop(listener)
    });
    Screen { theme: use_shell().theme, pixel_ratio: use_pixel_ratio(), font_loads: font_loads.get() }
}

/// Device pixels to a CSS pixel. It changes with zoom, and when the window moves to another screen.
#[hook]
fn use_pixel_ratio() -> f64 {
    let (ratio, redraw) = (window().device_pixel_ratio(), use_force_update());
    use_effect_with(ratio, move |ratio| {
        let query = window().match_media(&format!("(resolution: {ratio}dppx)")).ok().flatten();
        let listener = query.map(|query| EventListener::new(&query, "change", move |_| redraw.force_update()));
        move || drop(listener)
    });
    ratio
}
