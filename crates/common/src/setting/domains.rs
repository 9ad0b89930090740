//! The domains that most settings have. All of them ignore letter case and surrounding spaces.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::domain::{BadValue, Domain, Expected, Kind};
use crate::named::Named;

/// One of these variants, by its id.
pub struct OneOf<T: 'static>(pub &'static [T]);

impl<T: Named> OneOf<T> {
    fn ids(&self) -> Vec<String> {
        self.0.iter().map(|variant| variant.id().into()).collect()
    }
}

impl<T: Named> Domain for OneOf<T> {
    type Value = T;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<T, BadValue> {
        place_among(self.ids(), name, text).map(|place| self.0[place])
    }

    fn write(&self, value: &T) -> String {
        value.id().to_owned()
    }

    fn kind(&self) -> Kind {
        Kind::Choice(self.ids())
    }
}

/// One of these few values, as it is displayed.
pub struct Listed<'a, T>(pub &'a [T]);

impl<T: ToString> Listed<'_, T> {
    fn spellings(&self) -> Vec<String> {
        self.0.iter().map(T::to_string).collect()
    }
}

impl<T: ToString + Copy> Domain for Listed<'_, T> {
    type Value = T;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<T, BadValue> {
        place_among(self.spellings(), name, text).map(|place| self.0[place])
    }

    fn write(&self, value: &T) -> String {
        value.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Choice(self.spellings())
    }
}

fn place_among(choices: Vec<String>, name: &str, text: &str) -> Result<usize, BadValue> {
    let text = text.trim();
    choices
        .iter()
        .position(|choice| choice.eq_ignore_ascii_case(text))
        .ok_or_else(|| BadValue::new(name, text, Expected::OneOf(choices)))
}

/// `true` or `false`, which a link shortens to `1` and `0`.
pub struct Switch;

impl Domain for Switch {
    type Value = bool;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<bool, BadValue> {
        match text.trim() {
            "1" => Ok(true),
            "0" => Ok(false),
            word => Listed(&[true, false]).read(name, word),
        }
    }

    fn write(&self, value: &bool) -> String {
        value.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Switch
    }
}

/// A whole number in this range.
pub struct Whole<T>(pub RangeInclusive<T>);

impl<T> Domain for Whole<T>
where
    T: FromStr + ToString + PartialOrd + Copy + TryInto<u64>,
{
    type Value = T;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<T, BadValue> {
        let text = text.trim();
        if let Ok(number) = text.parse()
            && self.0.contains(&number)
        {
            return Ok(number);
        }

        let least = (*self.0.start()).try_into().unwrap_or(u64::MIN);
        let most = (*self.0.end()).try_into().unwrap_or(u64::MAX);
        Err(BadValue::new(name, text, Expected::Whole { least, most }))
    }

    fn write(&self, value: &T) -> String {
        value.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Number
    }
}

/// A number in this range, which has no negative ones, with a decimal point or a decimal comma.
pub struct Number(pub RangeInclusive<f64>);

impl Domain for Number {
    type Value = f64;
    type Error = BadValue;

    fn read(&self, name: &str, text: &str) -> Result<f64, BadValue> {
        let text = text.trim();
        if comma_may_group_thousands(text) {
            return Err(BadValue::new(name, text, Expected::OneReading));
        }

        if let Ok(number) = text.replace(',', ".").parse::<f64>()
            && self.0.contains(&number)
        {
            // Turns −0 into 0.
            return Ok(number.abs());
        }

        let least = *self.0.start();
        let most = *self.0.end();
        Err(BadValue::new(name, text, Expected::Number { least, most }))
    }

    fn write(&self, value: &f64) -> String {
        value.to_string()
    }

    fn kind(&self) -> Kind {
        Kind::Number
    }
}

/// `1,000` is a thousand in English and one in Spanish, so neither is guessed. Nobody writes a
/// hundred and twenty-five as `0,125` or `,125`.
fn comma_may_group_thousands(text: &str) -> bool {
    const DIGITS_IN_A_GROUP: usize = 3;

    let Some((whole, group)) = text.split_once(',') else {
        return false;
    };
    let is_all_digits = format!("{whole}{group}").parse::<u64>().is_ok();
    is_all_digits && group.len() == DIGITS_IN_A_GROUP && !["", "0"].contains(&whole)
}

/// A value that may be absent. Empty text unsets it.
pub struct Optional<D>(pub D);

impl<D: Domain> Domain for Optional<D> {
    type Value = Option<D::Value>;
    type Error = D::Error;

    fn read(&self, name: &str, text: &str) -> Result<Self::Value, D::Error> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        self.0.read(name, text).map(Some)
    }

    fn write(&self, value: &Self::Value) -> String {
        write_if_present(&self.0, value)
    }

    fn kind(&self) -> Kind {
        self.0.kind()
    }
}

/// A value that is absent until its setting is named. Naming it with empty text is refused.
pub struct Required<D>(pub D);

impl<D: Domain> Domain for Required<D> {
    type Value = Option<D::Value>;
    type Error = D::Error;

    fn read(&self, name: &str, text: &str) -> Result<Self::Value, D::Error> {
        self.0.read(name, text).map(Some)
    }

    fn write(&self, value: &Self::Value) -> String {
        write_if_present(&self.0, value)
    }

    fn kind(&self) -> Kind {
        self.0.kind()
    }
}

fn write_if_present<D: Domain>(domain: &D, value: &Option<D::Value>) -> String {
    value
        .as_ref()
        .map(|value| domain.write(value))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Result<f64, Expected> {
        let read = Number(0.0..=5000.0).read("x", text);
        read.map_err(|bad| bad.expected)
    }

    #[test]
    fn a_comma_is_a_decimal_mark_unless_it_could_group_thousands() {
        assert_eq!(number("2,5"), Ok(2.5));
        assert_eq!(number("0,125"), Ok(0.125));
        assert_eq!(number(",125"), Ok(0.125));
        assert_eq!(number("1,5e3"), Ok(1500.0));
        assert_eq!(number("1.000"), Ok(1.0));
        assert_eq!(number("1,000"), Err(Expected::OneReading));
    }

    #[test]
    fn what_is_out_of_range_or_no_number_is_refused_with_the_range() {
        let expected = Expected::Number {
            least: 0.0,
            most: 5000.0,
        };
        for text in ["-1", "5001", "NaN", "inf", "", "ten", "1,0,0"] {
            assert_eq!(number(text), Err(expected.clone()), "{text}");
        }
        assert!(number("-0").unwrap().is_sign_positive());
    }

    #[test]
    fn letter_case_and_padding_do_not_matter() {
        assert_eq!(Listed(&["snake"]).read("order", " SNAKE "), Ok("snake"));
        assert_eq!(Switch.read("tall", "True"), Ok(true));
        assert_eq!(Whole(1..=9).read("n", " 7"), Ok(7));
    }

    #[test]
    fn empty_text_unsets_only_an_optional_value() {
        assert_eq!(Optional(Whole(1..=9)).read("n", " "), Ok(None));
        assert_eq!(
            Required(Whole(1..=9)).read("n", " "),
            Err(BadValue::new(
                "n",
                "",
                Expected::Whole { least: 1, most: 9 }
            ))
        );
    }
}
