//! Says what a file that is no trace seems to be.

use infer::MatcherType;

use crate::refusal::FileKind;

/// Control characters are counted among this many of the first characters.
const CHARACTERS_LOOKED_AT: usize = 4096;
/// A text file may have picked up this many by accident.
const MOST_CONTROL_CHARACTERS: usize = 2;

/// Ask this only of a file that could not be read. Some signatures are two letters, which a
/// table's title may start with too.
pub(super) fn by_signature(bytes: &[u8]) -> Option<FileKind> {
    let known = infer::get(bytes)?;
    match known.matcher_type() {
        _ if known.extension() == "pdf" => Some(FileKind::Pdf),
        MatcherType::Doc => Some(FileKind::Workbook),
        MatcherType::Archive => Some(FileKind::Archive),
        MatcherType::Image => Some(FileKind::Image),
        _ => None,
    }
}

/// None for text that may be a trace.
pub(super) fn by_text(text: &str) -> Option<FileKind> {
    let opening = text.trim_start();
    let control_characters = opening
        .chars()
        .take(CHARACTERS_LOOKED_AT)
        .filter(|character| character.is_control() && !character.is_whitespace())
        .count();
    let opens_with_any = |starts: &[&str]| starts.iter().any(|start| opening.starts_with(start));
    // A title in brackets is not JSON.
    let opens_a_json_list = opening
        .strip_prefix('[')
        .is_some_and(|rest| rest.trim_start().starts_with(['{', '[']));

    if control_characters > MOST_CONTROL_CHARACTERS {
        Some(FileKind::Binary)
    } else if opens_with_any(&["{"]) || opens_a_json_list {
        Some(FileKind::Json)
    } else if opens_with_any(&["<svg"]) {
        Some(FileKind::Image)
    } else if opens_with_any(&["<!", "<?xml", "<html", "<table"]) {
        Some(FileKind::Markup)
    } else {
        None
    }
}
