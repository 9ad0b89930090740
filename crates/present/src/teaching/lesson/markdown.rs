//! From Markdown to the blocks that slides are made of. Only what is safe to show gets through.

use std::ops::Range;

use lockstep_coflow::refusal::quotation;
use pulldown_cmark::{
    Alignment, CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag,
};
use strum::{IntoStaticStr, VariantArray};

use super::formula::Formula;
use super::mistake::{Cause, MOST_SLIDES, Mistake};
use super::prose::{Kind, Node, plain};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// Whatever lies deeper is shown at this depth, so that no walk over the tree can run out of stack.
const DEEPEST: usize = 16;
const SAFE_ADDRESSES: [&str; 4] = ["#/", "https://", "http://", "mailto:"];

pub(super) enum Block {
    /// A heading of one or two hashes.
    Title {
        is_first_level: bool,
        name: Option<String>,
        language: Option<String>,
        words: Vec<Node>,
    },
    Rule,
    /// Its text starts on the next line.
    Fenced(Fence, String),
    Prose(Node),
}

/// The names after three backticks that mean something.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Fence {
    View,
    Question,
    Lock,
    Notes,
}

struct Builder<'a> {
    text: &'a str,
    first_line: usize,
    line_starts: Vec<usize>,
    /// The tags that are open, the innermost last, each with what it holds so far.
    open: Vec<(Tag<'a>, Vec<Node>)>,
    /// Each with its line.
    blocks: Vec<(usize, Block)>,
    mistakes: &'a mut Vec<Mistake>,
}

/// `text` begins on the lesson's `first_line`.
pub(super) fn blocks(
    text: &str,
    first_line: usize,
    mistakes: &mut Vec<Mistake>,
) -> Vec<(usize, Block)> {
    let mut builder = Builder {
        text,
        first_line,
        line_starts: text.match_indices('\n').map(|(at, _)| at + 1).collect(),
        open: Vec::new(),
        blocks: Vec::new(),
        mistakes,
    };

    let mut start = Some(0);
    for _ in 0..=MOST_SLIDES {
        start = start.and_then(|start| builder.read_from(start));
    }
    builder.blocks
}

impl<'a> Builder<'a> {
    /// Returns where to start afresh, if a block that is never closed would swallow what follows.
    fn read_from(&mut self, start: usize) -> Option<usize> {
        self.open.clear();
        for (event, bytes) in Parser::new_ext(&self.text[start..], OPTIONS).into_offset_iter() {
            let bytes = start + bytes.start..start + bytes.end;
            if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) = event
                && let Some(length) = length_if_unclosed(&self.text[bytes.clone()])
            {
                self.blame(&bytes, Cause::Unclosed);
                return Some(bytes.start + length);
            }
            self.take(event, bytes);
        }
        None
    }

    fn take(&mut self, event: Event<'a>, bytes: Range<usize>) {
        match event {
            Event::Start(tag) => self.open.push((tag, Vec::new())),
            Event::End(_) => self.close(bytes),
            Event::Text(text) => {
                self.look_for_slips(&text, &bytes);
                self.add(Node::Text(text.to_string()), &bytes);
            }
            Event::Code(code) => self.add(Node::Code(code.to_string()), &bytes),
            Event::InlineMath(tex) => self.add_formula(&tex, false, &bytes),
            Event::DisplayMath(tex) => self.add_formula(&tex, true, &bytes),
            Event::Html(html) => self.add(Node::Text(html.to_string()), &bytes),
            Event::InlineHtml(html) => {
                let text = self.as_text(&html, &bytes);
                self.add(Node::Text(text), &bytes);
            }
            Event::SoftBreak => self.add(Node::Text(" ".into()), &bytes),
            Event::HardBreak => self.add(Node::LineBreak, &bytes),
            Event::Rule if self.open.is_empty() => self.emit(Block::Rule, &bytes),
            Event::Rule | Event::FootnoteReference(_) | Event::TaskListMarker(_) => {}
        }
    }

    /// Those that Markdown would take for ordinary text.
    fn look_for_slips(&mut self, text: &str, bytes: &Range<usize>) {
        if matches!(self.open.last(), Some((Tag::CodeBlock(_), _))) {
            return;
        }
        let before = &self.text[..bytes.start];
        let unescaped = text
            .strip_prefix('$')
            .filter(|_| before.ends_with('\\'))
            .unwrap_or(text);
        if unescaped.contains('$') {
            self.blame_once(bytes, Cause::StrayDollar);
        }
        if before.ends_with('\\') && text.starts_with(['(', '[']) {
            self.blame(bytes, Cause::TexBrackets);
        }
        let starts_a_line = before.is_empty() || before.ends_with('\n');
        if starts_a_line && text.starts_with("##") && matches!(self.open[..], [(Tag::Paragraph, _)])
        {
            self.blame(bytes, Cause::NoSpaceAfterHashes);
        }
        if starts_a_line && text.starts_with('|') && text.contains("--") {
            self.blame(bytes, Cause::BrokenTable);
        }
    }

    /// A comment is not shown, and other HTML is shown as it was typed.
    fn as_text(&mut self, html: &str, bytes: &Range<usize>) -> String {
        if html.trim_start().starts_with("<!--") && html.trim_end().ends_with("-->") {
            return String::new();
        }
        self.blame(bytes, Cause::Html(quotation(html.trim())));
        html.into()
    }

    fn add_formula(&mut self, tex: &str, stands_alone: bool, bytes: &Range<usize>) {
        let node = Formula::read(tex, stands_alone).map(Node::Formula);
        let node = node.unwrap_or_else(|cause| {
            self.blame(bytes, cause);
            Node::Code(tex.into())
        });
        self.add(node, bytes);
    }

    fn close(&mut self, bytes: Range<usize>) {
        let Some((tag, mut children)) = self.open.pop() else {
            return;
        };
        match &tag {
            Tag::Heading {
                level, id, attrs, ..
            } if *level <= HeadingLevel::H2 && self.open.is_empty() => {
                let language = attrs.iter().find(|(name, _)| &**name == "lang");
                let title = Block::Title {
                    is_first_level: *level == HeadingLevel::H1,
                    name: id.as_deref().map(String::from),
                    language: language.map(|(_, code)| code.as_deref().unwrap_or_default().into()),
                    words: children,
                };
                return self.emit(title, &bytes);
            }
            Tag::CodeBlock(CodeBlockKind::Fenced(name)) => {
                if let Some(fence) = self.fence_named(name, &bytes) {
                    return self.emit(Block::Fenced(fence, plain(&children)), &bytes);
                }
            }
            Tag::HtmlBlock => match self.as_text(&plain(&children), &bytes) {
                comment if comment.is_empty() => return,
                text => children = vec![Node::Text(text)],
            },
            _ => {}
        }

        match self
            .kind_of(tag, &bytes)
            .filter(|_| self.open.len() < DEEPEST)
        {
            Some(kind) => self.add(Node::Group(kind, children), &bytes),
            None => children
                .into_iter()
                .for_each(|child| self.add(child, &bytes)),
        }
    }

    fn fence_named(&mut self, text: &str, bytes: &Range<usize>) -> Option<Fence> {
        let typed = text.trim().to_lowercase();
        let first_word = typed.split([' ', ':']).next().unwrap_or_default();
        let is_near = |fence: &&Fence| strsim::osa_distance(first_word, (*fence).into()) <= 1;
        let fence = *Fence::VARIANTS.iter().find(is_near)?;

        let meant: &str = fence.into();
        if typed != meant {
            let text = quotation(text);
            self.blame(bytes, Cause::MisspeltBlock { text, meant });
            return None;
        }
        Some(fence)
    }

    /// None if only what it holds is shown.
    fn kind_of(&mut self, tag: Tag, bytes: &Range<usize>) -> Option<Kind> {
        Some(match tag {
            Tag::Paragraph => Kind::Paragraph,
            Tag::Heading { .. } => Kind::Subheading,
            Tag::BlockQuote(_) => Kind::Quotation,
            Tag::CodeBlock(_) | Tag::HtmlBlock => Kind::Listing,
            Tag::List(first) => Kind::List(first),
            Tag::Item => Kind::Item,
            Tag::Table(_) => Kind::Table,
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => self.cell()?,
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strong => Kind::Strong,
            Tag::Strikethrough => Kind::Struck,
            Tag::Link {
                link_type: LinkType::Email,
                dest_url,
                ..
            } => Kind::Link(format!("mailto:{dest_url}")),
            Tag::Link { dest_url, .. } => self.link_to(&dest_url, bytes)?,
            Tag::Image { .. } => {
                self.blame(bytes, Cause::Image);
                return None;
            }
            _ => return None,
        })
    }

    fn cell(&self) -> Option<Kind> {
        let [.., (Tag::Table(alignments), _), (row, earlier_cells)] = &self.open[..] else {
            return None;
        };
        Some(Kind::Cell {
            is_heading: *row == Tag::TableHead,
            alignment: match alignments.get(earlier_cells.len()) {
                Some(Alignment::Right) => "right",
                Some(Alignment::Center) => "center",
                _ => "left",
            },
        })
    }

    fn link_to(&mut self, address: &str, bytes: &Range<usize>) -> Option<Kind> {
        let is_safe = SAFE_ADDRESSES
            .iter()
            .any(|start| address.starts_with(start));
        if !is_safe {
            self.blame(bytes, Cause::UnsafeLink(quotation(address)));
        }
        is_safe.then(|| Kind::Link(address.into()))
    }

    fn add(&mut self, node: Node, bytes: &Range<usize>) {
        match self.open.last_mut() {
            Some((_, children)) => children.push(node),
            None => self.emit(Block::Prose(node), bytes),
        }
    }

    fn emit(&mut self, block: Block, bytes: &Range<usize>) {
        self.blocks.push((self.line_of(bytes), block));
    }

    fn blame(&mut self, bytes: &Range<usize>, cause: Cause) {
        self.mistakes.push(cause.at(self.line_of(bytes)));
    }

    fn blame_once(&mut self, bytes: &Range<usize>, cause: Cause) {
        let mistake = cause.at(self.line_of(bytes));
        if self.mistakes.last() != Some(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    fn line_of(&self, bytes: &Range<usize>) -> usize {
        self.first_line
            + self
                .line_starts
                .partition_point(|&start| start <= bytes.start)
    }
}

/// How much of a fenced block was meant to be in it, if its closing line has been forgotten. Then
/// it runs to the end of the text, or over the opening of the next block.
fn length_if_unclosed(block: &str) -> Option<usize> {
    const FENCE: [char; 2] = ['`', '~'];

    let marker = &block[..block.len() - block.trim_start_matches(FENCE).len()];
    let after_marker = |line| str::trim_start_matches(line, [' ', '\t', '>']).strip_prefix(marker);
    let opens =
        |line| after_marker(line).is_some_and(|rest| !rest.trim_matches(FENCE).trim().is_empty());

    let inner = || block.lines().skip(1);
    let is_closed = inner().last().and_then(after_marker).is_some() && !inner().any(opens);
    if is_closed {
        return None;
    }
    let mut lines = block.split_inclusive('\n');
    let opening = lines.next().map_or(0, str::len);
    let own = lines.take_while(|line| !line.starts_with("## ") && !opens(line));
    Some(opening + own.map(str::len).sum::<usize>())
}
