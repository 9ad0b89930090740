//! The user's files, as far as a reducer knows them.

use lockstep_coflow::limits::Limits;
use lockstep_coflow::read::circuits_file;
use lockstep_present::saved::session;
use strum::{IntoStaticStr, VariantArray};

use crate::file_id;

/// A handle on bytes that may be far too many to look at in the page. Handles are equal only if
/// their bytes are.
pub trait FileContent: Clone + PartialEq + 'static {
    fn from_bytes(bytes: &[u8]) -> Self;
}

/// What a file is for. Its id is part of its keys in IndexedDB.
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

/// Where the browser keeps a file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// It has been scheduled.
    Sound,
    /// It may yet be refused, and so must not push out a sound one.
    OnTrial,
}

/// What the user has just given.
#[derive(Clone)]
pub struct Upload<File> {
    pub slot: Slot,
    /// The name and content of each file. Several are matrices, and become one trace.
    pub files: Vec<(String, File)>,
    pub is_pasted: bool,
}

impl<File> Upload<File> {
    pub(super) fn name(&self) -> String {
        match &self.files[..] {
            [] => String::new(),
            [(only, _)] => only.clone(),
            [(first, _), rest @ ..] => format!("{first} + {}", rest.len()),
        }
    }

    /// Whether the trace is of Lockstep's making, so that the user has yet to see it as a file.
    pub(super) fn needs_a_look(&self) -> bool {
        self.is_pasted || self.files.len() > 1
    }
}

/// A file as a link names it.
#[derive(Clone, Debug, PartialEq)]
pub struct WantedFile {
    pub slot: Slot,
    pub name: String,
    pub id: Option<String>,
}

impl WantedFile {
    /// `kept` has the latest first. With no id it is the latest of its name, and with one that fits
    /// two different files it is neither.
    pub fn among<'a, File>(&self, kept: &'a [HeldFile<File>]) -> Option<&'a HeldFile<File>> {
        let mut named = kept.iter().filter(|file| file.name == self.name);
        let Some(asked) = &self.id else {
            return named.next();
        };
        if let Some(exact) = named.clone().find(|file| file.id == *asked) {
            return Some(exact);
        }

        let mut fitting = named.filter(|file| file_id::answers(&file.id, asked));
        let first = fitting.next()?;
        fitting.all(|other| other.id == first.id).then_some(first)
    }
}
