//! What Enter, Tab and Backspace do to the indentation.
//!
//! Places are counted in UTF-16 units, as a browser counts them.

use std::ops::Range;

use lockstep_sorting::language::{cannot_follow, opens_block};
use lockstep_sorting::mistake::Mistake;

const USUAL_INDENT: &str = "  ";

#[derive(Debug, PartialEq)]
pub struct Replacement {
    pub of: Range<usize>,
    pub text: String,
    /// Afterwards.
    pub selection: Range<usize>,
}

/// A text, cut at the start of the line on which its selection begins.
pub struct Typed<'a> {
    whole: &'a str,
    line_start: usize,
    /// In bytes, as is `line_start`.
    selection: Range<usize>,
}

fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

fn indentation_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

impl<'a> Typed<'a> {
    pub fn new(whole: &'a str, selection: Range<usize>) -> Self {
        let byte_at = |place: usize| {
            let mut passed = 0;
            let beyond = whole.char_indices().find(|(_, character)| {
                passed += character.len_utf16();
                passed > place
            });
            beyond.map_or(whole.len(), |(byte, _)| byte)
        };
        let selection = byte_at(selection.start)..byte_at(selection.end);
        let line_start = whole[..selection.start]
            .rfind('\n')
            .map_or(0, |end| end + 1);
        Typed {
            whole,
            line_start,
            selection,
        }
    }

    /// A new line, as deep as this one, or a level deeper if this one opens a block. An `else` or an
    /// `until` first moves out to the line that it belongs to.
    pub fn enter(&self) -> Replacement {
        let line = self.before_the_caret();
        let deeper = if opens_block(line) { self.indent() } else { "" };

        match self
            .depth_of_its_partner()
            .filter(|depth| *depth != indentation_of(line))
        {
            Some(depth) => {
                let text = format!("{depth}{}\n{depth}{deeper}", line.trim_start());
                self.replacing(self.line_start..self.selection.end, text)
            }
            None => self.replacing(
                self.selection.clone(),
                format!("\n{}{deeper}", indentation_of(line)),
            ),
        }
    }

    /// The indentation of the nearest line above that this one can follow.
    fn depth_of_its_partner(&self) -> Option<&str> {
        let line = self.before_the_caret();
        let mut deepest = indentation_of(line).len();
        for above in self.whole[..self.line_start].lines().rev() {
            let depth = indentation_of(above);
            if above.trim().is_empty() || above.trim().starts_with('#') || depth.len() > deepest {
                continue;
            }
            if !cannot_follow(above, line) {
                return Some(depth).filter(|_| cannot_follow("", line));
            }
            deepest = depth.len().checked_sub(1)?;
        }
        None
    }

    /// Takes away a level, if the caret is in the indentation.
    pub fn backspace(&self) -> Option<Replacement> {
        let before = self.before_the_caret();
        let takes_a_level = self.selection.is_empty() && self.is_in_the_indentation();
        let kept = before
            .strip_suffix(self.indent())
            .filter(|_| takes_a_level)?;
        Some(self.replacing(
            self.line_start + kept.len()..self.selection.end,
            String::new(),
        ))
    }

    /// None where no program could be indented further, so that Tab always leaves in the end.
    pub fn tab(&self) -> Option<Replacement> {
        let mut lines_above = self.whole[..self.line_start].lines().rev();
        let above = lines_above.find(|line| !line.trim().is_empty())?;
        let own = indentation_of(&self.whole[self.line_start..]);
        if own.len() > indentation_of(above).len() {
            return None;
        }
        self.shifting(|line| format!("{}{line}", self.indent()))
    }

    pub fn shift_tab(&self) -> Option<Replacement> {
        self.shifting(|line| {
            let outdented = line.strip_prefix(self.indent());
            outdented.unwrap_or(line.trim_start_matches(' ')).into()
        })
    }

    /// Changes each line that is selected. None if nothing changes, or the caret is among the code.
    fn shifting(&self, shift: impl Fn(&str) -> String) -> Option<Replacement> {
        if self.selection.is_empty() && !self.is_in_the_indentation() {
            return None;
        }
        // A selection that ends at the start of a line has nothing of that line.
        let selected = self.whole[self.selection.clone()].trim_end_matches('\n');
        let last = self.selection.start + selected.len();
        let end = self.whole[last..]
            .find('\n')
            .map_or(self.whole.len(), |rest| last + rest);

        let old = &self.whole[self.line_start..end];
        let lines: Vec<_> = old.split('\n').map(shift).collect();
        let text = lines.join("\n");

        let start = units(&self.whole[..self.line_start]);
        let caret = start + indentation_of(&text).len();
        let selection = match self.selection.is_empty() {
            true => caret..caret,
            false => start..start + units(&text),
        };
        (text != old).then(|| Replacement {
            selection,
            ..self.replacing(self.line_start..end, text)
        })
    }

    fn before_the_caret(&self) -> &str {
        &self.whole[self.line_start..self.selection.start]
    }

    pub fn is_in_the_indentation(&self) -> bool {
        self.before_the_caret().trim().is_empty()
    }

    /// One level, as the text itself has it.
    fn indent(&self) -> &str {
        let code = self.whole.lines().filter(|line| !line.trim().is_empty());
        let mut indentations = code.map(indentation_of);
        indentations
            .find(|own| !own.is_empty())
            .unwrap_or(USUAL_INDENT)
    }

    /// It leaves the caret after `text`.
    fn replacing(&self, bytes: Range<usize>, text: String) -> Replacement {
        let start = units(&self.whole[..bytes.start]);
        let caret = start + units(&text);
        Replacement {
            of: start..start + units(&self.whole[bytes]),
            text,
            selection: caret..caret,
        }
    }
}

/// Where the caret goes for the mistake to be mended.
pub fn place_of(mistake: &Mistake, text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let above: usize = lines.by_ref().take(mistake.line.into()).map(units).sum();
    let own = lines.next().and_then(|line| line.get(..mistake.bytes.end));
    above + own.map_or(0, units)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `|` is the caret, and two of them hold a selection. None if the key is left to the browser.
    fn after(marked: &str, key: fn(&Typed) -> Option<Replacement>) -> Option<String> {
        let start = units(&marked[..marked.find('|').unwrap()]);
        let end = units(&marked[..marked.rfind('|').unwrap()].replace('|', ""));
        let text = marked.replace('|', "");
        let Replacement {
            of,
            text: new,
            selection,
        } = key(&Typed::new(&text, start..end))?;

        let mut result: Vec<_> = text.encode_utf16().collect();
        result.splice(of, new.encode_utf16());
        result.insert(selection.end, b'|'.into());
        if !selection.is_empty() {
            result.insert(selection.start, b'|'.into());
        }
        Some(String::from_utf16(&result).unwrap())
    }

    #[test]
    fn enter_keeps_the_depth_and_goes_deeper_after_a_line_that_opens_a_block() {
        let enter = |marked| after(marked, |typed| Some(typed.enter())).unwrap();

        assert_eq!(enter("# 🙂\nif a then|"), "# 🙂\nif a then\n  |");
        assert_eq!(enter("repeat\n    x := 1|"), "repeat\n    x := 1\n    |");
        assert_eq!(enter("repeat\n\tsi no # ñ|"), "repeat\n\tsi no # ñ\n\t\t|");
        assert_eq!(enter("if a then b()|"), "if a then b()\n|");
    }

    #[test]
    fn enter_moves_an_else_or_an_until_out_to_its_partner() {
        let enter = |marked| after(marked, |typed| Some(typed.enter())).unwrap();

        assert_eq!(
            enter("if a then\n  b()\n  else|"),
            "if a then\n  b()\nelse\n  |"
        );
        assert_eq!(
            enter("repeat\n  if a then\n    b()\n    until c|"),
            "repeat\n  if a then\n    b()\nuntil c\n|"
        );
        assert_eq!(
            enter("if a then\n  if b then c()\n  else|"),
            "if a then\n  if b then c()\n  else\n    |"
        );
    }

    #[test]
    fn tab_indents_by_one_level_at_most_and_is_then_left_to_the_browser() {
        let tab = |marked| after(marked, |typed| typed.tab());

        assert_eq!(tab("a\n|b").unwrap(), "a\n  |b");
        assert_eq!(tab("a\n|b\n  c\n|d").unwrap(), "a\n|  b\n    c|\nd");
        for stays in ["a\n  |b", "|a", "a\nb|", "a\n|  b\n    c|"] {
            assert_eq!(tab(stays), None, "{stays}");
        }
    }

    #[test]
    fn shift_tab_and_backspace_take_a_level_away_while_there_is_one() {
        let shift_tab = |marked| after(marked, |typed| typed.shift_tab());
        let backspace = |marked| after(marked, |typed| typed.backspace());

        assert_eq!(shift_tab("a\n  b\n    |c").unwrap(), "a\n  b\n  |c");
        assert_eq!(backspace("a\n  b\n    |").unwrap(), "a\n  b\n  |");
        assert_eq!(shift_tab("a\n|b"), None);
        assert_eq!(backspace("a\n  b  |"), None);
    }
}
