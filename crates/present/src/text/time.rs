//! Times in the units that a person would use. Every argument is in ms.

use super::lang::Lang;
use super::number;

const SECOND: f64 = 1000.0;
const MINUTE: f64 = 60.0 * SECOND;
const HOUR: f64 = 60.0 * MINUTE;

/// A unit of time.
struct Unit {
    /// It is used from this time on: "90 s" reads better than "1.5 min".
    from: f64,
    length: f64,
    symbol: &'static str,
}

const fn unit(from: f64, length: f64, symbol: &'static str) -> Unit {
    Unit {
        from,
        length,
        symbol,
    }
}

/// The longest first.
const UNITS: [Unit; 6] = [
    unit(2.0 * HOUR, HOUR, "h"),
    unit(2.0 * MINUTE, MINUTE, "min"),
    unit(SECOND, SECOND, "s"),
    unit(1.0, 1.0, "ms"),
    unit(1e-3, 1e-3, "µs"),
    unit(0.0, 1e-6, "ns"),
];

/// A relative difference that is put down to rounding.
const ROUNDING: f64 = 1e-9;
const MOST_DECIMALS: f64 = 15.0;
/// How many parts of a duration, or of an interval's length, are told apart at least.
const PARTS_TOLD_APART: f64 = 100.0;

fn unit_for(time: f64) -> &'static Unit {
    let [.., shortest] = &UNITS;
    let reaches = |unit: &&Unit| time * (1.0 + ROUNDING) >= unit.from;
    UNITS.iter().find(reaches).unwrap_or(shortest)
}

/// Enough decimals to tell apart values that are `step` apart.
fn decimals(step: f64) -> usize {
    let needed = (-libm::log10(step) - ROUNDING).ceil();
    needed.clamp(0.0, MOST_DECIMALS) as usize
}

/// How long something took, to about three digits: "8 ms", "1.25 s", "58.3 min".
pub fn duration(time: f64, lang: Lang) -> String {
    if time == 0.0 {
        return "0\u{a0}ms".into();
    }
    let Unit { length, symbol, .. } = unit_for(time);
    let value = time / length;
    let digits = number::trimmed(value, decimals(value / PARTS_TOLD_APART), lang);
    format!("{digits}\u{a0}{symbol}")
}

/// Writes moments of one stretch of time in the same units, and all equally exactly.
#[derive(Clone, Copy)]
pub struct Clock {
    /// The latest of them, which decides the unit.
    pub latest: f64,
    /// Moments that are this far apart read differently.
    pub resolution: f64,
}

impl Clock {
    /// "1.2 s", or past two minutes "35 min 12.4 s".
    pub fn read(self, time: f64, lang: Lang) -> String {
        let unit = unit_for(self.latest);
        if unit.length <= SECOND {
            let decimals = decimals(self.resolution / unit.length);
            let digits = number::trimmed(time / unit.length, decimals, lang);
            return format!("{digits}\u{a0}{}", unit.symbol);
        }

        // Rounded before it is parted, so that 59.97 s carries into the minutes.
        let decimals = decimals(self.resolution / SECOND);
        let per_second = libm::exp10(decimals as f64);
        let mut left = (time / SECOND * per_second).round();

        let mut parts = Vec::new();
        let is_a_part = |part: &&Unit| (MINUTE..=unit.length).contains(&part.length);
        for part in UNITS.iter().filter(is_a_part) {
            let size = part.length / SECOND * per_second;
            let count = (left / size).floor();
            left -= count * size;
            if count > 0.0 {
                let digits = number::fixed(count, 0, lang);
                parts.push(format!("{digits}\u{a0}{}", part.symbol));
            }
        }
        if left > 0.0 {
            let digits = number::trimmed(left / per_second, decimals, lang);
            parts.push(format!("{digits}\u{a0}s"));
        }
        if parts.is_empty() {
            parts.push(format!("0\u{a0}{}", unit.symbol));
        }
        parts.join("\u{a0}")
    }

    /// One that tells the two ends of an interval apart, however late it is.
    pub fn for_interval(from: f64, to: f64) -> Clock {
        let length = if to > from { to - from } else { to };
        Clock {
            latest: to,
            resolution: length / PARTS_TOLD_APART,
        }
    }
}

/// When something happened, roughly: "0 ms", "310 ms", "35 min 12 s".
pub fn moment(time: f64, lang: Lang) -> String {
    if time < MINUTE {
        return duration(time, lang);
    }
    let clock = Clock {
        latest: time,
        resolution: SECOND,
    };
    clock.read(time, lang)
}

pub fn interval(from: f64, to: f64, lang: Lang) -> String {
    let clock = Clock::for_interval(from, to);
    format!("{} – {}", clock.read(from, lang), clock.read(to, lang))
}

/// The least step that is at least `least`, of those that a clock's face would have.
pub(crate) fn round_step(least: f64) -> f64 {
    const SEXAGESIMAL_STEPS: [f64; 5] = [1.0, 2.0, 5.0, 10.0, 30.0];

    let steps = [SECOND, MINUTE].map(|unit| SEXAGESIMAL_STEPS.map(|step| step * unit));
    if least <= SECOND {
        return number::nice_step(least);
    }
    let in_hours = || HOUR * number::nice_step((least / HOUR).max(1.0));
    let mut steps = steps.into_iter().flatten();
    steps.find(|&step| step >= least).unwrap_or_else(in_hours)
}

/// The powers of ten of each unit, descending from the first that is no less than `time`.
pub(crate) fn major_steps(time: f64) -> impl Iterator<Item = f64> {
    const BETWEEN: [f64; 3] = [10.0 * MINUTE, MINUTE, 10.0 * SECOND];
    const FINEST_POWER: i32 = -18;

    let power_above = |value: f64| libm::log10(value).ceil() as i32;
    let tenfolds = |powers: std::ops::RangeInclusive<i32>, unit: f64| {
        let powers = powers.rev();
        powers.map(move |power| unit * libm::exp10(power.into()))
    };
    let of_hours = tenfolds(0..=power_above(time / HOUR), HOUR);
    let of_seconds = tenfolds(FINEST_POWER..=power_above(time / SECOND).min(0), SECOND);
    of_hours.chain(BETWEEN).chain(of_seconds)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(text: String) -> String {
        text.replace('\u{a0}', " ")
    }

    #[test]
    fn a_duration_has_the_unit_that_a_person_would_use() {
        let times = [0.0, 0.004, 8.0, 333.84, 1250.0, 90_000.0, 3_500_000.0, 9e7];
        let expected = [
            "0 ms", "4 µs", "8 ms", "334 ms", "1.25 s", "90 s", "58.3 min", "25 h",
        ];
        assert_eq!(times.map(|time| plain(duration(time, Lang::En))), expected);
        assert_eq!(plain(duration(1250.0, Lang::Es)), "1,25 s");
    }

    #[test]
    fn a_late_moment_is_exact_and_carries_into_the_minutes() {
        let clock = Clock {
            latest: 3_600_000.0,
            resolution: 100.0,
        };
        let times = [0.0, 12_400.0, 2_112_440.0, 2_159_970.0];
        let expected = ["0 min", "12.4 s", "35 min 12.4 s", "36 min"];
        assert_eq!(
            times.map(|time| plain(clock.read(time, Lang::En))),
            expected
        );
    }

    #[test]
    fn the_ends_of_a_short_late_interval_differ() {
        let late = plain(interval(7_260_001.0, 7_260_009.5, Lang::En));
        assert_eq!(late, "2 h 1 min 0.001 s – 2 h 1 min 0.0095 s");
    }

    #[test]
    fn steps_are_those_of_a_clock() {
        let steps = [0.3, 700.0, 11_000.0, 40_000.0, 2e6, 8e6].map(round_step);
        assert_eq!(steps, [0.5, 1000.0, 30_000.0, MINUTE, HOUR, 5.0 * HOUR]);
    }
}
