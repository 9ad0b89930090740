//! The words, numbers and signs of a line.

use std::ops::Range;

use crate::mistake::{Cause, Mistake};
use crate::step::Line;

/// Each as the grammar knows it, and then its other spellings.
const KEYWORDS: &[&[&str]] = &[
    &["if", "si"],
    &["then", "entonces"],
    &["else", "sino"],
    &["for", "para"],
    &["each", "cada"],
    &["in", "en"],
    &["to", "hasta"],
    &["downto", "bajando"],
    &["do", "hacer"],
    &["while", "mientras"],
    &["repeat", "repetir"],
    &["until"],
    &["procedure", "procedimiento"],
    &["return", "devolver"],
    &["and", "y"],
    &["or", "o"],
    &["not", "no"],
    &["xor"],
    &["div"],
    &["mod"],
    &["true", "verdadero"],
    &["false", "falso"],
];

/// These begin the lines of the header, and are ordinary names anywhere else.
const HEADER_WORDS: &[&[&str]] = &[
    &["machine", "máquina", "maquina"],
    &["order", "orden"],
    &["deal", "reparto"],
    &["goal", "objetivo"],
    &["shared", "compartido"],
    &["show", "mostrar"],
    &["needs", "necesita"],
    &["budget", "presupuesto"],
];

/// Keywords that are too good as names to be kept from users.
const ALSO_NAMES: [&str; 3] = ["y", "o", "en"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Class {
    Keyword,
    Name,
    /// A name with an opening bracket after it.
    Call,
    Number,
    Sign,
    Comment,
    /// A character that the language has no use for.
    Stray,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Token<'a> {
    /// As it was typed.
    pub text: &'a str,
    /// A keyword or a sign as the grammar knows it. Empty for anything else.
    pub meaning: &'a str,
    pub class: Class,
    pub line: Line,
    /// The byte of the line at which it starts.
    pub start: usize,
}

peg::parser! {
    grammar scanner() for str {
        pub(super) rule line() -> Vec<(Range<usize>, Class)>
            = space() tokens:(token:token() space() { token })* { tokens }

        rule token() -> (Range<usize>, Class)
            = start:position!() class:class() end:position!() { (start..end, class) }

        rule class() -> Class
            = "#" [_]* { Class::Comment }
            / ['0'..='9']+ { Class::Number }
            / letter() (letter() / ['0'..='9'])* { Class::Name }
            / ("==" / "&&" / "||" / "**" / "//" / "+=" / "-=" / "<<" / ">>" / "=<" / "=>") { Class::Stray }
            / (":=" / "<>" / "<=" / ">=" / "!=") { Class::Sign }
            / ['+' | '-' | '*' | '^' | '=' | '<' | '>' | '(' | ')' | '[' | ']' | ',' | ';'] { Class::Sign }
            / ['≠' | '≤' | '≥' | '−' | '–' | '←' | '×' | '·'] { Class::Sign }
            / [_] { Class::Stray }

        rule letter() = [character if character.is_alphabetic() || character == '_']

        rule space() = [character if character.is_whitespace()]*
    }
}

pub(super) fn tokens_of(text: &str, line: Line) -> Vec<Token<'_>> {
    let token = |(bytes, class): (Range<usize>, Class)| {
        let start = bytes.start;
        let text = &text[bytes];
        let (class, meaning) = match class {
            Class::Sign => (class, plain_sign(text)),
            Class::Name => match spelt(KEYWORDS, text) {
                Some(keyword) => (Class::Keyword, keyword),
                None => (class, ""),
            },
            _ => (class, ""),
        };
        Token {
            text,
            meaning,
            class,
            line,
            start,
        }
    };

    // Every character belongs to some class, so no line fails.
    let scanned = scanner::line(text).unwrap_or_default();
    scanned.into_iter().map(token).collect()
}

fn plain_sign(sign: &str) -> &str {
    match sign {
        "≠" | "!=" => "<>",
        "≤" => "<=",
        "≥" => ">=",
        "−" | "–" => "-",
        "←" => ":=",
        "×" | "·" => "*",
        plain => plain,
    }
}

/// The first spelling of the row that has `word`, in either letter case.
pub(crate) fn spelt(rows: &[&[&'static str]], word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    let row = rows.iter().find(|row| row.contains(&word.as_str()))?;
    Some(row[0])
}

/// In both languages.
pub(super) fn keywords_and_header_words() -> impl Iterator<Item = &'static str> {
    KEYWORDS
        .iter()
        .chain(HEADER_WORDS)
        .flat_map(|row| row.iter().copied())
}

impl Token<'_> {
    pub(super) fn is_name(&self) -> bool {
        self.class == Class::Name || ALSO_NAMES.iter().any(|name| self.is_spelt(name))
    }

    pub(super) fn is_spelt(&self, word: &str) -> bool {
        self.text.eq_ignore_ascii_case(word)
    }

    /// The line of the header that it could begin.
    pub(crate) fn topic(&self) -> Option<&'static str> {
        spelt(HEADER_WORDS, self.text)
    }

    pub(super) fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    pub(crate) fn mistake(&self, cause: Cause) -> Mistake {
        Mistake {
            line: self.line,
            bytes: self.bytes(),
            text: self.text.into(),
            cause,
        }
    }

    /// The empty place after it.
    pub(super) fn end(self) -> Self {
        Token {
            text: "",
            meaning: "",
            start: self.bytes().end,
            ..self
        }
    }
}

/// For colouring a line, which need not parse.
pub fn classes_in(line: &str) -> Vec<(Range<usize>, Class)> {
    let tokens = tokens_of(line, 0);
    let mut classes: Vec<(Range<usize>, Class)> = Vec::new();
    let mut follows_a_value = false;

    for (place, token) in tokens.iter().enumerate() {
        let next = tokens.get(place + 1).map_or("", |next| next.meaning);
        let is_header_word = place == 0 && token.topic().is_some() && !matches!(next, ":=" | "[");
        let ends_until = place == 1 && tokens[0].meaning == "to" && token.is_spelt("que");

        let class = match token.class {
            _ if is_header_word || ends_until => Class::Keyword,
            Class::Keyword if token.is_name() && !follows_a_value => Class::Name,
            Class::Name if next == "(" => Class::Call,
            class => class,
        };
        follows_a_value = matches!(class, Class::Name | Class::Number)
            || matches!(token.meaning, ")" | "]" | "true" | "false");
        classes.push((token.bytes(), class));
    }
    classes
}
