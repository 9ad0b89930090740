//! A thing that is counted.

use super::lang::{Lang, Phrase};
use super::number;

/// Its singular and its plural.
#[derive(Clone, Copy)]
pub struct Noun(pub(super) Phrase, pub(super) Phrase);

impl Noun {
    /// "1 coflow", "1,200 coflows".
    pub fn counted(self, count: impl TryInto<u64>, lang: Lang) -> String {
        let Noun(singular, plural) = self;
        let count = count.try_into().unwrap_or(u64::MAX);
        let noun = if count == 1 { singular } else { plural };
        format!("{} {}", number::count(count, lang), noun.of(lang))
    }
}
