//! Where the user left each page, so that its tab leads back to their work.

use lockstep_common::Named;
use lockstep_present::saved::coflow_link::{own_trace_in, with_own_trace};
use lockstep_present::saved::lineup_link::{Lineup, first_two_sides, led_by};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::{AlgorithmPath, Route, Topic};
use lockstep_present::saved::sort_link::PLACE_PARAMETERS;
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;

use crate::sorting::{CostStudy, Race};

pub const ANY_SORT: Route = Route::Steps(Topic::Sort(AlgorithmPath::Absent));

/// The settings that hold for one list of keys only.
const OF_THE_KEYS: [Setting; 7] = [
    Setting::Keys,
    Setting::N,
    Setting::P,
    Setting::Preset,
    Setting::Winners,
    Setting::Pivots,
    Setting::Threshold,
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LeftOff {
    /// At most one for each tab.
    links: Vec<Link>,
    /// The user's own, from the last page that can show them.
    keys: Option<String>,
    /// The explorer's own trace when Experiments was left.
    explored_then: Parameters,
    /// Those of Cost and Compare that have not been open since the user turned to another sort.
    unaware_of_sort: Vec<Route>,
}

/// The bar has one tab for every sort, and one for every lesson.
pub fn tab_of(route: &Route) -> &Route {
    match route {
        Route::Steps(Topic::Sort(_)) => &ANY_SORT,
        Route::Lesson(_) => &Route::Lessons,
        other => other,
    }
}

fn shows_keys(route: &Route) -> bool {
    matches!(route, Route::Steps(Topic::Sort(_)) | Route::Compare)
}

impl LeftOff {
    /// `explored` is the explorer's last link, to which that page goes back by itself.
    pub fn note(&mut self, link: Link, explored: &Parameters) {
        match link.route {
            Route::Experiments => self.explored_then = own_trace_in(explored),
            Route::Steps(_) | Route::Cost | Route::Compare | Route::Write | Route::Measure => {}
            _ => return,
        }
        let keys = link.parameters.get(Setting::Keys.id());
        if *tab_of(&link.route) == ANY_SORT {
            self.keys = keys.map(String::from);
        } else if link.route == Route::Compare && keys != self.keys_in_compare() {
            // Compare writes an example's keys out when its first side changes.
            self.keys = keys.filter(|keys| !is_an_example(keys)).map(String::from);
        }
        let last_sort = self.left(&ANY_SORT).map(|left| &left.route);
        if *tab_of(&link.route) == ANY_SORT && last_sort != Some(&link.route) {
            self.unaware_of_sort = vec![Route::Cost, Route::Compare];
        }
        self.unaware_of_sort.retain(|tab| *tab != link.route);

        self.links
            .retain(|old| tab_of(&old.route) != tab_of(&link.route));
        self.links.push(link);
    }

    fn left(&self, tab: &Route) -> Option<&Link> {
        self.links.iter().find(|link| tab_of(&link.route) == tab)
    }

    fn keys_in_compare(&self) -> Option<&str> {
        self.left(&Route::Compare)?
            .parameters
            .get(Setting::Keys.id())
    }

    /// The user's latest keys come along, and so does a sort or a trace that they have turned to since.
    pub fn link_for(&self, tab: &Route, explored: &Parameters) -> Link {
        let left = self.left(tab);
        let Link {
            route,
            mut parameters,
        } = left.cloned().unwrap_or_else(|| Link::to(tab.clone()));

        if matches!(tab, Route::Cost | Route::Compare) {
            parameters = self.lineup_for(tab);
        }
        if let Some(keys) = self.keys.as_deref().filter(|_| shows_keys(tab)) {
            parameters = with_keys(parameters, keys);
        }
        if left.is_none_or(|left| left.parameters != parameters) {
            parameters = suited(tab, parameters);
        }

        let own_trace = own_trace_in(explored);
        let is_new = !own_trace.is_empty() && own_trace != self.explored_then;
        if *tab == Route::Experiments && left.is_some() && is_new {
            parameters = with_own_trace(parameters, &own_trace);
        }
        Link::new(route, parameters)
    }

    /// Until one of Cost and Compare has been open, it takes the other's first two sides.
    fn lineup_for(&self, tab: &Route) -> Parameters {
        let other = self.left(&Route::Cost).or(self.left(&Route::Compare));
        let (parameters, made_on) = match (self.left(tab), other) {
            (Some(own), _) => (own.parameters.clone(), tab),
            (None, Some(other)) => (first_two_sides(&other.parameters), &other.route),
            (None, None) => (usual_sides(tab), tab),
        };
        let new_sort = self
            .left(&ANY_SORT)
            .filter(|_| self.unaware_of_sort.contains(made_on));
        match new_sort {
            Some(sort) if *tab == Route::Compare => with_keys_that_fit(led_by(sort, parameters)),
            Some(sort) => led_by(sort, parameters),
            None => parameters,
        }
    }
}

/// A new side may not take as many keys as the one whose place it has.
fn with_keys_that_fit(pair: Parameters) -> Parameters {
    let race = Race::open(&pair.clone().without(&PLACE_PARAMETERS));
    match race.notice() {
        Some(_) => pair.without(&OF_THE_KEYS.map(Setting::id)),
        None => pair,
    }
}

/// With what it takes to show sides or keys that the page has not had before.
fn suited(tab: &Route, parameters: Parameters) -> Parameters {
    match tab {
        Route::Cost => CostStudy::against_what_suits(parameters),
        Route::Compare => Race::in_parallel(parameters.without(&PLACE_PARAMETERS)),
        _ => parameters,
    }
}

fn usual_sides(tab: &Route) -> Parameters {
    match tab {
        Route::Cost => CostStudy::usual_lineup().parameters(),
        _ => Lineup::default().parameters(),
    }
}

fn is_an_example(keys: &str) -> bool {
    let keys: Result<Vec<i32>, _> = keys.split(',').map(str::parse).collect();
    let example_of = |&algorithm: &Algorithm| SortRequest::new(algorithm).input();
    keys.is_ok_and(|keys| Algorithm::ALL.iter().map(example_of).any(|own| own == keys))
}

fn with_keys(parameters: Parameters, keys: &str) -> Parameters {
    if parameters.get(Setting::Keys.id()) == Some(keys) {
        return parameters;
    }
    parameters
        .without(&OF_THE_KEYS.map(Setting::id))
        .without(&PLACE_PARAMETERS)
        .with(Setting::Keys.id(), Some(keys))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(fragments: &[&str], explored: &str) -> LeftOff {
        let mut left_off = LeftOff::default();
        for fragment in fragments {
            left_off.note(Link::parse(fragment), &Parameters::parse(explored));
        }
        left_off
    }

    fn leads_to(left_off: &LeftOff, tab: Route, explored: &str) -> String {
        let explored = Parameters::parse(explored);
        left_off.link_for(&tab, &explored).fragment()
    }

    #[test]
    fn typed_keys_go_to_compare_and_are_there_on_the_way_back() {
        let typed = "#/sort/radix?keys=3,1,2&step=2";
        let left_off = after(&[typed, "#/cost?a=sample", "#/lessons"], "");
        assert_eq!(
            leads_to(&left_off, Route::Compare, ""),
            "#/compare?a=sample&keys=3,1,2"
        );
        assert_eq!(leads_to(&left_off, Route::Cost, ""), "#/cost?a=sample");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), typed);

        let left_off = after(&[typed, "#/compare?preset=sorted"], "");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), typed);

        let left_off = after(&[typed, "#/compare?keys=9,8"], "");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), "#/sort/radix?keys=9,8");
    }

    #[test]
    fn the_sort_on_screen_leads_cost_and_compare_until_the_user_changes_them() {
        let sort = "#/sort/radix?base=2&step=3";
        let left_off = after(&[sort], "");
        assert_eq!(
            leads_to(&left_off, Route::Cost, ""),
            "#/cost?a=radix&a.base=2&b=sample&against=n"
        );

        let left_off = after(&["#/sort/odd-even"], "");
        assert_eq!(
            leads_to(&left_off, Route::Cost, ""),
            "#/cost?a=odd-even&b=sample"
        );

        let changed = "#/compare?a=quicksort&a.pivot=random&b=rank&preset=sorted";
        let left_off = after(&[sort, changed, "#/sort/radix?step=5"], "");
        assert_eq!(leads_to(&left_off, Route::Compare, ""), changed);
        assert_eq!(
            leads_to(&left_off, Route::Cost, ""),
            "#/cost?a=quicksort&a.pivot=random&b=rank&against=n"
        );

        let left_off = after(&[sort, changed, "#/sort/bubble"], "");
        assert_eq!(
            leads_to(&left_off, Route::Compare, ""),
            "#/compare?a=bubble&b=rank&preset=sorted"
        );
        let left_off = after(&[sort, changed, "#/sort/rank"], "");
        assert_eq!(leads_to(&left_off, Route::Compare, ""), changed);
    }

    #[test]
    fn cost_and_compare_take_any_sort_and_have_runs_of_it() {
        for algorithm in Algorithm::ALL {
            let left_off = after(&[&format!("#/sort/{}", algorithm.id())], "");
            let [cost, race] = [Route::Cost, Route::Compare]
                .map(|tab| left_off.link_for(&tab, &Parameters::default()).parameters);
            let (cost, race) = (CostStudy::open(&cost), Race::open(&race));
            assert_eq!(
                (cost.notice(), race.notice()),
                (None, None),
                "{algorithm:?}"
            );
            assert!(cost.has_runs(0) && cost.has_runs(1), "{algorithm:?}");
        }
    }

    #[test]
    fn a_sequential_sort_meets_one_that_runs_in_parallel() {
        let left_off = after(&["#/sort/bubble"], "");
        assert_eq!(
            leads_to(&left_off, Route::Compare, ""),
            "#/compare?a=bubble&b=bitonic-mesh&p=8"
        );
    }

    #[test]
    fn a_sort_that_cannot_take_the_keys_in_compare_brings_its_example() {
        let left_off = after(
            &[
                "#/compare?a=sample&b=odd-even&preset=random&n=512",
                "#/sort/radix",
            ],
            "",
        );
        assert_eq!(
            leads_to(&left_off, Route::Compare, ""),
            "#/compare?a=radix&b=odd-even"
        );
    }

    #[test]
    fn keys_that_were_left_in_compare_do_not_displace_a_later_sorts() {
        let compare = "#/compare?a=bubble&keys=3,1,2";
        let left_off = after(&[compare, "#/sort/bubble?step=3", compare], "");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), "#/sort/bubble?step=3");
    }

    #[test]
    fn an_examples_keys_do_not_come_back_from_compare() {
        let keys = SortRequest::new(Algorithm::BitonicHypercube).input();
        let keys = Vec::from_iter(keys.iter().map(i32::to_string)).join(",");
        let left_off = after(
            &[
                "#/sort/odd-even",
                &format!("#/compare?a=odd-even&keys={keys}"),
            ],
            "",
        );
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), "#/sort/odd-even");
    }

    #[test]
    fn experiments_keeps_its_design_and_takes_only_a_trace_explored_since() {
        let left = "#/experiments?file=a.txt&size-unit=B&seeds=2";
        let left_off = after(&[left], "file=b.txt");

        for explored in ["file=b.txt&delta=2", "sample=cluster"] {
            assert_eq!(leads_to(&left_off, Route::Experiments, explored), left);
        }
        assert_eq!(
            leads_to(&left_off, Route::Experiments, "file=c.txt&delta=2"),
            "#/experiments?file=c.txt&seeds=2"
        );
    }
}
