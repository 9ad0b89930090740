//! Paints a scene on a canvas, for figures that are large or are drawn again on every frame of a drag.

use std::cell::RefCell;
use std::collections::BTreeMap;

use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasPattern, CanvasRenderingContext2d as Context, HtmlCanvasElement, ImageData};

use super::browser::document;
use super::screen::Screen;
use crate::scene::geometry::{Point, Rect, point};
use crate::scene::mark::{Accent, Anchor, HATCH_ALPHAS, HATCH_INK, HATCH_PITCH, Mark, Run, SUFFIX_SCALE, Shape, Text};
use crate::scene::svg::{MONO_FONT, UI_FONT};
use crate::scene::token::{ACT, Theme, Token};
use crate::scene::{Item, Layer};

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

/// Paints `items` in the order given, with the scene's origin at `origin` on a canvas of `size`.
pub(crate) fn paint(
    canvas: &HtmlCanvasElement,
    items: &[&Item],
    size: Point,
    origin: Point,
    screen: Screen,
) -> Result<(), JsValue> {
    let Screen { theme, pixel_ratio: ratio, .. } = screen;
    let context = context_of(canvas, size * ratio)?;
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.set_line_join("round");
    let mut painter =
        Painter { context, theme, ratio, offset: origin, wash: 1.0, pen: Pen::default(), colours: Vec::new() };
    for item in items {
        painter.offset = origin + item.at;
        painter.set_opacity(item);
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
    /// How much of each colour is mixed into the stage's.
    wash: f64,
    pen: Pen,
    /// Those looked up so far at this wash.
    colours: Vec<(Token, String)>,
}

/// What the context was last set to. Each setting is a call out of wasm, so none is repeated.
#[derive(Default)]
struct Pen {
    alpha: Option<f64>,
    /// And whether it is striped.
    fill: Option<(Token, bool)>,
    stroke: Option<Token>,
    width: Option<f64>,
    dashes: Option<Option<[f64; 2]>>,
    /// The size, the weight, and whether it is monospaced.
    font: Option<(f64, u16, bool)>,
    anchor: Option<Anchor>,
}

/// Notes `wanted`, and says whether it is a change.
fn changes<T: Copy + PartialEq>(setting: &mut Option<T>, wanted: T) -> bool {
    setting.replace(wanted) != Some(wanted)
}

fn is_disc(rect: Rect, radius: f64) -> bool {
    (rect.width - rect.height).abs() < 0.01 && rect.width <= 2.0 * radius + 0.01
}

/// The rectangle that a solid line covers, if it is level or upright.
fn as_bar(points: &[Point], mark: &Mark) -> Option<Rect> {
    let (&[from, to], None) = (points, mark.dash.pattern(mark.width)) else { return None };
    let size = match ((to.x - from.x).abs(), (to.y - from.y).abs()) {
        (across, ..0.01) => point(across, mark.width),
        (..0.01, down) => point(mark.width, down),
        _ => return None,
    };
    Some(Rect::around(from.towards(to, 0.5), size))
}

impl Painter {
    fn place(&self, at: Point) -> Point {
        (at + self.offset) * self.ratio
    }

    fn corner_and_size(&self, rect: Rect) -> (Point, Point) {
        (self.place(rect.at(0.0, 0.0)), rect.size() * self.ratio)
    }

    /// A faint backdrop is painted opaque in paler colours, so that its marks do not darken where they overlap.
    fn set_opacity(&mut self, item: &Item) {
        let (wash, alpha) = if item.layer == Layer::Backdrop { (item.opacity, 1.0) } else { (1.0, item.opacity) };
        if wash != self.wash {
            (self.wash, self.colours, self.pen.fill, self.pen.stroke) = (wash, Vec::new(), None, None);
        }
        if changes(&mut self.pen.alpha, alpha) {
            self.context.set_global_alpha(alpha);
        }
    }

    /// The colour's place in `colours`.
    fn look_up(&mut self, colour: Token) -> usize {
        self.colours.iter().position(|known| known.0 == colour).unwrap_or_else(|| {
            let [red, green, blue] = colour.on_stage(self.theme, self.wash);
            self.colours.push((colour, format!("#{red:02x}{green:02x}{blue:02x}")));
            self.colours.len() - 1
        })
    }

    fn set_fill(&mut self, colour: Token, is_striped: bool) -> Result<(), JsValue> {
        match changes(&mut self.pen.fill, (colour, is_striped)) {
            false => {}
            true if is_striped => self.context.set_fill_style_canvas_pattern(&self.hatch(colour)?),
            true => {
                let place = self.look_up(colour);
                self.context.set_fill_style_str(&self.colours[place].1);
            }
        }
        Ok(())
    }

    fn set_stroke(&mut self, colour: Token, mark: &Mark) -> Result<(), JsValue> {
        if changes(&mut self.pen.stroke, colour) {
            let place = self.look_up(colour);
            self.context.set_stroke_style_str(&self.colours[place].1);
        }
        if changes(&mut self.pen.width, mark.width) {
            self.context.set_line_width(mark.width * self.ratio);
        }
        let dashes = mark.dash.pattern(mark.width);
        if changes(&mut self.pen.dashes, dashes) {
            let lengths = dashes.into_iter().flatten().map(|length| JsValue::from(length * self.ratio));
            self.context.set_line_dash(&lengths.collect::<js_sys::Array>())?;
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
        let pixels: Vec<_> = (0..pitch * pitch)
            .flat_map(|pixel| [red, green, blue, if is_ink(pixel) { HATCH_ALPHAS[0] } else { HATCH_ALPHAS[1] }])
            .collect();
        let tile: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&pixels), pitch)?;
        context_of(&tile, Point { x: pitch.into(), y: pitch.into() })?.put_image_data(&image, 0.0, 0.0)?;
        let pattern = self.context.create_pattern_with_html_canvas_element(&tile, "repeat")?.ok_or("no pattern")?;
        HATCHES.with_borrow_mut(|hatches| hatches.insert((rgb, pitch), pattern.clone()));
        Ok(pattern)
    }

    fn mark(&mut self, mark: &Mark) -> Result<(), JsValue> {
        // A browser fills a rectangle many times faster than it strokes a path.
        if let (Shape::Line(points), Some(colour)) = (&mark.shape, mark.stroke)
            && let Some(bar) = as_bar(points, mark)
        {
            self.set_fill(colour, false)?;
            let (Point { x, y }, size) = self.corner_and_size(bar);
            self.context.fill_rect(x, y, size.x, size.y);
            return Ok(());
        }
        if let Some(colour) = mark.fill {
            self.set_fill(colour, matches!(mark.shape, Shape::Hatch(_)))?;
        }
        if let Some(colour) = mark.stroke {
            self.set_stroke(colour, mark)?;
        }
        match &mark.shape {
            // Rounding that is under a pixel cannot be seen, and a path is many times slower.
            &Shape::Rect { rect, top_radius, .. } if top_radius * self.ratio <= 1.0 => {
                self.plain_rect(rect, mark);
                return Ok(());
            }
            &Shape::Hatch(rect) => {
                self.plain_rect(rect, mark);
                return Ok(());
            }
            &Shape::Rect { rect, top_radius, bottom_radius } if is_disc(rect, top_radius.min(bottom_radius)) => {
                let centre = self.place(rect.centre());
                self.context.begin_path();
                self.context.arc(centre.x, centre.y, rect.width / 2.0 * self.ratio, 0.0, std::f64::consts::TAU)?;
            }
            &Shape::Rect { rect, top_radius, bottom_radius } => {
                let (Point { x, y }, size) = self.corner_and_size(rect);
                self.context.begin_path();
                if top_radius == bottom_radius {
                    self.context.round_rect_with_f64(x, y, size.x, size.y, top_radius * self.ratio)?;
                } else {
                    let radii = [top_radius, top_radius, bottom_radius, bottom_radius]
                        .map(|radius| JsValue::from(radius * self.ratio));
                    self.context.round_rect_with_f64_sequence(
                        x,
                        y,
                        size.x,
                        size.y,
                        &js_sys::Array::from_iter(radii),
                    )?;
                }
            }
            Shape::Line(points) | Shape::Polygon(points) => {
                self.context.begin_path();
                points.iter().map(|&at| self.place(at)).for_each(|at| self.context.line_to(at.x, at.y));
                if matches!(mark.shape, Shape::Polygon(_)) {
                    self.context.close_path();
                }
            }
            Shape::Text(text) => return self.text(text, mark.fill),
            Shape::Raster(raster) if !raster.pixels.is_empty() => {
                let image =
                    ImageData::new_with_u8_clamped_array(Clamped(raster.pixels.as_flattened()), raster.columns as u32)?;
                let (corner, _) = self.corner_and_size(raster.rect);
                return self.context.put_image_data(&image, corner.x.round(), corner.y.round());
            }
            Shape::Raster(_) => return Ok(()),
        }
        if mark.fill.is_some() {
            self.context.fill();
        }
        if mark.stroke.is_some() {
            self.context.stroke();
        }
        Ok(())
    }

    fn plain_rect(&self, rect: Rect, mark: &Mark) {
        let (Point { x, y }, size) = self.corner_and_size(rect);
        if mark.fill.is_some() {
            self.context.fill_rect(x, y, size.x, size.y);
        }
        if mark.stroke.is_some() {
            self.context.stroke_rect(x, y, size.x, size.y);
        }
    }

    fn set_font(&mut self, text: &Text, accent: Accent) {
        let size = text.size * self.ratio * if accent == Accent::Suffix { SUFFIX_SCALE } else { 1.0 };
        let weight = if accent == Accent::Active {
            700
        } else if text.bold {
            600
        } else {
            400
        };
        // To a quarter of a pixel, since every new size is a new font to shape.
        let size = (4.0 * size).floor() / 4.0;
        if changes(&mut self.pen.font, (size, weight, text.mono)) {
            self.context.set_font(&format!("{weight} {size}px {}", if text.mono { MONO_FONT } else { UI_FONT }));
        }
    }

    fn set_anchor(&mut self, anchor: Anchor) {
        if changes(&mut self.pen.anchor, anchor) {
            self.context.set_text_align(["left", "center", "right"][anchor as usize]);
        }
    }

    fn text(&mut self, text: &Text, colour: Option<Token>) -> Result<(), JsValue> {
        let mut at = self.place(Point { y: text.baseline(), ..text.at });
        if text.runs.iter().all(|run| run.1 == Accent::None) {
            self.set_font(text, Accent::None);
            self.set_anchor(text.anchor);
            return self.context.fill_text(&text.runs.iter().map(|run| &run.0[..]).collect::<String>(), at.x, at.y);
        }
        let mut widths = Vec::new();
        for Run(words, accent) in &text.runs {
            self.set_font(text, *accent);
            widths.push(self.context.measure_text(words)?.width());
        }
        at.x -= widths.iter().sum::<f64>() * [0.0, 0.5, 1.0][text.anchor as usize];
        self.set_anchor(Anchor::Start);
        for (Run(words, accent), width) in text.runs.iter().zip(widths) {
            self.set_font(text, *accent);
            self.set_fill(colour.filter(|_| *accent != Accent::Active).unwrap_or(ACT), false)?;
            self.context.fill_text(words, at.x, at.y)?;
            if *accent == Accent::Active {
                self.context.fill_rect(at.x, at.y + self.ratio, width, self.ratio);
            }
            at.x += width;
        }
        Ok(())
    }
}
