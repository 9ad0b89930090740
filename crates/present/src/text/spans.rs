//! Emphasis inside a sentence. Templates are inline Markdown: `*strong*`, `^active^`, and backticks
//! for code.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

/// A stretch of a sentence that is all in one style.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Span {
    pub text: String,
    pub strong: bool,
    /// It names what the figure highlights, and takes that colour.
    pub active: bool,
    pub code: bool,
}

/// A template filled with our own words and numbers. Users' text goes in only through [`literal`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marked(pub String);

/// A user's text, made safe to put anywhere in a template but between backticks.
pub(crate) fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_alphanumeric() {
            escaped.push(character);
        } else {
            escaped.push_str(&format!("&#{};", u32::from(character)));
        }
    }
    escaped
}

impl Marked {
    pub fn spans(&self) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        let mut strong = false;
        let mut active = false;

        for event in Parser::new_ext(&self.0, Options::ENABLE_SUPERSCRIPT) {
            let mut add = |text: &str, code| match spans.last_mut() {
                // The parser ends a piece of text at each bracket and escape.
                Some(last) if (last.strong, last.active, last.code) == (strong, active, code) => {
                    last.text.push_str(text);
                }
                _ => spans.push(Span {
                    text: text.to_owned(),
                    strong,
                    active,
                    code,
                }),
            };
            match event {
                Event::Text(text) | Event::InlineHtml(text) => add(&text, false),
                Event::Code(text) => add(&text, true),
                Event::Start(Tag::Emphasis) => strong = true,
                Event::End(TagEnd::Emphasis) => strong = false,
                Event::Start(Tag::Superscript) => active = true,
                Event::End(TagEnd::Superscript) => active = false,
                _ => {}
            }
        }
        spans
    }

    pub fn plain(&self) -> String {
        self.spans().into_iter().map(|span| span.text).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_marks_stay_text() {
        let labels = [
            "a*b`", "^x^", "<b>", "[a](b)", "1. x", "# x", "&amp;", "_a_", "\\", "¿ñ?",
        ];
        for label in labels {
            let spans = Marked(format!("*{}* ends", literal(label))).spans();
            let spans: Vec<_> = spans
                .iter()
                .map(|span| (&span.text[..], span.strong))
                .collect();
            assert_eq!(spans, [(label, true), (" ends", false)]);

            assert_eq!(Marked(literal(label)).plain(), label);
        }
    }
}
