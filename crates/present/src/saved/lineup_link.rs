//! `#/cost` and `#/compare`: algorithms with the same keys, as in
//! `a=sample&b=radix&b.base=2&preset=skewed`. A user's program is `a.program` or `a.example`.

use lockstep_common::{CompactSort, Named};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::language::Source;
use lockstep_sorting::program::Program;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::sorter::Sorter;

use super::link::Link;
use super::parameters::Parameters;
use super::program_text::{self, EXAMPLE, PROGRAM};
use super::route::{AlgorithmPath, Route, Topic};
use crate::text::Lang;

pub const SIDE_NAMES: [&str; 4] = ["a", "b", "c", "d"];
pub const FEWEST_SIDES: usize = 2;
pub const MOST_SIDES: usize = SIDE_NAMES.len();

/// The requests differ only in their algorithm and its options.
#[derive(Clone, Debug, PartialEq)]
pub struct Lineup(pub Vec<SortRequest>);

/// One change to a lineup. A side is a place in it, and a value is as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum LineupEdit {
    /// The side after the last is a new one.
    Sorter {
        side: usize,
        sorter: Sorter,
    },
    Option {
        side: usize,
        setting: Setting,
        text: String,
    },
    Remove {
        side: usize,
    },
    All {
        setting: Setting,
        text: String,
    },
}

impl Default for Lineup {
    fn default() -> Self {
        Lineup(
            [Algorithm::BitonicHypercube, Algorithm::BitonicMesh]
                .map(SortRequest::new)
                .into(),
        )
    }
}

impl Lineup {
    /// The nearest valid lineup of at `most` that many, and why anything was left out of it.
    pub fn read(parameters: &Parameters, most: usize) -> (Lineup, Vec<Refusal>) {
        // An option means nothing until its algorithm is known.
        let allowed = &SIDE_NAMES[..most];
        let mut parameters: Vec<_> = parameters.iter().collect();
        parameters.order_by_key(|(name, _)| side_given_by(name, allowed).unwrap_or(most));

        let mut lineup = Lineup::default();
        let mut names = SIDE_NAMES[..FEWEST_SIDES].to_vec();
        let mut ignored = Vec::new();
        for (name, text) in parameters {
            let edit = match side_given_by(name, allowed) {
                Some(given) => sorter_in(name, text).map(|sorter| LineupEdit::Sorter {
                    side: seat(allowed[given], &mut names),
                    sorter,
                }),
                None => lineup.setting_named(name, text, &names),
            };
            ignored.extend(edit.and_then(|edit| lineup.apply(&edit)).err());
        }
        (lineup, ignored)
    }

    /// `names` are the link's for the sides that there are.
    fn setting_named(&self, name: &str, text: &str, names: &[&str]) -> Result<LineupEdit, Refusal> {
        let (prefix, option) = name.split_once('.').unwrap_or((name, ""));
        let text = text.into();

        Ok(match names.iter().position(|side| *side == prefix) {
            Some(side) => LineupEdit::Option {
                side,
                setting: self.0[side].program().setting_named(option)?,
                text,
            },
            // What a program with no options takes is what every program takes.
            None => LineupEdit::All {
                setting: Program::PLAIN.setting_named(name)?,
                text,
            },
        })
    }

    /// If the edit is refused, nothing changes.
    pub fn apply(&mut self, edit: &LineupEdit) -> Result<(), Refusal> {
        match edit {
            LineupEdit::Sorter { side, sorter } => {
                let request = self.0[0].for_sorter(sorter.clone());
                match self.0.get_mut(*side) {
                    Some(old) => *old = request,
                    None => self.0.push(request),
                }
            }
            LineupEdit::Remove { side } => drop(self.0.remove(*side)),
            LineupEdit::Option {
                side,
                setting,
                text,
            } => {
                // Only options are taken, so that the sides never differ in anything else.
                let mut changed = self.0[*side].settings.clone();
                changed.set(*setting, text)?;
                self.0[*side].settings.options = changed.options;
            }
            LineupEdit::All { setting, text } => {
                for request in &mut self.0 {
                    request.settings.set(*setting, text)?;
                }
            }
        }
        Ok(())
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = Parameters::default();
        for (side, request) in SIDE_NAMES.into_iter().zip(&self.0) {
            match &request.sorter {
                Sorter::BuiltIn(algorithm) => parameters.push(side, algorithm.id()),
                Sorter::Written(source) => {
                    let (name, value) = program_text::write(source.text());
                    parameters.push(&format!("{side}.{name}"), value);
                }
            }
            for &option in request.program().options {
                if !request.settings.is_default(option) {
                    parameters.push(
                        &format!("{side}.{}", option.id()),
                        request.settings.text(option),
                    );
                }
            }
        }

        let either = &self.0[0];
        for setting in either.stated_settings() {
            if !either.program().options.contains(&setting) {
                parameters.push(setting.id(), either.settings.text(setting));
            }
        }
        parameters
    }
}

/// Whether a parameter is a side's algorithm, its program or one of its options.
fn is_of_side(name: &str, sides: &[&str]) -> bool {
    name.split('.')
        .next()
        .is_some_and(|prefix| sides.contains(&prefix))
}

pub fn first_two_sides(lineup: &Parameters) -> Parameters {
    let sides = &SIDE_NAMES[..FEWEST_SIDES];
    Parameters::from_iter(lineup.iter().filter(|(name, _)| is_of_side(name, sides)))
}

/// With the algorithm and options of a `sort`'s link as the first side, unless a side has it already.
pub fn led_by(sort: &Link, lineup: Parameters) -> Parameters {
    let Route::Steps(Topic::Sort(AlgorithmPath::Known(algorithm))) = sort.route else {
        return lineup;
    };
    if SIDE_NAMES
        .iter()
        .any(|side| lineup.get(side) == Some(algorithm.id()))
    {
        return lineup;
    }

    let [first, ..] = SIDE_NAMES;
    let mut led = Parameters::from_iter([(first, algorithm.id())]);
    for option in algorithm.program().options {
        let name = format!("{first}.{}", option.id());
        led = led.with(&name, sort.parameters.get(option.id()));
    }
    for (name, value) in lineup
        .iter()
        .filter(|(name, _)| !is_of_side(name, &[first]))
    {
        led.push(name, value);
    }
    led
}

/// The side whose algorithm or program a parameter gives, if it gives one.
fn side_given_by(name: &str, allowed: &[&str]) -> Option<usize> {
    let (prefix, option) = name.split_once('.').unwrap_or((name, ""));
    let side = allowed.iter().position(|side| *side == prefix);
    side.filter(|_| matches!(option, "" | PROGRAM | EXAMPLE))
}

fn sorter_in(name: &str, text: &str) -> Result<Sorter, Refusal> {
    Ok(match name.split_once('.') {
        Some((_, form @ (PROGRAM | EXAMPLE))) => {
            Source::read(&program_text::read(form, text, Lang::En)?)?.into()
        }
        _ => Algorithm::named(text)?.into(),
    })
}

/// Its place among the `names`, at whose end it is put if it is new.
fn seat<'a>(name: &'a str, names: &mut Vec<&'a str>) -> usize {
    let known = names.iter().position(|known| *known == name);
    known.unwrap_or_else(|| {
        names.push(name);
        names.len() - 1
    })
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::options::ArrayPivot;

    use super::*;

    #[test]
    fn each_side_keeps_its_own_options() {
        let parameters =
            Parameters::parse("a=quicksort&b=quicksort&b.pivot=random&preset=sorted&n=9&tc=2");
        let (lineup, ignored) = Lineup::read(&parameters, 2);

        let pivots = [0, 1].map(|side| lineup.0[side].settings.options.array_pivot);
        assert_eq!(pivots, [ArrayPivot::First, ArrayPivot::Random]);
        assert_eq!(lineup.parameters(), parameters);
        assert_eq!(ignored, []);
    }

    #[test]
    fn further_sides_close_up_where_there_is_room_for_them() {
        let parameters = Parameters::parse("d.base=2&c=nothing&c.order=snake&d=radix&n=9");

        let (lineup, ignored) = Lineup::read(&parameters, 4);
        let closed_up = "a=bitonic-hypercube&b=bitonic-mesh&c=radix&c.base=2&n=9";
        assert_eq!(lineup.parameters(), Parameters::parse(closed_up));
        assert_eq!(ignored.len(), 2);

        assert_eq!(Lineup::read(&parameters, 2).0.0.len(), 2);
    }
}
