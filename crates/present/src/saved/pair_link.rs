//! `#/cost` and `#/compare`: two algorithms with the same keys, as in
//! `a=sample&b=radix&b.base=2&preset=skewed`. A user's program is `a.program` or `a.example`.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::language::Source;
use lockstep_sorting::program::Program;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::sorter::Sorter;

use super::parameters::Parameters;
use super::program_text::{self, EXAMPLE, PROGRAM};
use crate::text::Lang;

const SIDE_NAMES: [&str; 2] = ["a", "b"];

/// The two requests differ only in their algorithm and its options.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair(pub [SortRequest; 2]);

/// One change to a pair. A side is 0 or 1, and a value is as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub enum PairEdit {
    Sorter {
        side: usize,
        sorter: Sorter,
    },
    Option {
        side: usize,
        setting: Setting,
        text: String,
    },
    Both {
        setting: Setting,
        text: String,
    },
}

impl Default for Pair {
    fn default() -> Self {
        Pair([Algorithm::BitonicHypercube, Algorithm::BitonicMesh].map(SortRequest::new))
    }
}

impl Pair {
    /// The nearest valid pair, and why anything was left out of it.
    pub fn read(parameters: &Parameters) -> (Pair, Vec<Refusal>) {
        // An option means nothing until its algorithm is known.
        let mut parameters: Vec<_> = parameters.iter().collect();
        parameters.sort_by_key(|(name, _)| !SIDE_NAMES.contains(name));

        let mut pair = Pair::default();
        let mut ignored = Vec::new();
        for (name, text) in parameters {
            let applied = pair
                .edit_named(name, text)
                .and_then(|edit| pair.apply(&edit));
            ignored.extend(applied.err());
        }
        (pair, ignored)
    }

    fn edit_named(&self, name: &str, text: &str) -> Result<PairEdit, Refusal> {
        let (prefix, option) = name.split_once('.').unwrap_or((name, ""));
        let side = SIDE_NAMES.iter().position(|side| *side == prefix);

        Ok(match side {
            Some(side) if option.is_empty() => PairEdit::Sorter {
                side,
                sorter: Algorithm::named(text)?.into(),
            },
            Some(side) if matches!(option, PROGRAM | EXAMPLE) => PairEdit::Sorter {
                side,
                sorter: Source::read(&program_text::read(option, text, Lang::En)?)?.into(),
            },
            Some(side) => PairEdit::Option {
                side,
                setting: self.0[side].program().setting_named(option)?,
                text: text.into(),
            },
            // What a program with no options takes is what every program takes.
            None => PairEdit::Both {
                setting: Program::PLAIN.setting_named(name)?,
                text: text.into(),
            },
        })
    }

    /// If the edit is refused, nothing changes.
    pub fn apply(&mut self, edit: &PairEdit) -> Result<(), Refusal> {
        match edit {
            PairEdit::Sorter { side, sorter } => {
                self.0[*side] = self.0[*side].for_sorter(sorter.clone());
            }
            PairEdit::Option {
                side,
                setting,
                text,
            } => {
                // Only options are taken, so that the sides never differ in anything else.
                let mut changed = self.0[*side].settings.clone();
                changed.set(*setting, text)?;
                self.0[*side].settings.options = changed.options;
            }
            PairEdit::Both { setting, text } => {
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

        let [either, _] = &self.0;
        for setting in either.stated_settings() {
            if !either.program().options.contains(&setting) {
                parameters.push(setting.id(), either.settings.text(setting));
            }
        }
        parameters
    }
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::options::ArrayPivot;

    use super::*;

    #[test]
    fn each_side_keeps_its_own_options() {
        let parameters =
            Parameters::parse("a=quicksort&b=quicksort&b.pivot=random&preset=sorted&n=9&tc=2");
        let (pair, ignored) = Pair::read(&parameters);

        let pivots = pair
            .0
            .each_ref()
            .map(|request| request.settings.options.array_pivot);
        assert_eq!(pivots, [ArrayPivot::First, ArrayPivot::Random]);
        assert_eq!(pair.parameters(), parameters);
        assert_eq!(ignored, []);
    }
}
