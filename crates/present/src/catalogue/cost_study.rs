//! Counting runs over a range of n or p, and the table of what they counted.

use std::rc::Rc;

use lockstep_common::Named;
use lockstep_sorting::program::Detail;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::run::Count;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::terms::{Term, Terms};
use lockstep_sorting::textbook::{Formula, Symbols};
use strum::{IntoStaticStr, VariantArray};

use super::entry::Entry;
use super::table::{Cell, Column, csv};
use crate::text::Lang;
use crate::text::sorting::settings::value_name;

pub const USUAL_KEYS: usize = 1 << 16;
pub const USUAL_PROCESSORS: usize = 16;
/// One key needs no sorting.
const FEWEST_KEYS: usize = 2;

/// What the charts' horizontal axis counts.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Against {
    #[strum(serialize = "n")]
    Keys,
    #[strum(serialize = "p")]
    Processors,
}

/// The runs to count, with n and p filled in and within the algorithm's limits.
pub fn plan(request: &SortRequest, against: Against) -> Vec<SortRequest> {
    let most_keys = most_keys(request);
    if against == Against::Processors && has_free_p(request) {
        plan_against_processors(request, most_keys)
    } else {
        plan_against_keys(request, most_keys)
    }
}

/// Every power of two of n and of p. Empty if p follows from n.
pub fn plan_of_map(request: &SortRequest) -> Vec<SortRequest> {
    const FEWEST_KEYS_MAPPED: usize = 16;

    if !has_free_p(request) {
        return Vec::new();
    }
    let most_keys = most_keys(request);
    let powers = FEWEST_KEYS_MAPPED.min(most_keys).ilog2()..=most_keys.ilog2();
    powers
        .flat_map(|power| plan_against_processors(request, 1 << power))
        .collect()
}

fn most_keys(request: &SortRequest) -> usize {
    let asked = request.settings.n.unwrap_or(USUAL_KEYS);
    asked.min(request.program().counting.keys)
}

fn plan_against_processors(request: &SortRequest, n: usize) -> Vec<SortRequest> {
    request
        .sorter
        .possible_processors(n, Detail::Totals)
        .into_iter()
        .filter(|&p| p.is_power_of_two() && p <= n.max(FEWEST_KEYS))
        .map(|p| sized(request, n, p))
        .collect()
}

fn plan_against_keys(request: &SortRequest, most_keys: usize) -> Vec<SortRequest> {
    let sorter = &request.sorter;
    let wanted_p = has_free_p(request).then(|| request.settings.p.unwrap_or(USUAL_PROCESSORS));
    let p_for = |n| {
        let possible = sorter.possible_processors(n, Detail::Totals);
        match wanted_p {
            // A run on any other p would be plotted under the wrong name.
            Some(p) => possible.contains(&p).then_some(p),
            None => Some(sorter.usual_processors(n)).filter(|p| possible.contains(p)),
        }
    };

    // The curve starts where every processor has a key.
    let fewest_keys = wanted_p.unwrap_or(0).max(FEWEST_KEYS).min(most_keys);
    (0..=most_keys.ilog2())
        .map(|power| 1 << power)
        .filter(|&n| n >= fewest_keys)
        .filter_map(|n| Some(sized(request, n, p_for(n)?)))
        .collect()
}

fn sized(request: &SortRequest, n: usize, p: usize) -> SortRequest {
    let mut sized = request.clone();
    sized.settings.keys = None;
    sized.settings.n = Some(n);
    sized.settings.p = Some(p);
    sized
}

/// Whether p can be far below n. If not, p follows from n, and both charts run over n.
pub fn has_free_p(request: &SortRequest) -> bool {
    const MANY_KEYS: usize = 64;
    const FEW_PROCESSORS: usize = 2;

    let possible = request
        .sorter
        .possible_processors(MANY_KEYS, Detail::Totals);
    possible.len() > 1 && possible.contains(&FEW_PROCESSORS)
}

/// The algorithm's name, with each option that is not at its default.
pub fn series_name(request: &SortRequest, lang: Lang) -> String {
    let mut name = Entry::of_sorter(&request.sorter).script.title(lang);
    for &option in request.program().options {
        if !request.settings.is_default(option) {
            name += ", ";
            name += &value_name(&request.settings, option, lang).to_lowercase();
        }
    }
    name
}

/// A run of a plan, with what it counted.
#[derive(Clone)]
pub struct Counted {
    pub request: SortRequest,
    pub count: Rc<Count>,
}

impl Counted {
    pub fn keys(&self) -> usize {
        self.request.key_count()
    }

    /// Its place on a horizontal axis.
    pub fn along(&self, against: Against) -> usize {
        match against {
            Against::Keys => self.keys(),
            Against::Processors => self.count.processors,
        }
    }

    pub fn terms(&self) -> Terms {
        self.count.lines.iter().map(|line| line.terms).sum()
    }

    /// None for a user's program.
    pub fn formula(&self) -> Option<Formula> {
        let settings = &self.request.settings;
        let symbols = Symbols {
            keys: self.keys(),
            processors: self.count.processors,
            costs: settings.costs,
        };
        let textbook = self.request.sorter.built_in()?.program().textbook;
        Some(textbook(symbols, &settings.options))
    }

    /// Had it taken that `time`.
    pub(super) fn speed_up(&self, time: f64) -> f64 {
        self.request.settings.costs.sorting(self.keys() as f64) / time
    }

    pub fn efficiency(&self, time: f64) -> f64 {
        self.speed_up(time) / self.count.processors as f64
    }
}

/// A row for each run of each algorithm.
pub fn table(counted: &[Vec<Counted>]) -> String {
    let time = |run: &Counted| run.count.totals.time;
    let textbook = |run: &Counted| run.formula().map_or(f64::NAN, |formula| formula.time());
    let setting = |run: &Counted, setting| Cell(run.request.settings.text(setting));
    let options = |run: &Counted| {
        let named = |&option: &Setting| format!("{}={}", option.id(), setting(run, option).0);
        Vec::from_iter(run.request.program().options.iter().map(named)).join(" ")
    };

    let columns: &[Column<Counted>] = &[
        ("algorithm", &|run| Cell(run.request.sorter.id().into())),
        ("options", &|run| Cell(options(run))),
        ("n", &|run| run.keys().into()),
        ("p", &|run| run.count.processors.into()),
        ("time", &|run| time(run).into()),
        ("textbook_time", &|run| textbook(run).into()),
        ("speed_up", &|run| run.speed_up(time(run)).into()),
        ("efficiency", &|run| run.efficiency(time(run)).into()),
        ("local_sort", &|run| run.terms()[Term::LocalSort].into()),
        ("messages", &|run| run.terms()[Term::Messages].into()),
        ("merging", &|run| run.terms()[Term::Merging].into()),
        ("waiting", &|run| run.terms()[Term::Waiting].into()),
        ("rounds", &|run| Cell(run.count.totals.rounds.to_string())),
        ("hops", &|run| Cell(run.count.totals.hops.to_string())),
        ("largest_load", &|run| {
            Cell(run.count.totals.largest_load.to_string())
        }),
        ("preset", &|run| setting(run, Setting::Preset)),
        ("seed", &|run| setting(run, Setting::Seed)),
        ("tc", &|run| setting(run, Setting::Tc)),
        ("ts", &|run| setting(run, Setting::Ts)),
        ("tw", &|run| setting(run, Setting::Tw)),
        ("th", &|run| setting(run, Setting::Th)),
        ("links", &|run| setting(run, Setting::Links)),
        ("routing", &|run| setting(run, Setting::Routing)),
    ];
    csv(columns, counted.iter().flatten())
}

#[cfg(test)]
mod tests {
    use lockstep_sorting::algorithms::Algorithm;
    use lockstep_sorting::cost::{Links, Routing};
    use lockstep_sorting::presets::Preset;

    use super::*;

    #[test]
    fn every_planned_run_is_accepted_and_near_the_textbook_curve() {
        for &algorithm in Algorithm::ALL {
            let mut study = SortRequest::new(algorithm);
            study.settings.n = Some(256);
            study.settings.preset = Preset::Random;

            for &against in Against::ALL {
                let planned = plan(&study, against);
                assert!(!planned.is_empty(), "{algorithm:?}");
                planned.into_iter().for_each(assert_near_the_textbook);
            }
        }
    }

    fn counted(request: SortRequest) -> Counted {
        let count = Rc::new(request.count().unwrap().count());
        Counted { request, count }
    }

    fn assert_near_the_textbook(request: SortRequest) {
        let run = counted(request);
        let time = run.count.totals.time;
        let ratio = time / run.formula().unwrap().time();
        assert!(
            (run.terms().total() - time).abs() <= 1e-9 * time,
            "{:?}",
            run.request
        );

        // The formulas are asymptotic, and those for blocks assume that the blocks are large.
        if run.keys() == 256 && (run.count.processors <= 16 || !has_free_p(&run.request)) {
            assert!((0.3..3.5).contains(&ratio), "{:?}: {ratio}", run.request);
        }
    }

    #[test]
    fn the_meshs_formula_has_its_messages_exactly_under_every_rule() {
        for (links, routing) in [Links::Free, Links::Shared].into_iter().flat_map(|links| {
            [Routing::CutThrough, Routing::StoreAndForward].map(|routing| (links, routing))
        }) {
            let mut request = sized(&SortRequest::new(Algorithm::BitonicMesh), 1024, 64);
            request.settings.costs.links = links;
            request.settings.costs.routing = routing;

            let run = counted(request);
            let by_the_formula = run.formula().unwrap().messages.value;
            assert_eq!(
                run.terms()[Term::Messages],
                by_the_formula,
                "{links:?} {routing:?}"
            );
        }
    }

    #[test]
    fn the_table_has_a_row_for_each_run() {
        let mut request = sized(&SortRequest::new(Algorithm::BitonicMesh), 4, 4);
        request.settings.costs.links = Links::Shared;
        let table = table(&[vec![counted(request)]]);

        // Three rounds, each of one word over one hop and one comparison.
        let row = "bitonic-mesh,order=shuffled distribution=blocks,4,4,39,39,0.205128,0.0512821,0,36,3,0,3,3,1,example,1,1,10,1,1,shared,cut-through";
        assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), [row]);
    }
}
