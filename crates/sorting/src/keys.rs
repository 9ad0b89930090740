//! Keys, and reading a list of them as people type it.

use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

pub const LARGEST_KEY: i32 = 999_999_999;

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

    pub fn index(self) -> usize {
        self.id as usize
    }

    pub fn wide(self) -> i64 {
        i64::from(self.value)
    }
}

pub fn identify(values: &[i32]) -> Vec<Key> {
    values
        .iter()
        .zip(0..)
        .map(|(&value, id)| Key { value, id })
        .collect()
}

/// Reads keys parted by spaces, commas or semicolons, in brackets or not.
pub fn parse_keys(text: &str) -> Result<Vec<i32>, Refusal> {
    let is_separator = |c: char| c.is_whitespace() || ",;[](){}⟨⟩\u{feff}".contains(c);
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let keys = words
        .zip(1..)
        .map(|(word, place)| parse_key(word, place))
        .collect::<Result<Vec<_>, _>>()?;
    if keys.is_empty() {
        Err(Refusal::NoKeys)
    } else {
        Ok(keys)
    }
}

fn parse_key(word: &str, place: usize) -> Result<i32, Refusal> {
    // Slides and word processors write a typographic minus.
    let plain = word.replace(['−', '–'], "-");
    let digits = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    let text = word.chars().take(40).collect();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(Refusal::NotAKey { text, place });
    }
    let key = plain
        .parse()
        .ok()
        .filter(|key| (-LARGEST_KEY..=LARGEST_KEY).contains(key));
    key.ok_or(Refusal::KeyOutOfRange { text, place })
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
