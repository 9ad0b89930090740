//! An axis with round ticks, as plotters takes it.

use std::ops::Range;

use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};

use crate::scene::mark::text_width;
use crate::text::{Lang, number};

pub(super) const TICK_LABEL_SIZE: f64 = 11.0;
const FEWEST_STEPS: usize = 2;
/// A relative difference that is put down to rounding.
const ROUNDING: f64 = 1e-9;
/// A tick this near to zero is labelled 0.
const NEARLY_ZERO: f64 = 1e-12;
const MILLION: f64 = 1e6;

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

    /// The value on a scale where equal steps are equally long.
    fn straighten(self, value: f64) -> f64 {
        match self.base() {
            Some(base) => libm::log2(value.max(f64::MIN_POSITIVE)) / libm::log2(base),
            None => value,
        }
    }

    /// Undoes `straighten`.
    fn bend(self, straight: f64) -> f64 {
        match self.base() {
            Some(base) => libm::pow(base, straight),
            None => straight,
        }
    }

    /// The straightened range that an axis has to cover. It is never empty.
    fn extent(self, values: impl Iterator<Item = f64>) -> Range<f64> {
        let straight = values
            .filter(|&value| self.can_show(value))
            .map(|value| self.straighten(value));
        let (mut low, mut high) = least_and_greatest(straight).unwrap_or((0.0, 1.0));

        if self == Scale::Linear {
            low = low.min(0.0);
        }
        let has_length = high - low > ROUNDING * high.abs();
        if !has_length {
            high = low + low.abs().max(1.0);
        }
        low..high
    }
}

pub(crate) fn least_and_greatest(values: impl Iterator<Item = f64>) -> Option<(f64, f64)> {
    values.fold(None, |so_far, value| match so_far {
        Some((least, greatest)) => Some((f64::min(least, value), f64::max(greatest, value))),
        None => Some((value, value)),
    })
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
        let extent = scale.extent(values);
        let is_logarithmic = scale.base().is_some();
        let least_step = (extent.end - extent.start) / most_ticks.max(FEWEST_STEPS) as f64;
        let step = if is_logarithmic {
            least_step.ceil()
        } else {
            number::nice_step(least_step)
        };

        // A logarithmic axis may end at any whole power, and a linear one only at a tick.
        let unit = if is_logarithmic { 1.0 } else { step };
        let start = (extent.start / unit + ROUNDING).floor() * unit;
        let end = (extent.end / unit - ROUNDING).ceil() * unit;

        let steps = ((end - start) / step + ROUNDING) as u32;
        let ticks = (0..=steps)
            .map(|nth| scale.bend(start + f64::from(nth) * step))
            .collect();
        Axis {
            scale,
            ends: start..end,
            ticks,
            lang,
        }
    }

    fn label(&self, value: f64) -> String {
        if self.scale == Scale::Doubling {
            number::brief(value, self.lang)
        } else if value >= MILLION {
            format!("{} M", number::brief(value / MILLION, self.lang))
        } else if value.abs() < NEARLY_ZERO {
            "0".into()
        } else {
            number::brief(value, self.lang)
        }
    }

    pub(super) fn widest_label(&self) -> f64 {
        self.ticks
            .iter()
            .map(|&tick| text_width(&self.label(tick), TICK_LABEL_SIZE))
            .fold(0.0, f64::max)
    }
}

impl Ranged for Axis {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, (from, to): (i32, i32)) -> i32 {
        let length = self.ends.end - self.ends.start;
        let share = (self.scale.straighten(*value) - self.ends.start) / length;
        from + (share.clamp(0.0, 1.0) * f64::from(to - from)).round() as i32
    }

    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<f64> {
        self.ticks.clone()
    }

    fn range(&self) -> Range<f64> {
        self.scale.bend(self.ends.start)..self.scale.bend(self.ends.end)
    }
}

impl ValueFormatter<f64> for Axis {
    fn format_ext(&self, value: &f64) -> String {
        self.label(*value)
    }
}
