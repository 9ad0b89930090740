//! Paints scenes as a TikZ picture: one alone, or several as Beamer overlays.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::mem;

use super::archive::NamedFile;
use super::geometry::{Point, Rect, point};
use super::item::Item;
use super::mark::{Accent, Anchor, Mark, Raster, Shape, Text, TextPiece};
use super::picture::Scene;
use super::png_file;
use super::token::{ACT, INK, Palette, Token};

/// In points. It fits the text of an article, and a Beamer frame under its title.
const ROOM: Point = Point { x: 300.0, y: 210.0 };
/// Text is set at this size and then scaled, since some fonts come in few sizes.
const SET_SIZE: f64 = 10.0;
/// How much of a hatch's colour stands for it, in percent.
const HATCH_TINT: u8 = 45;

/// A `tikzpicture` in the making, for `\input`.
pub struct TikzFile {
    palette: Palette,
    size: Point,
    /// Points to a pixel.
    scale: f64,
    colours: BTreeSet<[u8; 3]>,
    body: String,
    overlays: usize,
    /// What its images are named after.
    name: String,
    /// What is too dense for shapes is in these.
    images: Vec<NamedFile>,
}

impl TikzFile {
    pub fn new(size: Point, palette: Palette) -> Self {
        Self {
            palette,
            size,
            scale: (ROOM.x / size.x).min(ROOM.y / size.y),
            colours: BTreeSet::new(),
            body: String::new(),
            overlays: 0,
            name: String::new(),
            images: Vec::new(),
        }
    }

    /// The picture, and then any images that it needs beside it. With no scale it fits a frame.
    pub fn files(
        scene: &Scene,
        scale: Option<f64>,
        name: &str,
        palette: Palette,
    ) -> Vec<NamedFile> {
        let mut file = Self::new(scene.size, palette);
        file.scale = scale.unwrap_or(file.scale);
        file.name = name.into();
        file.paint(scene);

        let mut files = mem::take(&mut file.images);
        files.insert(0, NamedFile::new(format!("{name}.tex"), file.finish()));
        files
    }

    pub fn of(scene: &Scene, palette: Palette) -> String {
        let mut file = Self::new(scene.size, palette);
        file.paint(scene);
        file.finish()
    }

    /// Beamer shows it on the next slide of the frame.
    pub fn add_overlay(&mut self, scene: &Scene) {
        self.overlays += 1;
        self.line(format!("\\only<{}>{{", self.overlays));
        self.paint(scene);
        self.line("}".into());
    }

    pub fn finish(self) -> String {
        let mut file = String::from("% Lockstep: \\usepackage{tikz}, \\input{...}\n");
        let scale = self.scale;
        let _ = writeln!(
            file,
            "\\begin{{tikzpicture}}[x={scale:.5}pt, y=-{scale:.5}pt, line join=round, inner sep=0pt, outer sep=0pt]"
        );
        for &colour in &self.colours {
            let [red, green, blue] = colour;
            let _ = writeln!(
                file,
                "\\definecolor{{{}}}{{RGB}}{{{red},{green},{blue}}}",
                colour_name(colour)
            );
        }
        let _ = writeln!(
            file,
            "\\useasboundingbox (0,0) rectangle {};",
            place(self.size)
        );
        // Without the %, a space would follow it, and could push it out of its column.
        file + &self.body + "\\end{tikzpicture}%\n"
    }

    fn line(&mut self, text: String) {
        self.body += &text;
        self.body.push('\n');
    }

    fn colour(&mut self, token: Token) -> String {
        let colour = self.palette.rgb(token);
        self.colours.insert(colour);
        colour_name(colour)
    }

    fn length(&self, pixels: f64) -> String {
        format!("{:.2}pt", pixels * self.scale)
    }

    fn paint(&mut self, scene: &Scene) {
        for item in scene.in_paint_order() {
            // As a group, so that its marks do not show through each other.
            let is_faint = item.opacity < 1.0;
            if is_faint {
                self.line(format!(
                    "\\begin{{scope}}[transparency group, opacity={:.2}]",
                    item.opacity
                ));
            }
            for mark in &item.marks {
                self.mark(item, mark);
            }
            if is_faint {
                self.line("\\end{scope}".into());
            }
        }
    }

    fn mark(&mut self, item: &Item, mark: &Mark) {
        let through = |points: &[Point]| {
            let places: Vec<_> = points.iter().map(|&at| place(at + item.at)).collect();
            places.join("--")
        };
        let mut fill = mark.fill;
        let path = match &mark.shape {
            Shape::Rect {
                rect,
                top_radius,
                bottom_radius,
            } => self.rect(*rect, item.at, [*top_radius, *bottom_radius]),
            Shape::Line(points) if points.is_empty() => return,
            Shape::Line(points) => through(points),
            Shape::Polygon(points) => through(points) + "--cycle",
            Shape::Hatch(rect) => {
                fill = Some(fill.unwrap_or(ACT).tinted(HATCH_TINT));
                self.rect(*rect, item.at, [0.0; 2])
            }
            Shape::Text(text) => return self.text(text, item.at, mark.fill.unwrap_or(INK)),
            Shape::Raster(raster) => return self.image(raster, item.at),
        };

        let mut options = Vec::new();
        if let Some(fill) = fill {
            options.push(format!("fill={}", self.colour(fill)));
        }
        if let Some(stroke) = mark.stroke {
            options.push(format!("draw={}", self.colour(stroke)));
            options.push(format!("line width={}", self.length(mark.width)));
        }
        if let Some([dash, gap]) = mark.dash.pattern(mark.width) {
            options.push(format!(
                "dash pattern=on {} off {}",
                self.length(dash),
                self.length(gap)
            ));
        }
        self.line(format!("\\path[{}] {path};", options.join(", ")));
    }

    fn image(&mut self, raster: &Raster, origin: Point) {
        let Some(bytes) = png_file::encode(raster, self.palette) else {
            return;
        };
        let name = format!("{}-{}.png", self.name, self.images.len() + 1);
        let corner = place(origin + raster.rect.at(0.0, 0.0));
        let width = self.length(raster.rect.width);
        let height = self.length(raster.rect.height);

        self.line(format!(
            "\\node[anchor=north west] at {corner} {{\\includegraphics[width={width}, height={height}]{{{name}}}}};"
        ));
        self.images.push(NamedFile::new(name, bytes));
    }

    fn rect(&self, rect: Rect, origin: Point, radii: [f64; 2]) -> String {
        let corner = |across, down| place(origin + rect.at(across, down));
        let [top, bottom] = radii.map(|radius| {
            let fitted = radius.min(rect.width / 2.0).min(rect.height / 2.0);
            format!("[rounded corners={}]", self.length(fitted))
        });

        if radii == [0.0; 2] {
            format!("{} rectangle {}", corner(0.0, 0.0), corner(1.0, 1.0))
        } else if top == bottom {
            format!("{top} {} rectangle {}", corner(0.0, 0.0), corner(1.0, 1.0))
        } else {
            let upper = format!("{}--{}", corner(0.0, 0.0), corner(1.0, 0.0));
            format!(
                "{} {top}--{upper} [sharp corners]--{}--cycle",
                corner(0.0, 1.0),
                corner(1.0, 1.0)
            )
        }
    }

    fn text(&mut self, text: &Text, origin: Point, colour: Token) {
        let anchor = match text.anchor {
            Anchor::Start => "base west",
            Anchor::Middle => "base",
            Anchor::End => "base east",
        };
        let family = if text.mono {
            "\\ttfamily"
        } else {
            "\\sffamily"
        };
        let font = format!("\\fontsize{{{SET_SIZE}}}{{{SET_SIZE}}}{family}");
        let scale = text.size * self.scale / SET_SIZE;
        let drop = text.baseline() - text.at.y;
        let (turn, to_baseline) = match text.is_turned {
            true => (", rotate=90", point(drop, 0.0)),
            false => ("", point(0.0, drop)),
        };
        let at = place(origin + text.at + to_baseline);

        let colour = self.colour(colour);
        let words: String = text
            .pieces
            .iter()
            .map(|piece| self.piece(piece, text))
            .collect();
        self.line(format!("\\node[anchor={anchor}, scale={scale:.3}{turn}, text={colour}, font={font}] at {at} {{{words}}};"));
    }

    fn piece(&mut self, TextPiece(words, accent): &TextPiece, text: &Text) -> String {
        let mut words = escape(words);
        // The usual typewriter font has no bold.
        if accent.is_bold_in(text) && !text.mono {
            words = format!("\\textbf{{{words}}}");
        }
        match accent {
            Accent::Suffix => {
                words = format!(
                    "\\scalebox{{{}}}{{{words}}}",
                    accent.size_in(text) / text.size
                )
            }
            Accent::Active => words = format!("\\underline{{{words}}}"),
            Accent::None | Accent::Quiet => {}
        }
        match accent.colour() {
            Some(colour) => format!("\\textcolor{{{}}}{{{words}}}", self.colour(colour)),
            None => words,
        }
    }
}

fn colour_name([red, green, blue]: [u8; 3]) -> String {
    format!("ls{red:02x}{green:02x}{blue:02x}")
}

fn place(at: Point) -> String {
    format!("({:.1},{:.1})", at.x, at.y)
}

/// Text stays text, and needs no package beyond LaTeX's own.
pub(crate) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match (command_for(letter), symbol_for(letter)) {
            (Some(command), _) => escaped += command,
            (None, Some(symbol)) => escaped += &format!("${symbol}$"),
            (None, None) if "#$%&_{}".contains(letter) => escaped.extend(['\\', letter]),
            (None, None) if letter.is_control() => escaped.push(' '),
            (None, None) => escaped.push(letter),
        }
    }
    escaped
}

fn command_for(letter: char) -> Option<&'static str> {
    Some(match letter {
        '\\' => "\\textbackslash{}",
        '^' => "\\textasciicircum{}",
        '~' => "\\textasciitilde{}",
        '<' => "\\textless{}",
        '>' => "\\textgreater{}",
        '|' => "\\textbar{}",
        // Babel makes a command of it in some languages.
        '"' => "''",
        '«' => "``",
        '»' => "''",
        '\u{a0}' => "~",
        '\u{202f}' => "\\,",
        _ => return None,
    })
}

fn symbol_for(letter: char) -> Option<&'static str> {
    Some(match letter {
        '−' => "-",
        '·' => "\\cdot",
        '±' => "\\pm",
        '×' => "\\times",
        '≤' => "\\leq",
        '≥' => "\\geq",
        '≠' => "\\neq",
        '≈' => "\\approx",
        '∞' => "\\infty",
        '∅' => "\\emptyset",
        '√' | '✓' => "\\surd",
        '→' => "\\rightarrow",
        '←' => "\\leftarrow",
        '↑' => "\\uparrow",
        '▲' => "\\bigtriangleup",
        '▼' => "\\bigtriangledown",
        '⌈' => "\\lceil",
        '⌉' => "\\rceil",
        '⌊' => "\\lfloor",
        '⌋' => "\\rfloor",
        'Σ' => "\\Sigma",
        'δ' => "\\delta",
        'ρ' => "\\rho",
        'µ' => "\\mu",
        '²' => "{}^2",
        '³' => "{}^3",
        'ʳ' => "{}^r",
        '₂' => "{}_2",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_stays_text() {
        assert_eq!(
            escape("\\input{x} 5% $a_b^^5c#\n≤ñ"),
            "\\textbackslash{}input\\{x\\} 5\\% \\$a\\_b\\textasciicircum{}\\textasciicircum{}5c\\# $\\leq$ñ"
        );
    }
}
