//! Emphasis inside a sentence. Templates mark it as `*strong*`, `^active^` and with backticks for code.

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Span {
    pub text: String,
    pub strong: bool,
    pub active: bool,
    pub code: bool,
}

/// A template filled with our own words and numbers. Users' text never goes into one.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marked(pub String);

impl Marked {
    pub(crate) fn spans(&self) -> Vec<Span> {
        let (mut spans, mut span) = (Vec::new(), Span::default());
        for letter in self.0.chars() {
            if !"*^`".contains(letter) {
                span.text.push(letter);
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
        self.0.replace(['*', '^', '`'], "")
    }
}
