//! What `#/experiments` adds to a coflow link: the methods, the seeds, and the values that each
//! setting takes.

use lockstep_coflow::choice::{Method, Release};
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::settings::{Setting, Settings};
use lockstep_coflow::sweep::{Plan, SweepAxis, Varied};
use lockstep_common::Named;
use lockstep_common::setting::{Domain, Number, OneOf, Whole};
use strum::{IntoStaticStr, VariantArray};

use super::parameters::Parameters;
use crate::text::Phrase;
use crate::text::page::experiments as words;

const USUAL_SEEDS: u32 = 3;
const SEEDS: Whole<u32> = Whole(1..=100);
/// The setting that is varied has limits of its own, which are checked too.
const VALUE: Number = Number(0.0..=1e9);

/// Each varies one thing: δ, N, K, M or the load.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Study {
    Delta,
    Ports,
    Cores,
    EqualCores,
    Coflows,
    Load,
}

impl Study {
    pub const OF_THE_PAPER: [Study; 5] = [
        Study::Delta,
        Study::Ports,
        Study::Cores,
        Study::EqualCores,
        Study::Coflows,
    ];

    pub fn varied(self) -> Varied {
        match self {
            Study::Delta => Varied::Setting(Setting::Delta),
            Study::Ports => Varied::Setting(Setting::Ports),
            Study::Cores | Study::EqualCores => Varied::Cores,
            Study::Coflows => Varied::Setting(Setting::Coflows),
            Study::Load => Varied::Setting(Setting::Load),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Study::EqualCores => words::EQUAL_CORES_AXIS,
            _ => words::axis_name(Some(self.varied())),
        }
    }

    /// How it departs from the settings in the controls, if its name does not say.
    pub fn remark(self, base: &Settings) -> Option<Phrase> {
        let departs = self.base_from(base) != *base;
        match self {
            Study::Coflows if departs => Some(words::FOLDED),
            Study::Load if departs => Some(words::WITH_ARRIVALS),
            _ => None,
        }
    }

    fn base_from(self, base: &Settings) -> Settings {
        let mut base = base.clone();
        let workload = &mut base.workload;
        match self {
            Study::EqualCores => {
                let mean_rate = base.network().total_rate() / base.rates.len() as f64;
                base.rates.fill(mean_rate);
            }
            // Keeping a few racks leaves too few coflows to reach a large M.
            Study::Coflows if workload.fold.is_none() => workload.fold = workload.ports.take(),
            Study::Load => workload.release = Release::File,
            _ => {}
        }
        base
    }

    /// Like the paper's.
    fn usual_values(self) -> Vec<f64> {
        match self {
            Study::Delta => vec![2.0, 4.0, 6.0, 8.0, 10.0, 12.0],
            Study::Ports => vec![8.0, 16.0, 24.0, 32.0],
            Study::Cores | Study::EqualCores => vec![3.0, 4.0, 5.0],
            Study::Coflows => vec![100.0, 150.0, 200.0, 250.0],
            Study::Load => vec![0.3, 0.5, 0.7, 0.9],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Design {
    /// The others are normalised by the first.
    pub methods: Vec<Method>,
    pub seeds: u32,
    /// For each study, in ascending order.
    values: Vec<Vec<f64>>,
    /// The study whose charts are shown.
    pub shown: Study,
}

/// A part of the design that a link or a field gives as text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DesignPart {
    Methods,
    Seeds,
    Shown,
    Values(Study),
}

impl DesignPart {
    fn all() -> impl Iterator<Item = DesignPart> {
        let values = Study::ALL.iter().copied().map(DesignPart::Values);
        [Self::Methods, Self::Seeds, Self::Shown]
            .into_iter()
            .chain(values)
    }

    fn name(self) -> String {
        match self {
            Self::Methods => "methods".into(),
            Self::Seeds => "seeds".into(),
            Self::Shown => "vary".into(),
            Self::Values(study) => format!("vary.{}", study.id()),
        }
    }
}

impl Default for Design {
    fn default() -> Self {
        Design {
            methods: Plan::new(Settings::default()).methods,
            seeds: USUAL_SEEDS,
            values: Study::ALL
                .iter()
                .map(|study| study.usual_values())
                .collect(),
            shown: Study::Delta,
        }
    }
}

impl Design {
    /// Takes its own parameters out of a link's, and says why any was ignored.
    pub fn take_from(parameters: &mut Parameters) -> (Design, Vec<Refusal>) {
        let mut design = Design::default();
        let mut ignored = Vec::new();
        for part in DesignPart::all() {
            if let Some(text) = parameters.take(&part.name()) {
                ignored.extend(design.set(part, &text).err());
            }
        }
        (design, ignored)
    }

    /// Adds the parts that differ from the default.
    pub fn add_to(&self, parameters: &mut Parameters) {
        let usual = Design::default();
        for part in DesignPart::all().filter(|&part| self.text(part) != usual.text(part)) {
            parameters.push(&part.name(), self.text(part));
        }
    }

    /// If the text is refused, nothing changes.
    pub fn set(&mut self, part: DesignPart, text: &str) -> Result<(), Refusal> {
        let name = &part.name();
        match part {
            DesignPart::Methods => self.methods = read_list(OneOf(Method::ALL), name, text)?,
            DesignPart::Seeds => self.seeds = SEEDS.read(name, text)?,
            DesignPart::Shown => self.shown = OneOf(Study::ALL).read(name, text)?,
            DesignPart::Values(study) => {
                let mut values = read_list(VALUE, name, text)?;
                values.sort_by(f64::total_cmp);
                values.dedup();

                let mut changed = self.clone();
                changed.values[study as usize] = values;
                changed.plan(study, &Settings::default()).points()?;
                *self = changed;
            }
        }
        Ok(())
    }

    fn text(&self, part: DesignPart) -> String {
        match part {
            DesignPart::Methods => {
                let ids: Vec<_> = self.methods.iter().map(|method| method.id()).collect();
                ids.join(",")
            }
            DesignPart::Seeds => self.seeds.to_string(),
            DesignPart::Shown => self.shown.id().into(),
            DesignPart::Values(study) => self.value_texts(study).join(","),
        }
    }

    pub fn values(&self, study: Study) -> &[f64] {
        &self.values[study as usize]
    }

    pub fn value_texts(&self, study: Study) -> Vec<String> {
        self.values(study).iter().map(f64::to_string).collect()
    }

    pub fn plan(&self, study: Study, base: &Settings) -> Plan {
        let axis = SweepAxis {
            varied: study.varied(),
            values: self.value_texts(study),
        };
        Plan {
            base: study.base_from(base),
            methods: self.methods.clone(),
            axes: vec![axis],
            seeds: self.seeds,
        }
    }
}

/// At least one item.
fn read_list<D: Domain>(domain: D, name: &str, text: &str) -> Result<Vec<D::Value>, D::Error> {
    // Beside a semicolon, a comma is a decimal mark.
    let separator = if text.contains(';') { ';' } else { ',' };
    let mut items: Vec<_> = text
        .split([separator, ' '])
        .filter(|item| !item.is_empty())
        .collect();
    if items.is_empty() {
        // To be refused, with what the domain expects.
        items.push(text);
    }
    items
        .into_iter()
        .map(|item| domain.read(name, item))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_design_survives_its_link() {
        let parameters =
            Parameters::parse("methods=paper,sunflow&seeds=2&vary=cores&vary.cores=2,3");
        let (design, ignored) = Design::take_from(&mut parameters.clone());

        let mut written = Parameters::default();
        design.add_to(&mut written);
        assert_eq!(written, parameters);
        assert_eq!(ignored, []);
    }

    #[test]
    fn values_are_sorted_and_a_bad_or_empty_list_changes_nothing() {
        let delta = DesignPart::Values(Study::Delta);
        let mut design = Design::default();
        design.set(delta, "8; 0,5; 8").unwrap();

        for text in ["", ",", "2,x"] {
            assert!(design.set(delta, text).is_err(), "{text}");
        }
        assert!(design.set(DesignPart::Values(Study::Cores), "17").is_err());
        assert_eq!(design.values(Study::Delta), [0.5, 8.0]);
    }
}
