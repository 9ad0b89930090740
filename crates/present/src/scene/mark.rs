//! One shape and how it is painted.

use super::geometry::{Point, Rect, point};
use super::token::Token;

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect {
        rect: Rect,
        top_radius: f64,
        bottom_radius: f64,
    },
    Line(Vec<Point>),
    Polygon(Vec<Point>),
    Text(Text),
    Hatch(Rect),
    Raster(std::rc::Rc<Raster>),
}

/// Stripes at 45° are this far apart along a row, and this share of that is ink.
pub const HATCH_PITCH: f64 = 5.0;
pub const HATCH_INK: f64 = 0.4;
/// In pixels, how strong a stripe and the gap beside it are, in 256ths.
pub const HATCH_ALPHAS: [u8; 2] = [190, 24];

/// Pixels that map one to one on the device's, for what is too dense to be shapes.
#[derive(Debug, PartialEq)]
pub struct Raster {
    pub rect: Rect,
    pub columns: usize,
    /// RGBA, row by row, opaque and in at most 256 colours.
    pub pixels: Vec<[u8; 4]>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// Level with the middle of the capitals.
    pub at: Point,
    pub runs: Vec<TextPiece>,
    pub size: f64,
    pub anchor: Anchor,
    pub bold: bool,
    pub mono: bool,
}

impl Text {
    pub fn baseline(&self) -> f64 {
        self.at.y + 0.36 * self.size
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

/// A stretch of text in one style.
#[derive(Clone, Debug, PartialEq)]
pub struct TextPiece(pub String, pub Accent);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accent {
    None,
    /// Smaller, as the letter in 5a.
    Suffix,
    /// Bold, underlined and in the action colour, as the active bit of a label.
    Active,
}

pub const SUFFIX_SCALE: f64 = 0.62;

impl TextPiece {
    pub fn plain(text: impl Into<String>) -> TextPiece {
        TextPiece(text.into(), Accent::None)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

impl Dash {
    /// The lengths of a dash and of a gap.
    pub fn pattern(self, width: f64) -> Option<[f64; 2]> {
        match self {
            Dash::Solid => None,
            Dash::Dashed => Some([2.0 + 1.5 * width, 2.0 + 1.5 * width]),
            Dash::Dotted => Some([0.7 * width, 2.6 * width]),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub fill: Option<Token>,
    pub stroke: Option<Token>,
    pub width: f64,
    pub dash: Dash,
}

impl Mark {
    pub(super) fn new(shape: Shape) -> Mark {
        Mark {
            shape,
            fill: None,
            stroke: None,
            width: 1.0,
            dash: Dash::Solid,
        }
    }

    /// None for a shape that is never clicked.
    pub(super) fn bounds(&self) -> Option<Rect> {
        match &self.shape {
            Shape::Rect { rect, .. } => Some(*rect),
            Shape::Text(text) => {
                let width = text
                    .runs
                    .iter()
                    .map(|run| text_width(&run.0, text.size))
                    .sum();
                let centre = text.at + point(width * [0.5, 0.0, -0.5][text.anchor as usize], 0.0);
                Some(Rect::around(centre, point(width, text.size)))
            }
            _ => None,
        }
    }

    pub fn fill(&mut self, colour: Token) -> &mut Mark {
        self.fill = Some(colour);
        self
    }

    pub fn stroke(&mut self, colour: Token, width: f64) -> &mut Mark {
        (self.stroke, self.width) = (Some(colour), width);
        self
    }

    pub fn dash(&mut self, dash: Dash) -> &mut Mark {
        self.dash = dash;
        self
    }

    pub fn dashed_if(&mut self, is_dashed: bool) -> &mut Mark {
        self.dash(if is_dashed { Dash::Dashed } else { Dash::Solid })
    }

    pub fn bold(&mut self) -> &mut Mark {
        self.bold_if(true)
    }

    pub fn bold_if(&mut self, is_bold: bool) -> &mut Mark {
        self.restyle(|text| text.bold = is_bold)
    }

    pub fn mono(&mut self) -> &mut Mark {
        self.restyle(|text| text.mono = true)
    }

    pub fn start(&mut self) -> &mut Mark {
        self.restyle(|text| text.anchor = Anchor::Start)
    }

    pub fn end(&mut self) -> &mut Mark {
        self.restyle(|text| text.anchor = Anchor::End)
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Text)) -> &mut Mark {
        if let Shape::Text(text) = &mut self.shape {
            change(text);
        }
        self
    }
}

/// A slight overestimate for Inter. Scenes cannot measure text, since they are also made outside a browser.
pub fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '\u{a0}' | '.' | ',' | ':' | '·' | 'i' | 'í' | 'l' | 'j' => 0.3,
        'f' | 't' | 'r' | '(' | ')' | '[' | ']' => 0.4,
        'm' | 'w' | 'M' | 'W' | '…' | '∞' | '▲' | '▼' | '→' => 0.95,
        'a'..='z' => 0.59,
        _ => 0.65,
    };
    size * text.chars().map(width).sum::<f64>()
}

pub fn mono_width(text: &str, size: f64) -> f64 {
    0.6 * size * text.chars().count() as f64
}

/// Every how many items a label fits, when each needs `room` and they are `pitch` apart. Always a power of two.
pub fn label_stride(room: f64, pitch: f64) -> usize {
    ((room / pitch.max(0.01)).ceil() as usize).next_power_of_two()
}

/// `text`, cut with an ellipsis if it is wider than `room`.
pub fn shortened(text: &str, size: f64, room: f64) -> String {
    let most = (room / (0.62 * size)) as usize;
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars()
            .take(most.saturating_sub(1))
            .chain(['…'])
            .collect()
    }
}
