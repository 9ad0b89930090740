//! The programs of the gallery.
//!
//! A file has each comment twice, after `# en:` and after `# es:`. So a reader sees only one
//! language, and a line has the same number in either. The first is its title. An exercise ends
//! with `# hint en:` and `# hint es:`, which are no part of its text.

use std::sync::LazyLock;

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::language::Source;
use strum::{IntoStaticStr, VariantArray};

use crate::text::page::write as words;
use crate::text::{Lang, Phrase};

#[derive(Debug, PartialEq)]
pub struct Example {
    /// It names the program in links, and so never changes once it is released. The copy of a
    /// built-in algorithm has that one's.
    pub id: &'static str,
    pub shelf: Shelf,
    pub file: &'static str,
    /// The input that shows its point, as in a link. A copy takes its original's instead.
    pub input: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Shelf {
    FirstSteps,
    Bugs,
    Challenges,
    Blocks,
    Sorts,
}

macro_rules! example {
    ($shelf:ident, $folder:literal, $id:literal, $input:literal) => {
        Example {
            id: $id,
            shelf: Shelf::$shelf,
            file: include_str!(concat!(
                "../../../../static/programs/",
                $folder,
                $id,
                ".lock"
            )),
            input: $input,
        }
    };
}

pub static GALLERY: &[Example] = &[
    example!(FirstSteps, "", "start", ""),
    example!(Bugs, "bugs/", "neighbours", ""),
    example!(Bugs, "bugs/", "polite", "keys=9,4,7,2,8,3"),
    example!(Bugs, "bugs/", "directions", ""),
    example!(Bugs, "bugs/", "thrifty", "p=4"),
    example!(Bugs, "bugs/", "again", "keys=4,2,1,3"),
    example!(Bugs, "bugs/", "ties", ""),
    example!(Bugs, "bugs/", "counting", "keys=33,21,13,54"),
    example!(Bugs, "bugs/", "from-one", "keys=33,21,54,13"),
    example!(Bugs, "bugs/", "fence", ""),
    example!(Bugs, "bugs/", "digits", ""),
    example!(Challenges, "challenges/", "four-in-three", "keys=7,5,3,1"),
    example!(Challenges, "challenges/", "five-steps", "keys=7,5,3,1"),
    example!(Challenges, "challenges/", "funnel", "p=8"),
    example!(
        Challenges,
        "challenges/",
        "constant",
        "keys=33,21,13,54,40,8"
    ),
    example!(Challenges, "challenges/", "mesh-in-ten", ""),
    example!(Blocks, "blocks/", "broadcast", ""),
    example!(Blocks, "blocks/", "reduction", "keys=3,1,4,1,5,9,2,6&p=8"),
    example!(Blocks, "blocks/", "prefix-sum", "keys=3,1,4,1,5,9,2,6&p=8"),
    example!(Blocks, "blocks/", "gather-scatter", ""),
    example!(Blocks, "blocks/", "all-to-all", "preset=sorted&n=16&p=4"),
    example!(Sorts, "sorts/", "compare-exchange", ""),
    example!(Sorts, "sorts/", "compare-split", ""),
    example!(Sorts, "sorts/", "bitonic-merge", ""),
    example!(Sorts, "sorts/", "bitonic-hypercube", ""),
    example!(Sorts, "sorts/", "bitonic-mesh", ""),
    example!(Sorts, "sorts/", "bubble", ""),
    example!(Sorts, "sorts/", "odd-even", ""),
    example!(Sorts, "sorts/", "shellsort", ""),
    example!(Sorts, "sorts/", "shearsort", ""),
    example!(Sorts, "sorts/", "quicksort", ""),
    example!(Sorts, "sorts/", "quicksort-pram", ""),
    example!(Sorts, "sorts/", "quicksort-hypercube", ""),
    example!(Sorts, "sorts/", "bucket", ""),
    example!(Sorts, "sorts/", "bucket-parallel", ""),
    example!(Sorts, "sorts/", "sample", ""),
    example!(Sorts, "sorts/", "enumeration", ""),
    example!(Sorts, "sorts/", "rank", ""),
    example!(Sorts, "sorts/", "rank-n", ""),
    example!(Sorts, "sorts/", "rank-n2", ""),
    example!(Sorts, "sorts/", "merge-tree", "p=8"),
    example!(Sorts, "sorts/", "batcher", ""),
];

impl Shelf {
    /// Its name, and what its programs are for.
    pub fn words(self) -> (Phrase, Phrase) {
        match self {
            Shelf::FirstSteps => (words::FIRST_STEPS, words::FIRST_STEPS_HINT),
            Shelf::Bugs => (words::BUGS, words::BUGS_HINT),
            Shelf::Challenges => (words::CHALLENGES, words::CHALLENGES_HINT),
            Shelf::Blocks => (words::BLOCKS, words::BLOCKS_HINT),
            Shelf::Sorts => (words::SORTS, words::SORTS_HINT),
        }
    }

    pub fn examples(self) -> impl Iterator<Item = &'static Example> {
        GALLERY.iter().filter(move |example| example.shelf == self)
    }
}

const HINT: &str = "# hint ";

/// A comment's indentation, language and words.
fn tagged(line: &str) -> Option<(&str, Lang, &str)> {
    let (indentation, comment) = line.split_once("# ")?;
    let (tag, words) = comment.split_once(": ")?;
    Some((indentation, Lang::from_id(tag)?, words))
}

impl Example {
    /// What a first visit opens.
    pub fn starter() -> &'static Example {
        &GALLERY[0]
    }

    pub fn named(id: &str) -> Option<&'static Example> {
        GALLERY.iter().find(|example| example.id == id)
    }

    /// The one that `text` is, unchanged, in either language.
    pub fn with_text(text: &str) -> Option<&'static Example> {
        let title = text.lines().next()?.strip_prefix("# ")?;
        let is_it = |example: &Example, lang| {
            example.title().of(lang) == title && example.text(lang) == text
        };
        GALLERY
            .iter()
            .find(|example| Lang::ALL.iter().any(|&lang| is_it(example, lang)))
    }

    /// The bug or the challenge that `text` began as, if it still has that title.
    pub fn exercise_in(text: &str) -> Option<&'static Example> {
        let title = text.lines().next()?.strip_prefix("# ")?;
        let mut exercises = Shelf::Bugs.examples().chain(Shelf::Challenges.examples());
        exercises.find(|exercise| {
            Lang::ALL
                .iter()
                .any(|&lang| exercise.title().of(lang) == title)
        })
    }

    /// Those that can be given to real workers, the sorts first.
    pub fn passing_messages() -> &'static [&'static Example] {
        static FOR_NETWORKS: LazyLock<Vec<&Example>> = LazyLock::new(|| {
            let all = Shelf::ALL.iter().rev().flat_map(|shelf| shelf.examples());
            all.filter(|example| example.source().header().machine.is_network())
                .collect()
        });
        &FOR_NETWORKS
    }

    pub fn source(&self) -> Source {
        Source::read(&self.text(Lang::En)).expect("the tests read every example")
    }

    pub fn hint(&self, lang: Lang) -> Option<&'static str> {
        let mut hints = self
            .file
            .lines()
            .filter_map(|line| line.strip_prefix(HINT)?.split_once(": "));
        hints
            .find(|(tag, _)| *tag == lang.id())
            .map(|(_, words)| words)
    }

    /// The built-in algorithm that it is a copy of.
    pub fn original(&self) -> Option<Algorithm> {
        Algorithm::from_id(self.id)
    }

    pub fn title(&self) -> Phrase {
        let mut comments = self
            .file
            .lines()
            .filter_map(tagged)
            .map(|(.., words)| words);
        let english = comments.next().unwrap_or_default();
        Phrase(english, comments.next().unwrap_or_default())
    }

    pub fn text(&self, lang: Lang) -> String {
        let in_one_language = |line| match tagged(line) {
            Some((indentation, own, words)) => {
                (own == lang).then(|| format!("{indentation}# {words}\n"))
            }
            None => Some(format!("{line}\n")),
        };
        self.file
            .lines()
            .filter(|line| !line.starts_with(HINT))
            .filter_map(in_one_language)
            .collect()
    }
}
