//! Numbers and text that the reader will look for in a file.

use std::ops::Range;

use crate::text::Lang;

/// Apart from zero, a value of any other size is written with an exponent.
const PLAIN_SIZES: Range<f64> = 1e-4..1e16;
const MOST_DECIMALS: usize = 6;

/// Every digit that matters, without grouping.
pub(super) fn exact(value: f64, lang: Lang) -> String {
    let text = if value == 0.0 || PLAIN_SIZES.contains(&value.abs()) {
        let digits = format!("{value:.MOST_DECIMALS$}");
        digits.trim_end_matches('0').trim_end_matches('.').into()
    } else {
        format!("{value:e}")
    };
    text.replace('.', lang.pick(".", ","))
}

pub(crate) fn quoted(text: &str, lang: Lang) -> String {
    say!(lang, "“{text}”", "«{text}»")
}
