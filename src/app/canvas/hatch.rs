//! The diagonal stripes that mark reconfiguration.

use std::cell::RefCell;
use std::collections::BTreeMap;

use lockstep_present::scene::geometry::point;
use lockstep_present::scene::mark::{HATCH_ALPHAS, HATCH_INK, HATCH_PITCH};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasPattern, CanvasRenderingContext2d, ImageData};

use crate::app::browser::{canvas_context, new_canvas};

/// With less, there would be no gap between stripes.
const LEAST_PITCH: f64 = 2.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Stripes {
    rgb: [u8; 3],
    /// In device pixels.
    pitch: u32,
}

thread_local! {
    static PATTERNS: RefCell<BTreeMap<Stripes, CanvasPattern>> = RefCell::default();
}

pub(super) fn pattern(
    context: &CanvasRenderingContext2d,
    rgb: [u8; 3],
    pixel_ratio: f64,
) -> Result<CanvasPattern, JsValue> {
    let pitch = (HATCH_PITCH * pixel_ratio).round().max(LEAST_PITCH) as u32;
    let stripes = Stripes { rgb, pitch };
    if let Some(pattern) = PATTERNS.with_borrow(|patterns| patterns.get(&stripes).cloned()) {
        return Ok(pattern);
    }

    let tile = new_canvas()?;
    // The image is a view of these bytes and no copy, so they have to outlive it.
    let pixels = stripes.tile_pixels();
    let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), pitch)?;
    canvas_context(&tile, point(pitch.into(), pitch.into()))?.put_image_data(&image, 0.0, 0.0)?;

    let pattern = context.create_pattern_with_html_canvas_element(&tile, "repeat")?;
    let pattern = pattern.ok_or("no pattern")?;
    PATTERNS.with_borrow_mut(|patterns| patterns.insert(stripes, pattern.clone()));
    Ok(pattern)
}

impl Stripes {
    /// RGBA, row by row, for a square that is one pitch wide.
    fn tile_pixels(self) -> Vec<u8> {
        let [ink_alpha, gap_alpha] = HATCH_ALPHAS;
        let ink_width = HATCH_INK * f64::from(self.pitch);

        let mut pixels = Vec::new();
        for row in 0..self.pitch {
            for column in 0..self.pitch {
                let is_ink = f64::from((row + column) % self.pitch) < ink_width;
                pixels.extend(self.rgb);
                pixels.push(if is_ink { ink_alpha } else { gap_alpha });
            }
        }
        pixels
    }
}
