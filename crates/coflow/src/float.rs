//! `min` and `max` for hot loops. On wasm the standard ones are calls, because of their rule for
//! NaN.

#[inline(always)]
pub(crate) fn lesser<T: PartialOrd>(a: T, b: T) -> T {
    if b < a { b } else { a }
}

#[inline(always)]
pub fn greater<T: PartialOrd>(a: T, b: T) -> T {
    if b > a { b } else { a }
}

/// `greater(value, 0.0)` with no branch, which is what a browser makes of a comparison.
#[inline(always)]
pub(crate) fn positive_part(value: f64) -> f64 {
    0.5 * (value + value.abs())
}
