//! `#/sort/ALGORITHM`: a request, and a place in its run.

use lockstep_common::setting::{BadValue, Domain, OneOf};
use lockstep_common::{CompactSort, Named};
use lockstep_sorting::options::Options;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::program::Detail;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Beat;
use lockstep_sorting::sorter::Sorter;
use strum::{IntoStaticStr, VariantArray};

use super::link::Link;
use super::parameters::{INDEX, Parameters};
use super::route::{AlgorithmPath, Route};
use super::write_link;
use crate::catalogue::{FIRST_CHOICE, Staging, ViewList};

/// The parameters that say where in a run one is looking, and not which run it is.
pub const PLACE_PARAMETERS: [&str; 6] = ["step", "beat", "follow", "inspect", "view", "advance"];

#[derive(Clone, Debug, PartialEq)]
pub struct SortLink {
    pub request: SortRequest,
    pub step: usize,
    pub beat: Beat,
    /// The input place of the key being followed.
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
    /// None for the page's usual views.
    pub staging: Option<Staging>,
    pub advance: Advance,
}

/// How far one click goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Advance {
    #[default]
    Step,
    Phase,
}

impl SortLink {
    /// The nearest valid state, and why anything was left out of it.
    pub fn read(path: &AlgorithmPath, parameters: &Parameters) -> (SortLink, Vec<Refusal>) {
        let mut ignored = Vec::new();
        let algorithm = match path {
            AlgorithmPath::Known(algorithm) => *algorithm,
            AlgorithmPath::Absent => FIRST_CHOICE,
            AlgorithmPath::Unknown(id) => {
                ignored.push(Refusal::UnknownAlgorithm { text: id.clone() });
                FIRST_CHOICE
            }
        };

        let (state, ignored_settings) = SortLink::read_for(algorithm.into(), parameters);
        ignored.extend(ignored_settings);
        (state, ignored)
    }

    /// The same where the link's path does not name the algorithm.
    pub fn read_for(sorter: Sorter, parameters: &Parameters) -> (SortLink, Vec<Refusal>) {
        let mut ignored = Vec::new();
        let mut state = SortLink {
            request: SortRequest::new(sorter),
            step: 0,
            beat: Beat::Keep,
            followed: None,
            inspected: None,
            staging: None,
            advance: Advance::Step,
        };
        for (name, text) in parameters.iter() {
            ignored.extend(state.set(name, text).err());
        }

        // The example comes in one size, so the menu has to say what any other size gives.
        let example_size = state.request.program().example.len();
        let settings = &mut state.request.settings;
        if settings.preset == Preset::Example && settings.n.is_some_and(|n| n != example_size) {
            settings.preset = Preset::Random;
        }

        ignored.extend(make_runnable(&mut state.request));
        (state, ignored)
    }

    fn set(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        match name {
            "step" => self.step = INDEX.read(name, text)?,
            "beat" => self.beat = read_beat(name, text)?,
            "follow" => self.followed = Some(INDEX.read(name, text)? as u32),
            "inspect" => self.inspected = Some(INDEX.read(name, text)?),
            "view" => self.staging = Some(ViewList.read(name, text)?),
            "advance" => self.advance = OneOf(Advance::ALL).read(name, text)?,
            _ => self.request.set_named(name, text)?,
        }
        Ok(())
    }

    pub fn link(&self) -> Link {
        match &self.request.sorter {
            Sorter::BuiltIn(algorithm) => Link::new(Route::sort(*algorithm), self.parameters()),
            Sorter::Written(source) => write_link::to_text(source.text(), &self.parameters()),
        }
    }

    fn parameters(&self) -> Parameters {
        Parameters::from_iter(self.request.pairs())
            .with_index("step", self.step)
            .with("beat", (self.beat != Beat::Keep).then_some(self.beat.id()))
            .with("follow", self.followed)
            .with("inspect", self.inspected)
            .with("view", self.staging.map(|staging| ViewList.write(&staging)))
            .with(
                "advance",
                (self.advance != Advance::Step).then_some(self.advance.id()),
            )
    }
}

/// By its name, or by its number from 0.
fn read_beat(name: &str, text: &str) -> Result<Beat, BadValue> {
    let by_number = text
        .parse()
        .ok()
        .and_then(|number: usize| Beat::ALL.get(number));
    match by_number {
        Some(&beat) => Ok(beat),
        None => OneOf(Beat::ALL).read(name, text),
    }
}

/// Takes back each setting that the algorithm refuses, and returns the refusals.
pub fn make_runnable(request: &mut SortRequest) -> Vec<Refusal> {
    let mut refusals = Vec::new();
    while let Err(refusal) = request.check() {
        let SortRequest { sorter, settings } = request;
        match refusal {
            Refusal::NeedsUnmet {
                keys: Some(keys), ..
            } => {
                let Some(n) = nearest_size(sorter, keys) else {
                    break;
                };
                settings.keys = None;
                settings.n = Some(n);
                settings.preset = Preset::Random;
            }
            Refusal::ImpossibleProcessors { .. } if settings.p.is_some() => settings.p = None,
            Refusal::BitsNeedPowerOfTwoBuckets { .. } => settings.options = Options::default(),
            _ if settings.keys.is_some() || settings.n.is_some() => {
                settings.keys = None;
                settings.n = None;
                settings.preset = Preset::Example;
            }
            _ => break,
        }
        refusals.push(refusal);
    }
    refusals
}

/// The number of keys nearest to `keys` that a user's program says it can take.
fn nearest_size(sorter: &Sorter, keys: usize) -> Option<usize> {
    const MOST_TRIED: usize = 64;

    let mut sizes: Vec<_> = (1..=MOST_TRIED).collect();
    sizes.order_by_key(|n| n.abs_diff(keys));
    sizes
        .into_iter()
        .find(|&n| !sorter.possible_processors(n, Detail::Steps).is_empty())
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::algorithms::Algorithm;

    use super::*;

    fn read_for_the_mesh(query: &str) -> (String, Vec<Refusal>) {
        let path = AlgorithmPath::Known(Algorithm::BitonicMesh);
        let (state, ignored) = SortLink::read(&path, &Parameters::parse(query));
        (state.link().fragment(), ignored)
    }

    #[test]
    fn every_setting_survives_its_link() {
        let query = "keys=10,20,5,-9&p=4&seed=3&ts=2.5&order=snake&step=2&beat=send&follow=1&view=idea,code&advance=phase";
        let (fragment, ignored) = read_for_the_mesh(query);

        assert_eq!(fragment, format!("#/sort/bitonic-mesh?{query}"));
        assert_eq!(ignored, []);
    }

    #[test]
    fn a_bad_link_keeps_what_is_valid_and_lists_the_rest() {
        let (fragment, ignored) = read_for_the_mesh("keys=3,1,2&p=6&order=sna&ste");

        assert_eq!(fragment, "#/sort/bitonic-mesh?keys=3,1,2");
        assert_eq!(ignored.len(), 3);
    }

    #[test]
    fn an_unknown_algorithm_is_never_replaced_without_a_word() {
        let path = AlgorithmPath::Unknown("bogo".into());
        let (state, ignored) = SortLink::read(&path, &Parameters::default());

        assert_eq!(state.request.sorter, FIRST_CHOICE.into());
        assert_eq!(
            ignored,
            [Refusal::UnknownAlgorithm {
                text: "bogo".into()
            }]
        );
    }
}
