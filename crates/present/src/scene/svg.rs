//! Paints a scene as SVG, for the page or as a file that stands alone.

use std::f64::consts::SQRT_2;
use std::fmt::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::geometry::{ORIGIN, Point, Rect};
use super::item::{Item, Target};
use super::mark::{
    Accent, Anchor, HATCH_INK, HATCH_PITCH, Mark, Raster, SUFFIX_SCALE, Shape, Text, TextPiece,
};
use super::picture::Scene;
use super::png_file;
use super::token::{ACT, FULL_STRENGTH, INK_3, Palette, STAGE, Token};

pub const UI_FONT: &str = "Inter,system-ui,sans-serif";
/// Where Inter is missing, these are no wider than it. A system's default often is.
const UI_FONT_OF_A_FILE: &str = "Inter,Helvetica,Arial,'Liberation Sans',sans-serif";
pub const MONO_FONT: &str = "'JetBrains Mono',ui-monospace,monospace";

/// With colours as CSS variables, so that the page's theme applies.
pub fn for_page(scene: &Scene) -> String {
    items_for_page(scene.size, &scene.in_paint_order())
}

pub fn items_for_page(size: Point, items: &[&Item]) -> String {
    let mut painter = Painter::new(None);
    painter.open(size, r#"aria-hidden="true""#);
    painter.close(items)
}

pub fn for_file(scene: &Scene, title: &str, palette: Palette) -> String {
    let Point { x, y } = scene.size;
    file(
        scene,
        &format!(r#"width="{x}" height="{y}""#),
        title,
        palette,
    )
}

pub(super) fn for_paper(scene: &Scene, points: Point, title: &str, palette: Palette) -> String {
    let [width, height] = [points.x, points.y].map(Px);
    let size = format!(r#"width="{width}pt" height="{height}pt""#);
    file(scene, &size, title, palette)
}

fn file(scene: &Scene, size_attributes: &str, title: &str, palette: Palette) -> String {
    const NAMESPACES: &str =
        r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
    // Without it, librsvg drops the spaces between two pieces of a text.
    const KEEP_SPACES: &str = r#"xml:space="preserve""#;

    let mut painter = Painter::new(Some(palette));
    painter.open(
        scene.size,
        &format!("{NAMESPACES} {KEEP_SPACES} {size_attributes}"),
    );

    let background = palette.hex(STAGE);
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

/// The mark's rectangle, if that has square corners and no outline.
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

fn can_share_a_path(one: &Mark, other: &Mark) -> bool {
    plain_rect(one).is_some() && plain_rect(other).is_some() && one.fill == other.fill
}

fn hatch_name(Token { name, strength }: Token) -> String {
    match strength {
        FULL_STRENGTH => name.into(),
        _ => format!("{name}-{strength}"),
    }
}

/// A length to a hundredth of a pixel.
struct Px(f64);

impl fmt::Display for Px {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        // As integers, which are written several times faster than a float.
        let hundredths = (self.0 * 100.0).round() as i64;
        let sign = if hundredths < 0 { "-" } else { "" };
        let whole = (hundredths / 100).abs();
        let part = (hundredths % 100).abs();
        match part {
            0 => write!(out, "{sign}{whole}"),
            _ if part % 10 == 0 => write!(out, "{sign}{whole}.{}", part / 10),
            _ => write!(out, "{sign}{whole}.{part:02}"),
        }
    }
}

struct Painter {
    svg: String,
    /// None for the page, whose style sheet gives the colours.
    palette: Option<Palette>,
    /// The colours whose stripes have been defined.
    hatches: Vec<Token>,
}

impl Painter {
    fn new(palette: Option<Palette>) -> Painter {
        Painter {
            svg: String::new(),
            palette,
            hatches: Vec::new(),
        }
    }

    fn put(&mut self, text: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = self.svg.write_fmt(text);
    }

    fn open(&mut self, size: Point, attributes: &str) {
        let width = Px(size.x);
        let height = Px(size.y);
        let font = self.palette.map_or(UI_FONT, |_| UI_FONT_OF_A_FILE);
        self.put(format_args!(
            r#"<svg {attributes} viewBox="0 0 {width} {height}" font-family="{font}""#
        ));
        self.svg += r#" fill="none" stroke-linejoin="round">"#;
    }

    fn close(mut self, items: &[&Item]) -> String {
        for item in items {
            self.item(item);
        }
        self.svg + "</svg>"
    }

    fn colour(&mut self, attribute: &str, token: Option<Token>) {
        match (token, self.palette) {
            (Some(token), Some(palette)) => {
                self.put(format_args!(r#" {attribute}="{}""#, palette.hex(token)))
            }
            (Some(Token { name, strength }), None) if strength < FULL_STRENGTH => {
                let mix = format!("color-mix(in srgb,var(--{name}) {strength}%,var(--stage))");
                self.put(format_args!(r#" {attribute}="{mix}""#))
            }
            (Some(Token { name, .. }), None) => {
                self.put(format_args!(r#" {attribute}="var(--{name})""#))
            }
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
        let is_for_page = self.palette.is_none();
        if is_for_page && let Some(target) = item.target {
            self.target(target);
        }
        self.svg += ">";

        if let Some(tooltip) = &item.tooltip {
            self.put(format_args!("<title>{}</title>", escape(tooltip)));
        }
        for alike in item.marks.chunk_by(can_share_a_path) {
            match alike {
                [mark] => self.mark(mark),
                _ => self.plain_rects(alike),
            }
        }
        self.svg += "</g>";
    }

    fn target(&mut self, target: Target) {
        match target {
            Target::Key(key) => {
                self.put(format_args!(r#" data-key="{}""#, key.value));
                self.put(format_args!(r#" data-follow="{}""#, key.id));
            }
            Target::Copy(key) => self.put(format_args!(r#" data-follow="{}""#, key.id)),
            Target::Processor(label) => self.put(format_args!(r#" data-processor="{label}""#)),
            Target::Choice(number) => self.put(format_args!(r#" data-choice="{number}""#)),
        }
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

        // The shapes that come this far have left their element open for its paint.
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

    /// Where the two radii differ, the bottom corners are drawn square.
    fn rect(&mut self, rect: Rect, top_radius: f64, bottom_radius: f64) {
        let fitted = |radius: f64| radius.min(rect.width / 2.0).min(rect.height / 2.0);
        let top_radius = fitted(top_radius);
        let bottom_radius = fitted(bottom_radius);
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Px);
        let radius = Px(top_radius);

        if top_radius == bottom_radius {
            self.put(format_args!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}""#
            ));
        } else {
            let foot = Px(rect.bottom());
            let side = Px(rect.height - top_radius);
            let span = Px(rect.width - 2.0 * top_radius);
            let corner = format!("a{radius} {radius} 0 0 1 {radius}");
            self.put(format_args!(r#"<path d="M{x} {foot}v-{side}"#));
            self.put(format_args!("{corner} -{radius}h{span}"));
            self.put(format_args!(r#"{corner} {radius}v{side}z""#));
        }
    }

    fn hatch(&mut self, rect: Rect, colour: Token) {
        if !self.hatches.contains(&colour) {
            self.hatches.push(colour);
            self.define_hatch(colour);
        }

        let name = hatch_name(colour);
        self.rect(rect, 0.0, 0.0);
        self.put(format_args!(r#" fill="url(#hatch-{name})"/>"#));
    }

    fn define_hatch(&mut self, colour: Token) {
        let name = hatch_name(colour);
        // The tile is measured across the stripes, and `HATCH_PITCH` along a row.
        let pitch = HATCH_PITCH / SQRT_2;
        let side = Px(pitch);
        let ink = Px(pitch * HATCH_INK);

        self.put(format_args!(
            r#"<pattern id="hatch-{name}" width="{side}" height="{side}""#
        ));
        self.svg += r#" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">"#;
        // The stripe is higher than the tile, which clips it.
        self.put(format_args!(r#"<rect width="{ink}" height="9""#));
        self.colour("fill", Some(colour));
        self.svg += "/></pattern>";
    }

    fn raster(&mut self, raster: &Raster) {
        let Some(file) = png_file::encode(raster, self.palette.unwrap_or_default()) else {
            return;
        };
        let data = BASE64_STANDARD.encode(file);
        let rect = raster.rect;
        let [x, y, width, height] = [rect.x, rect.y, rect.width, rect.height].map(Px);

        self.put(format_args!(
            r#"<image x="{x}" y="{y}" width="{width}" height="{height}""#
        ));
        self.svg += r#" preserveAspectRatio="none" style="image-rendering:optimizeSpeed;image-rendering:pixelated""#;
        // Inkscape and other editors know only this older spelling.
        self.put(format_args!(
            r#" xlink:href="data:image/png;base64,{data}"/>"#
        ));
    }

    fn points(&mut self, element: &str, points: &[Point]) {
        self.put(format_args!(r#"<{element} points=""#));
        for at in points {
            self.put(format_args!("{},{} ", Px(at.x), Px(at.y)));
        }
        self.svg += "\"";
    }

    fn text(&mut self, text: &Text, colour: Option<Token>) {
        let x = Px(text.at.x);
        let y = Px(text.baseline());
        let size = Px(text.size);
        self.put(format_args!(r#"<text x="{x}" y="{y}" font-size="{size}""#));
        self.colour("fill", colour);
        self.svg += match text.anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        if text.is_turned {
            let middle = Px(text.at.y);
            self.put(format_args!(r#" transform="rotate(-90 {x} {middle})""#));
        }
        if text.bold {
            self.svg += r#" font-weight="600""#;
        }
        if text.mono {
            self.put(format_args!(r#" font-family="{MONO_FONT}""#));
        }
        self.svg += ">";

        for piece in &text.pieces {
            self.text_piece(piece, text.size);
        }
        self.svg += "</text>";
    }

    fn text_piece(&mut self, TextPiece(words, accent): &TextPiece, size: f64) {
        let words = escape(words);
        match accent {
            Accent::None => self.svg += &words,
            Accent::Suffix => {
                let size = Px(size * SUFFIX_SCALE);
                self.put(format_args!(r#"<tspan font-size="{size}">{words}</tspan>"#));
            }
            Accent::Quiet => {
                self.svg += r#"<tspan font-weight="400""#;
                self.colour("fill", Some(INK_3));
                self.put(format_args!(">{words}</tspan>"));
            }
            Accent::Active => {
                self.svg += r#"<tspan font-weight="700" text-decoration="underline""#;
                self.colour("fill", Some(ACT));
                self.put(format_args!(">{words}</tspan>"));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::geometry::{point, rect};
    use crate::scene::item::Layer;
    use crate::scene::token::INK;

    #[test]
    fn plain_rectangles_of_one_colour_are_one_path() {
        let mut scene = Scene::new(point(10.0, 10.0));
        let item = scene.on(Layer::Nodes);
        for (x, colour) in [(0.0, INK), (4.0, INK), (8.0, ACT)] {
            item.rect(rect(x, 1.0, 2.0, 3.0), 0.0).fill(colour);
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
        let svg = for_file(&scene, "</title>", Palette::Colour);
        assert!(svg.contains(">&lt;b&gt;&amp; </text>"), "{svg}");
        assert!(svg.contains("<title>&lt;/title&gt;</title>"), "{svg}");
    }
}
