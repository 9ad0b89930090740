//! Labels: how they sort, and how they stay text in a spreadsheet.

use std::borrow::Cow;
use std::cmp::Ordering;

/// 2 before 10, and rack-2 before rack-10.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    pieces(a).cmp(pieces(b)).then_with(|| a.cmp(b))
}

/// A run of digits, or of anything else. The derived order puts numbers first, and by value.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Piece<'a> {
    /// Without its leading zeros, so that the longer is the larger.
    Number {
        length: usize,
        digits: &'a [u8],
    },
    Text(&'a [u8]),
}

fn pieces(label: &str) -> impl Iterator<Item = Piece<'_>> {
    let runs = label
        .as_bytes()
        .chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    runs.map(|run| {
        if !run[0].is_ascii_digit() {
            return Piece::Text(run);
        }
        let zeros = run.iter().take_while(|&&digit| digit == b'0').count();
        let digits = &run[zeros..];
        Piece::Number {
            length: digits.len(),
            digits,
        }
    })
}

/// Apostrophes are looked past, so that a label which already starts with one survives the round
/// trip.
fn needs_guard(label: &str) -> bool {
    label
        .trim_start_matches('\'')
        .starts_with(['=', '+', '-', '@', '#'])
}

/// The label with an apostrophe in front, if a spreadsheet would run it or a reader take it for a
/// comment. One also follows each semicolon that needs it, since some spreadsheets split there.
pub fn guarded(label: &str) -> Cow<'_, str> {
    if !label.split(';').any(needs_guard) {
        return label.into();
    }
    let guard = |piece: &str| match needs_guard(piece) {
        true => format!("'{piece}"),
        false => piece.to_owned(),
    };
    let pieces: Vec<_> = label.split(';').map(guard).collect();
    pieces.join(";").into()
}

fn unguarded(cell: &str) -> Cow<'_, str> {
    if !cell.contains('\'') {
        return cell.into();
    }
    let pieces = cell.split(';').map(|piece| {
        let bare = piece.strip_prefix('\'');
        bare.filter(|bare| needs_guard(bare)).unwrap_or(piece)
    });
    pieces.collect::<Vec<_>>().join(";").into()
}

/// `3` for `3.0`, which is how pandas writes a column of whole numbers once it has had a gap.
pub(crate) fn without_point(label: &str) -> &str {
    let is_digits =
        |text: &&str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    label.strip_suffix(".0").filter(is_digits).unwrap_or(label)
}

/// The label in a table's cell. Labels that look the same must be the same, or one coflow would
/// silently become two, so every kind of space becomes a plain one and padding goes. `None` if it
/// holds any other control character.
pub(crate) fn from_cell(cell: &str) -> Option<Cow<'_, str>> {
    let label = unguarded(without_point(cell.trim_end_matches('\0')));
    let is_odd_space = |character: char| character.is_whitespace() && character != ' ';
    let label: Cow<str> = if label.contains(is_odd_space) {
        label.replace(is_odd_space, " ").into()
    } else {
        label
    };
    (!label.contains(char::is_control)).then_some(label)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_inside_labels_sort_by_value() {
        let mut labels = ["rack-10", "10", "rack-2", "2", "02", "rack"];
        labels.sort_by(|a, b| natural_order(a, b));
        assert_eq!(labels, ["02", "2", "10", "rack", "rack-2", "rack-10"]);
    }

    #[test]
    fn a_guard_comes_off_as_it_went_on() {
        assert_eq!(guarded("=1+1"), "'=1+1");
        for label in ["=1+1", "'=1+1", "'plain", "#7", "-3", "plain", "a;=1;'+2"] {
            assert_eq!(unguarded(&guarded(label)), label);
        }
    }
}
