//! The two languages, and what can be put into either.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Its id is its ISO code.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Lang {
    #[default]
    En,
    Es,
}

impl Lang {
    pub fn pick<T>(self, en: T, es: T) -> T {
        match self {
            Lang::En => en,
            Lang::Es => es,
        }
    }
}

/// A fixed text: English, then Spanish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub fn of(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// A typed fact or error that can be put into words. The result is plain text, never markup.
pub trait Worded {
    fn words(&self, lang: Lang) -> String;
}

/// A clause as the start of a sentence.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => first.to_uppercase().chain(letters).collect(),
        None => String::new(),
    }
}
