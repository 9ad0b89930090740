//! The three ways to write something in both languages. Each needs both to compile.

/// Formats the English or the Spanish template. Both capture variables as `format!` does.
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
        $(pub const $name: $crate::text::Phrase = $crate::text::Phrase($en, $es);)+
    };
}

/// Gives each variant of an enum its name, as `Variant => "English", "Spanish";`.
macro_rules! names {
    ($kind:ident { $($variant:ident => $en:literal, $es:literal;)+ }) => {
        impl $crate::text::Worded for $kind {
            fn words(&self, lang: $crate::text::Lang) -> String {
                match self { $($kind::$variant => lang.pick($en, $es)),+ }.into()
            }
        }
    };
}
