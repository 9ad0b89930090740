//! Turns marks into a canvas's calls. It works in device pixels, so that stripes and rasters are
//! never resampled.

use std::f64::consts::TAU;

use js_sys::Array;
use lockstep_present::scene::Item;
use lockstep_present::scene::geometry::{Point, Rect, point};
use lockstep_present::scene::mark::{Accent, Anchor, Mark, Raster, Shape, Text, TextPiece};
use lockstep_present::scene::token::{ACT, Token};
use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::pen::{CanvasState, Fill};
use crate::app::browser::canvas_context;
use crate::app::hooks::Screen;

/// Lengths that differ by less than this many pixels are the same.
const SLACK: f64 = 0.01;

/// Paints `items` in the order given, with the scene's origin at `origin` on a canvas of `size`.
pub(crate) fn paint(
    canvas: &HtmlCanvasElement,
    items: &[&Item],
    size: Point,
    origin: Point,
    screen: Screen,
) -> Result<(), JsValue> {
    let context = canvas_context(canvas, size * screen.pixel_ratio)?;
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());

    let mut painter = CanvasPainter {
        pen: CanvasState::new(context.clone(), screen),
        context,
        pixel_ratio: screen.pixel_ratio,
        offset: origin,
    };
    for item in items {
        painter.offset = origin + item.at;
        painter.pen.set_opacity(item);
        for mark in &item.marks {
            painter.mark(mark)?;
        }
    }
    Ok(())
}

struct CanvasPainter {
    context: CanvasRenderingContext2d,
    pen: CanvasState,
    pixel_ratio: f64,
    /// Of the item that is being painted, in CSS pixels.
    offset: Point,
}

impl CanvasPainter {
    fn place(&self, at: Point) -> Point {
        (at + self.offset) * self.pixel_ratio
    }

    fn place_rect(&self, rect: Rect) -> Rect {
        let corner = self.place(rect.at(0.0, 0.0));
        Rect {
            x: corner.x,
            y: corner.y,
            width: rect.width * self.pixel_ratio,
            height: rect.height * self.pixel_ratio,
        }
    }

    fn mark(&mut self, mark: &Mark) -> Result<(), JsValue> {
        // A browser fills a rectangle many times faster than it strokes a path.
        if let Some((bar, colour)) = as_bar(mark).zip(mark.stroke) {
            self.pen.set_fill(Fill::Solid(colour))?;
            let Rect {
                x,
                y,
                width,
                height,
            } = self.place_rect(bar);
            self.context.fill_rect(x, y, width, height);
            return Ok(());
        }

        if let Some(colour) = mark.fill {
            self.pen.set_fill(match mark.shape {
                Shape::Hatch(_) => Fill::Striped(colour),
                _ => Fill::Solid(colour),
            })?;
        }
        if let Some(colour) = mark.stroke {
            self.pen.set_stroke(colour, mark)?;
        }

        match &mark.shape {
            // Rounding that is under a pixel cannot be seen, and a path is many times slower.
            &Shape::Rect {
                rect, top_radius, ..
            } if top_radius * self.pixel_ratio <= 1.0 => {
                self.plain_rect(rect, mark);
            }
            &Shape::Rect {
                rect,
                top_radius,
                bottom_radius,
            } => {
                self.trace_rounded(rect, top_radius, bottom_radius)?;
                self.finish_path(mark);
            }
            &Shape::Hatch(rect) => self.plain_rect(rect, mark),
            Shape::Line(points) => {
                self.trace_through(points);
                self.finish_path(mark);
            }
            Shape::Polygon(points) => {
                self.trace_through(points);
                self.context.close_path();
                self.finish_path(mark);
            }
            Shape::Text(text) if text.is_turned => self.turned_text(text, mark.fill)?,
            Shape::Text(text) => self.text(text, mark.fill)?,
            Shape::Raster(raster) => self.raster(raster)?,
        }
        Ok(())
    }

    fn plain_rect(&self, rect: Rect, mark: &Mark) {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.place_rect(rect);
        if mark.fill.is_some() {
            self.context.fill_rect(x, y, width, height);
        }
        if mark.stroke.is_some() {
            self.context.stroke_rect(x, y, width, height);
        }
    }

    fn trace_rounded(
        &self,
        rect: Rect,
        top_radius: f64,
        bottom_radius: f64,
    ) -> Result<(), JsValue> {
        let context = &self.context;
        let Rect {
            x,
            y,
            width,
            height,
        } = self.place_rect(rect);
        context.begin_path();

        if is_disc(rect, top_radius.min(bottom_radius)) {
            let centre = self.place(rect.centre());
            return context.arc(centre.x, centre.y, width / 2.0, 0.0, TAU);
        }

        let top = top_radius * self.pixel_ratio;
        let bottom = bottom_radius * self.pixel_ratio;
        if top == bottom {
            return context.round_rect_with_f64(x, y, width, height, top);
        }
        let radii = Array::from_iter([top, top, bottom, bottom].map(JsValue::from));
        context.round_rect_with_f64_sequence(x, y, width, height, &radii)
    }

    fn trace_through(&self, points: &[Point]) {
        self.context.begin_path();
        for &at in points {
            let at = self.place(at);
            self.context.line_to(at.x, at.y);
        }
    }

    fn finish_path(&self, mark: &Mark) {
        if mark.fill.is_some() {
            self.context.fill();
        }
        if mark.stroke.is_some() {
            self.context.stroke();
        }
    }

    fn raster(&self, raster: &Raster) -> Result<(), JsValue> {
        // A browser refuses an image with no pixels.
        if raster.pixels.is_empty() {
            return Ok(());
        }

        let pixels = Clamped(raster.pixels.as_flattened());
        let image = ImageData::new_with_u8_clamped_array(pixels, raster.columns as u32)?;
        let Rect { x, y, .. } = self.place_rect(raster.rect);
        self.context.put_image_data(&image, x.round(), y.round())
    }

    fn text(&mut self, text: &Text, colour: Option<Token>) -> Result<(), JsValue> {
        let at = self.place(point(text.at.x, text.baseline()));
        if text
            .pieces
            .iter()
            .any(|TextPiece(_, accent)| *accent != Accent::None)
        {
            return self.accented_text(text, at, colour);
        }

        let words: String = text
            .pieces
            .iter()
            .map(|TextPiece(words, _)| words.as_str())
            .collect();
        self.pen.set_font(text, Accent::None);
        self.pen.set_anchor(text.anchor);
        self.context.fill_text(&words, at.x, at.y)
    }

    /// The turn is undone by another, since `restore` would also undo what the pen has set.
    fn turned_text(&mut self, text: &Text, colour: Option<Token>) -> Result<(), JsValue> {
        let Point { x, y } = self.place(text.at);
        self.context.transform(0.0, -1.0, 1.0, 0.0, x - y, x + y)?;
        self.text(text, colour)?;
        self.context.transform(0.0, 1.0, -1.0, 0.0, x + y, y - x)
    }

    /// A canvas takes one font at a time, so the pieces are measured and then set side by side.
    fn accented_text(
        &mut self,
        text: &Text,
        at: Point,
        colour: Option<Token>,
    ) -> Result<(), JsValue> {
        let mut widths = Vec::new();
        for TextPiece(words, accent) in &text.pieces {
            self.pen.set_font(text, *accent);
            widths.push(self.context.measure_text(words)?.width());
        }

        let whole_width: f64 = widths.iter().sum();
        let mut x = match text.anchor {
            Anchor::Start => at.x,
            Anchor::Middle => at.x - whole_width / 2.0,
            Anchor::End => at.x - whole_width,
        };
        self.pen.set_anchor(Anchor::Start);

        for (TextPiece(words, accent), width) in text.pieces.iter().zip(widths) {
            let is_active = *accent == Accent::Active;
            let colour = accent.colour().or(colour).unwrap_or(ACT);
            self.pen.set_font(text, *accent);
            self.pen.set_fill(Fill::Solid(colour))?;
            self.context.fill_text(words, x, at.y)?;

            // Underlined, so that it does not rest on colour alone.
            if is_active {
                self.context
                    .fill_rect(x, at.y + self.pixel_ratio, width, self.pixel_ratio);
            }
            x += width;
        }
        Ok(())
    }
}

fn is_disc(rect: Rect, radius: f64) -> bool {
    let is_square = (rect.width - rect.height).abs() < SLACK;
    is_square && rect.width <= 2.0 * radius + SLACK
}

/// The rectangle that the mark covers, if it is one solid line that is level or upright.
fn as_bar(mark: &Mark) -> Option<Rect> {
    let Shape::Line(points) = &mark.shape else {
        return None;
    };
    let &[from, to] = &points[..] else {
        return None;
    };
    if mark.dash.pattern(mark.width).is_some() {
        return None;
    }

    let across = (to.x - from.x).abs();
    let down = (to.y - from.y).abs();
    let size = if down < SLACK {
        point(across, mark.width)
    } else if across < SLACK {
        point(mark.width, down)
    } else {
        return None;
    };
    Some(Rect::around(from.towards(to, 0.5), size))
}
