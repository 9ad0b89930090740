//! The lines of a `view` or a `question` block: a link, and then some of the form `name: value`.

use lockstep_coflow::refusal::quotation;
use lockstep_common::Named;
use lockstep_common::setting::{BadValue, Domain, OneOf, Whole};
use lockstep_sorting::language::Source;

use super::mistake::{Cause, Mistake};
use super::slide::{Exhibit, Steps};
use crate::catalogue::statements;
use crate::saved::link::Link;
use crate::saved::parameters::{INDEX, Parameters};
use crate::saved::program_text::{EXAMPLE, PROGRAM};
use crate::saved::route::Route;
use crate::teaching::homework::{Ask, Count, Spec, Task};
use crate::teaching::recipe::Recipe;
use crate::text::Lang;

const LINK: &str = "link";
const OF_A_VIEW: &[&str] = &["steps", "figure", LINK];
const OF_A_QUESTION: &[&str] = &["ask", "counter", "step", "points", "keys", LINK];
const POINTS: Whole<u32> = Whole(1..=100);

/// Those of the frame round a page, which a lesson has for itself.
const OF_THE_SHELL: [&str; 4] = ["lang", "theme", "present", "embed"];

pub(super) struct Fields<'a> {
    /// That of the block's opening.
    line: usize,
    /// Each as its line, its name and its value.
    given: Vec<(usize, &'static str, &'a str)>,
    /// From the slide's `lock` block, until a link takes it.
    pub program: Option<&'a Source>,
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum Keys {
    Own,
    Same,
}

impl<'a> Fields<'a> {
    pub(super) fn of_view(text: &'a str, line: usize) -> Result<Self, Mistake> {
        Fields::read(text, line, OF_A_VIEW)
    }

    pub(super) fn of_question(text: &'a str, line: usize) -> Result<Self, Mistake> {
        Fields::read(text, line, OF_A_QUESTION)
    }

    fn read(
        text: &'a str,
        opening: usize,
        known: &'static [&'static str],
    ) -> Result<Self, Mistake> {
        let mut given = Vec::new();
        let numbered = (opening + 1..).zip(text.lines().map(str::trim));
        for (line, text) in numbered.filter(|(_, text)| !text.is_empty()) {
            let has_a_link = given.iter().any(|&(_, name, _)| name == LINK);
            let (typed, value) =
                named(text).unwrap_or((if has_a_link { text } else { LINK }, text));

            let Some(&name) = known.iter().find(|name| name.eq_ignore_ascii_case(typed)) else {
                let text = quotation(typed);
                return Err(Cause::UnknownField { text, known }.at(line));
            };
            if given.iter().any(|&(_, earlier, _)| earlier == name) {
                return Err(Cause::RepeatedField(name.into()).at(line));
            }
            given.push((line, name, value));
        }
        Ok(Fields {
            line: opening,
            given,
            program: None,
        })
    }

    fn get(&self, wanted: &str) -> Option<(usize, &'a str)> {
        let field = self.given.iter().find(|&&(_, name, _)| name == wanted);
        field.map(|&(line, _, value)| (line, value))
    }

    fn value<D: Domain<Error = BadValue>>(
        &self,
        name: &str,
        domain: D,
    ) -> Result<Option<D::Value>, Mistake> {
        let read = |(line, text)| {
            domain
                .read(name, text)
                .map_err(|bad| Cause::from(bad).at(line))
        };
        self.get(name).map(read).transpose()
    }

    /// With its line. A whole address will do, as it is pasted from the browser.
    fn link(&mut self) -> Result<(usize, Link), Mistake> {
        let to_the_program = self.program.map(|_| (self.line, "write"));
        let (line, text) = self
            .get(LINK)
            .or(to_the_program)
            .ok_or(Cause::NoLink.at(self.line))?;
        let Link { route, parameters } =
            Link::parse(text.split_once('#').map_or(text, |(_, fragment)| fragment));
        let mut parameters = parameters.without(&OF_THE_SHELL);

        let place_for_a_program = match route {
            Route::Write | Route::Measure => Some((PROGRAM, [PROGRAM, EXAMPLE, PROGRAM])),
            Route::Cost | Route::Compare => Some(("a.program", ["a", "a.example", "a.program"])),
            Route::Steps(_) | Route::Coflows => None,
            _ => return Err(Cause::NotAView(quotation(text)).at(line)),
        };
        if let Some((name, rivals)) = place_for_a_program
            && rivals.iter().all(|rival| parameters.get(rival).is_none())
            && let Some(program) = self.program.take()
        {
            parameters.push(name, program.text());
        }
        Ok((line, Link::new(route, parameters)))
    }

    pub(super) fn exhibit(&mut self) -> Result<Exhibit, Mistake> {
        let (line, link) = self.link()?;
        let steps = match self.get("steps") {
            Some((line, text)) => steps(text).ok_or(Cause::BadSteps(quotation(text)).at(line))?,
            None => steps_from(&link.parameters),
        };
        let figures = self.get("figure").map_or("", |(_, text)| text);
        let line_of = |name| self.get(name).map_or(line, |(line, _)| line);
        Ok(Exhibit {
            line,
            steps_line: line_of("steps"),
            figures_line: line_of("figure"),
            link,
            steps,
            figures: items(figures).map(str::to_lowercase).collect(),
        })
    }

    pub(super) fn task(&mut self) -> Result<Task, Mistake> {
        let ask = self
            .value("ask", OneOf(Ask::ALL))?
            .ok_or(Cause::NoAsk.at(self.line))?;
        let (line, link) = self.link()?;
        let recipe =
            Recipe::of_link(&link, Lang::En).map_err(|unfit| Cause::from(unfit).at(line))?;
        check_fit(ask, &recipe).map_err(|cause| cause.at(line))?;

        let spec = Spec {
            ask,
            recipe,
            count: self
                .value("counter", OneOf(Count::ALL))?
                .unwrap_or(Count::Comparisons),
            step: self.value("step", INDEX)?,
            varies: self.value("keys", OneOf(Keys::ALL))? != Some(Keys::Same),
        };
        Ok(Task {
            line,
            points: self.value("points", POINTS)?.unwrap_or(1),
            link: without_layout(&link).fragment(),
            spec,
        })
    }
}

/// An editor may change a program's spacing, and that makes no other question of it.
fn without_layout(link: &Link) -> Link {
    let mut link = link.clone();
    if let Some(program) = link.parameters.take(PROGRAM) {
        link.parameters
            .push(PROGRAM, Vec::from_iter(statements(&program)).join("\n"));
    }
    link
}

/// None for a link, which may have a colon of its own.
fn named(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.split_once(':')?;
    let is_a_name = name.trim().chars().all(char::is_alphabetic) && !value.starts_with("//");
    is_a_name.then(|| (name.trim(), value.trim()))
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    let items = list.split(|character: char| character == ',' || character.is_whitespace());
    items.filter(|item| !item.is_empty())
}

/// As in `0 3-5 end`.
fn steps(text: &str) -> Option<Steps> {
    let step = |text: &str| match text {
        "end" => Some(None),
        number => number.parse().ok().map(Some),
    };
    let stretch = |item: &str| {
        let (from, to) = item.split_once('-').unwrap_or((item, item));
        let stretch = (step(from)?, step(to)?);
        let goes_back = matches!(stretch, (Some(from), Some(to)) if from > to)
            || matches!(stretch, (None, Some(_)));
        (!goes_back).then_some(stretch)
    };

    let closed_up = Vec::from_iter(text.split(['-', '–', '—']).map(str::trim)).join("-");
    let stretches = items(&closed_up).map(stretch).collect::<Option<Vec<_>>>()?;
    (!stretches.is_empty()).then_some(Steps(stretches))
}

/// From the link's own step on.
fn steps_from(parameters: &Parameters) -> Steps {
    let first = parameters.get("step").and_then(|step| step.parse().ok());
    Steps(vec![(first.or(Some(0)), None)])
}

fn check_fit(ask: Ask, recipe: &Recipe) -> Result<(), Cause> {
    let program = match recipe {
        Recipe::Sort(request) => request.sorter.source(),
        Recipe::Schedule { .. } if ask == Ask::Predict => return Ok(()),
        Recipe::Schedule { .. } => return Err(Cause::AskNeedsASort),
    };
    match (ask, program) {
        (Ask::Fix | Ask::Budget, None) => Err(Cause::AskNeedsAProgram),
        (Ask::Budget, Some(program)) if program.budget_lines().is_empty() => {
            Err(Cause::AskNeedsABudget)
        }
        _ => Ok(()),
    }
}
