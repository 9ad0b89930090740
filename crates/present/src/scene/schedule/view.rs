//! What is shown of a schedule, and in which colours.

use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::explore::{Side, Timeline};
use lockstep_coflow::job::verify::Violation;
use strum::{IntoStaticStr, VariantArray};

use super::encoding::Encoding;
use super::window::Window;
use crate::scene::token::{ACT, Theme, Token};
use crate::text::Lang;

/// What each row of the Gantt chart stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rows {
    #[default]
    Ingress,
    Egress,
    Coflows,
}

impl Rows {
    pub fn side(self) -> Option<Side> {
        match self {
            Rows::Ingress => Some(Side::Ingress),
            Rows::Egress => Some(Side::Egress),
            Rows::Coflows => None,
        }
    }
}

/// Everything that decides a picture of a schedule.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub timeline: &'a Timeline,
    pub encoding: &'a Encoding,
    pub selection: Option<&'a Selection>,
    pub violations: &'a [Violation],
    pub window: Window,
    pub rows: Rows,
    /// Whether rows keep a readable height and scroll, rather than shrink to fit.
    pub tall: bool,
    pub scroll: f64,
    pub cursor: Option<f64>,
    /// Whether the track names its slowest coflows. On paper there is no room.
    pub has_callouts: bool,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// A factor on the size of text and rows, for a projector.
    pub scale: f64,
    pub theme: Theme,
    pub lang: Lang,
}

impl<'a> View<'a> {
    pub fn whole(timeline: &'a Timeline, encoding: &'a Encoding, lang: Lang) -> View<'a> {
        View {
            timeline,
            encoding,
            selection: None,
            violations: &[],
            window: Window::whole(&encoding.scale),
            rows: Rows::Ingress,
            tall: false,
            scroll: 0.0,
            cursor: None,
            has_callouts: true,
            pixel_ratio: 1.0,
            scale: 1.0,
            theme: Theme::Light,
            lang,
        }
    }

    /// A coflow's own colour, unless one is selected: then every other one is `muted`.
    pub(super) fn colour_or(&self, coflow: usize, muted: Token) -> Token {
        match self.selection {
            None => self.encoding.colour_of(coflow),
            Some(selection) if selection.coflow == coflow => ACT,
            Some(_) => muted,
        }
    }

    /// Rounds to whole device pixels.
    pub(super) fn snap(&self, length: f64) -> f64 {
        (length * self.pixel_ratio).round() / self.pixel_ratio
    }

    /// The size of a device pixel.
    pub(super) fn pixel(&self) -> f64 {
        1.0 / self.pixel_ratio
    }
}
