//! An axis with round ticks, as plotters takes it.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::scene::mark::text_width;
use crate::text::{Lang, number};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    /// From zero.
    Linear,
    /// Linear, and only as long as the data.
    Fitted,
    /// Logarithmic, with ticks at powers of ten.
    Tens,
    /// Logarithmic, with ticks at powers of two.
    Doubling,
}

impl Scale {
    fn base(self) -> Option<f64> {
        match self {
            Scale::Linear | Scale::Fitted => None,
            Scale::Tens => Some(10.0),
            Scale::Doubling => Some(2.0),
        }
    }

    pub(super) fn can_show(self, value: f64) -> bool {
        value.is_finite() && (value > 0.0 || self.base().is_none())
    }

    fn straighten(self, value: f64) -> f64 {
        self.base().map_or(value, |base| {
            libm::log2(value.max(f64::MIN_POSITIVE)) / libm::log2(base)
        })
    }
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub fn nice_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

pub(super) struct Axis {
    scale: Scale,
    /// After `straighten`.
    ends: Range<f64>,
    ticks: Vec<f64>,
    lang: Lang,
}

impl Axis {
    pub(super) fn covering(
        values: impl Iterator<Item = f64>,
        scale: Scale,
        most_ticks: usize,
        lang: Lang,
    ) -> Axis {
        let straight = values
            .filter(|&value| scale.can_show(value))
            .map(|value| scale.straighten(value));
        let (low, high) = straight
            .map(|value| (value, value))
            .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
            .unwrap_or((0.0, 1.0));
        let low = if scale == Scale::Linear {
            low.min(0.0)
        } else {
            low
        };
        let high = if high - low > 1e-9 * high.abs() {
            high
        } else {
            low + low.abs().max(1.0)
        };
        let least_step = (high - low) / most_ticks.max(2) as f64;
        let step = if scale.base().is_some() {
            least_step.ceil()
        } else {
            nice_step(least_step)
        };
        let unit = if scale.base().is_some() { 1.0 } else { step };
        let ends = (low / unit + 1e-9).floor() * unit..(high / unit - 1e-9).ceil() * unit;
        let straight_ticks = (0..=((ends.end - ends.start) / step + 1e-9) as u32)
            .map(|nth| ends.start + f64::from(nth) * step);
        let ticks = straight_ticks
            .map(|tick| scale.base().map_or(tick, |base| libm::pow(base, tick)))
            .collect();
        Axis {
            scale,
            ends,
            ticks,
            lang,
        }
    }

    fn label(&self, value: f64) -> String {
        match value {
            _ if self.scale == Scale::Doubling => number::brief(value, self.lang),
            1e6.. => format!("{} M", number::brief(value / 1e6, self.lang)),
            _ if value.abs() < 1e-12 => "0".into(),
            _ => number::brief(value, self.lang),
        }
    }

    pub(super) fn widest_label(&self) -> f64 {
        self.ticks
            .iter()
            .map(|&tick| text_width(&self.label(tick), 11.0))
            .fold(0.0, f64::max)
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let share =
            (self.scale.straighten(*value) - self.ends.start) / (self.ends.end - self.ends.start);
        from + (share.clamp(0.0, 1.0) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        let bend = |end| self.scale.base().map_or(end, |base| libm::pow(base, end));
        bend(self.ends.start)..bend(self.ends.end)
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.label(*value)
    }
}
