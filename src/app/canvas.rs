//! Paints a scene on a canvas, for figures that are drawn again on every frame of a drag.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasPattern, CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::browser::document;
use crate::scene::Scene;
use crate::scene::geometry::{Point, Rect};
use crate::scene::mark::{Anchor, HATCH_INK, HATCH_PITCH, Mark, Shape, Text};
use crate::scene::svg::{MONO_FONT, UI_FONT};
use crate::scene::token::{Theme, Token};

thread_local! {
    /// By colour and by pitch in device pixels.
    static HATCHES: RefCell<BTreeMap<([u8; 3], u32), CanvasPattern>> = RefCell::default();
}

fn context_of(canvas: &HtmlCanvasElement, size: Point) -> Result<Context, JsValue> {
    let (width, height) = (size.x.round() as u32, size.y.round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    Ok(canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into())
}

pub(crate) fn paint(canvas: &HtmlCanvasElement, scene: &Scene, theme: Theme, ratio: f64) -> Result<(), JsValue> {
    let context = context_of(canvas, scene.size * ratio)?;
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    let mut painter = Painter { context, theme, ratio, offset: Point::default(), fill: None };
    for item in scene.in_paint_order() {
        painter.offset = item.at;
        painter.context.set_global_alpha(item.opacity);
        item.marks.iter().try_for_each(|mark| painter.mark(mark))?;
    }
    Ok(())
}

/// It works in device pixels, so that stripes and rasters are never resampled.
struct Painter {
    context: Context,
    theme: Theme,
    ratio: f64,
    offset: Point,
    /// The fill that is set, and whether it is striped.
    fill: Option<(Token, bool)>,
}

impl Painter {
    fn place(&self, at: Point) -> Point {
        (at + self.offset) * self.ratio
    }

    fn corner_and_size(&self, rect: Rect) -> (Point, Point) {
        (self.place(rect.at(0.0, 0.0)), rect.size() * self.ratio)
    }

    fn set_fill(&mut self, colour: Token, is_striped: bool) -> Result<(), JsValue> {
        match self.fill.replace((colour, is_striped)) {
            Some(set) if set == (colour, is_striped) => {}
            _ if is_striped => self.context.set_fill_style_canvas_pattern(&self.hatch(colour)?),
            _ => self.context.set_fill_style_str(colour.hex(self.theme)),
        }
        Ok(())
    }

    fn hatch(&self, colour: Token) -> Result<CanvasPattern, JsValue> {
        let (rgb @ [red, green, blue], pitch) =
            (colour.rgb(self.theme), (HATCH_PITCH * self.ratio).round().max(2.0) as u32);
        if let Some(pattern) = HATCHES.with_borrow(|hatches| hatches.get(&(rgb, pitch)).cloned()) {
            return Ok(pattern);
        }
        let is_ink = |pixel: u32| f64::from((pixel / pitch + pixel) % pitch) < HATCH_INK * f64::from(pitch);
        let pixels: Vec<_> =
            (0..pitch * pitch).flat_map(|pixel| [red, green, blue, if is_ink(pixel) { 185 } else { 24 }]).collect();
        let tile: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), pitch)?;
        context_of(&tile, Point { x: pitch.into(), y: pitch.into() })?.put_image_data(&image, 0.0, 0.0)?;
        let pattern = self.context.create_pattern_with_html_canvas_element(&tile, "repeat")?.ok_or("no pattern")?;
        HATCHES.with_borrow_mut(|hatches| hatches.insert((rgb, pitch), pattern.clone()));
        Ok(pattern)
    }

    fn mark(&mut self, mark: &Mark) -> Result<(), JsValue> {
        if let Some(colour) = mark.fill {
            self.set_fill(colour, matches!(mark.shape, Shape::Hatch(_)))?;
        }
        match &mark.shape {
            Shape::Hatch(rect) | Shape::Rect { rect, top_radius: 0.0, .. } if mark.stroke.is_none() => {
                let (corner, size) = self.corner_and_size(*rect);
                self.context.fill_rect(corner.x, corner.y, size.x, size.y);
                return Ok(());
            }
            Shape::Rect { rect, top_radius, .. } => {
                let (corner, size) = self.corner_and_size(*rect);
                self.context.begin_path();
                self.context.round_rect_with_f64(corner.x, corner.y, size.x, size.y, top_radius * self.ratio)?;
            }
            Shape::Line(points) | Shape::Polygon(points) => {
                self.context.begin_path();
                points.iter().map(|&at| self.place(at)).for_each(|at| self.context.line_to(at.x, at.y));
                if matches!(mark.shape, Shape::Polygon(_)) {
                    self.context.close_path();
                }
            }
            Shape::Text(text) => return self.text(text),
            Shape::Raster(raster) if !raster.pixels.is_empty() => {
                let image =
                    ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.columns as u32)?;
                let (corner, _) = self.corner_and_size(raster.rect);
                return self.context.put_image_data(&image, corner.x.round(), corner.y.round());
            }
            Shape::Raster(_) | Shape::Hatch(_) => return Ok(()),
        }
        if mark.fill.is_some() {
            self.context.fill();
        }
        if let Some(colour) = mark.stroke {
            let dashes =
                mark.dash.pattern(mark.width).into_iter().flatten().map(|length| JsValue::from(length * self.ratio));
            self.context.set_line_dash(&dashes.collect::<js_sys::Array>())?;
            self.context.set_stroke_style_str(colour.hex(self.theme));
            self.context.set_line_width(mark.width * self.ratio);
            self.context.stroke();
        }
        Ok(())
    }

    fn text(&self, text: &Text) -> Result<(), JsValue> {
        let (weight, family) = (if text.bold { 600 } else { 400 }, if text.mono { MONO_FONT } else { UI_FONT });
        self.context.set_font(&format!("{weight} {}px {family}", text.size * self.ratio));
        self.context.set_text_align(match text.anchor {
            Anchor::Start => "left",
            Anchor::Middle => "center",
            Anchor::End => "right",
        });
        let at = self.place(Point { y: text.baseline(), ..text.at });
        self.context.fill_text(&text.runs.iter().map(|run| &run.0[..]).collect::<String>(), at.x, at.y)
    }
}
