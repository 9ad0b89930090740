//! The figures of a coflow schedule.

mod axis;
mod bars;
pub mod charts;
mod coflow_cards;
mod coflow_rows;
pub mod demand;
pub mod experiment;
pub mod explain;
pub mod gantt;
pub mod layout;
pub mod legend;
pub mod minimap;
mod raster;
pub mod switches;

use super::token::{SERIES, Theme, Token};
use crate::text::Lang;
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::explore::{Side, Timeline};
use lockstep_coflow::job::verify::Violation;
use strum::{IntoStaticStr, VariantArray};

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
        [Some(Side::Ingress), Some(Side::Egress), None][self as usize]
    }
}

/// The stretch of time in view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub from: f64,
    pub to: f64,
}

impl Window {
    pub fn span(self) -> f64 {
        self.to - self.from
    }

    /// The nearest window inside 0 … `end` that is long enough for its pixels to be different times.
    pub fn within(from: f64, span: f64, end: f64) -> Window {
        let span = span.max(end * 1e-11).min(end);
        let from = from.min(end - span).max(0.0);
        Window {
            from,
            to: from + span,
        }
    }

    /// The time `share` of the way across stays where it is.
    pub fn zoomed(self, factor: f64, share: f64, end: f64) -> Window {
        let span = Window::within(0.0, self.span() / factor, end).span();
        Window::within(self.from + share * (self.span() - span), span, end)
    }

    pub fn panned(self, share: f64, end: f64) -> Window {
        Window::within(self.from + share * self.span(), self.span(), end)
    }

    /// `from … to` with a little room on each side.
    pub fn framing(from: f64, to: f64, end: f64) -> Window {
        Window::within(from - 0.06 * (to - from), 1.16 * (to - from), end)
    }
}

/// Everything that decides a picture of a schedule.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub timeline: &'a Timeline,
    pub selection: Option<&'a Selection>,
    pub violations: &'a [Violation],
    pub window: Window,
    pub rows: Rows,
    pub tall: bool,
    pub scroll: f64,
    pub cursor: Option<f64>,
    /// Device pixels to a CSS pixel.
    pub pixel_ratio: f64,
    /// A factor on the size of text and rows, for a projector.
    pub scale: f64,
    pub theme: Theme,
    pub lang: Lang,
}

impl<'a> View<'a> {
    pub fn whole(timeline: &'a Timeline, lang: Lang) -> View<'a> {
        let (window, rows, theme) = (
            Window {
                from: 0.0,
                to: timeline.makespan,
            },
            Rows::Ingress,
            Theme::Light,
        );
        View {
            timeline,
            selection: None,
            violations: &[],
            window,
            rows,
            tall: false,
            scroll: 0.0,
            cursor: None,
            pixel_ratio: 1.0,
            scale: 1.0,
            theme,
            lang,
        }
    }
}

/// By its place in the trace, so that it has one colour on every core and in every schedule.
pub fn colour_of(coflow: usize) -> Token {
    SERIES[coflow % SERIES.len()]
}

mod prelude {
    pub(super) use super::layout::Layout;
    pub(super) use super::{View, colour_of};
    pub(super) use crate::scene::geometry::*;
    pub(super) use crate::scene::mark::*;
    pub(super) use crate::scene::token::*;
    pub(super) use crate::scene::{Item, Layer, Scene};
    pub(super) use crate::text::page::coflows as words;
    pub(super) use crate::text::{Lang, number};
    pub(super) use lockstep_coflow::explore::{Lanes, SIDES, Side, Timeline};
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_time_under_the_pointer_and_stays_inside_the_schedule() {
        let whole = Window {
            from: 0.0,
            to: 100.0,
        };
        assert_eq!(
            whole.zoomed(4.0, 0.8, 100.0),
            Window {
                from: 60.0,
                to: 85.0
            }
        );
        assert_eq!(
            whole.zoomed(4.0, 0.8, 100.0).panned(9.0, 100.0),
            Window {
                from: 75.0,
                to: 100.0
            }
        );
        assert_eq!(whole.zoomed(0.1, 0.3, 100.0), whole);
        assert!(whole.zoomed(1e300, 1.0, 100.0).span() > 0.0);
    }
}
