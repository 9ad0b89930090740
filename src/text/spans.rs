//! Emphasis inside a sentence. Templates mark it as `*strong*`, `^active^` and with backticks for code.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub text: String,
    pub strong: bool,
    pub active: bool,
    pub code: bool,
}

/// A template filled with our own words and numbers. Users' text goes in only through `literal`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marked(pub String);

/// Each mark, and the noncharacter that stands for it inside a user's text.
const MARKS: [(char, char); 3] = [('*', '\u{fdd0}'), ('^', '\u{fdd1}'), ('`', '\u{fdd2}')];

/// A user's text, made safe to put into a template.
pub(crate) fn literal(text: &str) -> String {
    text.chars().map(|letter| MARKS.iter().find(|mark| mark.0 == letter).map_or(letter, |mark| mark.1)).collect()
}

impl Marked {
    pub(crate) fn spans(&self) -> Vec<Span> {
        let (mut spans, mut span) = (Vec::new(), Span::default());
        for letter in self.0.chars() {
            if !"*^`".contains(letter) {
                span.text.push(MARKS.iter().find(|mark| mark.1 == letter).map_or(letter, |mark| mark.0));
                continue;
            }
            spans.push(Span { text: std::mem::take(&mut span.text), ..span });
            span.strong ^= letter == '*';
            span.active ^= letter == '^';
            span.code ^= letter == '`';
        }
        spans.push(span);
        spans.retain(|span| !span.text.is_empty());
        spans
    }

    pub(crate) fn plain(&self) -> String {
        self.spans().into_iter().map(|span| span.text).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_users_marks_stay_text() {
        let spans = Marked(format!("*{}* ends", literal("a*b`"))).spans();
        assert_eq!(
            spans.iter().map(|span| (&span.text[..], span.strong)).collect::<Vec<_>>(),
            [("a*b`", true), (" ends", false)]
        );
    }
}
