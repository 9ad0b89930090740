//! Numbers as each language writes them.

use super::lang::Lang;

const DIGITS_PER_GROUP: usize = 3;
/// How many digits `brief` keeps after the first that is not zero.
const BRIEF_FURTHER_DIGITS: f64 = 3.0;
const MOST_BRIEF_DECIMALS: f64 = 12.0;

/// `value` with exactly `decimals` places and grouped thousands: 1,234.5 or 1 234,5.
pub fn fixed(value: f64, decimals: usize, lang: Lang) -> String {
    let digits = format!("{:.decimals$}", value.abs());
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let mut text = String::new();

    // A value that rounds to zero has no sign.
    if value < 0.0 && digits.bytes().any(|digit| matches!(digit, b'1'..=b'9')) {
        text.push('-');
    }

    for (place, digit) in whole.chars().enumerate() {
        let digits_left = whole.len() - place;
        if place > 0 && digits_left.is_multiple_of(DIGITS_PER_GROUP) {
            text.push(lang.pick(',', '\u{a0}'));
        }
        text.push(digit);
    }

    if !fraction.is_empty() {
        text.push(lang.pick('.', ','));
        text.push_str(fraction);
    }
    text
}

pub fn count(value: u64, lang: Lang) -> String {
    fixed(value as f64, 0, lang)
}

/// About four significant digits, with no trailing zeros and never fewer than the whole part.
pub fn brief(value: f64, lang: Lang) -> String {
    trimmed(value, brief_decimals(value), lang)
}

/// With at most `decimals` places, and no trailing zeros.
pub(crate) fn trimmed(value: f64, decimals: usize, lang: Lang) -> String {
    let text = fixed(value, decimals, lang);
    if decimals == 0 {
        return text;
    }

    let without_zeros = text.trim_end_matches('0');
    without_zeros.trim_end_matches(['.', ',']).to_owned()
}

fn brief_decimals(value: f64) -> usize {
    if !value.is_normal() {
        return 0;
    }

    let magnitude = libm::log10(value.abs()).floor();
    (BRIEF_FURTHER_DIGITS - magnitude).clamp(0.0, MOST_BRIEF_DECIMALS) as usize
}

/// A share as a whole percentage, which is never 0 or 100 by rounding alone.
pub fn percent(share: f64, lang: Lang) -> String {
    let digits = match 100.0 * share {
        tiny if tiny > 0.0 && tiny < 0.5 => "<1".into(),
        nearly_all if (99.5..100.0 - 1e-9).contains(&nearly_all) => ">99".into(),
        percentage => fixed(percentage, 0, lang),
    };
    say!(lang, "{digits}%", "{digits}\u{a0}%")
}

/// A factor: "2.6×", "113×".
pub fn times(factor: f64, lang: Lang) -> String {
    let decimals = usize::from(factor < 10.0);
    format!("{}×", trimmed(factor, decimals, lang))
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
pub(crate) fn nice_step(least: f64) -> f64 {
    let power = libm::exp10(libm::log10(least).floor());
    [1.0, 2.0, 5.0]
        .into_iter()
        .map(|factor| factor * power)
        .find(|&step| step >= least)
        .unwrap_or(10.0 * power)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_separators() {
        assert_eq!(fixed(1234567.25, 2, Lang::En), "1,234,567.25");
        assert_eq!(fixed(-1234.5, 1, Lang::Es), "-1\u{a0}234,5");
        assert_eq!(fixed(-0.01, 1, Lang::En), "0.0");
    }

    #[test]
    fn a_percentage_is_all_or_nothing_only_if_its_share_is() {
        let shown = [0.0, 0.001, 0.834, 0.999, 1.0].map(|share| percent(share, Lang::En));
        assert_eq!(shown, ["0%", "<1%", "83%", ">99%", "100%"]);
    }

    #[test]
    fn brief_numbers_keep_four_digits() {
        let shown =
            [0.0, 8.0, 100.0, 333.84, 0.012_345_6, 467_614.4].map(|value| brief(value, Lang::En));
        assert_eq!(shown, ["0", "8", "100", "333.8", "0.01235", "467,614"]);
    }
}
