//! Which times an axis names.

use lockstep_common::CompactSort;

use super::time_scale::TimeScale;
use super::window::Window;
use crate::scene::mark::text_width;
use crate::text::Lang;
use crate::text::time::{Clock, major_steps, round_step};

const LEAST_PITCH: f64 = 60.0;
/// Between two labels, in text sizes.
const LABEL_GAP: f64 = 2.0;
const MOST_TICKS: u32 = 200;
/// On an uneven axis, each stretch of this many pixels puts forward its roundest time.
const SLOT_WIDTH: f64 = 30.0;
/// Where a stretch has several multiples of a step, those of these many steps come first.
const PREFERRED_MULTIPLES: [f64; 3] = [5.0, 2.0, 1.0];

pub(super) struct Tick {
    /// How far across the axis it is, in pixels.
    pub offset: f64,
    pub label: String,
}

pub(super) struct Ruler<'a> {
    pub window: Window,
    pub scale: &'a TimeScale,
    pub width: f64,
    pub text_size: f64,
    pub lang: Lang,
}

impl Ruler<'_> {
    /// From left to right, with room between their labels.
    pub(super) fn ticks(&self) -> Vec<Tick> {
        if self.scale.is_even_in(self.window.from, self.window.to) {
            self.evenly_spaced()
        } else {
            self.roundest()
        }
    }

    fn tick(&self, time: f64, clock: Clock) -> Tick {
        Tick {
            offset: self.window.share_at(time, self.scale) * self.width,
            label: clock.read(time, self.lang),
        }
    }

    fn have_room(&self, one: &Tick, other: &Tick) -> bool {
        let [one_width, other_width] =
            [one, other].map(|tick| text_width(&tick.label, self.text_size));
        let needed = one_width.midpoint(other_width) + LABEL_GAP * self.text_size;
        (one.offset - other.offset).abs() >= needed
    }

    fn evenly_spaced(&self) -> Vec<Tick> {
        let Window { from, to } = self.window;
        let mut step = round_step(self.window.span() * LEAST_PITCH / self.width.max(LEAST_PITCH));

        // It ends at the latest when a single tick is left.
        loop {
            let clock = Clock {
                latest: to,
                resolution: step,
            };
            let first = (from / step).ceil();
            let ticks: Vec<_> = (0..MOST_TICKS)
                .map(|nth| (first + f64::from(nth)) * step)
                .take_while(|&time| time <= to)
                .map(|time| self.tick(time, clock))
                .collect();
            if ticks
                .windows(2)
                .all(|pair| self.have_room(&pair[0], &pair[1]))
            {
                return ticks;
            }
            step = round_step(step.next_up());
        }
    }

    /// The slots are fixed to the scale and not to the window, so that panning keeps the ticks.
    fn roundest(&self) -> Vec<Tick> {
        let (start, length) = self.window.extent(self.scale);
        let slot = length * SLOT_WIDTH / self.width.max(SLOT_WIDTH);
        let first = (start / slot).floor();
        let time_of = |nth: u32| self.scale.time((first + f64::from(nth)) * slot);

        let mut candidates: Vec<RoundTime> = (0..MOST_TICKS)
            .take_while(|&nth| time_of(nth) <= self.window.to)
            .filter_map(|nth| RoundTime::between(time_of(nth), time_of(nth + 1)))
            .filter(|round| (self.window.from..=self.window.to).contains(&round.time))
            .collect();
        let is_logarithmic = self.scale.is_logarithmic();
        let unroundness = |round: &RoundTime| {
            if is_logarithmic {
                round.digit_rank()
            } else {
                -round.step * round.multiple
            }
        };
        candidates.order_by(|a, b| unroundness(a).total_cmp(&unroundness(b)));

        // A time inside a seam would be read as the one at its edge. Where seams are too many for
        // that to matter, most round times are inside one.
        let seams = self.scale.seams_in(self.window.from, self.window.to);
        if seams.len() as f64 * LEAST_PITCH <= self.width {
            candidates.retain(|round| self.scale.seams_in(round.time, round.time).is_empty());
            let resumptions = seams.iter().filter_map(|seam| {
                let position = self.scale.position(seam.idle.end);
                RoundTime::between(seam.idle.end, self.scale.time(position + slot))
            });
            let in_view = resumptions.filter(|round| round.time <= self.window.to);
            candidates.splice(..0, in_view);
        }

        let mut ticks: Vec<Tick> = Vec::new();
        for RoundTime { time, step, .. } in candidates {
            // Each has the unit of its own size, and zero that of the times after it.
            let clock = Clock {
                latest: if time > 0.0 { time } else { time_of(1) },
                resolution: step,
            };
            let tick = self.tick(time, clock);
            if ticks.iter().all(|other| self.have_room(&tick, other)) {
                ticks.push(tick);
            }
        }
        ticks.order_by(|a, b| a.offset.total_cmp(&b.offset));
        ticks
    }
}

/// A whole number of `multiple` steps.
struct RoundTime {
    time: f64,
    step: f64,
    multiple: f64,
}

impl RoundTime {
    /// The roundest in `from..to`.
    fn between(from: f64, to: f64) -> Option<RoundTime> {
        major_steps(to.max(f64::MIN_POSITIVE)).find_map(|step| {
            PREFERRED_MULTIPLES.into_iter().find_map(|multiple| {
                let time = (from / (step * multiple)).ceil() * (step * multiple);
                (time < to).then_some(RoundTime {
                    time,
                    step,
                    multiple,
                })
            })
        })
    }

    /// Least for zero and for a single step, and then for 5 or 2 steps, whatever their size.
    fn digit_rank(&self) -> f64 {
        let steps = (self.time / self.step).round();
        if steps <= 1.0 {
            steps
        } else {
            1.0 + steps / self.multiple
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(window: Window, scale: &TimeScale) -> Vec<String> {
        let ruler = Ruler {
            window,
            scale,
            width: 700.0,
            text_size: 11.0,
            lang: Lang::En,
        };
        let ticks = ruler.ticks().into_iter();
        ticks
            .map(|tick| tick.label.replace('\u{a0}', " "))
            .collect()
    }

    #[test]
    fn an_hour_is_in_minutes_and_its_last_microseconds_are_exact() {
        let scale = &TimeScale::linear(3_629_250.0);
        let minutes: Vec<_> = (0..=6).map(|tens| format!("{} min", 10 * tens)).collect();
        assert_eq!(labels(Window::whole(scale), scale), minutes);

        let window = Window {
            from: 3_629_243.000_1,
            to: 3_629_243.000_62,
        };
        let expected = [2, 4, 6].map(|digit| format!("60 min 29.243000{digit} s"));
        assert_eq!(labels(window, scale), expected);
    }

    #[test]
    fn a_log_axis_names_each_power_of_ten_in_its_own_unit() {
        let scale = &TimeScale::logarithmic(8.0, 21_000.0);
        let labels = labels(Window::whole(scale), scale);
        for power in ["0 ms", "10 ms", "100 ms", "1 s", "10 s"] {
            assert!(labels.iter().any(|label| label == power), "{labels:?}");
        }
    }

    #[test]
    fn a_lone_seam_has_no_tick_inside_it_and_one_where_work_resumes() {
        let scale = &TimeScale::folded(std::iter::once(26.0..1100.0).collect(), 1134.0);
        let labels = labels(Window::whole(scale), scale);
        assert!(
            labels.contains(&"1.1 s".into()) && labels.contains(&"20 ms".into()),
            "{labels:?}"
        );
        assert!(!labels.contains(&"1 s".into()), "{labels:?}");
    }

    #[test]
    fn a_folded_axis_keeps_true_time() {
        let idle = (0..60).map(f64::from).map(|minute| minute * 60_000.0);
        let idle = idle.map(|start| start + 100.0..start + 60_000.0);
        let scale = &TimeScale::folded(idle.collect(), 3_600_100.0);
        let labels = labels(Window::whole(scale), scale);
        for time in ["10 min", "30 min", "60 min"] {
            assert!(labels.iter().any(|label| label == time), "{labels:?}");
        }
    }
}
