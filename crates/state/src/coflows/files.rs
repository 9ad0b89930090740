//! The user's files, as far as a reducer knows them.

use std::ops::Range;

use lockstep_coflow::limits::Limits;
use lockstep_coflow::read::circuits_file;
use lockstep_present::saved::session;
use strum::{IntoStaticStr, VariantArray};

/// A handle on bytes that may be far too many to look at in the page. Handles are equal only if
/// their bytes are.
pub trait FileContent: Clone + PartialEq + 'static {
    fn from_bytes(bytes: &[u8]) -> Self;
}

/// What a file is for. Its id is its key in IndexedDB.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Slot {
    Trace,
    Circuits,
}

impl Slot {
    pub fn most_bytes(self) -> usize {
        match self {
            // What is given as a trace may be a session.
            Slot::Trace => session::MOST_BYTES,
            Slot::Circuits => circuits_file::most_bytes(Limits::BROWSER),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HeldFile<File> {
    pub name: String,
    /// Tells it from another file of its name.
    pub id: String,
    pub content: File,
}

impl<File: FileContent> HeldFile<File> {
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Self {
        Self {
            name: name.to_owned(),
            id: file_id(bytes.len(), |range| bytes[range].to_vec()),
            content: File::from_bytes(bytes),
        }
    }
}

/// A file that the user has just given.
pub struct Upload<File> {
    pub file: HeldFile<File>,
    /// Its bytes, if they are few enough to ride in a link.
    pub short_content: Option<Vec<u8>>,
}

impl<File> Upload<File> {
    /// None unless a link would give back exactly the same trace.
    pub(super) fn text_for_link(&self) -> Option<String> {
        let bytes = self.short_content.as_ref()?;
        let is_plain = !bytes.contains(&0) && !session::is_session(bytes);
        String::from_utf8(bytes.clone()).ok().filter(|_| is_plain)
    }
}

/// A checksum of the length and the two ends alone, so that a large file never holds up the page.
/// Released links carry it.
pub fn file_id(length: usize, read: impl Fn(Range<usize>) -> Vec<u8>) -> String {
    const END_BYTES: usize = 1 << 20;

    let mut checksum = crc32fast::Hasher::new();
    checksum.update(&(length as u32).to_le_bytes());
    checksum.update(&read(0..length.min(END_BYTES)));
    checksum.update(&read(length.saturating_sub(END_BYTES)..length));
    format!("{:08x}", checksum.finalize())
}
