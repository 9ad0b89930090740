//! Where the user left each page, so that its tab leads back to their work.

use lockstep_common::Named;
use lockstep_present::saved::coflow_link::{own_trace_in, with_own_trace};
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::route::{AlgorithmPath, Route, Topic};
use lockstep_present::saved::sort_link::PLACE_PARAMETERS;
use lockstep_sorting::settings::Setting;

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
        if shows_keys(&link.route) {
            self.keys = link.parameters.get(Setting::Keys.id()).map(String::from);
        }

        self.links
            .retain(|old| tab_of(&old.route) != tab_of(&link.route));
        self.links.push(link);
    }

    /// The user's latest keys come along, and so does a trace that they have explored since.
    pub fn link_for(&self, tab: &Route, explored: &Parameters) -> Link {
        let left = self.links.iter().find(|link| tab_of(&link.route) == tab);
        let Link {
            route,
            mut parameters,
        } = left.cloned().unwrap_or_else(|| Link::to(tab.clone()));

        if let Some(keys) = self.keys.as_deref().filter(|_| shows_keys(tab)) {
            parameters = with_keys(parameters, keys);
        }

        let own_trace = own_trace_in(explored);
        let is_new = !own_trace.is_empty() && own_trace != self.explored_then;
        if *tab == Route::Experiments && left.is_some() && is_new {
            parameters = with_own_trace(parameters, &own_trace);
        }
        Link::new(route, parameters)
    }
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
            "#/compare?keys=3,1,2"
        );
        assert_eq!(leads_to(&left_off, Route::Cost, ""), "#/cost?a=sample");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), typed);

        let left_off = after(&[typed, "#/compare?preset=sorted"], "");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), typed);

        let left_off = after(&[typed, "#/compare?keys=9,8"], "");
        assert_eq!(leads_to(&left_off, ANY_SORT, ""), "#/sort/radix?keys=9,8");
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
