//! Parses a line, or else works out what its writer most likely meant.

use peg::error::ParseError;

use super::grammar::{self, A_NAME, A_VALUE, COMPARISONS, Parsed};
use super::token::{Class, Token, keywords_and_header_words};
use crate::mistake::{Cause, DEEPEST_BRACKETS, MOST_TOKENS_IN_A_LINE, Mistake};

/// How other languages write things, and how this one does.
const FOREIGN: &[(&str, &str)] = &[
    ("==", "="),
    ("=<", "<="),
    ("=>", ">="),
    ("&&", "and"),
    ("&", "and"),
    ("||", "or"),
    ("|", "or"),
    ("!", "not"),
    ("%", "mod"),
    ("/", "div"),
    ("//", "div"),
    ("**", "^"),
    ("⊕", "xor"),
    ("<<", "* 2^k"),
    (">>", "div 2^k"),
    ("+=", "x := x + 1"),
    ("-=", "x := x - 1"),
    ("elif", "else if"),
    ("elsif", "else if"),
    ("elseif", "else if"),
    ("foreach", "for each"),
    ("forall", "for each"),
    ("def", "procedure"),
    ("function", "procedure"),
    ("función", "procedimiento"),
];

/// What other languages open or close a block with.
const NEEDLESS: &[&str] = &[
    "{", "}", ":", "begin", "end", "endif", "endfor", "endwhile", "done", "fin", "inicio",
];

const LACKING: [&str; 5] = ["break", "continue", "pass", "skip", "goto"];

/// What a line may lack, the likeliest first. Brackets come last, since they have been paired.
const WANTED: [&str; 10] = ["then", "do", "to", "in", ":=", ",", "(", "[", ")", "]"];

/// `tokens` has no comment, and is not empty.
pub(super) fn parse_line<'a>(tokens: &[Token<'a>]) -> Result<Parsed<'a>, Mistake> {
    if let Some(surplus) = tokens.get(MOST_TOKENS_IN_A_LINE) {
        return Err(surplus.mistake(Cause::LineTooLong));
    }
    refuse_foreign_loop(tokens)?;
    refuse_strays(tokens)?;
    pair_brackets(tokens)?;
    grammar::line(tokens).map_err(|error| diagnose(tokens, &error))
}

fn refuse_foreign_loop(tokens: &[Token]) -> Result<(), Mistake> {
    let [keyword, second, third, ..] = tokens else {
        return Ok(());
    };
    let is_foreign = second.meaning == "(" || (third.meaning == "in" && second.meaning != "each");
    match keyword.meaning == "for" && is_foreign {
        true => Err(keyword.mistake(Cause::ForeignLoop)),
        false => Ok(()),
    }
}

fn refuse_strays(tokens: &[Token]) -> Result<(), Mistake> {
    let Some(place) = tokens.iter().position(|token| token.class == Class::Stray) else {
        return Ok(());
    };
    let stray = tokens[place];
    let is_last = place + 1 == tokens.len();
    let follows_number = place > 0 && tokens[place - 1].class == Class::Number;

    let cause = match stray.text {
        "." if follows_number => Cause::Fraction,
        "//" | "/" | "%" if place == 0 => Cause::Foreign("#".into()),
        ":" if !is_last => Cause::Stray,
        _ => from_another_language(&stray).unwrap_or(Cause::Stray),
    };
    Err(stray.mistake(cause))
}

fn from_another_language(token: &Token) -> Option<Cause> {
    if NEEDLESS.iter().any(|word| token.is_spelt(word)) {
        return Some(Cause::Needless);
    }
    if LACKING.iter().any(|word| token.is_spelt(word)) {
        return Some(Cause::NoSuchStatement);
    }
    let (_, ours) = FOREIGN.iter().find(|(theirs, _)| token.is_spelt(theirs))?;
    Some(Cause::Foreign((*ours).into()))
}

fn pair_brackets(tokens: &[Token]) -> Result<(), Mistake> {
    let mut open: Vec<&Token> = Vec::new();
    for token in tokens {
        match token.meaning {
            "(" | "[" if open.len() == DEEPEST_BRACKETS => {
                return Err(token.mistake(Cause::TooDeep));
            }
            "(" | "[" => open.push(token),
            ")" | "]" => {
                let opening = open.pop().ok_or_else(|| token.mistake(Cause::Unopened))?;
                if (opening.meaning == "(") != (token.meaning == ")") {
                    return Err(opening.mistake(Cause::Unclosed));
                }
            }
            _ => {}
        }
    }
    match open.pop() {
        Some(opening) => Err(opening.mistake(Cause::Unclosed)),
        None => Ok(()),
    }
}

fn diagnose(tokens: &[Token], error: &ParseError<usize>) -> Mistake {
    let first = tokens[0];
    let found = match tokens.get(error.location) {
        Some(&token) => token,
        None => tokens[tokens.len() - 1].end(),
    };
    let wants = |what: &str| error.expected.tokens().any(|wanted| wanted == what);

    // A first word that is no keyword has been taken for a variable that is being set.
    if error.location == 1 && first.class == Class::Name && wants(":=") {
        if found.meaning == "=" {
            return found.mistake(Cause::Foreign(":=".into()));
        }
        if let [_, hyphen, rest, ..] = tokens
            && hyphen.meaning == "-"
            && rest.class == Class::Name
        {
            return hyphen.mistake(Cause::Foreign(format!("{}_{}", first.text, rest.text)));
        }
        let misspelt = || nearest(first.text, keywords_and_header_words()).map(Cause::Misspelt);
        let stands_alone = || found.text.is_empty().then_some(Cause::NotCalled);
        if let Some(cause) = from_another_language(&first)
            .or_else(misspelt)
            .or_else(stands_alone)
        {
            return first.mistake(cause);
        }
    }

    let cause = match found.meaning {
        "" if found.is_spelt("is") || found.is_spelt("es") => {
            Cause::Foreign(instead_of_is(tokens, error.location))
        }
        "=" if wants(":=") => Cause::Foreign(":=".into()),
        ":=" if wants("then") || wants("do") => Cause::Foreign("=".into()),
        "if" | "else" | "for" | "while" | "repeat" | "until"
            if !wants("then") && !wants("do") && !wants(")") =>
        {
            Cause::NeedsOwnLine
        }
        _ if wants(A_VALUE) && !wants(")") && !wants("]") => Cause::WantedValue,
        sign if COMPARISONS.contains(&sign) && !wants(":=") && !wants("in") => {
            Cause::ChainedComparison
        }
        _ => match WANTED.into_iter().find(|word| wants(word)) {
            Some(word) => Cause::Wanted(word.into()),
            None if wants(A_NAME) => Cause::WantedName,
            None => Cause::WantedEndOfLine,
        },
    };
    found.mistake(cause)
}

/// For the "is" at that place, as in "id is odd".
fn instead_of_is(tokens: &[Token], place: usize) -> String {
    let subject = tokens[place.saturating_sub(1)].text;
    match tokens.get(place + 1).map(|quality| quality.text) {
        Some("odd" | "impar") => format!("odd({subject})"),
        Some("even" | "par") => format!("even({subject})"),
        _ => "=".into(),
    }
}

/// The candidate that `word` is most likely a slip for, if any is near enough.
pub(crate) fn nearest<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<String> {
    const LETTERS_PER_SLIP: usize = 3;
    // Comparing takes time in the product of the lengths.
    const LONGEST_COMPARED: usize = 40;

    let word = word.to_lowercase();
    let most_slips = (word.chars().count() + 1) / LETTERS_PER_SLIP;
    let slips = |candidate: &str| match word.len().max(candidate.len()) {
        ..=LONGEST_COMPARED => strsim::osa_distance(&word, &candidate.to_lowercase()),
        _ => usize::MAX,
    };

    let best = candidates
        .into_iter()
        .min_by_key(|candidate| slips(candidate))?;
    (slips(best) <= most_slips).then(|| best.into())
}
