//! Lessons. The built-in ones are text files in `static/lessons`, compiled in so that they work
//! with no server.
//!
//! Paragraphs are parted by blank lines. The first is the lesson's title and summary, and each
//! other is a slide: `en:` and `es:` lines, the first of each being the title, and then either
//! `link:` with perhaps `steps:` and `figure:`, or `row:` lines.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;

use crate::catalogue::View;
use crate::saved::link::Link;
use crate::saved::parameters::Parameters;
use crate::saved::route::{Route, Topic};
use crate::text::Lang;

const BUILT_IN: [(&str, &str); 4] = [
    (
        "bitonic",
        include_str!("../../../../static/lessons/bitonic.txt"),
    ),
    (
        "quicksort",
        include_str!("../../../../static/lessons/quicksort.txt"),
    ),
    (
        "distribution",
        include_str!("../../../../static/lessons/distribution.txt"),
    ),
    (
        "coflows",
        include_str!("../../../../static/lessons/coflows.txt"),
    ),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub id: String,
    pub cover: Prose,
    pub slides: Vec<Slide>,
}

/// A title and the lines under it, in each language.
#[derive(Clone, Debug, PartialEq)]
pub struct Prose {
    english: Vec<String>,
    spanish: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub prose: Prose,
    pub exhibit: Exhibit,
}

/// What a slide shows under its text.
#[derive(Clone, Debug, PartialEq)]
pub enum Exhibit {
    Run(SlideRun),
    CostTable(Vec<CostRow>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct SlideRun {
    pub topic: Topic,
    pub parameters: Parameters,
    pub view: View,
    /// Each from its first step to its last.
    stretches: Vec<(StepNumber, StepNumber)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum StepNumber {
    At(usize),
    End,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CostRow {
    pub algorithm: Algorithm,
    /// What goes inside O(…).
    pub cost: String,
    /// Whether it is cost-optimal, in English and in Spanish.
    optimality: [String; 2],
}

/// The part of a lesson's text that could not be read.
#[derive(Debug, PartialEq)]
pub struct Unreadable(pub String);

fn unreadable(text: &str) -> Unreadable {
    Unreadable(text.to_owned())
}

impl Lesson {
    pub fn built_in() -> Vec<Lesson> {
        let parse =
            |(id, text)| Lesson::parse(id, text).expect("the tests read each built-in lesson");
        BUILT_IN.into_iter().map(parse).collect()
    }

    pub fn parse(id: &str, text: &str) -> Result<Lesson, Unreadable> {
        let mut paragraphs = text.split("\n\n");
        Ok(Lesson {
            id: id.to_owned(),
            cover: Prose::parse(paragraphs.next().unwrap_or_default())?,
            slides: paragraphs.map(Slide::parse).collect::<Result<_, _>>()?,
        })
    }
}

/// The values of a paragraph's `name: value` lines.
fn fields<'a>(paragraph: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    paragraph
        .lines()
        .filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
}

impl Prose {
    fn parse(paragraph: &str) -> Result<Prose, Unreadable> {
        let lines_in = |lang: Lang| fields(paragraph, lang.id()).map(String::from).collect();
        let prose = Prose {
            english: lines_in(Lang::En),
            spanish: lines_in(Lang::Es),
        };

        if prose.english.is_empty() || prose.english.len() != prose.spanish.len() {
            return Err(unreadable(paragraph));
        }
        Ok(prose)
    }

    pub fn title(&self, lang: Lang) -> &str {
        &lang.pick(&self.english, &self.spanish)[0]
    }

    pub fn lines(&self, lang: Lang) -> &[String] {
        &lang.pick(&self.english, &self.spanish)[1..]
    }
}

impl Slide {
    fn parse(paragraph: &str) -> Result<Slide, Unreadable> {
        let exhibit = match fields(paragraph, "link").next() {
            Some(link) => Exhibit::Run(SlideRun::parse(link, paragraph)?),
            None => {
                let rows = fields(paragraph, "row").map(CostRow::parse);
                Exhibit::CostTable(rows.collect::<Result<_, _>>()?)
            }
        };
        Ok(Slide {
            prose: Prose::parse(paragraph)?,
            exhibit,
        })
    }

    pub fn run(&self) -> Option<&SlideRun> {
        match &self.exhibit {
            Exhibit::Run(run) => Some(run),
            Exhibit::CostTable(_) => None,
        }
    }
}

impl SlideRun {
    fn parse(link: &str, paragraph: &str) -> Result<SlideRun, Unreadable> {
        let Link {
            route: Route::Steps(topic),
            parameters,
        } = Link::parse(link)
        else {
            return Err(unreadable(link));
        };

        // As in `0 3-5 end`.
        let steps = fields(paragraph, "steps").next().unwrap_or("0-end");
        let stretches = steps.split(' ').map(|item| {
            let (first, last) = item.split_once('-').unwrap_or((item, item));
            Ok((StepNumber::parse(first)?, StepNumber::parse(last)?))
        });

        Ok(SlideRun {
            topic,
            parameters,
            view: fields(paragraph, "figure")
                .find_map(View::from_id)
                .unwrap_or(View::Machine),
            stretches: stretches.collect::<Result<_, _>>()?,
        })
    }

    /// The steps to show, of a run whose last is `last_step`.
    pub fn steps(&self, last_step: usize) -> Vec<usize> {
        let index = |number| match number {
            StepNumber::At(step) => step,
            StepNumber::End => last_step,
        };
        let stretches = self.stretches.iter();
        stretches
            .flat_map(|&(first, last)| index(first)..=index(last))
            .collect()
    }
}

impl StepNumber {
    fn parse(text: &str) -> Result<StepNumber, Unreadable> {
        match text {
            "end" => Ok(StepNumber::End),
            _ => text
                .parse()
                .map(StepNumber::At)
                .map_err(|_| unreadable(text)),
        }
    }
}

impl CostRow {
    fn parse(row: &str) -> Result<CostRow, Unreadable> {
        let cells: Vec<_> = row.split(" | ").collect();
        let [id, cost, english, spanish] = cells[..] else {
            return Err(unreadable(row));
        };
        Ok(CostRow {
            algorithm: Algorithm::from_id(id).ok_or_else(|| unreadable(id))?,
            cost: cost.to_owned(),
            optimality: [english, spanish].map(String::from),
        })
    }

    pub fn optimality(&self, lang: Lang) -> &str {
        let [english, spanish] = &self.optimality;
        lang.pick(english, spanish)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_slide(fields: &str) -> Result<Lesson, Unreadable> {
        Lesson::parse(
            "id",
            &format!("en: Title\nes: Título\n\nen: Slide\nes: Diapositiva\n{fields}"),
        )
    }

    #[test]
    fn steps_are_numbers_ranges_or_the_end() {
        let lesson = with_slide("link: sort/bubble\nsteps: 0 3-5 end").unwrap();
        assert_eq!(lesson.slides[0].run().unwrap().steps(9), [0, 3, 4, 5, 9]);
    }

    #[test]
    fn a_mistake_is_quoted_and_never_read_as_something_else() {
        assert_eq!(
            with_slide("row: bubbel | n² | No | No"),
            Err(unreadable("bubbel"))
        );
        assert_eq!(
            with_slide("row: bubble | n² | No"),
            Err(unreadable("bubble | n² | No"))
        );
        assert_eq!(
            with_slide("link: sort/bubble\nsteps: 0 ned"),
            Err(unreadable("ned"))
        );
        assert_eq!(with_slide("link: cost"), Err(unreadable("cost")));
        assert!(with_slide("en: A line that has no Spanish").is_err());
    }
}
