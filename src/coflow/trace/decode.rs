//! From a file's bytes to text with `\n` line ends: unzips, names what is not text, and decodes.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use crate::coflow::limits;
use crate::coflow::refusal::{Cause, FileKind, Limit};

const GZIP: &[u8] = b"\x1f\x8b";

pub(super) fn text_of(bytes: &[u8]) -> Result<Cow<'_, str>, Cause> {
    text_within(bytes, limits::TEXT_BYTES)
}

pub(super) fn text_within(bytes: &[u8], most_bytes: usize) -> Result<Cow<'_, str>, Cause> {
    Limit::TextBytes.check(bytes.len(), most_bytes)?;
    let bytes = if bytes.starts_with(GZIP) { Cow::Owned(unzip(bytes, most_bytes)?) } else { Cow::Borrowed(bytes) };
    if let Some(kind) = binary_kind(&bytes) {
        return Err(Cause::NotATrace(kind));
    }
    let text = without_stray_characters(decode(bytes));
    let opening = text.trim_start();
    let is_binary = |character: char| character.is_control() && !character.is_whitespace();
    let kind = match opening.chars().next() {
        None => return Err(Cause::EmptyFile),
        _ if opening.chars().take(4096).filter(|&character| is_binary(character)).count() > 2 => FileKind::Binary,
        Some('{') => FileKind::Json,
        Some('[') if opening[1..].trim_start().starts_with(['{', '[']) => FileKind::Json,
        _ if opening.starts_with("<svg") => FileKind::Image,
        _ if ["<!", "<?xml", "<html", "<table"].iter().any(|tag| opening.starts_with(tag)) => FileKind::Markup,
        _ => return Ok(text),
    };
    Err(Cause::NotATrace(kind))
}

/// Measures before it keeps anything, so that a bomb costs no memory.
fn unzip(bytes: &[u8], most_bytes: usize) -> Result<Vec<u8>, Cause> {
    let mut measured = MultiGzDecoder::new(bytes).take(most_bytes as u64 + 1);
    let length = io::copy(&mut measured, &mut io::sink()).map_err(|_| Cause::DamagedGzip)? as usize;
    Limit::TextBytes.check(length, most_bytes)?;
    let mut unzipped = vec![0; length];
    MultiGzDecoder::new(bytes).read_exact(&mut unzipped).map_err(|_| Cause::DamagedGzip)?;
    Ok(unzipped)
}

fn binary_kind(bytes: &[u8]) -> Option<FileKind> {
    let starts = |signatures: &[&[u8]]| signatures.iter().any(|signature| bytes.starts_with(signature));
    let mentions = |word: &[u8]| bytes[..bytes.len().min(4096)].windows(word.len()).any(|window| window == word);
    let is_zip = starts(&[b"PK\x03\x04"]);
    let is_tar = bytes.get(257..263).is_some_and(|magic| magic == b"ustar\0" || magic == b"ustar ");
    if starts(&[b"\xd0\xcf\x11\xe0"])
        || is_zip && [&b"xl/"[..], b"[Content_Types]", b"spreadsheet"].into_iter().any(mentions)
    {
        Some(FileKind::Workbook)
    } else if is_zip || is_tar || starts(&[GZIP, b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!"]) {
        Some(FileKind::Archive)
    } else if starts(&[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"]) || mentions(b"WEBPVP8") {
        Some(FileKind::Image)
    } else {
        starts(&[b"%PDF"]).then_some(FileKind::Pdf)
    }
}

fn decode(bytes: Cow<'_, [u8]>) -> Cow<'_, str> {
    match *bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, _, 0, ..] => utf16(&bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, 1..=255, 0, ..] => utf16(&bytes, u16::from_be_bytes).into(),
        _ => match bytes {
            Cow::Borrowed(bytes) => str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes).into(), Cow::Borrowed),
            Cow::Owned(bytes) => String::from_utf8(bytes).unwrap_or_else(|error| windows_1252(error.as_bytes())).into(),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Latin-1 but for 32 characters. A crate for this would bring every other encoding's tables into the page.
fn windows_1252(bytes: &[u8]) -> String {
    let from_0x80: Vec<char> = "€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ".chars().collect();
    let character = |&byte: &u8| if let 0x80..0xa0 = byte { from_0x80[usize::from(byte - 0x80)] } else { byte.into() };
    bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes).iter().map(character).collect()
}

/// Byte-order marks turn up in mid-file when files are joined; 0x1A is the end-of-file mark of DOS.
fn without_stray_characters(text: Cow<'_, str>) -> Cow<'_, str> {
    const INVISIBLE: [char; 3] = ['\u{feff}', '\u{200b}', '\u{1a}'];
    if !text.contains('\r') && !INVISIBLE.iter().any(|&character| text.contains(character)) {
        return text;
    }
    let mut clean = String::with_capacity(text.len());
    let mut characters = text.chars().filter(|character| !INVISIBLE.contains(character)).peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => {}
            '\r' => clean.push('\n'),
            _ => clean.push(character),
        }
    }
    clean.into()
}
