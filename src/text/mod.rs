//! Every sentence, in English and Spanish side by side: one that lacks a language does not compile.

/// Formats the English or the Spanish template; both capture variables as `format!` does.
macro_rules! say {
    ($lang:expr, $en:literal, $es:literal $(,)?) => {
        match $lang {
            $crate::text::Lang::En => format!($en),
            $crate::text::Lang::Es => format!($es),
        }
    };
}

/// Declares fixed texts, each as `NAME "English" "Spanish";`.
macro_rules! phrases {
    ($($name:ident $en:literal $es:literal;)+) => {
        $(pub(crate) const $name: $crate::text::Phrase = $crate::text::Phrase($en, $es);)+
    };
}

pub(crate) mod coflow;
pub(crate) mod command_line;
pub(crate) mod number;
pub(crate) mod page;
pub(crate) mod sorting;
pub(crate) mod spans;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Lang {
    #[default]
    En,
    Es,
}

impl Lang {
    pub(crate) const ALL: [Lang; 2] = [Lang::En, Lang::Es];

    pub(crate) fn code(self) -> &'static str {
        self.pick("en", "es")
    }

    pub(crate) fn from_code(code: &str) -> Option<Lang> {
        Lang::ALL.into_iter().find(|lang| lang.code() == code)
    }

    pub(crate) fn pick<T>(self, en: T, es: T) -> T {
        match self {
            Lang::En => en,
            Lang::Es => es,
        }
    }
}

/// A fixed text: English, then Spanish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Phrase(pub &'static str, pub &'static str);

impl Phrase {
    pub(crate) fn of(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// A typed fact or error that can be put into words. The result is plain text, never markup.
pub(crate) trait Worded {
    fn words(&self, lang: Lang) -> String;
}

/// Groups the steps from 1 on, given each one's phase, into runs that share it.
pub(crate) fn phases(names: impl Iterator<Item = String>) -> Vec<(String, std::ops::Range<usize>)> {
    let mut phases: Vec<(String, std::ops::Range<usize>)> = Vec::new();
    for (index, name) in (1..).zip(names) {
        match phases.last_mut() {
            Some((last, steps)) if *last == name => steps.end = index + 1,
            _ => phases.push((name, index..index + 1)),
        }
    }
    phases
}
