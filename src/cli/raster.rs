//! Paints a sort's scene as pixels, which in the page the browser does.

use lockstep_present::scene::geometry::{Point, Rect};
use lockstep_present::scene::mark::{Accent, Anchor, Mark, Shape, Text, TextPiece};
use lockstep_present::scene::token::{Palette, STAGE, Token};
use lockstep_present::scene::{Item, Scene};
use tiny_skia::{
    Color, FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, StrokeDash,
    Transform,
};

use super::fonts;

/// How far along a corner's sides the control points of a quarter circle lie, as a share of its radius.
const CIRCLE_HANDLE: f64 = 0.552;
const UNDERLINE_DROP_EMS: f32 = 0.14;
const UNDERLINE_WIDTH_EMS: f32 = 0.07;

pub(super) fn png_of(scene: &Scene, scale: f32, palette: Palette) -> Vec<u8> {
    let pixels = paint(scene, scale, palette);
    pixels.encode_png().expect("writing to memory cannot fail")
}

pub(super) fn paint(scene: &Scene, scale: f32, palette: Palette) -> Pixmap {
    let [width, height] =
        [scene.size.x, scene.size.y].map(|length| (length as f32 * scale).round() as u32);
    let blank = Pixmap::new(width, height).expect("a saved scene has a size");
    let mut picture = blank.clone();
    picture.fill(colour_of(STAGE, palette));

    // Faint items are painted apart and then blended, so that their marks do not show through each other.
    for alike in scene
        .in_paint_order()
        .chunk_by(|a, b| a.opacity == b.opacity)
    {
        let opacity = alike[0].opacity as f32;
        let mut layer = (opacity < 1.0).then(|| blank.clone());
        for item in alike {
            let pixels = layer.as_mut().unwrap_or(&mut picture);
            Painter::at(item, pixels, scale, palette).item(item);
        }
        if let Some(layer) = layer {
            let blend = PixmapPaint {
                opacity,
                ..PixmapPaint::default()
            };
            picture.draw_pixmap(0, 0, layer.as_ref(), &blend, Transform::identity(), None);
        }
    }
    picture
}

fn colour_of(token: Token, palette: Palette) -> Color {
    let [red, green, blue] = palette.rgb(token);
    Color::from_rgba8(red, green, blue, u8::MAX)
}

struct Painter<'p> {
    pixels: &'p mut Pixmap,
    transform: Transform,
    palette: Palette,
}

impl<'p> Painter<'p> {
    fn at(item: &Item, pixels: &'p mut Pixmap, scale: f32, palette: Palette) -> Self {
        let transform =
            Transform::from_scale(scale, scale).pre_translate(item.at.x as f32, item.at.y as f32);
        Self {
            pixels,
            transform,
            palette,
        }
    }

    fn paint_of(&self, token: Token) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(colour_of(token, self.palette));
        paint
    }

    fn item(&mut self, item: &Item) {
        for mark in &item.marks {
            let path = match &mark.shape {
                Shape::Rect {
                    rect,
                    top_radius,
                    bottom_radius,
                } => rounded(*rect, *top_radius, *bottom_radius),
                Shape::Line(points) => through(points).finish(),
                Shape::Polygon(points) => closed(through(points)),
                Shape::Text(text) => {
                    self.text(text, mark.fill);
                    None
                }
                // Only schedules have these.
                Shape::Hatch(_) | Shape::Raster(_) => None,
            };
            if let Some(path) = path {
                self.path(&path, mark);
            }
        }
    }

    fn path(&mut self, path: &Path, mark: &Mark) {
        if let Some(fill) = mark.fill {
            self.pixels.fill_path(
                path,
                &self.paint_of(fill),
                FillRule::Winding,
                self.transform,
                None,
            );
        }
        if let Some(colour) = mark.stroke {
            let pattern = mark.dash.pattern(mark.width);
            let stroke = Stroke {
                width: mark.width as f32,
                line_join: LineJoin::Round,
                dash: pattern.and_then(|lengths| {
                    StrokeDash::new(lengths.map(|length| length as f32).into(), 0.0)
                }),
                ..Stroke::default()
            };
            self.pixels
                .stroke_path(path, &self.paint_of(colour), &stroke, self.transform, None);
        }
    }

    fn text(&mut self, text: &Text, colour: Option<Token>) {
        let set = |TextPiece(words, accent): &TextPiece| {
            let lettering = fonts::set(
                words,
                accent.size_in(text) as f32,
                text.mono,
                accent.is_bold_in(text),
            );
            (*accent, lettering)
        };
        let pieces: Vec<_> = text.pieces.iter().map(set).collect();
        let width: f32 = pieces.iter().map(|(_, lettering)| lettering.width).sum();
        let mut left = text.at.x as f32
            - match text.anchor {
                Anchor::Start => 0.0,
                Anchor::Middle => width / 2.0,
                Anchor::End => width,
            };

        let degrees = if text.is_turned { -90.0 } else { 0.0 };
        let turn = Transform::from_rotate_at(degrees, text.at.x as f32, text.at.y as f32);
        let turned = self.transform.pre_concat(turn);

        for (accent, lettering) in pieces {
            let transform = turned.pre_translate(left, text.baseline() as f32);
            let paint = self.paint_of(accent.colour().or(colour).unwrap_or(STAGE));
            if let Some(outline) = &lettering.outline {
                self.pixels
                    .fill_path(outline, &paint, FillRule::Winding, transform, None);
            }

            let em = text.size as f32;
            let underline = tiny_skia::Rect::from_xywh(
                0.0,
                UNDERLINE_DROP_EMS * em,
                lettering.width,
                UNDERLINE_WIDTH_EMS * em,
            );
            if let Some(underline) = underline.filter(|_| accent == Accent::Active) {
                let underline = PathBuilder::from_rect(underline);
                self.pixels
                    .fill_path(&underline, &paint, FillRule::Winding, transform, None);
            }
            left += lettering.width;
        }
    }
}

fn through(points: &[Point]) -> PathBuilder {
    let mut path = PathBuilder::new();
    for at in points {
        line_to(&mut path, *at);
    }
    path
}

/// The first point starts the path.
fn line_to(path: &mut PathBuilder, at: Point) {
    match path.is_empty() {
        true => path.move_to(at.x as f32, at.y as f32),
        false => path.line_to(at.x as f32, at.y as f32),
    }
}

fn closed(mut path: PathBuilder) -> Option<Path> {
    path.close();
    path.finish()
}

fn rounded(rect: Rect, top_radius: f64, bottom_radius: f64) -> Option<Path> {
    // Clockwise from the top left.
    let corners = [
        rect.at(0.0, 0.0),
        rect.at(1.0, 0.0),
        rect.at(1.0, 1.0),
        rect.at(0.0, 1.0),
    ];
    let radii = [top_radius, top_radius, bottom_radius, bottom_radius];

    let mut path = PathBuilder::new();
    for (nth, (corner, radius)) in corners.into_iter().zip(radii).enumerate() {
        let radius = radius.min(rect.width / 2.0).min(rect.height / 2.0);
        let towards = |turns: usize| {
            corner + (corners[(nth + turns) % corners.len()] - corner).unit() * radius
        };
        let (start, end) = (towards(corners.len() - 1), towards(1));

        line_to(&mut path, start);
        let controls = [
            start.towards(corner, CIRCLE_HANDLE),
            end.towards(corner, CIRCLE_HANDLE),
            end,
        ];
        let [[x1, y1], [x2, y2], [x, y]] = controls.map(|at| [at.x as f32, at.y as f32]);
        path.cubic_to(x1, y1, x2, y2, x, y);
    }
    closed(path)
}
