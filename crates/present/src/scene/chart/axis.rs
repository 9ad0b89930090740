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
    /// Logarithmic, only as long as the data, with ticks at 1, 2 and 5.
    Ratios,
}

impl Scale {
    fn base(self) -> Option<f64> {
        match self {
            Scale::Linear | Scale::Fitted => None,
            Scale::Tens | Scale::Ratios => Some(10.0),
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
    /// The ticks' labels, unless those are their values.
    names: Vec<String>,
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
        if scale == Scale::Ratios
            && let Some(axis) = Self::of_ratios(&extent, most_ticks, lang)
        {
            return axis;
        }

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
            names: Vec::new(),
            lang,
        }
    }

    /// None if only powers of ten have room.
    fn of_ratios(extent: &Range<f64>, most_ticks: usize, lang: Lang) -> Option<Axis> {
        /// These are not evenly spread, but may be closer than round ticks.
        const CROWDING: usize = 2;

        let scale = Scale::Ratios;
        let powers = extent.start.floor() as i32..=extent.end.ceil() as i32;
        let in_decade =
            |power: i32| [1.0, 2.0, 5.0].map(|factor| factor * scale.bend(power.into()));
        let all = Vec::from_iter(powers.flat_map(in_decade));

        let place_of = |tick: &f64| scale.straighten(*tick);
        let first = all
            .iter()
            .rposition(|tick| place_of(tick) <= extent.start + ROUNDING)?;
        let last = all
            .iter()
            .position(|tick| place_of(tick) >= extent.end - ROUNDING)?;
        let ticks = all.get(first..=last)?;
        (2..=CROWDING * most_ticks)
            .contains(&ticks.len())
            .then(|| Axis {
                scale,
                ends: place_of(&all[first])..place_of(&all[last]),
                ticks: ticks.to_vec(),
                names: Vec::new(),
                lang,
            })
    }

    /// With those of the `named` ticks whose labels have room in `length` pixels. They ascend.
    pub(super) fn through(
        named: &[(f64, String)],
        margin: f64,
        scale: Scale,
        length: f64,
        lang: Lang,
    ) -> Axis {
        const LABEL_GAP: f64 = 6.0;

        let places = named.iter().map(|&(value, _)| scale.straighten(value));
        let (low, high) = least_and_greatest(places).unwrap_or_default();
        let margin = if high > low {
            margin * (high - low)
        } else {
            1.0
        };
        let mut axis = Axis {
            scale,
            ends: low - margin..high + margin,
            ticks: Vec::new(),
            names: Vec::new(),
            lang,
        };

        let mut free_from = f64::NEG_INFINITY;
        for (value, name) in named {
            let middle = axis.share_at(*value) * length;
            let half_width = text_width(name, TICK_LABEL_SIZE) / 2.0;
            if middle - half_width >= free_from {
                free_from = middle + half_width + LABEL_GAP;
                axis.ticks.push(*value);
                axis.names.push(name.clone());
            }
        }
        axis
    }

    /// How far along it a value is.
    fn share_at(&self, value: f64) -> f64 {
        let length = self.ends.end - self.ends.start;
        ((self.scale.straighten(value) - self.ends.start) / length).clamp(0.0, 1.0)
    }

    /// How far the last label sticks out past the end, if the axis is `length` pixels long.
    pub(super) fn overhang(&self, length: f64) -> f64 {
        let last = self.ticks.last().filter(|_| !self.names.is_empty());
        let room = last.map_or(0.0, |&tick| (1.0 - self.share_at(tick)) * length);
        (self.widest_label() / 2.0 - room).max(0.0)
    }

    fn label(&self, value: f64) -> String {
        let mut named = self.ticks.iter().zip(&self.names);
        if let Some((_, name)) = named.find(|&(&tick, _)| tick == value) {
            name.clone()
        } else if self.scale == Scale::Doubling {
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
        from + (self.share_at(*value) * f64::from(to - from)).round() as i32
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
