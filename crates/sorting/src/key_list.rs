//! Reads a list of keys as people type it and as spreadsheets save it.

use crate::keys::LARGEST_KEY;
use crate::refusal::Refusal;

/// How many characters of a bad key a refusal quotes.
const LONGEST_QUOTE: usize = 40;
const GROUP_DIGITS: usize = 3;
const UNBREAKABLE_SPACES: [char; 3] = ['\u{a0}', '\u{202f}', '\u{2009}'];
const QUOTES: [char; 3] = ['\'', '‘', '’'];

/// Reads keys parted by spaces, commas or semicolons, in brackets or quotes or not, below a title
/// or not.
pub(crate) fn parse_keys(text: &str) -> Result<Vec<i32>, Refusal> {
    let text = without_grouping_spaces(&without_remarks(text));
    check_commas(&text)?;

    let keys = words_in(&text)
        .zip(1..)
        .map(|(word, place)| parse_key(word, place))
        .collect::<Result<Vec<_>, _>>()?;

    if keys.is_empty() {
        return Err(Refusal::NoKeys);
    }
    Ok(keys)
}

/// Any separator but the comma.
fn is_gap(character: char) -> bool {
    const BYTE_ORDER_MARK: char = '\u{feff}';

    character.is_whitespace()
        || character == BYTE_ORDER_MARK
        || ";[](){}⟨⟩\"“”«»`".contains(character)
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character| is_gap(character) || character == ',');
    let unquoted = words.map(|word| word.trim_matches(QUOTES));
    unquoted.filter(|word| !word.is_empty())
}

/// Without comment lines, and without the lines of words above the keys.
fn without_remarks(text: &str) -> String {
    let is_kept = |line: &&str| {
        words_in(line)
            .next()
            .is_some_and(|word| !word.starts_with('#'))
    };
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(is_kept).collect();

    let is_words = |line: &&&str| words_in(line).all(|word| word.starts_with(char::is_alphabetic));
    let (titles, rest) = lines.split_at(lines.iter().take_while(is_words).count());

    // Of several columns, some are not keys.
    let names_several = |title: &&str| {
        let mut cells = title
            .split([',', ';', '\t'])
            .filter_map(|cell| words_in(cell).next());
        cells.nth(1).is_some()
    };
    let heads_columns = titles.last().is_some_and(names_several) && rest.len() > 1;

    if heads_columns || rest.is_empty() {
        lines.join("\n")
    } else {
        rest.join("\n")
    }
}

/// A non-breaking space before exactly three digits is inside a number, and any other parts two.
fn without_grouping_spaces(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for piece in text.split(UNBREAKABLE_SPACES) {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        let follows_a_digit = joined.ends_with(|last: char| last.is_ascii_digit());
        if !(follows_a_digit && digits == GROUP_DIGITS) {
            joined.push(' ');
        }
        joined.push_str(piece);
    }
    joined
}

/// Refuses commas that could be inside numbers, as in `3,5 2,25` and `1,000 2,500`.
fn check_commas(text: &str) -> Result<(), Refusal> {
    let runs = || {
        let runs = text.split(is_gap).map(|run| run.trim_matches(','));
        runs.filter(|run| !run.is_empty())
    };
    let has_inner_comma = |run: &&str| {
        let is_inner = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
        run.as_bytes().windows(3).any(is_inner)
    };
    let Some(doubtful) = runs().find(has_inner_comma) else {
        return Ok(());
    };

    let has_one_comma_at_most = |run: &str| run.matches(',').count() <= 1;
    // Nobody lists 1, 000 and 000.
    let has_millions = runs().all(is_in_groups) && runs().any(|run| run.contains(",0"));
    if runs().nth(1).is_some() && (runs().all(has_one_comma_at_most) || has_millions) {
        let text = doubtful.chars().take(LONGEST_QUOTE).collect();
        return Err(Refusal::CommaInsideKey { text });
    }
    Ok(())
}

/// As `1,000,000` is.
fn is_in_groups(run: &str) -> bool {
    let mut groups = run.trim_start_matches(['-', '−']).split(',');
    let first = groups.next().unwrap_or_default();
    let first_fits = first.len() <= GROUP_DIGITS && (first == run || !first.starts_with('0'));
    first_fits && groups.all(|group| group.len() == GROUP_DIGITS)
}

pub(crate) fn parse_key(word: &str, place: usize) -> Result<i32, Refusal> {
    // Slides and word processors write a typographic minus.
    let plain = word.replace(['−', '–'], "-");
    let text = word.chars().take(LONGEST_QUOTE).collect();

    // `3.0` and `3e2` are whole, but the point of `3.000` may group thousands.
    let may_be_grouped = plain
        .split_once('.')
        .is_some_and(|(_, rest)| rest.len() == GROUP_DIGITS);
    let number = plain.parse::<f64>().ok();
    let Some(key) = number.filter(|number| number.fract() == 0.0 && !may_be_grouped) else {
        return Err(Refusal::NotAKey { text, place });
    };

    if key.abs() > f64::from(LARGEST_KEY) {
        return Err(Refusal::KeyOutOfRange { text, place });
    }
    Ok(key as i32)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn keys_are_read_however_they_are_parted_or_saved() {
        let ways = [
            "5 -3 8",
            "[5, -3, 8]",
            "⟨5;−3;+8⟩",
            "\u{feff}5\r\n-3\t8\n",
            "\u{feff}Claves de hoy\r\n5\r\n-3\r\n8\r\n",
            "sep=,\nLab report\n\"\"\nkey,\n5,\n-3,\n8,\n",
            "```csv\nkey\n5\n-3\n8\n```",
            "# lab 2\na,b,c\n5,-3,8\n",
            "\"5\",\"-3\",\"8\"",
            "['5', '-3', '8']",
            "5.0,-3.00,8.0e+00",
            "5\u{a0}-3\u{a0}8",
        ];
        for text in ways {
            assert_eq!(parse_keys(text), Ok(vec![5, -3, 8]), "{text}");
        }
        assert_eq!(
            parse_keys("1\u{a0}500\u{202f}000\n20"),
            Ok(vec![1_500_000, 20])
        );
    }

    #[test]
    fn a_comma_that_could_be_inside_a_number_is_refused() {
        let doubtful = [
            ("3,5 2,25 7,1", "3,5"),
            ("4; 1,5; 2", "1,5"),
            ("1,500\n2,250\n300\n", "1,500"),
            ("\"1,000\",\"20\"", "1,000"),
            ("1,000,000\n2,500\n", "1,000,000"),
        ];
        for (list, text) in doubtful {
            let text = text.into();
            assert_eq!(parse_keys(list), Err(Refusal::CommaInsideKey { text }));
        }

        assert_eq!(parse_keys("[3,5]"), Ok(vec![3, 5]));
        assert_eq!(parse_keys("1,2,3\n4,5\n"), Ok(vec![1, 2, 3, 4, 5]));
        assert_eq!(parse_keys("170,045,075"), Ok(vec![170, 45, 75]));
    }

    #[test]
    fn a_bad_key_is_quoted_with_its_place() {
        let not_keys = [
            ("1 2.5", "2.5", 2),
            ("1 2.000", "2.000", 2),
            ("1 inf", "inf", 2),
            ("five 3\n4", "five", 1),
            ("id\tkey\n0\t5\n1\t3\n", "id", 1),
        ];
        for (list, text, place) in not_keys {
            let text = text.into();
            assert_eq!(parse_keys(list), Err(Refusal::NotAKey { text, place }));
        }

        assert_eq!(
            parse_keys("-2147483648"),
            Err(Refusal::KeyOutOfRange {
                text: "-2147483648".into(),
                place: 1
            })
        );
        assert_eq!(parse_keys(" [] "), Err(Refusal::NoKeys));
    }

    proptest! {
        #![proptest_config(Config {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn any_keys_come_back_from_their_list(
            keys in prop::collection::vec(-LARGEST_KEY..=LARGEST_KEY, 1..9),
            separator in select(&[",", ", ", " ", ";", "\r\n", "\t"][..]),
        ) {
            let words: Vec<_> = keys.iter().map(i32::to_string).collect();
            prop_assert_eq!(parse_keys(&words.join(separator)), Ok(keys));
        }

        #[test]
        fn any_text_gives_keys_in_range_or_a_refusal(text in "[-0-9e.,;#'\"añ \u{a0}\n]{0,30}") {
            if let Ok(keys) = parse_keys(&text) {
                prop_assert!(!keys.is_empty() && keys.iter().all(|key| key.abs() <= LARGEST_KEY));
            }
        }
    }
}
