//! Lessons are text files in `static/lessons`, compiled in so that they work with no server.
//!
//! Paragraphs are parted by blank lines. The first is the lesson's title and summary, and each other is a slide:
//! `en:` and `es:` lines (the first of each is the title), then `link:` and perhaps `steps:` and `figure:`, or else `row:` lines.

use crate::saved::link::Link;
use crate::text::Lang;

const FILES: [(&str, &str); 4] = [
    ("bitonic", include_str!("../../static/lessons/bitonic.txt")),
    ("quicksort", include_str!("../../static/lessons/quicksort.txt")),
    ("distribution", include_str!("../../static/lessons/distribution.txt")),
    ("coflows", include_str!("../../static/lessons/coflows.txt")),
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Lesson {
    pub id: &'static str,
    text: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Slide(&'static str);

/// A row of the closing table.
pub(crate) struct Verdict {
    pub algorithm: &'static str,
    pub cost: &'static str,
    pub is_optimal: &'static str,
}

impl Lesson {
    pub(crate) fn all() -> [Lesson; 4] {
        FILES.map(|(id, text)| Lesson { id, text })
    }

    pub(crate) fn cover(self) -> Slide {
        Slide(self.text.split("\n\n").next().unwrap_or_default())
    }

    pub(crate) fn slides(self) -> Vec<Slide> {
        self.text.split("\n\n").skip(1).map(Slide).collect()
    }
}

impl Slide {
    fn field(self, name: &'static str) -> impl Iterator<Item = &'static str> {
        self.0.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(crate) fn title(self, lang: Lang) -> &'static str {
        self.field(lang.code()).next().unwrap_or_default()
    }

    pub(crate) fn lines(self, lang: Lang) -> Vec<&'static str> {
        self.field(lang.code()).skip(1).collect()
    }

    pub(crate) fn link(self) -> Option<Link> {
        self.field("link").next().map(Link::parse)
    }

    /// Whether it shows the figure that usually stands under the machine, in place of the machine.
    pub(crate) fn shows_strip(self) -> bool {
        self.field("figure").any(|figure| figure == "strip")
    }

    /// The steps to show of a run whose last is `last`, written as in `0 3-5 end`; all of them if none are written.
    pub(crate) fn steps(self, last: usize) -> Vec<usize> {
        let number = |text: &str| text.parse().unwrap_or(last);
        let range = |item: &str| {
            item.split_once('-').map_or(number(item)..=number(item), |(first, end)| number(first)..=number(end))
        };
        self.field("steps").next().unwrap_or("0-end").split(' ').flat_map(range).collect()
    }

    pub(crate) fn verdicts(self, lang: Lang) -> Vec<Verdict> {
        let verdict = |row: &'static str| match row.split(" | ").collect::<Vec<_>>()[..] {
            [algorithm, cost, en, es] => Some(Verdict { algorithm, cost, is_optimal: lang.pick(en, es) }),
            _ => None,
        };
        self.field("row").filter_map(verdict).collect()
    }
}
