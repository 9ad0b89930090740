//! `#/measure`: a program and what to run it on, as in `example=sample&n=4194304&workers=8`. A link
//! holds no times, since they belong to one computer.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::cost::Costs;
use lockstep_sorting::language::Source;
use lockstep_sorting::measuring::{Lab, LabSetting};
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::sorter::Sorter;

use super::lineup_link::Lineup;
use super::link::Link;
use super::parameters::Parameters;
use super::route::Route;
use super::{program_text, write_link};
use crate::catalogue::gallery::Example;
use crate::catalogue::lab_report::in_nanoseconds;
use crate::text::Lang;

const USUAL_PROGRAM: Algorithm = Algorithm::QuicksortHypercube;

fn usual_lab(cores: usize) -> Lab {
    let example = Example::named(USUAL_PROGRAM.id()).expect("the gallery has a copy of it");
    Lab::usual(example.source(), cores)
}

/// The nearest lab to the link's, and why anything was left out of it.
pub fn read(mut parameters: Parameters, cores: usize) -> (Lab, Vec<Refusal>) {
    let mut lab = usual_lab(cores);
    let mut ignored = Vec::new();

    if let Some(text) = write_link::take_text(&mut parameters, Lang::En) {
        match text.and_then(|text| Ok(Source::read(&text)?)) {
            Ok(source) => lab.source = source,
            Err(refusal) => ignored.push(refusal),
        }
    }
    for (name, text) in parameters.iter() {
        let setting = LabSetting::from_id(name).ok_or_else(|| Refusal::UnknownSetting {
            name: name.into(),
            known: (LabSetting::ALL.iter().map(|known| known.id().into())).collect(),
        });
        ignored.extend(setting.and_then(|setting| lab.set(setting, text)).err());
    }
    (lab, ignored)
}

/// It leaves out what is usual, so that on another computer the workers follow its cores.
pub fn parameters(lab: &Lab, cores: usize) -> Parameters {
    let usual = Lab::usual(lab.source.clone(), cores);
    let mut parameters = to_program(&lab.source).parameters;
    for &setting in LabSetting::ALL {
        if lab.text(setting) != usual.text(setting) {
            parameters.push(setting.id(), lab.text(setting));
        }
    }
    parameters
}

pub fn to_program(source: &Source) -> Link {
    let program = program_text::write(source.text());
    Link::new(Route::Measure, Parameters::from_iter([program]))
}

/// To the Cost page, with a computer's constants in nanoseconds, and a second sort for company.
pub fn to_cost(lab: &Lab, costs: Costs) -> Link {
    let original = Example::with_text(lab.source.text()).and_then(Example::original);
    let sorter = original.map_or_else(|| lab.source.clone().into(), Sorter::from);
    let rival = match original {
        Some(Algorithm::Sample) => Algorithm::BitonicHypercube,
        _ => Algorithm::Sample,
    };

    let mut own = SortRequest::new(sorter);
    own.settings.costs = in_nanoseconds(costs);
    own.settings.preset = lab.input.preset;
    own.settings.n = Some(lab.input.n.min(own.program().counting.keys));
    let other = own.for_sorter(rival.into());
    Link::new(Route::Cost, Lineup(vec![own, other]).parameters())
}
