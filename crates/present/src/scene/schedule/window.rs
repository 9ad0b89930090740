//! The stretch of time that a chart shows, and how it is zoomed and panned. Both go by positions on
//! the axis, so that what is under the pointer stays there whatever the scale.

use super::time_scale::TimeScale;

/// The room before a framed interval, and the length of its window, in lengths of the interval.
const FRAME_LEAD: f64 = 0.06;
const FRAME_LENGTH: f64 = 1.16;
/// A window that lacks no more than this share of the axis shows all of it.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub from: f64,
    pub to: f64,
}

impl Window {
    pub fn whole(scale: &TimeScale) -> Window {
        Window {
            from: 0.0,
            to: scale.end,
        }
    }

    pub fn span(self) -> f64 {
        self.to - self.from
    }

    /// Where it starts on the axis, and how long it is there.
    pub(super) fn extent(self, scale: &TimeScale) -> (f64, f64) {
        let start = scale.position(self.from);
        (start, scale.position(self.to) - start)
    }

    /// The nearest one that lies inside the schedule, and is not too short to draw.
    fn at(start: f64, length: f64, scale: &TimeScale) -> Window {
        let whole = scale.length();
        let length = length.max(scale.shortest_length());
        if length >= whole * (1.0 - ROUNDING) {
            return Window::whole(scale);
        }

        let start = start.min(whole - length).max(0.0);
        Window {
            from: scale.time(start),
            to: scale.time(start + length).min(scale.end),
        }
    }

    /// Itself, unless it leaves the schedule or is too short to draw.
    pub fn fitted(self, scale: &TimeScale) -> Window {
        let (start, length) = self.extent(scale);
        if self.to <= scale.end && length >= scale.shortest_length() {
            return self;
        }
        Window::at(start, length, scale)
    }

    /// The time that is `share` of the way across.
    pub fn time_at(self, share: f64, scale: &TimeScale) -> f64 {
        let (start, length) = self.extent(scale);
        match share {
            0.0 => self.from,
            1.0 => self.to,
            _ => scale.time(start + share * length),
        }
    }

    pub fn share_at(self, time: f64, scale: &TimeScale) -> f64 {
        let (start, length) = self.extent(scale);
        (scale.position(time) - start) / length
    }

    /// The time `share` of the way across stays where it is.
    pub fn zoomed(self, factor: f64, share: f64, scale: &TimeScale) -> Window {
        let (start, length) = self.extent(scale);
        let new_length = (length / factor).max(scale.shortest_length());
        Window::at(start + share * (length - new_length), new_length, scale)
    }

    pub fn panned(self, share: f64, scale: &TimeScale) -> Window {
        let (start, length) = self.extent(scale);
        Window::at(start + share * length, length, scale)
    }

    /// With its middle `share` of the way along the whole axis.
    pub fn centred(self, share: f64, scale: &TimeScale) -> Window {
        let (_, length) = self.extent(scale);
        Window::at(share * scale.length() - length / 2.0, length, scale)
    }

    /// With a little room on each side.
    pub fn framed(self, scale: &TimeScale) -> Window {
        let (start, length) = self.extent(scale);
        Window::at(start - FRAME_LEAD * length, FRAME_LENGTH * length, scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_keeps_the_time_under_the_pointer_and_stays_inside_the_schedule() {
        let window = |from, to| Window { from, to };
        let scale = &TimeScale::linear(100.0);
        let whole = Window::whole(scale);

        let zoomed = whole.zoomed(4.0, 0.8, scale);
        assert_eq!(zoomed, window(60.0, 85.0));
        assert_eq!(zoomed.panned(9.0, scale), window(75.0, 100.0));
        assert_eq!(whole.zoomed(0.1, 0.3, scale), whole);
    }

    #[test]
    fn so_it_does_on_a_folded_and_on_a_logarithmic_axis() {
        let scales = [
            TimeScale::folded(vec![20.0..700.0, 750.0..990.0], 1000.0),
            TimeScale::logarithmic(2.0, 1000.0),
        ];
        for scale in &scales {
            let whole = Window::whole(scale);
            let zoomed = whole.zoomed(5.0, 0.4, scale);
            assert!((zoomed.time_at(0.4, scale) - whole.time_at(0.4, scale)).abs() < 1e-9);
            assert_eq!(zoomed.zoomed(0.2, 0.4, scale), whole);

            for share in [0.0, 0.5, 1.0] {
                assert!(whole.zoomed(1e300, share, scale).span() > 0.0);
            }
        }
    }
}
