//! Reads a value that was typed for a setting, or says what was expected.

use super::limits;
use super::refusal::{Cause, Expected, Limit, Refusal};

/// A value as typed for the setting `name`.
pub(crate) struct Given<'a> {
    pub name: &'a str,
    pub value: &'a str,
}

impl Given<'_> {
    fn refuse(&self, expected: Expected) -> Refusal {
        Refusal::quoting(self.value, Cause::BadSetting { name: self.name.into(), expected })
    }

    pub(super) fn optional<T>(&self, read: impl FnOnce() -> Result<T, Refusal>) -> Result<Option<T>, Refusal> {
        if self.value.is_empty() { Ok(None) } else { read().map(Some) }
    }

    pub(crate) fn choice<T: Copy>(&self, all: &[T], id: fn(T) -> &'static str) -> Result<T, Refusal> {
        let found = all.iter().copied().find(|&choice| id(choice).eq_ignore_ascii_case(self.value));
        found.ok_or_else(|| self.refuse(Expected::OneOf(all.iter().map(|&choice| id(choice).into()).collect())))
    }

    pub(crate) fn switch(&self) -> Result<bool, Refusal> {
        match self.value {
            "true" | "1" => Ok(true),
            "false" | "0" => Ok(false),
            _ => Err(self.refuse(Expected::OneOf(vec!["true".into(), "false".into()]))),
        }
    }

    pub(crate) fn number(&self, least: f64, most: f64) -> Result<f64, Refusal> {
        let has_thousands = self.value.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
        let number = number_within(&self.value.replace(',', "."), least, most).filter(|_| !has_thousands);
        number.ok_or_else(|| self.refuse(Expected::Number { least, most }))
    }

    pub(crate) fn whole(&self, least: u64, most: u64) -> Result<u64, Refusal> {
        let number = self.value.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.refuse(Expected::Whole { least, most }))
    }

    pub(crate) fn count(&self, most: usize) -> Result<u32, Refusal> {
        self.whole(1, most as u64).map(|count| count as u32)
    }

    pub(super) fn rates(&self) -> Result<Vec<f64>, Refusal> {
        let (least, most) = (1e-6, 1e9);
        let parts = self.value.split([',', ';', ' ']).filter(|part| !part.is_empty());
        let rates: Option<Vec<f64>> = parts.map(|part| number_within(part, least, most)).collect();
        let rates = rates.filter(|rates| !rates.is_empty());
        let rates = rates.ok_or_else(|| self.refuse(Expected::Numbers { least, most }))?;
        Limit::Cores.check(rates.len(), limits::CORES).map_err(|cause| Refusal::quoting(self.value, cause))?;
        Ok(rates)
    }
}

fn number_within(text: &str, least: f64, most: f64) -> Option<f64> {
    // `abs` turns −0 into 0.
    text.parse().ok().filter(|number| (least..=most).contains(number)).map(f64::abs)
}
