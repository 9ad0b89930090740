//! Keys, and reading a list of them as people type it.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

pub const LARGEST_KEY: i32 = 999_999_999;

/// How many characters of a bad key a refusal quotes.
const LONGEST_QUOTE: usize = 40;

/// A key and its place in the input, which tells equal keys apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub value: i32,
    pub id: u32,
}

impl Key {
    /// The ∞ that fills a short block.
    pub fn padding(id: usize) -> Key {
        Key {
            value: i32::MAX,
            id: id as u32,
        }
    }

    pub fn is_padding(self) -> bool {
        self.value == i32::MAX
    }

    /// Its place in the input.
    pub fn index(self) -> usize {
        self.id as usize
    }

    /// Its value, in a type that sums and differences of keys fit in.
    pub fn wide(self) -> i64 {
        i64::from(self.value)
    }
}

/// Gives each value its place as its id.
pub(crate) fn identify(values: &[i32]) -> Vec<Key> {
    values
        .iter()
        .zip(0..)
        .map(|(&value, id)| Key { value, id })
        .collect()
}

/// Reads keys parted by spaces, commas or semicolons, in brackets or not.
pub(crate) fn parse_keys(text: &str) -> Result<Vec<i32>, Refusal> {
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let keys = words
        .zip(1..)
        .map(|(word, place)| parse_key(word, place))
        .collect::<Result<Vec<_>, _>>()?;

    if keys.is_empty() {
        return Err(Refusal::NoKeys);
    }
    Ok(keys)
}

fn is_separator(character: char) -> bool {
    const BYTE_ORDER_MARK: char = '\u{feff}';

    character.is_whitespace() || character == BYTE_ORDER_MARK || ",;[](){}⟨⟩".contains(character)
}

fn parse_key(word: &str, place: usize) -> Result<i32, Refusal> {
    // Slides and word processors write a typographic minus.
    let plain = word.replace(['−', '–'], "-");
    let text = word.chars().take(LONGEST_QUOTE).collect();

    // Checked apart from `parse`, which also fails on a whole number that is only too large.
    let digits = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::NotAKey { text, place });
    }

    match plain.parse() {
        Ok(key) if (-LARGEST_KEY..=LARGEST_KEY).contains(&key) => Ok(key),
        _ => Err(Refusal::KeyOutOfRange { text, place }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_however_they_are_parted() {
        for text in ["5 -3 8", "[5, -3, 8]", "⟨5;−3;+8⟩", "\u{feff}5\r\n-3\t8\n"] {
            assert_eq!(parse_keys(text), Ok(vec![5, -3, 8]), "{text}");
        }
    }

    #[test]
    fn a_bad_key_is_quoted_with_its_place() {
        assert_eq!(
            parse_keys("1 2.5"),
            Err(Refusal::NotAKey {
                text: "2.5".into(),
                place: 2
            })
        );
        assert_eq!(
            parse_keys("-2147483648"),
            Err(Refusal::KeyOutOfRange {
                text: "-2147483648".into(),
                place: 1
            })
        );
        assert_eq!(parse_keys(" [] "), Err(Refusal::NoKeys));
    }
}
