//! From a file's bytes to text with `\n` line ends.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use flate2::read::MultiGzDecoder;

use super::file_kind;
use crate::refusal::{Cause, FileKind, Limit, Refusal};
use crate::trace::Note;

/// Gives `read` the file's text, with a note if some of its bytes were no characters.
///
/// A file that is plainly something else is refused as what it seems to be.
pub(super) fn read_as_text<T>(
    bytes: &[u8],
    most_bytes: usize,
    read: impl FnOnce(&str, Option<Note>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    Limit::TextBytes.check(bytes.len(), most_bytes)?;
    let bytes = if infer::archive::is_gz(bytes) {
        Cow::Owned(unzip(bytes, most_bytes)?)
    } else {
        Cow::Borrowed(bytes)
    };

    let (text, encoding, had_errors) = encoding_of(&bytes).decode(&bytes);
    let note = had_errors.then(|| Note::BytesReplaced {
        encoding: encoding.name().into(),
    });
    let text = without_stray_characters(text);

    let result = match file_kind::by_text(&text) {
        Some(kind) => Err(Cause::NotATrace(kind).into()),
        None if text.trim_start().is_empty() => Err(Cause::EmptyFile.into()),
        None => read(&text, note),
    };
    result.map_err(|refusal| match file_kind::by_signature(&bytes) {
        Some(kind) if found_nothing_familiar(&refusal) => Cause::NotATrace(kind).into(),
        _ => refusal,
    })
}

fn found_nothing_familiar(refusal: &Refusal) -> bool {
    match refusal.cause {
        Cause::NotATrace(FileKind::Binary) | Cause::UnknownFormat => true,
        Cause::MissingColumn(..) => refusal.line.is_none(),
        _ => false,
    }
}

/// Measures before it keeps anything, so that a bomb costs no memory.
fn unzip(bytes: &[u8], most_bytes: usize) -> Result<Vec<u8>, Cause> {
    let damaged = |_| Cause::DamagedGzip;

    let mut measured = MultiGzDecoder::new(bytes).take(most_bytes as u64 + 1);
    let length = io::copy(&mut measured, &mut io::sink()).map_err(damaged)? as usize;
    Limit::TextBytes.check(length, most_bytes)?;

    let mut unzipped = vec![0; length];
    MultiGzDecoder::new(bytes)
        .read_exact(&mut unzipped)
        .map_err(damaged)?;
    Ok(unzipped)
}

/// The detector's guess, which a byte-order mark overrules in `decode`.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    /// The detector is quick only until it meets something other than ASCII.
    const BYTES_WEIGHED: usize = 64 * 1024;
    /// Where the evidence is slight, this tips it to Windows-1252, as English and Spanish have.
    const LIKELY_COUNTRY: &[u8] = b"es";

    let end = bytes
        .len()
        .min(Encoding::ascii_valid_up_to(bytes) + BYTES_WEIGHED);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(LIKELY_COUNTRY), Utf8Detection::Allow)
}

/// Makes every line end `\n`, and drops characters that nobody can see or meant to write.
fn without_stray_characters(text: Cow<'_, str>) -> Cow<'_, str> {
    /// Byte-order marks turn up in mid-file when files are joined. 0x1A ends a file in DOS.
    const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];

    let mut suspects = INVISIBLE.into_iter().chain(['\r', '\0']);
    if !suspects.any(|character| text.contains(character)) {
        return text;
    }

    let mut clean = String::with_capacity(text.len());
    let mut characters = without_lone_nuls(&text)
        .filter(|character| !INVISIBLE.contains(character))
        .peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => clean.push('\n'),
            _ => clean.push(character),
        }
    }
    clean.into()
}

/// UTF-16 with no byte-order mark arrives with a NUL beside each letter. A run of them is a hole
/// in the file or binary data, and stays to be refused.
fn without_lone_nuls(text: &str) -> impl Iterator<Item = char> {
    let is_nul_at = |index: usize| text.as_bytes().get(index) == Some(&0);
    let is_lone_nul = move |index: usize| {
        is_nul_at(index) && !is_nul_at(index.wrapping_sub(1)) && !is_nul_at(index + 1)
    };

    text.char_indices()
        .filter(move |&(index, _)| !is_lone_nul(index))
        .map(|(_, character)| character)
}
