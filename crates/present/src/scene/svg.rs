//! Paints a scene as SVG, for the page or as a file that stands alone.

use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::geometry::{ORIGIN, Point, Rect};
use super::mark::{
    Accent, Anchor, HATCH_INK, HATCH_PITCH, Mark, Raster, SUFFIX_SCALE, Shape, Text, TextPiece,
};
use super::token::{ACT, STAGE, Theme, Token};
use super::{Item, Scene, Target};

pub const UI_FONT: &str = "Inter,system-ui,sans-serif";
pub const MONO_FONT: &str = "'JetBrains Mono',ui-monospace,monospace";

/// With colours as CSS variables, so that the page's theme applies.
pub fn for_page(scene: &Scene) -> String {
    items_for_page(scene.size, &scene.in_paint_order())
}

pub fn items_for_page(size: Point, items: &[&Item]) -> String {
    let mut painter = Painter {
        svg: String::new(),
        theme: None,
        hatches: Vec::new(),
    };
    painter.open(size, r#"aria-hidden="true""#);
    painter.close(items)
}

/// Files are always light, as paper is.
pub fn for_file(scene: &Scene, title: &str) -> String {
    let theme = Theme::Light;
    let mut painter = Painter {
        svg: String::new(),
        theme: Some(theme),
        hatches: Vec::new(),
    };
    let Point { x, y } = scene.size;
    painter.open(
        scene.size,
        &format!(r#"xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}""#),
    );
    let background = STAGE.hex(theme);
    painter.put(format_args!(
        r#"<title>{}</title><rect width="100%" height="100%" fill="{background}"/>"#,
        escape(title)
    ));
    painter.close(&scene.in_paint_order()) + "\n"
}

fn escape(text: &str) -> String {
    // XML has no way to write most control characters.
    let is_forbidden =
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, " ")
}

fn plain_rect(mark: &Mark) -> Option<Rect> {
    match mark.shape {
        Shape::Rect {
            rect,
            top_radius: 0.0,
            bottom_radius: 0.0,
        } if mark.stroke.is_none() => Some(rect),
        _ => None,
    }
}

/// A length to a hundredth of a pixel.
struct Px(f64);

impl std::fmt::Display for Px {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        // As integers, which are written several times faster than a float.
        let hundredths = (self.0 * 100.0).round() as i64;
        let (sign, whole, part) = (
            if hundredths < 0 { "-" } else { "" },
            (hundredths / 100).abs(),
            (hundredths % 100).abs(),
        );
        match part {
            0 => write!(out, "{sign}{whole}"),
            _ if part % 10 == 0 => write!(out, "{sign}{whole}.{}", part / 10),
            _ => write!(out, "{sign}{whole}.{part:02}"),
        }
    }
}

struct Painter {
    svg: String,
    theme: Option<Theme>,
    /// The colours whose stripes have been defined.
    hatches: Vec<Token>,
}

impl Painter {
    fn put(&mut self, text: std::fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.svg.write_fmt(text);
    }

    fn open(&mut self, size: Point, attributes: &str) {
        let (width, height) = (Px(size.x), Px(size.y));
        self.put(format_args!(
            r#"<svg {attributes} viewBox="0 0 {width} {height}" font-family="{UI_FONT}""#
        ));
        self.svg += r#" fill="none" stroke-linejoin="round">"#;
    }

    fn close(mut self, items: &[&Item]) -> String {
        items.iter().for_each(|item| self.item(item));
        self.svg + "</svg>"
    }

    fn colour(&mut self, attribute: &str, token: Option<Token>) {
        match (token, self.theme) {
            (Some(token), Some(theme)) => {
                self.put(format_args!(r#" {attribute}="{}""#, token.hex(theme)))
            }
            (Some(Token(name)), None) => self.put(format_args!(r#" {attribute}="var(--{name})""#)),
            (None, _) => {}
        }
    }

    fn item(&mut self, item: &Item) {
        self.svg += "<g";
        if item.at != ORIGIN {
            self.put(format_args!(
                r#" transform="translate({} {})""#,
                Px(item.at.x),
                Px(item.at.y)
            ));
        }
        if item.opacity < 1.0 {
            self.put(format_args!(r#" opacity="{}""#, Px(item.opacity)));
        }
        match item.target.filter(|_| self.theme.is_none()) {
            Some(Target::Key(key)) => self.put(format_args!(
                r#" data-key="{}" data-follow="{}""#,
                key.value, key.id
            )),
            Some(Target::Copy(key)) => self.put(format_args!(r#" data-follow="{}""#, key.id)),
            Some(Target::Processor(label)) => {
                self.put(format_args!(r#" data-processor="{label}""#))
            }
            Some(Target::Choice(number)) => self.put(format_args!(r#" data-choice="{number}""#)),
            None => {}
        }
        self.svg += ">";
        if let Some(tooltip) = &item.tooltip {
            self.put(format_args!("<title>{}</title>", escape(tooltip)));
        }
        for alike in item
            .marks
            .chunk_by(|a, b| plain_rect(a).and(plain_rect(b)).is_some() && a.fill == b.fill)
        {
            match alike {
                [mark] => self.mark(mark),
                _ => self.plain_rects(alike),
            }
        }
        self.svg += "</g>";
    }

    /// As one path, since a browser's time goes by the number of elements.
    fn plain_rects(&mut self, marks: &[Mark]) {
        self.svg += r#"<path d=""#;
        for rect in marks.iter().filter_map(plain_rect) {
            let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Px);
            self.put(format_args!("M{x} {y}h{width}v{height}H{x}z"));
        }
        self.svg += "\"";
        self.colour("fill", marks[0].fill);
        self.svg += "/>";
    }

    fn mark(&mut self, mark: &Mark) {
        match &mark.shape {
            Shape::Rect {
                rect,
                top_radius,
                bottom_radius,
            } => self.rect(*rect, *top_radius, *bottom_radius),
            Shape::Line(points) => self.points("polyline", points),
            Shape::Polygon(points) => self.points("polygon", points),
            Shape::Text(text) => return self.text(text, mark.fill),
            Shape::Hatch(rect) => return self.hatch(*rect, mark.fill.unwrap_or(ACT)),
            Shape::Raster(raster) => return self.raster(raster),
        }
        self.colour("fill", mark.fill);
        self.colour("stroke", mark.stroke);
        if mark.width != 1.0 {
            self.put(format_args!(r#" stroke-width="{}""#, Px(mark.width)));
        }
        if let Some([dash, gap]) = mark.dash.pattern(mark.width) {
            self.put(format_args!(
                r#" stroke-dasharray="{} {}""#,
                Px(dash),
                Px(gap)
            ));
        }
        self.svg += "/>";
    }

    fn rect(&mut self, rect: Rect, top: f64, bottom: f64) {
        let [top, bottom] =
            [top, bottom].map(|radius| radius.min(rect.width / 2.0).min(rect.height / 2.0));
        let [x, y, width, height, radius] = [rect.x, rect.y, rect.width, rect.height, top].map(Px);
        if top == bottom {
            self.put(format_args!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#
            ));
        } else {
            let [foot, side, span] =
                [rect.bottom(), rect.height - top, rect.width - 2.0 * top].map(Px);
            let corner = format!("a{radius} {radius} 0 0 1 {radius}");
            self.put(format_args!(
                r#"<path d="M{x} {foot}v-{side}{corner} -{radius}h{span}{corner} {radius}v{side}z""#
            ));
        }
    }

    fn hatch(&mut self, rect: Rect, colour: Token) {
        let (name, pitch) = (colour.0, HATCH_PITCH / std::f64::consts::SQRT_2);
        if !self.hatches.contains(&colour) {
            self.hatches.push(colour);
            let (side, ink) = (Px(pitch), Px(pitch * HATCH_INK));
            self.put(format_args!(
                r#"<pattern id="hatch-{name}" width="{side}" height="{side}" patternUnits="userSpaceOnUse""#
            ));
            self.put(format_args!(
                r#" patternTransform="rotate(45)"><rect width="{ink}" height="9""#
            ));
            self.colour("fill", Some(colour));
            self.svg += "/></pattern>";
        }
        self.rect(rect, 0.0, 0.0);
        self.put(format_args!(r#" fill="url(#hatch-{name})"/>"#));
    }

    fn raster(
        &mut self,
        Raster {
            rect,
            columns,
            pixels,
        }: &Raster,
    ) {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(
            &mut file,
            *columns as u32,
            (pixels.len() / columns.max(&1)) as u32,
        );
        // A raster has few colours, and as indices they take a fraction of the room.
        let mut places = std::collections::BTreeMap::new();
        let mut palette = Vec::new();
        let mut place_of = |pixel: &[u8; 4]| {
            *places.entry(u32::from_le_bytes(*pixel)).or_insert_with(|| {
                palette.extend(&pixel[..3]);
                (palette.len() / 3 - 1) as u8
            })
        };
        let indices: Vec<_> = pixels.iter().map(&mut place_of).collect();
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette);
        encoder.set_filter(png::FilterType::NoFilter);
        encoder.set_compression(png::Compression::Default);
        if encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&indices))
            .is_ok()
        {
            let ([x, y, width, height], data) = (
                [rect.x, rect.y, rect.width, rect.height].map(Px),
                BASE64_STANDARD.encode(file),
            );
            self.put(format_args!(
                r#"<image x="{x}" y="{y}" width="{width}" height="{height}" preserveAspectRatio="none""#
            ));
            self.put(format_args!(
                r#" style="image-rendering:pixelated" href="data:image/png;base64,{data}"/>"#
            ));
        }
    }

    fn points(&mut self, element: &str, points: &[Point]) {
        self.put(format_args!(r#"<{element} points=""#));
        points
            .iter()
            .for_each(|at| self.put(format_args!("{},{} ", Px(at.x), Px(at.y))));
        self.svg += "\"";
    }

    fn text(&mut self, text: &Text, colour: Option<Token>) {
        self.put(format_args!(
            r#"<text x="{}" y="{}" font-size="{}""#,
            Px(text.at.x),
            Px(text.baseline()),
            Px(text.size)
        ));
        self.colour("fill", colour);
        self.svg += match text.anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        self.svg += if text.bold {
            r#" font-weight="600""#
        } else {
            ""
        };
        if text.mono {
            self.put(format_args!(r#" font-family="{MONO_FONT}""#));
        }
        self.svg += ">";
        for TextPiece(words, accent) in &text.runs {
            match accent {
                Accent::None => {
                    self.svg += &escape(words);
                    continue;
                }
                Accent::Suffix => self.put(format_args!(
                    r#"<tspan font-size="{}""#,
                    Px(text.size * SUFFIX_SCALE)
                )),
                Accent::Active => {
                    self.svg += r#"<tspan font-weight="700" text-decoration="underline""#;
                    self.colour("fill", Some(ACT));
                }
            }
            self.put(format_args!(">{}</tspan>", escape(words)));
        }
        self.svg += "</text>";
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{Layer, geometry::point, token::INK};

    #[test]
    fn plain_rectangles_of_one_colour_are_one_path() {
        let mut scene = Scene::new(point(10.0, 10.0));
        let item = scene.on(Layer::Nodes);
        for (x, colour) in [(0.0, INK), (4.0, INK), (8.0, ACT)] {
            item.rect(
                Rect {
                    x,
                    y: 1.0,
                    width: 2.0,
                    height: 3.0,
                },
                0.0,
            )
            .fill(colour);
        }
        assert!(
            for_page(&scene)
                .contains(r#"<path d="M0 1h2v3H0zM4 1h2v3H4z" fill="var(--ink)"/><rect x="8""#)
        );
    }

    #[test]
    fn lengths_are_written_to_a_hundredth() {
        let written = [12.0, 0.05, -0.5, -3.256, -0.001].map(|length| Px(length).to_string());
        assert_eq!(written, ["12", "0.05", "-0.5", "-3.26", "0"]);
    }

    #[test]
    fn labels_stay_text() {
        let mut scene = Scene::new(point(10.0, 10.0));
        scene.on(Layer::Tags).text(ORIGIN, "<b>&\u{1}", 10.0, INK);
        let svg = for_file(&scene, "</title>");
        assert!(
            svg.contains(">&lt;b&gt;&amp; </text>")
                && svg.contains("<title>&lt;/title&gt;</title>"),
            "{svg}"
        );
    }
}
