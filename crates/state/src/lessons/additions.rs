//! Text that is added to a lesson for its author: a page's view as a slide, or a snippet.

use lockstep_common::Named;
use lockstep_present::catalogue::Entry;
use lockstep_present::catalogue::cost_study::series_name;
use lockstep_present::saved::lineup_link::{Lineup, MOST_SIDES};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::program_text::PROGRAM;
use lockstep_present::saved::route::{Route, Topic};
use lockstep_present::saved::sort_link::PLACE_PARAMETERS;
use lockstep_present::teaching::homework::Ask;
use lockstep_present::teaching::lesson::Lesson;
use lockstep_present::teaching::recipe::{Recipe, Unfit};
use lockstep_present::text::Lang;
use lockstep_present::text::page::{author, explain, measure, shell, sorting, write};

use super::lesson_link::{LessonLink, LessonSource};
use crate::teaching::{ATTEMPT_PARAMETERS, PracticeKind};
use crate::writing::typing::Replacement;

/// Whether the page has a view to add.
pub fn has_a_view(route: &Route) -> bool {
    !matches!(
        route,
        Route::Home | Route::Unknown(_) | Route::Experiments | Route::Lessons | Route::Author
    )
}

/// What a page adds.
#[derive(Clone, Debug, PartialEq)]
pub struct Addition {
    link: Link,
    /// None for a view.
    pub ask: Option<Ask>,
}

impl Addition {
    /// `page` has none of the shell's parameters. A page of practice adds its question.
    pub fn of(page: Link) -> Result<Addition, Unfit> {
        let Link {
            route,
            mut parameters,
        } = page;
        if let Some(name) = ["file", "circuits"]
            .into_iter()
            .find_map(|name| parameters.get(name))
        {
            return Err(Unfit::NeedsAFile(name.into()));
        }

        let (route, ask) = match route {
            Route::Practice(topic) => match PracticeKind::take_from(&mut parameters) {
                PracticeKind::Questions => (Route::Steps(topic), Some(Ask::Predict)),
                PracticeKind::Hand => (Route::Steps(topic), Some(Ask::Round)),
            },
            Route::Print(topic) => {
                parameters = parameters.without(&["sheet", "from"]);
                (Route::Steps(topic), None)
            }
            other => (other, None),
        };
        let link = Link::new(route, parameters.without(&ATTEMPT_PARAMETERS));
        Ok(Addition { link, ask })
    }

    /// Those that it could be instead.
    pub fn questions(&self) -> Vec<Ask> {
        let Ok(recipe) = Recipe::of_link(&self.link, Lang::En) else {
            return Vec::new();
        };
        let mut asks = vec![Ask::Predict];
        if let Recipe::Sort(request) = recipe {
            asks.extend((!request.program().kind().is_pram()).then_some(Ask::Round));
            asks.push(Ask::Counter);
            let has_no_budget = request
                .sorter
                .source()
                .map(|source| source.budget_lines().is_empty());
            asks.extend(
                has_no_budget.map(|has_none| if has_none { Ask::Fix } else { Ask::Budget }),
            );
        }
        asks.retain(|&ask| Some(ask) != self.ask);
        asks
    }

    /// `in_this_file` is as for [`LessonSource::named`].
    pub fn slide(&self, in_this_file: &str, lang: Lang) -> String {
        if let Route::Lesson(id) = &self.link.route {
            return self.slide_of_a_lesson(id, in_this_file).unwrap_or_default();
        }

        // A program reads far better in a block of its own.
        let mut link = self.link.clone();
        let program = link
            .parameters
            .get(PROGRAM)
            .filter(|text| !text.contains("```"));
        let program = program.map(|text| format!("```lock\n{}\n```\n\n", text.trim_end()));
        if program.is_some() {
            link.parameters.take(PROGRAM);
        }

        let block = match self.ask {
            Some(ask) => question_block(link, ask),
            None => view_block(link),
        };
        format!(
            "## {}\n\n{}{block}",
            self.title(lang),
            program.unwrap_or_default()
        )
    }

    fn slide_of_a_lesson(&self, id: &str, in_this_file: &str) -> Option<String> {
        let source = LessonSource::named(id, &self.link.parameters, in_this_file)?.ok()?;
        let (at, _) = LessonLink::read(&source, &self.link.parameters);
        let slide = &source.lesson.slides[at.place.slide];

        let lines = source
            .text
            .lines()
            .take(slide.lines.end)
            .skip(slide.lines.start);
        let from_its_heading = lines.skip_while(|line| !line.starts_with('#'));
        let text = Vec::from_iter(from_its_heading).join("\n");
        // The lesson that it joins may have a slide of that name.
        let name = slide.name.as_ref().map(|name| format!(" {{#{name}}}"));
        Some(text.replacen(&name.unwrap_or_default(), "", 1))
    }

    fn title(&self, lang: Lang) -> String {
        let subject = match (&self.link.route, Recipe::of_link(&self.link, lang)) {
            (_, Ok(Recipe::Sort(request))) => Entry::of_sorter(&request.sorter).script.title(lang),
            (Route::Cost, _) => format!("{}: {}", sorting::COST.of(lang), self.names(lang)),
            (Route::Compare, _) => self.names(lang),
            (Route::Measure, _) => measure::HEADLINE.of(lang).into(),
            (Route::Steps(Topic::Scheduler), _) => explain::TITLE.of(lang).into(),
            (Route::Coflows, _) => shell::COFLOWS.of(lang).into(),
            _ => write::PROGRAM.of(lang).into(),
        };
        match self.ask {
            Some(_) => format!("{}: {subject}", author::QUESTION_TITLE.of(lang)),
            None => subject,
        }
    }

    fn names(&self, lang: Lang) -> String {
        let (Lineup(requests), _) = Lineup::read(&self.link.parameters, MOST_SIDES);
        Vec::from_iter(requests.iter().map(|request| series_name(request, lang))).join(" / ")
    }
}

fn address(link: &Link) -> String {
    link.fragment().trim_start_matches("#/").into()
}

/// Its steps and its figures get lines of their own, where the author can see how to change them.
fn view_block(mut link: Link) -> String {
    let mut fields = String::new();
    if matches!(link.route, Route::Steps(_) | Route::Write | Route::Compare) {
        let first = link.parameters.take("step").unwrap_or("0".into());
        fields += &format!("steps: {first}-end\n");
        if let Some(views) = link.parameters.take("view") {
            fields += &format!("figure: {views}\n");
        }
        link.parameters = link.parameters.without(&["beat", "advance"]);
    }
    format!("```view\n{}\n{fields}```", address(&link))
}

fn question_block(mut link: Link, ask: Ask) -> String {
    link.parameters = link.parameters.without(&PLACE_PARAMETERS);
    // Nobody could count the comparisons inside a network's local sorts by hand.
    let counter = match Recipe::of_link(&link, Lang::En) {
        _ if ask != Ask::Counter => "",
        Ok(Recipe::Sort(request)) if request.program().kind().is_network() => "counter: messages\n",
        _ => "counter: comparisons\n",
    };
    format!(
        "```question\n{}\nask: {}\n{counter}points: 1\n```",
        address(&link),
        ask.id()
    )
}

pub fn appended(lesson: &str, slide: &str) -> String {
    format!("{}\n\n{}\n", lesson.trim_end(), slide.trim_end())
}

/// At the end of the slide that has the `line`, with the caret after it.
pub fn insertion(text: &str, lesson: &Lesson, line: usize, snippet: &str) -> Replacement {
    let slide = &lesson.slides[lesson.slide_on_line(line)];
    let before: String = text.split_inclusive('\n').take(slide.lines.end).collect();
    let units = |text: &str| text.encode_utf16().count();

    let end_of_words = units(before.trim_end());
    let caret = end_of_words + units(snippet) + "\n\n".len();
    let gap = if before.len() < text.len() {
        "\n\n"
    } else {
        "\n"
    };
    Replacement {
        of: end_of_words..units(&before),
        text: format!("\n\n{snippet}{gap}"),
        selection: caret..caret,
    }
}
