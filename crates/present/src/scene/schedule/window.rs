//! The stretch of time that a chart shows, and how it is zoomed and panned.

/// As a share of the whole schedule.
const SHORTEST_SPAN: f64 = 1e-11;
/// The room before a framed interval, and the span of its window, in lengths of the interval.
const FRAME_LEAD: f64 = 0.06;
const FRAME_SPAN: f64 = 1.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub from: f64,
    pub to: f64,
}

impl Window {
    pub fn span(self) -> f64 {
        self.to - self.from
    }

    /// The nearest window inside 0 … `end` that is long enough for its pixels to be different
    /// times.
    pub fn within(from: f64, span: f64, end: f64) -> Window {
        let span = span.max(end * SHORTEST_SPAN).min(end);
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
        let length = to - from;
        Window::within(from - FRAME_LEAD * length, FRAME_SPAN * length, end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_time_under_the_pointer_and_stays_inside_the_schedule() {
        let window = |from, to| Window { from, to };
        let end = 100.0;
        let whole = window(0.0, end);

        let zoomed = whole.zoomed(4.0, 0.8, end);
        assert_eq!(zoomed, window(60.0, 85.0));
        assert_eq!(zoomed.panned(9.0, end), window(75.0, 100.0));
        assert_eq!(whole.zoomed(0.1, 0.3, end), whole);
        assert!(whole.zoomed(1e300, 1.0, end).span() > 0.0);
    }
}
