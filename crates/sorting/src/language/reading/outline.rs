//! Nests the lines of a program by their indentation.

use std::iter::Peekable;

use super::diagnosis::parse_line;
use super::syntax::{Clause, Node};
use super::token::{Class, Token, tokens_of};
use crate::mistake::{Cause, DEEPEST_BLOCKS, MOST_BYTES, MOST_LINES, Mistake};
use crate::step::Line;

/// A line that is neither blank nor only a comment.
struct CodeLine<'a> {
    indentation: &'a str,
    tokens: Vec<Token<'a>>,
}

/// With the line ends of any system, and the spaces of any slide or web page, made plain.
pub fn tidied(text: &str) -> String {
    let plain = |character: char| match character {
        '\r' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(character),
        '\u{feff}' | '\u{200b}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect()
}

/// Whether the line after this one is to be indented further.
pub fn opens_block(line: &str) -> bool {
    let parsed = code_line(0, line).map(|line| parse_line(&line.tokens));
    matches!(parsed, Some(Ok((clause, inline))) if clause.opens_block() && inline.is_empty())
}

/// Whether `line` is an `else` or an `until` that cannot follow `above` at the same depth.
pub fn cannot_follow(above: &str, line: &str) -> bool {
    let clause_of = |text| Some(parse_line(&code_line(0, text)?.tokens).ok()?.0);
    match clause_of(line) {
        Some(Clause::Else | Clause::ElseIf(_)) => {
            !matches!(clause_of(above), Some(Clause::If(_) | Clause::ElseIf(_)))
        }
        Some(Clause::Until(_)) => !matches!(clause_of(above), Some(Clause::Repeat)),
        _ => false,
    }
}

/// `text` has been [`tidied`].
pub(crate) fn outline(text: &str) -> Result<Vec<Node<'_>>, Mistake> {
    let of_the_whole = |cause| Mistake {
        line: 0,
        bytes: 0..0,
        text: String::new(),
        cause,
    };
    if text.contains('\0') {
        return Err(of_the_whole(Cause::NotText));
    }
    if text.len() > MOST_BYTES || text.lines().count() > MOST_LINES {
        return Err(of_the_whole(Cause::TooLong));
    }

    let numbered = (0..).zip(text.lines());
    let mut lines = numbered
        .filter_map(|(number, line)| code_line(number, line))
        .peekable();
    let Some(margin) = lines.peek().map(|line| line.indentation) else {
        return Err(of_the_whole(Cause::MachineFirst));
    };

    let nodes = block(&mut lines, margin, 0)?;
    match lines.next() {
        Some(line) => Err(line.tokens[0].mistake(Cause::Misaligned)),
        None => Ok(nodes),
    }
}

fn code_line(number: Line, text: &str) -> Option<CodeLine<'_>> {
    let mut tokens = tokens_of(text, number);
    tokens.retain(|token| token.class != Class::Comment);

    let indentation = &text[..tokens.first()?.start];
    Some(CodeLine {
        indentation,
        tokens,
    })
}

/// The lines from here that have this `indentation`, up to the first that has less.
fn block<'a>(
    lines: &mut Peekable<impl Iterator<Item = CodeLine<'a>>>,
    indentation: &str,
    depth: usize,
) -> Result<Vec<Node<'a>>, Mistake> {
    let mut nodes: Vec<Node> = Vec::new();
    while let Some(line) = lines.next_if(|line| !is_deeper(indentation, line.indentation)) {
        let first = line.tokens[0];
        if line.indentation != indentation {
            let follows_a_block = nodes.last().is_some_and(|node| {
                node.body
                    .last()
                    .is_some_and(|last| last.first.line != node.first.line)
            });
            let cause = match is_deeper(line.indentation, indentation) {
                true if follows_a_block => Cause::Misaligned,
                true => Cause::Indented,
                false => Cause::TabsAndSpaces,
            };
            return Err(first.mistake(cause));
        }

        let (clause, inline) = parse_line(&line.tokens)?;
        let body = if !inline.is_empty() {
            let clause = Clause::Statements(inline);
            let body = Vec::new();
            vec![Node {
                first,
                clause,
                body,
            }]
        } else if clause.opens_block() {
            body_under(lines, &line, depth)?
        } else {
            Vec::new()
        };
        nodes.push(Node {
            first,
            clause,
            body,
        });
    }
    Ok(nodes)
}

fn body_under<'a>(
    lines: &mut Peekable<impl Iterator<Item = CodeLine<'a>>>,
    opener: &CodeLine,
    depth: usize,
) -> Result<Vec<Node<'a>>, Mistake> {
    let keyword = opener.tokens[0];
    let outer = opener.indentation;
    match lines.peek() {
        _ if depth == DEEPEST_BLOCKS => Err(keyword.mistake(Cause::TooDeep)),
        Some(next) if is_deeper(next.indentation, outer) => {
            let inner = next.indentation;
            block(lines, inner, depth + 1)
        }
        Some(next) if !outer.starts_with(next.indentation) => {
            Err(next.tokens[0].mistake(Cause::TabsAndSpaces))
        }
        next => {
            // It may be the "begin" of a block that is there.
            let mistake = next.and_then(|next| parse_line(&next.tokens).err());
            let needless = mistake.filter(|mistake| mistake.cause == Cause::Needless);
            Err(needless.unwrap_or_else(|| keyword.mistake(Cause::EmptyBlock)))
        }
    }
}

/// A tab is never taken for some number of spaces, since editors do not agree on how many.
fn is_deeper(inner: &str, outer: &str) -> bool {
    inner.len() > outer.len() && inner.starts_with(outer)
}
