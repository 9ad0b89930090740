//! One shape and how it is painted.

use std::rc::Rc;

use super::geometry::{Point, Rect, point};
use super::token::{ACT, INK_3, Token};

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
    Raster(Rc<Raster>),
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
    pub pieces: Vec<TextPiece>,
    pub size: f64,
    pub anchor: Anchor,
    pub bold: bool,
    pub mono: bool,
    /// Whether it reads upwards, after a quarter turn about `at`.
    pub is_turned: bool,
}

impl Text {
    pub fn baseline(&self) -> f64 {
        /// In text sizes.
        const HALF_CAPITAL_HEIGHT: f64 = 0.36;

        self.at.y + HALF_CAPITAL_HEIGHT * self.size
    }

    /// An estimate, since a scene cannot measure text.
    pub fn bounds(&self) -> Rect {
        let width_of = |TextPiece(words, _): &TextPiece| text_width(words, self.size);
        let width: f64 = self.pieces.iter().map(width_of).sum();
        let widths_to_centre = match self.anchor {
            Anchor::Start => 0.5,
            Anchor::Middle => 0.0,
            Anchor::End => -0.5,
        };

        let offset = width * widths_to_centre;
        match self.is_turned {
            true => Rect::around(self.at - point(0.0, offset), point(self.size, width)),
            false => Rect::around(self.at + point(offset, 0.0), point(width, self.size)),
        }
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
    /// Light and grey, as facts after a title.
    Quiet,
}

impl Accent {
    /// None if it has its text's.
    pub fn colour(self) -> Option<Token> {
        match self {
            Accent::None | Accent::Suffix => None,
            Accent::Active => Some(ACT),
            Accent::Quiet => Some(INK_3),
        }
    }

    pub fn is_bold_in(self, text: &Text) -> bool {
        match self {
            Accent::None | Accent::Suffix => text.bold,
            Accent::Active => true,
            Accent::Quiet => false,
        }
    }

    pub fn size_in(self, text: &Text) -> f64 {
        match self {
            Accent::Suffix => SUFFIX_SCALE * text.size,
            _ => text.size,
        }
    }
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

const DASH_BASE_LENGTH: f64 = 2.0;
// In widths of the stroke.
const DASH_GROWTH: f64 = 1.5;
const DOT_LENGTH: f64 = 0.7;
const DOT_GAP: f64 = 2.6;

impl Dash {
    /// The lengths of a dash and of a gap.
    pub fn pattern(self, width: f64) -> Option<[f64; 2]> {
        match self {
            Dash::Solid => None,
            Dash::Dashed => Some([DASH_BASE_LENGTH + DASH_GROWTH * width; 2]),
            Dash::Dotted => Some([DOT_LENGTH * width, DOT_GAP * width]),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub fill: Option<Token>,
    pub stroke: Option<Token>,
    /// Of the stroke.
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
            Shape::Text(text) => Some(text.bounds()),
            _ => None,
        }
    }

    /// About the origin. A raster stays as it is, since its pixels are the device's.
    pub(super) fn scale(&mut self, factor: f64) {
        let scaled = |rect: Rect| Rect::around(rect.centre() * factor, rect.size() * factor);
        self.width *= factor;
        match &mut self.shape {
            Shape::Rect {
                rect,
                top_radius,
                bottom_radius,
            } => {
                *rect = scaled(*rect);
                *top_radius *= factor;
                *bottom_radius *= factor;
            }
            Shape::Line(points) | Shape::Polygon(points) => {
                points.iter_mut().for_each(|at| *at = *at * factor);
            }
            Shape::Text(text) => {
                text.at = text.at * factor;
                text.size *= factor;
            }
            Shape::Hatch(rect) => *rect = scaled(*rect),
            Shape::Raster(_) => {}
        }
    }

    pub fn fill(&mut self, colour: Token) -> &mut Mark {
        self.fill = Some(colour);
        self
    }

    pub fn stroke(&mut self, colour: Token, width: f64) -> &mut Mark {
        self.stroke = Some(colour);
        self.width = width;
        self
    }

    pub fn dash(&mut self, dash: Dash) -> &mut Mark {
        self.dash = dash;
        self
    }

    pub(crate) fn dashed_if(&mut self, is_dashed: bool) -> &mut Mark {
        self.dash(if is_dashed { Dash::Dashed } else { Dash::Solid })
    }

    pub fn bold(&mut self) -> &mut Mark {
        self.bold_if(true)
    }

    pub(crate) fn bold_if(&mut self, is_bold: bool) -> &mut Mark {
        self.restyle(|text| text.bold = is_bold)
    }

    pub fn mono(&mut self) -> &mut Mark {
        self.restyle(|text| text.mono = true)
    }

    pub(crate) fn turned(&mut self) -> &mut Mark {
        self.restyle(|text| text.is_turned = true)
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

// The widths of letters, in text sizes.
const THIN_LETTER: f64 = 0.3;
const NARROW_LETTER: f64 = 0.4;
const LOWER_CASE_LETTER: f64 = 0.59;
const OTHER_LETTER: f64 = 0.65;
const WIDE_LETTER: f64 = 0.95;
const MONO_LETTER: f64 = 0.6;
const AVERAGE_LETTER: f64 = 0.62;

/// A slight overestimate for Inter. Scenes cannot measure text, since they are also made outside a
/// browser.
pub(crate) fn text_width(text: &str, size: f64) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '\u{a0}' | '.' | ',' | ':' | '·' | 'i' | 'í' | 'l' | 'j' => THIN_LETTER,
        'f' | 't' | 'r' | '(' | ')' | '[' | ']' => NARROW_LETTER,
        'm' | 'w' | 'M' | 'W' | '…' | '∞' | '▲' | '▼' | '→' => WIDE_LETTER,
        'a'..='z' => LOWER_CASE_LETTER,
        _ => OTHER_LETTER,
    };
    size * text.chars().map(width).sum::<f64>()
}

pub(crate) fn mono_width(text: &str, size: f64) -> f64 {
    MONO_LETTER * size * text.chars().count() as f64
}

/// Every how many items a label fits, when each needs `room` and they are `pitch` apart. Always a
/// power of two.
pub(crate) fn label_stride(room: f64, pitch: f64) -> usize {
    /// Keeps the stride finite when the items have no room at all.
    const LEAST_PITCH: f64 = 0.01;

    let items_per_label = (room / pitch.max(LEAST_PITCH)).ceil() as usize;
    items_per_label.next_power_of_two()
}

/// `text`, cut with an ellipsis if it is wider than `room`.
pub(crate) fn shortened(text: &str, size: f64, room: f64) -> String {
    let most_letters = (room / (AVERAGE_LETTER * size)) as usize;
    if text.chars().count() <= most_letters {
        return text.into();
    }

    let kept = text.chars().take(most_letters.saturating_sub(1));
    kept.chain(['…']).collect()
}
