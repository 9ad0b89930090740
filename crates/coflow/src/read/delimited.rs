//! Lines of cells with a separator between them.

use std::borrow::Cow;

use csv::{Reader, ReaderBuilder};

pub(super) fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes())
}

/// The text and its separator, as the CSV reader needs them: it takes one separator between cells,
/// not a run of them.
pub(super) fn tabbed_if_spaced(text: &str, separator: u8) -> (Cow<'_, str>, u8) {
    if separator != b' ' {
        return (text.into(), separator);
    }

    let with_tabs = |line: &str| {
        let cells: Vec<&str> = line.split_whitespace().collect();
        cells.join("\t") + "\n"
    };
    let tabbed: String = text.lines().map(with_tabs).collect();
    (tabbed.into(), b'\t')
}

pub(super) fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#')
}

/// Without padding, and without the quotes that are still on a cell that had a space before them.
pub(super) fn clean(cell: &str) -> &str {
    let trimmed = cell.trim();
    let unquoted = trimmed
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    match unquoted {
        Some(unquoted) if cell.starts_with(' ') => unquoted,
        _ => trimmed,
    }
}
