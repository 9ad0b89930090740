//! Gathers a lesson's blocks into slides. A mistake spoils nothing but its own block.

use std::mem;

use lockstep_coflow::refusal::quotation;
use lockstep_common::{CompactSort, Named};
use lockstep_sorting::language::Source;
use lockstep_sorting::step::Line;

use super::fields::Fields;
use super::markdown::{Block, Fence, blocks};
use super::mistake::{Cause, FORMAT, MOST_QUESTIONS, MOST_SLIDES, Mistake};
use super::prose::{Kind, Node, Prose};
use super::slide::{Content, Lesson, Slide};
use crate::saved::lesson_file::MOST_BYTES;
use crate::teaching::homework::Task;
use crate::teaching::recipe::Unfit;
use crate::text::Lang;

#[derive(Default)]
struct Reader {
    slides: Vec<Slide>,
    tasks: Vec<Task>,
    mistakes: Vec<Mistake>,
    draft: Draft,
}

/// The slide that is being read.
#[derive(Default)]
struct Draft {
    slide: Slide,
    /// Its view or its question, and its program, each with the line of its opening.
    content: Option<(usize, Fence, String)>,
    program: Option<(usize, String)>,
}

impl Lesson {
    /// Any text is a lesson, if perhaps one with mistakes.
    pub fn read(text: &str) -> Lesson {
        let mut reader = Reader::default();
        let kept = &text[..text.floor_char_boundary(MOST_BYTES)];
        let line_count = kept.matches('\n').count() + 1;
        if kept.len() < text.len() {
            reader.blame(line_count - 1, Cause::TooLong);
        }

        let (first_line, body) = reader.past_front_matter(kept);
        for (line, block) in blocks(body, first_line, &mut reader.mistakes) {
            reader.take(line, block);
            if reader.slides.len() == MOST_SLIDES {
                reader.blame(line, Cause::TooManySlides);
                return reader.lesson();
            }
        }
        reader.end_slide(line_count);
        reader.lesson()
    }
}

impl Draft {
    fn is_empty(&self) -> bool {
        self.slide.prose == Prose::default() && self.content.is_none() && self.program.is_none()
    }

    /// In the language of the latest heading.
    fn prose(&mut self) -> &mut Prose {
        match self.slide.translations.last_mut() {
            Some((_, prose)) => prose,
            None => &mut self.slide.prose,
        }
    }
}

impl Reader {
    fn blame(&mut self, line: usize, cause: Cause) {
        self.mistakes.push(cause.at(line));
    }

    /// Returns the rest of the text, and the line that it starts on.
    fn past_front_matter<'a>(&mut self, text: &'a str) -> (usize, &'a str) {
        let is_a_rule = |line: &&str| line.trim() == "---";
        let mut lines = text.split_inclusive('\n');
        let Some(opening) = lines.next().filter(is_a_rule) else {
            return (0, text);
        };
        let fields: Vec<_> = lines
            .clone()
            .take_while(|line| line.contains(':'))
            .collect();
        let Some(closing) = lines.nth(fields.len()).filter(is_a_rule) else {
            return (0, text);
        };

        for (line, field) in (1..).zip(&fields) {
            let version = field.strip_prefix("lesson:").map(str::trim);
            if let Some(version) = version.filter(|version| version.parse() != Ok(FORMAT)) {
                self.blame(line, Cause::OtherFormat(quotation(version)));
            }
        }
        let length = opening.len() + fields.concat().len() + closing.len();
        (fields.len() + 2, &text[length..])
    }

    fn take(&mut self, line: usize, block: Block) {
        match block {
            Block::Title {
                language: Some(code),
                words,
                ..
            } => self.begin_translation(line, &code, words),
            Block::Title {
                is_first_level,
                name,
                words,
                ..
            } => {
                self.end_slide(line);
                self.draft.slide.is_a_title = is_first_level;
                self.draft.slide.name = name.and_then(|name| self.checked_name(line, name));
                self.draft.slide.prose.title = words;
            }
            Block::Rule => self.end_slide(line),
            Block::Prose(node) => self.draft.prose().body.push(node),
            Block::Fenced(Fence::Notes, text) => self.add_notes(line, &text),
            Block::Fenced(Fence::Lock, text) if self.draft.program.is_none() => {
                self.draft.program = Some((line, text));
            }
            Block::Fenced(fence @ (Fence::View | Fence::Question), text)
                if self.draft.content.is_none() =>
            {
                self.draft.content = Some((line, fence, text));
            }
            Block::Fenced(..) => self.blame(line, Cause::SecondBlock),
        }
    }

    /// One that starts with a digit could be taken for a slide's number.
    fn checked_name(&mut self, line: usize, name: String) -> Option<String> {
        if !name.starts_with(char::is_alphabetic) {
            self.blame(line, Cause::BadName(quotation(&name)));
        } else if self
            .slides
            .iter()
            .any(|slide| slide.name.as_ref() == Some(&name))
        {
            self.blame(line, Cause::RepeatedName(quotation(&name)));
        } else {
            return Some(name);
        }
        None
    }

    /// If it cannot be one, it is a slide of its own, so that its words are not lost.
    fn begin_translation(&mut self, line: usize, code: &str, title: Vec<Node>) {
        let prose = Prose {
            title,
            ..Prose::default()
        };
        let translations = &self.draft.slide.translations;
        let is_new =
            |lang| !self.draft.is_empty() && translations.iter().all(|(own, _)| *own != lang);

        let cause = match Lang::from_id(code.trim_matches('"')) {
            Some(lang) if is_new(lang) => return self.draft.slide.translations.push((lang, prose)),
            Some(_) => Cause::StrayTranslation,
            None => Cause::UnknownLanguage(quotation(code)),
        };
        self.end_slide(line);
        self.blame(line, cause);
        self.draft.slide.prose = prose;
    }

    fn add_notes(&mut self, line: usize, text: &str) {
        for (line, block) in blocks(text, line + 1, &mut self.mistakes) {
            let node = match block {
                Block::Prose(node) => node,
                Block::Title { words, .. } => Node::Group(Kind::Subheading, words),
                Block::Rule => continue,
                Block::Fenced(..) => return self.blame(line, Cause::SecondBlock),
            };
            self.draft.prose().notes.push(node);
        }
    }

    /// The next one starts on `line`.
    fn end_slide(&mut self, line: usize) {
        if self.draft.is_empty() {
            return;
        }
        let mut draft = mem::take(&mut self.draft);
        let is_a_question = matches!(draft.content, Some((_, Fence::Question, _)));
        draft.slide.content = self.content_of(&mut draft).unwrap_or_else(|mistake| {
            self.mistakes.push(mistake);
            Content::Broken { is_a_question }
        });

        draft.slide.lines.end = line;
        self.slides.push(draft.slide);
        self.draft.slide.lines = line..line;
    }

    fn content_of(&mut self, draft: &mut Draft) -> Result<Content, Mistake> {
        let program = draft.program.as_ref();
        let source = program
            .map(|(line, text)| source_in(*line, text))
            .transpose()?;
        let of_the_program = program.map(|&(line, _)| (line, Fence::View, String::new()));
        let Some((line, fence, text)) = draft.content.take().or(of_the_program) else {
            return Ok(Content::Nothing);
        };

        let mut fields = match fence {
            Fence::Question => Fields::of_question(&text, line)?,
            _ => Fields::of_view(&text, line)?,
        };
        fields.program = source.as_ref();
        let content = match fence {
            Fence::Question if self.tasks.len() == MOST_QUESTIONS => {
                return Err(Cause::TooManyQuestions.at(line));
            }
            Fence::Question => {
                self.tasks.push(fields.task()?);
                Content::Question(self.tasks.len() - 1)
            }
            _ => Content::View(fields.exhibit()?),
        };

        // A program that the link has no use for is only shown.
        if let Some(unused) = fields.program {
            let listing = Node::Group(Kind::Listing, vec![Node::Text(unused.text().into())]);
            let translations = draft.slide.translations.iter_mut().map(|(_, prose)| prose);
            for prose in translations.chain([&mut draft.slide.prose]) {
                prose.body.push(listing.clone());
            }
        }
        Ok(content)
    }

    fn lesson(mut self) -> Lesson {
        if self.slides.is_empty() {
            self.slides.push(Slide::default());
        }
        self.mistakes.order_by_key(|mistake| mistake.line);
        self.mistakes.dedup_by_key(|mistake| mistake.line);
        Lesson {
            slides: self.slides,
            mistakes: self.mistakes,
            tasks: self.tasks,
        }
    }
}

/// A mistake in it is told by its line in the lesson.
fn source_in(opening: usize, text: &str) -> Result<Source, Mistake> {
    Source::read(text).map_err(|mut mistake| {
        let line = opening + 1 + usize::from(mistake.line);
        mistake.line = Line::try_from(line).unwrap_or(Line::MAX - 1);
        Cause::from(Unfit::Sort(mistake.into())).at(line)
    })
}
