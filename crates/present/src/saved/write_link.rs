//! `#/write`: a program's text, which need not parse, and a place in its run.

use lockstep_common::Named;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::language::{Source, tidied};
use lockstep_sorting::mistake::MOST_BYTES;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::topology::Kind;

use super::lineup_link::Lineup;
use super::link::Link;
use super::parameters::Parameters;
use super::program_text::{self, EXAMPLE, PROGRAM};
use super::route::Route;
use crate::catalogue::gallery::Example;
use crate::text::Lang;

/// Whatever is cut off there is too long for a program, even in UTF-16 with two-byte line ends.
pub const LARGEST_FILE_BYTES: usize = 8 * MOST_BYTES;

/// Removes the program from a link's parameters. None if there is none.
pub fn take_text(parameters: &mut Parameters, lang: Lang) -> Option<Result<String, Refusal>> {
    let given = [PROGRAM, EXAMPLE].map(|name| Some((name, parameters.take(name)?)));
    let (name, value) = given.into_iter().flatten().next()?;
    Some(program_text::read(name, &value, lang))
}

pub fn without_text(parameters: Parameters) -> Parameters {
    parameters.without(&[PROGRAM, EXAMPLE])
}

/// A byte-order mark overrules UTF-8.
pub fn text_of_file(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    tidied(&text)
}

/// `rest` has the settings, and any place in the run.
pub fn to_text(text: &str, rest: &Parameters) -> Link {
    let parameters = [program_text::write(text)].into_iter().chain(rest.iter());
    Link::new(Route::Write, parameters.collect())
}

pub fn to_example(example: &Example) -> Link {
    match example.original() {
        Some(original) => copy_on(example, &SortRequest::new(original)),
        None => to_text(&example.text(Lang::En), &Parameters::parse(example.input)),
    }
}

/// To the gallery's copy of a built-in algorithm, if it has one, on the same input.
pub fn to_copy_of(request: &SortRequest) -> Option<Link> {
    let example = Example::named(request.sorter.id())?;
    Some(copy_on(example, request))
}

fn copy_on(example: &Example, original: &SortRequest) -> Link {
    let mut request = original.clone();
    request.settings.keys = Some(original.input());
    request.settings.p = original
        .program()
        .kind()
        .is_network()
        .then(|| original.processors());

    let is_carried =
        |setting: &Setting| Setting::INPUT.contains(setting) || Setting::COSTS.contains(setting);
    let carried = request.stated_settings().into_iter().filter(is_carried);
    let input = carried.map(|setting| (setting.id(), request.settings.text(setting)));
    to_text(&example.text(Lang::En), &input.collect())
}

/// To Cost or Compare, with a built-in algorithm for the same machine on the other side.
pub fn to_pair(route: Route, source: &Source, request: &SortRequest) -> Link {
    let original = Example::with_text(source.text()).and_then(Example::original);
    let rival = original.unwrap_or(match source.header().machine {
        Kind::Single => Algorithm::Quicksort,
        Kind::Line => Algorithm::OddEven,
        Kind::Mesh => Algorithm::Shearsort,
        Kind::Hypercube | Kind::Complete => Algorithm::BitonicHypercube,
        Kind::Pram(_) => Algorithm::Enumeration,
    });

    let mut own = SortRequest::new(source.clone());
    own.settings.costs = request.settings.costs;
    if route == Route::Compare {
        own.settings.keys = Some(request.input());
        own.settings.p = request.settings.p;
        own.settings.seed = request.settings.seed;
    }
    let other = own.for_sorter(rival.into());
    Link::new(route, Lineup(vec![own, other]).parameters())
}
