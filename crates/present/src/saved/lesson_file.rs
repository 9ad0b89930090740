//! A lesson's text on its travels: from a file, in a link, and inside a copy of the app.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::text::{Lang, Worded};

pub const MOST_BYTES: usize = 200_000;
const MOST_KILOBYTES: usize = MOST_BYTES / 1000;

/// Whatever is cut off there is too long for a lesson, even in UTF-16 with two-byte line ends.
pub const LARGEST_FILE_BYTES: usize = 4 * MOST_BYTES + 8;

const DOCTYPE: &str = "<!doctype html";

/// The `meta` element of `index.html` that holds a saved lesson.
pub const META_NAME: &str = "lockstep-lesson";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotALesson {
    CannotBeRead,
    NotText,
    NotUtf8,
    WebPage,
    TooLong,
    /// It is not there, or it has been cut off or changed.
    BrokenLink,
}

/// With plain line ends. A byte-order mark overrules UTF-8.
pub fn text_of_file(bytes: &[u8]) -> Result<String, NotALesson> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = with_plain_line_ends(&text);
    let start = text.get(..DOCTYPE.len());
    match text {
        _ if text.contains('\0') => Err(NotALesson::NotText),
        _ if start.is_some_and(|start| start.eq_ignore_ascii_case(DOCTYPE)) => {
            Err(NotALesson::WebPage)
        }
        _ if text.len() > MOST_BYTES => Err(NotALesson::TooLong),
        _ if is_malformed => Err(NotALesson::NotUtf8),
        _ => Ok(text),
    }
}

fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Deflated, in letters and digits that need no escaping in a link or in HTML.
pub fn packed(text: &str) -> String {
    const HARDEST: u8 = 9;

    BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), HARDEST))
}

pub fn unpacked(packed: &str) -> Result<String, NotALesson> {
    let deflated = BASE64_URL_SAFE_NO_PAD.decode(packed).ok();
    let bytes =
        deflated.and_then(|bytes| decompress_to_vec_with_limit(&bytes, LARGEST_FILE_BYTES).ok());
    text_of_file(&bytes.ok_or(NotALesson::BrokenLink)?)
}

/// `app` is the one-file build, with or without a lesson in it already. None if it is no such thing.
pub fn inside(app: &str, text: &str) -> Option<String> {
    let opening = format!("name=\"{META_NAME}\" content=\"");
    let (before, rest) = app.split_once(&opening)?;
    let (_earlier_lesson, after) = rest.split_once('"')?;
    Some(format!("{before}{opening}{}\"{after}", packed(text)))
}

impl Worded for NotALesson {
    fn words(&self, lang: Lang) -> String {
        match self {
            NotALesson::CannotBeRead => say!(
                lang,
                "The file cannot be read. If it is a folder, choose the files in it.",
                "El archivo no se puede leer. Si es una carpeta, elige los archivos que contiene."
            ),
            NotALesson::NotText => say!(
                lang,
                "This is not a plain text file. A lesson is Markdown: save it as .md, in UTF-8.",
                "Esto no es un archivo de texto. Una lección es Markdown: guárdala como .md, en UTF-8."
            ),
            NotALesson::WebPage => say!(
                lang,
                "This is a web page. If it is a saved lesson, open it in a browser, where you can mark with it or press “Save as .md”.",
                "Esto es una página web. Si es una lección guardada, ábrela en un navegador, donde puedes corregir con ella o pulsar «Guardar como .md»."
            ),
            NotALesson::NotUtf8 => say!(
                lang,
                "This file is not in UTF-8, so its accents would come out wrong. Save it again, with UTF-8 as its encoding.",
                "Este archivo no está en UTF-8, así que sus acentos saldrían mal. Guárdalo de nuevo, con UTF-8 como codificación."
            ),
            NotALesson::TooLong => say!(
                lang,
                "A lesson has at most {MOST_KILOBYTES} kB of text. Split it in two.",
                "Una lección tiene como mucho {MOST_KILOBYTES} kB de texto. Pártela en dos."
            ),
            NotALesson::BrokenLink => say!(
                lang,
                "The lesson in this link is cut off or missing. Ask for the whole link, or for the lesson's file.",
                "La lección de este enlace está cortada o falta. Pide el enlace entero, o el archivo de la lección."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TEXT: &str = "# Lección </script>\"\n\n$x$\n";

    #[test]
    fn a_file_from_windows_reads_the_same_or_says_why_not() {
        let windows = TEXT.replace('\n', "\r\n");
        let with_mark = format!("\u{feff}{windows}");
        let utf_16: Vec<_> = with_mark
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();

        assert_eq!(text_of_file(with_mark.as_bytes()).as_deref(), Ok(TEXT));
        assert_eq!(text_of_file(&utf_16).as_deref(), Ok(TEXT));
        assert_eq!(text_of_file(b"# Lecci\xf3n"), Err(NotALesson::NotUtf8));
        assert_eq!(text_of_file(b"PK\x03\x04\0\0"), Err(NotALesson::NotText));
    }

    #[test]
    fn a_link_that_is_cut_off_or_swells_is_refused() {
        let whole = packed(TEXT);
        assert_eq!(unpacked(&whole).as_deref(), Ok(TEXT));
        for length in 0..whole.len() - 1 {
            assert_eq!(unpacked(&whole[..length]), Err(NotALesson::BrokenLink));
        }
        assert!(unpacked(&packed(&"a".repeat(5_000_000))).is_err());
    }

    #[test]
    fn a_saved_copy_takes_another_lesson_in_place_of_its_own() {
        let app = include_str!("../../../../index.html");
        let again = inside(&inside(app, "# First").unwrap(), TEXT).unwrap();

        assert_eq!(again.replace(&packed(TEXT), ""), app);
    }
}
