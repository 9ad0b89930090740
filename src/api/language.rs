//! The languages that the API speaks.

use lockstep_present::text::Lang;

/// A language of sentences and messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// Also the language of every `Display`.
    #[default]
    English,
    /// Español.
    Spanish,
}

impl Language {
    pub(super) fn lang(self) -> Lang {
        match self {
            Self::English => Lang::En,
            Self::Spanish => Lang::Es,
        }
    }
}
