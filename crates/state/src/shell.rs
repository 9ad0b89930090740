//! What stays the same from page to page: the language, the theme and presenter mode.

use lockstep_common::Named;
use lockstep_present::saved::link::Link;
use lockstep_present::saved::parameters::Parameters;
use lockstep_present::saved::preferences::Preferences;
use lockstep_present::saved::route::Route;
use lockstep_present::text::Lang;

use crate::left_off::{LeftOff, tab_of};
use crate::teaching::ATTEMPT_PARAMETERS;

const PRESENT: &str = "present";
const EMBED: &str = "embed";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ShellState {
    /// As it was on arrival, less the shell's own parameters.
    pub link: Link,
    /// Goes up with each arrival, which opens its page afresh.
    pub visit: usize,
    pub mode: Mode,
    pub left_off: LeftOff,
}

/// The part of the shell's state that a page's address carries.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mode {
    /// As opposed to what only follows the browser.
    pub chosen: Preferences,
    pub is_presenting: bool,
    pub is_embedded: bool,
}

impl ShellState {
    /// A link's choices come first, then those made on this visit, and then the `stored` ones.
    pub fn arrive(&mut self, fragment: &str, stored: Preferences) {
        let Link {
            route,
            mut parameters,
        } = Link::parse(fragment);
        let in_link = Preferences::take_from(&mut parameters);
        let mut take_switch = |name| parameters.take(name).is_some_and(|value| value == "1");

        self.mode = Mode {
            chosen: in_link.or(self.mode.chosen).or(stored),
            is_presenting: take_switch(PRESENT) && route.can_present(),
            is_embedded: take_switch(EMBED),
        };
        self.link = Link::new(route, parameters);
        self.visit += 1;
    }

    /// Whether pressing the tab has nowhere to lead. From a lesson, it leads to the list.
    pub fn is_at(&self, tab: &Route) -> bool {
        let route = &self.link.route;
        tab_of(route) == tab && !matches!(route, Route::Lesson(_))
    }

    /// Notes the address at which a page is left. `explored` is the explorer's last link.
    pub fn leave(&mut self, fragment: &str, explored: &Parameters) {
        self.left_off.note(pages_own_link(fragment), explored);
    }

    /// Returns `fragment` as it must now be, lest a reload or a shared link undo the choice.
    pub fn choose(&mut self, chosen: Preferences, fragment: &str) -> String {
        self.mode.chosen = chosen.or(self.mode.chosen);
        self.mode.address_of(pages_own_link(fragment)).fragment()
    }
}

/// Without the shell's parameters.
pub fn pages_own_link(fragment: &str) -> Link {
    let mut link = Link::parse(fragment);
    Preferences::take_from(&mut link.parameters);
    Link::new(link.route, link.parameters.without(&[PRESENT, EMBED]))
}

impl Mode {
    /// A page's link, with what it takes to open in this mode.
    pub fn address_of(self, link: Link) -> Link {
        let parameters = link
            .parameters
            .with("lang", self.chosen.lang.map(Lang::id))
            .with_switch(PRESENT, self.is_presenting)
            .with_switch(EMBED, self.is_embedded);
        Link::new(link.route, parameters)
    }
}

pub fn presented(link: Link) -> Link {
    Link::new(link.route, link.parameters.with_switch(PRESENT, true))
}

pub fn embedded(link: Link) -> Link {
    Link::new(link.route, link.parameters.with_switch(EMBED, true))
}

/// The class follows on its own screens, so not in presenter mode, and gives its own answers.
pub fn for_the_class(link: Link) -> Link {
    let parameters = link.parameters.without(&[PRESENT]);
    Link::new(link.route, parameters.without(&ATTEMPT_PARAMETERS))
}

#[cfg(test)]
mod tests {
    use lockstep_present::scene::token::Theme;

    use super::*;

    #[test]
    fn a_language_from_a_link_outlasts_its_page_and_overrules_the_stored_one() {
        let stored = Preferences {
            lang: Some(Lang::En),
            theme: Some(Theme::Dark),
        };
        let mut shell = ShellState::default();
        shell.arrive("#/cost?lang=es", stored);
        shell.arrive("#/lessons", stored);

        assert_eq!(shell.mode.chosen.lang, Some(Lang::Es));
        assert_eq!(shell.mode.chosen.theme, Some(Theme::Dark));
    }

    #[test]
    fn the_page_never_sees_the_shells_parameters_and_its_address_gets_them_back() {
        let fragment = "#/sort/radix?step=2&lang=es&present=1&embed=1";
        let mut shell = ShellState::default();
        shell.arrive(fragment, Preferences::default());

        assert_eq!(shell.link.fragment(), "#/sort/radix?step=2");
        assert_eq!(shell.mode.address_of(shell.link).fragment(), fragment);
    }

    #[test]
    fn a_choice_of_language_replaces_the_links() {
        let fragment = "#/lessons?lang=es&theme=dark";
        let mut shell = ShellState::default();
        shell.arrive(fragment, Preferences::default());
        let english = Preferences {
            lang: Some(Lang::En),
            theme: None,
        };

        assert_eq!(shell.choose(english, fragment), "#/lessons?lang=en");
    }

    #[test]
    fn a_page_that_cannot_be_presented_is_not() {
        let mut shell = ShellState::default();
        shell.arrive("#/coflows?present=1", Preferences::default());

        assert!(!shell.mode.is_presenting);
    }
}
